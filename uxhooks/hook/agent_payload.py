"""What an assistant sends to a hook. One reader serves all, since some run each other's hooks."""

import json
import os
import re
import sys
from collections.abc import Iterator, Mapping

from uxhooks.base.errors import UsageError
from uxhooks.base.files import decode

_SESSION_KEYS = ("session_id", "sessionId", "conversation_id", "taskId", "trajectory_id")
_ARGUMENT_KEYS = ("tool_input", "toolArgs", "tool_info", "parameters")
_PATH_KEYS = ("file_path", "filePath", "absolute_path", "path")
_PATH_LIST_KEYS = ("files", "replacements", "operations")
_PATCH_KEYS = ("command", "input", "patch", "patchText")
_PATCH_HEADINGS = ("*** Add File: ", "*** Update File: ", "*** Move to: ")
# VS Code and Cline have no matchers, and run the edit hook after these tools too.
_READING_TOOLS = ("view", "read", "read_file", "read_files", "grep", "rg", "glob")


class Payload:
    def __init__(self, fields: Mapping[str, object]) -> None:
        # Cline nests the tool's name and arguments under the event.
        self._fields = {**fields, **_mapping(_first(fields, "preToolUse", "postToolUse"))}
        self.session = _text(fields, *_SESSION_KEYS)
        roots = _first(fields, "workspace_roots", "workspaceRoots")
        folders = (_native(f) for f in [fields.get("cwd"), *_list(roots)] if isinstance(f, str))
        self.folder = next(filter(os.path.isdir, folders), None)

    @classmethod
    def from_stdin(cls) -> "Payload":
        try:
            text = "" if sys.stdin.isatty() else decode(sys.stdin.buffer.read()).text
        except ValueError:
            text = ""
        # Cursor on Windows may send a second byte-order mark.
        fields = _parsed(text.lstrip("\ufeff"))
        if not isinstance(fields, dict):
            raise UsageError("the hook got no JSON object on stdin", "Let the assistant call it.")
        return cls(fields)

    def sender(self, hook_owner: str) -> str:
        """Cursor and Copilot also run Claude Code's hooks, but don't read all of its replies."""
        if hook_owner != "claude-code" or "permission_mode" in self._fields:
            return hook_owner
        if "cursor_version" in self._fields:
            return "cursor"
        return "copilot" if "timestamp" in self._fields else hook_owner

    @property
    def event_name(self) -> str:
        return _text(self._fields, "hook_event_name")

    @property
    def must_allow_stop(self) -> bool:
        """A hook has already blocked this stop once, or the user interrupted the assistant."""
        was_blocked = bool(_first(self._fields, "stop_hook_active", "loop_count"))
        return was_blocked or self._fields.get("status") in ("aborted", "error")

    @property
    def only_reads(self) -> bool:
        return _text(self._fields, "tool_name", "toolName").lower() in _READING_TOOLS

    @property
    def command(self) -> str:
        return _text(_mapping(_first(self._fields, *_ARGUMENT_KEYS)), "command")

    def paths(self) -> list[str]:
        arguments = _first(self._fields, *_ARGUMENT_KEYS)
        # Copilot sends an object, JSON in a string, or a bare patch.
        paths = list(_paths_in(_mapping(arguments) or {"patch": arguments}))
        paths = paths or list(filter(None, [_text(self._fields, "file_path")]))
        return [os.path.abspath(os.path.join(self.folder or "", _native(path))) for path in paths]


def _paths_in(arguments: Mapping[str, object]) -> Iterator[str]:
    for item in [arguments, *_list(_first(arguments, *_PATH_LIST_KEYS))]:
        if path := item if isinstance(item, str) else _text(_mapping(item), *_PATH_KEYS):
            yield path
    for line in _text(arguments, *_PATCH_KEYS).splitlines():
        if line.startswith(_PATCH_HEADINGS):
            yield line.partition(": ")[2].strip()


def _native(path: str) -> str:
    """Cursor on Windows writes C:/work as /c:/work."""
    return re.sub(r"^/(?=[A-Za-z]:)", "", path) if os.name == "nt" else path


def _first(values: Mapping[str, object], *keys: str) -> object:
    return next(filter(None, map(values.get, keys)), None)


def _text(values: Mapping[str, object], *keys: str) -> str:
    return next((text for key in keys if isinstance(text := values.get(key), str) and text), "")


def _mapping(value: object) -> Mapping[str, object]:
    return parsed if isinstance(parsed := _parsed(value), dict) else {}


def _list(value: object) -> list[object]:
    return parsed if isinstance(parsed := _parsed(value), list) else []


def _parsed(value: object) -> object:
    try:
        return json.loads(value) if isinstance(value, str) else value
    except (ValueError, RecursionError):
        return None
