import asyncio
import shutil

import pytest

from bot.errors import SetupError
from bot.knowledge import collections
from bot.storage.database import rows
from tests.support.documents import word


async def test_adding_again_updates_what_changed_and_drops_what_is_gone(shelf):
    (shelf.root / "handbook/it/laptops.md").unlink()
    changes = await shelf.add("handbook", {"leave.md": "Sabbaticals", "new.docx": word("Desks", "Book one.")})
    assert (changes.added, changes.updated, changes.unchanged, changes.dropped) == (1, 1, 1, 1)
    assert await shelf.find("vacation laptop") == []
    assert sorted(await shelf.find("sabbatical desk")) == ["handbook/leave.md", "handbook/new.docx › Desks"]


async def test_a_document_that_became_unreadable_is_named_and_keeps_its_text(shelf):
    changes = await shelf.add("handbook", {"leave.md": bytes(range(256)), "z.md": "Zebras"})
    assert "earlier text stays" in changes.unreadable["leave.md"]
    assert len(await shelf.find("vacation zebra")) == 2


async def test_hidden_files_other_kinds_and_links_to_elsewhere_stay_out(shelf):
    (shelf.root / "outside.md").write_text("secret")
    (shelf.root / "handbook/link.md").symlink_to(shelf.root / "outside.md")
    changes = await shelf.add("handbook", dict.fromkeys([".env", ".git/a.md", "key.pem"], "secret"))
    assert list(changes.unreadable) == ["link.md"]
    assert await shelf.find("secret") == []


async def test_a_missing_or_emptied_folder_drops_nothing(shelf):
    shutil.rmtree(shelf.root / "handbook")
    with pytest.raises(SetupError, match="No such file"):
        await shelf.add("handbook")
    (shelf.root / "handbook").mkdir()
    with pytest.raises(SetupError, match="no documents"):
        await shelf.add("handbook")
    assert await shelf.find("vacation")


async def test_another_folder_of_the_same_name_replaces_a_collection_only_when_told_to(shelf):
    with pytest.raises(SetupError, match="mirrors another path"):
        await shelf.add("other/handbook", {"a.md": "Zebras"})
    assert (await shelf.add("other/handbook", name="handbook")).dropped == 3


async def test_a_collection_keeps_its_name_and_channels_until_others_are_given(shelf):
    await shelf.add("pay", {"a.md": "Salary"}, name="people", channels=["C2"])
    again = await shelf.add("pay")
    assert (again.collection, again.channels) == ("people", ["C2"])
    assert await shelf.find("salary") == []
    await shelf.add("pay", channels=[])
    assert await shelf.find("salary") == ["people/a.md"]


async def test_two_runs_at_once_index_each_document_once(shelf):
    documents = {f"{n}.md": "Zebras" for n in range(10)}
    await asyncio.gather(shelf.add("zoo", documents), shelf.add("zoo", documents))
    assert [(each.documents, each.passages) for each in await collections.listing(shelf.pool)][1] == (10, 10)


async def test_removing_leaves_no_text_behind(shelf):
    await collections.remove(shelf.pool, "handbook")
    left = 'SELECT text FROM knowledge_passages UNION SELECT term::text COLLATE "C" FROM knowledge_terms'
    assert await rows(shelf.pool, left) == []


HR = {"pay.md": "Salary bands", "bonus.md": "Bonus rules"}


async def test_a_limited_folder_stays_out_of_the_one_around_it_in_either_order(shelf):
    await shelf.add("docs/hr", HR, channels=["C2"])
    changes = await shelf.add(
        "docs", {"open.md": "Salary day", "hr/new.md": "Salary cuts", "copy.md": HR["pay.md"]}
    )
    assert [len(names) for names in changes.barred.values()] == [4]
    assert await shelf.find("salary") == ["docs/open.md"]

    await shelf.add("more", {"legal/case.md": "Lawsuit", "menu.md": "Soup"})
    assert (await shelf.add("more/legal", channels=["C2"])).withdrawn == {"more": 1}
    assert (await shelf.find("lawsuit"), await shelf.find("lawsuit", "C2")) == ([], ["legal/case.md"])


async def test_one_limited_file_or_the_renamed_folder_is_refused(shelf):
    await shelf.add("hr", HR, channels=["C2"])
    with pytest.raises(SetupError, match="part of the collection hr, which is limited to C2"):
        await shelf.add("hr/pay.md")
    (shelf.root / "hr").rename(shelf.root / "people")
    with pytest.raises(SetupError, match="--name hr, which keeps the limit"):
        await shelf.add("people", {"pay.md": "Salary bands, revised"})
    assert (await shelf.add("people", name="hr")).channels == ["C2"]
    assert await shelf.find("salary bonus") == []


async def test_a_link_that_has_moved_is_still_the_same_collection(shelf):
    for version in ("v1", "v2"):
        (shelf.root / version).mkdir()
        (shelf.root / "current").unlink(missing_ok=True)
        (shelf.root / "current").symlink_to(version)
        limit = {"channels": ["C2"]} if version == "v1" else {}
        changes = await shelf.add("current", {f"{version}.md": f"Salary {version}"}, **limit)
    assert (changes.collection, changes.channels) == ("current", ["C2"])
    assert (await shelf.find("salary"), await shelf.find("salary", "C2")) == ([], ["current/v2.md"])


async def test_a_word_in_capitals_is_no_stop_word(shelf):
    await shelf.add("teams", {"IT.md": "Call extension 5.", "sales.md": "Contact us when it rains."})
    assert "teams/IT.md" in await shelf.find("How do I contact IT")
