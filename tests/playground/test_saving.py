from bot.playground.saving import kept_in
from bot.playground.workspace import GENERAL, MIA, Workspace


async def test_a_change_is_on_disk_before_the_bot_learns_of_it(workspace, client, tmp_path):
    def saved():
        (later := Workspace()).load(file)
        return [message.text for message in later.store.messages.values()]

    async with kept_in(file := tmp_path / "workspace.json", workspace):
        workspace.say(MIA, GENERAL, "Mail Max")
        assert saved() == ["Mail Max"]
        card = await client.chat_postMessage(channel=GENERAL.id, text="Waiting")
        assert saved() == ["Mail Max", "Waiting"]
        await client.chat_update(channel=GENERAL.id, ts=card["ts"], text="Sent")
        assert saved() == ["Mail Max", "Sent"]
