"""Syncs from the pre-push hook, where the user has asked for it. The push never depends on it."""

import os
import signal
import subprocess
import sys
from contextlib import suppress

from uxhooks.base.errors import report, warn
from uxhooks.git import Repo

_DEFAULT_SECONDS = 10
_NO_PROMPTS = {
    "GIT_TERMINAL_PROMPT": "0",
    "GIT_ASKPASS": "",  # An empty value also switches off core.askPass and SSH_ASKPASS.
    "SSH_ASKPASS_REQUIRE": "never",
    "GCM_INTERACTIVE": "never",
}


def sync_on_push(repo: Repo, remote: str, pushed_refs: list[str]) -> None:
    # Moving a ref that the push itself names, as `--mirror` does, would make the push fail.
    if any(ref.startswith("refs/uxhooks/") for ref in pushed_refs) or _is_dry_run():
        return
    configured = int(repo.try_run("config", "--type=int", "uxhooks.syncTimeout") or 0)
    seconds = configured if configured > 0 else _DEFAULT_SECONDS
    try:
        succeeded, output = _run_sync(repo, remote, seconds)
    except subprocess.TimeoutExpired:
        warn(f"the trail was not synced within {seconds} s. Run `uxhooks sync`.")
    except OSError as error:
        warn(f"the trail was not synced: {error}")
    else:
        if succeeded:
            report(f"synced with {output}")
        else:
            warn(f"the trail was not synced. Run `uxhooks sync`. {output}")


def _run_sync(repo: Repo, remote: str, seconds: int) -> tuple[bool, str]:
    """In a session of its own, which has no terminal to prompt on, and can be ended as a whole."""
    with subprocess.Popen(
        [sys.executable, "-P", "-m", "uxhooks", "sync", "--", *filter(None, [remote])],
        cwd=repo.root,
        env=repo.env | _NO_PROMPTS,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        errors="replace",
        start_new_session=True,
    ) as process:
        try:
            output, errors = process.communicate(timeout=seconds)
        except BaseException:
            if sys.platform != "win32":
                with suppress(OSError):
                    os.killpg(process.pid, signal.SIGTERM)  # Git removes its lock files on this.
            process.kill()
            raise
    last_line = (errors if process.returncode else output).strip().rpartition("\n")[2]
    return not process.returncode, last_line.removeprefix("uxhooks: ")


def _is_dry_run() -> bool:
    """Git does not tell the hook, so read the arguments of the `git push` above this process."""
    try:
        command = ["ps", "-A", "-ww", "-o", "pid=", "-o", "ppid=", "-o", "args="]
        listing = subprocess.run(command, capture_output=True, timeout=2, check=False).stdout
    except (OSError, subprocess.TimeoutExpired):
        return False
    processes = {words[0]: words[1:] for words in map(bytes.split, listing.splitlines()) if words}
    process = processes.pop(b"%d" % os.getppid(), None)
    while process:
        parent, *words = process
        if words and os.path.basename(words[0]) == b"git" and b"push" in words:
            return any(map(_is_dry_run_flag, words[words.index(b"push") :]))
        process = processes.pop(parent, None)
    return False


def _is_dry_run_flag(word: bytes) -> bool:
    if word.startswith(b"--"):
        return word.startswith(b"--dr")
    return word.startswith(b"-") and b"n" in word.partition(b"o")[0]  # -o takes a value
