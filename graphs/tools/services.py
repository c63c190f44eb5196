"""http_request: the internal APIs that sayso.toml names, and no other address."""

import asyncio
import base64
import json
import re
import unicodedata
import uuid
from collections.abc import Mapping
from contextlib import suppress
from datetime import timedelta
from http.cookiejar import CookieJar, DefaultCookiePolicy
from typing import Annotated, Any, Literal, Self
from urllib.parse import parse_qsl, quote, unquote

import httpx
from langchain_core.tools import BaseTool, StructuredTool, ToolException
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    create_model,
    model_validator,
)

from graphs.catalogue import tr
from graphs.options import Duration, Options
from graphs.runtime.approvals import approved
from graphs.runtime.context import current_context
from graphs.runtime.traits import Arguments, Preview
from graphs.text import one_line

MAX_ADDRESS_CHARACTERS = 4_000
MAX_BODY_DEPTH = 50
MAX_RESPONSE_BYTES = 1_000_000
CONNECT_TIMEOUT = 10

_Json = dict[str, Any] | list[Any]
# Servers disagree on each of these, so one path could mean two things.
_AMBIGUOUS_SEGMENT = re.compile(r"[/\\;%?#]|^\s|[\s.]$")


def _path(text: str) -> str:
    if re.match(r"//|[a-zA-Z][\w+.-]*:/", text):
        raise ValueError("give only the part after the service's address, such as /orders/12")
    segments = [unquote(segment, errors="strict") for segment in text.split("/") if segment]
    for segment in segments:
        plain = segment.isprintable() and unicodedata.is_normalized("NFKC", segment)
        if not plain or _AMBIGUOUS_SEGMENT.search(segment):
            raise ValueError("a part of the path ends in a dot or a space, or holds one of \\ ; % # %2F %3F")
    return "/" + "/".join(segments)


def _query(given: object, in_path: str) -> dict[str, str | list[str]]:
    if isinstance(given, str):
        if not re.match(r"\s*(?:[{\[]|null\s*$)", given):
            return _query({}, f"{in_path}&{given.removeprefix('?')}")
        with suppress(ValueError, RecursionError):
            given = json.loads(given) or {}
    if not isinstance(given, dict):
        raise ValueError('query must be an object, such as {"status": "open"}')
    pairs = parse_qsl(in_path, keep_blank_values=True)
    for name, value in given.items():
        values = value if isinstance(value, list) else [] if value is None else [value]
        pairs += [(name, item if isinstance(item, str) else json.dumps(item)) for item in values]
    query: dict[str, list[str]] = {}
    for name, value in dict.fromkeys(pairs):
        query.setdefault(name, []).append(value)
    return {name: values[0] if len(values) == 1 else values for name, values in query.items()}


def _body(given: object) -> object:
    try:
        body = json.loads(given.strip() or "null") if isinstance(given, str) else given
        text = json.dumps(body, ensure_ascii=False, allow_nan=False).encode()
        if b"\\u0000" in text.replace(b"\\\\", b""):
            raise ValueError
    except (ValueError, RecursionError):
        raise ValueError('the body must be plain JSON, such as {"amount": 20}') from None
    level: list[object] = [body]
    for _ in range(MAX_BODY_DEPTH):
        containers = (item for item in level if isinstance(item, dict | list))
        level = [item for each in containers for item in (each.values() if isinstance(each, dict) else each)]
    if level:
        raise ValueError(f"the body is nested {MAX_BODY_DEPTH} or more levels deep")
    return body


# Normalised, so that policy rules see exactly what is sent.
class Request(BaseModel):
    """Call one of the company's HTTP APIs."""

    # A body given under another name must not be dropped in silence.
    model_config = ConfigDict(extra="forbid")

    service: str
    method: Annotated[
        Literal["GET", "POST", "PUT", "PATCH", "DELETE"], BeforeValidator(lambda m: str(m).strip().upper())
    ] = "GET"
    path: Annotated[str, AfterValidator(_path)] = Field(description="Such as /orders/12")
    query: dict[str, Any] | None = None
    body: Annotated[_Json | None, BeforeValidator(_body)] = Field(None, description="JSON")

    @model_validator(mode="before")
    @classmethod
    def _split_off_query(cls, args: Any) -> Any:
        if not isinstance(args, dict) or not isinstance(args.get("path"), str):
            return args
        if len(args["path"]) + len(str(args.get("query") or "")) > MAX_ADDRESS_CHARACTERS:
            raise ValueError(f"the path and the query are over {MAX_ADDRESS_CHARACTERS:,} characters")
        path, _, in_path = args["path"].strip().partition("?")
        return {**args, "path": path, "query": _query(args.get("query") or {}, in_path) or None}

    @model_validator(mode="after")
    def _check_method(self) -> Self:
        if self.method == "GET":
            if self.body:
                raise ValueError("a GET has no body: use query, or another method")
            self.body = None
        names = [*(self.query or ()), *(self.body if isinstance(self.body, dict) else ())]
        # PHP reads a dot or a space in a name as an underscore.
        if any(re.match(r"\s*[_. ]method\b", name, re.IGNORECASE) for name in names):
            raise ValueError("_method would make some servers use another method: set method instead")
        return self


