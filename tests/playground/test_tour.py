"""Every suggestion against the real command: first in Chromium, then over the page's routes alone."""

import asyncio
import csv
import io
import re
from collections import Counter
from decimal import Decimal

import pytest
import pytest_asyncio
from PIL import Image
from playwright.async_api import expect

from bot.playground.samples import SAMPLES
from bot.playground.tour import SUGGESTIONS
from tests.support.browser import blank_tab
from tests.support.playground import Playground

pytestmark = [pytest.mark.process, pytest.mark.asyncio(loop_scope="module")]
expect.set_options(timeout=40_000)

MAX, ADA = "U0MAX", "U0ADA"
SCRIPTED = ("scripted demo model", "OPENAI_API_KEY")


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def playground(tmp_path_factory):
    async with Playground(tmp_path_factory.mktemp("tour")) as playground:
        yield playground
    assert playground.output.endswith("stop.\n\nStopped. Your conversations will be here next time.\n")
    assert "Traceback" not in (playground.home / "bot.log").read_text()


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def tab():
    async with blank_tab() as tab:
        yield tab


@pytest_asyncio.fixture(loop_scope="module")
async def page(playground, tab):
    await tab.goto("about:blank")
    await tab.goto(f"{playground.url}/#person=U0MIA&place=C0GENERAL")
    await expect(tab.get_by_label("Message #general")).to_be_focused()
    yield tab
    await tab.goto("about:blank")  # or it would be redrawn all through the other tests


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


async def become(page, name):
    person = page.locator("#people").get_by_role("link", name=name)
    await person.click()
    await expect(person).to_have_attribute("aria-current", "true")


def revenue_by_region():
    totals = Counter()
    for row in csv.DictReader((SAMPLES / "sales.csv").read_text().splitlines()):
        totals[row["region"]] += Decimal(row["revenue"])
    return totals.most_common()


# First, because the bot streams only while Slack's rate limits would let it.
async def test_an_answer_streams_until_stop(page):
    thread = page.get_by_role("complementary")
    await page.locator("summary", has_text="Conversation").click()
    await button(page.locator("#places"), "Stop a long answer").click()
    await expect(thread.locator("[aria-busy]")).to_contain_text("2 × 3 = 6")
    await button(thread, "Stop").click()
    await expect(thread).to_contain_text("Stopped.")
    await expect(thread).not_to_contain_text("20 × 20")


async def test_a_mention_is_answered_and_a_follow_up_needs_none(page):
    thread = page.get_by_role("complementary")
    await expect(page.locator("#model")).to_have_text("Scripted demo model · sample pages")
    await page.keyboard.type("@s\nwhat is 31 times 17?\n")
    await expect(thread).to_contain_text("31 times 17 is 527.")
    await expect(thread.locator(".task.complete")).to_have_text("Run Python")
    await page.keyboard.type("double that\n")
    await expect(thread).to_contain_text("Twice 527 is 1054.")
    await button(thread, "Details").first.click()
    await expect(page.get_by_role("dialog")).to_contain_text("run_python")
    await button(page.get_by_role("dialog"), "Close").click()
    await expect(page.get_by_role("dialog")).to_be_hidden()


async def test_a_mail_is_denied_refused_to_a_bystander_and_sent_as_edited(page):
    thread, form = page.get_by_role("complementary"), page.get_by_role("dialog")
    await page.keyboard.type("@s\nEmail ada@example.com that lunch is off\n")
    await button(thread, "Deny").click()
    await expect(thread.get_by_text("I did not go ahead")).to_have_text(
        "I did not go ahead: the request was denied."
    )

    await page.get_by_label("Reply", exact=True).fill("Email ada@example.com that lunch is late")
    await page.get_by_label("Reply", exact=True).press("Enter")
    await become(page, "Max")
    await button(thread, "Approve").click()
    await expect(thread.locator(".notice")).to_contain_text("Only visible to you")
    await become(page, "Mia")
    await button(thread, "Edit").click()
    await form.get_by_label("Body").fill("<b>Noon</b>, after all")
    await button(form, "Save").click()
    await expect(thread.locator("pre").last).to_contain_text("<b>Noon</b>, after all")
    await button(thread, "Approve").click()
    await expect(thread).to_contain_text("It went as edited.")

    await page.get_by_role("link", name="Outbox").click()
    await expect(page.locator(".mail", has_text="ada@example.com").locator(".lines")).to_have_text(
        ["<b>Noon</b>, after all"]
    )


