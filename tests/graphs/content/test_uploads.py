import io
from decimal import Decimal

import pytest
from PIL import Image

from graphs.content.attachments import IMAGES
from graphs.content.uploads import max_bytes, store_upload, whole_text
from graphs.tools.files import document_tools, file_tools, valid_name
from graphs.tools.python.monty import Monty
from graphs.tools.python.tool import python_tools
from tests.support.documents import form, pdf, picture, word, workbook
from tests.support.graphs import call_tool, make_context

pytestmark = pytest.mark.process

READ = next(tool for tool in file_tools() if tool.name == "read_file")
SEARCH, VIEW = document_tools()
RAISED = '<w:r><w:rPr><w:vertAlign w:val="superscript"/></w:rPr><w:t>6</w:t></w:r>'
FILLED = """# Page 1

- Form field Name: Kim Lee
- Form field Agreed: ticked
- Form field Urgent: not ticked
- Form field Phone: (empty)"""
MAIL = b"""Subject: =?utf-8?q?Caf=C3=A9?=
Content-Type: multipart/mixed; boundary=b

--b
Content-Type: text/html

See <b>this</b>.
--b
Content-Type: application/pdf
Content-Disposition: attachment; filename=a.pdf

x
--b--
"""


@pytest.fixture
def context():
    return make_context()


async def attach(context, name, content, images=True):
    return await store_upload(name, content, context.attachments, images=images)


async def read(context, name):
    return (await call_tool(READ, {"name": name}, context)).result.text


async def run(context, code):
    async with Monty() as sandbox:
        return (await call_tool(python_tools(sandbox)[0], {"code": code}, context)).result.text


@pytest.mark.parametrize(
    ("name", "make", "text"),
    [
        ("main.py", lambda: b"print(1)\n", "print(1)\n"),
        ("notes.txt", lambda: "Café\r\n年假".encode("utf-16"), "Café\n年假"),
        ("page.html", lambda: b"<script>x()</script><h2>Leave</h2><p>25 days", "## Leave\n\n25 days"),
        ("Policy.DOCX", lambda: word("Leave", "25 days"), "# Leave\n\n25 days"),
        ("sum.docx", lambda: word("N", "10", RAISED), "# N\n\n10⁶"),
        ("form.pdf", lambda: form(Name="Kim Lee", Agreed=True, Urgent=False, Phone=""), FILLED),
        ("note.eml", lambda: MAIL, "Subject: Café\n\nSee **this**.\n\n[Attachment, not read: a.pdf]"),
        ("pic.html", lambda: b'<p>a<img src="x" alt="A map">b', "a[Picture, not read: A map]b"),
        ("policy.pdf", lambda: pdf("Leave", "25 days"), "# Page 1\n\nLeave\n\n# Page 2\n\n25 days"),
    ],
)
async def test_a_document_is_read_as_text(context, name, make, text):
    taken = await attach(context, name, make())
    assert (taken.name, taken.images, taken.problem) == (name, [], None)
    assert await read(context, name) == text


async def test_a_long_document_is_described_and_not_quoted(context):
    taken = await attach(context, "log.txt", b"line\n" * 10_000)
    assert taken.description == 'File "log.txt" has 50,000 characters. Use read_file or search_file.'


async def test_a_hundred_thousand_rows_are_totalled_exactly(context):
    rows = [(f"R{n % 3}", Decimal(n * 7 % 99_991) / 100) for n in range(100_000)]
    content = "region,amount\n" + "".join(f"{region},{amount:.2f}\n" for region, amount in rows)
    taken = await attach(context, "sales.csv", content.encode())
    assert "100,000 rows" in taken.description
    assert len(taken.description) < 300
    totals = {f"R{r}": sum(amount for _, amount in rows[r::3]) for r in range(3)}
    assert await run(context, "total_by('sales.csv', 'region', 'amount')") == str(totals)


async def test_each_visible_sheet_is_a_table(context):
    content = workbook(Q1=[["a"], [0.1], [0.2]], Q2=[["a"], [5]], empty=[], hidden=[["a"], [9]])
    await attach(context, "book.xlsx", content)
    assert await run(context, "sum(row['a'] for row in load_table('book.xlsx: Q1'))") == "0.3"
    assert (await read(context, "book.xlsx")).count("Table ") == 2
    assert await read(context, "book.xlsx: Q2") == '["a"]\n[5]'


async def test_the_same_file_again_changes_nothing_and_another_of_its_name_gets_a_number(context):
    first = await attach(context, "a.csv", b"x\n1\n")
    stored = dict(context.attachments)
    assert await attach(context, "a.csv", b"x\n1\n") == first
    assert context.attachments == stored
    assert (await attach(context, "a.csv", b"x\n2\n")).name == "a (2).csv"
    assert [await read(context, name) for name in ("a.csv", "a (2).csv")] == ['["x"]\n[1]', '["x"]\n[2]']


