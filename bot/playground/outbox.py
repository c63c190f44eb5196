"""A mail server on loopback that keeps every mail and delivers none."""

import asyncio
import email
import email.policy
import json
import time
import weakref
from collections.abc import Callable
from dataclasses import dataclass, field
from email.message import EmailMessage
from email.utils import getaddresses
from pathlib import Path
from typing import Self

from aiosmtpd.smtp import SMTP, Envelope, Session

from bot.errors import SetupError

SENDER = "Sayso <sayso@example.com>"
_RECIPIENTS = b"X-Envelope-To: "  # the first line of a kept file, since a Bcc is in no header


@dataclass(frozen=True)
class Mail:
    """A caught mail, with the recipients from its SMTP envelope."""

    id: str  # when it was caught, in nanoseconds
    recipients: list[str]
    source: bytes = field(repr=False)
    message: EmailMessage = field(repr=False)

    @classmethod
    def read(cls, path: Path) -> Self:
        first, _, source = path.read_bytes().partition(b"\r\n")
        try:
            recipients, name = json.loads(first.removeprefix(_RECIPIENTS)), str(int(path.stem))
        except ValueError:
            raise SetupError(f"{path} is not a mail that the outbox caught. Move it away.") from None
        return cls(name, recipients, source, email.message_from_bytes(source, policy=email.policy.default))

    @property
    def caught_at(self) -> float:
        return int(self.id) / 1e9

    def header(self, name: str) -> str:
        return str(self.message.get(name, ""))

    @property
    def bcc(self) -> list[str]:
        named = getaddresses([*self.message.get_all("To", []), *self.message.get_all("Cc", [])])
        known = {address.lower() for _, address in named}
        return [address for address in self.recipients if address.lower() not in known]

    @property
    def body(self) -> str:
        part = self.message.get_body(("plain", "html"))
        return str(part.get_content()).replace("\r\n", "\n") if part else ""

    @property
    def attachments(self) -> list[str]:
        return [part.get_filename("unnamed") for part in self.message.iter_attachments()]


class Outbox:
    """`async with Outbox(folder) as outbox` listens on a free port. Each mail is a file in `folder`."""

    def __init__(self, folder: Path) -> None:
        self.url = ""  # known once it listens
        self._folder = folder
        folder.mkdir(parents=True, exist_ok=True)
        self.mails = [Mail.read(path) for path in sorted(folder.glob("[0-9]*.eml"))]
        self.on_mail: Callable[[], None] = lambda: None
        self._sessions: weakref.WeakSet[SMTP] = weakref.WeakSet()

    async def __aenter__(self) -> Self:
        self._server = await asyncio.get_running_loop().create_server(self._session, "127.0.0.1", 0)
        self.url = f"smtp://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *exception: object) -> None:
        self._server.close()
        for session in self._sessions:
            if session.transport:
                session.transport.close()
        await self._server.wait_closed()
        await asyncio.sleep(0)  # lets the transports close their sockets

    def env(self) -> dict[str, str]:
        """The settings that send the bot's mail here."""
        return {"SMTP_URL": self.url, "SMTP_FROM": SENDER}

    def _session(self) -> SMTP:
        session = SMTP(self, hostname="localhost", enable_SMTPUTF8=True)
        self._sessions.add(session)
        return session

    async def handle_DATA(self, server: SMTP, session: Session, envelope: Envelope) -> str:  # noqa: N802
        assert envelope.original_content is not None
        first = _RECIPIENTS + json.dumps(envelope.rcpt_tos).encode()
        stamp = max(time.time_ns(), int(self.mails[-1].id) + 1 if self.mails else 0)
        draft = self._folder / f"{stamp}.new"
        draft.write_bytes(first + b"\r\n" + envelope.original_content)
        self.mails.append(Mail.read(draft.replace(draft.with_suffix(".eml"))))
        self.on_mail()
        return "250 Caught by the playground"
