"""What may be quoted where, against the local workspace."""

from dataclasses import replace

import pytest

from bot.approvals.access import Person as Account
from bot.playground.workspace import (
    ADA,
    BOT,
    FINANCE,
    GENERAL,
    GUS,
    MAX,
    MIA,
    OTTO,
    PARTNERS,
    Channel,
    Person,
    Workspace,
)
from bot.slack.api import open_api
from bot.slack.audience import Audience
from bot.slack.directory import SlackDirectory
from bot.slack.manifest import OPTIONAL_SCOPES
from bot.slack.options import WorkspaceOptions
from graphs.runtime.workspace import Place

LAUNCH = Channel("C0LAUNCH", "launch", (BOT.id, MIA.id, MAX.id))
UNJOINED = Channel("C0UNJOINED", "unjoined", (MAX.id,))
BOARD = Channel("C0BOARD", "board", (BOT.id, ADA.id), kind="group")


@pytest.fixture
async def workspace():
    async with Workspace() as workspace:
        workspace.add(LAUNCH, UNJOINED, BOARD)
        yield workspace


@pytest.fixture
async def directory(workspace):
    env = workspace.env()
    async with open_api(env["SLACK_BOT_TOKEN"], env["SLACK_API_URL"]) as api:
        me = await api.identify()
        yield api, me, SlackDirectory(api, me)


@pytest.fixture
def audience(directory):
    return Audience(*directory, WorkspaceOptions())


@pytest.fixture
def may(audience, directory):
    async def may(asker, source, place):
        return await audience.may_quote(await directory[2].person(asker.id), source.id, place.id)

    return may


async def test_each_kind_of_source_in_each_kind_of_place(workspace, may):
    own, group = workspace.dm(MIA), workspace.dm(MIA, MAX)
    places = [own, group, LAUNCH, FINANCE, GENERAL, PARTNERS, workspace.dm(MIA, GUS)]
    for source, allowed in [
        (UNJOINED, [own, group, LAUNCH, FINANCE]),
        (GENERAL, [own, group, LAUNCH, FINANCE, GENERAL]),
        (FINANCE, [own, FINANCE]),
        (group, [own, group]),
        (own, [own]),
        (BOARD, []),
        (workspace.dm(MAX), []),
        (Channel("C0NOWHERE", "", ()), []),
    ]:
        assert [place for place in places if await may(MIA, source, place)] == allowed, source
    assert not await may(MIA, FINANCE, workspace.dm(MAX))


async def test_guests_outsiders_and_programs_get_no_public_channel(workspace, may, audience):
    assert not await may(GUS, LAUNCH, workspace.dm(GUS))
    assert not await may(OTTO, LAUNCH, workspace.dm(OTTO))
    assert not await audience.may_quote(Account("client:ci", "ci"), GENERAL.id, LAUNCH.id)


async def test_a_change_of_members_or_of_privacy_counts_at_once(workspace, may):
    own = workspace.dm(MIA)
    assert await may(MIA, UNJOINED, LAUNCH)
    assert await may(MIA, FINANCE, own)
    assert await may(MIA, GENERAL, FINANCE)
    workspace.join(GUS, LAUNCH)
    workspace.leave(MIA, FINANCE)
    workspace.add(replace(GENERAL, kind="group"))
    assert not await may(MIA, UNJOINED, LAUNCH)
    assert not await may(MIA, FINANCE, own)
    assert not await may(MIA, GENERAL, FINANCE)


async def test_thousands_of_members_fit_the_rate_limits_and_a_newcomer_is_looked_up(workspace, may):
    crowd = [Person(f"U1{n:05}", f"Person{n}") for n in range(3000)]
    hall = Channel("C0HALL", "hall", (BOT.id, MIA.id, *(each.id for each in crowd)))
    workspace.add(*crowd, hall)
    workspace.rules.page_size, workspace.rules.rate_limits = 500, True
    assert await may(MIA, LAUNCH, hall)
    workspace.add(newcomer := Person("U0NEW", "Newt", is_restricted=True))
    workspace.join(newcomer, hall)
    assert not await may(MIA, LAUNCH, hall)
    assert [call.args["user"] for call in workspace.calls_to("users.info")] == [MIA.id, newcomer.id]
    assert not any(call.error for call in workspace.calls)


async def test_where_slack_cannot_say_it_is_no(workspace, may):
    workspace.fault("conversations.members", error="fetch_members_failed")
    assert not await may(MIA, GENERAL, LAUNCH)
    workspace.join(Person("U0UNKNOWN", "Nobody"), LAUNCH)
    assert not await may(MIA, GENERAL, LAUNCH)


@pytest.mark.parametrize("options", [{"exclude": [GENERAL.id]}, {"read": False}])
async def test_the_host_can_exclude_a_channel(directory, options):
    audience, mia = Audience(*directory, WorkspaceOptions(**options)), await directory[2].person(MIA.id)
    assert not await audience.may_quote(mia, GENERAL.id, LAUNCH.id)
    assert await audience.may_quote(mia, GENERAL.id, GENERAL.id)


async def test_a_place_is_described_once_and_also_without_the_scopes(workspace, audience, may):
    for _ in range(2):
        assert await audience.describe(FINANCE.id) == Place(FINANCE.id, "#finance", "private_channel", False)
    assert len(workspace.calls_to("conversations.info")) == 1
    assert await audience.describe(GENERAL.id) == Place(GENERAL.id, "#general", "channel", True)
    workspace.rules.scopes -= set(OPTIONAL_SCOPES)
    unknown = await audience.describe(LAUNCH.id)
    assert (unknown.private, unknown.has_outsiders) == (True, True)
    assert not await may(MIA, GENERAL, LAUNCH)
