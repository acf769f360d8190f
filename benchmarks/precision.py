"""Score real repositories, and draw seeded samples of findings to label.

    python benchmarks/precision.py CHECKOUTS [--set held-out] [--samples FOLDER]

CHECKOUTS holds one folder for each repository of repos.tsv, named owner+name. Nothing is written
to the checkouts.
"""

import argparse
import csv
import random
import sys
from collections import Counter
from pathlib import Path

from uxhooks.base.files import decode
from uxhooks.decisions.fold import CLEAN_SCORE
from uxhooks.lint.diagnostic import CLUSTER_RULE
from uxhooks.lint.options import LintOptions
from uxhooks.lint.scan import lint_paths
from uxhooks.project import find_project

SAMPLE_SIZE = 100
MAX_TURNS = 10  # findings of one repository
CONTEXT_LINES = 5
SETS = ("tuning", "held-out", *(f"held-out-{number}" for number in range(2, 7)))
REPOS = Path(__file__).with_name("repos.tsv")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("checkouts", type=Path)
    parser.add_argument("repos", type=Path, nargs="?", default=REPOS)
    parser.add_argument("--set", choices=SETS)
    parser.add_argument("--samples", type=Path, help="write blocking.md and tells.md here")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    rows = selected(read_rows(args.repos), args.checkouts, args.set)
    runs = [(row, lint_checkout(folder, row)) for row, folder in rows]
    print_table(runs)
    print_totals(runs)
    if args.samples:
        write_samples(runs, args.samples, args.seed)


def read_rows(path=REPOS):
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = [{"set": "tuning"} | row for row in csv.DictReader(file, delimiter="\t")]
    return sorted(rows, key=lambda row: (row["kind"], row["set"]))


def selected(rows, checkouts, only_set):
    """The rows of that set, each with its folder."""
    for row in rows:
        if only_set in (None, row["set"]):
            folder = checkouts / row["repo"].replace("/", "+")
            if not folder.is_dir():
                sys.exit(f"{folder} is missing. Check out {row['repo']} at {row['commit']} there.")
            yield row, folder.resolve()


def lint_checkout(folder, row):
    project = find_project(str(folder))
    head = project.repo and project.repo.try_resolve("HEAD")
    if head and not head.startswith(row["commit"]):
        print(f"{row['repo']} is at {head[:12]}, not {row['commit'][:12]}", file=sys.stderr)
    return lint_paths(project, [str(folder)], LintOptions(use_cache=False))


def file_counts(report):
    """Blocked files and files with an interface. Plain scripts would flatter the share."""
    blocked = {finding.file for finding in report.blocking}
    return len(blocked), sum(result.has_interface for result in report.results)


def print_table(runs):
    print("| Repository | Kind | Score | UI files | Blocked | Different tells |")
    print("|---|---|--:|--:|--:|--:|")
    for row, report in runs:
        blocked, files = file_counts(report)
        tells = len({finding.rule_id for finding in report.findings if is_tell(finding)})
        share = f"{blocked} ({blocked / max(files, 1):.1%})"
        print(f"| {row['repo']} | {row['kind']} | {report.score} | {files} | {share} | {tells} |")


def print_totals(runs):
    print()
    for group in dict.fromkeys((row["kind"], row["set"]) for row, _ in runs):
        reports = [report for row, report in runs if (row["kind"], row["set"]) == group]
        blocked, files = map(sum, zip(*map(file_counts, reports), strict=True))
        clean = sum(report.score >= CLEAN_SCORE for report in reports)
        rules = Counter(finding.rule_id for report in reports for finding in report.blocking)
        print(
            f"{', '.join(group)}: {clean} of {len(reports)} score {CLEAN_SCORE} or more; "
            f"{blocked} of {files} UI files blocked ({blocked / max(files, 1):.1%}), by "
            + ", ".join(f"{rule} {count}" for rule, count in rules.most_common())
        )


def is_tell(finding):
    return finding.kind == "tell" and finding.rule_id != CLUSTER_RULE


def write_samples(runs, folder, seed):
    """Blocking findings of designed repositories, and tells of any, spread evenly over them."""
    folder.mkdir(parents=True, exist_ok=True)
    found = [(row, report, finding) for row, report in runs for finding in report.findings]
    blocking = [each for each in found if each[2].blocking and each[0]["kind"] == "designed"]
    tells = [each for each in found if is_tell(each[2])]
    for name, pool in (("blocking", blocking), ("tells", tells)):
        random.Random(seed).shuffle(pool)
        sample = in_turns(pool)[:SAMPLE_SIZE]
        entries = (
            describe(number, row, each, decode(Path(report.root, each.file).read_bytes()).text)
            for number, (row, report, each) in enumerate(sample, 1)
        )
        heading = f"# {len(sample)} of {len(pool)} findings: {name}, seed {seed}"
        (folder / f"{name}.md").write_text("\n\n".join([heading, *entries]), encoding="utf-8")


def in_turns(pool):
    """One finding of each repository, then a second of each, and so on."""
    taken, turns = Counter(), []
    for row, _, _ in pool:
        taken[row["repo"]] += 1
        turns.append(taken[row["repo"]])
    order = sorted(range(len(pool)), key=turns.__getitem__)
    return [pool[index] for index in order if turns[index] <= MAX_TURNS]


def describe(number, row, finding, text):
    first = max(finding.line - CONTEXT_LINES, 1)
    last = min(finding.end_line, finding.line + 3 * CONTEXT_LINES) + CONTEXT_LINES
    context = [
        f"    {'>' if at == finding.line else ' '} {line.strip()[:200]}"
        for at, line in enumerate(text.split("\n")[first - 1 : last], first)
    ]
    place = f"{row['repo']} ({row['set']}) {finding.file}:{finding.line}:{finding.column}"
    related = [f"see {at.file}:{at.line}: {note}" for at, note in finding.related[:3]]
    heading = f"## {number}. {finding.rule_id}: {place}"
    return "\n".join([heading, finding.message, *related, "", *context])


if __name__ == "__main__":
    main()