async def test_a_change_to_the_database_shows_its_rows_and_takes_two_people(page):
    thread = page.get_by_role("complementary")
    await page.keyboard.type("@s\nRaise the price of desks by 5%\n")
    await expect(thread).to_contain_text("640.00 → 672.00")
    await become(page, "Max")
    await button(thread, "Approve").click()
    await expect(thread).to_contain_text("1 of 2 so far: Max")
    await become(page, "Ada")
    await button(thread, "Approve").click()
    await expect(thread.get_by_role("cell")).to_have_text(["Standing desk", "672.00"])


async def test_a_spreadsheet_comes_back_as_a_chart(page):
    thread = page.get_by_role("complementary")
    await button(page.locator("#places"), "Chart a spreadsheet").click()
    cells = [cell for region, total in revenue_by_region() for cell in (region, f"{total:,}")]
    await expect(thread.get_by_role("cell")).to_have_text(cells)
    await expect(thread.get_by_role("img", name="Revenue by region")).not_to_have_js_property(
        "naturalWidth", 0
    )


async def test_a_link_is_copied_pasted_and_followed_and_a_message_edited_and_deleted(page, playground):
    thread, feed, form = page.get_by_role("complementary"), page.locator("#feed"), page.get_by_role("dialog")
    await page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    await page.locator("#places").get_by_role("link", name="launch").click()
    adas = feed.locator(".message", has_text="the 12th or the 14th")
    await expect(button(adas, "Edit message")).to_have_count(0)
    await button(adas, "Copy link").click()
    await expect(page.get_by_role("alert")).to_have_text("Link copied.")
    link = await page.evaluate("navigator.clipboard.readText()")

    await page.locator("#places").get_by_role("link", name="ask-sayso").click()
    await page.get_by_label("Message #ask-sayso").fill(typed := f"@Sayso summarise {link}")
    await page.keyboard.press("Enter")
    await expect(button(thread, "Details")).to_be_visible()
    await button(thread, "Edit message").click()
    await expect(form.get_by_role("textbox")).to_have_value(typed)
    await form.get_by_role("textbox").fill("@Sayso <never> mind")
    await button(form, "Save").click()
    await expect(thread).to_contain_text("(edited)@Sayso <never> mind")
    await button(thread, "Delete message").click()
    await button(form, "Delete").click()
    await expect(thread).to_contain_text("This message was deleted.")

    await thread.get_by_role("listitem").filter(has_text="we go live on the 14th").get_by_role("link").click()
    await expect(page.locator("#thread-heading")).to_contain_text("#launch")
    await page.goto(link)
    await expect(thread).to_contain_text("Decided: we go live on the 14th")


async def test_the_tracker_is_connected_in_the_dm_and_the_request_goes_on(page):
    thread, places = page.get_by_role("complementary"), page.locator("#places")
    await page.locator("summary", has_text="Your own systems").click()
    await button(places, "Connect the tracker").click()
    await expect(thread).to_contain_text("The answer follows in your direct messages.")
    await places.get_by_role("link", name=re.compile("^Sayso")).click()
    await page.locator("#feed .message", has_text="You asked this in #general").locator(".replies").click()
    async with page.context.expect_page() as opened:
        await thread.get_by_role("link", name="Connect", exact=True).click()
    sign_in = await opened.value
    await page.get_by_label("The code in your browser").fill(await sign_in.locator("code").inner_text())
    await button(page, "Continue").click()
    await sign_in.get_by_role("link", name="Allow as mia").click()
    await expect(thread).to_contain_text("Renew the TLS certificate")
    await sign_in.close()


async def test_an_open_home_follows_a_card(page, playground):
    await page.locator("#places").get_by_role("link", name="Home").click()
    await expect(page.get_by_role("heading", name="Waiting for you")).to_be_visible()
    async with playground.visitor() as mia:
        await mia.say("@Sayso Email ada@example.com that the door is fixed")
        await expect(button(page, "Deny")).to_be_visible()
        await mia.press("Deny")
        await expect(button(page, "Deny")).to_be_hidden()


async def reading(mia):
    await mia.suggest("Read a channel")
    await mia.sees("Ada in #launch: Decided: we go live on the 14th, at 10:00. View", "export waits")
    await mia.answered()
    await mia.suggest("Read a link")
    await mia.sees("Max in #launch: The load test needs two more days")


async def people(mia):
    await mia.suggest("Find a person")
    await mia.sees("fits 2 people", "Priya Nair, Sample designer", "priyanka.rao@example.com")
    await mia.answered()
    await mia.suggest("Write to her")
    await mia.sees("Only Priya can read it")
    await mia.press("Approve")
    await mia.sees("I have posted it.")


