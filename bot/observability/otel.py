"""OpenTelemetry's SDK, behind the few calls that Sayso makes. Imported only where traces are wanted."""

import hashlib
import os
from contextvars import ContextVar
from datetime import datetime
from importlib.metadata import version

from opentelemetry.context import Context
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.resources import SERVICE_NAME, OTELResourceDetector, Resource
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor
from opentelemetry.sdk.trace.id_generator import RandomIdGenerator
from opentelemetry.sdk.trace.sampling import Decision
from opentelemetry.trace import NonRecordingSpan, SpanContext, StatusCode, TraceFlags, set_span_in_context
from opentelemetry.trace import Span as OtelSpan

_root: ContextVar[SpanContext | None] = ContextVar("root", default=None)

Attributes = dict[str, str | int | None]


class _Ids(RandomIdGenerator):
    """The API has no other way to give a root span the ids that every replica derives for it."""

    def generate_trace_id(self) -> int:
        return root.trace_id if (root := _root.get()) else super().generate_trace_id()

    def generate_span_id(self) -> int:
        return root.span_id if (root := _root.get()) else super().generate_span_id()


class Exporter:
    """Not the global provider: libraries would add spans to that which quote people."""

    def __init__(self) -> None:
        resource = Resource.create({SERVICE_NAME: "sayso"}).merge(OTELResourceDetector().detect())
        self.provider = TracerProvider(resource=resource, id_generator=_Ids(), shutdown_on_exit=False)
        self.provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter()))
        self.tracer = self.provider.get_tracer("sayso", version("sayso"))
        capture = os.environ.get("OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT", "")
        self.takes_text = capture.lower() in ("true", "span_only", "span_and_event")

    def root(self, key: str) -> "Span":
        """The same on every replica and after any pause, and so is whether it is sampled."""
        digest = hashlib.sha256(key.encode()).digest()
        trace_id, span_id = int.from_bytes(digest[:16]), int.from_bytes(digest[16:24])
        is_sampled = (
            self.provider.sampler.should_sample(Context(), trace_id, "").decision
            is Decision.RECORD_AND_SAMPLE
        )
        flags = TraceFlags(TraceFlags.SAMPLED if is_sampled else TraceFlags.DEFAULT)
        return Span(self, NonRecordingSpan(SpanContext(trace_id, span_id, False, flags)))


class Span:
    """An OpenTelemetry span that drops people's text unless the host has asked for it."""

    def __init__(self, exporter: Exporter, span: OtelSpan) -> None:
        self._exporter, self._span = exporter, span

    def child(self, name: str, attributes: Attributes, start: datetime | None = None) -> "Span":
        return self._start(name, set_span_in_context(self._span), attributes, start)

    def record(self, name: str, attributes: Attributes, start: datetime, end: datetime) -> None:
        """Send a root span, which until now only gave its ids."""
        token = _root.set(self._span.get_span_context())
        try:
            self._start(name, Context(), attributes, min(start, end)).end({}, at=end)
        finally:
            _root.reset(token)

    def add_text(self, name: str, text: str) -> None:
        if self._exporter.takes_text:
            self._span.set_attribute(name, text)

    def end(self, attributes: Attributes, *, error: str | None = None, at: datetime | None = None) -> None:
        self._span.set_attributes(_given(attributes | {"error.type": error}))
        if error:
            self._span.set_status(StatusCode.ERROR)
        self._span.end(_nanoseconds(at))

    def _start(self, name: str, parent: Context, attributes: Attributes, at: datetime | None) -> "Span":
        span = self._exporter.tracer.start_span(
            name, parent, attributes=_given(attributes), start_time=_nanoseconds(at)
        )
        return Span(self._exporter, span)


def _given(attributes: Attributes) -> dict[str, str | int]:
    return {name: value for name, value in attributes.items() if value is not None}


def _nanoseconds(at: datetime | None) -> int | None:
    return int(at.timestamp() * 1e6) * 1000 if at else None
