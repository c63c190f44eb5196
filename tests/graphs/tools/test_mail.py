import asyncio
import email
import email.policy
import socket
from dataclasses import replace
from email.headerregistry import Address

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from langchain_core.tools import ToolException

from graphs.runtime.arguments import BadArguments, checked
from graphs.tools.mail import MAX_ATTACHED_BYTES, Mail, Mailer, mail_tools
from tests.support.graphs import Decisions, Folder, call_tool, make_context
from tests.support.smtp import SmtpServer

DRAFT = {"to": "a@example.com", "subject": "Totals", "body": "Here.\n.\nRegards"}
MAIL = Mail(Address(addr_spec="sayso@example.com"), ["a@example.com"], [], "", "Totals", "Here.", {})
(UNCONNECTED,) = mail_tools(Mailer("smtp://mail.invalid", "sayso@example.com"))


async def ask(smtp, context=None, **changes):
    (tool,) = mail_tools(Mailer(smtp.url, f"Sayso <{smtp.sender}>"))
    return await call_tool(tool, DRAFT | changes, context)


async def send(smtp, **changes):
    result = (await (await ask(smtp, **changes)).approve()).result
    return result.response_metadata["outcome"], result.text


async def test_the_mail_arrives_as_previewed_and_only_after_approval(smtp):
    files = {"résumé.csv": b"a,b\r\n\xff\n", "old.eml": b"Subject: x\n\n\xfe"}
    context = make_context(files=Folder(list(files.items())[:1]), attachments=Folder(list(files.items())[1:]))
    run = await ask(smtp, context, cc=["b@example.com", "a@example.com"], attachments=list(files))
    assert not smtp.mails
    assert context.approvals.previews[0].text == (
        "From: Sayso <sayso@example.com>\nTo: a@example.com\nCc: b@example.com, a@example.com\n"
        "Reply-To: member@example.com\nSubject: Totals\n"
        "Attached: résumé.csv (7 bytes)\nAttached: old.eml (13 bytes)\n\nHere.\n.\nRegards"
    )
    assert (await run.approve()).result.text == "Sent to a@example.com, b@example.com."
    (mail,) = smtp.mails
    assert mail.recipients == ["a@example.com", "b@example.com"]
    assert (mail.subject, mail.body) == ("Totals", "Here.\n.\nRegards\n")
    assert mail.message["Reply-To"] == "member@example.com"
    assert {p.get_filename(): p.get_payload(decode=True) for p in mail.message.iter_attachments()} == files


@pytest.mark.parametrize(
    "to",
    [
        "a@example.com, b@bücher.example",
        ' "Sample, A" <a@EXAMPLE.com>; B <b@bücher.example>,',
        ["mailto:a@example.com", "b@xn--bcher-kva.example", "a@example.com"],
        '["a@example.com", "b@bücher.example"]',
        "['a@example.com', 'b@bücher.example']",
        "a@example.com\nb@bücher.example\n",
        '"a@example.com" <a@example.com>; B@bücher.example <b@bücher.example>',
        "<mailto:a@example.com|a@example.com>, [b@bücher.example](mailto:b@bücher.example)",
    ],
)
def test_policy_rules_see_one_spelling_of_the_recipients(to):
    args = checked(UNCONNECTED, DRAFT | {"to": to, "cc": ""})
    assert (args["to"], args["cc"]) == (["a@example.com", "b@xn--bcher-kva.example"], [])
    assert checked(UNCONNECTED, args) == args


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("to", ""),
        ("to", "the team"),
        ("to", 7),
        ("to", "ada@examplecom"),
        ("to", "ada@example.c"),
        ("to", "ada@example-.com"),
        ("to", "ada@example.com-"),
        ("cc", "a@example.com, Ada <ada@examplecom>"),
        ("to", "a@example.com b@example.com"),
        ("to", "a@example.com <b@example.org>"),
        ("to", "b%example.org@example.com"),
        ("to", "a@example.com\nBcc: b@example.org"),
        ("cc", [f"{number}@example.com" for number in range(51)]),
        ("subject", "Hello\r\nBcc: b@example.org"),
        ("subject", "Hello\u2028there"),
        ("bcc", "b@example.com"),
        ("attachment", "totals.csv"),
        ("attachments", "=?utf-8?q?other.exe?="),
    ],
)
def test_a_bad_address_or_header_is_refused_by_the_schema(name, value):
    with pytest.raises(BadArguments) as caught:
        checked(UNCONNECTED, DRAFT | {name: value})
    assert list(caught.value.problems) == [name]


