"""Small apps whose text the tests resolve and benchmarks/libraries/colors.py also renders.

tests/lint/libraries/colors/NAME.toml gives an app's `files`, one of which has CASES in it. Each of
its `cases` is markup with TEXT in it, and the colours that Chromium paints that text and its
background in: in the light scheme, then in the dark one. A pair that lint leaves unknown is "?".
"""

import json
import tomllib
from pathlib import Path
from typing import NamedTuple

from uxhooks.lint.cache import FactCache
from uxhooks.lint.compose import compose
from uxhooks.lint.graph.project import ProjectGraph
from uxhooks.lint.model import Text
from uxhooks.lint.parse import parse
from uxhooks.lint.session import load_theme
from uxhooks.lint.snapshot import WorkTree
from uxhooks.lint.styles.computed import UnknownError
from uxhooks.lint.styles.contrast import Contrast
from uxhooks.lint.styles.painting import paint
from uxhooks.lint.styles.resolver import ProjectStyles
from uxhooks.project import Project

FOLDER = Path(__file__).parents[1] / "lint" / "libraries" / "colors"
SAMPLE = "██\xa0\xa0\xa0\xa0\xa0\xa0x"  # blocks show the text colour, and the gap its background
PAGE = '<!doctype html><div id="app"></div><script type="module" src="/src/main.jsx"></script>'
UNKNOWN = "?"
_TOLERANCE = 2  # of 255, for rounding


class App(NamedTuple):
    files: dict[str, str]
    view: str  # the file that holds the cases
    cases: dict[str, list[str]]

    def write(self, folder: Path) -> None:
        for name, text in self.files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text, encoding="utf-8")

    def resolve(self, folder: Path) -> list[list[str]]:
        """The linter's colours for each case, from the app as written to the folder."""
        tree = WorkTree(Project(str(folder)))
        graph, document = (
            ProjectGraph(tree, FactCache(None)),
            parse(self.view, self.files[self.view]),
        )
        compose(document, graph, {})
        styles = ProjectStyles(load_theme(tree)).for_document(document, graph)
        judge = Contrast(styles, styles.surroundings)
        holders = [
            element
            for element in document.elements
            if any(isinstance(node, Text) and "█" in node.value for node in element.children)
        ]
        return [[_colors(judge.cascade(s).box(each)) for s in judge.schemes] for each in holders]


def _colors(box) -> str:
    try:
        found = paint(box)
    except UnknownError:
        return UNKNOWN
    return f"{found.text.hex} {found.background.hex}"


def is_same(first: str, second: str) -> bool:
    if UNKNOWN in (first, second):
        return first == second
    channels = (bytes.fromhex(each.replace("#", "")) for each in (first, second))
    return all(abs(a - b) <= _TOLERANCE for a, b in zip(*channels, strict=True))


def names() -> list[str]:
    return sorted(file.stem for file in FOLDER.glob("*.toml"))


def load(name: str) -> App:
    table = tomllib.loads((FOLDER / f"{name}.toml").read_text("utf-8"))
    markup = "\n".join(f"<div>{case.replace('TEXT', SAMPLE)}</div>" for case in table["cases"])
    view = next(path for path, text in table["files"].items() if "CASES" in text)
    files = {path: text.replace("CASES", markup) for path, text in table["files"].items()}
    files |= {"index.html": PAGE, "package.json": json.dumps({"dependencies": table["needs"]})}
    return App(files, view, table["cases"])
