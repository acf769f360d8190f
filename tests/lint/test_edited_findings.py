"""How much of an old finding a commit may edit, as it moves it, before the finding is new.

The limit is a similarity of 0.6: the words that both versions have, over the words of either.
"""

import pytest

INTRO = "<p>Ferries leave on the hour.</p>\n"


def image(classes):
    """Four words (div, role, img, class), and one for each class."""
    return f'<div role="img" class="{classes}"></div>\n'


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


@pytest.mark.parametrize(
    ("name", "markup", "same", "other"),
    [
        ("A.jsx", "<img src={%s} %s />", "boat.photo", "pier.photo"),
        ("A.jsx", "<button onClick={() => { %s }} %s><svg /></button>", "sail(1)", "moor(1)"),
        ("a.html", '<button @click.stop="%s" %s><svg></svg></button>', "sail", "moor"),
        ("a.html", '<a href="{{ url("%s") }}" %s><svg></svg></a>', "boats", "piers"),
    ],
)
@pytest.mark.parametrize("is_kept", [True, False])
def test_a_restyled_element_is_known_by_what_it_shows_or_does(
    commit_after, name, markup, same, other, is_kept
):
    wrap = "export const A = () => {}" if name.endswith("jsx") else "{}"
    old = "<p>Boats" + markup % (same, 'class="a b c d e"') + "</p>"
    new = "<div><hr />" + markup % (same if is_kept else other, 'class="v w x y z"') + "Piers</div>"
    done = commit_after({name: wrap.format(old)}, {name: wrap.format(new)})
    assert done.returncode == (0 if is_kept else 1)


def test_links_to_nowhere_are_not_taken_for_each_other(commit_after):
    link = '<a href="#" class="{}"><svg></svg></a>'
    before, after = link.format("a b c") + INTRO, INTRO + link.format("x y z")
    assert commit_after({"a.html": before}, {"a.html": after}).returncode == 1
