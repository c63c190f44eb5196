"""Who is who: the app itself, people and user groups."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from bot.playground.workspace.methods import common
from bot.playground.workspace.service import Service
from bot.playground.workspace.wire import BOT_ID, BOT_USER_ID, TEAM_ID, TEAM_NAME, Json, Refused


def identify(service: Service, args: Json) -> Json:
    return {
        "url": f"{service.url}/",
        "team": TEAM_NAME,
        "team_id": TEAM_ID,
        "user": "sayso",
        "user_id": BOT_USER_ID,
        "bot_id": BOT_ID,
        "is_enterprise_install": False,
    }


def open_connection(service: Service, args: Json) -> Json:
    return {"url": f"ws{service.url.removeprefix('http')}/link?ticket={service.dispatcher.ticket()}"}


def user(service: Service, args: Json) -> Json:
    person = common.find_person(service, args["user"])
    profile = {"real_name": person.name, "display_name": person.name, "title": person.title}
    if person.email and "users:read.email" in service.rules.scopes:
        profile["email"] = person.email
    fields = {
        "id": person.id,
        "team_id": person.team_id,
        "name": person.name.lower(),
        "deleted": person.deleted,
        "is_bot": person.is_bot,
        "profile": profile,
    }
    if person.deleted:  # Slack says little about someone who has left
        return {"user": fields}
    offset = datetime.now(ZoneInfo(person.tz)).utcoffset() or timedelta()
    fields |= {
        "real_name": person.name,
        "tz": person.tz,
        "tz_offset": int(offset.total_seconds()),
        "is_admin": person.is_admin,
        "is_owner": False,
        "is_restricted": person.is_restricted,
        "is_ultra_restricted": False,
    }
    return {"user": fields}


def users(service: Service, args: Json) -> Json:
    ours = [person.id for person in service.store.people.values() if person.team_id == TEAM_ID]
    start, end, paging = common.page(service, args, len(ours))
    return {"members": [user(service, {"user": person})["user"] for person in ours[start:end]]} | paging


def groups(service: Service, args: Json) -> Json:
    return {"usergroups": [{"id": each.id, "handle": each.handle} for each in service.store.groups.values()]}


def group(service: Service, args: Json) -> Json:
    if args["usergroup"] not in service.store.groups:
        raise Refused("no_such_subteam")
    return {"users": service.store.groups[args["usergroup"]].members}
