import json
import re
import tomllib
from datetime import timedelta
from itertools import combinations
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from bot.approvals.policy import AccessOptions, ApprovalOptions, Policy, Terms, ToolPolicy
from bot.approvals.terms import strictest

DOCS = Path(__file__).parents[3] / "docs" / "policy.md"
EXAMPLES = re.findall(r"```toml\n(.*?)```", DOCS.read_text(), re.S)


def load(toml):
    tables = tomllib.loads(toml)
    tools = {name: ToolPolicy(**table) for name, table in tables.get("tools", {}).items()}
    return Policy(ApprovalOptions(**tables.get("approvals", {})), tools)


def tool(toml):
    return load("[tools.t]\n" + toml.replace("[[rules]]", "[[tools.t.rules]]"))


LISTED, RULED, *_ = map(load, EXAMPLES)


def request(path="/refunds", method="POST", **body):
    risk = "read" if method == "GET" else "restricted"
    return RULED.terms("http_request", {"method": method, "path": path, "body": body}, risk)


@pytest.mark.parametrize(
    ("risk", "approval"),
    [("read", "never"), ("write", "never"), ("risky", "always"), ("restricted", "forbidden")],
)
def test_without_a_policy_the_risk_decides(risk, approval):
    terms = load("").terms("t", {}, risk)
    assert terms == Terms(approval, ("requester",), 1, True, timedelta(hours=24), terms.rule)


@pytest.mark.parametrize(
    "toml", ["", 'approval = "never"', 'approval = "always"', "[[rules]]\nwhen.a.is = 1"]
)
def test_only_approvers_switch_a_restricted_call_on(toml):
    terms = tool(toml).terms("t", {"a": 1}, "restricted")
    assert terms.approval == "forbidden"
    assert "names approvers" in str(terms.rule)


def test_a_rule_switches_on_only_the_restricted_calls_that_clearly_match():
    policy = tool('[[rules]]\nwhen.n.under = 5\napprovers = "U1"')
    approvals = [policy.terms("t", {"n": n}, "restricted").approval for n in (1, 9, "?")]
    assert approvals == ["always", "forbidden", "forbidden"]


def test_approvers_leave_reading_free_unless_approval_is_always():
    assert request(method="GET").approval == "never"
    assert tool('approvers = "U1"\napproval = "always"').terms("t", {}, "read").approval == "always"


def test_no_rule_lifts_a_forbidden_tool():
    policy = tool('approval = "forbidden"\n[[rules]]\nwhen.a.is = 1\napproval = "never"')
    assert policy.terms("t", {"a": 1}, "read").approval == "forbidden"


OURS = [
    {"to": "ana@example.com"},
    {"to": "ANA@Example.COM", "cc": None},
    {"to": ["a@example.com"], "cc": []},
    {"to": 'Ana Lím <a@example.com>; "Bo, Jr." <b@example.com>, c@example.com', "cc": ""},
]
THEIRS = [
    "x@other.org",
    "a@example.com, x@other.org",
    "a@example.com x@other.org",
    ["a@example.com", "x@other.org"],
    "x@notexample.com",
    "x@example.com.other.org",
    "x@mail.example.com",
    "x@exаmple.com",
    '"a@example.com" <x@other.org>',
    "a@example.com <x@other.org>",
    "x@other.org(a@example.com)",
    "x%other.org@example.com",
    '"x@other.org"@example.com',
    "a@example.com\nBcc: x@other.org",
    "ana",
    {"address": "a@example.com"},
]
FREE_INSIDE = tool('[[rules]]\nwhen."to|cc".inside = "example.com"\napproval = "never"')


@pytest.mark.parametrize("args", OURS)
def test_mail_within_the_domain_is_free(args):
    assert RULED.terms("send_email", args, "risky").approval == "never"
    assert FREE_INSIDE.terms("t", args, "risky").approval == "never"


