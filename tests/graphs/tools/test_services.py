import asyncio
import re
import tomllib
from pathlib import Path

import pytest
from aiohttp import web
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from bot.approvals.policy import ApprovalOptions, Policy, ToolPolicy
from graphs.runtime.arguments import BadArguments, checked
from graphs.runtime.secrets import mask, register_secrets
from graphs.tools.services import MAX_RESPONSE_BYTES, Request, Service, Services, service_tools
from tests.support.graphs import call_tool
from tests.support.serving import HttpServer

ENVIRON = {"TOKEN": " sample/token+1\n", "LOGIN": "clerk:sample-password", "KEY": "Token sample-key"}
REFUND = {"service": "billing", "method": "POST", "path": "/refunds", "body": {"amount": 900}}


class Billing(HttpServer):
    def routes(self):
        self.seen = []
        return [web.route("*", "/{path:.*}", self.handle)]

    async def handle(self, request):
        self.seen.append((request.method, request.raw_path, request.headers, await request.text()))
        match request.path.split("/")[2:]:
            case ["status", code]:
                return web.Response(status=int(code), headers={"Location": "/v1/elsewhere"})
            case ["drop"]:
                request.transport.abort()
            case ["hang"]:
                await asyncio.Event().wait()
            case ["large"]:
                return web.Response(body=b"x" * (MAX_RESPONSE_BYTES + 1))
        return web.json_response({"ok": True}, headers={"Set-Cookie": "session=1; Path=/"})


@pytest.fixture
async def billing():
    async with Billing() as server:
        yield server


@pytest.fixture
async def connect(billing):
    made = []

    def connect(**options):
        made.append(
            Services({"billing": Service(**{"base_url": f"{billing.origin}/v1/"} | options)}, ENVIRON)
        )
        return made[-1]

    yield connect
    for services in made:
        await services.aclose()


@pytest.fixture
def services(connect):
    return connect(token_env="TOKEN")


@pytest.fixture
def tool(services):
    return service_tools(services)[0]


async def send(tool, **changes):
    run = await call_tool(tool, REFUND | changes)
    return run.result or (await run.approve()).result


async def test_a_get_runs_freely_with_credentials_and_keeps_no_cookie(billing, tool):
    args = {"service": "billing", "path": "orders/é 1?tag=a", "query": {"tag": "b&c", "open": True}}
    for _ in range(2):
        assert (await call_tool(tool, args)).result.text == 'HTTP 200 OK\n{"ok": true}'
    method, path, headers, _ = billing.seen[1]
    assert (method, path) == ("GET", "/v1/orders/%C3%A9%201?tag=a&tag=b%26c&open=true")
    assert headers["Authorization"] == "Bearer sample/token+1"
    assert not {"Cookie", "Idempotency-Key"} & set(headers)


async def test_a_change_waits_for_approval_and_carries_a_key_of_its_own(billing, tool):
    run = await call_tool(tool, REFUND)
    assert (run.context.approvals.calls[0].risk, billing.seen) == ("restricted", [])
    assert (
        run.context.approvals.previews[0].text == f'POST {billing.origin}/v1/refunds\n{{\n  "amount": 900\n}}'
    )
    await run.approve()
    await send(tool)
    assert [body for *_, body in billing.seen] == ['{"amount":900}'] * 2
    assert len({headers["Idempotency-Key"] for _, _, headers, _ in billing.seen}) == 2


@pytest.mark.parametrize(
    "spelling",
    [
        {"method": " post"},
        {"path": "refunds/"},
        {"path": "/%72efunds//?"},
        {"path": "/Refunds"},
        {"path": "/refunds.json"},
        {"body": '{"amount": 1, "amount": 900}'},
        {"body": {"amount": 1, "Amount": "9e2"}},
        {"body": [{"amount": 1}, {"amount": 900}]},
        {"body": {"refund": {"amount": 900}}},
        {"body": None},
    ],
)
def test_the_documented_refund_needs_two_people_however_it_is_spelled(tool, spelling):
    manual = (Path(__file__).parents[3] / "docs/tools.md").read_text()
    config = tomllib.loads(re.search(r"```toml\n(\[services\.billing\].*?)```", manual, re.DOTALL)[1])
    policy = Policy(ApprovalOptions(), {"http_request": ToolPolicy(**config["tools"]["http_request"])})

    def quorum(changes):
        args = checked(tool, REFUND | changes)
        assert checked(tool, args) == args
        return policy.terms("http_request", args, "restricted").quorum

    assert (quorum({"body": {"amount": 500}}), quorum(spelling)) == (1, 2)


