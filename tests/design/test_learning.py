"""Wins in the ledger change the ranking, from the third on and only in their own bucket."""

import json

import pytest

from tests.support.sandbox import mirror_path
from uxhooks.decisions import Scope, record
from uxhooks.design import Brief, recommend

BRIEF = Brief(industry="bakery", project_type="landing")
WIN = {"industry": "bakery", "ui_type": "landing", "lint_score": 80, "user_accepted": True}
RIVALS = {
    "picked_style": "swiss-grid",
    "picked_palette": "oxford-navy",
    "picked_type_pair": "overpass",
    "picked_motion": "underline-draw",
    "picked_brand": "stripe",
}


def picks(result):
    return {column: result["picks"][column] for column in RIVALS}


def test_the_third_win_changes_all_five_slots(repo):
    cold = recommend(BRIEF)
    for _ in range(2):
        record(WIN | RIVALS)
    early = recommend(BRIEF)
    record(WIN | RIVALS)
    warm = recommend(BRIEF)

    assert early["rationale"][:-1] == cold["rationale"][:-1]
    assert early["learning"] == {"priors": 2, "applied": False, "bumps": {}}
    assert picks(warm) == RIVALS
    assert warm["learning"]["bumps"]["style"] == {"swiss-grid": 15}
    assert "+15 from 3 prior wins" in warm["rationale"][0]
    assert f"swiss-grid came ahead of {cold['style']['id']} because" in warm["rationale"][-1]


def test_wins_that_only_confirm_a_pick_are_not_said_to_move_it(repo):
    cold = picks(recommend(BRIEF))
    for _ in range(3):
        record(WIN | cold)

    assert recommend(BRIEF)["rationale"][-1].endswith("They moved no pick ahead of another.")


@pytest.mark.parametrize(
    "change",
    [
        {"lint_score": 79},
        {"lint_score": None},
        {"user_accepted": None},
        {"user_accepted": False},
        {"ui_type": "dashboard"},
        {"industry": "cafe"},
        {"result": "reverted"},
    ],
)
def test_what_is_not_a_win(repo, change):
    for _ in range(3):
        record(WIN | RIVALS | change)

    assert recommend(BRIEF)["learning"]["priors"] == 0


def test_no_number_of_wins_outweighs_a_constraint(repo):
    for _ in range(40):
        record(WIN | RIVALS)

    result = recommend(Brief(industry="bakery", forbidden="swiss grid", must_have="Arabic"))

    assert result["style"]["id"] != "swiss-grid"
    assert "arabic" in result["type_pair"]["scripts"]


def test_rows_without_ids_or_our_names_count_within_their_scope(repo, monkeypatch):
    row = {"_v": 1, **WIN, "industry": "Patisserie", "picked_style": "swiss-grid"}
    mirror_path().parent.mkdir()
    mirror_path().write_text("".join(json.dumps(row | {"ts": ts}) + "\n" for ts in range(3)))

    assert recommend(BRIEF)["style"]["id"] == "swiss-grid"
    assert recommend(BRIEF, Scope.PROJECT)["learning"]["priors"] == 0
    monkeypatch.setenv("UXSKILL_NO_LOG", "1")
    assert recommend(BRIEF)["learning"]["priors"] == 0


def ship(repo, name, *flags):
    page = f"<main><h1>{name}</h1><p>Rye and seeded loaves, out of the oven at seven.</p></main>\n"
    repo.commit(f"Add the {name} page", {f"{name}.html": page})
    repo.ux("accept", *flags)


def test_accepted_commits_in_one_repository_teach_another(make_repo):
    first, second = make_repo("first"), make_repo("second")
    ask = ("recommend", "--industry", "bakery", "--project-type", "landing")
    cold = second.ux_json(*ask)["style"]["id"]
    first.ux("init")
    taught = first.ux_json(*ask, "--forbidden", cold)["style"]["id"]

    ship(first, "loaves")
    ship(first, "buns")
    first.ux("accept")
    first.git("commit", "--amend", "-m", "Add a page for buns")
    ship(first, "unlogged", "--no-log")
    assert second.ux_json(*ask)["learning"]["priors"] == 2
    assert second.ux_json(*ask)["style"]["id"] == cold

    ship(first, "cakes")
    assert second.ux_json(*ask)["style"]["id"] == taught != cold
    assert '3 times: "Add the cakes page" (' in first.ux_json(*ask)["rationale"][-1]
    assert second.ux_json(*ask, "--no-log")["style"]["id"] == cold

    first.git("revert", "--no-edit", "HEAD")
    assert second.ux_json(*ask)["style"]["id"] == cold
