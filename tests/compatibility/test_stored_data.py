"""What a release stored opens whole. `projects.py` shows how each thing came to be there."""

import json
import shlex

from jsonschema import validate

from tests.compatibility.snapshot import SYNC_REFS, read_json
from tests.support.sandbox import Sandbox, mirror_path
from uxhooks.decisions import Scope, query, read_all
from uxhooks.design import Brief, recommend
from uxhooks.lint import lint

FEATURE_WHYS = {
    "Add the team": "faces earn trust",  # rebased
    "Add opening hours": "most callers ask when we open",  # amended, then rebased
    "Add the cart": "people order ahead",  # squashed with the next
    "Add the receipt": "a café needs proof",
    "Chose a list": "the views grew",  # a correction of "Chose tabs"
    "Kept the URLs": "old links must work",  # from a teammate's clone
    "Fix a typo": None,
    "Add the jobs page": None,
}


def without_new_keys(today, released):
    if isinstance(today, dict) and isinstance(released, dict):
        return {
            key: without_new_keys(today[key], released[key]) for key in today if key in released
        }
    if isinstance(today, list) and isinstance(released, list) and len(today) == len(released):
        return list(map(without_new_keys, today, released))
    return today


def whys(repo, *args):
    return {row["decision"]: row["why"] for row in repo.ux_json("show-logic", *args)["rows"]}


def test_commands_give_the_answers_that_the_release_gave(release, bakery):
    stored = bakery.ledger_path.read_bytes()
    for line, released in read_json(release / "answers.json")["commands"].items():
        today = json.loads(bakery.ux(*shlex.split(line)).stdout)
        assert without_new_keys(today, released) == released, line

    assert bakery.ledger_path.read_bytes() == stored
    assert bakery.git("status", "--porcelain") == ""


def test_every_column_of_every_decision_keeps_its_value(release, bakery):
    released = list(read_json(release / "answers.json")["read_all"].values())

    assert without_new_keys(read_all(), released) == released


def test_doctor_finds_nothing_wrong(bakery):
    checks = bakery.ux_json("doctor")["checks"]

    assert [check for check in checks if check["status"] != "ok"] == []
    assert {"config", "design system", "ledger", "mirror", "assistants"} <= {
        check["name"] for check in checks
    }


def test_old_whys_follow_a_new_rewrite_and_take_new_notes(bakery):
    stored = bakery.ledger_path.read_bytes()
    bakery.git("rebase", "--force-rebase", "main")
    bakery.ux("enrich", "--why", "we are hiring")

    assert whys(bakery) == FEATURE_WHYS | {"Add the jobs page": "we are hiring"}
    assert bakery.ledger_path.read_bytes().startswith(stored)


def test_old_wins_count_towards_learning_in_the_project_and_the_mirror(bakery):
    for scope in Scope:
        [win] = query(accepted_only=True, scope=scope)
        assert (win["industry"], win["ui_type"], win["lint_score"]) == ("bakery", "ecommerce", 100)
    for revision in ("HEAD", "HEAD~3"):
        bakery.ux("accept", revision)

    learning = recommend(Brief(industry="bakery", project_type="shop"))["learning"]
    assert (learning["applied"], learning["priors"]) == (True, 3)


def test_a_new_clone_reads_the_old_sync_refs(bakery, tmp_path):
    mirror_path().unlink()
    bakery.git("clone", "../origin.git", "../clone")
    clone = Sandbox(tmp_path / "clone")
    shared = [row for row in bakery.rows() if row["command"] not in ("lint", "recommend", "design")]

    synced = clone.ux_json("sync")

    assert (synced["received"], synced["sent"], synced["refused"]) == (len(shared), 0, 0)
    assert whys(clone, "origin/feature") == FEATURE_WHYS
    # No hook saw this squash, and no clone has its parts.
    assert whys(clone)["Add the vans"] == "we now deliver"


