"""HTML as Markdown."""

from graphs.content.documents import skipped
from graphs.content.documents.office import scripted

_UNREAD = {"img": "Picture", "svg": "Drawing", "video": "Video", "audio": "Sound", "iframe": "Embedded page"}


def read_html(content: bytes | str) -> str:
    from bs4 import BeautifulSoup
    from markdownify import MarkdownConverter

    page = BeautifulSoup(content, "html.parser")
    for unseen in page(["title", "script", "style", "template"]):
        unseen.decompose()
    for unread in page(list(_UNREAD)):
        is_decoration = unread.get("alt") == "" or unread.get("aria-hidden") == "true"
        unread.replace_with(
            "" if is_decoration else skipped(_UNREAD[unread.name], str(unread.get("alt", "")))
        )
    for small in page(["sup", "sub"]):
        text = small.get_text()  # a link in it leads to a footnote or a comment
        small.replace_with(text if small.find("a") else scripted(text, raised=small.name == "sup"))
    converter = MarkdownConverter(
        heading_style="atx", escape_underscores=False, escape_asterisks=False, table_infer_header=True
    )
    return converter.convert_soup(page).strip()
