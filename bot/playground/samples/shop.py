"""The sample shop: a database apart from Sayso's own tables, and a billing API in which no money moves."""

from decimal import Decimal
from urllib.parse import urlsplit

from aiohttp import web
from psycopg import AsyncConnection
from psycopg.rows import DictRow, dict_row
from pydantic import BaseModel, Field, ValidationError

from bot.playground.samples import SAMPLES

_DATABASE = "sample_shop"
_ROLE = "sample_tools"  # shop.sql grants it what it may do
BILLING_PATH = "/samples/billing"
_ORDER = """
SELECT id, customer, state, total::float,
    (SELECT coalesce(sum(amount), 0) FROM refunds WHERE order_id = orders.id)::float AS refunded
FROM orders WHERE id = %s
"""
_REFUND = "SELECT id, order_id AS order, amount::float FROM refunds WHERE idempotency_key = %s"
_ADD = """
INSERT INTO refunds (order_id, amount, idempotency_key)
SELECT id, %(amount)s, %(key)s FROM orders
WHERE id = %(order)s
    AND total >= %(amount)s + (SELECT coalesce(sum(amount), 0) FROM refunds WHERE order_id = %(order)s)
ON CONFLICT DO NOTHING
"""


async def _connect(server: str) -> AsyncConnection[DictRow]:
    """As the shop's owner."""
    return await AsyncConnection.connect(server, dbname=_DATABASE, row_factory=dict_row)


async def prepare(server: str) -> str:
    """Create what is missing, and return the address for the database tools."""
    async with await AsyncConnection.connect(server, autocommit=True) as admin:
        if not (await admin.execute("SELECT FROM pg_roles WHERE rolname = %s", [_ROLE])).rowcount:
            await admin.execute(f"CREATE ROLE {_ROLE} LOGIN")
        if not (await admin.execute("SELECT FROM pg_database WHERE datname = %s", [_DATABASE])).rowcount:
            await admin.execute(f"CREATE DATABASE {_DATABASE}")
        await admin.execute("REVOKE CONNECT ON DATABASE postgres FROM PUBLIC")
    async with await _connect(server) as owner:
        if not (await owner.execute("SELECT FROM pg_tables WHERE schemaname = 'public'")).rowcount:
            await owner.execute((SAMPLES / "shop.sql").read_bytes())
    return urlsplit(server)._replace(netloc=f"{_ROLE}@", path=f"/{_DATABASE}").geturl()


class _Refund(BaseModel):
    order: int = Field(ge=0, lt=10**9)
    amount: Decimal = Field(gt=0, max_digits=8, decimal_places=2)


def billing_routes(server: str, token: str) -> list[web.RouteDef]:
    async def connect(request: web.Request) -> AsyncConnection[DictRow]:
        if request.headers.get("Authorization") != f"Bearer {token}":
            raise web.HTTPUnauthorized
        return await _connect(server)

    async def show_order(request: web.Request) -> web.Response:
        async with await connect(request) as database:
            order = await (await database.execute(_ORDER, [int(request.match_info["id"])])).fetchone()
        return web.json_response(order) if order else _refusal(404, "There is no such order.")

    async def refund(request: web.Request) -> web.Response:
        async with await connect(request) as database:
            try:
                asked = _Refund.model_validate_json(await request.read())
            except ValidationError:
                return _refusal(422, 'Send an order and an amount, as in {"order": 1042, "amount": 19.5}.')
            if not (key := request.headers.get("Idempotency-Key")):
                return _refusal(400, "Send an Idempotency-Key.")
            await database.execute("LOCK refunds")  # or two refunds at once could pass the order's total
            await database.execute(_ADD, {**asked.model_dump(), "key": key})
            made = await (await database.execute(_REFUND, [key])).fetchone()
        if not made:
            return _refusal(409, "There is no such order, or less than that is left to refund on it.")
        return web.json_response(made, status=201)

    return [
        web.get(BILLING_PATH + "/orders/{id:[0-9]{1,9}}", show_order),
        web.post(f"{BILLING_PATH}/refunds", refund),
    ]


def _refusal(status: int, why: str) -> web.Response:
    return web.json_response({"error": why}, status=status)
