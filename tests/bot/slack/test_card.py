import re
from dataclasses import replace
from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.playground.workspace import reading, validation
from bot.slack.card.render import card, summary
from bot.slack.card.status import audit_line, people_on
from bot.slack.card.view import full_view
from graphs.catalogue import Phrase
from tests.support.approvals import ALONE, NAMES, NOON, TWO_OTHERS, approval

DECISIONS = ["Approve", "Deny", "Edit", "Send back"]
APPROVED = {"votes": ["UMIA"], "decided_by": "UMIA", "decided_at": NOON}
CLOSED = ["approved", "started", "done", "failed", "unknown", "denied", "expired", "withdrawn", "forbidden"]


def drawn(row, siblings=(), earlier=None, link=None):
    message = card(row, siblings=siblings, earlier=earlier, names=NAMES, link=link)
    return validation.message_blocks(message["blocks"])


def read(row, **around):
    return reading.text(drawn(row, **around))


def labels(blocks):
    return [button.label for button in reading.buttons(blocks)]


def on_home(row):
    return validation.view({"type": "home", "blocks": summary(row, NAMES, None)}, "home")["blocks"]


def viewed(row):
    """The blocks of every page, turned as a person would."""
    for page in count(1):
        blocks = validation.view(full_view(row, NAMES, page), "modal")["blocks"]
        yield from blocks
        turns = {button.label: button.action["value"] for button in reading.buttons(blocks)}
        assert turns.get("Previous page") == (f"{row.id}:3:{page - 1}" if page > 1 else None)
        if "Next page" not in turns:
            return
        assert turns["Next page"] == f"{row.id}:3:{page + 1}"


def boxes(blocks):
    found = (node for node in reading.nodes(list(blocks)) if node.get("type") == "rich_text_preformatted")
    return "".join(node["elements"][0]["text"] for node in found)


def test_what_the_preview_states_is_not_shown_again():
    row = approval(args=approval().args | {"cc": []})
    preview = f"To: lee@example.com\nSubject: Launch\n\n{row.args['body']}"
    text = read(replace(row, preview=preview))
    assert [text.count(fact) for fact in ("lee@example.com", "Launch", row.args["body"], "cc")] == [
        1,
        1,
        1,
        0,
    ]
    assert "\nNot set: cc\n" in read(row)
    long = "A line.\n" * 100
    assert "body" not in read(approval(args={"body": long}, preview=f"Subject: Launch\n\n{long}"))
    request = {"method": "POST", "path": "/refunds", "body": {"amount": 5}}
    assert "method" not in (
        text := read(approval(args=request, preview='POST b /refunds\n{\n  "amount": 5\n}'))
    )
    assert (text.count("/refunds"), text.count("amount")) == (1, 1)


@pytest.mark.parametrize(
    ("args", "preview"),
    [
        ({"hidden": 5}, "Refund order 5"),
        ({"hidden": "all"}, "Deletes all that match"),
        ({"hidden": "e@x.example", "body": "Ask e@x.example today"}, "Ask e@x.example today"),
        ({"hidden": "e@x.example"}, "To: lee@x.example"),
        ({"hidden": "Launch"}, "Hidden: Launch party"),
        ({"hidden": "e@x.example"}, "line\n" * 50 + "Hidden: e@x.example"),
    ],
)
def test_an_argument_that_is_in_the_preview_by_chance_or_out_of_sight_is_shown(args, preview):
    assert f"hidden: {args['hidden']}\n" in read(approval(args=args, preview=preview))


@pytest.mark.parametrize(
    ("args", "target"),
    [
        ({"cc": [], "to": ["root@localhost"], "subject": "Hi"}, " (root@localhost)"),
        ({"service": "billing", "method": "POST", "path": "/refunds", "body": 1}, " (billing POST /refunds)"),
        ({}, ""),
    ],
)
def test_the_notification_names_the_action_and_its_target(args, target):
    message = card(approval(args=args), siblings=(), earlier=None, names=NAMES, link=None)
    assert message["text"] == f"Waiting for approval: Send an email{target}, for Mia"


def test_a_clients_card_names_it_doubts_its_preview_and_has_no_edit():
    row = approval(requester="client:ci", terms=TWO_OTHERS, args={"env": "prod-1"}, preview="Env: prod-1")
    for blocks in (drawn(row), on_home(row)):
        for shown in ("Client ci asked", "client's own words (not checked)\nEnv: prod-1", "env: prod-1"):
            assert shown in reading.text(blocks)
        assert labels(blocks) == ["Approve", "Deny", "Send back"]
    assert people_on(row) == {"UNOOR", "USAM"}


def test_a_held_call_says_that_it_waits():
    text = read(approval(state="approved", note=Phrase("note.held"), **APPROVED))
    assert "On hold. Approved by Mia" in text
    assert "It waits until I have read a later message." in text


