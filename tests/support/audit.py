"""Builds pages for audits, and runs one in this process."""

from uxhooks.audit.model import AuditOptions
from uxhooks.audit.run import run_audit
from uxhooks.decisions import Ledger
from uxhooks.project import find_project


def page(body, head=""):
    return (
        '<!doctype html>\n<html lang="en"><head><meta charset="utf-8"><title>Ferries</title>\n'
        f"{head}</head>\n<body>\n{body}\n</body></html>\n"
    )


def audit(*targets, **options):
    """One view of each page, unless the options ask for more. Starting Chromium is the cost."""
    project = find_project()
    options = AuditOptions(**{"widths": (390,), "schemes": ("light",)} | options)
    return run_audit(project, targets, options, Ledger(project))


def found_at(report, url=None):
    """Each (rule id, the element's id or else its selector) in the report, or on one page."""
    errors = [visit.error for visit in report.failed if url in (None, visit.view.url)]
    assert not errors, errors
    return {
        (finding.rule.id, node.attributes.get("id", node.selector))
        for finding in report.findings
        for view, node in finding.occurrences
        if url in (None, view.url)
    }
