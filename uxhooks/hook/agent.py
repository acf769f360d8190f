"""`uxhooks-hook agent ASSISTANT EVENT`: reads a payload and prints one JSON object."""

import json
import os
import sys
from collections.abc import Mapping

from uxhooks.base.errors import EXIT_OK, UsageError, describe_fault, warn
from uxhooks.base.files import decode
from uxhooks.project import find_project
from uxhooks.workflows import assisting

_EVENTS = ("start", "before-edit", "edit", "stop")
_PATH_KEYS = ("file_path", "filePath", "absolute_path", "path")
_PATCH_KEYS = ("command", "input", "patch")
_PATCH_HEADINGS = ("*** Add File: ", "*** Update File: ", "*** Move to: ")
# Copilot's older versions ignore the matcher, and run the edit hook after these tools too.
_READING_TOOLS = ("view", "read", "read_file", "grep", "rg", "glob")


class Payload:
    """Accepts every assistant's keys, because Copilot and Cursor also run Claude Code's hooks."""

    def __init__(self, payload: Mapping[str, object]) -> None:
        self._payload = payload
        self.session = _first_text(payload, "session_id", "sessionId", "conversation_id") or ""
        roots = payload.get("workspace_roots")
        folders = [payload.get("cwd"), *(roots if isinstance(roots, list) else [])]
        self.folder = next((f for f in folders if isinstance(f, str) and os.path.isdir(f)), None)

    @property
    def must_allow_stop(self) -> bool:
        """A hook has already blocked this stop once, or the user interrupted the assistant."""
        payload = self._payload
        was_blocked = bool(payload.get("stop_hook_active") or payload.get("loop_count"))
        return was_blocked or payload.get("status") in ("aborted", "error")

    @property
    def only_reads(self) -> bool:
        return (_first_text(self._payload, "tool_name", "toolName") or "").lower() in _READING_TOOLS

    def paths(self) -> list[str]:
        arguments = _as_mapping(self._payload.get("tool_input") or self._payload.get("toolArgs"))
        named = _first_text(arguments, *_PATH_KEYS) or _first_text(self._payload, "file_path")
        paths = [named] if named else _paths_in(_first_text(arguments, *_PATCH_KEYS) or "")
        return [os.path.abspath(os.path.join(self.folder or "", path)) for path in paths]


class Protocol:
    """An assistant's reply format. Without the two keys, it is Claude Code's."""

    def __init__(
        self,
        before_edit_event: str = "PreToolUse",
        edit_event: str = "PostToolUse",
        context_key: str = "",
        follow_up_key: str = "",
    ) -> None:
        self.before_edit_event = before_edit_event
        self.edit_event = edit_event
        self._context_key = context_key
        self._follow_up_key = follow_up_key

    def context(self, text: str, event: str) -> dict[str, object]:
        if self._context_key:
            return {self._context_key: text}
        return {"hookSpecificOutput": {"hookEventName": event, "additionalContext": text}}

    def block_stop(self, text: str) -> dict[str, object]:
        if self._follow_up_key:
            return {self._follow_up_key: text}
        return {"decision": "block", "reason": text}


PROTOCOLS = {
    "claude-code": Protocol(),
    "codex": Protocol(),
    "gemini-cli": Protocol(before_edit_event="AfterTool", edit_event="AfterTool"),
    "cursor": Protocol(context_key="additional_context", follow_up_key="followup_message"),
    "copilot": Protocol(context_key="additionalContext"),
}


def run(args: list[str]) -> int:
    """Always exits 0, because some assistants treat any other status as "keep working"."""
    reply: dict[str, object] = {}
    try:
        reply = _answer(*_parse_args(args))
    except (UsageError, OSError) as error:
        warn(str(error))
    except Exception as error:
        warn(describe_fault(error))
    print(json.dumps(reply))
    return EXIT_OK


def _parse_args(args: list[str]) -> tuple[str, str]:
    # cmd.exe passes on the `; exit 0` that ends the installed command, so more may follow.
    if len(args) < 2 or args[0] not in PROTOCOLS or args[1] not in _EVENTS:
        usage = f"uxhooks-hook agent {'|'.join(PROTOCOLS)} {'|'.join(_EVENTS)}"
        raise UsageError("unknown assistant or event", f"Use: {usage}")
    return args[0], args[1]


def _answer(assistant: str, event: str) -> dict[str, object]:
    payload, protocol = Payload(_read_stdin()), PROTOCOLS[assistant]
    if event == "stop" and payload.must_allow_stop:
        return {}
    project = find_project(payload.folder)
    log = assisting.SessionLog(project, payload.session)
    if event == "start":
        log.delete_old_sessions()
        return protocol.context(assisting.briefing(project), "SessionStart")
    if event == "before-edit":
        # The reply holds no permission decision, so the user's own settings still apply.
        text = assisting.constraints_notice(project, payload.paths(), log)
        return protocol.context(text, protocol.before_edit_event) if text else {}
    if event == "edit":
        text = assisting.edit_feedback(project, [] if payload.only_reads else payload.paths(), log)
        return protocol.context(text, protocol.edit_event) if text else {}
    text = assisting.stop_request(project, log)
    return protocol.block_stop(text) if text else {}


def _read_stdin() -> dict[str, object]:
    try:
        payload = None if sys.stdin.isatty() else json.loads(decode(sys.stdin.buffer.read()).text)
    except (ValueError, RecursionError):
        payload = None
    if not isinstance(payload, dict):
        raise UsageError("the agent hook got no JSON object on stdin", "Let the assistant call it.")
    return payload


def _first_text(values: Mapping[str, object], *keys: str) -> str | None:
    return next((text for key in keys if isinstance(text := values.get(key), str) and text), None)


def _paths_in(patch: str) -> list[str]:
    headings = (line for line in patch.splitlines() if line.startswith(_PATCH_HEADINGS))
    return [heading.partition(": ")[2].strip() for heading in headings]


def _as_mapping(arguments: object) -> Mapping[str, object]:
    """Copilot sends a tool's arguments as an object, as JSON in a string, or as a bare patch."""
    if isinstance(arguments, str):
        try:
            arguments = json.loads(arguments)
        except ValueError:
            return {"patch": arguments}
    return arguments if isinstance(arguments, dict) else {}
