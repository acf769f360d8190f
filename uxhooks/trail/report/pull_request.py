"""Puts the trail into a pull request's description, through the user's own `gh`."""

import json
import subprocess
from typing import Any

from uxhooks.base.edits import upsert_block
from uxhooks.base.errors import UsageError
from uxhooks.git import Repo
from uxhooks.trail.report import Report
from uxhooks.trail.report.formats import as_markdown

_BLOCK_NAME = "trail"
_MAX_DESCRIPTION_LENGTH = 65_000  # GitHub refuses more than 65,536 characters.
_FIELDS = ("url", "body", "state", "headRefOid", "isCrossRepository")
_CUT_NOTE = "\nCut to fit. `uxhooks show-logic` has the rest."


def update_description(repo: Repo, report: Report) -> bool:
    """Return whether the description changed. Text outside our markers stays as it is."""
    request = _find_open(repo, report["branch"])
    before = request["body"] or ""
    markdown = as_markdown(report)
    excess = len(upsert_block(before, _BLOCK_NAME, markdown)) - _MAX_DESCRIPTION_LENGTH
    if excess > 0:
        markdown = markdown[: -excess - len(_CUT_NOTE)].rpartition("\n")[0] + "\n" + _CUT_NOTE
    after = upsert_block(before, _BLOCK_NAME, markdown)
    if after != before:
        _gh(repo.root, "pr", "edit", request["url"], "--body-file", "-", text=after)
    return after != before


def _find_open(repo: Repo, branch: str | None) -> dict[str, Any]:
    """A branch's name is never gh's selector, which would read branch `123` as pull request 123."""
    if branch is None:
        raise UsageError("--pr needs a branch", "Switch to one, or name it.")
    if branch == repo.branch():
        found = _query(repo, "view")  # gh follows the branch's settings, to a fork too
    else:
        # Other people's forks may have a branch of the same name.
        found = [
            request
            for request in _query(repo, "list", f"--head={branch}")
            if not request["isCrossRepository"] or _holds(repo, branch, request["headRefOid"])
        ]
    found = [request for request in found if request["state"] == "OPEN"]
    if not found:
        raise UsageError(f"{branch} has no open pull request", "Open one, or use --format md.")
    if len(found) > 1:
        raise UsageError(f"{branch} has {len(found)} open pull requests", "Switch to the branch.")
    return found[0]


def _holds(repo: Repo, branch: str, sha: str) -> bool:
    return repo.try_run("merge-base", "--is-ancestor", "--end-of-options", sha, branch) is not None


def _query(repo: Repo, *args: str) -> list[dict[str, Any]]:
    output = _gh(repo.root, "pr", *args, "--json", ",".join(_FIELDS))
    try:
        answer = json.loads(output)
        requests = answer if isinstance(answer, list) else [answer]
        return [{field: request[field] for field in _FIELDS} for request in requests]
    except (ValueError, KeyError, TypeError):
        raise UsageError("gh did not describe the pull request", "Update gh.") from None


def _gh(root: str, *args: str, text: str = "") -> str:
    try:
        done = subprocess.run(
            ["gh", *args], cwd=root, input=text.encode(), capture_output=True, check=False
        )
    except FileNotFoundError:
        remedy = "Install it, or use --format md."
        raise UsageError("--pr needs gh, which is not on PATH", remedy) from None
    if done.returncode:
        reason = done.stderr.decode(errors="replace").strip().partition("\n")[0]
        remedy = "Check that the branch has an open pull request, and `gh auth status`."
        raise UsageError(f"gh {' '.join(args[:2])} failed: {reason}", remedy)
    return done.stdout.decode(errors="replace")
