"""The dashboard, on our own linter and in a real browser."""

import pytest

from tests.support.axe import axe_violations
from uxhooks.decisions import Ledger
from uxhooks.project import find_project

HOSTILE = '"></script><img src=x onerror="document.title=1">{{ 7*7 }}\u202e' + "W" * 400


@pytest.fixture
def page(browser):
    opened = browser.new_page()
    yield opened
    opened.close()


def draw(sandbox):
    sandbox.ux("stats", "--html")
    return sandbox.path / ".ux" / "stats.html"


def assert_fit_to_show(sandbox, page, node_modules):
    file = draw(sandbox)
    sandbox.write("copy.html", file.read_bytes())
    report = sandbox.ux_json("lint", "copy.html", "--no-log")
    assert (report["files_scanned"], report["findings"], report["score"]) == (1, [], 100)

    requests, complaints = [], []
    page.on("request", lambda request: requests.append(request.url))
    page.on("console", lambda message: complaints.append(message.text))
    page.on("pageerror", lambda error: complaints.append(error))
    page.goto(file.as_uri())
    assert (requests, complaints) == ([file.as_uri()], [])
    backgrounds = set()
    for scheme, width in (("light", 1200), ("dark", 320)):
        page.emulate_media(color_scheme=scheme)
        page.set_viewport_size({"width": width, "height": 800})
        assert axe_violations(page, node_modules) == {}
        assert page.evaluate("document.documentElement.scrollWidth") == width
        backgrounds.add(page.evaluate("getComputedStyle(document.body).backgroundColor"))
    assert len(backgrounds) == 2


def test_the_empty_page_says_what_to_do(repo, page, node_modules):
    assert_fit_to_show(repo, page, node_modules)
    assert page.locator(".empty").count() == page.locator("section").count() == 7
    assert repo.git("status", "--porcelain") == "?? copy.html"


def test_the_full_page_shows_the_ledger_and_filters_it(busy, page, node_modules):
    assert_fit_to_show(busy, page, node_modules)
    assert page.locator(".empty").count() == 0
    for section, text in {
        "Commits explained": "29% 2 of 7",
        "Confidence and reverts": "1 of 1 reverted (100%)",
        "Wins per bucket": "1 win, 2 to go",
        "Lessons and their effect": "0 in 5 commits",
    }.items():
        assert text in page.get_by_role("region", name=section).inner_text()

    shown = page.locator("#decision-rows tr:visible")
    assert shown.count() == 8
    page.get_by_label("Search").fill("BANNER")
    assert shown.count() == 2
    page.get_by_label("State").select_option("reverted")
    assert shown.count() == 1 and "a hunch" in shown.inner_text()
    page.locator("[name=confidence]").select_option("high")
    assert page.get_by_role("status").inner_text() == "No decision matches these filters"


def test_hostile_and_odd_rows_stay_text(repo, page, node_modules):
    texts = ("decision", "why", "actor", "sha", "result", "confidence", "industry", "ui_type")
    event = {"type": "observe", "lesson_id": "0123abcd", "title": HOSTILE, "result": HOSTILE}
    Ledger(find_project()).append_many(
        [
            {"kind": "commit", "lint_score": 90, "user_accepted": True}
            | dict.fromkeys(texts, HOSTILE),
            {"kind": "lint", "lint_mode": "staged", "lint_blocked": {HOSTILE: 1}},
            {"kind": "lint", "lint_mode": "staged", "lint_blocked": [1]},
            {"kind": "decision", "ts": 9e13, "lint_score": -5, "sha": "x"},
            {"kind": "lesson", "lesson_event": event},
        ]
    )
    assert_fit_to_show(repo, page, node_modules)
    assert (page.locator("img").count(), page.locator("script").count()) == (0, 1)
    assert page.inner_text("main").count("<img src=x") == 7
    assert "\u202e" not in page.content()


def test_a_long_ledger_gives_a_bounded_page(repo, page):
    Ledger(find_project()).append_many(
        {
            "kind": "commit",
            "ts": 1e9 + n,
            "sha": f"{n:040x}",
            "decision": f"No. {n}",
            "lint_score": n % 101,
        }
        for n in range(5000)
    )
    file = draw(repo)
    assert file.stat().st_size < 400_000
    page.goto(file.as_uri())
    assert page.locator("circle").count() == 60
    assert "the last 500 of 5,000" in page.inner_text("main")
    shown = page.locator("#decision-rows tr:visible")
    assert shown.count() == 15 and "No. 4999" in shown.first.inner_text()
    page.get_by_role("button", name="Show all").click()
    assert shown.count() == 500
