"""A model's Markdown, made safe for Slack and cut into messages."""
