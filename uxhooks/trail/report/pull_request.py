"""Puts the trail into a pull request's description, through the user's own `gh`."""

import json
import shutil
import subprocess

from uxhooks.base.edits import upsert_block
from uxhooks.base.errors import UsageError
from uxhooks.trail.report import Report
from uxhooks.trail.report.formats import as_markdown

_BLOCK_NAME = "trail"
_MAX_DESCRIPTION_LENGTH = 65_000  # GitHub refuses more than 65,536 characters.
_CUT_NOTE = "\nCut to fit. `uxhooks show-logic` has the rest."


def update_description(root: str, report: Report) -> bool:
    """Return whether the description changed. Text outside our markers stays as it is."""
    selector = [report["branch"]] if report["branch"] else []
    answer = _gh(root, "pr", "view", *selector, "--json", "body")
    try:
        before = json.loads(answer)["body"] or ""
    except (ValueError, KeyError, TypeError):
        raise UsageError("gh gave no pull request description", "Update gh.") from None
    markdown = as_markdown(report)
    excess = len(upsert_block(before, _BLOCK_NAME, markdown)) - _MAX_DESCRIPTION_LENGTH
    if excess > 0:
        markdown = markdown[: -excess - len(_CUT_NOTE)].rpartition("\n")[0] + "\n" + _CUT_NOTE
    after = upsert_block(before, _BLOCK_NAME, markdown)
    if after != before:
        _gh(root, "pr", "edit", *selector, "--body-file", "-", text=after)
    return after != before


def _gh(root: str, *args: str, text: str = "") -> str:
    program = shutil.which("gh")
    if program is None:
        raise UsageError("--pr needs gh, which is not on PATH", "Install it, or use --format md.")
    done = subprocess.run(
        [program, *args], cwd=root, input=text.encode(), capture_output=True, check=False
    )
    if done.returncode:
        reason = done.stderr.decode(errors="replace").strip().partition("\n")[0]
        remedy = "Check that the branch has an open pull request, and `gh auth status`."
        raise UsageError(f"gh {' '.join(args[:2])} failed: {reason}", remedy)
    return done.stdout.decode(errors="replace")