@pytest.mark.parametrize("recipient", THEIRS)
def test_one_outside_or_unclear_recipient_needs_approval(recipient):
    for args in ({"to": recipient}, {"to": "a@example.com", "cc": recipient}):
        terms = RULED.terms("send_email", args, "risky")
        assert (terms.approval, terms.approvers) == ("always", ("S0614TZR7",))
        assert "to or cc is outside example.com" in str(terms.rule)
        assert FREE_INSIDE.terms("t", args, "risky").approval == "always"


def test_one_outside_recipient_moves_a_mail_to_the_rules_approvers():
    policy = tool('approvers = "U1"\n[[rules]]\nwhen.to.outside = "example.com"\napprovers = "U2"')
    assert policy.terms("t", {"to": "a@example.com, x@other.org"}, "risky").approvers == ("U2",)


def test_subdomains_count_when_listed():
    policy = tool('[[rules]]\nwhen.to.outside = "*.example.com"')
    assert policy.terms("t", {"to": "a@eu.example.com"}, "write").approval == "never"
    assert policy.terms("t", {"to": "a@euexample.com"}, "write").approval == "always"


@pytest.mark.parametrize("amount", [500, 500.0, "500", " 12.5 ", 0, "1e2"])
def test_an_amount_within_the_limit_takes_one_approver(amount):
    assert request(amount=amount).quorum == 1


@pytest.mark.parametrize(
    "amount",
    [
        501,
        "500.0000000000000000001",
        "1e3",
        float("nan"),
        "NaN",
        float("-inf"),
        "1,000",
        True,
        None,
        [1, 900],
    ],
)
def test_a_large_or_unclear_amount_takes_two(amount):
    terms = request(amount=amount)
    assert (terms.approval, terms.quorum) == ("always", 2)


def test_an_amount_cannot_hide_in_another_case_or_in_text():
    assert request(amount=1, Amount=900).quorum == 2
    args = {"method": "post", "path": "/refunds", "body": '{"amount": 900}'}
    terms = RULED.terms("http_request", args, "restricted")
    assert terms.quorum == 2
    assert "counts as matched" in str(terms.rule)


@pytest.mark.parametrize("other", [{}, {"amount": None}, {"amount": []}, None])
def test_an_item_without_the_value_cannot_hide_behind_one_that_has_it(other):
    def approval(rule, risk):
        args = {"refunds": [{"amount": 5}, other]}
        return tool(f"[[rules]]\nwhen.refunds.amount{rule}").terms("t", args, risk).approval

    assert approval(".over = 500", "write") == "always"
    assert approval('.under = 500\napproval = "never"', "risky") == "always"
    assert approval('.is = 5\napproval = "never"', "risky") == "always"
    assert approval(".is = 6", "write") == "never"
    assert approval(" = { over = 500, optional = true }", "write") == "never"


def test_an_optional_amount_may_be_absent():
    policy = tool('[[rules]]\nwhen."items.price" = { over = 5, optional = true }')
    assert policy.terms("t", {}, "write").approval == "never"
    assert policy.terms("t", {"items": [{"price": 1}, {"price": 6}]}, "write").approval == "always"


@pytest.mark.parametrize(
    "path",
    [
        "/admin/users",
        "/admin",
        "admin/users",
        "/ADMIN/users",
        "//admin//users",
        "/%61dmin/users",
        "/%2561dmin/users",
        "/admin%2Fusers",
        "/x/../admin/users",
        "/x/%2e%2e/admin/users",
        "/x/..;/admin/users",
        "/./admin/users",
        "\\admin\\users",
        "/admin;v=1/users",
        "/ad\tmin/users",
        " /admin/users",
        "https://api.example.com/admin/users",
    ],
)
def test_no_spelling_of_a_path_slips_past(path):
    assert request(path, "GET").approval == "forbidden"


@pytest.mark.parametrize("path", ["/orders/7", "/administrators", "/files/a%20b.txt", "/find?q=../admin/x"])
def test_other_paths_do_not_match(path):
    assert request(path, "GET").approval == "never"


@pytest.mark.parametrize(
    ("path", "approval"),
    [("/find/a?q=1", "never"), ("/find/../pay", "always"), ("/FIND/a", "always"), ("/%66ind/a", "always")],
)
def test_only_a_plain_path_frees_a_call(path, approval):
    policy = tool('[[rules]]\nwhen.path.matches = "/find/*"\napproval = "never"')
    assert policy.terms("t", {"path": path}, "risky").approval == approval


