import asyncio
import csv
import io
from dataclasses import replace

import psycopg
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from langchain_core.tools import ToolException

from graphs.runtime.traits import EffectChanged
from graphs.tools.python.monty import Monty
from graphs.tools.python.tool import python_tools
from graphs.tools.sql import changes
from graphs.tools.sql import tools as sql_module
from graphs.tools.sql.database import Database, SqlOptions, run
from graphs.tools.sql.tools import sql_tools
from tests.support.graphs import Decisions, call_tool, make_context

SHOP = """
CREATE TYPE state AS ENUM ('open', 'paid');
CREATE TABLE customers (id int PRIMARY KEY, name text);
CREATE TABLE orders (
    id serial PRIMARY KEY, customer int REFERENCES customers ON DELETE CASCADE ON UPDATE CASCADE,
    total numeric(8, 2), state state DEFAULT 'open'
);
COMMENT ON COLUMN orders.total IS 'in euros';
INSERT INTO customers VALUES (1, 'North'), (2, 'South');
INSERT INTO orders (customer, total) VALUES (1, 10), (1, 20), (2, 30);
"""
TRIGGER = """
CREATE FUNCTION react() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN {body}; END $$;
CREATE TRIGGER reacts BEFORE {event} ON orders FOR EACH ROW EXECUTE FUNCTION react();
"""
RAISE = "UPDATE orders SET total = total + 1 WHERE customer = 1"


class Shop:
    def __init__(self, url):
        self.url = url
        self.configure()
        self.do(SHOP)

    def configure(self, **options):
        self.database = Database(self.url, SqlOptions(**options))
        self.tools = {tool.name: tool for tool in sql_tools(self.database)}

    def do(self, sql):
        with psycopg.connect(self.url) as connection:
            cursor = connection.execute(sql)
            return cursor.fetchall() if cursor.description else None

    def totals(self):
        return [total for (total,) in self.do("SELECT total FROM orders ORDER BY id")]

    async def query(self, sql, context=None, **more):
        return (await call_tool(self.tools["sql_query"], {"sql": sql, **more}, context)).result.text

    async def propose(self, sql, approvals=None):
        context = make_context(approvals=approvals or Decisions())
        return await call_tool(self.tools["sql_execute"], {"sql": sql}, context)


@pytest.fixture
def shop(empty_database_url):
    return Shop(empty_database_url)


def card(run):
    assert run.result is None, run.result.text
    return run.context.approvals.previews[-1].text


async def test_the_schema_has_types_keys_labels_and_comments(shop):
    assert (await call_tool(shop.tools["sql_schema"], {})).result.text == (
        "customers(id integer primary key, name text)\n"
        "orders(id integer primary key, customer integer references customers, "
        "total numeric(8,2) /* in euros */, state state ['open' 'paid'])"
    )


async def test_a_large_schema_lists_names_and_then_one_table(shop):
    columns = ", ".join(f"a_long_column_name_{n} int" for n in range(100))
    shop.do(";".join(f"CREATE TABLE wide_{n} ({columns})" for n in range(6)))
    assert (await call_tool(shop.tools["sql_schema"], {})).result.text.startswith("8 tables. Call again")
    assert (await call_tool(shop.tools["sql_schema"], {"table": "Orders"})).result.text.startswith("orders(")


async def test_a_query_as_people_type_it_gives_a_table(shop):
    text = await shop.query(
        "/* a; b */ select id, id, 'a|b;%s{}' as \"x y\", null, 'infinity'::date, interval '1 month'\n"
        "from orders -- newest first\norder by 1 desc; -- done"
    )
    assert text.split("\n")[2] == "| 3 | 3 | a\\|b;%s{} | NULL | infinity | 1 mon |"
    assert "No rows" in await shop.query("SELECT * FROM orders WHERE false")
    assert 'column "totl" does not exist. Perhaps' in await shop.query("SELECT totl FROM orders")