@pytest.mark.parametrize(
    "name", [".text/a.txt", "../a", ".env", "", "..", "a\n\x00b.txt", "长" * 300 + ".md"]
)
async def test_any_name_becomes_one_that_the_tools_accept(context, name):
    taken = await attach(context, name, b"hello")
    assert valid_name(taken.name) == taken.name
    assert await read(context, taken.name) == "hello"


@pytest.mark.parametrize(
    ("name", "make", "reason"),
    [
        ("big.txt", lambda: b"x" * (max_bytes("big.txt") + 1), "larger than 25 MB"),
        ("empty.csv", lambda: b"", "empty"),
        ("old.doc", lambda: b"x", "Save it as .docx"),
        ("locked.xlsx", lambda: b"\xd0\xcf\x11\xe0", "password"),
        ("cut.docx", lambda: word("a", "b")[:60], "damaged"),
        ("blank.pdf", lambda: pdf(""), "no text"),
        ("program", lambda: bytes(range(256)), "not in a format that I read"),
        ("photo.png", lambda: b"text", "not a PNG"),
    ],
)
async def test_the_person_is_told_which_file_cannot_be_read_and_why(context, name, make, reason):
    taken = await attach(context, name, make())
    assert taken.problem.startswith(f"I could not read {name}. ")
    assert reason in taken.problem
    assert not taken.images
    assert context.attachments == {}


async def test_a_photo_is_made_upright_and_small_and_loses_its_metadata(context):
    exif = Image.Exif()
    exif[0x0112] = 6  # turned on its side
    assert (await attach(context, "a.jpg", picture((4096, 1024), "JPEG", exif=exif))).images
    image = Image.open(io.BytesIO(context.attachments[IMAGES + "a.jpg"]))
    assert (image.format, image.size, dict(image.getexif())) == ("JPEG", (512, 2048), {})
    assert "is an image" in await read(context, "a.jpg")


async def test_transparency_becomes_white(context):
    await attach(context, "a.png", picture(mode="RGBA", colour=(0, 0, 0, 0)))
    assert Image.open(io.BytesIO(context.attachments[IMAGES + "a.png"])).getpixel((0, 0)) == (255, 255, 255)


async def test_an_image_is_refused_where_images_are_off(context):
    assert "turned off" in (await attach(context, "a.png", picture(), images=False)).problem


async def test_one_search_finds_a_passage_deep_in_a_file_with_its_page(context):
    pages = [f"Deliveries arrive on day {number}." for number in range(1, 61)]
    pages[57] = "Either party may cancel with 90 days of notice."
    await attach(context, "terms.pdf", pdf(*pages))
    found = await call_tool(SEARCH, {"name": "terms.pdf", "query": "notice for cancelling"}, context)
    assert found.result.text == f"[Page 58, in part 1]\n# Page 58\n\n{pages[57]}"


async def test_scanned_pages_come_as_pictures_and_are_named_where_they_stood(context):
    taken = await attach(context, "a.pdf", content := pdf("Cover", *[None] * 5))
    assert taken.images == [f"a.pdf, page {number}" for number in (2, 3, 4, 5)]
    assert "# Page 6\n\n[Scanned page, not read]" in await read(context, "a.pdf")
    viewed = (await call_tool(VIEW, {"name": "a.pdf", "page": 6}, context)).result
    [shown] = viewed.response_metadata["images"]
    assert Image.open(io.BytesIO(context.attachments[IMAGES + shown])).getpixel((9, 9))[0] > 250
    assert "ends at page 6" in (await call_tool(VIEW, {"name": "a.pdf", "page": 7}, context)).result.text
    assert not (await attach(context, "b.pdf", content, images=False)).images
    assert "may be a scan" in (await attach(context, "c.pdf", pdf(None), images=False)).problem


async def test_no_sheets_doubt_is_cut_off_by_the_others_columns(context):
    wide = [[f"a rather long column name {number}" for number in range(40)], [1] * 40]
    taken = await attach(
        context, "a.xlsx", workbook(**dict.fromkeys("abcde", wide), z=[["p"], ["$5"], ["€7"]])
    )
    assert "“p” mixes currencies" in taken.description
    assert len(taken.description) < 1000


async def test_a_hosts_graph_gets_a_workbook_as_csv(context):
    await attach(context, "a.xlsx", workbook(Q1=[["a", "b"], [1.5, "x, y"]]))
    assert await whole_text("a.xlsx", context.attachments) == '# Sheet: Q1\na,b\n1.5,"x, y"\n'
