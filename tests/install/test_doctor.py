import os
import shutil

from tests.support.wiring import init, install
from uxhooks.decisions.lock import locked


def faults(repo, status):
    checks = repo.ux_json("doctor", status=status)["checks"]
    found = {check["name"]: check for check in checks if check["status"] != "ok"}
    assert all(check["remedy"] for check in found.values())
    return found


def test_each_unwired_hook_is_named(repo):
    assert list(faults(repo, 1)) == ["pre-commit", "post-commit", "post-rewrite", "pre-push"]
    init(repo)
    assert faults(repo, 0) == {}
    (repo.path / ".git/hooks/pre-push").chmod(0o644)
    assert list(faults(repo, 1)) == ["pre-push"]
    init(repo)
    assert faults(repo, 0) == {}


def test_a_broken_config_is_one_finding_among_the_rest(repo):
    init(repo)
    repo.write(".ux/config.toml", '[lint]\ntreshold = "high"\n')
    assert "threshold" in faults(repo, 1)["config"]["remedy"]


def test_skipped_ledger_lines_are_counted(repo):
    init(repo)
    repo.ledger_path.write_bytes(b'{"_v": 1, "ts": 1, "command": "lint"}\n{"_v": 1, "ts\n{"torn\n')
    assert "2 lines (2, 3)" in faults(repo, 0)["ledger"]["detail"]


def test_a_held_lock_is_named(repo):
    init(repo)
    with locked(f"{repo.ledger_path}.lock", 0):
        assert "decisions.jsonl.lock" in faults(repo, 1)["ledger"]["detail"]


def test_a_home_that_cannot_hold_the_mirror_is_named(repo, home):
    init(repo)
    (home / ".uxskill").write_text("a file in the way")
    assert list(faults(repo, 1)) == ["mirror"]


def test_a_ledger_that_is_no_regular_file_is_named_and_not_read(repo):
    init(repo)
    repo.ledger_path.unlink(missing_ok=True)
    repo.ledger_path.symlink_to(os.devnull)
    assert list(faults(repo, 1)) == ["ledger"]


def test_a_broken_project_rule_is_named(repo):
    init(repo)
    repo.write(".ux/rules/ours.json", "{")
    assert "ours.json" in faults(repo, 1)["config"]["detail"]


def test_assistants_that_could_not_find_uxhooks_are_warned_of(repo, monkeypatch):
    init(repo)
    install(repo, "kiro")
    monkeypatch.setenv("PATH", os.path.dirname(shutil.which("git")))
    assert "PATH" in faults(repo, 0)["assistants"]["remedy"]


def test_resolved_and_unknown_component_uses_are_counted(repo):
    repo.write("button.tsx", "export const Button = (props) => <button {...props} />")
    repo.write(
        "page.tsx",
        """import { Button } from "./button"
        import { Chart } from "charts"
        import { Gone } from "./gone"
        export default () => <main><Button>Go</Button><Gone /><Chart /><Chart /></main>""",
    )
    checks = {check["name"]: check for check in repo.ux_json("doctor", status=1)["checks"]}
    assert checks["components"]["status"] == "ok"
    assert checks["components"]["detail"].startswith("1 of 4 uses resolved (25%)")
    assert checks["components"]["detail"].endswith("Chart from charts (2), Gone from ./gone (1)")
