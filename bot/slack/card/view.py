"""All of an approval, in a modal of as many pages as it takes."""

from collections.abc import Iterator

from bot.approvals.store import Approval
from bot.slack.blocks import Block, actions, boxed, button, context, header, modal, rich
from bot.slack.card.display import label, name_text, value_text, visible
from bot.slack.card.message import buttons, heading, warnings
from bot.slack.card.status import Names, name_of, state_of, status
from graphs.catalogue import tr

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
    blocks += [rich(heading(title), boxed(text)) for title, text in pages[page - 1]]
    if len(pages) > 1:
        blocks.append(context(tr("card.view.page", page=page, pages=len(pages))))
    # The two share an action id, which Slack allows only in separate blocks.
    for words, target in ((tr("card.view.next"), page + 1), (tr("card.view.previous"), page - 1)):
        if 1 <= target <= len(pages):
            blocks.append(actions(button(words, "view_page", f"{approval.id}:{approval.revision}:{target}")))
    # Someone who came from the Home tab may have no card to go back to.
    if page == len(pages) and (decisions := buttons(approval, may_approve=True, view=False)):
        blocks.append(actions(*decisions))
    return modal(tr("card.view.title"), blocks)


def _pages(approval: Approval, names: Names) -> list[list[tuple[str, str]]]:
    pages: list[list[tuple[str, str]]] = [[]]
    size = 0
    for title, text in _contents(approval, names):
        for index, piece in enumerate(_pieces(visible(text))):
            if size + len(piece) > _PAGE or len(pages[-1]) == _BOXES_A_PAGE:
                pages.append([])
                size = 0
            pages[-1].append((tr("card.view.continued", heading=title) if index else title, piece))
            size += len(piece)
    return pages


def _contents(approval: Approval, names: Names) -> Iterator[tuple[str, str]]:
    yield tr("card.view.asked", name=name_of(approval.requester, names)), approval.words
    for name, value in approval.args.items():
        title = tr("card.view.argument", name=visible(name_text(name)))
        if len(title) > _LONGEST_HEADING:
            yield tr("card.view.long_name"), name
            title = tr("card.view.long_name_value")
        yield title, value_text(value)
    yield tr("card.heading.preview"), approval.preview
    yield tr("card.heading.reason"), approval.reason
    yield tr("card.view.note" if approval.state == "pending" else "card.view.result"), str(approval.note)


def _pieces(text: str) -> Iterator[str]:
    """Box-sized pieces, cut at a line end where there is one in the second half."""
    start = 0
    while start < len(text):
        end = start + _BOX
        if end < len(text):
            end = text.rfind("\n", start + _BOX // 2, end) + 1 or end
        yield text[start:end]
        start = end