async def posting(mia):
    await mia.suggest("Post for me")
    await mia.press("Approve")
    await mia.sees("I have posted it.")
    place = re.findall(r'href="#place=(\w+)', mia.regions["thread"])[-1]
    await mia.go(place=place, thread="")
    await mia.sees("On behalf of Mia The password reset works again.", region="feed")


async def private_source(mia):
    await mia.suggest("Use a private source")
    await mia.sees("This may quote #finance", "heat pump costs")
    await mia.press("Approve")
    await mia.sees("Decided: we buy a heat pump", "What heating costs")


async def steering(mia):
    await mia.suggest("Steer a running turn")
    await mia.sees("I will take 10 seconds")
    await mia.suggest("No wait, to Priya")
    await mia.sees("Read your new message")
    await mia.press("Approve")
    await mia.sees("Sent to priya.nair@example.com")


async def calculation(mia):
    await mia.suggest("Calculate")
    await mia.answered()
    await mia.suggest("Double that")
    await mia.answered(2)
    await mia.suggest("Mail the result")
    await mia.press("Approve")
    await mia.sees("is 437.", "is 874.", "Sent to max@example.com")
    await mia.go(place="outbox")
    await mia.sees("The result is 874.", region="feed")


async def change_of_mind(mia):
    await mia.suggest("Send a mail")
    await mia.sees("Subject: The launch moves to Thursday", "Waiting for approval")
    await mia.say("thanks")
    await mia.sees("You're welcome.", "Waiting for approval")
    await mia.say("never mind")
    await mia.sees("Withdrawn", "I have left it")


async def batch(mia):
    await mia.suggest("Send five mails")
    await mia.sees("5 requests: Send an email", "5. to: ravi@example.com")
    await mia.press("Approve all")
    await mia.sees("5 of 5 invitations went out", "Send an email × 5")


async def standing(mia):
    await mia.suggest("Allow again")
    await mia.press("Approve and allow again")
    await mia.answered()
    await mia.suggest("Mail Ada again")
    await mia.sees("Done. Covered by a standing approval from Mia")


async def approved_by_two(mia):
    await mia.go(person=MAX)
    await mia.press("Approve")
    await mia.sees("1 of 2")
    await mia.go(person=ADA)
    await mia.press("Approve")
    await mia.go(person="U0MIA")


async def database(mia):
    await mia.suggest("Change the database")
    await mia.sees("Updates 3 rows", "42.00 → 46.20")
    await approved_by_two(mia)
    await mia.sees("now cost: name price Desk lamp 46.20")
    await mia.suggest("Show the prices")
    await mia.sees("Floor lamp lamps 132.00", "Office chair chairs 180.00")


async def refunds(mia):
    await mia.suggest("Refund an order")
    await approved_by_two(mia)
    await mia.sees("Refunded $640.00 on order 1042")
    await mia.say("Refund $20 on order 1040")
    await mia.go(person=MAX)
    await mia.press("Approve")
    await mia.sees("Refunded $20.00 on order 1040")


async def chart(mia):
    await mia.suggest("Chart a spreadsheet")
    picture = Image.open(io.BytesIO(await mia.download(r"\.png"))).convert("RGB")
    colours = Counter({colour: count for count, colour in picture.getcolors(2**16)})
    bar = colours.most_common(2)[1][0]  # after the background
    rows = (
        picture.crop((0, y, picture.width, y + 1)).getcolors(picture.width) for y in range(picture.height)
    )
    widths = Counter(count for row in rows for count, colour in row if colour == bar)
    lengths = [width for width, height in widths.items() if height > 20]
    totals = [float(total) for _, total in revenue_by_region()]
    assert [n / lengths[0] for n in lengths] == pytest.approx([n / totals[0] for n in totals], abs=0.01)


async def research(mia):
    await mia.suggest("Research")
    await mia.answered()
    assert "cleaner. [4] Sources Heating efficiency (sample page)" in mia.text()
    assert b"This is a sample page" in await mia.download("heat-pump-costs")
    await mia.suggest("Check a source")
    await mia.sees("What heating costs (sample page) says: A heat pump usually costs more")


async def task(mia):
    await mia.suggest("Hand over a task")
    await mia.sees("from 3 sources", "Actions that ran")
    document = (await mia.download(r"\.md")).decode()
    assert document.startswith("# Kubernetes autoscaling policies\n\n## Horizontal Pod Autoscaler")
    assert document.count("Source: http://127.0.0.1") == 3


