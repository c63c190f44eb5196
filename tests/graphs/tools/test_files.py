import pytest

from graphs.runtime.sizes import Sizes
from graphs.tools.files import MAX_FILES, file_tools
from tests.support.graphs import Folder, call_tool, make_context

TOOLS = {tool.name: tool for tool in file_tools()}


@pytest.fixture
def context():
    return make_context(files=Folder({"notes.md": b"one\ntwo"}), attachments=Folder({"a.txt": b"attached"}))


async def use(context, tool, **args):
    return await call_tool(TOOLS[tool], args, context)


async def test_a_new_file_needs_no_approval_and_is_listed(context):
    await use(context, "write_file", name="plan.md", content="年假")
    assert context.approvals.previews == []
    assert (await use(context, "read_file", name="plan.md")).result.text == "年假"
    assert "plan.md (6 bytes)" in (await use(context, "list_files")).result.text


async def test_replacing_a_file_waits_for_approval_of_the_difference(context):
    run = await use(context, "write_file", name="notes.md", content="one\nthree")
    assert context.files["notes.md"] == b"one\ntwo"
    assert context.approvals.previews[0].text.endswith(" one\n-two\n+three")
    await run.approve()
    assert context.files["notes.md"] == b"one\nthree"


async def test_a_file_that_changed_after_its_preview_is_deleted_only_after_a_new_approval(context):
    run = await use(context, "delete_file", name="notes.md")
    context.files["notes.md"] = b"newer"
    await run.approve()
    assert context.files["notes.md"] == b"newer"
    assert "newer" in context.approvals.previews[-1].text
    await run.approve()
    assert context.files == {}


async def test_a_long_file_comes_whole_in_parts(context):
    text = "".join(map(str, range(Sizes().file_part // 2)))
    context.files["long"] = text.encode()
    *parts, beyond = [(await use(context, "read_file", name="long", part=n)).result.text for n in (1, 2, 3)]
    assert "".join(part.partition("\n")[2] for part in parts) == text
    assert "ends at part 2" in beyond


@pytest.mark.parametrize("name", ["../x", ".text/a.txt", "a\\b", " ", "a\nb", "x" * 121, "a.txt"])
async def test_a_path_or_an_attachments_name_is_refused(context, name):
    assert (await use(context, "write_file", name=name, content="x")).result.status == "error"
    assert list(context.files) == ["notes.md"]


async def test_a_full_channel_takes_no_more_files(context):
    context.files.update({str(n): b"x" for n in range(MAX_FILES - 1)})
    assert "at most" in (await use(context, "write_file", name="more", content="x")).result.text


async def test_a_missing_file_is_answered_with_those_that_exist(context):
    assert "notes.md" in (await use(context, "read_file", name="note.md")).result.text


async def test_text_or_an_existing_file_is_shared(context):
    await use(context, "share_file", name="notes.md")
    await use(context, "share_file", name="new.txt", content="hi")
    assert context.output.shared == {"notes.md": b"one\ntwo", "new.txt": b"hi"}


async def test_text_without_a_name_is_shared_as_a_document(context):
    await use(context, "share_file", content="# Tea")
    assert context.output.shared == {"document.md": b"# Tea"}


async def test_null_for_an_optional_argument_means_its_default(context):
    assert (await use(context, "read_file", name="notes.md", part=None)).result.text == "one\ntwo"


async def test_an_argument_that_does_not_exist_stops_a_change_but_not_a_reading(context):
    run = await use(context, "write_file", name="notes.md", content="three", append=True)
    assert run.result.text.startswith("Error: append: there is no such argument. There are: content, name.")
    assert (await use(context, "read_file", name="notes.md", encoding="utf-8")).result.text == "one\ntwo"


async def test_small_changes_far_apart_in_a_long_file_make_a_short_difference(context):
    lines = [f"line {number}" for number in range(3000)]
    context.files["notes.md"] = "\n".join(lines).encode()
    lines[2990:2991], lines[1500:1500], lines[5:6] = ["last"], ["added"], []
    await use(context, "write_file", name="notes.md", content="\n".join(lines))
    shown = context.approvals.previews[0].text.split("\n")
    assert [line for line in shown if line[0] in "+-"] == ["-line 5", "+added", "-line 2990", "+last"]
    assert len(shown) < 30
