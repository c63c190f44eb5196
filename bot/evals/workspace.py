"""The real Slack tools on a local workspace that holds only what the cases give."""

from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from time import monotonic
from typing import cast

from bot.evals.cases import ASKER, Case
from bot.playground.workspace import BOT, Workspace
from bot.playground.workspace.model import ActionToken, Person, Store
from bot.playground.workspace.protocol import Rules
from bot.playground.workspace.seed import Seed
from bot.slack.api import open_api
from bot.slack.audience import Audience
from bot.slack.directory import SlackDirectory
from bot.slack.manifest import app_manifest
from bot.slack.options import WorkspaceOptions
from bot.slack.posts import Posts
from bot.slack.workspace.adapter import SlackWorkspace
from bot.slack.workspace.search import ActionTokens
from bot.slack.workspace.viewer import Viewer
from bot.turns.store import SLACK, Request, Thread

_TOKEN = "evaluation"  # lets the local workspace's search answer


@dataclass(frozen=True)
class CaseWorkspace:
    """What the tools use, in the asker's DM, and the link of each labelled message."""

    tools: SlackWorkspace
    links: Mapping[str, str]

    @property
    def place(self) -> str:
        return self.tools.viewer.thread.channel


@asynccontextmanager
async def open_workspace(
    seed: Seed, case: Case, options: WorkspaceOptions, known: Callable[[str], bool]
) -> AsyncIterator[CaseWorkspace]:
    async with Workspace(Rules().installed_from(app_manifest())) as local:
        store, asker = local.store, Person(ASKER.id, ASKER.name)
        _empty(store)
        local.add(BOT, asker)
        links = {label: local.link(message) for label, message in seed.add_to(local).items()}
        question = local.say(asker, local.dm(asker), case.asked(links), at=datetime.now(UTC))
        store.action_tokens[_TOKEN] = ActionToken(asker.id, question.channel, monotonic())
        env = local.env()
        async with open_api(env["SLACK_BOT_TOKEN"], env["SLACK_API_URL"]) as api:
            api.client.proxy = None  # or it would send loopback through the host's proxy
            me = await api.identify()
            people = SlackDirectory(api, me)
            audience, thread = Audience(api, me, people, options), _thread(question.channel, question.ts)
            viewer = Viewer(api, me, people, audience, await people.person(asker.id), thread)
            no_posts = cast(Posts, None)  # an evaluation starts no call that could post
            tools = SlackWorkspace(viewer, _request(thread, question.ts), no_posts, known, ActionTokens())
            yield CaseWorkspace(tools, links)


def _empty(store: Store) -> None:
    """Of the playground's sample people and channels."""
    store.people.clear()
    store.groups.clear()
    store.channels.clear()


def _thread(channel: str, root: str) -> Thread:
    return Thread(
        key=channel,
        channel=channel,
        root=root,
        direct=True,
        shares_to=None,
        previous=None,
        lineage=channel,
        graph=None,
        read_ts=None,
        asides=[],
        turns=0,
        sources=[],
        afresh=False,
        edits={},
    )


def _request(thread: Thread, ts: str) -> Request:
    return Request(
        id=1,
        thread=thread.key,
        origin=SLACK,
        ts=ts,
        kind="message",
        person=ASKER.id,
        message={"action_token": _TOKEN},
        side=False,
        closing=None,
        segment=0,
        attempts=1,
        excused=0,
        entered=False,
        root_graph=None,
        created_at=datetime.now(UTC),
        started_at=None,
    )