def test_local_and_private_domains_are_accepted():
    to = ["root@localhost", "ops@corp.local", "a@b.internal", "a@1-x.co.uk", "a@xn--e1afmkfd.xn--p1ai"]
    assert checked(UNCONNECTED, DRAFT | {"to": to})["to"] == to
    assert Mailer("smtp://mail.invalid", "sayso@buildhost").sender.domain == "buildhost"


@given(st.text(st.characters(exclude_categories=["C", "Zl", "Zp"]), max_size=200).map(str.strip))
@example("=?utf-8?q?Hi=0ABcc:_b@example.org?=")
@example("a long subject " * 20 + "ends")
@example("x" * 200)
def test_any_subject_arrives_as_written(subject):
    data = replace(MAIL, subject=subject).as_bytes()
    assert data.isascii()
    assert email.message_from_bytes(data, policy=email.policy.default)["Subject"].strip() == subject


async def test_a_missing_or_oversized_attachment_gets_no_card(smtp):
    context = make_context(files=Folder(big=bytes(MAX_ATTACHED_BYTES + 1)))
    assert "no file named gone" in (await ask(smtp, context, attachments="gone")).result.text
    assert "over 25 MB" in (await ask(smtp, context, attachments="big")).result.text


async def test_an_attachment_swapped_at_the_last_moment_is_asked_about_again(smtp):
    files = Folder(note=b"first")

    class Swapping(Decisions):
        async def start(self, verdict, heard=None):
            files["note"] = b"other"
            return await super().start(verdict)

    run = await ask(smtp, make_context(files=files, approvals=Swapping()), attachments=["note"])
    assert (await run.approve()).result is None
    assert not smtp.mails
    await run.approve()
    assert next(smtp.mails[0].message.iter_attachments()).get_content() == b"other"


async def test_a_mail_that_the_policy_approved_needs_no_fingerprint(smtp):
    class Automatic(Decisions):
        async def _open(self, call):
            return replace(await super()._open(call), state="approved", automatic=True, fingerprint=None)

    assert (await ask(smtp, make_context(approvals=Automatic()))).result.text == "Sent to a@example.com."


async def test_refused_recipients_are_reported(smtp):
    smtp.refused.add("a@example.com")
    outcome, text = await send(smtp)
    assert (outcome, "Nothing was sent" in text, smtp.mails) == ("failed", True, [])
    outcome, text = await send(smtp, cc="b@example.com")
    assert outcome == "done"
    assert text.startswith("Sent to b@example.com. Not sent to a@example.com (550 5.1.1 No such user)")


class Rejecting(SmtpServer):
    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        return "554 5.7.1 Looks like spam"


class DropsEarly(SmtpServer):
    async def handle_RCPT(self, server, *_):  # noqa: N802
        server.transport.abort()
        return "250 OK"


class DropsLate(SmtpServer):
    async def handle_DATA(self, server, *_):  # noqa: N802
        server.transport.abort()
        return "250 OK"


class DropsAtQuit(SmtpServer):
    async def handle_QUIT(self, server, *_):  # noqa: N802
        server.transport.abort()
        return "221 Bye"


@pytest.mark.parametrize(
    ("server", "outcome"),
    [(Rejecting, "failed"), (DropsEarly, "failed"), (DropsLate, "unknown"), (DropsAtQuit, "done")],
)
async def test_the_outcome_is_unknown_only_once_the_data_has_left(server, outcome):
    async with server() as smtp:
        assert (await send(smtp))[0] == outcome


