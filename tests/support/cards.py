"""Asking for something risky through the whole bot, and finding its cards."""

from bot.playground.workspace import ADA, GENERAL, MAX, MIA, Person
from tests.support.model import call, calls

ZOE = Person("U0ZOE", "Zoe", email="zoe@example.com")

TWO_OTHERS = f"""
[tools.send_email]
approvers = ["{ADA.id}", "{MAX.id}", "{ZOE.id}", "requester"]
quorum = 2
self_approval = false
"""


def mail(to="lee@example.com", subject="Launch", body="It moved to Friday."):
    return call("send_email", to=[to], subject=subject, body=body)


def reports(request):
    """A model that repeats what its tools told it."""
    return f"Told: {' | '.join(request.tool_results)}"


async def propose(team, model, reply=None, thread=None, *, by=MIA, where=GENERAL):
    """Returns the person's message, and the first card that it leads to."""
    model.script(reports)
    model.queue(reply or mail())
    asked = team.say("@Sayso please see to it", thread, by=by, where=where)
    return asked, await team.card(asked)


async def card_with(workspace, asked, text):
    def find():
        return next((m for m in workspace.answers(asked) if is_card(m) and text in m.text), None)

    return await workspace.until(find)


async def batch_card(workspace, asked):
    return await workspace.until(
        lambda: next((m for m in workspace.answers(asked) if "Approve all" in m.labels), None)
    )


def mails(count, **same):
    return calls(*(mail(f"n{number}@example.com", **same) for number in range(1, count + 1)))


async def press_in_list(workspace, person, card, number, label):
    """A button of one call, in the list behind a batch's View."""
    listing = await opened(workspace, person, card, "View")
    call_of = [each.action["value"] for each in listing.buttons if each.label == "View"][number - 1]
    [pressed] = [each for each in listing.buttons if (each.label, each.action["value"]) == (label, call_of)]
    await workspace.click(person, listing, pressed)
    return await workspace.until(lambda: (shown := workspace.modal(person)) is not listing and shown)


def is_card(message):
    return "\nTool: " in message.text


def direct_messages(workspace, person):
    channel = workspace.dm(person).id
    return [m for m in workspace.store.messages.values() if m.channel == channel and m.from_bot]


async def copy_for(workspace, person):
    return (await workspace.until(lambda: direct_messages(workspace, person)))[0]


async def opened(workspace, person, on, label):
    """The modal behind a button."""
    await workspace.close_modal(person)
    await workspace.click(person, on, label)
    return await workspace.until(lambda: workspace.modal(person))


async def edit(workspace, person, card, **values):
    """Returns the form's errors."""
    await opened(workspace, person, card, "Edit")
    return await workspace.submit(person, values)


async def asks_about(workspace, card, text):
    await workspace.until(lambda: text in card.text and "Approve" in card.labels)


async def events(team):
    return [(row["event"], row["person"]) for row in await team.sql("SELECT * FROM audit ORDER BY id")]


async def time_passes(team, interval):
    """Every stored deadline comes nearer, as it would by the clock."""
    await team.sql(
        """WITH nearer AS (UPDATE jobs SET due_at = due_at - %(by)s::interval WHERE kind = 'cards')
        UPDATE approvals SET expires_at = expires_at - %(by)s::interval,
            remind_at = remind_at - %(by)s::interval, escalate_at = escalate_at - %(by)s::interval""",
        by=interval,
    )
