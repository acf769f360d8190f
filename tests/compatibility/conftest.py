import pytest

from tests.compatibility.snapshot import RELEASES, restore


@pytest.fixture(params=sorted(RELEASES.iterdir()), ids=lambda path: path.name)
def release(request):
    """The folder that holds one release's recording."""
    return request.param


@pytest.fixture
def open_project(release, tmp_path, monkeypatch):
    def open_named(name):
        repo = restore(release / f"{name}.json", tmp_path / "project")
        monkeypatch.chdir(repo.path)
        return repo

    return open_named


@pytest.fixture
def bakery(open_project):
    """The main project of `projects.py`, as the release left it."""
    return open_project("bakery")
