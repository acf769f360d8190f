"""The manual is true: its commands run, its flags exist and its links lead somewhere."""

import re
import sys

import pytest

from tests.support.sandbox import CHECKOUT
from uxhooks.cli.app import COMMANDS, build_command

PAGES = [CHECKOUT / "README.md", *sorted((CHECKOUT / "docs").glob("*.md"))]
# These need other people's repositories or programs, or would run the tests again.
DEVELOPER_COMMANDS = ("python ", "pytest", "make ")


def each_page(pages):
    return pytest.mark.parametrize("page", pages, ids=[page.name for page in pages])


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


def commands(page):
    lines = "".join(blocks(page, "sh")).replace("\\\n", "").splitlines()
    return [line for line in lines if line and not line.startswith(DEVELOPER_COMMANDS)]


@pytest.fixture
def clone(make_repo, repo):
    """A small published project, on a branch."""
    remote = make_repo("remote", "--bare")
    files = dict.fromkeys(("README.md", "CLAUDE.md"), "# Bakery\n")
    files["src/index.html"] = "<main><h1>Rye</h1></main>\n"
    repo.commit("Start", files)
    repo.git("remote", "add", "origin", remote.path)
    repo.git("push", "origin", "main")
    repo.git("switch", "-c", "work")
    return repo


@each_page([page for page in PAGES if commands(page)])
def test_the_commands_run(page, clone):
    if "uxhooks init" not in "".join(commands(page)):
        clone.ux("init")
        clone.stage({"src/nav.html": "<nav><a href='/'>Home</a></nav>\n"})
    printed = ""
    for command in commands(page):
        done = clone.run("sh", "-c", command, status=1 if command.endswith("# refused") else 0)
        printed += done.stdout + done.stderr

    if page.name == "README.md":
        assert blocks(page, "text")[0] in printed
        assert "why: people order by sight" in printed


def test_the_python_examples_run(clone):
    outputs = [
        clone.run(sys.executable, "-c", example).stdout
        for example in blocks(CHECKOUT / "docs" / "python-api.md", "python")
    ]

    assert (outputs[0], outputs[2]) == ("100 0\n", "1\n1.0\n")


@each_page(PAGES)
def test_every_named_command_and_flag_exists(page):
    root = build_command(list(COMMANDS))
    code = [
        *blocks(page, "(?:sh|yaml)"),
        *re.findall(r"`(uxhooks [^`\n]+)`", page.read_text("utf-8")),
    ]
    lines = re.findall(r"(?:^|run: |- )uxhooks ([a-z][^#|>\n]*)", "\n".join(code), re.M)

    assert [line for line in lines if not is_known(root, line.split())] == []


def is_known(command, words):
    if hasattr(command, "commands") and words and words[0][0].isalpha():
        return words[0] in command.commands and is_known(command.commands[words[0]], words[1:])
    flags = {flag for option in command.params for flag in option.opts} | {"--help"}
    return all(word in flags for word in words if word.startswith("--"))


@each_page(PAGES)
def test_links_lead_somewhere(page):
    prose = re.sub(r"^```.*?^```|`[^`\n]*`", "", page.read_text("utf-8"), flags=re.M | re.S)
    broken = []
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(f"{path}#{anchor}")

    assert broken == []


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")

    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []
