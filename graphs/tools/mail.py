"""Sending mail over SMTP, exactly as it was approved."""

import ast
import asyncio
import hashlib
import ipaddress
import mimetypes
import re
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager, closing, suppress
from dataclasses import dataclass
from email import policy
from email.header import Header
from email.headerregistry import Address
from email.message import EmailMessage
from email.utils import formatdate, make_msgid
from typing import Annotated, Any
from urllib.parse import unquote, urlsplit

import aiosmtplib
import httpx
from langchain_core.tools import BaseTool, ToolException
from pydantic import AfterValidator, BaseModel, BeforeValidator, Field, StringConstraints

from graphs.catalogue import ENGLISH, speaking, tr
from graphs.runtime.context import current_context
from graphs.runtime.traits import Arguments, Preview
from graphs.text import one_line
from graphs.tools.builtin import builtin, require_as_approved
from graphs.tools.files import existing
from graphs.tools.mail_tokens import MailTokens

MAX_RECIPIENTS = 50
MAX_ADDRESS_CHARACTERS = 254
MAX_ATTACHMENTS = 20
MAX_ATTACHED_BYTES = 25_000_000
ENVELOPE_TIMEOUT = 30
DATA_TIMEOUT = 90
QUIT_TIMEOUT = 1

_ENTRY = re.compile(r'(?:"[^"]*"|[^,;\n])+')
_LINKED = re.compile(r"<mailto:([^<>|]+)\|\1>|\[([^\[\]]+)\]\(mailto:\2\)")  # in Slack, and in Markdown
_NAME = re.compile(r'"[^"]*"|[^<>@"]*')
# No "%" or "!", with which some servers relay to another domain, and no "?", which starts an encoded word.
_ADDRESS = re.compile(r"[\w#$&'*+/=^`{|}~-]+(\.[\w#$&'*+/=^`{|}~-]+)*@[a-z0-9-]+(\.[a-z0-9-]+)*", re.ASCII)
# For recipients only: a sender may be at a bare host name. Private domains such as corp.local are fine.
_DELIVERABLE_DOMAIN = re.compile(r"localhost|((?!-)[a-z0-9-]+(?<!-)\.)+[a-z][a-z0-9-]*[a-z0-9]")

_SMTP_POLICY = policy.SMTP.clone(cte_type="7bit", refold_source="none")
_HEADER_LINES = {"From": "mail.from", "To": "mail.to", "Cc": "mail.cc", "Reply-To": "mail.reply_to"}


def _require_one_line(text: str) -> str:
    if re.search("[\x00-\x08\x0a-\x1f\x7f\x85\u2028\u2029]", text):
        raise ValueError("it must be one line, without control characters")
    return text


def _named_address(text: str) -> tuple[str, str]:
    """The name and the address in `Ada <ada@example.com>`, or in a bare address."""
    text = _require_one_line(text.strip())
    if linked := _LINKED.fullmatch(text):
        text = linked[1] or linked[2]
    name, _, address = text[:-1].rpartition("<") if text.endswith(">") else ("", "", text)
    name = "" if name.strip().casefold() == address.casefold() else name.strip()
    mailbox, _, domain = address.strip().removeprefix("mailto:").rpartition("@")
    try:
        address = f"{mailbox}@{httpx.URL(scheme='smtp', host=domain.lower()).raw_host.decode()}"
    except httpx.InvalidURL:
        address = ""
    if len(address) > MAX_ADDRESS_CHARACTERS or not (_ADDRESS.fullmatch(address) and _NAME.fullmatch(name)):
        raise ValueError(f'"{one_line(text, 80)}" is not a plain email address such as name@example.com')
    return name.strip('"'), address


def _as_list(given: object) -> list[object]:
    """Models also send one item by itself, or a whole list as text."""
    if isinstance(given, str) and given.lstrip().startswith("["):
        with suppress(ValueError, TypeError, SyntaxError, RecursionError, MemoryError):
            given = ast.literal_eval(given.strip())  # not JSON, since the quotation marks may be single
    return [item for item in (given if isinstance(given, list) else [given]) if item not in (None, "")]


def _addresses(given: object) -> list[str]:
    """Validated and normalised, so that policy rules see one spelling."""
    texts = _as_list(given)
    if not all(isinstance(text, str) for text in texts):
        raise ValueError("give a list of email addresses")
    entries = [entry for text in texts for entry in _ENTRY.findall(str(text)) if entry.strip()]
    if len(entries) > MAX_RECIPIENTS:
        raise ValueError(f"give at most {MAX_RECIPIENTS} addresses")
    addresses = list(dict.fromkeys(_named_address(entry)[1] for entry in entries))
    for address in addresses:
        if not _DELIVERABLE_DOMAIN.fullmatch(address.rpartition("@")[2]):
            raise ValueError(f'"{address}" needs a whole domain after the @, such as example.com')
    return addresses


