"""Which version of the settings applies, and what the trail learns when they are weakened."""

import pytest

from tests.support.lint import project_rule
from tests.support.wiring import init
from uxhooks.project import find_project
from uxhooks.workflows.commit_lint import commit_lint_columns

BAD = '<img src="map.png" width="4" height="3">\n'
CONFIG = ".ux/config.toml"
RULE = ".ux/rules/no-blink.json"
MASTER = ".ux/design-system/MASTER.md"
RULE_OFF = '[lint.rules]\nimage-name = "off"\n'
NO_BLINK = project_rule("no-blink", {"class": "blink"}, severity="high")


def hook(repo, status):
    return repo.run("uxhooks-hook", "pre-commit", status=status)


class TestAStagedRun:
    @pytest.mark.parametrize("edit", [RULE_OFF, '[lint]\nexclude = ["*.html"]', "[broken"])
    def test_ignores_an_unstaged_edit_and_says_so(self, repo, edit):
        repo.commit("Start", {CONFIG: "# Ours\n"})
        repo.write(CONFIG, edit)
        repo.stage({"a.html": BAD})
        for done in (hook(repo, 1), repo.ux("lint", "--staged", status=1)):
            assert "image-name" in done.stdout
            assert f"{CONFIG} has unstaged changes" in done.stderr

    def test_keeps_a_rule_that_is_deleted_only_on_disk(self, repo):
        repo.commit("Start", NO_BLINK)
        (repo.path / RULE).unlink()
        repo.stage({"a.html": '<p class="blink">Hi</p>'})
        assert f"{RULE} has unstaged changes" in hook(repo, 1).stderr

    def test_uses_a_staged_edit_whatever_the_line_ends_on_disk(self, repo):
        repo.stage({CONFIG: RULE_OFF, "a.html": BAD})
        repo.write(CONFIG, RULE_OFF.replace("\n", "\r\n"))
        assert hook(repo, 0).stderr == ""

    def test_uses_untracked_settings(self, repo):
        repo.write(CONFIG, RULE_OFF)
        repo.write(RULE, NO_BLINK[RULE])
        repo.stage({"a.html": f'<p class="blink">{BAD}</p>'})
        done = hook(repo, 1)
        assert ("no-blink" in done.stdout, "image-name" in done.stdout) == (True, False)
        assert done.stderr == ""


class TestASparseCheckout:
    @pytest.fixture(params=["--no-sparse-index", "--sparse-index"])
    def sparse(self, repo, request):
        red = project_rule("no-red", {"declaration": "color", "value": "red"}, severity="high")
        files = {CONFIG: RULE_OFF, ".ux/.gitignore": "last-*\n", MASTER: "# Ours\n"}
        theme = {"shared/globals.css": ":root { --ink: red }"}
        repo.commit("Start", files | red | theme | {"web/a.html": BAD})
        repo.git("sparse-checkout", "set", "--cone", request.param, "web")
        assert not (repo.path / ".ux").exists()
        return repo

    @pytest.mark.parametrize("flags", [[], ["--staged"]])
    def test_keeps_the_config_rules_and_theme(self, sparse, flags):
        sparse.stage({"web/a.css": "a { color: var(--ink) }", "web/b.html": BAD})
        done = sparse.ux("lint", "--format", "gitlab", *flags, status=1)
        assert ("no-red" in done.stdout, "image-name" in done.stdout) == (True, False)
        assert "unstaged" not in done.stderr

    def test_nothing_is_written_over_the_tracked_files(self, sparse):
        init(sparse)
        sparse.ux("recommend", "--industry", "bakery")
        for command in (["persist", "save"], ["toggle-track-logic", "off"]):
            assert "git sparse-checkout add .ux" in sparse.ux(*command, status=2).stderr
        assert sparse.git("status", "--porcelain") == ""


def override(*lines):
    return "\n".join(['[[lint.overrides]]\npaths = ["admin/"]', *lines])


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        ("", RULE_OFF, ("image-name", "turned off (was high)")),
        ("", '[lint.rules]\nimage-name = "low"', ("image-name", "lowered from high to low")),
        (
            '[lint.rules]\nimage-name = "critical"',
            "",
            ("image-name", "lowered from critical to high"),
        ),
        ("", '[lint]\nthreshold = "critical"', ("*", "threshold raised from high to critical")),
        ("[lint]\nmin_score = 80", "", ("*", "min_score lowered from 80 to 0")),
        ('[lint]\nexclude = ["a/"]', '[lint]\nexclude = ["a/", "b/"]', ("*", "now excludes b/")),
        ('[lint]\nexclude = ["*", "!b"]', '[lint]\nexclude = ["*"]', ("*", "now excludes b")),
        (
            "",
            override('rules = { image-name = "off" }'),
            ("image-name", "turned off (was high) for admin/"),
        ),
        (override('threshold = "low"'), "", ("*", "threshold raised from low to high for admin/")),
        ("", '[brand]\nfonts = ["Inter"]', ("*", "now allows Inter as the brand's")),
        ('[lint.components]\nPic = "img"', "", ("*", "changed or removed lint.components for Pic")),
        ("", '[gate]\nmode = "warn"', ("*", "gate.mode lowered from block to warn")),
        (RULE_OFF, "", None),
        (RULE_OFF, f"# Why\n{RULE_OFF}", None),
        ("", '[lint]\nthreshold = "low"\nmin_score = 80\nexclude = ["!a"]', None),
        ("", override('threshold = "low"', 'rules = { image-name = "critical" }'), None),
    ],
)
def test_a_weaker_config_is_a_waiver(repo, before, after, expected):
    repo.commit("Before", {CONFIG: before})
    columns = commit_lint_columns(find_project(), repo.commit("After", {CONFIG: after}))
    waiver = expected and {"rule": expected[0], "file": CONFIG, "reason": expected[1]}
    assert columns == ({"waivers": [waiver]} if waiver else {})


def test_removed_rules_and_design_systems_are_waivers(repo):
    repo.commit("Before", NO_BLINK | {MASTER: "# Ours\n"})
    repo.git("rm", "-q", "--cached", RULE, MASTER)
    assert commit_lint_columns(find_project(), repo.commit("After"))["waivers"] == [
        {"rule": "no-blink", "file": RULE, "reason": "the rule was removed"},
        {"rule": "*", "file": MASTER, "reason": "the design system was removed"},
    ]


def test_the_trail_shows_a_commit_that_turns_a_rule_off(repo):
    repo.commit("Start")
    init(repo)
    repo.git("add", ".ux")
    repo.commit("Set up")
    assert not repo.rows()[-1].get("waivers")
    repo.git("switch", "-qc", "work")
    config = repo.read(CONFIG) + override('rules = { image-name = "off" }')
    repo.commit("Add the map", {CONFIG: config, "admin/a.html": BAD})
    shown = " ".join(repo.ux("show-logic", env={"COLUMNS": "300"}).stdout.split())
    assert "Weakens image-name in .ux/config.toml: turned off (was high) for admin/" in shown
