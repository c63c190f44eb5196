from pathlib import Path

import pytest
from playwright.async_api import expect

from bot.playground.workspace import GENERAL, GUS, MAX, MIA
from tests.playground.page.tiny_bot import CARD, section

expect.set_options(timeout=20_000)


@pytest.fixture
async def page(bot, url, tab):
    requested = []
    tab.on("request", lambda request: requested.append(request.url))
    await tab.goto(url)
    await expect(tab.get_by_label("Message #general")).to_be_focused()
    yield tab
    assert all(address.startswith(f"{url}/") for address in requested)


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


async def become(page, name):
    await page.get_by_role("link", name=name).click()
    await expect(page.get_by_role("link", name=name)).to_have_attribute("aria-current", "true")


async def test_by_keyboard_a_mention_streams_and_a_follow_up_and_stop_work(page, bot, workspace):
    thread = page.get_by_role("complementary")
    await page.keyboard.type("@s")
    await expect(page.get_by_role("option")).to_have_text(["@SaysoAgent"])
    await page.keyboard.type("\nWhat is 23 times 19?\n")

    await expect(thread.get_by_role("img", name="Running")).to_be_visible()
    await expect(thread.get_by_text("23 times 19 is", exact=True)).to_be_visible()
    await page.keyboard.type("a draft")
    await bot.finish()
    await expect(thread.locator(".prose strong")).to_have_text("437")
    await expect(thread.get_by_role("img", name="Done")).to_be_visible()
    await expect(thread.get_by_role("textbox")).to_have_value("a draft")

    await button(thread, "Good answer").press("Enter")
    await expect(button(thread, "Good answer")).to_have_attribute("aria-pressed", "true")
    await expect(button(thread, "Good answer").locator("svg")).not_to_have_css("fill", "none")
    await expect(button(thread, "Bad answer").locator("svg")).to_have_css("fill", "none")
    await button(thread, "Double it").press("Enter")
    await expect(thread).to_contain_text("That makes 874.")
    await expect(button(thread, "Double it")).to_be_hidden()
    await expect(thread.get_by_role("textbox")).to_be_focused()

    await page.keyboard.type(" about times\n")
    await button(thread, "Stop").press("Enter")
    await expect(thread).to_contain_text("Stopped.")
    await expect(button(thread, "Stop")).to_be_hidden()
    await page.keyboard.press("Escape")
    await expect(page.get_by_label("Message #general")).to_be_focused()
    said = [message.text for message in workspace.store.messages.values() if not message.from_bot]
    assert said == ["<@U0SAYSO> What is 23 times 19?", "Double that & round it", "a draft about times"]


async def test_a_card_is_refused_to_a_guest_then_edited_approved_and_denied(page, outbox, workspace):
    thread, form, places = (
        page.get_by_role("complementary"),
        page.get_by_role("dialog"),
        page.locator("#places"),
    )

    await button(places, "Send a mail").click()
    await expect(button(thread, "Approve")).to_be_visible()
    await become(page, "Gus, guest")
    await button(thread, "Approve").click()
    await expect(thread.locator(".notice")).to_contain_text("Guests cannot decide this.")
    await expect(places).not_to_contain_text("finance")
    await become(page, "Ada, admin")
    await expect(thread.locator(".notice")).to_be_hidden()

    await button(thread, "Edit").click()
    await expect(form.get_by_label("Body")).to_have_value("\nThe report is ready.")
    await page.keyboard.press("Escape")
    await workspace.until(lambda: not workspace.store.modals)
    await button(thread, "Edit").click()
    await form.get_by_label("Body").fill("<b>Ready</b>\nat last")
    await form.get_by_label("To").fill("nobody")
    await button(form, "Save").click()
    await expect(form.get_by_role("alert")).to_have_text("That is not an address.")
    await expect(form.get_by_label("To")).to_be_focused()
    await form.get_by_label("To").fill("ada@example.com")
    await page.keyboard.press("Enter")
    await expect(form).to_be_hidden()
    await button(thread, "Approve").click()
    await expect(thread).to_contain_text("Approved by @Ada")

    await button(places, "Send a mail").click()
    await button(thread, "Deny").click()
    await button(form, "Yes").click()
    await expect(thread).to_contain_text("Denied by @Ada")
    await places.get_by_role("link", name="Outbox").click()
    await expect(page.locator(".mail .lines")).to_have_text(["<b>Ready</b> at last"])
    assert [mail.recipients for mail in outbox.mails] == [["ada@example.com"]]

    await places.get_by_role("link", name="Home").click()
    await expect(page.get_by_role("heading", name="Waiting for you")).to_be_visible()
    await button(page, "Edit").click()
    await expect(form).to_contain_text("Edit the mail")


