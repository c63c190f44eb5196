"""A sample monitoring app, for routines to watch."""

from bot.playground.workspace.model import Person
from bot.playground.workspace.protocol import Json

ALERT_BOT = Person("U0ALERTS", "Pager", "Sample alert bot", is_bot=True)

ALERT: Json = {
    "user": ALERT_BOT.id,
    "bot_id": "B0ALERTS",
    "bot_profile": {"id": "B0ALERTS", "app_id": "A0ALERTS", "name": ALERT_BOT.name},
    "text": "Sample alert: checkout is failing",
    "attachments": [{"text": "126 of 1800 requests failed in the last five minutes."}],
}
