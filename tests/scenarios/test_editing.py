"""What people approve can change under them: by an edit, or because its effect has."""

import psycopg
import pytest

from bot.playground.workspace import ADA, APPROVERS, MAX, MIA
from tests.support.cards import (
    TWO_OTHERS,
    ZOE,
    asks_about,
    copy_for,
    direct_messages,
    edit,
    events,
    mail,
    opened,
    propose,
    reports,
    time_passes,
)
from tests.support.model import call


@pytest.mark.parametrize("transport", ["socket", "http"])
async def test_an_edited_mail_is_what_goes_and_the_model_learns_of_it(team, workspace, model, smtp):
    await team.start()
    asked, card = await propose(team, model)
    stale = card.copy()
    await workspace.click(MAX, card, "Edit")
    await team.notice(MAX, "Only the person who asked")

    assert list(await edit(workspace, MIA, card, to="kim at example")) == ["to"]
    assert await workspace.submit(MIA, {"to": "kim@example.com\nsam@example.com", "body": "Monday."}) == {}
    await asks_about(workspace, card, "To: kim@example.com, sam@example.com")
    assert "Edited by Mia" in card.text
    await workspace.click(MIA, stale, "Approve")
    await team.notice(MIA, "changed since you saw it")
    assert smtp.mails == []

    await workspace.click(MIA, card, "Approve")
    await team.answer(asked)
    [sent], [told] = smtp.mails, model.requests[-1].tool_results
    assert (sent.recipients, sent.body.strip()) == (["kim@example.com", "sam@example.com"], "Monday.")
    assert sent.message["Reply-To"] == MIA.email
    assert "A person changed the arguments" in told
    assert "Monday." in told
    recorded = await team.sql(
        "SELECT revision, detail -> 'args' ->> 'body' AS body FROM audit"
        " WHERE event IN ('requested', 'edited', 'started') ORDER BY id"
    )
    assert [tuple(each.values()) for each in recorded] == [
        (1, "It moved to Friday."),
        (2, "Monday."),
        (2, "Monday."),
    ]


async def test_the_form_refuses_a_mistyped_address_or_statement(empty_database_url, team, workspace, model):
    await team.start(f'[tools.sql_execute]\napprovers = "{MAX.id}"', SAYSO_SQL_URL=empty_database_url)
    _, card = await propose(team, model)
    assert "needs a whole domain" in (await edit(workspace, MIA, card, to="ada@examplecom"))["to"]
    assert await workspace.submit(MIA, {"to": "root@localhost"}) == {}
    await asks_about(workspace, card, "To: root@localhost")

    _, card = await propose(team, model, call("sql_execute", sql="CALL refund(7)"))
    refused = await edit(workspace, MIA, card, sql="UPDTE orders SET total = 0")
    assert 'syntax error at or near "UPDTE"' in refused["sql"]
    assert await workspace.submit(MIA, {"sql": "TRUNCATE orders"}) == {}
    await asks_about(workspace, card, "TRUNCATE orders")


async def test_an_edit_clears_the_votes_and_bars_the_editor(team, workspace, model, smtp):
    workspace.add(ZOE)
    await team.start(TWO_OTHERS)
    asked, card = await propose(team, model)
    await workspace.click(ADA, card, "Approve")
    assert await edit(workspace, MAX, card) == {}  # saved as it was
    await team.shows(card, "1 of 2 so far")
    await opened(workspace, ADA, card, "Edit")
    await edit(workspace, MAX, card, subject="Later")
    await asks_about(workspace, card, "Subject: Later")
    assert "so far" not in card.text

    assert "changed since you saw it" in str(await workspace.submit(ADA, {"subject": "Sooner"}))
    assert "needs 2 to approve, and 1 may" in str(await edit(workspace, ADA, card, subject="Sooner"))
    await workspace.click(MAX, card, "Approve")
    await team.notice(MAX, "since you edited it")
    await workspace.click(ZOE, await copy_for(workspace, ZOE), "Approve")
    await team.shows(card, "1 of 2 so far: Zoe")
    await workspace.click(ADA, card, "Approve")
    await team.answer(asked)
    assert [each.subject for each in smtp.mails] == ["Later"]


async def test_an_edit_meets_the_policy_again(team, workspace, model, smtp):
    await team.start(f"""
        [[tools.send_email.rules]]
        when.to.outside = "example.com"
        approvers = "{APPROVERS.id}"
        expires = "2h"
        [[tools.send_email.rules]]
        when.to.inside = "example.org"
        approval = "forbidden"
    """)
    _, card = await propose(team, model)
    assert "could not run: rule 2" in str(await edit(workspace, MIA, card, to="kim@example.org"))
    assert await workspace.submit(MIA, {"to": "kim@example.net"}) == {}
    await asks_about(workspace, await copy_for(workspace, MAX), "kim@example.net")
    await workspace.click(MIA, card, "Approve")
    await team.notice(MIA, "Only the approvers named")

    await team.stop()
    await time_passes(team, "1 hour")
    await team.start()
    await workspace.until(lambda: "Reminder" in direct_messages(workspace, MAX)[-1].text)
    await team.stop()
    await time_passes(team, "1 hour")
    await team.start()
    await team.shows(card, "Expired")
    assert smtp.mails == []


