"""What each assistant sends to a hook, and the shape of the answer that it expects."""

import json
import os
from collections.abc import Mapping

_PATH_KEYS = ("file_path", "filePath", "path")
_PATCH_KEYS = ("command", "input", "patch")
_PATCH_HEADINGS = ("*** Add File: ", "*** Update File: ", "*** Move to: ")
# Copilot's older versions ignore the matcher, and report these too.
_READING_TOOLS = ("view", "read", "read_file", "grep", "rg", "glob")


class Event:
    """A payload from any assistant: Copilot and Cursor also run Claude Code's hooks."""

    def __init__(self, payload: Mapping[str, object]) -> None:
        self._payload = payload
        self.session = _first_text(payload, "session_id", "sessionId", "conversation_id") or ""
        roots = payload.get("workspace_roots")
        folders = [payload.get("cwd"), *(roots if isinstance(roots, list) else [])]
        self.folder = next((f for f in folders if isinstance(f, str) and os.path.isdir(f)), None)

    @property
    def must_let_go(self) -> bool:
        """A hook has already held this stop up, or the user has interrupted."""
        payload = self._payload
        was_held = bool(payload.get("stop_hook_active") or payload.get("loop_count"))
        return was_held or payload.get("status") in ("aborted", "error")

    def edited_paths(self) -> list[str]:
        if (_first_text(self._payload, "tool_name", "toolName") or "").lower() in _READING_TOOLS:
            return []
        arguments = _as_mapping(self._payload.get("tool_input") or self._payload.get("toolArgs"))
        named = _first_text(arguments, *_PATH_KEYS) or _first_text(self._payload, "file_path")
        paths = [named] if named else _paths_in(_first_text(arguments, *_PATCH_KEYS) or "")
        return [os.path.abspath(os.path.join(self.folder or "", path)) for path in paths]


class Protocol:
    """`context_key` is a top-level key for added context; without one, it is nested."""

    def __init__(
        self, edit_event: str = "PostToolUse", context_key: str = "", follow_up_key: str = ""
    ) -> None:
        self.edit_event = edit_event
        self._context_key = context_key
        self._follow_up_key = follow_up_key

    def context(self, text: str, event: str) -> dict[str, object]:
        if self._context_key:
            return {self._context_key: text}
        return {"hookSpecificOutput": {"hookEventName": event, "additionalContext": text}}

    def keep_working(self, text: str) -> dict[str, object]:
        if self._follow_up_key:
            return {self._follow_up_key: text}
        return {"decision": "block", "reason": text}


PROTOCOLS = {
    "claude-code": Protocol(),
    "codex": Protocol(),
    "gemini-cli": Protocol(edit_event="AfterTool"),
    "cursor": Protocol(context_key="additional_context", follow_up_key="followup_message"),
    "copilot": Protocol(context_key="additionalContext"),
}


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