@pytest.mark.parametrize(
    "sql",
    [
        "DELETE FROM orders",
        "SELECT 1; COMMIT; DELETE FROM orders",
        "WITH gone AS (DELETE FROM orders RETURNING id) SELECT * FROM gone",
        "SELECT * INTO copied FROM orders",
        "SELECT wipe()",
        "SELECT set_config('transaction_read_only', 'off', true), wipe()",
        "SELECT 'unclosed",
        "",
    ],
)
async def test_a_query_cannot_write(shop, sql):
    shop.do("CREATE FUNCTION wipe() RETURNS void LANGUAGE sql AS 'DELETE FROM orders'")
    assert (await shop.query(sql)).startswith("Error")
    assert shop.totals() == [10, 20, 30]


async def test_the_server_itself_refuses_a_second_statement(shop):
    with pytest.raises(ToolException, match="multiple commands"):
        async with shop.database.transaction() as connection:
            await run(connection, "COMMIT; DELETE FROM orders")


async def test_a_query_cannot_lift_its_timeout(shop):
    shop.configure(timeout="0.3s")
    sql = "SELECT set_config('statement_timeout', '0', false), pg_sleep(60)"
    assert "the limit is 0.3 seconds" in await shop.query(sql)


async def test_a_result_past_a_limit_says_that_it_is_incomplete(shop, monkeypatch):
    shop.configure(max_rows=3)
    assert "Incomplete" not in await shop.query("TABLE orders")
    endless = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT i FROM n"
    assert "over the limit of 3 rows" in await shop.query(endless)
    monkeypatch.setattr(sql_module, "MAX_RESULT_BYTES", 1_000_000)
    text = await shop.query("SELECT repeat('x', n) FROM (VALUES (1), (2000000), (1)) v(n)")
    assert "over the limit of 1 MB, and only its first 1 rows" in text


async def test_every_row_reaches_python_and_the_csv(shop):
    context = make_context()
    sql = "SELECT n * 0.1 AS share, '=1+1' AS note, now() AS at FROM generate_series(1, 2000) n"
    assert "30 of 2,000 rows" in await shop.query(sql, context, csv=True)
    rows = list(csv.reader(io.StringIO(context.output.shared["query-2000-rows.csv"].decode("utf-8-sig"))))
    assert (len(rows), rows[-1][:2]) == (2001, ["200.0", "'=1+1"])
    code = "rows = load_table('query')\ndatetime.datetime.fromisoformat(rows[0]['at'])\n"
    async with Monty() as sandbox:
        (tool,) = python_tools(sandbox)
        result = (await call_tool(tool, {"code": code + "sum(r['share'] for r in rows)"}, context)).result
    assert result.text == "200100.0"


async def test_a_change_is_restricted_previewed_and_made_only_after_approval(shop):
    run = await shop.propose(RAISE + " RETURNING id;")
    assert run.context.approvals.calls[0].risk == "restricted"
    assert card(run) == (
        "Updates 2 rows of orders.\n"
        "• id: 1, customer: 1, state: open, total: 10.00 → 11.00\n"
        "• id: 2, customer: 1, state: open, total: 20.00 → 21.00"
    )
    assert shop.totals() == [10, 20, 30]
    assert (await run.approve()).result.text == "Committed: UPDATE 2.\n| id |\n| --- |\n| 1 |\n| 2 |"
    assert shop.totals() == [11, 21, 30]


