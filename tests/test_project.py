"""Finding the project, and reading and editing its config."""

import pytest

from uxhooks.base.errors import UsageError
from uxhooks.project import find_project
from uxhooks.project.config_edit import edit_config


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("[lint]\ntreshold = 'low'", "lint: unknown key 'treshold'. Did you mean 'threshold'?"),
        (
            "[lint]\nthreshold = 'hihg'",
            "lint.threshold: 'hihg' is not allowed. Did you mean 'high'?",
        ),
        ("[lint]\nmin_score = 101", "Use a score from 0 to 100."),
        ("[lint]\nexclude = 'old'", "lint.exclude: 'old' has the wrong type. Write a list."),
        ("treshold = 'low'", "Did you mean 'threshold', under 'lint'?"),
        ("[lint\n", "line 1"),
    ],
)
def test_a_broken_config_names_its_fault(repo, text, named):
    repo.write(".ux/config.toml", text)

    with pytest.raises(UsageError) as raised:
        _ = find_project().config

    assert named in str(raised.value)


def test_the_config_cache_follows_the_file_and_survives_damage(repo):
    for mode in ("warn", "off"):
        repo.write(".ux/config.toml", f"[gate]\nmode = '{mode}'\n")
        assert find_project().config.gate_mode == mode
    repo.write(".git/uxhooks/cache/config.json", b"\xff{")

    assert find_project().config.gate_mode == "off"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_an_edit_keeps_comments_encoding_and_line_ends(repo, encoding):
    text = '# Café rules\r\n[gate]\r\nmode = "warn" # for now\r\n'
    file = repo.write(".ux/config.toml", text.encode(encoding))
    project = find_project()
    assert project.config.gate_mode == "warn"

    with edit_config(project) as document:
        document["gate"]["mode"] = "off"

    assert file.read_bytes() == text.replace("warn", "off").encode(encoding)
    assert project.config.gate_mode == "off"


def test_an_inherited_git_dir_does_not_misplace_the_project(repo, make_repo, monkeypatch):
    other = make_repo("other")
    monkeypatch.chdir(repo.write("src/a.css", "").parent)
    monkeypatch.setenv("GIT_DIR", str(repo.path / ".git"))

    assert find_project().root == str(repo.path)
    assert find_project(str(other.path)).repo.git_dir == str(other.path / ".git")


def test_blobs_are_read_in_order_with_gaps(repo):
    repo.commit("Add", {"a b.css": "one\n", "src/é.css": ""})
    specs = ["HEAD:a b.css", "HEAD:no such 1", "HEAD:a\nb", "HEAD:src", "HEAD:src/é.css"]

    assert find_project().repo.read_blobs(specs) == [b"one\n", None, None, None, b""]


def test_outside_git_the_error_names_the_remedy(folder):
    with pytest.raises(UsageError, match="git init"):
        find_project().require_repo()