def _base_url(text: str) -> str:
    try:
        url = httpx.URL(text.strip())
    except (httpx.InvalidURL, UnicodeError):
        url = httpx.URL()
    if url.scheme not in ("http", "https") or not url.host or url.userinfo or re.search("[?#]", text):
        raise ValueError('write an address such as "https://billing.example.com/v1", with no login or query')
    return str(url).rstrip("/")


def _variable(name: str) -> str:
    if not re.fullmatch(r"[A-Z_][A-Z0-9_]*", name):
        raise ValueError('write the name of an environment variable, such as "BILLING_TOKEN", not its value')
    return name


Variable = Annotated[str, AfterValidator(_variable)]
HeaderName = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_-]+$")]


class Service(Options):
    """One [services.<name>] table of sayso.toml."""

    base_url: Annotated[str, AfterValidator(_base_url)]
    description: str = ""  # for the model: what the service is for, and its paths
    token_env: Variable | None = None
    login_env: Variable | None = None  # user:password
    headers_env: dict[HeaderName, Variable] = {}
    headers: dict[HeaderName, Annotated[str, StringConstraints(pattern=r"^[!-~]([ -~]*[!-~])?$")]] = {}
    timeout: Duration = timedelta(seconds=30)
    trailing_slash: bool = False
    # Off, because many servers let ?amount= stand in for the amount in the body, which is what a rule reads.
    query_in_changes: bool = False


class Unconfirmed(Exception):
    """Not a ToolException, since the service may have acted."""


class Services:
    """The HTTP client for the configured services. Raises ValueError for a missing credential."""

    def __init__(self, configured: Mapping[str, Service], environ: Mapping[str, str]) -> None:
        self.configured = configured
        self._secrets: set[str] = set()
        self._headers = {name: self._headers_of(name, environ) for name in configured}
        # No cookies, or one person's call could carry over to the next one's.
        no_cookies = CookieJar(DefaultCookiePolicy(allowed_domains=[]))
        self._client = httpx.AsyncClient(cookies=no_cookies, follow_redirects=False)

    def secrets(self) -> list[str]:
        """For `register_secrets`."""
        return list(self._secrets)

    async def aclose(self) -> None:
        await self._client.aclose()

    def url_of(self, request: Request) -> httpx.URL:
        service = self.configured[request.service]
        if request.query and request.method != "GET" and not service.query_in_changes:
            raise ToolException(f"{request.service} takes a query only with GET. Put the values in the body.")
        path = quote(request.path, safe="/:@,=+$!*'()&")
        slash = "/" if service.trailing_slash and path != "/" else ""
        return httpx.URL(service.base_url + path + slash, params=request.query)

    async def send(self, request: Request, idempotency_key: str) -> str:
        url, headers = self.url_of(request), self._headers[request.service].copy()
        seconds = self.configured[request.service].timeout.total_seconds()
        changes = request.method != "GET"
        if changes:
            headers["Idempotency-Key"] = idempotency_key
        timeout = httpx.Timeout(None, connect=min(CONNECT_TIMEOUT, seconds / 2), pool=seconds / 4)
        call = self._client.stream(request.method, url, headers=headers, json=request.body, timeout=timeout)
        try:
            async with asyncio.timeout(seconds), call as response:
                text = await _describe(response)
        except (httpx.ConnectError, httpx.ConnectTimeout, httpx.PoolTimeout, httpx.ProxyError) as error:
            raise ToolException(f"{request.service} could not be reached. {error}".strip()) from error
        except (httpx.HTTPError, TimeoutError) as error:
            cause = str(error) or f"none came within {seconds:g} seconds"
            failure = Unconfirmed if changes else ToolException
            raise failure(f"{request.service} gave no whole answer: {cause}") from error
        if response.is_success:
            return text
        # A gateway's error, or a redirect to the result, can follow a change that was made.
        refused = response.is_client_error or response.status_code in (301, 307, 308)
        raise (Unconfirmed if changes and not refused else ToolException)(text)

    def _headers_of(self, name: str, environ: Mapping[str, str]) -> httpx.Headers:
        def secret(variable: str, pattern: str = "[ -~]+", wanted: str = "one line of ASCII") -> str:
            if not (value := environ.get(variable, "").strip()):
                raise ValueError(f"[services.{name}] needs {variable}. Set it in the environment or in .env.")
            if not re.fullmatch(pattern, value):
                raise ValueError(f"{variable}, for [services.{name}], must be {wanted}.")
            self._secrets |= {value, re.sub(r"^[A-Za-z]+ +(?=\S{8,}$)", "", value)}  # without any scheme
            return value

        service = self.configured[name]
        headers = httpx.Headers({"Accept": "application/json, */*;q=0.5", "User-Agent": "sayso"})
        headers.update(service.headers)
        headers.update({header: secret(variable) for header, variable in service.headers_env.items()})
        if service.token_env and service.login_env:
            raise ValueError(f"[services.{name}] takes token_env or login_env, not both.")
        if service.token_env:
            headers["Authorization"] = f"Bearer {secret(service.token_env).removeprefix('Bearer ')}"
        if service.login_env:
            login = secret(service.login_env, ".*:.*", "user:password")
            encoded = base64.b64encode(login.encode()).decode()
            user, _, password = login.partition(":")
            # Some services take a key as the user, with an empty or a dummy password.
            self._secrets |= {encoded, password if len(password) > 1 else user or encoded}
            headers["Authorization"] = f"Basic {encoded}"
        return headers


