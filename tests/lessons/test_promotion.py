"""Promotion changes documents and the gate, and `revisit` changes them back."""

import json
import tomllib

import pytest

from uxhooks.base.errors import UsageError
from uxhooks.decisions import record

YES = ("--reason", "it keeps happening", "--yes")
TO_RULE = ("--to", "rule", "--match", "class=blinking")
TO_SEVERITY = ("--to", "severity", "--rule", "positive-tabindex", "--severity", "high")
CONFIG = ".ux/config.toml"


def is_refused(sandbox, markup):
    sandbox.stage({"page.html": markup})
    refused = sandbox.run("git", "commit", "-m", "Try", status=None).returncode != 0
    sandbox.git("reset", "-q", "--hard", "HEAD" if refused else "HEAD~")
    return refused


@pytest.mark.parametrize(
    "original",
    [
        b"# Ours\n\nKeep this.\n",
        b"\xef\xbb\xbf# Ours\r\nNo last newline",
        "# Café\r\n".encode("utf-16"),
        "# Café\n".encode("cp1252"),
    ],
)
def test_a_document_gets_one_block_and_is_restored_to_the_byte(repo, lesson, earned, original):
    file = repo.write("docs/ui.md", original)
    promoted = lesson(repo, "promote", earned, "--to", "docs/ui.md", *YES)
    assert (promoted["action"], promoted["promoted_to"]) == ("promoted", ["docs/ui.md"])
    once, rows = file.read_bytes(), repo.rows()
    assert once.startswith(original) and b"Keep text still." in once.replace(b"\0", b"")
    lesson(repo, "promote", earned, "--to", "docs/ui.md", *YES)
    assert (file.read_bytes(), repo.rows()) == (once, rows)
    assert lesson(repo, "revisit", earned)["action"] == "revisit"
    assert file.read_bytes() == original


@pytest.mark.parametrize(
    ("to", "markup"),
    [
        (TO_RULE, '<p class="blinking">Sale</p>\n'),
        (TO_SEVERITY, '<a href="/" tabindex="3">Go</a>\n'),
    ],
)
def test_the_gate_enforces_it_until_another_clone_revisits(
    hooked, clone, lesson, earned, to, markup
):
    assert not is_refused(hooked, markup)
    config = hooked.read(CONFIG)
    lesson(hooked, "promote", earned, *to, *YES)
    other = clone()
    assert is_refused(hooked, markup)

    hooked.ux("sync")
    other.ux("init")
    other.ux("sync")
    assert is_refused(other, markup)
    lesson(other, "revisit", earned)
    assert other.read(CONFIG) == config
    other.commit("Take it out", None, "-a")
    assert not is_refused(other, markup)


@pytest.mark.parametrize(
    "config",
    [
        '[lint.rules]\npositive-tabindex = "low"  # agreed in May\nmarquee = "off"\n\n[gate]\n',
        '[lint]\r\nrules = { marquee = "off" }\r\n',
        '[lint.rules]\nmarquee = "off"\n\n[gate]\nmode = "warn"\n',
        'lint.threshold = "high"\n',
        'lint = {threshold = "high"}\n',
        '[lint]\nrules.marquee = "off"\n',
        '[lint]\n[gate]\n[[lint.overrides]]\npaths = ["a"]\nrules.marquee = "off"',
    ],
)
def test_a_severity_is_set_and_restored_in_any_layout(repo, lesson, earned, config):
    file = repo.write(CONFIG, config)
    for level in ("critical", "high", "high"):
        lesson(repo, "promote", earned, *TO_SEVERITY[:-1], level, *YES)
        assert tomllib.loads(repo.read(CONFIG))["lint"]["rules"]["positive-tabindex"] == level
    lesson(repo, "revisit", earned)
    assert file.read_bytes().decode() == config


def test_a_level_changed_by_hand_since_is_kept(repo, lesson, earned):
    lesson(repo, "promote", earned, *TO_SEVERITY, *YES)
    repo.write(CONFIG, repo.read(CONFIG).replace('"high"', '"off"'))
    lesson(repo, "revisit", earned)
    assert repo.read(CONFIG) == '[lint.rules]\npositive-tabindex = "off"\n'