def test_the_release_would_accept_what_is_synced_today(release, bakery):
    """A teammate who has not upgraded reads `decisions.jsonl` and checks it with their schema."""
    remote = Sandbox(bakery.path.parent / "origin.git")
    own_ref = SYNC_REFS.replace("*", bakery.read(".git/uxhooks/clone-id").strip())
    earlier = remote.git("show", f"{own_ref}:decisions.jsonl").splitlines()
    bakery.commit("Add the shop", {"shop.html": "<h1>Shop</h1>\n"})
    bakery.ux("enrich", "--why", "people order ahead")
    bakery.git("commit", "--amend", "-m", "Open the shop")
    bakery.ux("lesson", "add", "Show prices", "--evidence", "PR 31")

    sent = bakery.ux_json("sync")["sent"]

    lines = remote.git("show", f"{own_ref}:decisions.jsonl").splitlines()
    assert lines[:-sent] == earlier
    assert sent >= 4
    schema = read_json(release / "answers.json")["row_schema"]
    for row in map(json.loads, lines[-sent:]):
        validate(row, schema)
        assert row["kind"] in {json.loads(line)["kind"] for line in earlier}


def test_the_config_project_rules_and_design_system_apply(bakery):
    no_alt, log_in = '<img src="a.png" width="8" height="6">', "<p>Log in</p>"
    gradient = ".a { background: linear-gradient(#9a5216, #c2374a); }"
    pages = {
        "site/wording.html": log_in,
        "site/order.html": '<button type="button" tabindex="2" data-order="1">Order</button>',
        "site/Person.tsx": 'export const Person = () => <Avatar src={a} width="8" height="6" />',
        "site/motion.css": ".a { transition: all 1s; }",
        "site/off.css": ".a { color: #0a7d2c; }",
        "site/banned.css": gradient,
        "site/old.legacy.css": gradient,
        "admin/index.html": log_in + no_alt,
        "emails/index.html": no_alt,
    }
    for name, text in pages.items():
        bakery.write(name, text)

    found = {(f.file, f.rule_id): (f.severity, f.blocking) for f in lint().findings}

    expected = {
        ("site/wording.html", "say-sign-in"): ("high", True),
        ("site/order.html", "positive-tabindex"): ("critical", True),
        ("site/order.html", "drop-the-old-helper"): ("high", True),
        ("site/Person.tsx", "image-name"): ("high", True),
        ("site/banned.css", "forbidden-by-brief"): ("high", True),
        ("admin/index.html", "say-sign-in"): ("low", False),
        ("admin/index.html", "image-name"): ("high", False),
    }
    assert {key: found.get(key) for key in expected} == expected
    assert ("site/off.css", "off-system-color") in found
    assert ("site/motion.css", "transition-all") not in found
    excluded = {"site/old.legacy.css", "emails/index.html"}
    assert not excluded & {file for file, _ in found}
    assert ("team.html", "image-name") not in found


def test_tracking_settings_apply(bakery):
    bakery.git("switch", "-c", "spike")
    bakery.ux("track-logic", "Tried a carousel because it was there", status=2)


def test_design_files_are_still_recognised_as_unedited(bakery):
    bakery.ux("persist", "save")  # from the old .ux/last-recommendation.json
    master = bakery.read(".ux/design-system/MASTER.md")
    bakery.write(".ux/design-system/MASTER.md", master.replace("#9a5216", "#1f6f4a"))

    bakery.ux("generate", "--saved")

    assert "--color-primary: #1f6f4a" in bakery.read("css/tokens.css")


def test_learnings_md_alone_restores_the_lessons(release, bakery, make_repo):
    fresh = make_repo("fresh")
    fresh.write(".ux/LEARNINGS.md", bakery.read(".ux/LEARNINGS.md"))
    fresh.ux("lesson", "import")

    def essentials(lessons):
        keys = ("lesson", "evidence", "count", "action", "promotion_reason", "rejection_reason")
        return {lesson["title"]: [lesson[key] for key in keys] for lesson in lessons}

    today = essentials(fresh.ux_json("lesson", "list"))
    assert today == essentials(
        read_json(release / "answers.json")["commands"]["lesson list --json"]
    )
    assert today["Show prices"][1:3] == [["PR 12", "PR 19", "PR 23"], 3]


def test_learnings_md_adds_nothing_to_the_ledger_that_it_came_from(bakery):
    rows = bakery.rows()
    bakery.ux("lesson", "import")

    assert bakery.rows() == rows


def test_old_promotions_can_be_undone(bakery):
    for title in ("Name the action", "Keep the tab order", "Drop the old helper"):
        bakery.ux("lesson", "revisit", title)

    assert "Start a label" not in bakery.run("cat", "docs/ui.md", status=None).stdout
    assert "positive-tabindex" not in bakery.read(".ux/config.toml")
    assert [rule.name for rule in (bakery.path / ".ux/rules").iterdir()] == ["wording.json"]