async def _describe(response: httpx.Response) -> str:
    status = f"HTTP {response.status_code} {response.reason_phrase}".strip()
    if response.has_redirect_location:
        return f"{status}. Redirects are not followed. It points to {response.headers['Location']}"
    content = bytearray()
    async for chunk in response.aiter_bytes():
        content += chunk
        if len(content) > MAX_RESPONSE_BYTES:
            return f"{status}. The answer is over {MAX_RESPONSE_BYTES // 10**6} MB, and was not read."
    text = content.decode(response.encoding or "utf-8", errors="replace")
    if "\0" in text:
        return f"{status}. The answer is {len(content):,} bytes that are not text."
    return f"{status}\n{text}".strip()


class _FullSchemaTool(StructuredTool):
    @property
    def tool_call_schema(self) -> Any:
        # The inherited one is a copy of the fields, without the validators that span several.
        return self.args_schema


def service_tools(services: Services) -> list[BaseTool]:
    if not services.configured:
        return []
    names: Any = Literal[tuple(services.configured)]
    schema = create_model("http_request", __base__=Request, service=(names, ...))
    listing = (f"{name}: {one_line(s.description, 4000)}" for name, s in services.configured.items())

    def preview(args: Arguments) -> Preview:
        request = schema.model_validate(args)
        body = "" if request.body is None else json.dumps(request.body, ensure_ascii=False, indent=2)
        text = f"{request.method} {services.url_of(request)}"
        # Storage may put the keys in another order, which changes nothing.
        address = services.configured[request.service].base_url
        fingerprint = Preview.of(json.dumps([address, request.model_dump()], sort_keys=True)).fingerprint
        return Preview(f"{text}\n{body}".strip(), fingerprint)

    async def http_request(**args: Any) -> str:
        verdict = approved.get()
        action = f"{current_context().thread} {verdict.id} {verdict.revision}" if verdict else None
        key = uuid.uuid5(uuid.NAMESPACE_OID, action) if action else uuid.uuid4()
        return await services.send(schema.model_validate(args), str(key))

    about = "\n".join(["Call one of the company's HTTP APIs. The services are:", *listing])
    tool = _FullSchemaTool(name="http_request", description=about, args_schema=schema, coroutine=http_request)
    tool.metadata = {
        "title": tr("tool.http_request"),
        "risk": lambda args: "read" if args["method"] == "GET" else "restricted",
        "risks": {"read": "GET", "restricted": "other methods"},
        "preview": preview,
        "timeout": max(s.timeout for s in services.configured.values()).total_seconds() + 5,
    }
    return [tool]