@pytest.mark.parametrize(
    "changes",
    [
        *(
            {"path": path}
            for path in ["/a/../refunds", "/%2e%2e/a", "/%252e", "/a%2Fb", "/a\\b", "/a;b", "/a#b"]
        ),
        *(
            {"path": path}
            for path in ["//other.invalid/a", "https://other.invalid", "/a\r\nb", "/ｒefunds", "/%ff"]
        ),
        {"path": "/" + "a" * 5000},
        {"service": "other"},
        {"method": "TRACE"},
        {"method": "GET"},
        {"method": "GET", "body": None, "path": "/refunds?_method=POST"},
        {"body": {"_method": "DELETE"}},
        {"body": "amount=900"},
        {"body": "[" * 300 + "]" * 300},
        {"body": '{"amount": NaN}'},
        {"headers": {"Host": "other.invalid"}},
    ],
)
def test_an_ambiguous_request_is_refused_by_the_schema(tool, changes):
    with pytest.raises(BadArguments):
        checked(tool, REFUND | changes)


@settings(max_examples=300, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(st.sampled_from([*"/.\\@:%?#; aé", "..", "%2e", "%2f", "%25", "//", "http:"]), max_size=8).map(
        "".join
    )
)
def test_the_path_that_rules_see_is_the_one_sent_under_the_base_url(billing, services, path):
    try:
        request = Request(service="billing", path=path)
    except ValidationError:
        return
    url = services.url_of(request)
    assert (f"{url.scheme}://{url.netloc.decode()}", url.path) == (billing.origin, f"/v1{request.path}")
    assert Request(**request.model_dump()) == request


async def test_a_query_cannot_stand_in_for_the_body_unless_the_service_allows_it(billing, connect, tool):
    assert "only with GET" in (await send(tool, path="/refunds?amount=900", body={"amount": 1})).text
    assert not billing.seen
    await send(
        service_tools(connect(query_in_changes=True, trailing_slash=True))[0], path="/refunds?notify=1"
    )
    assert billing.seen[0][1] == "/v1/refunds/?notify=1"


@pytest.mark.parametrize(
    ("path", "of_a_change", "of_a_get"),
    [
        ("/status/204", "done", "done"),
        ("/large", "done", "done"),
        ("/status/422", "failed", "failed"),
        ("/status/307", "failed", "failed"),
        ("/status/303", "unknown", "failed"),
        ("/status/504", "unknown", "failed"),
        ("/drop", "unknown", "failed"),
        ("/hang", "unknown", "failed"),
    ],
)
async def test_nothing_is_repeated_or_redirected_and_doubt_is_reported(
    billing, connect, path, of_a_change, of_a_get
):
    (tool,) = service_tools(connect(timeout="1s" if path == "/hang" else "30s"))
    results = await asyncio.gather(send(tool, path=path), send(tool, path=path, method="GET", body=None))
    assert [result.response_metadata["outcome"] for result in results] == [of_a_change, of_a_get]
    assert [seen[1] for seen in billing.seen] == [f"/v1{path}"] * 2


async def test_a_service_that_is_down_is_a_plain_failure(connect):
    async with Billing() as gone:
        (tool,) = service_tools(connect(base_url=gone.origin))
    assert (await send(tool)).text.startswith("Error: billing could not be reached")


async def test_every_form_of_a_credential_is_known_as_a_secret(billing, connect):
    services = connect(login_env="LOGIN", headers_env={"X-Key": "KEY"}, headers={"X-Version": "2"})
    await send(service_tools(services)[0])
    headers = billing.seen[0][2]
    assert (headers["X-Key"], headers["X-Version"]) == ("Token sample-key", "2")
    assert {headers["Authorization"].removeprefix("Basic "), "sample-password", "sample-key"} <= set(
        services.secrets()
    )
    register_secrets(*connect(token_env="TOKEN").secrets())
    assert mask("sample\\/token+1 sample%2Ftoken%2B1") == "[secret] [secret]"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"token_env": "ABSENT"}, "needs ABSENT"),
        ({"token_env": "sample-token"}, "not its value"),
        ({"login_env": "TOKEN"}, "user:password"),
        ({"base_url": "billing.invalid"}, "write an address"),
        ({"base_url": "https://a:b@billing.invalid"}, "no login"),
    ],
)
def test_a_wrong_setting_names_its_cause(connect, options, cause):
    with pytest.raises(ValueError, match=cause):
        connect(**options)


@pytest.mark.parametrize(
    ("query", "meant"),
    [
        ('{"state": "open"}', {"state": "open"}),
        ("?state=open", {"state": "open"}),
        ("{}", None),
        ("null", None),
    ],
)
def test_a_query_given_as_text_means_what_it_says(tool, query, meant):
    args = checked(tool, {"service": "billing", "method": None, "path": "/orders", "query": query})
    assert (args["method"], args["query"]) == ("GET", meant)


@pytest.mark.parametrize("changes", [{"path": None}, {"path": ["a"]}, {"query": "{'state': 'open'}"}])
def test_what_is_no_path_or_query_is_not_sent_as_one(tool, changes):
    with pytest.raises(BadArguments):
        checked(tool, REFUND | changes)
