"""Reads a PostgreSQL address in the spellings that hosting services and other frameworks use."""

import re
from urllib.parse import quote, unquote

import psycopg
from psycopg.conninfo import conninfo_to_dict

_URL = re.compile(
    r"(?:jdbc:)?(?:postgres(?:ql)?|pgsql|psql)(?:\+\w+)?://"
    r"(?:(?P<login>[^/]*)@)?(?P<place>[^?]*)(?:\?(?P<query>.*))?",
    re.IGNORECASE,
)
_PSQL_COMMAND = re.compile(r"""psql +(['"]?)(.*)\1""")
# Options for Prisma, JDBC and their like, which libpq would refuse.
_FOR_OTHER_CLIENTS = {
    "connection_limit",
    "pgbouncer",
    "pool_timeout",
    "preparethreshold",
    "supa",
    "uselibpqcompat",
}
_RENAMED = {
    "applicationname": "application_name",
    "channelbinding": "channel_binding",
    "connecttimeout": "connect_timeout",
    "ssl": "sslmode",
}
_SSL_MODES = {"true": "require", "1": "require", "no-verify": "require", "false": "disable", "0": "disable"}
_ADVICE = (
    "write it as postgresql://user:password@host:5432/database, "
    "with any / % or space in the password as %2F %25 or %20"
)


def normalise(text: str) -> str:
    """The address as libpq reads it. A ValueError never quotes the text, which holds a password."""
    if command := _PSQL_COMMAND.fullmatch(text):
        text = command[2]
    if url := _URL.fullmatch(text):
        login = f"{url['login'].replace('@', '%40')}@" if url["login"] else ""
        query = "&".join(filter(None, map(_option, (url["query"] or "").split("&"))))
        text = f"postgresql://{login}{url['place']}{'?' if query else ''}{query}"
    try:
        parts = conninfo_to_dict(text)
    except psycopg.ProgrammingError as error:
        unknown = re.search(r'invalid URI query parameter: "(\w+)"', str(error))
        raise ValueError(f"PostgreSQL has no option {unknown[1]}" if unknown else _ADVICE) from None
    # A bare / in the password shifts its halves into the port and the database's name.
    if not re.fullmatch(r"[\d,]*", str(parts.get("port", ""))) or (url and "@" in url["place"]):
        raise ValueError(_ADVICE)
    return text


def password_of(url: str) -> str | None:
    password = conninfo_to_dict(url).get("password")
    return str(password) if password else None


def _option(option: str) -> str | None:
    name, _, value = option.partition("=")
    name = _RENAMED.get(name.lower(), name.lower())
    if not name or name in _FOR_OTHER_CLIENTS:
        return None
    if name in ("schema", "currentschema"):
        return "options=" + quote(f"-csearch_path={unquote(value)}")
    if name == "sslmode":
        value = _SSL_MODES.get(value.lower(), value.lower())
    # libpq would take an @ for the end of a login, and refuses a second =.
    return f"{name}={value.replace('@', '%40').replace('=', '%3D')}"
