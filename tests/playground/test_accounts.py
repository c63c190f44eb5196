import sys

from bot.playground.accounts import Accounts, sample_accounts
from bot.playground.pipeline import Pipeline


async def test_without_the_mcp_extra_the_tracker_is_left_out(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "fastmcp", None)
    async with sample_accounts(tmp_path, "http://127.0.0.1") as accounts:
        assert accounts == Accounts()


async def test_the_bots_address_and_token_key_outlive_a_restart(workspace, tmp_path):
    async def start():
        async with sample_accounts(tmp_path, Pipeline(workspace, tmp_path, {}).bot_url) as accounts:
            return accounts.bot_env

    assert await start() == await start() != {}
