"""What drift from the design system costs a commit."""

from tests.support.lint import findings
from uxhooks.decisions import Scope, read_all
from uxhooks.decisions.rows import PICK_COLUMNS
from uxhooks.project.system import MASTER_NAME

PAGE = 'export const A = () => <p className="md:p-4 %s">Rye, baked at five</p>;\n'
EVERYTHING = "bg-blue-600 text-white rounded-[19px] text-[41px] shadow-2xl"


def credited(scope):
    (win,) = (row for row in read_all(scope) if row.get("user_accepted"))
    return {column for column in PICK_COLUMNS if win.get(column)}


def test_block_drift_refuses_only_new_drift(saved):
    saved.ux("init")
    saved.commit("Start", {"A.tsx": PAGE % "text-[41px]"})
    saved.stage({".ux/config.toml": "[lint]\nblock_drift = true\n"})
    saved.commit("Reword", {"A.tsx": (PAGE % "text-[41px]").replace("five", "six")})

    saved.stage({"B.tsx": PAGE % EVERYTHING})
    found = saved.ux_json("lint", "--staged", status=1)["findings"]

    kinds = {f["rule_id"].removeprefix("off-system-") for f in found if f["blocking"]}
    assert kinds == {"color", "radius", "text-size", "shadow"}
    saved.run("git", "commit", "-m", "Drift", status=1)


def test_a_commit_wins_only_for_the_picks_that_it_keeps_to(saved):
    saved.commit("Start")
    saved.ux("init")
    saved.commit("Add the loaf", {"A.tsx": PAGE % "text-[41px]"})
    saved.ux("accept")
    assert credited(Scope.PROJECT) == {"picked_style", "picked_palette", "picked_motion"}


def test_an_amend_that_drifts_loses_the_pick_in_the_mirror_too(saved):
    saved.commit("Start")
    saved.ux("init")
    saved.commit("Add the loaf", {"A.tsx": PAGE % ""})
    saved.commit("Add the loaf", {"A.tsx": PAGE % "shadow-2xl"}, "--amend")
    saved.ux("accept")
    kept = {"picked_palette", "picked_type_pair", "picked_motion"}
    assert credited(Scope.PROJECT) == credited(Scope.USER) == kept


def test_a_class_of_the_projects_own_theme_is_no_drift(saved):
    theme = '@import "tailwindcss"; @theme { --text-hero: 53px; --shadow-card: 0 3px 9px #0002; }'
    files = {MASTER_NAME: saved.read(MASTER_NAME), "theme.css": theme}

    def rules(classes):
        return [each.rule_id for each in findings(PAGE % classes, "A.tsx", files=files)]

    assert rules("text-hero shadow-card") == []
    assert rules("text-[53px] shadow-2xl") == ["off-system-text-size", "off-system-shadow"]
