"""The `evolve` command."""

from typing import Annotated

import typer

from uxhooks.base.errors import warn
from uxhooks.base.escape import for_terminal
from uxhooks.base.wording import count
from uxhooks.cli.options import JsonFlag, NoLogFlag, ScopeOption, open_ledger
from uxhooks.cli.output import print_json, print_patch, say
from uxhooks.decisions import Scope
from uxhooks.lint.fixes.evolve import MAX_ROUNDS, MIN_GAIN, TARGET_SCORE
from uxhooks.project import find_project
from uxhooks.workflows.evolving import Evolved, evolve_paths

_REASONS = {
    "target": f"the score is {TARGET_SCORE} or more",
    "plateau": f"the last round gained less than {MIN_GAIN}",
    "rounds": f"{MAX_ROUNDS} rounds is the limit",
}


def evolve(
    paths: Annotated[list[str], typer.Argument(metavar="PATH...", help="Files or folders.")],
    write: Annotated[bool, typer.Option("--write", help="Save the changes.")] = False,
    as_json: JsonFlag = False,
    no_log: NoLogFlag = False,
    scope: ScopeOption = Scope.BOTH,
) -> None:
    """Apply the safe fixes, and snap near-miss colours and spacing to the design system.

    It shows the diff and what is left for a person. Nothing is saved without `--write`.
    """
    project = find_project()
    result = evolve_paths(project, paths, open_ledger(project, scope, no_log), write)
    if as_json:
        print_json(result)
        return
    _print(result)
    for skipped in result["skipped"]:
        warn(f"skipped {skipped['file']}: {skipped['reason']}")
    files = count(len(result["changed"]), "file")
    if not result["changed"]:
        say("Nothing can be changed safely.")
    elif write:
        say(f"Wrote {files}. Next: review the change and commit it.")
    else:
        say(f"Nothing was written. Next: add --write to change {files}.")


def _print(result: Evolved) -> None:
    if diff := result["diff"]:
        print_patch(diff)
    if result["remaining"]:
        print("Left for a person:")
    for found in result["remaining"]:
        place = f"{found['file']}:{found['line']}:{found['column']}"
        print(for_terminal(f"  {place}  {found['rule_id']}  {found['message']}"))
    rounds = count(result["rounds"], "round")
    print(
        f"Score {result['score_before']} -> {result['score']} in {rounds}. "
        f"Stopped because {_REASONS[result['stopped']]}."
    )