async def test_cancelling_hangs_up_without_waiting_for_the_server(smtp):
    hold = smtp.hold()
    sending = asyncio.create_task(Mailer(smtp.url, smtp.sender).send(MAIL))
    await hold.reached()
    sending.cancel()
    with pytest.raises(asyncio.CancelledError):
        await sending  # while the server still holds its reply back
    await hold.abandoned()


@pytest.mark.filterwarnings("ignore:Session.login_data is deprecated")
@pytest.mark.parametrize("tls", [None, "starttls", "implicit"])
async def test_a_percent_encoded_login_works_and_a_check_sends_nothing(tls, monkeypatch):
    async with SmtpServer(tls=tls, login=("ada@example.com", "p@ss/w:rd#é")) as smtp:
        if tls:
            monkeypatch.setenv("SSL_CERT_FILE", str(smtp.ca_file))
        await Mailer(smtp.url, smtp.sender).check()
        with pytest.raises(ToolException, match="refused the user or the password"):
            await Mailer(smtp.url.replace("p%40ss", "wrong"), smtp.sender).check()
        assert not smtp.mails
        await Mailer(smtp.url, smtp.sender).send(MAIL)
        assert len(smtp.mails) == 1


@pytest.fixture
def _every_name_is_this_machine(monkeypatch):
    resolve = socket.getaddrinfo
    monkeypatch.setattr(socket, "getaddrinfo", lambda _, *args, **more: resolve("127.0.0.1", *args, **more))


@pytest.mark.usefixtures("_every_name_is_this_machine")
@pytest.mark.parametrize(("host", "login"), [("mail.invalid", None), ("127.0.0.1", ("ada", "secret"))])
async def test_an_untrusted_certificate_stops_the_mail(host, login):
    async with SmtpServer(tls="starttls", login=login) as smtp:
        with pytest.raises(ToolException, match="certificate"):
            await Mailer(smtp.url.replace("127.0.0.1", host), smtp.sender).send(MAIL)


async def test_a_relay_on_this_machine_may_have_a_certificate_of_its_own_making():
    async with SmtpServer(tls="starttls") as smtp:
        await Mailer(smtp.url, smtp.sender).send(MAIL)
        assert len(smtp.mails) == 1


@pytest.mark.usefixtures("_every_name_is_this_machine")
async def test_a_password_never_goes_in_the_clear_to_another_host():
    async with SmtpServer(login=("ada", "secret")) as smtp:
        with pytest.raises(ToolException, match="STARTTLS"):
            await Mailer(smtp.url.replace("127.0.0.1", "mail.invalid"), smtp.sender).check()


@pytest.mark.parametrize("url", ["mail.invalid", "https://mail.invalid", "smtp://", "smtp://a:hunter/2@b"])
def test_a_bad_url_is_explained_without_quoting_it(url):
    with pytest.raises(ValueError, match="SMTP_URL must look like") as caught:
        Mailer(url, "sayso@example.com")
    assert "hunter" not in str(caught.value)


def test_a_bad_sender_names_its_setting():
    with pytest.raises(ValueError, match="SMTP_FROM"):
        Mailer("smtp://mail.invalid", "Sayso")


@pytest.mark.parametrize("nothing", [None, "", "[]", [], [""]])
def test_an_empty_list_may_be_written_any_way(nothing):
    args = checked(UNCONNECTED, DRAFT | {"cc": nothing, "attachments": nothing, "bcc": None})
    assert args == checked(UNCONNECTED, DRAFT)


async def test_the_attached_file_is_the_one_that_read_file_shows(smtp):
    context = make_context(files=Folder({"a, b.txt": b"old"}), attachments=Folder({"a, b.txt": b"uploaded"}))
    await (await ask(smtp, context, attachments='["a, b.txt"]')).approve()
    assert next(smtp.mails[0].message.iter_attachments()).get_payload(decode=True) == b"uploaded"
