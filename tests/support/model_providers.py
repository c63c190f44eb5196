"""Stand-ins for the other model APIs, scripted like ModelServer. Each reasons, and wants its reasoning back.

A request is also put in the form of Chat Completions, so that the same scripts and rules apply.
"""

import base64
import json
import re

from aiohttp import web

from tests.support.model import Completion, ModelServer, Request

UNSIGNED = "skip_thought_signature_validator"


def _call(call_id, name, arguments):
    return {"id": call_id, "function": {"name": name, "arguments": arguments}}


def _request(wire, messages, tools, schema):
    body = {"model": "any", "stream": True, "messages": messages}
    body |= {"tools": [{"function": tool} for tool in tools]} if tools else {}
    body |= {"response_format": {"json_schema": {"name": "answer", "schema": schema}}} if schema else {}
    return Request(body, wire)


class _Reasoning(ModelServer):
    def __init__(self, **options):
        super().__init__(**options)
        self.signed = {}  # the signature that went with each call's id

    def _completion(self, request, reply, number):
        completion = self.completion(request, reply, number)
        completion.signature = base64.b64encode(f"{self.name} {number}".encode().ljust(30)).decode()
        for each in completion.calls:
            each["id"] = each["id"].replace("call_", f"{type(self).__name__}_")
        self.signed[completion.calls[0]["id"] if completion.calls else number] = completion.signature
        return completion

    def _faults(self, request):
        yield from super()._faults(request)
        for message in request.messages:
            calls, given = message.get("tool_calls") or [{}], self._signature(message)
            if message["role"] == "assistant" and not (message.get("content") or calls[0]):
                yield "An assistant message must not be empty."
            if given not in (None, "", UNSIGNED, *self.signed.values()):
                yield "Invalid signature."
            if self.signed.get(calls[0].get("id"), given) != given:
                yield "A call came back without what was sent with it."
        yield from self._own_faults(request)

    def _signature(self, message):
        return message.get("signature")


class _QuirkyCompletion(Completion):
    """Every call has index 0, every chunk has the usage, and the finish reason comes twice."""

    async def _events(self):
        async for event in super()._events():
            yield event | {"usage": self.usage}
            if any(choice["finish_reason"] for choice in event.get("choices", ())):
                yield event

    def _deltas(self):
        for part in (self.signature[:9], self.signature[9:]):
            yield {"reasoning_content": part, "reasoning_details": [{"type": "reasoning.text", "text": part}]}
        yield from ({"content": piece} for piece in ("<thi", "nk>Hmm.</", "think>\n\n"))
        for delta in super()._deltas():
            for each in delta.get("tool_calls", ()):
                each["index"] = 0
                if each.get("id") == self.calls[0]["id"]:
                    each["extra_content"] = {"google": {"thought_signature": self.signature}}
            yield delta


class QuirkyServer(_Reasoning):
    """Chat Completions with the quirks of Gemini's, DeepSeek's and OpenRouter's, all at once."""

    name = "gemini-deepseek"
    completion = _QuirkyCompletion

    def _error_body(self, reply):
        return [super()._error_body(reply)]

    def _signature(self, message):
        return message.get("reasoning_content")

    def _own_faults(self, request):
        for message in filter(lambda each: each.get("tool_calls"), request.messages):
            thought, first = message.get("reasoning_content"), message["tool_calls"][0]
            if thought is None or first.get("extra_content") != {
                "google": {"thought_signature": thought or UNSIGNED}
            }:
                yield "A call lacks its reasoning or its thought."
            if thought and message.get("reasoning_details") != [{"type": "reasoning.text", "text": thought}]:
                yield "The details of the reasoning have changed."


class _Response(Completion):
    closing = b""

    async def _events(self):
        reasoning = {"type": "reasoning", "id": "rs_1", "summary": [], "encrypted_content": self.signature}
        yield {"type": "response.output_item.done", "output_index": 0, "item": reasoning}
        for piece in self.reply.pieces:
            yield {"type": "response.output_text.delta", "output_index": 1, "delta": piece}
        for index, each in enumerate(self.calls, 2):
            item, at = (
                {"type": "function_call", "call_id": each["id"], **each["function"]},
                {"output_index": index},
            )
            yield {"type": "response.output_item.added", "item": item | {"arguments": ""}, **at}
            yield {"type": "response.function_call_arguments.delta", "delta": item["arguments"], **at}
            yield {"type": "response.output_item.done", "item": item, **at}
        if self.reply.cut == "error":
            yield {
                "type": "response.failed",
                "response": {"error": {"code": "server_error", "message": "Oh."}},
            }
        if not self.reply.cut:
            reason = {"length": "max_output_tokens", "content_filter": "content_filter"}.get(
                self.finish_reason
            )
            usage = {
                "input_tokens": self.usage["prompt_tokens"],
                "output_tokens": self.usage["completion_tokens"],
            }
            status = "incomplete" if reason else "completed"
            response = {"status": status, "usage": usage, "incomplete_details": reason and {"reason": reason}}
            yield {"type": f"response.{status}", "response": response}