@pytest.mark.parametrize(
    ("sql", "shown"),
    [
        ("update public.orders o set total = o.total / 3 -- a third\nwhere id = 1", "10.00 → 3.33"),
        ('UPDATE ONLY "orders" SET (total, "state") = (1, \'paid\')', "state: open → paid"),
        (
            "UPDATE orders SET total = 0 FROM customers c WHERE c.id = customer AND name LIKE 'S%'",
            "Updates 1 row",
        ),
        ("UPDATE orders SET total = 0 FROM customers", "Updates 3 rows"),
        ("UPDATE customers SET name = name IS DISTINCT FROM $$ where {x} $$", "North → true"),
        ("UPDATE customers SET name = now()::text || random()", "when it runs"),
        ("UPDATE customers SET name = name || ' '", 'North → "North "'),
        ("UPDATE orders SET id = DEFAULT WHERE id = 1", "id: 1 → (DEFAULT, when it runs)"),
        ("UPDATE orders SET total = 0 WHERE false", "Updates 0 rows"),
        (
            "WITH big AS (SELECT 3 id) DELETE FROM orders AS o USING big WHERE o.id = big.id",
            "• id: 3, customer: 2",
        ),
        ("INSERT INTO orders (customer, total) VALUES (1, 5), (2, DEFAULT)", "• customer: 1, total: 5.00"),
        ("INSERT INTO orders VALUES (nextval('orders_id_seq'), 1)", "Inserts 1 row into orders"),
        ("INSERT INTO orders DEFAULT VALUES", "all defaults"),
        ("INSERT INTO customers SELECT n, now() FROM generate_series(3, 9) n", "… and 2 more"),
        ("INSERT INTO customers VALUES (1, 'x') ON CONFLICT (id) DO UPDATE SET name = 'x'", "No preview"),
        ("WITH gone AS (DELETE FROM orders RETURNING id) SELECT * FROM gone", "No preview"),
        ("UPDATE orders SET (total, state) = (SELECT 1, 'paid'::state)", "No preview"),
        ("DELETE FROM large", "changes orders through a view"),
        ("INSERT INTO customers VALUES (1, 'x') ON CONFLICT DO NOTHING", "decided while it runs"),
        ("TRUNCATE orders", "No preview"),
        ("DO $$ BEGIN DELETE FROM orders; END $$;", "No preview"),
        ("CALL wipe();", "No preview"),
    ],
)
async def test_a_preview_leaves_no_trace_and_its_statement_then_runs(shop, sql, shown):
    shop.do("CREATE VIEW large AS SELECT * FROM orders WHERE total > 15")
    shop.do("CREATE PROCEDURE wipe() LANGUAGE sql AS 'DELETE FROM orders'")
    run = await shop.propose(sql)
    assert shown in card(run)
    assert (shop.totals(), shop.do("SELECT last_value FROM orders_id_seq")) == ([10, 20, 30], [(3,)])
    assert (await run.approve()).result.text.startswith("Committed")


@pytest.mark.parametrize(
    ("sql", "cause"),
    [
        ("UPDATE orders SET totl = 1", 'column "totl"'),
        ("UPDATE orders SET total = 1 / (id - 1)", "division by zero"),
        ("UPDATE orders SET total = c.id FROM customers c WHERE orders.id = 1", "several new values"),
        ("DELETE FROM orders", "more than 2 rows"),
        ("DELETE FROM orders WHERE id = 1; DELETE FROM customers", "exactly one"),
        ("CALL first(1); CALL second(2)", "exactly one"),
        ("commit", "COMMIT is not available"),
    ],
)
async def test_a_statement_that_cannot_work_gets_no_card(shop, sql, cause):
    shop.configure(max_rows=2)
    assert cause in (await shop.propose(sql)).result.text


async def test_the_card_names_the_cascades_triggers_and_functions_that_apply(shop):
    shop.do("CREATE TABLE notes (about int REFERENCES orders ON DELETE SET NULL)")
    shop.do("CREATE FUNCTION noisy() RETURNS text LANGUAGE sql AS 'DELETE FROM notes RETURNING 1::text'")
    shop.do(TRIGGER.format(event="DELETE", body="RETURN OLD"))
    assert card(await shop.propose("DELETE FROM customers")).split("\n")[1] == (
        "It may reach further than shown: a foreign key also deletes rows of orders; "
        "a foreign key also updates rows of notes; trigger reacts on orders."
    )
    assert "shown: a foreign key also updates rows of orders." in card(
        await shop.propose("UPDATE customers SET id = id + 10")
    )
    assert "further" not in card(await shop.propose("UPDATE customers SET name = 'x'"))
    assert "function noisy" in card(await shop.propose("UPDATE customers SET name = noisy()"))


