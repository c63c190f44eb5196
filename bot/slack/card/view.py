"""All of an approval, in a modal of as many pages as it takes."""

from collections.abc import Iterator

from bot.approvals.store import Approval
from bot.slack.blocks import Block, actions, boxed, button, context, header, line, modal, rich, span
from bot.slack.card.display import label, name_text, value_text, visible
from bot.slack.card.message import REASON, buttons, warnings
from bot.slack.card.status import Names, name_of, state_of, status

_BOX = 2800
_PAGE = 10_000
_BOXES_A_PAGE = 40
_LONGEST_HEADING = 100


def full_view(approval: Approval, names: Names, page: int, earlier: Approval | None = None) -> Block:
    """Pages count from 1. A number out of range gives the nearest page."""
    pages = _pages(approval, names)
    page = min(max(page, 1), len(pages))
    cautions = warnings(approval, earlier) if state_of(approval) == "pending" else []
    blocks = [header(label(approval.title, 150)), rich(status(approval, names), *cautions)]
    blocks += [rich(line(span(heading, "bold")), boxed(text)) for heading, text in pages[page - 1]]
    if len(pages) > 1:
        blocks.append(context(f"Page {page} of {len(pages)}"))
    # The two share an action id, which Slack allows only in separate blocks.
    for words, target in (("Next page", page + 1), ("Previous page", page - 1)):
        if 1 <= target <= len(pages):
            blocks.append(actions(button(words, "view_page", f"{approval.id}:{approval.revision}:{target}")))
    # Someone who came from the Home tab may have no card to go back to.
    if page == len(pages) and (decisions := buttons(approval, may_approve=True, view=False)):
        blocks.append(actions(*decisions))
    return modal("The whole request", blocks)


def _pages(approval: Approval, names: Names) -> list[list[tuple[str, str]]]:
    pages: list[list[tuple[str, str]]] = [[]]
    size = 0
    for heading, text in _contents(approval, names):
        for index, piece in enumerate(_pieces(visible(text))):
            if size + len(piece) > _PAGE or len(pages[-1]) == _BOXES_A_PAGE:
                pages.append([])
                size = 0
            pages[-1].append((f"{heading} (continued)" if index else heading, piece))
            size += len(piece)
    return pages


def _contents(approval: Approval, names: Names) -> Iterator[tuple[str, str]]:
    yield f"{name_of(approval.requester, names)} asked", approval.words
    for name, value in approval.args.items():
        heading = f"Argument: {visible(name_text(name))}"
        if len(heading) > _LONGEST_HEADING:
            yield "An argument's name", name
            heading = "Its value"
        yield heading, value_text(value)
    yield "Preview", approval.preview
    yield REASON, approval.reason
    yield "Note" if approval.state == "pending" else "What came of it", approval.note


def _pieces(text: str) -> Iterator[str]:
    """Cut after a line where one ends in the second half of a box."""
    start = 0
    while start < len(text):
        end = start + _BOX
        if end < len(text):
            end = text.rfind("\n", start + _BOX // 2, end) + 1 or end
        yield text[start:end]
        start = end