def test_a_waiting_card_reads_from_the_request_to_the_decision():
    row = approval(preview="To: lee@example.com\nSubject: Launch", reason="Lee should know.")
    other = approval(title="Delete a file", args={"name": "old.txt"}, state="denied")
    assert read(row, siblings=[other]).splitlines() == [
        "Send an email",
        "Mia asked",
        "tell Lee that the launch moved",
        "What will happen",
        "To: lee@example.com",
        "Subject: Launch",
        "body:",
        "Hello Lee,",
        "",
        "It moved to Friday.",
        "The model's reason (not checked)",
        "Lee should know.",
        "Also in this turn",
        "Delete a file old.txt (denied)",
        "⏳ Waiting for approval from Mia. Expires 2026-03-03 12:00 UTC.",
        "Tool: send_email",
    ]


def test_each_button_carries_the_revision_that_was_shown():
    row = approval(preview="x" * 5000)
    assert [(b.action["action_id"], b.action["value"]) for b in reading.buttons(drawn(row))] == [
        (action, f"{row.id}:3") for action in ("approve", "deny", "edit", "send_back", "view")
    ]


def test_votes_and_the_rule_are_shown():
    text = read(approval(terms=TWO_OTHERS, votes=["USAM"]))
    assert "from 2 of Noor and Sam. 1 of 2 so far: Sam." in text
    assert "Policy: over 500" in text


def test_those_who_may_not_approve_their_own_request_are_not_asked_to():
    terms = replace(ALONE, approvers=("UMIA", "UNOOR", "SOPS", "admins"), self_approval=False)
    row = approval(terms=terms, editors=["USAM"])
    assert "from Noor, the group SOPS or the workspace admins, other than Mia and Sam." in read(row)
    assert people_on(row) == {"UMIA", "UNOOR", "USAM", "SOPS"}


@pytest.mark.parametrize(
    ("changes", "says"),
    [
        (
            {"state": "done", "note": "Sent.", **APPROVED},
            "Done. Approved by Mia, 2026-03-02 12:00 UTC.\nSent.",
        ),
        ({"state": "failed", "note": "Refused.", **APPROVED}, "Failed. Approved by Mia"),
        ({"state": "unknown", **APPROVED}, "Outcome unknown. Approved by Mia"),
        (
            {"state": "denied", "decided_by": "USAM", "decided_at": NOON, "note": "Their reason: too soon"},
            "Denied by Sam, 2026-03-02 12:00 UTC. Nothing ran.\nTheir reason: too soon",
        ),
        ({"state": "expired"}, "Expired, 2026-03-03 12:00 UTC. Nothing ran."),
        ({"overdue": True}, "Expired, 2026-03-03 12:00 UTC. Nothing ran."),
        ({"state": "withdrawn", **APPROVED}, "Withdrawn by Mia, 2026-03-02 12:00 UTC. Nothing ran."),
        ({"state": "forbidden", "note": "outside mail"}, "Not allowed. Nothing ran.\noutside mail"),
    ],
)
def test_a_closed_card_says_how_it_ended_and_has_no_buttons(changes, says):
    blocks = drawn(approval(**changes))
    assert says in reading.text(blocks)
    assert "lee@example.com" in reading.text(blocks)
    assert labels(blocks) == []


def test_an_edit_cannot_be_approved_before_its_preview():
    blocks = drawn(approval(fingerprint=None, editors=["USAM"]))
    assert labels(blocks) == DECISIONS[1:]
    assert "Edited by Sam" in reading.text(blocks)


def test_a_repeat_and_a_changed_effect_are_pointed_out():
    assert "already ran in this thread" in read(approval(), earlier=approval(state="done", **APPROVED))
    assert "outcome is unknown" in read(approval(), earlier=approval(state="unknown", **APPROVED))
    assert "The effect has changed" in read(approval(note="The effect has changed."))


def test_a_copy_links_to_its_thread():
    link = "https://sample.slack.example/archives/C1/p10"
    assert list(reading.fetched("", drawn(approval(), link=link), unfurls=True)) == [link]


@pytest.mark.parametrize(
    ("value", "shown"),
    [
        ("invoice\u202efdp.exe", "invoice⟨U+202E⟩fdp.exe"),
        ("a\u200bb\u00adc\u3164\r", "a⟨U+200B⟩b⟨U+00AD⟩c⟨U+3164⟩⟨U+000D⟩"),
        ("hi\U000e0041", "hi⟨U+E0041⟩"),
        ("❤\ufe0f\ufe0f\ufe01", "❤\ufe0f⟨U+FE0F⟩⟨U+FE01⟩"),
        ("a\u200db", "a⟨U+200D⟩b"),
        ("👩🏽\u200d💻 می\u200cروم 1\ufe0f\u20e3 שלום 你好", None),
        ("*bold* &lt; <b>", None),
        ("  ", '"  "'),
        (0, "0"),
        (False, "false"),
        (["a, b", "c"], "- a, b\n- c"),
        (
            {"amount": 750, "code": "750", "lines": [{"sku": "A"}]},
            "amount: 750\ncode: '750'\nlines:\n- sku: A",
        ),
    ],
)
def test_a_value_is_shown_for_what_it_is(value, shown):
    assert re.search(rf"\nvalue:[ \n]{re.escape(shown or value)}\n", read(approval(args={"value": value})))


