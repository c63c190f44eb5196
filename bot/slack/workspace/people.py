"""Finding people by name, among those whom everyone who reads the answer could see in Slack."""

import asyncio
import re
import unicodedata

from langchain_core.tools import ToolException

from bot.approvals.access import CLIENT
from bot.slack.audience import FEW_MEMBERS, is_shared
from bot.slack.directory import Profile
from bot.slack.workspace.viewer import Viewer
from graphs.runtime.workspace import Colleague, Matches

PERSON_ID = re.compile(r"<?@?(?=[A-Z]*\d)([UW][A-Z0-9]{3,})(?:\|[^<>]*)?>?")

_ONLY_MEMBERS = (
    "A guest or another organisation can read this conversation, so only its members were looked at. "
    "A full member can ask in their DM with Sayso."
)


async def find_people(viewer: Viewer, name: str) -> Matches:
    profiles, is_open = await visible_matches(viewer, name)
    hides_details = not is_open and await _is_read_by_another_organisation(viewer)
    people = [_colleague(profile, hides_details) for profile in profiles]
    return Matches(people, "" if is_open else _ONLY_MEMBERS)


async def visible_matches(viewer: Viewer, name: str) -> tuple[list[Profile], bool]:
    """Those whom the name fits, and whether the whole workspace was looked at."""
    if is_open := await _only_full_members_read(viewer):
        members = None
    else:
        members = await viewer.audience.members(viewer.thread.channel)
    by_id = PERSON_ID.fullmatch(name.strip())
    is_visible = by_id and (members is None or by_id[1] in members)
    if by_id and is_visible and (profile := await viewer.directory.profile(by_id[1])):
        return [profile] * profile.person.active, is_open
    profiles = [each for each in await _profiles(viewer, members) if each.person.active]
    by_email = is_open or not await _is_read_by_another_organisation(viewer)
    return _matching(profiles, name, by_email=by_email), is_open


async def _only_full_members_read(viewer: Viewer) -> bool:
    if viewer.asker.id.startswith(CLIENT):
        raise ToolException("people are looked up only for a person in the workspace.")
    is_full_member = not (viewer.asker.guest or viewer.asker.external)
    if viewer.thread.direct and is_full_member:  # which needs no scope
        return True
    viewer.require_scopes()
    return is_full_member and not await viewer.audience.has_outsiders(viewer.thread.channel)


async def _is_read_by_another_organisation(viewer: Viewer) -> bool:
    return viewer.asker.external or is_shared(await viewer.audience.info(viewer.thread.channel))


async def _profiles(viewer: Viewer, members: frozenset[str] | None) -> list[Profile]:
    if (roster := await viewer.directory.roster()) is None:
        raise ToolException(
            "Slack does not list this workspace's people. Ask for the person's id or address."
        )
    if members is None:
        return list(roster.values())
    unlisted = sorted(members - roster.keys())[:FEW_MEMBERS]  # newcomers, and those of another organisation
    looked_up = await asyncio.gather(*map(viewer.directory.profile, unlisted))
    return [*(roster[member] for member in sorted(members & roster.keys())), *filter(None, looked_up)]


def _matching(profiles: list[Profile], name: str, *, by_email: bool) -> list[Profile]:
    """Each word must begin one of a person's names. Those who have the very name come first."""
    name = name.strip().removeprefix("@")
    if "@" in name:
        return [each for each in profiles if by_email and (each.person.email or "").lower() == name.lower()]
    wanted = _words(name)

    def names(profile: Profile) -> list[list[str]]:
        return [_words(each) for each in (profile.person.name, profile.real_name, profile.handle)]

    def fits(profile: Profile) -> bool:
        own = [word for each in names(profile) for word in each]
        # Chinese and Japanese names have no spaces, so there any part will do.
        return all(any(each.startswith(w) if w.isascii() else w in each for each in own) for w in wanted)

    return sorted(filter(fits, profiles), key=lambda each: wanted not in names(each)) if wanted else []


def _words(name: str) -> list[str]:
    plain = "".join(each for each in unicodedata.normalize("NFKD", name) if not unicodedata.combining(each))
    return re.findall(r"[^\W_]+", plain.casefold())


def _colleague(profile: Profile, hides_details: bool) -> Colleague:
    """How much of a profile another organisation sees is a setting that Slack does not tell."""
    person = profile.person
    if hides_details:
        return Colleague(person.id, person.name)
    return Colleague(
        person.id, person.name, profile.real_name, profile.title, person.zone, person.email, person.guest
    )
