"""A repository whose ledger real commands have filled."""

import pytest

from tests.support.wiring import CLEAN, SLOP


@pytest.fixture
def busy(repo):
    repo.ux("init")
    repo.ux("recommend", "--industry", "bakery", "--project-type", "landing")
    for _ in range(2):
        repo.stage({"a.html": SLOP})
        repo.run("git", "commit", "-m", "Try", status=1)
    repo.commit("Add the team\n\nWhy: people asked\nConfidence: high", {"a.html": CLEAN})
    repo.ux("accept")
    repo.commit("Add a banner\n\nWhy: a hunch\nConfidence: low", {"b.html": "<h1>Sale</h1>\n"})
    repo.git("revert", "--no-edit", "HEAD")
    repo.ux("enrich", "--skip")
    repo.ux("lesson", "add", "Name images", "--lesson", "Write alt text.", "--rule", "image-name")
    repo.ux(
        "lesson", "promote", "Name images", "--to", "AGENTS.md", "--reason", "r", "-y", "--force"
    )
    for number in range(5):
        repo.commit("Add a page", {f"{number}.html": f'<a href="#">Page {number}</a>\n'})
    return repo