def test_overlapping_rules_keep_the_approvers_that_they_share():
    policy = tool("""
        [[rules]]
        when.a.is = true
        approvers = ["U1", "S1"]
        expires = "1h"
        [[rules]]
        when.b.is = true
        approvers = ["S1", "U2"]
        quorum = 2
        [[rules]]
        when.c.is = true
        approvers = "U3"
    """)
    both = policy.terms("t", {"a": True, "b": True}, "risky")
    assert (both.approvers, both.quorum, both.expires) == (("S1",), 2, timedelta(hours=1))
    conflict = policy.terms("t", {"a": True, "c": True}, "risky")
    assert conflict.approval == "forbidden"
    assert re.search("in common: rule 1.*rule 3", str(conflict.rule))


def test_an_unclear_rule_never_hands_a_call_to_other_approvers():
    policy = tool('approvers = "U1"\n[[rules]]\nwhen.n.under = 50\napprovers = ["U1", "U2"]')
    assert policy.terms("t", {"n": 5}, "risky").approvers == ("U1", "U2")
    assert policy.terms("t", {"n": "1,000"}, "risky").approvers == ("U1",)


PEOPLE = ["requester", "U1", "U2", "U3"]
TERMS = st.builds(
    Terms,
    st.sampled_from(["always", "always", "never", "forbidden"]),
    st.lists(st.sampled_from(PEOPLE), min_size=1, unique=True).map(tuple),
    st.integers(1, 3),
    st.booleans(),
    st.integers(1, 10**6).map(lambda seconds: timedelta(seconds=seconds)),
    st.just("a rule"),
)


def passes(terms, voters):
    counted = [
        name for name in voters if name in terms.approvers and (terms.self_approval or name != PEOPLE[0])
    ]
    return terms.approval == "never" or (terms.approval == "always" and len(counted) >= terms.quorum)


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.lists(TERMS, min_size=1, max_size=3))
def test_votes_that_meet_the_merged_terms_meet_each_rule(demands):
    merged = strictest(demands)
    assert Terms.from_json(json.loads(json.dumps(merged.to_json()))) == merged
    for voters in (group for size in range(5) for group in combinations(PEOPLE, size)):
        if passes(merged, voters):
            assert all(passes(t, voters) or (voters and passes(t, ["requester"])) for t in demands)


JSON = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.just("amount"), inner),
    max_leaves=4,
)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.fixed_dictionaries({}, optional=dict.fromkeys(["method", "path", "body"], JSON)))
def test_no_arguments_free_a_restricted_call(args):
    assert RULED.terms("http_request", args, "restricted").approval != "never"


def test_lists_limit_who_may_ask_and_where():
    def may(groups, channel):
        return LISTED.may_ask("send_email", person="U9", groups=groups, channel=channel)

    assert may({"S0614TZR7"}, "C024BE91L")
    assert not may(set(), "C024BE91L")
    assert not may({"S0614TZR7"}, "D1")
    assert tool('users = "U9"').may_ask("t", person="U9", groups=(), channel="D1")
    assert LISTED.may_ask("other", person="U9", groups=(), channel="D1")
    assert tool('users = ["U9", "S1"]').groups("t") == {"S1"}


def test_a_policy_describes_itself():
    assert LISTED.describe("send_email", "risky") == (
        "S0614TZR7 in C024BE91L",
        "2 of U012AB3CD, S0614TZR7, not counting the requester",
    )
    assert RULED.describe("send_email", "risky") == (
        "anyone",
        "nobody: runs freely\nwhen to or cc is outside example.com: S0614TZR7",
    )
    assert RULED.arguments("http_request") == {"method", "path", "body"}