async def test_rows_of_partitions_are_told_apart(shop):
    shop.do(
        "CREATE TABLE parts (n int) PARTITION BY LIST (n);"
        "CREATE TABLE one PARTITION OF parts FOR VALUES IN (1);"
        "CREATE TABLE rest PARTITION OF parts DEFAULT; INSERT INTO parts VALUES (1), (2)"
    )
    run = await shop.propose("UPDATE parts SET n = 3 WHERE n = 1")
    assert card(run).startswith("Updates 1 row of parts")
    assert (await run.approve()).result.text == "Committed: UPDATE 1."


@pytest.mark.parametrize(
    "meanwhile",
    [
        "UPDATE orders SET state = 'paid' WHERE id = 1",
        "INSERT INTO orders (customer, total) VALUES (1, 5)",
        "UPDATE orders SET customer = 3 - customer WHERE id IN (2, 3)",
        TRIGGER.format(event="UPDATE", body="RETURN NEW"),
    ],
)
async def test_rows_that_change_at_the_last_moment_are_asked_about_again(shop, meanwhile):
    pending = [meanwhile]

    class Racing(Decisions):
        async def start(self, verdict, heard=None):
            if pending:
                shop.do(pending.pop())
            return await super().start(verdict)

    run = await shop.propose(RAISE, Racing())
    assert card(run) != card(await run.approve())
    assert shop.totals()[0] == 10
    await run.approve()
    assert shop.totals()[0] == 11


async def test_a_new_value_from_another_table_counts_but_other_rows_do_not(shop):
    sql = "UPDATE orders SET total = (SELECT count(*) FROM customers) WHERE id = 1"
    first = await changes.preview(shop.database, sql)
    shop.do("UPDATE orders SET total = 1 WHERE id = 3; CLUSTER orders USING orders_pkey")
    assert (await changes.preview(shop.database, sql)).fingerprint == first.fingerprint
    shop.do("INSERT INTO customers VALUES (3, 'East')")
    assert (await changes.preview(shop.database, sql)).fingerprint != first.fingerprint


async def test_a_write_between_the_check_and_the_statement_is_not_overwritten(shop):
    shown = await changes.preview(shop.database, RAISE)
    async with await psycopg.AsyncConnection.connect(shop.url) as other:
        await other.execute("UPDATE orders SET total = 99 WHERE id = 2")
        running = asyncio.create_task(changes.execute(shop.database, RAISE, shown.fingerprint))
        while (
            not running.done()
            and not await (await other.execute("SELECT FROM pg_locks WHERE NOT granted")).fetchall()
        ):
            pass
    with pytest.raises(EffectChanged):
        await running
    assert shop.totals() == [10, 99, 30]


async def test_a_statement_that_changes_as_many_rows_but_other_ones_is_rolled_back(shop):
    sql = "DELETE FROM orders WHERE id = 1 + current_setting('transaction_read_only')::bool::int"
    assert "rolled back" in (await (await shop.propose(sql)).approve()).result.text
    assert shop.totals() == [10, 20, 30]


@pytest.mark.parametrize("body", ["RETURN CASE WHEN OLD.id = 1 THEN NEW END", "RAISE 'closed'"])
async def test_a_change_that_a_trigger_hinders_fails_whole(shop, body):
    shop.do(TRIGGER.format(event="UPDATE", body=body))
    result = (await (await shop.propose(RAISE)).approve()).result
    assert (result.response_metadata["outcome"], shop.totals()) == ("failed", [10, 20, 30])


async def test_a_connection_lost_at_commit_leaves_the_outcome_unknown(shop, monkeypatch):
    commit = psycopg.AsyncConnection.commit

    async def cut_off(connection):
        shop.do(f"SELECT pg_terminate_backend({connection.info.backend_pid}, 10000)")
        await commit(connection)

    monkeypatch.setattr(psycopg.AsyncConnection, "commit", cut_off)
    assert (await (await shop.propose(RAISE)).approve()).result.response_metadata["outcome"] == "unknown"


