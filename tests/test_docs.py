"""The manual is true: its commands run, its flags exist and its links lead somewhere."""

import re
import sys

import pytest

from tests.support.sandbox import CHECKOUT, Sandbox
from uxhooks.cli.app import COMMANDS, build_command

PAGES = [CHECKOUT / "README.md", *sorted((CHECKOUT / "docs").glob("*.md"))]
# These need other people's repositories or programs, or would run the tests again.
DEVELOPER_COMMANDS = ("python ", "pytest", "make ")
WALKTHROUGH = CHECKOUT / "docs" / "walkthrough.md"
APP = {
    "src/Input.tsx": 'export const Input = (props) => <input className="field" {...props} />;\n',
    "src/Shelf.tsx": 'export const Shelf = () => <img src="/rye.jpg" width={64} height={42} />;\n',
    "src/app.css": """
        :root { --color-primary: #8a4b1f; --color-ink: #2b2118; --color-canvas: #fffaf2 }
        body { color: var(--color-ink); background: var(--color-canvas); font-family: Lora, serif }
        .field { border: 1px solid var(--color-ink); transition: all 150ms }""",
}


def read(page):
    return page.read_text("utf-8")


def each_page(pages):
    return pytest.mark.parametrize("page", pages, ids=[page.name for page in pages])


def blocks(text, language):
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.M | re.S)


def commands(text):
    lines = "".join(blocks(text, "sh")).replace("\\\n", "").splitlines()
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


def run_commands(text, sandbox):
    printed = ""
    for command in commands(text):
        status = int(command.endswith(("# refused", "# exits 1")))
        done = sandbox.run("sh", "-c", command, status=status)
        printed += done.stdout + done.stderr
    return printed


@each_page([page for page in PAGES if commands(read(page)) and page != WALKTHROUGH])
def test_the_commands_run(page, clone):
    if "uxhooks init" not in "".join(commands(read(page))):
        clone.ux("init")
        clone.stage({"src/nav.html": "<nav><a href='/'>Home</a></nav>\n"})
    printed = run_commands(read(page), clone)

    if page.name == "README.md":
        assert "loaf.html:1:1: image-name [high]" in printed
        assert "why: people order by sight" in printed


def test_the_walkthrough_prints_what_it_shows(clone):
    clone.git("switch", "main")
    clone.commit("Build the app", APP)
    clone.git("push", "origin", "main")
    reviewer = Sandbox(clone.path.with_name("reviewer"))
    reviewer.git("clone", clone.git("remote", "get-url", "origin"), ".")
    writing, _, reviewing = read(WALKTHROUGH).partition("In the reviewer's clone")

    printed = run_commands(writing, clone) + run_commands(reviewing, reviewer)

    shown = "".join(blocks(read(WALKTHROUGH), "text")).splitlines()
    assert [line for line in map(plain, shown) if line not in plain(printed)] == []
    assert printed.count("a name field because no email uses the name") >= 4


def plain(text):
    """Without commit ids and the padding of tables."""
    return " ".join(re.sub(r"\b[0-9a-f]{10}\b|─+", "", text).split())


def test_the_python_examples_run(clone):
    outputs = [
        clone.run(sys.executable, "-c", example).stdout
        for example in blocks(read(CHECKOUT / "docs" / "python-api.md"), "python")
    ]

    assert (outputs[0], outputs[2]) == ("100 0\n", "1\n1.0\n")


@each_page(PAGES)
def test_every_named_command_and_flag_exists(page):
    root = build_command(list(COMMANDS))
    code = [
        *blocks(read(page), "(?:sh|yaml)"),
        *re.findall(r"`(uxhooks [^`\n]+)`", read(page)),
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
    prose = re.sub(r"^```.*?^```|`[^`\n]*`", "", read(page), flags=re.M | re.S)
    broken = []
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(f"{path}#{anchor}")

    assert broken == []


def anchors(page):
    headings = re.findall(r"^#+ (.*)", read(page), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")

    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []
