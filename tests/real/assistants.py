"""How each real assistant is pointed at the stand-in model, and what its tools are called."""

import json

from tests.real.model import Call

PROMPT = "Add the shop page."
KEY = "not-a-key"


class ClaudeCode:
    def start(self, url, home, project):
        approval = json.dumps({"enabledMcpjsonServers": ["uxhooks"]})
        command = ["claude", "-p", PROMPT, "--permission-mode", "acceptEdits"]
        command += ["--settings", approval, "--allowedTools", "Bash,mcp__uxhooks"]
        env = {"ANTHROPIC_BASE_URL": url, "ANTHROPIC_API_KEY": KEY}
        return command, env | {"CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1"}

    def open(self, path):
        return Call("Read", {"file_path": path})

    def create(self, path, text):
        return Call("Write", {"file_path": path, "content": text})

    def shell(self, command):
        return Call("Bash", {"command": command})

    def mcp(self, tool, arguments):
        return Call(f"mcp__uxhooks__{tool}", arguments)


class Codex:
    def start(self, url, home, project):
        home.write(
            ".codex/config.toml",
            f'model = "gpt-5.5"\nmodel_provider = "stand-in"\n'
            f'[model_providers.stand-in]\nname = "stand-in"\nbase_url = "{url}/v1"\n'
            f'wire_api = "responses"\n[projects."{project}"]\ntrust_level = "trusted"\n'
            '[mcp_servers.uxhooks]\ndefault_tools_approval_mode = "approve"\n'
            "required = true\nstartup_timeout_sec = 120\n",
        )
        # Hooks can only be approved by hand, and Codex's own sandbox keeps .git read-only.
        flags = ["--dangerously-bypass-hook-trust", "--sandbox", "danger-full-access"]
        return ["codex", "exec", *flags, PROMPT], {}

    def open(self, path):
        """Codex reads through the shell, so its first touch of a file is a patch."""
        return _patch(f"*** Update File: {path}\n@@\n+<p>Fresh daily</p>\n")

    def create(self, path, text):
        return _patch(
            f"*** Add File: {path}\n" + "".join(f"+{line}\n" for line in text.splitlines())
        )

    def shell(self, command):
        return Call("exec_command", {"cmd": command, "login": False, "yield_time_ms": 30000})

    def mcp(self, tool, arguments):
        return Call(tool, arguments, "mcp__uxhooks")


def _patch(body):
    return Call("apply_patch", f"*** Begin Patch\n{body}*** End Patch\n")


class GeminiCli:
    def start(self, url, home, project):
        settings = {"security": {"auth": {"selectedType": "gemini-api-key"}}}
        settings["privacy"] = {"usageStatisticsEnabled": False}
        home.write(".gemini/settings.json", json.dumps(settings))
        home.write(".gemini/trustedFolders.json", json.dumps({project: "TRUST_FOLDER"}))
        command = ["gemini", "-m", "gemini-2.5-pro", "--approval-mode", "yolo", "-p", PROMPT]
        return command, {"GOOGLE_GEMINI_BASE_URL": url, "GEMINI_API_KEY": KEY}

    def open(self, path):
        return Call("read_file", {"file_path": path})

    def create(self, path, text):
        return Call("write_file", {"file_path": path, "content": text})

    def shell(self, command):
        return Call("run_shell_command", {"command": command})

    def mcp(self, tool, arguments):
        return Call(f"mcp_uxhooks_{tool}", arguments)


class CopilotCli:
    def start(self, url, home, project):
        home.write(".copilot/config.json", json.dumps({"trustedFolders": [project]}))
        env = {"COPILOT_PROVIDER_BASE_URL": f"{url}/v1", "COPILOT_MODEL": "stand-in"}
        return ["copilot", "--allow-all-tools", "-p", PROMPT], env | {"COPILOT_OFFLINE": "true"}

    def open(self, path):
        return Call("view", {"path": path})

    def create(self, path, text):
        return Call("create", {"path": path, "file_text": text})

    def shell(self, command):
        return Call("bash", {"command": command, "description": "Run it"})

    def mcp(self, tool, arguments):
        return Call(f"uxhooks-{tool}", arguments)


class Opencode:
    def start(self, url, home, project):
        provider = {"npm": "@ai-sdk/openai-compatible", "models": {"stand-in": {}}}
        provider["options"] = {"baseURL": f"{url}/v1", "apiKey": KEY}
        settings = {"provider": {"local": provider}, "model": "local/stand-in", "autoupdate": False}
        home.write(".config/opencode/opencode.json", json.dumps(settings))
        env = {"OPENCODE_DISABLE_MODELS_FETCH": "1", "npm_config_offline": "true"}
        # `run` alone exits at the first stop. A server stays, as it does behind the terminal UI.
        serve = "opencode serve --port 4096 > ~/server.log &"
        wait = "until grep -qs listening ~/server.log; do sleep 1; done;"
        run = f"opencode run --attach http://127.0.0.1:4096 '{PROMPT}'"
        return ["sh", "-c", f"{serve} {wait} {run}"], env

    def open(self, path):
        return Call("read", {"filePath": path})

    def create(self, path, text):
        return Call("write", {"filePath": path, "content": text})

    def shell(self, command):
        return Call("bash", {"command": command, "description": "Run it"})

    def mcp(self, tool, arguments):
        return Call(f"uxhooks_{tool}", arguments)


class ClineCli:
    def start(self, url, home, project):
        settings = {"provider": "openai-compatible", "apiKey": KEY, "model": "stand-in"}
        settings["baseUrl"] = f"{url}/v1"
        entry = {"settings": settings, "updatedAt": "2026-01-01T00:00:00.000Z"}
        saved = {"version": 1, "providers": {"openai-compatible": entry}}
        home.write(".cline/data/settings/providers.json", json.dumps(saved))
        return ["cline", "-P", "openai-compatible", "--act", "--auto-approve", "true", PROMPT], {}

    def open(self, path):
        return Call("read_files", {"files": [{"path": path}]})

    def create(self, path, text):
        return Call("editor", {"path": path, "new_text": text})

    def shell(self, command):
        return Call("run_commands", {"commands": [command]})

    def mcp(self, tool, arguments):
        return Call(f"uxhooks__{tool}", arguments)


ASSISTANTS = {
    "claude-code": ClaudeCode(),
    "codex": Codex(),
    "gemini-cli": GeminiCli(),
    "copilot": CopilotCli(),
    "opencode": Opencode(),
    "cline": ClineCli(),
}
