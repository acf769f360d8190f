"""One audit, from the targets and the project's settings to its report and ledger row."""

import asyncio
import os
import time
from collections.abc import Coroutine, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from importlib.util import find_spec
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

from uxhooks.audit.model import AuditOptions, Visit
from uxhooks.audit.report import AuditReport, Policy, Waiver, read_baseline
from uxhooks.audit.sites import open_sites
from uxhooks.audit.sources import Sources
from uxhooks.base.errors import UsageError
from uxhooks.base.times import elapsed_ms
from uxhooks.base.validation import did_you_mean
from uxhooks.decisions import Ledger
from uxhooks.lint.diagnostic import SEVERITIES
from uxhooks.lint.report import count_by_rule
from uxhooks.lint.rulebook import OFF, Rule
from uxhooks.lint.session import Session
from uxhooks.lint.settings import Settings
from uxhooks.project import Project

if TYPE_CHECKING:
    from uxhooks.audit.crawl import OnView

_EXTRA_MODULES = ("playwright", "axe_playwright_python", "PIL")


def run_audit(
    project: Project,
    targets: Sequence[str],
    options: AuditOptions,
    ledger: Ledger,
    progress: "OnView | None" = None,
) -> AuditReport:
    if not all(map(find_spec, _EXTRA_MODULES)):
        raise UsageError(
            "audit needs the extra `browser`", "Install it with: pip install 'uxhooks[browser]'"
        )
    from uxhooks.audit.checks.design import PageLinter
    from uxhooks.audit.crawl import Crawler

    started, session = time.monotonic(), Session(project)
    settings = session.settings()
    config = settings.config
    threshold = options.threshold or config.threshold
    if threshold not in SEVERITIES:
        raise UsageError(f"unknown threshold '{threshold}'", did_you_mean(threshold, SEVERITIES))
    baseline = read_baseline(options.baseline) if options.baseline else None
    waivers = [Waiver(**each) for each in config.audit.get("waivers", ())]
    with open_sites(targets) as sites, TemporaryDirectory() as empty_folder:
        linter = PageLinter(settings, empty_folder)
        selectors = [waiver.selector for waiver in waivers]
        crawler = Crawler(_with_config(options, settings), linter, selectors, progress)
        visits = _wait_for(crawler.run(sites))
    min_score = config.min_score if options.min_score is None else options.min_score
    rules = _rules_in_force(settings, crawler.axe_rules, waivers)
    policy = Policy(rules, threshold, min_score, waivers, baseline)
    report = AuditReport(visits, policy, Sources(session))
    _record(project, report, ledger, started)
    return report


def _with_config(options: AuditOptions, settings: Settings) -> AuditOptions:
    """Paths in the config are from the project's root."""
    from uxhooks.audit.browser import configured_browser

    table = settings.config.audit
    browser, state = (
        options.browser or os.environ.get("UXHOOKS_BROWSER"),
        table.get("storage_state"),
    )
    if not browser and "browser" in table:
        browser = configured_browser(table["browser"], settings.root)
    return replace(
        options,
        browser=browser,
        storage_state=options.storage_state or (state and os.path.join(settings.root, state)),
        timeout=options.timeout or table.get("timeout"),
    )


def _wait_for(crawl: Coroutine[Any, Any, list[Visit]]) -> list[Visit]:
    """The MCP server calls from its own event loop, which cannot run a second."""
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        pass
    else:
        with ThreadPoolExecutor(1) as pool:
            return pool.submit(asyncio.run, crawl).result()
    return asyncio.run(crawl)


def _rules_in_force(
    settings: Settings, axe_rules: dict[str, Rule], waivers: Sequence[Waiver]
) -> dict[str, Rule]:
    """[audit.rules] wins over [lint.rules]. axe-core's ids are known once a page has loaded."""
    rulebook, own_levels = settings.rulebook, settings.config.audit.get("rules", {})
    known = rulebook.rules | axe_rules
    for rule_id in (*own_levels, *(name for waiver in waivers for name in waiver.rules)):
        if axe_rules and rule_id not in known:
            remedy = did_you_mean(rule_id, known) or "Use an id as the report shows it."
            raise UsageError(f".ux/config.toml: audit: unknown rule '{rule_id}'", remedy)
    levels = settings.config.rules | own_levels
    return {
        rule.id: rule._replace(severity=levels.get(rule.id, rule.severity))
        for rule in known.values()
        if levels.get(rule.id) != OFF and rule.id not in rulebook.excused
    }


def _record(project: Project, report: AuditReport, ledger: Ledger, started: float) -> None:
    """Counts and rule ids only: no address, and nothing that a page said."""
    ledger.append_quietly(
        {
            "command": "audit",
            "kind": "audit",
            "lint_score": report.score if report.urls else None,
            "lint_high": report.summary["high"] + report.summary["critical"],
            "lint_med": report.summary["medium"],
            "lint_low": report.summary["low"],
            "lint_rules": count_by_rule(each.as_lint_finding() for each in report.findings),
            "lint_blocked": count_by_rule(each.as_lint_finding() for each in report.blocking),
            "files_scanned": len(report.urls),
            "branch": project.repo.branch() if project.repo else None,
            "duration_ms": elapsed_ms(started),
        }
    )