@pytest.mark.parametrize(
    ("toml", "message"),
    [
        ('approvers = ["@ana"]', "Copy member ID"),
        ('users = ["admins"]', "Copy member ID"),
        ('channels = ["#ops"]', "About tab"),
        ("approvers = []", "at least 1"),
        ('approvers = ["U1", "U1"]\nquorum = 2', "nobody could satisfy this tool"),
        ("self_approval = false", "nobody could satisfy this tool"),
        ('approvers = "U1"\n[[rules]]\nwhen.a.is = 1\nquorum = 2', "nobody could satisfy rule 1"),
        ('[[rules]]\nwhen.a.is = 1\napproval = "never"\nquorum = 1', "remove quorum"),
        ("[[rules]]\nwhen.a = 1", "when.amount.over"),
        ("[[rules]]\nwhen.a.above = 1", "above"),
        ("[[rules]]\nwhen.a.over = nan", "finite"),
        ("[[rules]]\nwhen.a = {}", "name a test"),
        ('[[rules]]\nwhen.to.outside = "https://example.com"', "not a mail domain"),
    ],
)
def test_a_mistaken_policy_is_refused_with_its_cause(toml, message):
    with pytest.raises(ValidationError, match=message):
        tool(toml)


def test_outsiders_start_with_no_access_and_reminders_come_in_time():
    assert (AccessOptions().guests, AccessOptions().external) == ("none", "none")
    with pytest.raises(ValidationError, match="shorter than expires"):
        ApprovalOptions(expires="1h", remind="2h")


def forbids(condition, value):
    policy = tool(f'[[rules]]\nwhen.a.{condition}\napproval = "forbidden"')
    return policy.terms("t", {"a": value}, "read").approval == "forbidden"


@pytest.mark.parametrize(
    ("condition", "held", "other"),
    [("is = 0", 0, 5), ("is = 1", 1.0, 2), ("is_not = [1, 2]", 3, 1), ("is = true", True, False)],
)
def test_zero_and_one_are_numbers(condition, held, other):
    assert (forbids(condition, held), forbids(condition, other)) == (True, False)


@pytest.mark.parametrize(
    ("glob", "held", "other"),
    [
        ("*confidential*", "Ticket #12: Confidential", "Ticket #12: public"),
        ("*confidential*", "Ready? CONFIDENTIAL", "Dear Ada,\n\nall is public."),
        ("DELETE FROM*", "delete\n  from orders", "UPDATE orders\nSET total = 0"),
        ("*refunds*", "/ref\tunds", "/orders"),
        ("[[]URGENT]*", "[URGENT] Call", "Unimportant"),
    ],
)
def test_a_glob_reads_the_whole_of_a_text(glob, held, other):
    assert (forbids(f'matches = "{glob}"', held), forbids(f'matches = "{glob}"', other)) == (True, False)


@pytest.mark.parametrize("path", ["/refunds/", "refunds"])
def test_a_path_written_with_other_slashes_still_counts(path):
    assert (forbids(f'is = "{path}"', "/refunds"), forbids(f'is = "{path}"', "/orders")) == (True, False)


@pytest.mark.parametrize(
    "glob",
    [
        "^/admin",
        "/refunds$",
        "/admin/.*",
        ".*drop.*",
        r"/orders/\d+",
        "/refunds|/payouts",
        "/orders/{id}/refund",
        "/orders/:id/refund",
        "/orders/<id>",
        "[URGENT]*",
        "/refunds?force=*",
    ],
)
def test_a_pattern_in_another_notation_is_refused_since_it_would_never_hold(glob):
    with pytest.raises(ValidationError, match="glob"):
        tool(f"[[rules]]\nwhen.a.matches = '{glob}'")


@pytest.mark.parametrize(
    ("toml", "risk", "off"),
    [
        ('approval = "forbidden"\n[[rules]]\nwhen.a.is = 1', "risky", True),
        ('[[rules]]\nwhen.a.is = 1\napproval = "forbidden"', "restricted", True),
        ('[[rules]]\nwhen.a.is = 1\napprovers = "U1"', "restricted", False),
        ('[[rules]]\nwhen.a.over = 1\napproval = "forbidden"', "risky", False),
    ],
)
def test_a_tool_is_off_where_no_rule_lets_a_call_through(toml, risk, off):
    assert tool(toml).is_off("t", risk) is off