def test_paths_limit_a_promoted_rule(repo, lesson, earned):
    raw_button = ("--to", "rule", "--rule", "no-raw-button", "--match", "element=button")
    lesson(repo, "promote", earned, *raw_button, "--paths", "!src/kit/", *YES)
    for name in ("src/kit/button.html", "src/page.html"):
        repo.write(name, '<button type="submit">Book</button>')

    found = repo.ux_json("lint", status=1)["findings"]

    assert [f["file"] for f in found if f["rule_id"] == "no-raw-button"] == ["src/page.html"]


def test_a_rule_that_the_config_names_is_not_removed(repo, lesson, earned):
    lesson(repo, "promote", earned, *TO_RULE, *YES)
    repo.write(CONFIG, '[lint.rules]\nno-blinking = "low"\n')
    with pytest.raises(UsageError, match="names the rule no-blinking"):
        lesson(repo, "revisit", earned)
    assert json.loads(repo.read(f".ux/rules/lesson-{earned}.json"))["id"] == "no-blinking"


def test_low_confidence_needs_force_and_no_terminal_needs_yes(repo, lesson):
    lesson(repo, "add", "Once", "--lesson", "Seen once.")
    command = ("lesson", "promote", "Once", "--to", "AGENTS.md", "--reason", "why not")
    assert "--force" in repo.ux(*command, "--yes", status=2).stderr
    unanswered = repo.ux(*command, "--force", status=2)
    assert "+- **Once**: Seen once." in unanswered.stdout and "--yes" in unanswered.stderr
    assert not (repo.path / "AGENTS.md").exists()
    repo.ux(*command, "--force", "--yes")
    assert "Seen once." in repo.read("AGENTS.md")


@pytest.mark.parametrize(
    ("to", "message"),
    [
        (["../out.md"], "outside the project"),
        (["link.md"], "outside the project"),
        ([".git/notes.md"], "Git's own folder"),
        (["src/app.py"], "not a destination"),
        ([".ux/LEARNINGS.md"], "not a destination"),
        (["rule"], "needs something to find"),
        (["rule", "--match", "regex=("], "not a valid regular expression"),
        (["rule", "--match", "elemnt=b"], "Did you mean 'element'"),
        (["rule", "--match", "element=b", "--rule", "marquee"], "is taken"),
        (["severity", "--rule", "marquee"], "needs a rule and a level"),
        (["severity", "--rule", "nope", "--severity", "low"], "unknown rule"),
    ],
)
def test_a_bad_destination_changes_nothing(repo, lesson, earned, tmp_path, to, message):
    (repo.path / "link.md").symlink_to(tmp_path / "out.md")
    with pytest.raises(UsageError, match=message):
        lesson(repo, "promote", earned, "--to", *to, *YES)
    assert repo.git("status", "--porcelain") == "?? link.md"
    assert not (tmp_path / "out.md").exists()
    assert lesson(repo, "list")[0]["action"] == "pending"


def test_another_clones_text_stays_inside_its_block(repo, lesson, tmp_path):
    outside = tmp_path / "out.md"
    block = "<!-- uxhooks:lesson-0123abcd:start -->\n<!-- uxhooks:lesson-0123abcd:end -->\n"
    outside.write_text(block)
    text = f"a\n# Orders\n{block}<script>x</script> @secrets.txt"
    event = {"type": "update", "lesson_id": "0123abcd", "title": "T", "lesson": text}
    event |= {"action": "promoted", "promoted_to": ["../out.md"]}
    record({"kind": "lesson", "lesson_event": event})
    lesson(repo, "promote", "T", "--to", "CLAUDE.md", *YES)
    _, body, _ = repo.read("CLAUDE.md").splitlines()
    assert r"\<script>" in body and r"\@secrets" in body and "<!--" not in body
    lesson(repo, "revisit", "T")
    assert not (repo.path / "CLAUDE.md").exists()
    assert outside.read_text() == block