def test_a_long_value_does_not_push_the_others_off_the_card():
    row = approval(args={"body": "line\n" * 5000, "bcc": "else@example.com"})
    assert "bcc: else@example.com" in read(row)
    assert labels(drawn(row)) == [*DECISIONS, "View"]


def test_the_thread_and_home_offer_approve_unless_an_argument_is_left_out():
    for draw in (drawn, on_home):
        assert labels(draw(approval())) == DECISIONS
        for changes in ({"preview": "x" * 7000}, {"args": {"body": "\n" * 90 + "P.S."}}):
            assert labels(draw(approval(**changes))) == [*DECISIONS, "View"]
            assert "Some of this is shortened" in reading.text(draw(approval(**changes)))
        assert labels(draw(approval(args={f"n{n}": n for n in range(13)}))) == [*DECISIONS[1:], "View"]


def test_view_holds_all_of_a_long_request():
    body = "".join(f"{n} 語 🙂\n" for n in range(9000))
    args = {"body": body, "n" * 5000: "odd", **{f"k{n}": f"v{n}" for n in range(150)}}
    row = approval(args=args, preview="p" * 20_000)
    rest = "".join(f"v{n}" for n in range(150))
    assert boxes(viewed(row)) == f"{row.words}{body}{'n' * 5000}odd{rest}{row.preview}"
    assert full_view(row, NAMES, 0) == full_view(row, NAMES, 1)
    assert "Next page" not in labels(validation.view(full_view(row, NAMES, 999), "modal")["blocks"])


def test_the_audit_line_names_people_and_no_arguments():
    row = approval(terms=TWO_OTHERS, state="denied", votes=["UNOOR"], decided_by="USAM", editors=["UMIA"])
    assert audit_line(row, NAMES) == (
        "Denied: Send an email (send_email), asked by Mia, edited by Mia, "
        f"with a vote from Noor, denied by Sam. Approval {row.id}"
    )


def test_the_fullest_card_fits_a_message():
    long, people = "x" * 20_000, [f"U{n}" for n in range(30)]
    terms = replace(TWO_OTHERS, approvers=("admins", *people), quorum=30, rule=long)
    texts = dict.fromkeys(("words", "title", "tool", "reason", "preview", "note"), long)
    args = {f"{n}{long}": long for n in range(20)}
    row = approval(terms=terms, votes=people[10:], editors=people[:10], args=args, **texts)
    message = card(
        row, siblings=[row] * 20, earlier=row, names=dict.fromkeys(people, long), link="https://a.b"
    )
    assert "View" in labels(validation.message_blocks(message["blocks"]))


TRICKS = [
    "<!channel>",
    "<@UMIA>",
    "@here",
    "https://made.example/?q=1",
    "```",
    "\n",
    "\u202e",
    "語",
    "🙂",
    "&",
]
SNIPPETS = st.lists(st.sampled_from(TRICKS) | st.text(max_size=5), max_size=4).map("".join)
TEXTS = st.builds(lambda text, times: text * times, SNIPPETS, st.sampled_from([1, 1, 30, 300]))
VALUES = st.recursive(
    TEXTS | st.integers() | st.booleans() | st.none(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(SNIPPETS, inner, max_size=3),
    max_leaves=4,
)
ROWS = st.builds(
    approval,
    args=st.dictionaries(TEXTS, VALUES, max_size=4),
    state=st.just("pending") | st.sampled_from(CLOSED),
    **dict.fromkeys(("words", "title", "reason", "preview", "note"), TEXTS),
)


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(ROWS)
def test_whatever_is_written_fits_pings_nobody_and_adds_no_control(row):
    message = card(row, siblings=[row], earlier=None, names=NAMES, link=None)
    blocks, pages = validation.message_blocks(message["blocks"]), list(viewed(row))
    for shown in (blocks, on_home(row), pages):
        assert not list(reading.pings(message["text"], shown))
        assert not list(reading.fetched("", shown, unfurls=True))
        assert "\u202e" not in reading.text(shown)
    assert not list(reading.fetched(message["text"], [], unfurls=True))
    assert set(labels(blocks)) <= {"View", *(DECISIONS if row.state == "pending" else ())}


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(st.lists(st.tuples(st.sampled_from(["a", "語", "🙂 ", "b\n"]), st.integers(1, 900)), max_size=4))
def test_without_view_every_argument_is_there_in_full(runs):
    row = approval(args={f"k{n}": f"{text * times}end{n}" for n, (text, times) in enumerate(runs)})
    for blocks in (drawn(row), on_home(row)):
        is_whole = all(value in reading.text(blocks) for value in row.args.values())
        assert is_whole != ("View" in labels(blocks))


def test_a_name_is_never_read_as_part_of_a_sentence_template():
    name = "**{when}** {0}"
    message = card(approval(), siblings=(), earlier=None, names={"UMIA": name}, link=None)
    texts = [node for node in reading.nodes(message["blocks"]) if node.get("text") == name]
    assert [node.get("style") for node in texts] == [{"bold": True}, None]