class ResponsesServer(_Reasoning):
    name = "gpt-6-sol"
    completion = _Response

    def routes(self):
        return [web.post("/v1/responses", self._complete)]

    async def _read(self, http):
        wire, messages = await http.json(), []
        for item in wire["input"]:
            if item["type"] == "function_call_output":
                messages.append({"role": "tool", "tool_call_id": item["call_id"], "content": item["output"]})
            elif item.get("role", "assistant") != "assistant":
                messages.append(item)
            else:
                if messages[-1]["role"] != "assistant":
                    messages.append({"role": "assistant"})
                if item["type"] == "function_call":
                    made = _call(item["call_id"], item["name"], item["arguments"])
                    messages[-1].setdefault("tool_calls", []).append(made)
                elif item["type"] == "reasoning":
                    messages[-1]["signature"] = item["encrypted_content"]
                else:
                    messages[-1]["content"] = item["content"]
        return _request(
            wire, messages, wire.get("tools"), wire.get("text", {}).get("format", {}).get("schema")
        )

    def _own_faults(self, request):
        if request.wire.get("store") is not False or request.wire["include"] != [
            "reasoning.encrypted_content"
        ]:
            yield "This organisation may store nothing."


class _Message(Completion):
    closing = b""

    async def _events(self):
        usage = {
            "input_tokens": 1,
            "cache_read_input_tokens": self.usage["prompt_tokens"] - 1,
            "output_tokens": 1,
        }
        yield {
            "type": "message_start",
            "message": {"id": "msg_1", "role": "assistant", "content": [], "usage": usage},
        }
        thought = [
            {"type": "thinking_delta", "thinking": "Hmm."},
            {"type": "signature_delta", "signature": self.signature},
        ]
        blocks = [({"type": "thinking", "thinking": "", "signature": ""}, thought)]
        if self.reply.pieces:
            blocks.append(
                ({"type": "text", "text": ""}, [{"type": "text_delta", "text": p} for p in self.reply.pieces])
            )
        for each in self.calls:
            start = {"type": "tool_use", "id": each["id"], "name": each["function"]["name"], "input": {}}
            blocks.append(
                (start, [{"type": "input_json_delta", "partial_json": each["function"]["arguments"]}])
            )
        for index, (start, deltas) in enumerate(blocks):
            yield {"type": "content_block_start", "index": index, "content_block": start}
            for delta in deltas:
                yield {"type": "content_block_delta", "index": index, "delta": delta}
            yield {"type": "content_block_stop", "index": index}
        if self.reply.cut == "error":
            yield {"type": "error", "error": {"type": "overloaded_error", "message": "Overloaded"}}
        if not self.reply.cut:
            reasons = {"length": "max_tokens", "content_filter": "refusal", "tool_calls": "tool_use"}
            delta = {"stop_reason": reasons.get(self.finish_reason, "end_turn")}
            yield {
                "type": "message_delta",
                "delta": delta,
                "usage": {"output_tokens": self.usage["completion_tokens"]},
            }
            yield {"type": "message_stop"}


class AnthropicServer(_Reasoning):
    name = "anthropic:claude-sonnet-5-5"
    completion = _Message

    @property
    def url(self):
        return self.origin

    def env(self):
        return {"ANTHROPIC_BASE_URL": self.url, "ANTHROPIC_API_KEY": self.api_key, "SAYSO_MODEL": self.name}

    def routes(self):
        return [web.post("/v1/messages", self._complete)]

    def _key(self, http):
        return http.headers.get("Authorization") or f"Bearer {http.headers.get('x-api-key')}"

    def _error_body(self, reply):
        return {"type": "error", "error": {key: reply.problem[key] for key in ("type", "message")}}

    async def _read(self, http):
        wire = await http.json()
        messages = [{"role": "system", "content": wire["system"]}] if "system" in wire else []
        for turn in wire["messages"]:
            blocks, message = turn["content"], {"role": turn["role"]}
            for block in [{"type": "text", "text": blocks}] if isinstance(blocks, str) else blocks:
                if block["type"] == "tool_result":
                    assert "content" not in message, "Results must come first."
                    messages.append(
                        {"role": "tool", "tool_call_id": block["tool_use_id"], "content": block["content"]}
                    )
                elif block["type"] == "tool_use":
                    message.setdefault("tool_calls", []).append(
                        _call(block["id"], block["name"], block["input"])
                    )
                elif block["type"] == "thinking":
                    message["signature"] = block["signature"]
                else:
                    message.setdefault("content", []).append(block)
            messages += [message] if len(message) > 1 or not blocks else []
        schema = wire.get("output_config", {}).get("format", {}).get("schema")
        return _request(wire, messages, wire.get("tools"), schema)

    def _own_faults(self, request):
        turns, text = request.wire["messages"], json.dumps(request.wire)
        ids = [each["id"] for message in request.messages for each in message.get("tool_calls", ())]
        if not request.wire.get("max_tokens") or text.count('"cache_control"') > 4:
            yield "max_tokens is required, and at most 4 blocks may have cache_control."
        if len(set(ids)) < len(ids) or not all(re.fullmatch(r"[a-zA-Z0-9_-]+", each) for each in ids):
            yield "tool_use ids must be unique, and match the pattern."
        if turns[-1]["role"] != "user" or any(turn["role"] not in ("user", "assistant") for turn in turns):
            yield "Only users and the assistant take turns, and a user takes the last."
        if re.search(r'"(text|content)": "\s*"|"image_url"', text):
            yield "A block is blank, or of an unknown type."