async def test_a_change_that_the_policy_approved_needs_no_fingerprint(shop):
    class Automatic(Decisions):
        async def _open(self, call):
            return replace(await super()._open(call), state="approved", automatic=True, fingerprint=None)

    assert (await shop.propose(RAISE, Automatic())).result.text == "Committed: UPDATE 2."


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow])
@given(
    st.lists(st.sampled_from([*"'\"\\;,(){}%é😀\n", "--", "/*", "*/", "$$", " WHERE ", " FROM "])).map(
        "".join
    ),
    st.sampled_from([" ", "\r\n", "\t", " /* where ; /* ' */ */ ", " -- from ' ;\n"]),
    st.booleans(),
)
def test_no_text_or_comment_misleads_the_derivation(shop, text, gap, dollars):
    literal = f"$q${text}$q$" if dollars else psycopg.sql.quote(text)
    sql = gap.join(["", "UPDATE", "customers", "SET", "name", "=", literal, "WHERE", "id", "=", "2", ";", ""])
    shown = asyncio.run(changes.preview(shop.database, sql))
    assert shown.text.startswith("Updates 1 row of customers.\n• id: 2")
    asyncio.run(changes.execute(shop.database, sql, shown.fingerprint))
    assert shop.do("SELECT name FROM customers ORDER BY id") == [("North",), (text,)]


async def test_a_least_privilege_role_works_and_a_superuser_is_reported(shop, postgres):
    assert "is a superuser" in (await shop.database.problems())[0]
    shop.do("CREATE ROLE clerk LOGIN; GRANT SELECT, UPDATE (total) ON orders TO clerk")
    shop.url += "&options=-crole%3Dclerk"
    shop.configure()
    assert await shop.database.problems() == []
    assert "customers(" not in (await call_tool(shop.tools["sql_schema"], {})).result.text
    assert "permission denied" in (await shop.propose("DELETE FROM orders")).result.text
    assert (await (await shop.propose(RAISE)).approve()).result.text == "Committed: UPDATE 2."


async def test_a_database_that_is_down_is_reported_and_stops_nothing(tmp_path):
    database = Database(f"host={tmp_path} password=hunter2", SqlOptions())
    await database.refuse_if_own()
    (problem,) = await database.problems()
    assert (problem.startswith("Cannot connect to SAYSO_SQL_URL"), "hunter2" in problem) == (True, False)


async def test_saysos_own_database_is_refused_at_the_start_and_on_every_call(database_url, shop):
    await shop.database.refuse_if_own()
    own = Database(psycopg.conninfo.make_conninfo(database_url, options="-csearch_path=other"), SqlOptions())
    with pytest.raises(ValueError, match="Sayso's own database"):
        await own.refuse_if_own()
    with pytest.raises(ToolException, match="Sayso's own database"):
        await sql_module.read(own, "TABLE public.audit")


async def test_a_change_deep_in_a_long_value_is_visible(shop):
    shop.do("UPDATE customers SET name = repeat('a', 300) || ' limit 5 ' || repeat('z', 300)")
    shown = card(await shop.propose("UPDATE customers SET name = replace(name, '5', '9') WHERE id = 1"))
    before, after = shown.split(" → ")
    assert ("limit 5" in before, "limit 9" in after, len(shown) < 300) == (True, True, True)


KINDS = """
CREATE DOMAIN price AS numeric(6, 1) NOT NULL DEFAULT 0 CHECK (VALUE >= 0);
CREATE DOMAIN code AS varchar(3);
CREATE TYPE size AS (width int, height int);
CREATE TABLE kinds (
    whole int, cents numeric(8, 2), single real, padded char(4), short varchar(3), bits bit(2), flag bool,
    day date, moment timestamp(0), span interval hour, doc jsonb, price price, code code, codes varchar(3)[],
    list int[], size size
);
INSERT INTO kinds DEFAULT VALUES;
"""
WRITES = [
    "INSERT INTO kinds ({column}) VALUES ({value})",
    "INSERT INTO kinds ({column}) SELECT {value}",
    "WITH one AS (SELECT) INSERT INTO kinds ({column}) (SELECT {value} FROM one LIMIT 1)",
    "UPDATE kinds SET {column} = {value}",
]


