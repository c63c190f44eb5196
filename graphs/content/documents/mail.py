"""A saved mail as Markdown."""

import email
import email.policy

from graphs.content.documents import skipped
from graphs.content.documents.web_pages import read_html

HEADERS = ("From", "To", "Cc", "Date", "Subject")


def read_mail(content: bytes) -> str:
    mail = email.message_from_bytes(content, policy=email.policy.default)
    parts = ["\n".join(f"{name}: {mail[name]}" for name in HEADERS if name in mail)]
    if body := mail.get_body(("html", "plain")):  # the plain part often says only to read the other
        parts.append(
            read_html(body.get_content()) if body.get_content_subtype() == "html" else body.get_content()
        )
    for attached in mail.iter_attachments():
        if attached.get_content_type() == "message/rfc822":
            parts += ["Attached mail:", read_mail(attached.get_content().as_bytes())]
        else:
            parts.append(skipped("Attachment", attached.get_filename()))
    return "\n\n".join(part.replace("\r\n", "\n").strip() for part in parts if part)
