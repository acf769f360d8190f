"""`uxhooks-hook agent ASSISTANT EVENT`: reads a payload, and replies as that assistant expects."""

import json
import sys
from collections.abc import Callable

from uxhooks.base.errors import EXIT_OK, UsageError, describe_fault, warn
from uxhooks.hook.agent_payload import Payload
from uxhooks.project import find_project
from uxhooks.workflows import assisting

# Our events, and Claude Code's names for them, which most assistants share.
_EVENTS = {
    "start": "SessionStart",
    "before-edit": "PreToolUse",
    "edit": "PostToolUse",
    "before-command": "BeforeTool",
    "stop": "Stop",
}
_WINDSURF_READS_STDERR = 2

Reply = dict[str, object]


def _claude(event: str, text: str) -> Reply:
    # The reply holds no permission decision, so the user's own settings still apply.
    if event == "Stop":
        return {"decision": "block", "reason": text}
    return {"hookSpecificOutput": {"hookEventName": event, "additionalContext": text}}


def _gemini(event: str, text: str) -> Reply:
    if event == "BeforeTool":
        return {"decision": "deny", "reason": text}
    return _claude("AfterTool" if event.endswith("ToolUse") else event, text)


def _cursor(event: str, text: str) -> Reply:
    return {"followup_message" if event == "Stop" else "additional_context": text}


def _copilot(event: str, text: str) -> Reply:
    """The CLI reads the top level, and VS Code only `hookSpecificOutput`."""
    fields = _claude(event, text) if event == "Stop" else {"additionalContext": text}
    return {**fields, "hookSpecificOutput": {"hookEventName": event, **fields}}


def _cline(event: str, text: str) -> Reply:
    return {"cancel": False, "contextModification": text}


# None stands for plain text.
PROTOCOLS: dict[str, Callable[[str, str], Reply] | None] = {
    "claude-code": _claude,
    "codex": _claude,
    "gemini-cli": _gemini,
    "tabnine": _gemini,
    "cursor": _cursor,
    "copilot": _copilot,
    "cline": _cline,
    "kiro": None,
    "opencode": None,
    "windsurf": None,
}


def run(args: list[str]) -> int:
    """A failure exits 0, because some assistants treat any other status as "keep working"."""
    assistant, event, text = "claude-code", "", ""
    try:
        assistant, moment = _parse_args(args)
        payload = Payload.from_stdin()
        assistant = payload.sender(assistant)
        # VS Code drops a reply that names another event than the one that ran.
        event = payload.event_name if payload.event_name in _EVENTS.values() else _EVENTS[moment]
        text = _answer(assistant, moment, payload)
    except (UsageError, OSError) as error:
        warn(str(error))
    except Exception as error:
        warn(describe_fault(error))
    return _reply(assistant, event, text)


def _parse_args(args: list[str]) -> tuple[str, str]:
    # cmd.exe passes on the `; exit 0` that ends the installed command, so more may follow.
    if len(args) < 2 or args[0] not in PROTOCOLS or args[1] not in _EVENTS:
        usage = f"uxhooks-hook agent {'|'.join(PROTOCOLS)} {'|'.join(_EVENTS)}"
        raise UsageError("unknown assistant or event", f"Use: {usage}")
    return args[0], args[1]


def _answer(assistant: str, moment: str, payload: Payload) -> str:
    if moment == "before-command":
        from uxhooks.workflows.shell_gates import refusal

        return refusal(payload.folder, payload.command)
    paths = [] if moment == "edit" and payload.only_reads else payload.paths()
    if (moment == "stop" and payload.must_allow_stop) or (moment.endswith("edit") and not paths):
        return ""
    project = find_project(payload.folder)
    log = assisting.SessionLog(project, payload.session)
    if moment == "start":
        log.delete_old_sessions()
        text = assisting.briefing(project)
        # These two run both their own hook and Claude Code's. Others start again on compaction.
        may_ask_twice = assistant in ("copilot", "cursor") and payload.session
        return "" if may_ask_twice and not log.mark_reported("start", [text]) else text
    if moment == "before-edit":
        return assisting.constraints_notice(project, paths, log)
    if moment == "edit":
        return assisting.edit_feedback(project, paths, log)
    return assisting.stop_request(project, log)


def _reply(assistant: str, event: str, text: str) -> int:
    # Kiro takes context as plain text, but a refusal to stop as Claude Code does.
    protocol = _claude if (assistant, event) == ("kiro", "Stop") and text else PROTOCOLS[assistant]
    if protocol:
        print(json.dumps(protocol(event, text) if text else {}))
    elif text and assistant == "windsurf":
        print(text, file=sys.stderr)
        return _WINDSURF_READS_STDERR
    elif text:
        print(text)
    return EXIT_OK
