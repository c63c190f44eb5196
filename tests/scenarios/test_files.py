"""Attachments, named files and memories, and where each is known."""

import io

from PIL import Image

from bot.playground.workspace import FINANCE, MAX, MIA, OTTO, PARTNERS
from graphs.content.uploads import MAX_ATTACHMENT_BYTES
from tests.support.model import call

SALES = "region,amount\n" + "north,10\nsouth,2.5\n" * 500


def result(request):
    return request.tool_results[0]


async def test_a_spreadsheet_from_earlier_in_the_thread_comes_back_as_a_chart(team, workspace, model):
    await team.start()
    root = team.say("the figures", by=MAX, files={"sales.csv": SALES.encode()})
    code = "totals = total_by(load_table(), 'region', 'amount')\nbar_chart(totals, 'Sales')\ntotals"
    model.queue(call("run_python", code=code), result)
    answer = await team.ask("@Sayso total by region", root)

    assert "5000" in answer.text
    assert "1250" in answer.text
    assert model.requests[0].text.count("north") < 10
    [chart] = [file for each in workspace.answers(root) for file in each.files]
    assert Image.open(io.BytesIO(chart.content)).format == "PNG"


async def test_an_image_reaches_the_model_but_not_the_checkpoint(team, model):
    await team.start()
    Image.effect_noise((300, 300), 50).save(picture := io.BytesIO(), "PNG")
    model.queue("Noise.")
    await team.ask("@Sayso what is this?", files={"photo.png": picture.getvalue()})

    assert [part["type"] for part in model.requests[0].messages[-1]["content"]] == ["text", "image_url"]
    [largest] = await team.sql("SELECT max(octet_length(blob)) AS size FROM checkpoint_blobs")
    assert largest["size"] < 5000


async def test_the_person_is_told_which_file_could_not_be_read_and_why(team, workspace, model):
    await team.start()
    model.queue("Sorry.")
    files = {"huge.txt": b"x" * (MAX_ATTACHMENT_BYTES + 1), "song.mp3": bytes(range(256))}
    question = team.say("@Sayso read these", files=files)
    await team.answer(question)

    huge, song = workspace.answers(question)[0].text.splitlines()
    assert "huge.txt" in huge
    assert "25 MB" in huge
    assert "song.mp3" in song


async def test_a_file_from_another_organisation_is_looked_up_first(team, model):
    await team.start('[access]\nexternal = "use"')
    model.queue(call("read_file", name="terms.txt"), result)
    answer = await team.ask(
        "@Sayso read it", by=OTTO, where=PARTNERS, files={"terms.txt": b"Net thirty days"}
    )
    assert "Net thirty days" in answer.text


async def test_a_sign_in_page_is_not_taken_for_the_file(team, workspace, model):
    workspace.rules.scopes -= {"files:read"}
    await team.start()
    model.queue("Sorry.")
    question = team.say("@Sayso read it", files={"terms.txt": b"Net thirty days"})
    await team.answer(question)
    assert "sayso doctor" in workspace.answers(question)[0].text


async def test_named_files_belong_to_their_channel(team, model):
    await team.start()
    model.queue(call("write_file", name="plan.txt", content="Heron"), "Saved.")
    await team.ask("@Sayso save it")
    model.queue(*[call("read_file", name="plan.txt"), result] * 2)
    assert "Heron" in (await team.ask("@Sayso read it", by=MAX)).text
    assert "Heron" not in (await team.ask("@Sayso read it", where=FINANCE)).text


async def test_a_memory_is_shown_when_saved_and_used_only_in_its_place(team, workspace, model):
    await team.start()
    model.queue(call("remember", fact="our fiscal year starts in March"))
    model.script("Fine.")
    question = team.say("@Sayso remember that our fiscal year starts in March")
    await team.answer(question)
    assert any("Remembered for this channel" in each.text for each in workspace.answers(question))

    await team.restart()
    await team.ask("@Sayso when?", by=MAX)
    await team.ask("@Sayso when?", where=FINANCE)
    await team.ask("when?", where=workspace.dm(MIA))
    assert ["March" in request.text for request in model.requests[-3:]] == [True, False, False]