@dataclass(frozen=True)
class Mail:
    """The one source of both a mail's preview and the bytes that are sent."""

    sender: Address
    to: Sequence[str]
    cc: Sequence[str]
    reply_to: str
    subject: str
    body: str
    files: Mapping[str, bytes]

    @property
    def recipients(self) -> list[str]:
        return list(dict.fromkeys([*self.to, *self.cc]))

    def preview(self) -> Preview:
        with speaking(ENGLISH):  # a fingerprint must not depend on the language
            parts = [self._text().encode(), *self.files.values()]
        digests = b"".join(hashlib.sha256(part).digest() for part in parts)
        return Preview(self._text(), hashlib.sha256(digests).hexdigest())

    def as_bytes(self) -> bytes:
        message = EmailMessage(_SMTP_POLICY)
        for name, value in self._address_headers().items():
            message[name] = value
        # Assigning would decode what looks like an encoded word, and send a subject that nobody saw.
        charset = "ascii" if self.subject.isascii() and "=?" not in self.subject else "utf-8"
        message.set_raw("Subject", Header(self.subject, charset, header_name="Subject").encode())
        message["Date"] = formatdate(usegmt=True)
        message["Message-ID"] = make_msgid(domain=self.sender.domain)
        message.set_content(self.body)
        for name, content in self.files.items():
            kind, compression = mimetypes.guess_type(name)
            # A part of type message/* may not be base64, which is what keeps the bytes as they are.
            if not kind or compression or kind.startswith("message/"):
                kind = "application/octet-stream"
            message.add_attachment(content, *kind.split("/"), filename=name)
        return message.as_bytes()

    def _text(self) -> str:
        lines = [tr(_HEADER_LINES[name], addresses=value) for name, value in self._address_headers().items()]
        lines.append(tr("mail.subject", subject=self.subject))
        lines += [tr("mail.attached", name=name, size=len(content)) for name, content in self.files.items()]
        return "\n".join([*lines, "", self.body])

    def _address_headers(self) -> dict[str, str]:
        headers = {"From": [str(self.sender)], "To": self.to, "Cc": self.cc, "Reply-To": [self.reply_to]}
        return {name: ", ".join(addresses) for name, addresses in headers.items() if any(addresses)}


class Mailer:
    """Sends through the server in SMTP_URL, on a new connection each time."""

    def __init__(self, url: str, sender: str, tokens: MailTokens | None = None) -> None:
        self._server, self._tokens = _server_settings(url), tokens
        if tokens:
            if self._server.pop("password") or not self._server["username"]:
                raise ValueError(
                    "With SMTP_OAUTH_TOKEN_URL, SMTP_URL names the mailbox and no password, "
                    "such as smtp://sayso%40example.com@smtp.office365.com:587."
                )
            self._server["oauth_token_generator"] = tokens.get
        try:
            name, address = _named_address(sender)
        except ValueError:
            raise ValueError(
                "SMTP_FROM must be the address that mail comes from, such as Sayso <sayso@example.com>."
            ) from None
        self.sender = Address(name, addr_spec=address)

    async def check(self) -> None:
        """Connects and logs in, and sends nothing. Raises ToolException with the cause."""
        async with self._session() as smtp, _envelope_errors(self._tokens):
            await smtp.connect()
            await smtp.noop()

    async def send(self, mail: Mail) -> dict[str, str]:
        """The recipients that were refused, and why. A ToolException means that nobody got the mail."""
        data = await asyncio.to_thread(mail.as_bytes)
        refused = {}
        async with self._session() as smtp:
            async with _envelope_errors(self._tokens):
                await smtp.connect()
                await smtp.mail(self.sender.addr_spec)
                for address in mail.recipients:
                    try:
                        await smtp.rcpt(address)
                    except aiosmtplib.SMTPRecipientRefused as error:
                        refused[address] = _reply(error)
            if len(refused) == len(mail.recipients):
                raise ToolException(f"Nothing was sent. The mail server refused {_listed(refused)}.")
            try:
                await smtp.data(data, timeout=DATA_TIMEOUT)
            except aiosmtplib.SMTPDataError as error:
                if error.code < 400:
                    raise
                raise ToolException(f"The mail server refused the mail: {_reply(error)}") from error
        return refused

    @asynccontextmanager
    async def _session(self) -> AsyncIterator[aiosmtplib.SMTP]:
        # The client's own context manager would wait for QUIT even when it is cancelled.
        with closing(aiosmtplib.SMTP(**self._server)) as smtp:
            yield smtp
            with suppress(aiosmtplib.SMTPException, OSError):
                await smtp.quit(timeout=QUIT_TIMEOUT)


