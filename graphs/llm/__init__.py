"""Calling a model: its client, errors, retries, history and structured output."""
