"""A model's Markdown, made safe for Slack and cut into messages."""

from bot.slack.markdown.pages import Pages
from bot.slack.markdown.pings import escape, fallback

__all__ = ["Pages", "escape", "fallback"]
