"""An approval as people see it: on its card, on the Home tab, in full, and in the audit channel."""

from bot.slack.card.message import card, plain_card, summary
from bot.slack.card.status import audit_line, people_on
from bot.slack.card.view import full_view

__all__ = ["audit_line", "card", "full_view", "people_on", "plain_card", "summary"]