@pytest.mark.parametrize("write", WRITES)
async def test_a_preview_shows_what_is_then_stored(shop, write):
    shop.do(KINDS)
    values = {
        "whole": "4.5",
        "cents": "1.005",
        "single": "1.23456789012",
        "padded": "'abcd  '",
        "short": "'abc   '",
        "flag": "'yes'",
        "day": "timestamp '2030-01-05 23:59'",
        "moment": "'2030-1-5 10:00:00.6'",
        "span": "'2'",
        "doc": """'{"a":1,"a":2}'""",
        "price": "2.25",
        "code": "12",
        "list[1]": "2.5",
        "size.width": "3.5",
    }
    for column, value in values.items():
        sql = write.format(column=column, value=value)
        shown = await changes.preview(shop.database, sql)
        read = "(size).width" if "." in column else column
        cursor = await changes.execute(shop.database, f"{sql} RETURNING {read}::text", None)
        (stored,) = await cursor.fetchone()
        cell = shown.text.rpartition(" → " if "UPDATE" in sql else f"{column}: ")[2]
        assert (column, cell) == (column, stored)
        shop.do("TRUNCATE kinds; INSERT INTO kinds DEFAULT VALUES")


@pytest.mark.parametrize("write", WRITES)
async def test_a_value_that_cannot_be_stored_gets_no_preview(shop, write):
    shop.do(KINDS)
    # From a subquery, since planning alone finds the fault in a constant.
    for column, value, cause in [
        ("short", "name", "too long"),
        ("padded", "name", "too long"),
        ("code", "name", "too long"),
        ("codes", "ARRAY[name]", "too long"),
        ("bits", "id::bit(3)", "does not match"),
        ("cents", "id * 1e9", "overflow"),
        ("price", "-id", "violates check"),
    ]:
        sql = write.format(column=column, value=f"(SELECT {value} FROM customers WHERE id = 1)")
        with pytest.raises(ToolException, match=cause):
            await changes.preview(shop.database, sql)


async def test_selected_values_are_matched_to_columns_by_position(shop):
    shop.do(KINDS)
    sql = "INSERT INTO kinds SELECT v.*, random(), 'a' AS a FROM (VALUES (4.5, 1)) v(a, b)"
    assert card(await shop.propose(sql)).endswith(
        "• whole: 5, cents: 1.00, single: (random(), when it runs), padded: a"
    )


async def test_a_value_that_the_database_will_ignore_is_not_shown(shop):
    shop.do("CREATE TABLE tickets (id int GENERATED ALWAYS AS IDENTITY)")
    assert "No preview" in card(await shop.propose("INSERT INTO tickets OVERRIDING USER VALUE VALUES (7)"))


async def test_fingerprints_are_those_that_waiting_approvals_hold(shop):
    shop.do(KINDS)
    shop.do(TRIGGER.format(event="DELETE", body="RETURN OLD"))
    released = [
        ("INSERT INTO customers SELECT id + 10, name FROM customers", "694dba944a2e"),
        ("INSERT INTO customers SELECT '7', 8", "3f928d0f9e5c"),
        ("INSERT INTO customers SELECT n, now() FROM generate_series(3, 9) n", "dd1fb9940fa4"),
        (
            "INSERT INTO kinds (day, moment, doc) SELECT '2030-01-05', '2030-01-05 10:00:00', NULL",
            "2054a8da69c9",
        ),
        (
            "INSERT INTO kinds (moment, flag, list) SELECT timestamp '2030-01-05', true, ARRAY[1]",
            "e33061359301",
        ),
        (
            "INSERT INTO kinds(whole, short, moment, span) VALUES (4.5, 'ab', '2030-01-05', '2 h')",
            "f47974dcb671",
        ),
        ("INSERT INTO orders DEFAULT VALUES", "9a10248f9f0c"),
        ("UPDATE kinds SET list[1] = 4, short = true::int, price = 1", "3431cd6a8e9c"),
        ("DELETE FROM customers", "5fc917368098"),
        ("WITH gone AS (DELETE FROM customers RETURNING id) SELECT * FROM gone", "3cbea99ee2b2"),
        ("TRUNCATE orders", "d990c75346db"),
    ]
    assert [
        (sql, (await changes.preview(shop.database, sql)).fingerprint[:12]) for sql, _ in released
    ] == released