class _Candidate(Completion):
    closing = b""

    async def _events(self):
        parts = [{"text": piece} for piece in self.reply.pieces]
        reason = {"length": "MAX_TOKENS", "content_filter": "SAFETY"}.get(self.finish_reason, "STOP")
        try:
            functions = [each["function"] for each in self.calls]
            calls = [
                {"functionCall": {"name": f["name"], "args": json.loads(f["arguments"])}} for f in functions
            ]
        except ValueError:
            calls, reason = [], reason.replace("STOP", "MALFORMED_FUNCTION_CALL")
        calls = calls or [{"text": ""}]
        calls[0]["thoughtSignature"] = self.signature
        usage = {
            "promptTokenCount": self.usage["prompt_tokens"],
            "candidatesTokenCount": self.usage["completion_tokens"],
        }
        for part in [*parts, *calls]:
            yield {"candidates": [{"content": {"role": "model", "parts": [part]}}], "usageMetadata": usage}
        if self.reply.cut == "error":
            yield {"error": {"code": 503, "message": "Overloaded.", "status": "UNAVAILABLE"}}
        if not self.reply.cut:
            yield {"candidates": [{"finishReason": reason}], "usageMetadata": usage}


class GeminiServer(_Reasoning):
    name = "google_genai:gemini-3.5-flash"
    completion = _Candidate

    @property
    def url(self):
        return self.origin

    def env(self):
        return {"GOOGLE_GEMINI_BASE_URL": self.url, "GOOGLE_API_KEY": self.api_key, "SAYSO_MODEL": self.name}

    def routes(self):
        return [web.post("/v1beta/models/{model}:streamGenerateContent", self._complete)]

    def _key(self, http):
        return f"Bearer {http.headers.get('x-goog-api-key')}"

    def _error_body(self, reply):
        return {"error": {"code": reply.status, "message": reply.problem["message"], "status": "FAILED"}}

    async def _read(self, http):
        wire = await http.json()
        system = wire.get("systemInstruction")
        messages = [{"role": "system", "content": system["parts"]}] if system else []
        for turn in wire["contents"]:
            message = {"role": turn["role"].replace("model", "assistant")}
            for index, part in enumerate(turn["parts"]):
                if "thoughtSignature" in part:
                    message["signature"] = part["thoughtSignature"]
                if result := part.get("functionResponse"):  # results go with calls by their order
                    [text] = result["response"].values()
                    messages.append(
                        {"role": "tool", "tool_call_id": f"{index} {result['name']}", "content": text}
                    )
                elif made := part.get("functionCall"):
                    calls = message.setdefault("tool_calls", [])
                    calls.append(_call(f"{len(calls)} {made['name']}", made["name"], made.get("args")))
                else:
                    message.setdefault("content", []).append(part)
            messages += [message] if len(message) > 1 else []
        tools = [each for tool in wire.get("tools", ()) for each in tool["functionDeclarations"]]
        return _request(wire, messages, tools, wire.get("generationConfig", {}).get("responseJsonSchema"))

    def _own_faults(self, request):
        for before, message in zip([{"role": "system"}, *request.messages], request.messages, strict=False):
            if "tool_calls" in message and not message.get("signature"):
                yield "Function call is missing a thought_signature."
            if "tool_calls" in message and before["role"] not in ("user", "tool"):
                yield "A function call must come straight after a user's turn or a function response."


PROVIDERS = [QuirkyServer, ResponsesServer, AnthropicServer, GeminiServer]