def _server_settings(url: str) -> dict[str, Any]:
    try:
        parts = urlsplit(url.strip())
        port, host = parts.port, parts.hostname
        has_more = parts.path.strip("/") or parts.query or parts.fragment
        if parts.scheme not in ("smtp", "smtps") or not host or has_more:
            raise ValueError
    except ValueError:  # its text may quote a piece of the password
        raise ValueError(
            "SMTP_URL must look like smtp://user:password@host:587 or smtps://user:password@host:465. "
            "Percent-encode characters such as / ? # in the user and the password."
        ) from None
    try:
        loopback = ipaddress.ip_address(host).is_loopback
    except ValueError:
        loopback = host == "localhost"
    implicit_tls = parts.scheme == "smtps"
    must_upgrade = bool(parts.username) and not implicit_tls and not loopback
    return {
        "hostname": host,
        "port": port or (465 if implicit_tls else 587 if parts.username else 25),
        "username": unquote(parts.username) if parts.username else None,
        "password": unquote(parts.password or ""),
        "use_tls": implicit_tls,
        "start_tls": must_upgrade or None,  # None: where the server offers it
        # A relay on this machine, such as Postfix as installed, offers a self-signed certificate.
        "validate_certs": bool(parts.username) or not loopback,
    }


@asynccontextmanager
async def _envelope_errors(tokens: MailTokens | None) -> AsyncIterator[None]:
    """For the steps before DATA, where a failure means that nothing was sent."""
    try:
        async with asyncio.timeout(ENVELOPE_TIMEOUT):
            yield
    except aiosmtplib.SMTPAuthenticationError as error:
        if tokens:
            tokens.forget()
            raise ToolException(
                "The mail server refused the OAuth token. May the app send as the user in SMTP_URL?"
            ) from None
        raise ToolException("The mail server refused the user or the password in SMTP_URL.") from error
    except aiosmtplib.SMTPSenderRefused as error:
        raise ToolException(f"The mail server refused mail from SMTP_FROM: {_reply(error)}") from error
    except (aiosmtplib.SMTPException, OSError, UnicodeError) as error:
        cause = one_line(str(error), 300) or f"no answer within {ENVELOPE_TIMEOUT} seconds"
        raise ToolException(f"The mail server in SMTP_URL could not be used: {cause}") from error


def _reply(error: aiosmtplib.SMTPResponseException) -> str:
    return one_line(f"{error.code} {error.message}", 200)


def _listed(refused: Mapping[str, str]) -> str:
    return ", ".join(f"{address} ({reason})" for address, reason in refused.items())


def _file_name(name: str) -> str:
    if "=?" in name:
        raise ValueError('mail programs would show a name with "=?" as another name, so rename the file')
    return _require_one_line(name)


class _Draft(BaseModel):
    to: Annotated[list[str], Field(min_length=1), BeforeValidator(_addresses)]
    subject: Annotated[
        str, StringConstraints(strip_whitespace=True, max_length=500), AfterValidator(_require_one_line)
    ]
    body: str = Field(description="Plain text")
    cc: Annotated[list[str], BeforeValidator(_addresses)] = []
    attachments: Annotated[
        list[Annotated[str, AfterValidator(_file_name)]],
        Field(max_length=MAX_ATTACHMENTS, description="Names of files to attach"),
        BeforeValidator(_as_list),
    ] = []


async def _compose(sender: Address, args: Arguments) -> Mail:
    draft, context = _Draft.model_validate(args), current_context()
    files: dict[str, bytes] = {}
    for name in draft.attachments:
        files[name] = await existing(name)
        if sum(map(len, files.values())) > MAX_ATTACHED_BYTES:
            raise ToolException(f"The attachments are over {MAX_ATTACHED_BYTES // 10**6} MB. Attach less.")
    try:
        reply_to = _named_address(context.asker.email or "")[1]
    except ValueError:
        reply_to = ""
    return Mail(sender, draft.to, draft.cc, reply_to, draft.subject, draft.body, files)


def mail_tools(mailer: Mailer) -> list[BaseTool]:
    async def preview(args: Arguments) -> Preview:
        return (await _compose(mailer.sender, args)).preview()

    async def send_email(**args: Any) -> str:
        """Send an email."""
        mail = await _compose(mailer.sender, args)
        changed = "The mail is no longer the one that was approved. Nothing was sent."
        require_as_approved(mail.preview().fingerprint, changed)
        refused = await mailer.send(mail)
        sent = f"Sent to {', '.join(address for address in mail.recipients if address not in refused)}."
        return f"{sent} Not sent to {_listed(refused)}: the mail server refused." if refused else sent

    timeout = ENVELOPE_TIMEOUT + DATA_TIMEOUT + 10
    return [builtin(send_email, _Draft, risk="risky", preview=preview, timeout=timeout, trusted=True)]
