"""The report as Markdown, TSV and HTML. Row text is escaped for each."""

from uxhooks.base.escape import for_markdown, for_terminal, for_tsv
from uxhooks.base.wording import markdown_table
from uxhooks.trail.commits import SHORT_SHA
from uxhooks.trail.query.views import TrailRow, attention
from uxhooks.trail.report import Report, wording

_TSV_COLUMNS = (
    *("ts", "actor", "phase", "decision", "why", "confidence", "evidence", "result"),
    *("state", "sha", "id", "remarks"),
)
_MAX_AUDIT_LINES = 50


def as_markdown(report: Report) -> str:
    lines = [f"## {for_markdown(wording.title(report))}", ""]
    if report["rows"]:
        headings = ["Commit or id", "Decision", "Why", "Confidence", "Evidence", "Result", "By"]
        rows = [_markdown_cells(row) for row in report["rows"]]
        lines += [f"{wording.summary(report)}.", "", markdown_table(headings, rows)]
    else:
        lines.append(wording.NO_ROWS)
    if sections := wording.audit_sections(report):
        lines += ["", "### Audit"]
    for heading, findings in sections.items():
        lines += ["", f"**{heading}**", ""]
        lines += [f"- {for_markdown(finding)}" for finding in findings[:_MAX_AUDIT_LINES]]
        if len(findings) > _MAX_AUDIT_LINES:
            lines.append(f"- and {len(findings) - _MAX_AUDIT_LINES} more")
    if report["reconstructed"]:
        rows = [
            [item["sha"][:SHORT_SHA], item["decision"], item["message"] or "", item["actor"]]
            for item in report["reconstructed"]
        ]
        escaped = [list(map(for_markdown, row)) for row in rows]
        lines += ["", f"### {wording.RECONSTRUCTED}", "", wording.RECONSTRUCTED_NOTE, ""]
        lines.append(markdown_table(["Commit", "Subject", "Message", "By"], escaped))
    for note in report["notes"]:
        lines += ["", for_markdown(note)]
    return "\n".join(lines) + "\n"


def _markdown_cells(row: TrailRow) -> list[str]:
    flag = attention(row)
    texts = [
        " ".join(wording.labels(row)),
        row["decision"] + (f" [{row['phase']}]" if wording.has_own_phase(row) else ""),
        ". ".join([wording.why_or_state(row), *wording.remarks(row)]),
        row["confidence"],
        wording.cited(row) or "",
        wording.outcome(row),
        row["actor"] or "",
    ]
    cells = list(map(for_markdown, texts))
    if flag:
        cells[0] += f" **{flag}**"
    return cells


def as_tsv(report: Report) -> str:
    """The rows, then the reconstructed commits with that as their state."""
    records: list[dict[str, object]] = [
        {**row, "remarks": ". ".join(wording.remarks(row))} for row in report["rows"]
    ]
    records += [{**item, "state": "reconstructed"} for item in report["reconstructed"]]
    cells = ([for_tsv(str(record.get(name) or "")) for name in _TSV_COLUMNS] for record in records)
    return "".join("\t".join(line) + "\n" for line in (_TSV_COLUMNS, *cells))


def as_html(report: Report) -> str:
    from uxhooks.base.pages import render_page

    flagged = [row for row in report["rows"] if attention(row)]
    settled = [row for row in report["rows"] if not attention(row)]
    return render_page(
        "trail.html",
        report=report,
        groups={
            "Needs attention": flagged,
            "Decisions": [row for row in settled if row["state"] != "skipped"],
        },
        skipped=[row for row in settled if row["state"] == "skipped"],
        wording=wording,
        attention=attention,
        visible=for_terminal,
    )
