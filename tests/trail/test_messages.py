"""What is read from a message or a patch, and what is left alone."""

import pytest

from tests.trail.workspace import lines
from uxhooks.git import find_repo
from uxhooks.trail.commits import read_commits
from uxhooks.trail.messages import prose, split_because, stated_in
from uxhooks.trail.patches import add_patch_ids
from uxhooks.trail.record.stubs import detect_agent


def commit_at(repo, sha):
    return read_commits(find_repo(str(repo.path)), [sha])[0]


@pytest.mark.parametrize(
    ("statement", "halves"),
    [
        ("Rename because_of to reason", ("Rename because_of to reason", None)),
        ("Fix the because-clause parser", ("Fix the because-clause parser", None)),
        ("Because we can", ("Because we can", None)),
        ("Use tabs because...", ("Use tabs because...", None)),
        ("Use tabs, BECAUSE a\nbecause b", ("Use tabs", "a because b")),
        ("Use tabs (because three views)", ("Use tabs", "three views")),
    ],
)
def test_a_statement_splits_at_its_first_because(statement, halves):
    assert split_because(statement) == halves


@pytest.mark.parametrize(
    ("message", "stated"),
    [
        ("Add a\n\nIt seemed best.", {"decision": "Add a"}),
        ("Add a\n\nWhy:\nConfidence: very", {"decision": "Add a"}),
        ('Revert "A because b"', {"decision": 'Revert "A because b"'}),
        (
            "feat(nav)!: tabs because x",
            {"decision": "feat(nav)!: tabs", "why": "x", "phase": "nav"},
        ),
        (
            "Add a\r\n\r\nwhy: one\r\n  two\r\nCONFIDENCE: High\r\nSigned-off-by: T",
            {"decision": "Add a", "why": "one two", "confidence": "high"},
        ),
        ("Add a\n\nWhy: slow\nCloses #12, org/app#3", {"decision": "Add a", "why": "slow"}),
        ("Add a\n\nWhy\u00a0: slow\nBREAKING CHANGE: no v1", {"decision": "Add a", "why": "slow"}),
        (
            "Add a\n\nWhy: it\nfixes #12 for now",
            {"decision": "Add a", "why": "it fixes #12 for now"},
        ),
        (
            "Add a\n\nWhy: slow\nRuled out: b\nConstraints: c\nConfidence: low, as untested",
            {"decision": "Add a", "why": "slow", "confidence": "low"}
            | {"ruled_out": ["b"], "constraints": ["c"]},
        ),
    ],
)
def test_only_what_the_message_states_is_taken(repo, message, stated):
    assert stated_in(commit_at(repo, repo.commit(message))) == stated


@pytest.mark.parametrize(
    ("body", "offered"),
    [
        ("It wraps\nbadly.\n\nRefs: 12\nSigned-off-by: T", "It wraps badly."),
        (
            "Problem: it jumps\nSolution: a height\n\nFixes #4",
            "Problem: it jumps Solution: a height",
        ),
        ("It jumps.\n\nNote: in Safari\nChange-Id: I12", "It jumps. Note: in Safari"),
        ("It jumps.\n\n---------\n\nCo-authored-by: T", "It jumps."),
        ("It jumps.\n\n# Conflicts:\n#\ta.css", "It jumps."),
        ("Closes #12", ""),
    ],
)
def test_the_offered_why_is_the_body_without_its_metadata(body, offered):
    assert prose(body) == offered


def test_mechanical_commits(repo):
    repo.commit("Start", {"a.css": "a {\ncolor: red }\nb {}\n", "b.txt": lines("b")})

    def kind(message, files=None, *flags):
        return commit_at(repo, repo.commit(message, files, *flags)).mechanical

    assert kind("Format", {"a.css": "a { color: red }\n\nb {}\n"}) == "whitespace"
    assert kind("Reorder", {"a.css": "b {}\n\na { color: red }\n"}) is None
    assert kind("Lock", {"yarn.lock": "1", "web/package-lock.json": "{}"}) == "lock file"
    assert kind("Upgrade", {"yarn.lock": "2", "package.json": "{}"}) is None
    assert kind("fixup! Start", {"c.txt": "c"}) == "fixup"
    assert kind("Bump", {"c.txt": "d"}, "--author=renovate[bot] <r@example.com>") == "bot"
    assert kind("Mine", {"c.txt": "e"}, "--author=Ann Talbot <a@example.com>") is None
    assert kind("Logo", {"logo.png": b"\0\1"}) is None
    repo.git("mv", "b.txt", "é b.txt")
    assert kind("Move") == "rename"
    repo.git("mv", "é b.txt", "d.txt")
    assert kind("Move and edit", {"d.txt": lines("b", 13)}) is None


def test_patch_ids_add_up_to_the_squash(repo):
    start = repo.commit("Start", {"a.txt": lines("a"), "logo.png": b"\0\1"})
    parts = [repo.commit("One", {"a.txt": lines("a", 3), 'é "q".txt': "++ x\n-- y"})]
    repo.git("mv", "a.txt", "b.txt")
    parts.append(repo.commit("Two", {"logo.png": b"\0\2", "empty": ""}))
    repo.git("reset", "--soft", start)
    whole = commit_at(repo, repo.commit("Both"))
    assert add_patch_ids(commit_at(repo, sha).patch_id for sha in parts) == whole.patch_id
    assert whole.patch_id
    assert whole.files == ["a.txt", "b.txt", "empty", "logo.png", 'é "q".txt']


@pytest.mark.parametrize(
    ("variable", "value", "agent"),
    [
        ("CURSOR_TRACE_ID", "abc", None),
        ("CLAUDECODE", "0", None),
        ("CODEX_THREAD_ID", "abc", "codex"),
        ("AI_AGENT", "claude-code_2-1-0_agent", "claude-code"),
    ],
)
def test_agents_are_detected(monkeypatch, variable, value, agent):
    monkeypatch.setenv(variable, value)
    assert detect_agent() == agent
