"""OpenTelemetry: what a collector receives."""

import pytest
from aiohttp import web
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

from bot.observability.tracing import why_no_spans
from bot.playground.workspace import MIA
from tests.support.model import call
from tests.support.serving import HttpServer


class Collector(HttpServer):
    def __init__(self):
        self.spans, self.bytes = [], b""

    def routes(self):
        return [web.post("/v1/traces", self._receive)]

    async def _receive(self, request):
        assert request.content_type == "application/x-protobuf"
        self.bytes += (body := await request.read())
        for resource in ExportTraceServiceRequest.FromString(body).resource_spans:
            self.spans += [span for scope in resource.scope_spans for span in scope.spans]
        return web.Response(content_type="application/x-protobuf")


@pytest.fixture
async def collector(team):
    async with Collector() as collector:
        team.env["OTEL_EXPORTER_OTLP_ENDPOINT"] = collector.origin
        yield collector


async def mail_across_a_restart(team, model, **env):
    await team.start(**env)
    model.queue(call("send_email", to=["max@example.com"], subject="Hi", body="zebra"), "A giraffe went out.")
    card = await team.card(asked := team.say("@Sayso mail the okapi"))
    await team.restart('[limits]\nshutdown_grace = "20s"')
    await team.workspace.click(MIA, card, "Approve")
    await team.answer(asked)
    await team.stop()


async def test_one_trace_holds_the_event_the_runs_the_model_the_tool_and_the_approval(team, model, collector):
    await mail_across_a_restart(team, model)
    names = [span.name for span in collector.spans]
    assert {"event slack", "execute_tool send_email", "approval send_email"} <= set(names)
    assert (names.count("turn") >= 2, sum(name.startswith("chat ") for name in names)) == (True, 2)
    assert len({span.trace_id for span in collector.spans}) == 1
    known = {span.span_id for span in collector.spans}
    assert [span.name for span in collector.spans if span.parent_span_id not in known] == ["event slack"]
    assert [
        word for word in (b"okapi", b"zebra", b"giraffe", b"max@", b"Mia") if word in collector.bytes
    ] == []


async def test_text_is_sent_only_when_the_host_asks(team, model, collector):
    await mail_across_a_restart(team, model, OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT="true")
    assert [word in collector.bytes for word in (b"okapi", b"zebra", b"giraffe")] == [True] * 3


async def test_the_sampler_is_obeyed(team, model, collector):
    await mail_across_a_restart(team, model, OTEL_TRACES_SAMPLER="parentbased_always_off")
    assert collector.spans == []


def test_grpc_gets_a_caution(monkeypatch):
    monkeypatch.setenv("OTEL_EXPORTER_OTLP_PROTOCOL", "grpc")
    assert why_no_spans() is None
    monkeypatch.setenv("OTEL_TRACES_EXPORTER", "otlp")
    assert "http/protobuf" in why_no_spans()
