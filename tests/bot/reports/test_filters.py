from contextlib import suppress
from datetime import UTC, datetime

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from bot.errors import SetupError
from bot.reports.records import Filters


def test_a_day_is_whole_and_a_time_is_in_utc_unless_it_says_otherwise():
    day = Filters.of("2026-03-31", " 2026-03-31 ", "<@U0MIA>")
    assert day == Filters(datetime(2026, 3, 31, tzinfo=UTC), datetime(2026, 4, 1, tzinfo=UTC), "U0MIA")
    times = Filters.of("2026-03-31T14:00+02:00", "2026-03-31 14:00", None)
    assert (times.since.hour, times.until.hour) == (12, 14)


@pytest.mark.parametrize(
    ("given", "fix"),
    [
        (("03/04/2026", None, None), "--since takes a day"),
        ((None, "7", None), "--until takes a day"),
        (("1d", "2d", None), "earlier than"),
        ((None, None, "ursula"), "Copy member ID"),
    ],
)
def test_what_is_ambiguous_is_refused_with_the_fix(given, fix):
    with pytest.raises(SetupError, match=fix):
        Filters.of(*given)


@given(st.text("0123456789-:T+dh. ", max_size=25) | st.dates().map(str))
@example("9999-12-31")
@example("0001-01-01T00:00+05:00")
@example("999999d")
def test_any_time_is_read_or_refused(text):
    with suppress(SetupError):
        assert Filters.of(None, text, None).until.tzinfo is UTC
