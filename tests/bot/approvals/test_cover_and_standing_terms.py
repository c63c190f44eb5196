from datetime import timedelta

import pytest
from pydantic import ValidationError

from bot.approvals.policy import ApprovalOptions, Policy, Terms, ToolPolicy


def terms(args, **table):
    return Policy(ApprovalOptions(), {"pay": ToolPolicy(approvers="U1", **table)}).terms("pay", args, "risky")


def test_overlapping_rules_keep_the_cover_that_all_list_and_the_longest_wait():
    rules = [{"when": {"a": {"is": 1}}, "cover": ["U3", "U4"], "escalate": "3h"}, {"when": {"b": {"is": 1}}}]
    merged = terms({"a": 1, "b": 1}, cover=["U2", "U3"], escalate="1h", rules=rules)
    assert (merged.cover, merged.escalate) == (("U3",), timedelta(hours=3))
    assert Terms.from_json(merged.to_json()) == merged
    assert terms({"a": 1, "b": 1}, rules=rules).cover == ()


def test_a_rule_allows_again_only_where_it_says_so_and_no_other_applies():
    rules = [{"when": {"a": {"over": 1}}}, {"when": {"b": {"is": 1}}, "standing": {"for": "1h", "uses": 2}}]
    found = [
        terms(args, standing={"for": "8h"}, rules=rules).standing
        for args in ({"a": 0}, {"a": 2}, {}, {"a": 0, "b": 1}, {"a": 2, "b": 1})
    ]
    assert [each and each.uses for each in found] == [20, None, None, 2, None]


@pytest.mark.parametrize(
    ("table", "says"),
    [
        ({"escalate": "1h"}, "Name them with cover"),
        ({"escalate": "2h", "expires": "1h", "cover": "U2"}, "shorter than expires"),
        ({"standing": {"uses": 3}}, "standing.for"),
    ],
)
def test_what_could_never_work_is_refused(table, says):
    with pytest.raises(ValidationError, match=says):
        ToolPolicy(**table)
