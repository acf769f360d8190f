"""Work that was reverted or rejected is named when it comes back, and nothing else is."""

import shutil
import time

import pytest

from tests.trail.workspace import NO_HOOKS, Workspace
from uxhooks.trail.context import Trail
from uxhooks.trail.record.undone import returned_in
from uxhooks.trail.returns import returned_by_edit

CAROUSEL = """\
export function startCarousel(slides, delay) {
  let current = 0;
  const timer = setInterval(() => {
    slides[current].classList.remove("active");
    current = (current + 1) % slides.length;
    slides[current].classList.add("active");
  }, delay);
  return () => clearInterval(timer);
}
"""
REFORMATTED = CAROUSEL.replace('"', "'").replace(";", "").replace("(", "(\n\t")
WARNING = "brings back most of"


def commit(work, files, *flags):
    """What committing prints. It must succeed."""
    work.stage(files)
    return work.run("git", "commit", "-m", "Liven up the page", *flags).stderr


def add_and_revert(work, text=CAROUSEL, hooks=(), reason="People missed the offers."):
    sha = work.commit("Add a carousel", {"carousel.js": text})
    work.git("revert", "--no-commit", sha)
    message = f'Revert "Add a carousel"\n\nThis reverts commit {sha}.\n\n{reason}'
    work.git(*hooks, "commit", "-m", message)


@pytest.mark.parametrize("hooks", [(), NO_HOOKS], ids=["seen", "unseen"])
def test_reverted_work_is_named_though_reformatted_and_moved(work, hooks):
    add_and_revert(work, hooks=hooks)
    said = commit(work, {"hero.js": f"const other = 1\n{REFORMATTED}"})
    today = time.strftime("%Y-%m-%d", time.gmtime(int(work.git("log", "-1", "--format=%ct", "@~"))))
    assert f'{WARNING} "Add a carousel"' in said
    assert f"reverted on {today}: People missed the offers." in said
    assert WARNING not in commit(work, {"more.txt": "more\n"}, "--amend")
    [found] = returned_in(Trail(*work.opened()), work.git("rev-list", "HEAD").split())
    assert (found["sha"], found["files"]) == (work.head(), ["hero.js"])


def test_a_reason_given_later_is_quoted_safely_and_without_the_ledger(work):
    add_and_revert(work, reason="")
    work.enrich("HEAD", why="it made people \x1b[31mdizzy")
    work.ledger_path.write_text("")
    said = commit(work, {"carousel.js": CAROUSEL})
    assert "it made people" in said
    assert "\x1b" not in said


def test_rejected_work_is_named_until_it_is_accepted(work):
    sha = work.commit("Add a carousel", {"carousel.js": CAROUSEL})
    assert work.ux("reject", "--why", "too busy").stdout.count("rejected") == 1
    assert WARNING not in commit(work, {"more.txt": "more\n"}, "--amend")
    assert returned_in(Trail(*work.opened()), [work.head()]) == []
    work.git("reset", "--hard", "main")
    said = commit(work, {"hero.js": REFORMATTED})
    assert ("was rejected on" in said, "too busy" in said) == (True, True)
    work.ux("accept", sha)
    work.git("reset", "--hard", "main")
    assert WARNING not in commit(work, {"hero.js": CAROUSEL})


@pytest.mark.parametrize("kind", ["small", "imports", "a part", "common", "revert reset away"])
def test_other_overlaps_are_silent(work, kind):
    text = {
        "small": "const showBanner = true;\n",
        "imports": "".join(f'import {{ Part{n} }} from "./parts/part{n}";\n' for n in range(9)),
    }.get(kind, CAROUSEL)
    if kind == "common":
        work.commit("Add a gallery", {"gallery.js": CAROUSEL})
    add_and_revert(work, text)
    if kind == "revert reset away":
        work.git("reset", "--hard", "main")
    assert WARNING not in commit(work, {"hero.js": text[:160] if kind == "a part" else text})


@pytest.mark.parametrize("name", ["base.txt", "new file.js"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_an_uncommitted_edit_is_checked_too(work, name, encoding):
    add_and_revert(work)
    project = work.opened()[0]
    work.write(name, REFORMATTED.replace("\n", "\r\n").encode(encoding))
    assert [found["reason"] for found in returned_by_edit(project, name)] == [
        "People missed the offers."
    ]
    work.write(name, "something else\n")
    assert returned_by_edit(project, name) == []


def test_a_new_clone_and_a_damaged_cache_learn_from_git(work, tmp_path):
    add_and_revert(work)
    clone = Workspace(tmp_path / "clone").clone_of(work)
    assert WARNING in commit(clone, {"hero.js": CAROUSEL})
    damages = (lambda cache: (cache / "undone-1.json").write_text("{"), shutil.rmtree)
    for number, damage in enumerate(damages):
        damage(clone.path / ".git/uxhooks/cache")
        clone.git("reset", "--hard", "HEAD~")
        assert WARNING in commit(clone, {f"other{number}.js": REFORMATTED})
