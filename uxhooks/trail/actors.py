"""Which coding agent, if any, is running this process."""

import os

# CURSOR_TRACE_ID is left out on purpose: a person's terminal in Cursor has it too.
_AGENT_VARIABLES = {
    "CLAUDECODE": "claude-code",
    "GEMINI_CLI": "gemini-cli",
    "CURSOR_AGENT": "cursor",
    "CODEX_THREAD_ID": "codex",
    "CODEX_SANDBOX": "codex",
    "CODEX_CI": "codex",
    "COPILOT_CLI": "copilot",
    "COPILOT_AGENT": "copilot",
}


def detect_agent() -> str | None:
    for variable, agent in _AGENT_VARIABLES.items():
        if _value(variable):
            return agent
    # Some agents append a version: "name_2-1-0_agent", "name@2" or "name/2".
    name = _value("AI_AGENT").replace("@", "_").replace("/", "_").partition("_")[0]
    return "agent" if name.lower() in ("1", "true") else name or None


def _value(variable: str) -> str:
    value = os.environ.get(variable, "").strip()
    return "" if value.lower() in ("0", "false") else value
