"""The OpenAPI description of the approval API."""

from functools import cache
from importlib.metadata import version
from typing import Any, get_args

from bot.clients.bodies import MAX_BODY_BYTES, MAX_WAIT_SECONDS, Question, RecordState, Report, Status

Json = dict[str, Any]

_ERRORS = {
    400: "The body, a parameter or a header is not valid.",
    401: "The token is missing or unknown.",
    403: "The tool is not among the client's.",
    404: "The client has no request with this id.",
    408: "The body took too long to arrive.",
    409: "The request's state does not allow this. The body also has the fields of Status.",
    413: f"The body is over {MAX_BODY_BYTES:,} bytes.",
    422: "The Idempotency-Key was used with another body.",
    429: "Too many calls. Wait as long as Retry-After says.",
    503: "The database or Slack is out of reach. Repeat the call, with the same Idempotency-Key.",
}
_ERROR = {
    "type": "object",
    "required": ["error", "message"],
    "properties": {"error": {"type": "string"}, "message": {"type": "string"}},
}
_ID = {"name": "id", "in": "path", "required": True, "schema": {"type": "string", "format": "uuid"}}
_KEY = {
    "name": "Idempotency-Key",
    "in": "header",
    "description": "Makes the call safe to repeat.",
    "schema": {"type": "string", "minLength": 1, "maxLength": 255},
}
_WAIT = {
    "name": "wait",
    "in": "query",
    "description": "The most seconds to wait for the state to change.",
    "schema": {"type": "number", "minimum": 0, "maximum": MAX_WAIT_SECONDS, "default": 0},
}
_WHILE = {
    "name": "while",
    "in": "query",
    "description": "The state that the client knows. In any other, the answer comes at once.",
    "schema": {"type": "string", "enum": get_args(RecordState), "default": "pending"},
}


@cache
def describe_api() -> Json:
    ask = _operation("ask", "Ask for approval", [_KEY], (400, 403, 408, 413, 422), "Question", success=201)
    read = _operation("status", "Read the state, or wait for it to change", [_ID, _WAIT, _WHILE], (400, 404))
    withdraw = _operation("withdraw", "Withdraw a request that has not started", [_ID], (404, 409))
    start = _operation("start", "Use the approval. Act only after a 200", [_ID, _KEY], (400, 404, 409))
    report = _operation("report", "Put the outcome on the card", [_ID], (400, 404, 408, 409, 413), "Report")
    schemas = {model.__name__: model.model_json_schema() for model in (Question, Report, Status)}
    return {
        "openapi": "3.1.0",
        "info": {"title": "Sayso approvals", "version": version("sayso")},
        "security": [{"token": []}],
        "paths": {
            "/api/approvals": {"post": ask},
            "/api/approvals/{id}": {"get": read, "delete": withdraw},
            "/api/approvals/{id}/start": {"post": start},
            "/api/approvals/{id}/outcome": {"post": report},
        },
        "components": {
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
            "schemas": schemas | {"Error": _ERROR},
        },
    }


def _operation(
    name: str,
    summary: str,
    parameters: list[Any],
    errors: tuple[int, ...],
    body: str = "",
    success: int = 200,
) -> Json:
    responses = {str(success): {"description": "Where the request stands.", **_content("Status")}}
    for status in sorted({*errors, 401, 429, 503}):
        responses[str(status)] = {"description": _ERRORS[status], **_content("Error")}
    operation: Json = {"operationId": name, "summary": summary, "parameters": parameters}
    if body:
        operation["requestBody"] = {"required": True, **_content(body)}
    return operation | {"responses": responses}


def _content(schema: str) -> Json:
    return {"content": {"application/json": {"schema": {"$ref": f"#/components/schemas/{schema}"}}}}
