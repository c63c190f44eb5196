from datetime import UTC, datetime, timedelta

import pytest
from pydantic import ValidationError

from bot.routines.options import HostRoutine
from bot.routines.times import future_time, next_after, shortest_gap

BERLIN = "Europe/Berlin"
NOW = datetime(2027, 1, 1, tzinfo=UTC)


@pytest.mark.parametrize(
    ("day", "hour"), [(datetime(2027, 3, 28, tzinfo=UTC), 1), (datetime(2027, 10, 31, tzinfo=UTC), 0.5)]
)
def test_a_time_in_the_night_that_the_clocks_change_comes_once_from_wherever_one_looks(day, hour):
    moments = [day + timedelta(minutes=minutes) for minutes in range(-120, 240, 5)]
    coming = {moment: next_after("30 2 * * *", BERLIN, moment) for moment in moments}
    assert all(due > moment for moment, due in coming.items())
    assert {due for due in coming.values() if due.date() == day.date()} == {day + timedelta(hours=hour)}


@pytest.mark.parametrize(("cron", "minutes"), [("*/7 * * * *", 4), ("0,1 9 1 1 *", 1), ("0 9 * * *", 1440)])
def test_the_shortest_gap_is_found_wherever_it_lies(cron, minutes):
    assert shortest_gap(cron) == timedelta(minutes=minutes)


def test_a_time_is_read_in_the_zone_unless_it_has_an_offset():
    assert future_time("2027-07-01 09:00", BERLIN, NOW) == datetime(2027, 7, 1, 7, tzinfo=UTC)
    assert future_time("2027-07-01T09:00Z", BERLIN, NOW) == datetime(2027, 7, 1, 9, tzinfo=UTC)


def test_a_time_that_passed_while_the_model_wrote_is_taken():
    assert future_time("2027-01-01T00:59", BERLIN, NOW) == NOW - timedelta(minutes=1)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("tomorrow", "not a date with a time"),
        ("2027-07-01", "not a date with a time"),
        ("2027-01-01T00:57", "in the past. It is now Friday 2027-01-01 01:00 CET"),
        ("9999-12-31T23:00", "years ahead"),
        ("2027-03-28T02:30", "clocks go forward"),
    ],
)
def test_a_wrong_time_names_its_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        future_time(text, BERLIN, NOW)


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({}, "exactly one of"),
        ({"cron": "0 9 * * *", "on_reaction": "eyes"}, "has cron and on_reaction"),
        ({"cron": "0 0 9 * * *"}, "five fields"),
        ({"cron": "0 9 * * MONDAY"}, "bad day-of-week"),
        ({"cron": "0 9 31 2 *"}, "bad day-of-month"),
        ({"cron": "0 9 * * *", "timezone": "Europe"}, "no time zone named Europe"),
        ({"on_reaction": "eyes", "timezone": "UTC"}, "only with cron"),
        ({"on_reaction": "🎫"}, "name of an emoji"),
        ({"on_message_from": ["Pager"]}, "id of the app"),
    ],
)
def test_a_wrong_routine_of_the_hosts_names_its_cause(keys, cause):
    with pytest.raises(ValidationError, match=cause):
        HostRoutine(owner="U1", channel="C1", request="Hello", **keys)