async def test_a_value_too_long_for_the_form_is_kept(team, workspace, model, smtp):
    await team.start()
    body = "A long line.\n" * 300
    _, card = await propose(team, model, mail(body=body))
    assert "kept as it is: body" in (await opened(workspace, MIA, card, "Edit")).text
    await workspace.submit(MIA, {"subject": "Long"})
    await asks_about(workspace, card, "Subject: Long")
    await workspace.click(MIA, card, "Approve")
    assert (await smtp.mails.wait_for(1)).body.strip() == body.strip()


async def test_view_starts_over_when_an_edit_comes_between_its_pages(team, workspace, model):
    await team.start(f'[tools.send_email]\napprovers = "{MAX.id}"')
    _, card = await propose(team, model, mail(body="A long line.\n" * 500))
    whole = await opened(workspace, MAX, card, "View")
    assert whole.labels == ["Next page"]
    await edit(workspace, MIA, card, to="kim@example.com")
    await asks_about(workspace, card, "To: kim@example.com")
    await workspace.click(MAX, whole, "Next page")
    await workspace.until(lambda: "kim@example.com" in workspace.modal(MAX).text)
    assert "Page 1 of 2" in workspace.modal(MAX).text


async def test_an_edit_that_cannot_run_can_be_put_right(team, workspace, model, smtp):
    await team.start()
    model.queue(call("write_file", name="plan.md", content="Friday"), reports)
    await team.ask("@Sayso save the plan")
    _, card = await propose(team, model)
    await edit(workspace, MIA, card, attachments="paln.md", body="See the plan.")
    await team.shows(card, "cannot run as edited")
    assert card.labels == ["Deny", "Edit", "Send back"]

    await edit(workspace, MIA, card, attachments="plan.md")
    await asks_about(workspace, card, "plan.md")
    await workspace.click(MIA, card, "Approve")
    sent = await smtp.mails.wait_for(1)
    assert sent.body.strip() == "See the plan."
    assert [part.get_filename() for part in sent.message.iter_attachments()] == ["plan.md"]


async def test_a_form_that_is_refused_after_it_closed_says_so(team, workspace, model):
    await team.start()
    _, card = await propose(team, model)
    await opened(workspace, MIA, card, "Edit")
    slow = workspace.fault("users.info", stall=True)
    assert await workspace.submit(MIA, {"subject": "Later"}) == {}
    await workspace.click(MIA, card, "Deny")
    await team.shows(card, "Denied")
    slow.release()
    assert "not saved. This request has already been settled" in (await copy_for(workspace, MIA)).text


async def test_a_file_that_changed_since_its_diff_asks_again(team, workspace, model):
    await team.start()
    model.queue(call("write_file", name="plan.md", content="Friday"), reports)
    await team.ask("@Sayso save the plan")
    asked, card = await propose(team, model, call("write_file", name="plan.md", content="Monday"))
    assert "-Friday\n+Monday" in card.text
    other, meanwhile = await propose(
        team, model, call("write_file", name="plan.md", content="Sunday"), by=MAX
    )
    await workspace.click(MAX, meanwhile, "Approve")
    await team.answer(other)

    await workspace.click(MIA, card, "Approve")
    await asks_about(workspace, card, "-Sunday\n+Monday")
    assert "The effect has changed" in card.text
    assert await team.sql("SELECT content FROM files") == [{"content": b"Sunday"}]
    await workspace.click(MIA, card, "Approve")
    assert "Saved" in (await team.answer(asked)).text
    assert await team.sql("SELECT content FROM files") == [{"content": b"Monday"}]


async def test_two_people_approve_a_database_change_and_again_when_its_rows_change(
    empty_database_url, team, workspace, model
):
    def shop(statement):
        with psycopg.connect(empty_database_url) as connection:
            connection.execute(statement or "SELECT")
            return [total for (total,) in connection.execute("SELECT total FROM orders ORDER BY id")]

    shop("CREATE TABLE orders (id int PRIMARY KEY, total int); INSERT INTO orders VALUES (1, 10), (2, 20)")
    toml = f'[tools.sql_execute]\napprovers = "{APPROVERS.id}"\nquorum = 2'
    await team.start(toml, SAYSO_SQL_URL=empty_database_url)
    asked, card = await propose(team, model, call("sql_execute", sql="UPDATE orders SET total = total + 1"))
    assert "Updates 2 rows of orders" in card.text
    assert "20 → 21" in card.text

    await workspace.click(ADA, card, "Approve")
    shop("UPDATE orders SET total = 50 WHERE id = 2")
    await workspace.click(MAX, card, "Approve")
    await asks_about(workspace, card, "50 → 51")
    await workspace.click(MAX, card, "Approve")
    await team.shows(card, "1 of 2 so far: Max")
    assert shop(None) == [10, 50]

    await workspace.click(ADA, card, "Approve")
    await team.answer(asked)
    assert shop(None) == [11, 51]
    assert ("effect_changed", None) in await events(team)
