"""pre-push: the enrichment gate, over the user's own commits in this push."""

import os
import sys
from contextlib import ExitStack

from uxhooks.base.errors import EXIT_OK, EXIT_REFUSED, UsageError, warn
from uxhooks.decisions import Ledger
from uxhooks.project import find_project
from uxhooks.trail import gate
from uxhooks.trail.context import Trail
from uxhooks.trail.identity.history import TrailEntry
from uxhooks.trail.record.reverts import record_missed_reverts
from uxhooks.trail.record.stubs import detect_agent

_KEYBOARD, _SCREEN = ("CONIN$", "CONOUT$") if os.name == "nt" else ("/dev/tty", "/dev/tty")


def run(args: list[str]) -> int:
    project = find_project()
    ledger = Ledger(project)
    if not ledger.enabled:
        return EXIT_OK  # No why could be recorded, so nothing could clear the gate.
    trail = Trail(project, ledger)
    remote = args[0] if args else os.environ.get("PRE_COMMIT_REMOTE_NAME", "")
    updates = _updates(trail, args)
    status = _check(trail, remote, updates)
    # Git's setting, not the project's, so that a repository cannot make its users publish.
    wants_sync = trail.repo.try_run("config", "--type=bool", "uxhooks.syncOnPush") == "true"
    if status == EXIT_OK and wants_sync:
        from uxhooks.trail.sync.on_push import sync_on_push

        sync_on_push(trail.repo, remote, [remote_ref for _, _, remote_ref, _ in updates])
    return status


def _check(trail: Trail, remote: str, updates: list[list[str]]) -> int:
    project = trail.project
    blocks = project.config.gate_mode == "block"
    pending: dict[str, TrailEntry] = {}
    try:
        for revs in gate.pushed_ranges(trail, remote, updates):
            if revs.shas and not gate.exemption(project, revs.branch):
                pending |= {
                    e.commit.sha: e for e in gate.own_commits(trail, gate.pending_in(trail, revs))
                }
        record_missed_reverts(trail)
    except UsageError as error:
        if blocks:
            raise
        warn(str(error))

    left = list(pending.values())
    if left and blocks:
        left = _ask_at_terminal(trail, left)
    if not left:
        return EXIT_OK
    lead = "push refused" if blocks else "warning"
    print(f"uxhooks: {lead}: {gate.remedy([entry.commit for entry in left])}", file=sys.stderr)
    return EXIT_REFUSED if blocks else EXIT_OK


def _updates(trail: Trail, args: list[str]) -> list[list[str]]:
    """Git's lines, or the one that the pre-commit framework puts in the environment."""
    data = sys.stdin.buffer.read() if sys.stdin and not sys.stdin.isatty() else b""
    lines = [os.fsdecode(line).rsplit(" ", 3) for line in data.splitlines()]
    if lines or args:
        return [words for words in lines if len(words) == 4]
    local_ref = os.environ.get("PRE_COMMIT_LOCAL_BRANCH") or "HEAD"
    local_sha = trail.repo.try_resolve(os.environ.get("PRE_COMMIT_TO_REF") or local_ref)
    remote_ref = os.environ.get("PRE_COMMIT_REMOTE_BRANCH") or "refs/heads/HEAD"
    remote_sha = trail.repo.try_resolve(os.environ.get("PRE_COMMIT_FROM_REF", ""))
    return [[local_ref, local_sha or "", remote_ref, remote_sha or ""]]


def _ask_at_terminal(trail: Trail, pending: list[TrailEntry]) -> list[TrailEntry]:
    """Git passes the refs on stdin, so read the answers from the terminal device."""
    if not sys.stderr.isatty() or detect_agent():
        return pending
    from uxhooks.workflows.interview import Interview

    with ExitStack() as stack:
        try:
            keyboard = stack.enter_context(open(_KEYBOARD, errors="replace"))
            screen = stack.enter_context(open(_SCREEN, "w", errors="replace"))
        except OSError:
            return pending
        print("uxhooks: this push has commits without a why.", file=screen)
        left = Interview(trail, keyboard, screen).walk(pending)
    return [entry for entry in pending if entry in left]
