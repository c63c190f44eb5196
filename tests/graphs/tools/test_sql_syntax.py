import psycopg
import pytest

from graphs.runtime.arguments import BadArguments, checked
from graphs.tools.sql.database import Database, SqlOptions
from graphs.tools.sql.tools import sql_tools

_, QUERY, EXECUTE = sql_tools(Database("", SqlOptions()))

VALID = r"""
TRUNCATE orders, customers RESTART IDENTITY CASCADE
CALL refund(order_id => 7, note := 'late');
DO LANGUAGE plpgsql $x$ BEGIN DELETE FROM t; END $x$
;; /* a /* nested */ comment */ update only t set (a, b) = row(1, default), c[1:2] = '{1}' -- done
UPDATE t SET a.b = U&'d\0061t', "é;" = E'\';' WHERE CURRENT OF c
UPDATE t SET system_user = json_value(doc), b = merge_action(1), c = json_table(2)
UPDATE t SET a = b OPERATOR(pg_catalog.+) |/ 4, c = d #>> '{e}' WHERE f @? '$.g'
INSERT INTO t AS x OVERRIDING SYSTEM VALUE TABLE u ON CONFLICT ON CONSTRAINT k DO NOTHING RETURNING x.*
INSERT INTO t SELECT FROM ROWS FROM (f(), g()) WITH ORDINALITY FETCH FIRST ROW ONLY
DELETE FROM t USING u TABLESAMPLE SYSTEM (1) WHERE (a, b) OVERLAPS (c, d) OR e IS NFC NORMALIZED
MERGE INTO t USING u ON t.a = u.a WHEN MATCHED THEN DELETE WHEN NOT MATCHED THEN DO NOTHING
WITH RECURSIVE r(n) AS (SELECT 1 UNION SELECT n FROM r) CYCLE n SET seen USING path DELETE FROM t
(SELECT xmlelement(NAME a, xmlattributes(1 AS b)))
CREATE FUNCTION f() RETURNS int BEGIN ATOMIC SELECT 1; SELECT 2; END
CREATE RULE r AS ON DELETE TO t DO INSTEAD (DELETE FROM u; NOTIFY gone)
CREATE TABLE t (a int GENERATED ALWAYS AS IDENTITY, EXCLUDE USING gist (a WITH =)) PARTITION BY HASH (a)
CREATE POLICY p ON t USING (owner = current_user)
CREATE DOMAIN code AS varchar(3) CHECK (VALUE <> '')
CREATE STATISTICS s (dependencies) ON a, b FROM t
CREATE PUBLICATION p FOR ALL TABLES
ALTER TYPE state ADD VALUE IF NOT EXISTS 'void' AFTER 'paid'
ALTER TABLE t ALTER a TYPE bigint USING a::bigint, DISABLE TRIGGER ALL
ALTER DEFAULT PRIVILEGES REVOKE ALL ON TABLES FROM PUBLIC
GRANT UPDATE (a) ON t TO clerk WITH GRANT OPTION
REASSIGN OWNED BY clerk TO manager
DROP OWNED BY clerk
COMMENT ON COLUMN t.a IS NULL
SECURITY LABEL ON TABLE t IS 'x'
REFRESH MATERIALIZED VIEW CONCURRENTLY v
IMPORT FOREIGN SCHEMA s FROM SERVER f INTO public
REINDEX TABLE t
CLUSTER t USING i
ANALYSE t (a)
LOCK t IN SHARE MODE NOWAIT
NOTIFY changes, 'x'
EXPLAIN (COSTS off) DELETE FROM t
CHECKPOINT
""".strip().split("\n")

INVALID = """
UPDTE orders SET total = 1
UPDATE orders ST total = 1
UPDATE orders SET total = 1,
UPDATE orders SET total = 1 WHERE
UPDATE orders SET total = 1 WERE id = 2
UPDATE orders SET total = 1 LIMIT 1
UPDATE `orders` SET total = 1, `state` = 2
UPDATE orders SET name = 'é
UPDATE orders SET system_user = (1
DELETE orders
DELETE FORM orders
INSERT orders VALUES (1)
INSERT INTO orders VALUE (1)
INSERT INTO orders VALUES (1, 2
REPLACE INTO orders VALUES (1)
SELECT TOP 1 id FROM orders
TRUNCATE
TRUNCATE TABEL orders
CALL refund
CREATE TABEL t (a int)
ALTER TABLE orders DROPP total
DROP orders
DO $$ BEGIN END
DELETE FROM orders /* all
please delete the orders
orders
""".strip().split("\n")


def refusal(tool, sql):
    try:
        assert checked(tool, {"sql": sql})["sql"] == sql
    except BadArguments as bad:
        return bad.problems["sql"]
    return None


def test_the_schema_refuses_just_what_the_server_cannot_parse(empty_database_url):
    def parses(sql):
        result = connection.pgconn.prepare(b"", sql.encode())  # runs nothing
        return result.error_field(psycopg.pq.DiagnosticField.SQLSTATE) != b"42601"

    with psycopg.connect(empty_database_url, client_encoding="utf8") as connection:
        # From version 16 on, SYSTEM_USER is a reserved word.
        valid = [sql for sql in VALID if "system_user" not in sql or connection.info.server_version < 160000]
        assert list(filter(parses, VALID + INVALID)) == valid
    assert [sql for sql in VALID + INVALID if not refusal(EXECUTE, sql)] == VALID


@pytest.mark.parametrize(
    ("tool", "sql", "cause"),
    [
        (EXECUTE, "UPDTE orders SET total = 1", 'syntax error at or near "UPDTE"'),
        (QUERY, "SELECT * FORM orders", 'syntax error at or near "FORM"'),
        (EXECUTE, "DELETE FROM a; DELETE FROM b", "exactly one"),
        (EXECUTE, "-- nothing", "exactly one"),
        (EXECUTE, "commit", "COMMIT is not available"),
        (QUERY, "DELETE FROM orders", "only a SELECT"),
        (QUERY, "SELECT '" + "x" * 40_000, "unterminated quoted string"),
    ],
    ids=lambda value: getattr(value, "name", None) or value[:30],
)
def test_a_refusal_names_the_cause_briefly(tool, sql, cause):
    assert cause in refusal(tool, sql)[:300]
    assert len(refusal(tool, sql)) < 300
