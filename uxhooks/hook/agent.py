"""`uxhooks-hook agent ASSISTANT start|edit|stop`: reads a payload and prints one JSON object."""

import json
import sys

from uxhooks.base.errors import EXIT_OK, UsageError, describe_fault, warn
from uxhooks.base.files import decode
from uxhooks.hook.agent_protocols import PROTOCOLS, Event
from uxhooks.project import find_project
from uxhooks.workflows import assisting
from uxhooks.workflows.session_memory import SessionMemory

_MOMENTS = ("start", "edit", "stop")


def run(args: list[str]) -> int:
    """Always succeeds: some assistants read any other status as an order to keep working."""
    reply: dict[str, object] = {}
    try:
        reply = _answer(*_checked(args))
    except (UsageError, OSError) as error:
        warn(str(error))
    except Exception as error:
        warn(describe_fault(error))
    print(json.dumps(reply))
    return EXIT_OK


def _checked(args: list[str]) -> tuple[str, str]:
    # cmd.exe passes on the `; exit 0` that ends the installed command, so more may follow.
    if len(args) < 2 or args[0] not in PROTOCOLS or args[1] not in _MOMENTS:
        usage = f"uxhooks-hook agent {'|'.join(PROTOCOLS)} {'|'.join(_MOMENTS)}"
        raise UsageError("unknown assistant or moment", f"Use: {usage}")
    return args[0], args[1]


def _answer(assistant: str, moment: str) -> dict[str, object]:
    event, protocol = Event(_read_payload()), PROTOCOLS[assistant]
    if moment == "stop" and event.must_let_go:
        return {}
    project = find_project(event.folder)
    memory = SessionMemory(project, event.session)
    if moment == "start":
        memory.drop_old_sessions()
        return protocol.context(assisting.briefing(project), "SessionStart")
    if moment == "edit":
        text = assisting.edit_feedback(project, event.edited_paths(), memory)
        return protocol.context(text, protocol.edit_event) if text else {}
    text = assisting.stop_request(project, memory)
    return protocol.keep_working(text) if text else {}


def _read_payload() -> dict[str, object]:
    try:
        payload = None if sys.stdin.isatty() else json.loads(decode(sys.stdin.buffer.read()).text)
    except (ValueError, RecursionError):
        payload = None
    if not isinstance(payload, dict):
        raise UsageError("the agent hook got no JSON object on stdin", "Let the assistant call it.")
    return payload
