"""Replay the latest interface commits of the designed repositories through the commit gate.

    python benchmarks/replay.py CHECKOUTS [--commits 40] [--set held-out] [--refusals FILE]

Each commit is judged against its parent, with default settings, as the hook would have judged it.
CHECKOUTS holds a full clone, named owner+name, of each repository that repos.tsv marks for replay.
Merges are left out. Nothing is written to the checkouts.
"""

import argparse
import sys
from collections import Counter
from pathlib import Path

from precision import REPOS, SETS, describe, read_rows, selected

from uxhooks.git import changes
from uxhooks.git.repo import GitError
from uxhooks.lint.baseline import check_change
from uxhooks.lint.options import DEFAULTS
from uxhooks.lint.report import Report
from uxhooks.lint.selection import is_linted
from uxhooks.lint.session import Session
from uxhooks.lint.snapshot import GitTree
from uxhooks.project import find_project

MAX_SEARCHED = 1500  # commits of one repository
SHOWN_FINDINGS = 4  # of one refusal


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("checkouts", type=Path)
    parser.add_argument("repos", type=Path, nargs="?", default=REPOS)
    parser.add_argument("--commits", type=int, default=40, help="from each repository")
    parser.add_argument("--set", choices=SETS)
    parser.add_argument("--refusals", type=Path, help="write each refusal here, to be labelled")
    args = parser.parse_args()
    total, refusals, rules = 0, [], Counter()
    rows = [row for row in read_rows(args.repos) if row["replay"] == "yes"]
    for row, folder in selected(rows, args.checkouts, args.set):
        replayed = refused = 0
        for commit, snapshot, report in replay(folder, row["commit"]):
            replayed += 1
            if report.blocking:
                refused += 1
                rules.update({finding.rule_id for finding in report.blocking})
                refusals.append(describe_refusal(row, commit, snapshot, report))
            if replayed == args.commits:
                break
        total += replayed
        print(f"{row['repo']}: {refused} of {replayed} refused", flush=True)
        if args.refusals:
            args.refusals.write_text("\n\n".join(refusals), encoding="utf-8")
    causes = ", ".join(f"{rule} {count}" for rule, count in rules.most_common())
    print(f"{len(refusals)} of {total} commits refused, by {causes}")


def replay(folder, tip):
    """Each commit that changes a file with an interface, newest first, with the gate's report."""
    project = find_project(str(folder))
    repo, session = project.require_repo(), Session(project, use_cache=False)
    limits = ("--no-merges", "--min-parents=1", f"--max-count={MAX_SEARCHED}")
    for commit in repo.run("rev-list", *limits, tip).split():
        try:
            changed = changes.in_commit(repo, commit)
        except GitError as error:  # a clone may lack its largest files
            print(f"{folder.name} {commit[:10]} is left out: {error}", file=sys.stderr)
            continue
        if not any(map(is_linted, changed)):
            continue
        snapshot = GitTree(project, commit)
        settings, results, waivers = check_change(session, snapshot, [changed])
        if any(result.has_interface for result in results):
            yield commit, snapshot, Report(settings, "since", results, DEFAULTS, waivers)


def describe_refusal(row, commit, snapshot, report):
    heading = f"# {row['repo']} {commit[:10]}: {len(report.blocking)} blocking"
    entries = (
        describe(number, row, finding, snapshot.text(finding.file))
        for number, finding in enumerate(report.blocking[:SHOWN_FINDINGS], 1)
    )
    return "\n".join([heading, *entries])


if __name__ == "__main__":
    main()
