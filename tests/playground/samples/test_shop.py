import aiohttp
import psycopg
import pytest
from aiohttp import web

from bot.playground.page.app import serving
from bot.playground.samples import shop
from bot.storage.private import private_postgres

pytestmark = pytest.mark.process


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with private_postgres(tmp_path_factory.mktemp("shop")) as url:
        yield url


async def test_the_tools_role_changes_two_columns_and_cannot_open_saysos_database(server):
    with psycopg.connect(await shop.prepare(server), autocommit=True) as tools:
        assert tools.execute("UPDATE products SET price = 1 WHERE id = 1").rowcount == 1
        for statement in ("DELETE FROM products", "UPDATE orders SET total = 0"):
            with pytest.raises(psycopg.errors.InsufficientPrivilege):
                tools.execute(statement)
    with psycopg.connect(url := await shop.prepare(server)) as again:
        assert again.execute("SELECT price FROM products WHERE id = 1").fetchone() == (1,)
    with pytest.raises(psycopg.OperationalError, match="permission denied"):
        psycopg.connect(url, dbname="postgres")


async def test_billing_refunds_once_for_a_key_and_never_more_than_was_paid(server):
    await shop.prepare(server)
    app = web.Application()
    app.add_routes(shop.billing_routes(server, "token"))
    async with serving(app) as url, aiohttp.ClientSession(f"{url}{shop.BILLING_PATH}/") as http:

        async def refund(amount, key, token="token"):
            headers = {"Authorization": f"Bearer {token}", "Idempotency-Key": key}
            async with http.post("refunds", json={"order": 1040, "amount": amount}, headers=headers) as reply:
                return reply.status

        assert [await refund(40, "a"), await refund(40, "a"), await refund(45, "b")] == [201, 201, 409]
        assert [await refund(-1, "c"), await refund(1, "d", token="wrong")] == [422, 401]
        async with http.get("orders/1040", headers={"Authorization": "Bearer token"}) as order:
            assert (await order.json())["refunded"] == 40
