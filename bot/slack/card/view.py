"""The modal behind View: all of one request, page by page."""

from collections.abc import Iterator

from bot.approvals.access import is_client
from bot.approvals.store import Approval
from bot.slack.blocks import Block, actions, boxed, button, context, header, modal, rich
from bot.slack.card.display import Shortener, heading, label, name_text, value_text, visible
from bot.slack.card.render import buttons, outcome, preview_heading, warnings
from bot.slack.card.standing import standing_note
from bot.slack.card.status import Names, name_of, status
from graphs.catalogue import tr

_BOX = 2800
_PAGE = 10_000
_BOXES_A_PAGE = 40
_LONGEST_HEADING = 100


def full_view(
    approval: Approval, names: Names, page: int, earlier: Approval | None = None, back: str = ""
) -> Block:
    """Pages count from 1. A number out of range gives the nearest page."""
    pages = _pages(approval, names)
    page = min(max(page, 1), len(pages))
    standing = [status(approval, names), *outcome(approval, Shortener()), *warnings(approval, earlier)]
    blocks = [header(label(approval.shown_title, 150)), rich(*standing)]
    blocks += [rich(heading(title), boxed(text)) for title, text in pages[page - 1]]
    if len(pages) > 1:
        blocks.append(context(tr("card.view.page", page=page, pages=len(pages))))
    # The two share an action id, which Slack allows only in separate blocks.
    for words, target in ((tr("card.view.next"), page + 1), (tr("card.view.previous"), page - 1)):
        if 1 <= target <= len(pages):
            blocks.append(actions(button(words, "view_page", f"{approval.id}:{approval.revision}:{target}")))
    # Someone who came from the Home tab may have no card to go back to.
    if page == len(pages):
        blocks += [rich(*offer)] if (offer := standing_note(approval, names)) else []
        blocks += buttons(approval)
    if back:
        blocks.insert(0, actions(button(tr("card.batch.back"), "view_page", back)))
    return modal(tr("card.view.title"), blocks, metadata=back)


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
    yield preview_heading(approval), approval.preview
    code = "card.heading.client_reason" if is_client(approval.requester) else "card.heading.reason"
    yield tr(code), approval.reason
    if approval.state == "pending":
        yield tr("card.view.note"), str(approval.note)
    elif outcome(approval, at_the_top := Shortener()) and at_the_top.cut:
        yield tr("card.view.result"), str(approval.note)


def _pieces(text: str) -> Iterator[str]:
    """Box-sized pieces, cut at a line end where there is one in the second half."""
    start = 0
    while start < len(text):
        end = start + _BOX
        if end < len(text):
            end = text.rfind("\n", start + _BOX // 2, end) + 1 or end
        yield text[start:end]
        start = end
