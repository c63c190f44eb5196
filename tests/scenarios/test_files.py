"""Attachments, named files and memories, and where each is known."""

import io

from PIL import Image

from bot.playground.workspace import FINANCE, GENERAL, MAX, MIA, OTTO, PARTNERS
from bot.playground.workspace.model import File
from graphs.content.uploads import max_bytes
from tests.support.model import call, calls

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
    files = {"huge.txt": b"x" * (max_bytes("huge.txt") + 1), "song.mp3": bytes(range(256))}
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


async def test_what_was_assumed_goes_under_the_answer_whatever_the_model_writes(team, model):
    await team.start()
    model.queue(
        "Hello.", call("query_tables", sql='SELECT sum(amount) FROM "q_1.csv"'), "It is 35.", "Welcome."
    )
    root = team.say("@Sayso hi")
    await team.answer(root)
    table = b"region,amount\nNorth,10\nSouth,25\n*All* <!here>,35"
    answer = await team.ask("@Sayso total?", root, files={"q_1.csv": table})
    assert "Used 2 rows of q_1.csv; left out row 4 (\\*All\\* <" in answer.text
    assert not answer.pings
    assert "Used" not in (await team.ask("@Sayso thanks", root)).text
    assert ["query_tables" in request.tool_names for request in model.requests] == [False, True, True, True]


async def test_a_shared_csv_file_has_no_formula(team, workspace, model):
    await team.start()
    model.queue(call("share_file", name="a.csv", content="a,b\n=cmd(),-5"), "Posted.")
    await team.answer(asked := team.say("@Sayso post it"))
    [file] = [file for each in workspace.answers(asked) for file in each.files]
    assert file.content.decode("utf-8-sig") == "a,b\r\n'=cmd(),-5\r\n"


async def test_a_canvas_a_mail_a_voice_clip_and_a_forwarded_file_are_read(team, workspace, model):
    def held(name, content, **extra):
        file = workspace.store.files[f"F0{len(workspace.store.files)}"] = File(
            f"F0{len(workspace.store.files)}", name, MAX.id, content, extra=extra
        )
        return workspace.file_wire(file)

    subtitles = held(
        "a.vtt", b"WEBVTT\n\n1\n00:00.000 --> 00:02.000\nMove it\n\n00:02.000 --> 00:03.000\nto Friday.\n"
    )
    started = {"status": "complete", "preview": {"content": "Move it", "has_more": True}}
    sender = [{"original": "Kim <kim@example.com>"}]
    files = [
        held(
            "plan.html",
            b'<div class="quip-canvas-content"><h1>Goals</h1></div>',
            filetype="quip",
            title="Q&amp;A",
        ),
        held(
            "Lunch?", b"<p>x", filetype="email", subject="Lunch?", plain_text="At noon.", **{"from": sender}
        ),
        held("clip.m4a", b"\0", subtype="slack_audio", transcription=started, vtt=subtitles["url_private"]),
        held("mute.m4a", b"\0", subtype="slack_audio", transcription={"status": "none"}),
    ]
    forwarded = {"is_share": True, "text": "fyi", "files": [held("terms.txt", b"Net thirty")]}
    await team.start()
    root = workspace.post(
        GENERAL, {"user": MAX.id, "text": "see", "files": files, "attachments": [forwarded]}
    )
    names = ["Q&A.html", "Lunch? (mail).txt", "clip.m4a (transcript).txt", "terms.txt"]
    model.queue(calls(*(call("read_file", name=name) for name in names)), "Read.")
    await team.ask("@Sayso read these", root)
    assert model.requests[-1].tool_results == [
        *["# Goals", "From: Kim <kim@example.com>\nSubject: Lunch?\n\nAt noon."],
        *["Move it\nto Friday.", "Net thirty"],
    ]
    assert "Slack has no transcript" in workspace.answers(root)[0].text
