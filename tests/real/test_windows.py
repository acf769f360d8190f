"""`make check-windows`: Windows Python under Wine. It has no Git, so no Git hook is run."""

import json
import shutil
import subprocess

import pytest

from tests.support.sandbox import CHECKOUT, Sandbox
from tests.support.wiring import CLEAN, SLOP

HOOK = "import sys; from uxhooks.hook import main; sys.exit(main())"


class Windows(Sandbox):
    """A folder that is drive P:, beside another that is drive Q:."""

    def __init__(self, path, python, env):
        super().__init__(path)
        self._python, self._env = python, env

    def python(self, *args, **options):
        return self.run("wine", self._python, *args, env=self._env, **options)

    def ux(self, *args, **options):
        return self.python("-P", "-m", "uxhooks", *args, **options)


@pytest.fixture(scope="module")
def wine(tools):
    env = {"WINEPREFIX": str(tools / "windows/prefix"), "WINEDEBUG": "-all", "LANG": "C.UTF-8"}
    env["PYTHONPATH"] = f"Z:{CHECKOUT}"
    env["PYTHONPYCACHEPREFIX"] = f"Z:{tools}/windows/bytecode"
    env["PATH"] = "/usr/bin:/bin"
    (tools / "windows/prefix").mkdir(exist_ok=True)
    # Started apart, Wine's services would not hold a test's pipes open.
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    subprocess.run(["wineserver", "--persistent"], env=env, check=True, **quiet)
    subprocess.run(["wine", "wineboot"], env=env, check=True, **quiet)
    yield env
    subprocess.run(["wineserver", "--kill"], env=env, check=True)


@pytest.fixture
def windows(wine, tools, tmp_path):
    for drive in ("p", "q"):
        (tmp_path / drive).mkdir()
        link = tools / f"windows/prefix/dosdevices/{drive}:"
        link.unlink(missing_ok=True)
        link.symlink_to(tmp_path / drive)
    env = wine | {"LOCALAPPDATA": "Q:\\cache", "USERPROFILE": "Q:\\home"}
    return Windows(tmp_path / "p/shop", tools / "windows/python/python.exe", env)


def files_in(report):
    return sorted({finding["file"] for finding in report["findings"]})


def test_lint_needs_no_git_and_prints_utf8(windows):
    windows.write("src/é.html", SLOP)
    output = windows.ux("lint", "--format", "github", status=1).stdout
    assert output.startswith("::error file=src/é.html,line=1,")


def test_wildcards_and_two_drives(windows):
    for name in ("a.html", "[id].html", "a.vue", "../../q/c.html"):
        windows.write(name, SLOP)
    assert files_in(windows.ux_json("lint", "*.html", status=1)) == ["[id].html", "a.html"]
    report = windows.ux_json("lint", "[id].html", "Q:\\c.html", status=1)
    assert files_in(report) == ["Q:/c.html", "[id].html"]
    assert "does not exist" in windows.ux("lint", "*.tsx", status=2).stderr


def test_a_git_exe_in_the_folder_is_not_run(windows, tools):
    shutil.copy(
        tools / "windows/prefix/drive_c/windows/system32/hostname.exe", windows.path / "git.exe"
    )
    windows.write(".git/HEAD", "")
    assert "git is not on PATH" in windows.ux("lint", status=2).stderr


def test_a_write_waits_for_a_reader(windows):
    windows.write("a.txt", "old")
    windows.python(
        "-c",
        "import threading; from uxhooks.base.files import write_atomic; "
        "threading.Timer(1, open('a.txt').close).start(); write_atomic('a.txt', 'new')",
    )
    assert windows.read("a.txt") == "new"


def test_cursors_paths_and_byte_order_marks(windows):
    windows.write("src/é.html", SLOP)
    payload = {"conversation_id": "one", "workspace_roots": ["/p:/shop"]}
    payload["tool_input"] = {"file_path": "/p:/shop/src/é.html"}
    text = "\ufeff" * 2 + json.dumps(payload, ensure_ascii=False)
    done = windows.python("-c", HOOK, "agent", "cursor", "edit", input=text, cwd="..")
    assert "image-name" in json.loads(done.stdout)["additional_context"]


def test_imports_resolve_and_many_files_agree_with_linux(windows):
    windows.write("ui/Photo.tsx", "export const Photo = (props) => <img {...props} />;\n")
    page = (
        'import { Photo } from "../ui/Photo";\nexport const Page = () => <Photo src="%d.png" />;\n'
    )
    for number in range(300):
        windows.write(f"pages/Page{number}.tsx", (page % number).replace("\n", "\r\n"))
    report = windows.ux_json("lint", status=1)
    assert len(files_in(report)) == 300
    assert report == Sandbox(windows.path).ux_json("lint", status=1)


def test_a_design_system_is_saved_and_enforced(windows):
    windows.ux("recommend", "--industry", "bakery")
    windows.ux("persist", "save")
    windows.ux("generate")
    windows.write("a.html", CLEAN + '<p style="color: #ff00fe">Rye</p>\n')
    report = windows.ux_json("lint", "a.html", status=None)
    assert "off-system-color" in [finding["rule_id"] for finding in report["findings"]]
    windows.ux("stats", "--html")


def test_assistants_are_installed_and_removed(windows):
    windows.write("CLAUDE.md", "# Régles\r\n")
    windows.ux("install", "claude-code", "cline", "opencode")
    assert "uxhooks-hook" in windows.read(".claude/settings.json")
    windows.ux("uninstall")
    assert [path.name for path in windows.path.iterdir()] == ["CLAUDE.md"]
    assert (windows.path / "CLAUDE.md").read_bytes() == "# Régles\r\n".encode()
