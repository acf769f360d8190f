"""How much of an old finding a commit may edit, as it moves it, before the finding is new.

The limit is a similarity of 0.6: the words that both versions have, over the words of either.
"""

import pytest

INTRO = "<p>Ferries leave on the hour.</p>\n"


def image(classes):
    """Four words (img, src, map.png, class), and one for each class."""
    return f'<img src="map.png" class="{classes}">\n'


@pytest.fixture
def commit_after(repo):
    """Commits `before` unchecked, then tries to commit `after` through the pre-commit hook."""

    def commit(before, after):
        repo.commit("Before", before)
        hook = repo.write(".git/hooks/pre-commit", "#!/bin/sh\nexec uxhooks-hook pre-commit\n")
        hook.chmod(0o755)
        repo.stage(after)
        return repo.run("git", "commit", "-m", "After", status=None)

    return commit


@pytest.fixture(params=["a.html", "b.html"], ids=["within the file", "to another file"])
def destination(request):
    return request.param


def moved(markup, destination):
    return {"a.html": INTRO, destination: INTRO * 2 + markup}


def test_six_shared_words_in_ten_are_the_old_finding(commit_after, destination):
    before = {"a.html": image("a b c d") + INTRO}
    done = commit_after(before, moved(image("a b x y"), destination))
    assert done.returncode == 0
    assert "No new findings" in done.stderr


def test_seven_shared_words_in_twelve_are_a_new_finding(commit_after, destination):
    before = {"a.html": image("a b c d e") + INTRO}
    done = commit_after(before, moved(image("a b c x y z"), destination))
    assert done.returncode == 1
    assert done.stderr.startswith(f"{destination}:3:1: image-name [high] ")


def test_fixing_one_button_does_not_excuse_a_different_new_one(commit_after, destination):
    close = '<button class="close round" type="button"><svg></svg></button>\n'
    search = '<button class="search wide" type="submit"><svg></svg></button>\n'
    after = moved(search, destination)
    after["a.html"] += close.replace("<svg></svg>", "Close")
    done = commit_after({"a.html": close + INTRO}, after)
    assert done.returncode == 1
    assert done.stderr.startswith(f"{destination}:3:1: button-name [high] ")
