"""The figures that `stats` prints."""

from uxhooks import catalog


def test_bare_stats_counts_the_catalogue_anywhere(folder):
    assert folder.ux_json("stats") == catalog.counts()
    assert f"{len(catalog.PALETTES.entries)}  palettes" in folder.ux("stats").stdout


def test_an_empty_ledger_says_how_to_fill_it(repo):
    assert "uxhooks init" in repo.ux("stats", "--decisions").stderr


def test_decisions_sums_up_what_real_commands_wrote(busy):
    found = busy.ux_json("stats", "--decisions")
    assert found["commits"] == {"explained": 2, "skipped": 1, "pending": 5}
    assert found["blocking_rules"] == {"image-name": 1}
    assert found["confidence"]["high"] == {"decisions": 1, "reverted": 0}
    assert found["confidence"]["low"] == {"decisions": 1, "reverted": 1}
    assert found["buckets"] == [
        {"industry": "bakery", "ui_type": "landing", "wins": 1, "wins_needed": 2}
    ]
    assert (found["wins"], found["lessons"]["promoted"]) == (1, 1)
    assert "bakery / landing (2 more to start learning)" in busy.ux("stats", "--decisions").stdout


def test_lint_runs_are_not_shown_as_decisions(repo):
    repo.write("a.html", "<p>Fares</p>")
    repo.ux("lint")
    repo.ux("lint")
    repo.ux("track-logic", "Show fares first", "--why", "callers ask for them")

    shown = " ".join(repo.ux("stats", "--decisions").stdout.split())

    assert "Totals 1 decisions 2 runs of lint" in shown
