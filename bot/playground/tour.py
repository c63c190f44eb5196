"""The suggested prompts: one for each feature. The demo model has a script for each."""

from dataclasses import replace

from bot.playground.alerts import ALERT
from bot.playground.page.state import DM, Suggestion
from bot.playground.samples import SAMPLES
from bot.playground.samples.week import GUESTLESS

TRACKER = "Connect the tracker"  # offered only with sayso[mcp]
_SALES = ("sample-sales.csv", (SAMPLES / "sales.csv").read_bytes())

# The first group is always in view. A follow-up stands after the prompt that it follows.
_GROUPS: dict[str, tuple[Suggestion, ...]] = {
    "The best five": (
        Suggestion("Send a mail", "Email max@example.com that the launch moves to Thursday."),
        Suggestion("Change the database", "Raise the price of all lamps by 10% in the database."),
        Suggestion("Show the prices", "Show the products in the database.", follows="Change the database"),
        Suggestion("Chart a spreadsheet", "Chart revenue by region.", file=_SALES),
        Suggestion("Catch up", "Catch me up.", place=GUESTLESS),
        Suggestion("Research", "research: How do heat pumps compare with gas boilers?"),
        Suggestion("Check a source", "What does source 2 say?", follows="Research"),
    ),
    "Approvals": (
        Suggestion("Send five mails", "Invite our five customers to the launch."),
        Suggestion("Allow again", "Email ada@example.com that the build is green."),
        Suggestion("Mail Ada again", "Email ada@example.com that the release is out.", follows="Allow again"),
        Suggestion("Refund an order", "Refund $640 on order 1042 through the billing API."),
    ),
    "Conversation": (
        Suggestion("Calculate", "What is 23 times 19?"),
        Suggestion("Double that", "Double that", follows="Calculate"),
        Suggestion("Mail the result", "Email the result to max@example.com", follows="Double that"),
        Suggestion(
            "Steer a running turn", "Take your time, then email max@example.com that the demo is at noon."
        ),
        Suggestion(
            "No wait, to Priya",
            "No wait, send it to priya.nair@example.com",
            follows="Steer a running turn",
            steers=True,
        ),
        Suggestion("Stop a long answer", "Write out the times tables from 2 to 20, in full."),
        Suggestion("Remember a fact", "Remember that our fiscal year starts in March."),
        Suggestion("Recall it later", "When does our fiscal year start?"),
        Suggestion("Help", "help"),
    ),
    "Documents": (
        Suggestion("Ask the handbook", "What does our handbook say about carrying over vacation days?"),
    ),
    "Slack": (
        Suggestion("Read a channel", "What did we decide in #launch?", place=GUESTLESS),
        Suggestion("Read a link", "Summarise the thread behind your first link.", follows="Read a channel"),
        Suggestion("Search Slack", "Where did we talk about the CSV export?", place=GUESTLESS),
        Suggestion("Find a person", "Who is Priya?", place=GUESTLESS),
        Suggestion("Write to her", "Tell Priya Nair that the draft is ready.", follows="Find a person"),
        Suggestion("Post for me", "Tell #support that the password reset works again.", place=GUESTLESS),
        Suggestion(
            "Use a private source", "Read #finance, and search the web for what we plan to buy.", place=DM
        ),
    ),
    "Longer jobs": (
        Suggestion(
            "Hand over a task",
            "task: Look into Kubernetes autoscaling policies and write it up as a document.",
        ),
        Suggestion("Plan a trip", "travel: Three days in Lisbon for two, mid-range, for history and food."),
        Suggestion("Make day two cheaper", "Make day two cheaper.", follows="Plan a trip"),
        Suggestion("北京五日游", "我想去北京旅游5天，预算适中，喜欢历史文化和美食"),
    ),
    "Routines": (
        Suggestion("Set a reminder", "Remind me in 5 seconds to stretch."),
        Suggestion("Schedule a digest", "Every Monday at 9, summarise last week in this channel."),
        Suggestion("Run it now", "Run that routine now.", follows="Schedule a digest"),
        Suggestion("Triage alerts", "Whenever Pager posts here, take a first look."),
        Suggestion("Fire an alert", "Pager, the sample alert bot, posts in this channel.", posts=ALERT),
    ),
    "Your own systems": (
        Suggestion(TRACKER, "What are my open issues in the tracker?"),
        Suggestion("Own graph: refunds", "refunds: Refund order 1001 in full."),
        Suggestion("Own graph: stand-up", "standup: Shipped the new login page."),
        Suggestion("Answer its question", "I am waiting for a design review.", follows="Own graph: stand-up"),
        Suggestion("Own graph: word count", "wordcount: the more you know, the more you can do"),
    ),
}

SUGGESTIONS = tuple(replace(each, group=group) for group, some in _GROUPS.items() for each in some)