async def trip(mia):
    await mia.suggest("Plan a trip")
    await mia.sees("Lisbon: 3-day trip", "Total: 702 EUR", "24 EUR of it is estimated")
    await mia.suggest("Make day two cheaper")
    await mia.sees("Belém, for free", "Total: 636 EUR")


async def memory(mia):
    await mia.suggest("Recall it later")
    await mia.sees("Nobody has told me")
    await mia.suggest("Remember a fact")
    await mia.answered()
    await mia.suggest("Recall it later")
    await mia.sees("Mia told me that our fiscal year starts in March.")
    await mia.go(place="home")
    await mia.sees("our fiscal year starts in March", region="feed")


async def reminder(mia):
    await mia.suggest("Set a reminder")
    await mia.sees("Scheduled. Once, on", "This is your reminder to stretch.")


async def digest(mia):
    await mia.go(place="C0FINANCE")
    await mia.suggest("Schedule a digest")
    await mia.press("Approve")
    await mia.sees("At 09:00 on Monday (Europe/Berlin). It is on my Home tab.")
    await mia.suggest("Run it now")
    await mia.sees("Last week here. Messages from", region="feed")


async def triage_and_ticket(mia):
    await mia.suggest("Triage alerts")
    await mia.press("Approve")
    await mia.answered()
    await mia.suggest("Fire an alert")
    await mia.sees("First look: 7.0% of requests are failing.")
    await mia.do(do="react", ts=mia.address["thread"])
    await mia.sees("tickets@example.com", "Ticket: Pager (app): Sample alert", "Approve")


async def own_agent(mia):
    await mia.suggest("Own graph: refunds")
    await mia.press("Approve")
    await mia.until(lambda: mia.text().endswith("Refunded $42.00 on sample order 1001. Details"))


async def own_question(mia):
    await mia.suggest("Own graph: stand-up")
    await mia.answered()
    await mia.suggest("Answer its question")
    await mia.sees("Done: Shipped the new login page.", "In the way: I am waiting for a design review.")


def gives(title, *texts):
    async def walk(mia):
        await mia.suggest(title)
        await mia.sees(*texts)

    return walk


async def test_every_suggestion_gives_its_intended_result(playground):
    # Above: a sign-in needs a browser, and with so many threads at once, answers are not streamed.
    tried = {"Connect the tracker", "Stop a long answer"}

    room = asyncio.Semaphore(5)  # all at once would crowd a small machine

    async def take(walk):
        async with room, playground.visitor() as mia:
            await walk(mia)
            tried.update(mia.suggested)

    # These go first, while Slack's rate limits leave room to read every thread and to stream an answer.
    await asyncio.gather(
        take(gives("Catch up", "Max in #launch: The load test passed", "in #support: Eleven customers")),
        take(steering),
    )
    await asyncio.gather(
        *map(take, (digest, reminder, triage_and_ticket)),
        *map(take, (calculation, change_of_mind, database, refunds, chart, research, task, trip)),
        *map(take, (batch, standing)),
        *map(take, (memory, own_agent, own_question)),
        *map(take, (reading, people, posting, private_source)),
        take(gives("Search Slack", "Priya in #launch: Should the CSV", "in #support: A wholesaler")),
        take(
            gives(
                "Ask the handbook", "up to 5 unused vacation days", "time-off.md › Time off › Carrying over"
            )
        ),
        take(gives("北京五日游", "北京 5 日游", "第 5 天", "合计: 3,231 CNY", "其中 75 CNY 为估算")),
        take(gives("Own graph: word count", "Words: 9. Most used: the (2), more (2), you (2).")),
        take(gives("Help", "Send an email", "Change the database", "wordcount:")),
    )
    assert tried == {each.title for each in SUGGESTIONS}


async def test_an_outside_request_runs_its_command_once_approved(playground):
    async with playground.visitor() as visitor:
        await visitor.suggest("Outside request")
        await visitor.go(person=MAX)
        await visitor.press("Approve")
        await visitor.sees("The command exited with status 0.")
    assert "deployed\n" in (playground.home / "ci.log").read_text()


async def test_to_anything_else_the_demo_model_says_that_it_is_scripted(playground):
    async def ask(text):
        async with playground.visitor() as mia:
            await mia.say(f"@Sayso {text}")
            await mia.sees(*SCRIPTED)

    others = ("write a poem", "research: tea", "task: bake bread", "travel: Oslo", "refunds: hello")
    await asyncio.gather(*map(ask, others))
