from dataclasses import replace
from uuid import UUID

from bot.approvals.batches import Selection, grouped
from bot.playground.workspace import reading, validation
from bot.slack.card.batch import batch_card, batch_summary, batch_view
from tests.support.approvals import NAMES, TWO_OTHERS, approval


def batch(arguments, **changes):
    return [approval(id=UUID(int=n), position=n, args=args, **changes) for n, args in enumerate(arguments)]


def drawn(rows):
    return validation.message_blocks(batch_card(rows, earlier={}, names=NAMES, link=None)["blocks"])


def test_it_shows_once_what_is_shared_and_for_each_what_differs():
    body = "Hello {},\n\nThe launch has moved to Friday."
    rows = batch(
        {"to": [f"{n}@x.example"], "cc": [], "subject": "Launch", "body": body.format(n)} for n in "abc"
    )
    rows[2] = replace(rows[2], args=rows[2].args | {"cc": ["e@y.example"]})
    assert reading.text(drawn(rows)).splitlines()[3:13] == [
        "The same in all",
        "subject: Launch",
        "body:",
        "Hello ⟨…⟩",
        "",
        "The launch has moved to Friday.",
        "⏳ Waiting for approval from Mia. Expires 2026-03-03 12:00 UTC. (3 of 3 requests)",
        "1. to: a@x.example · body: a,",
        "2. to: b@x.example · body: b,",
        "3. to: c@x.example · body: c, · cc: e@y.example",
    ]


def test_approve_all_names_only_what_can_be_approved():
    rows = batch({"n": n} for n in range(4))
    rows[1:3] = replace(rows[1], fingerprint=None), replace(rows[2], state="denied")
    values = {
        each.label: Selection.parse(each.action["value"]).revisions for each in reading.buttons(drawn(rows))
    }
    assert (values["Approve all"], list(values["Deny all"])) == ({0: 3, 3: 3}, [0, 1, 3])


def test_only_three_with_the_same_terms_and_audience_share_a_card():
    rows = batch({"n": n} for n in range(5))
    rows[1:3] = replace(rows[1], terms=TWO_OTHERS), replace(rows[2], unreleased=["#finance"])
    assert [[each.position for each in group] for group in grouped(rows)] == [[0, 3, 4], [1], [2]]
    assert len(grouped(rows[:4])) == 4


def test_the_fullest_batch_fits_slack():
    long, states = "x" * 4000, ["pending", "done", "failed", "unknown", "denied", "expired", "withdrawn"]
    texts = dict.fromkeys(("words", "title", "reason", "preview", "note"), long)
    arguments = ({"same": long, **{f"k{k}": f"{n}{long}" for k in range(11)}} for n in range(100))
    rows = batch(arguments, revision=999, terms=TWO_OTHERS, **texts)
    rows = [replace(each, state=states[each.position % 7]) for each in rows]
    assert "\n100. " in reading.text(drawn(rows))
    validation.view({"type": "home", "blocks": batch_summary(rows, NAMES, None, {})}, "home")
    assert "100. " in reading.text(validation.view(batch_view(rows, NAMES, 5), "modal")["blocks"])
