"""A real SMTP server on a free port.

async with SmtpServer(tls="starttls", login=("ada", "secret")) as smtp:
    mail = await smtp.mails.wait_for(1)
"""

import asyncio
import base64
import email
import email.policy
import ssl
import tempfile
from contextlib import ExitStack
from dataclasses import dataclass
from email.message import EmailMessage
from pathlib import Path
from urllib.parse import quote

import trustme
from aiosmtpd.smtp import SMTP, AuthResult

from tests.support.serving import Hold, Record


@dataclass(frozen=True)
class Mail:
    sender: str
    recipients: list[str]
    message: EmailMessage

    @property
    def subject(self):
        return str(self.message["Subject"])

    @property
    def body(self):
        return self.message.get_body(("plain",)).get_content().replace("\r\n", "\n")


class SmtpServer:
    """`tls` is None, "starttls" or "implicit". Clients trust it through SSL_CERT_FILE, which env() sets."""

    sender = "sayso@example.com"

    def __init__(self, *, tls=None, login=None):
        self.tls = tls
        self.login = login
        self.mails = Record()
        self.bearers = set()  # the tokens that XOAUTH2 takes for the user in `login`
        self.refused = set()  # recipients that get a 550
        self.drops_after_accepting = False  # keeps the mail, then hangs up without saying so
        self.ca_file = None
        self._hold = None
        self._sessions = []
        self._context = None
        self._cleanup = ExitStack()

    @property
    def url(self):
        login = ":".join(quote(part, safe="") for part in self.login) + "@" if self.login else ""
        return f"{'smtps' if self.tls == 'implicit' else 'smtp'}://{login}127.0.0.1:{self.port}"

    def env(self):
        trust = {"SSL_CERT_FILE": str(self.ca_file)} if self.tls else {}
        return {"SMTP_URL": self.url, "SMTP_FROM": self.sender} | trust

    def hold(self):
        """Keeps each mail, but does not confirm it until the returned Hold is released."""
        self._hold = Hold()
        return self._hold

    async def __aenter__(self):
        if self.tls:
            authority = trustme.CA()
            self.ca_file = Path(self._cleanup.enter_context(tempfile.TemporaryDirectory())) / "ca.pem"
            authority.cert_pem.write_to_path(self.ca_file)
            self._context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
            authority.issue_cert("127.0.0.1", "localhost").configure_cert(self._context)
        self._server = await asyncio.get_running_loop().create_server(
            self._session, "127.0.0.1", 0, ssl=self._context if self.tls == "implicit" else None
        )
        self.port = self._server.sockets[0].getsockname()[1]
        return self

    async def __aexit__(self, *_):
        self._server.close()
        for session in self._sessions:
            if session.transport:
                session.transport.abort()
        await self._server.wait_closed()
        await asyncio.sleep(0)  # lets the aborted transports close their sockets
        self._cleanup.close()

    def _session(self):
        starttls = self.tls == "starttls"
        session = SMTP(
            self,
            hostname="localhost",
            enable_SMTPUTF8=True,
            tls_context=self._context if starttls else None,
            require_starttls=starttls,
            authenticator=self._authenticate,
            auth_require_tls=starttls or not self.login,  # aiosmtpd does not count implicit TLS
        )
        self._sessions.append(session)
        return session

    def _authenticate(self, server, session, envelope, mechanism, given):
        return AuthResult(
            success=(given.login.decode(), given.password.decode()) == self.login, handled=False
        )

    async def auth_XOAUTH2(self, server, arguments):  # noqa: N802
        given = base64.b64decode(arguments[1]).decode()
        if any(given == f"user={self.login[0]}\1auth=Bearer {token}\1\1" for token in self.bearers):
            return AuthResult(success=True)
        return AuthResult(success=False, handled=False)

    async def handle_MAIL(self, server, session, envelope, address, options):  # noqa: N802
        if self.login and not session.authenticated:
            return "530 5.7.0 Authentication required"
        envelope.mail_from = address
        return "250 OK"

    async def handle_RCPT(self, server, session, envelope, address, options):  # noqa: N802
        if address in self.refused:
            return "550 5.1.1 No such user"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        message = email.message_from_bytes(envelope.content, policy=email.policy.default)
        self.mails.append(Mail(envelope.mail_from, list(envelope.rcpt_tos), message))
        if self._hold:
            await self._hold.wait()
        if self.drops_after_accepting:
            server.transport.abort()
        return "250 OK"