async def test_on_a_narrow_screen_files_go_both_ways_in_a_dm(page, workspace):
    await page.set_viewport_size({"width": 360, "height": 700})
    await button(page, "Channels").click()
    await page.get_by_role("link", name="Sayso").click()
    await page.get_by_label("Message Sayso").fill("a chart of " + "x" * 200)
    upload = {"name": "größe <1>.csv", "mimeType": "text/csv", "buffer": b"a,b\r\n"}
    await page.locator("main input[type=file]").set_input_files([upload, upload | {"buffer": b"c"}])
    await button(page, "Send").click()

    thread = page.get_by_role("complementary")
    await expect(thread.get_by_role("img", name="chart.png")).to_have_js_property("naturalWidth", 1)
    async with page.expect_download() as download:
        await thread.get_by_role("link", name="größe <1>.csv").click()
    assert Path(await (await download.value).path()).read_bytes() == b"a,b\r\n"  # noqa: ASYNC240
    (question,) = workspace.store.roots[workspace.dm(MIA).id].values()
    assert [file.name for file in question.files] == ["größe <1>.csv", "größe <1> (2).csv"]
    for selector in ("body", "#thread"):
        assert await page.locator(selector).evaluate("box => box.scrollWidth") <= 360

    await page.reload()
    await expect(thread.get_by_role("img", name="chart.png")).to_be_visible()
    await button(page, "Switch between light and dark").click()
    await expect(page.locator("html")).to_have_css("color-scheme", "dark")


async def test_a_long_channel_follows_its_end_and_a_refused_message_is_kept(page, workspace):
    for number in range(70):
        workspace.say(MAX, GENERAL, f"<img src=x> note {number}.")
    await expect(page.get_by_text("<img src=x> note 69.")).to_be_in_viewport()
    await expect(page.get_by_text("note 0.")).to_have_count(0)
    await page.get_by_role("link", name="Show earlier messages").click()
    await expect(page.get_by_text("note 0.")).to_have_count(1)
    await expect(page.get_by_text("note 69.")).not_to_be_in_viewport()

    await page.get_by_label("Message #general").fill(long := "word " * 8001)
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("alert")).to_contain_text("up to 40,000 characters")
    await expect(page.get_by_label("Message #general")).to_have_value(long)


async def test_a_draft_stays_with_the_person_who_typed_it(page):
    box = page.get_by_label("Message #general")
    await box.fill("Mia's draft")
    await become(page, "Max, member")
    await expect(box).to_have_value("")
    await become(page, "Mia, member")
    await expect(box).to_have_value("Mia's draft")


async def test_focus_stays_on_its_button_through_an_update_and_then_on_its_message(page, client):
    card = {"channel": GENERAL.id, "text": "Send this mail?"}
    card["ts"] = (await client.chat_postMessage(**card, blocks=CARD))["ts"]
    await button(page, "Edit").focus()
    await client.chat_update(**card, blocks=[section("Max has approved."), *CARD])
    await expect(page.locator("#feed")).to_contain_text("Max has approved.")
    await expect(button(page, "Edit")).to_be_focused()
    await client.chat_update(**card, blocks=[section("Sent.")])
    await expect(page.locator(".message")).to_be_focused()


async def test_a_refusal_in_the_channel_shows_in_the_thread_that_covers_it(page, client):
    thread = page.get_by_role("complementary")
    await become(page, "Gus, guest")
    await page.get_by_label("Message #general").fill("@Sayso hello")
    await button(page, "Send").click()
    await expect(thread).to_contain_text("No replies yet")
    await client.chat_postEphemeral(channel=GENERAL.id, user=GUS.id, text="Guests cannot ask.")
    await expect(thread).to_contain_text("Guests cannot ask.")
    await become(page, "Mia, member")
    await expect(thread).not_to_contain_text("Guests cannot ask.")
