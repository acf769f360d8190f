"""A stand-in for an assistant's model: it plays a script, in four vendors' streaming formats."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple


class Call(NamedTuple):
    tool: str
    arguments: dict | str  # text, for a free-form tool
    namespace: str | None = None


class Model(ThreadingHTTPServer):
    """`script` holds a Call, or None to end the turn. `heard[n]` is the request before step n."""

    def __init__(self, script):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.script, self.heard = script, []
        self.finished = threading.Event()
        self.url = f"http://127.0.0.1:{self.server_port}"
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def next_step(self, request):
        if not request.get("tools"):  # a side request, such as for the session's title
            return None
        self.heard.append(request)
        if len(self.heard) == len(self.script):
            self.finished.set()
        return self.script[len(self.heard) - 1] if len(self.heard) <= len(self.script) else None


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        path = self.path.partition("?")[0]
        stream = next((form for ending, form in _FORMATS.items() if path.endswith(ending)), None)
        if stream is None:
            return self.send_error(404)
        call = self.server.next_step(request)
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()
        for event in stream(call, f"call_{len(self.server.heard)}"):
            name = f"event: {event['type']}\n" if "type" in event else ""
            data = event if isinstance(event, str) else json.dumps(event)
            self.wfile.write(f"{name}data: {data}\n\n".encode())
        return None

    def log_message(self, *_):
        pass


def _anthropic(call, key):
    usage = {"input_tokens": 1, "output_tokens": 1}
    block, delta = {"type": "text", "text": ""}, {"type": "text_delta", "text": "Done."}
    if call:
        block = {"type": "tool_use", "id": key, "name": call.tool, "input": {}}
        delta = {"type": "input_json_delta", "partial_json": json.dumps(call.arguments)}
    message = {"id": key, "type": "message", "role": "assistant", "model": "stand-in"}
    yield {"type": "message_start", "message": message | {"content": [], "usage": usage}}
    yield {"type": "content_block_start", "index": 0, "content_block": block}
    yield {"type": "content_block_delta", "index": 0, "delta": delta}
    yield {"type": "content_block_stop", "index": 0}
    reason = "tool_use" if call else "end_turn"
    yield {"type": "message_delta", "delta": {"stop_reason": reason}, "usage": usage}
    yield {"type": "message_stop"}


def _chat_completions(call, key):
    delta = {"content": "Done."}
    if call:
        function = {"name": call.tool, "arguments": json.dumps(call.arguments)}
        delta = {"tool_calls": [{"index": 0, "id": key, "type": "function", "function": function}]}
    chunk = {"id": key, "object": "chat.completion.chunk", "created": 0, "model": "stand-in"}
    yield chunk | {"choices": [{"index": 0, "delta": {"role": "assistant", **delta}}]}
    reason = "tool_calls" if call else "stop"
    yield chunk | {"choices": [{"index": 0, "delta": {}, "finish_reason": reason}]}
    yield "[DONE]"


def _responses(call, key):
    if call is None:
        content = [{"type": "output_text", "text": "Done."}]
        item = {"type": "message", "role": "assistant", "content": content}
    elif isinstance(call.arguments, str):
        item = {"type": "custom_tool_call", "call_id": key, "name": call.tool}
        item["input"] = call.arguments
    else:
        item = {"type": "function_call", "call_id": key, "name": call.tool}
        item |= {"namespace": call.namespace, "arguments": json.dumps(call.arguments)}
    yield {"type": "response.created", "response": {"id": key}}
    yield {"type": "response.output_item.done", "item": item}
    yield {"type": "response.completed", "response": {"id": key}}


def _gemini(call, _key):
    part = (
        {"functionCall": {"name": call.tool, "args": call.arguments}} if call else {"text": "Done."}
    )
    yield {"candidates": [{"content": {"role": "model", "parts": [part]}, "finishReason": "STOP"}]}


_FORMATS = {
    "/messages": _anthropic,
    "/chat/completions": _chat_completions,
    "/responses": _responses,
    ":streamGenerateContent": _gemini,
}
