from email.message import EmailMessage
from urllib.parse import urlsplit

import aiosmtplib
import pytest

from bot.errors import SetupError
from bot.playground.outbox import Outbox


async def send(outbox, subject):
    mail = EmailMessage()
    mail["From"], mail["To"], mail["Bcc"] = "sayso@example.com", "Max <max@example.com>", "ada@example.com"
    mail["Subject"] = subject
    mail.set_content("Grüße\n.\n你好")
    mail.add_attachment(b"1,2", "text", "csv", filename="sums.csv")
    address = urlsplit(outbox.env()["SMTP_URL"])
    await aiosmtplib.send(mail, hostname=address.hostname, port=address.port)


async def test_mail_is_caught_whole_and_outlives_a_restart_in_order(tmp_path):
    for subject in ("Première", "Second"):
        async with Outbox(tmp_path) as outbox:
            await send(outbox, subject)

    first, second = Outbox(tmp_path).mails

    assert (first.header("Subject"), second.header("Subject")) == ("Première", "Second")
    assert (first.body, first.bcc, first.attachments) == (
        "Grüße\n.\n你好\n",
        ["ada@example.com"],
        ["sums.csv"],
    )


def test_a_damaged_mail_file_is_named(tmp_path):
    (tmp_path / "17.eml").write_text("Subject: by hand")

    with pytest.raises(SetupError, match=r"17\.eml"):
        Outbox(tmp_path)
