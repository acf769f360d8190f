"""Score real repositories, and draw seeded samples of findings to label.

    python benchmarks/precision.py CHECKOUTS repos.tsv [--samples FOLDER]

CHECKOUTS holds one folder for each repository, named owner+name. The TSV has the columns repo,
commit and kind ("designed" or "generated"). Nothing is written to the checkouts.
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
CONTEXT_LINES = 3


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("checkouts", type=Path)
    parser.add_argument("repos", type=Path)
    parser.add_argument("--samples", type=Path, help="write blocking.md and tells.md here")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    with args.repos.open(encoding="utf-8-sig", newline="") as file:
        rows = sorted(csv.DictReader(file, delimiter="\t"), key=lambda row: row["kind"])
    runs = [(row, lint_checkout(args.checkouts, row)) for row in rows]
    print_table(runs)
    print_totals(runs)
    if args.samples:
        write_samples(runs, args.samples, args.seed)


def lint_checkout(checkouts, row):
    folder = checkouts / row["repo"].replace("/", "+")
    if not folder.is_dir():
        sys.exit(f"{folder} is missing. Check out {row['repo']} at {row['commit']} there.")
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
    for kind in dict.fromkeys(row["kind"] for row, _ in runs):
        reports = [report for row, report in runs if row["kind"] == kind]
        blocked, files = map(sum, zip(*map(file_counts, reports), strict=True))
        clean = sum(report.score >= CLEAN_SCORE for report in reports)
        rules = Counter(finding.rule_id for report in reports for finding in report.blocking)
        print(
            f"{kind}: {clean} of {len(reports)} score {CLEAN_SCORE} or more; "
            f"{blocked} of {files} UI files blocked ({blocked / max(files, 1):.1%}), by "
            + ", ".join(f"{rule} {count}" for rule, count in rules.most_common())
        )


def is_tell(finding):
    return finding.kind == "tell" and finding.rule_id != CLUSTER_RULE


def write_samples(runs, folder, seed):
    folder.mkdir(parents=True, exist_ok=True)
    found = [(row, report, finding) for row, report in runs for finding in report.findings]
    for name, wanted in (("blocking", lambda finding: finding.blocking), ("tells", is_tell)):
        pool = [entry for entry in found if wanted(entry[2])]
        sample = random.Random(seed).sample(pool, min(SAMPLE_SIZE, len(pool)))
        entries = (describe(number, *entry) for number, entry in enumerate(sample, 1))
        heading = f"# {len(sample)} of {len(pool)} findings: {name}, seed {seed}"
        (folder / f"{name}.md").write_text("\n\n".join([heading, *entries]), encoding="utf-8")


def describe(number, row, report, finding):
    lines = decode(Path(report.root, finding.file).read_bytes()).text.split("\n")
    first = max(finding.line - CONTEXT_LINES, 1)
    context = [
        f"    {'>' if at == finding.line else ' '} {line.strip()[:200]}"
        for at, line in enumerate(lines[first - 1 : finding.line + CONTEXT_LINES], first)
    ]
    place = f"{row['repo']} {finding.file}:{finding.line}:{finding.column}"
    return "\n".join([f"## {number}. {finding.rule_id}: {place}", finding.message, "", *context])


if __name__ == "__main__":
    main()
