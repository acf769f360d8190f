"""What real assistants sent to the hooks, replayed. `make check-assistants` captures it."""

import json

import pytest

from tests.support import story
from tests.support.wiring import CLEAN, SLOP

# Where each assistant was seen to read a reply.
REPLY_KEYS = {
    "claude-code": ("hookSpecificOutput", "reason"),
    "codex": ("hookSpecificOutput", "reason"),
    "gemini-cli": ("hookSpecificOutput", "reason"),
    "copilot": ("additionalContext", "reason"),
    "cline": ("contextModification",),
}


def text_heard(name, output):
    if name == "opencode":
        return output
    reply = json.loads(output)
    return " ".join(str(reply.get(key, "")) for key in REPLY_KEYS[name])


@pytest.mark.parametrize("file", sorted(story.PAYLOADS.iterdir()), ids=lambda file: file.stem)
def test_each_thing_is_told_once(repo, file):
    name = file.stem.removesuffix("-beside-others")
    story.prepare(repo)
    repo.commit("Add the hours", {"hours.html": CLEAN})
    repo.write("shop.html", SLOP)
    repo.write("flow.py", story.REJECTED)

    heard = ""
    for line in file.read_text().replace(story.PROJECT, str(repo.path)).splitlines():
        call = json.loads(line)
        done = repo.run("uxhooks-hook", "agent", *call["hook"], input=json.dumps(call["payload"]))
        assert done.stderr == ""
        heard += text_heard(name, done.stdout)

    told = [story.CONSTRAINT, "uxhooks has new findings", story.REJECTED_BECAUSE]
    told += [] if name == "cline" else ["Decision tracking is on", "have no recorded reason"]
    assert [heard.count(text) for text in told] == [1] * len(told)
    assert ("refuses this commit" in heard) == (name == "gemini-cli")
