"""`make check-assistants`: real assistants, a scripted model, and no network but loopback."""

import json
import os
import signal
import socket
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from tests.real.assistants import ASSISTANTS
from tests.real.model import Model
from tests.support import story
from tests.support.sandbox import Sandbox
from tests.support.wiring import CLEAN, SLOP, script
from uxhooks.install.assistants.targets import all_targets

BIN = Path(sys.executable).parent
TEACHING = "Never invent the user's reason, confidence or acceptance"


@pytest.fixture
def run(repo, home, tools):
    """Run an assistant through a script, and return the text that it sent before each step."""
    assert [name for _, name in socket.if_nameindex()] == ["lo"], "use `make check-assistants`"
    home = Sandbox(home)
    recorder = f'tee "$HOME/payloads/$(date +%s%N) $2 $3" | "{BIN}/uxhooks-hook" "$@"'
    script(home, "bin/uxhooks-hook", recorder)
    (home.path / "payloads").mkdir()
    folders = [home.path / "bin", BIN, tools / "assistants/node_modules/.bin", "/usr/bin", "/bin"]

    def run_script(name, steps):
        with Model(steps) as model, open(home.path / "output", "w") as output:
            command, env = ASSISTANTS[name].start(model.url, home, str(repo.path))
            env |= {"HOME": str(home.path), "PATH": os.pathsep.join(map(str, folders))}
            streams = {"stdin": subprocess.DEVNULL, "stdout": output, "stderr": output}
            process = subprocess.Popen(command, env=env, start_new_session=True, **streams)
            try:
                process.wait(timeout=600)
                model.finished.wait(timeout=60)
            finally:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)
                model.shutdown()
        home.write("heard.json", json.dumps(model.heard))
        assert model.finished.is_set(), home.read("output")
        return [json.dumps(request) for request in model.heard]

    return run_script


@pytest.mark.parametrize("others", [False, True], ids=["alone", "beside-every-target"])
@pytest.mark.parametrize("name", ASSISTANTS)
def test_the_whole_story(repo, home, run, name, others):
    story.prepare(repo)
    targets = [target["id"] for target in all_targets()] if others else [name]
    installed = {row["id"]: row for row in repo.ux_json("install", *targets)["targets"]}
    if name == "cline":
        [paste] = installed[name]["paste"]
        settings = json.loads(paste["text"])
        settings["mcpServers"]["uxhooks"]["timeout"] = 120  # for a busy machine
        Sandbox(home).write(".cline/data/settings/cline_mcp_settings.json", json.dumps(settings))
    tool, commit = ASSISTANTS[name], "git add shop.html && git commit -m 'Add the shop'"
    # Gemini CLI turns Git's hooks off, so there the refusal comes from its own hook.
    refusal = "uxhooks refuses this commit" if name == "gemini-cli" else "shop.html:1:1: image-name"
    # Each step, and what the assistant must tell its model straight after it.
    steps = [
        (tool.open(f"{repo.path}/team.html"), story.CONSTRAINT),
        (tool.create(f"{repo.path}/shop.html", SLOP), "line 1: image-name (high, refuses"),
        (tool.shell(commit), refusal),
        (tool.create(f"{repo.path}/flow.py", story.REJECTED), story.REJECTED_BECAUSE),
        (tool.mcp("ux_search", {"text": "orders"}), "has_more"),
        (tool.shell("cp team.html shop.html && uxhooks lint shop.html"), "Score 100"),
        (tool.shell(commit), "1 file changed"),
    ]
    if name != "cline":  # it reads no reply to its start and stop hooks
        steps += [
            (None, "These commits have no recorded reason"),
            (tool.shell("uxhooks enrich --why people\\ order\\ ahead"), "people order ahead"),
        ]

    heard = run(name, [*(step for step, _ in steps), None])

    assert len(heard) == len(steps) + 1, "the stop was blocked twice"
    first_heard = [
        next((n for n, text in enumerate(heard) if told in text), 0) for _, told in steps
    ]
    assert first_heard == list(range(1, len(steps) + 1))
    once = (story.CONSTRAINT, "uxhooks has new findings", TEACHING)
    assert [heard[-1].count(told) for told in once] == [1, 1, 1]
    assert CLEAN.strip() in repo.git("show", "HEAD:shop.html")
    if name != "cline":
        assert heard[0].count("Decision tracking is on") == 1
        repo.ux("gate", "--base", "main")
    if os.environ.get("UXHOOKS_RECORD") and (name == "copilot" or not others):
        save_payloads(f"{name}-beside-others" if others else name, repo, home)


def save_payloads(name, repo, home):
    lines = []
    for file in sorted((home / "payloads").iterdir()):
        line = json.dumps({"hook": file.name.split()[1:], "payload": json.loads(file.read_text())})
        line = line.replace(str(repo.path), story.PROJECT).replace(str(home), "/home/user")
        lines.append(line.replace(str(repo.path).replace("/", "-").replace("_", "-"), "-project"))
    story.PAYLOADS.mkdir(exist_ok=True)
    (story.PAYLOADS / f"{name}.jsonl").write_text("\n".join(lines) + "\n")
