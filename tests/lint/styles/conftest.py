"""Resolve a snippet's styles as one file of a small project."""

import itertools
import re

import pytest

from uxhooks.lint.cache import FactCache
from uxhooks.lint.graph.project import ProjectGraph
from uxhooks.lint.parse import parse
from uxhooks.lint.selection import is_shipped_ui
from uxhooks.lint.session import Session, load_theme
from uxhooks.lint.snapshot import WorkTree
from uxhooks.lint.styles.contrast import Contrast
from uxhooks.lint.styles.resolver import ProjectStyles
from uxhooks.project import Project


@pytest.fixture
def project_of(tmp_path):
    numbers = itertools.count()

    def project_of(files):
        root = tmp_path / f"project{next(numbers)}"
        for path, text in files.items():
            (root / path).parent.mkdir(parents=True, exist_ok=True)
            (root / path).write_text(text)
        return Project(str(root))

    return project_of


@pytest.fixture
def resolve(project_of):
    def resolve(source, name="page.html", files=None):
        tree = WorkTree(project_of({**(files or {}), name: source}))
        graph = ProjectGraph(tree, FactCache(None))
        return ProjectStyles(load_theme(tree)).for_document(parse(name, source), graph)

    return resolve


@pytest.fixture
def contrast_of(resolve):
    def contrast_of(*arguments):
        styles = resolve(*arguments)
        return Contrast(styles, styles.surroundings), styles.document

    return contrast_of


@pytest.fixture
def style_of(resolve):
    """The style of the snippet's last element."""

    def style_of(*arguments, **options):
        styles = resolve(*arguments, **options)
        return styles.of(styles.document.elements[-1])

    return style_of


@pytest.fixture
def check(project_of):
    """Lint a project whose findings of one rule are marked with « and », in whichever file."""

    def check(files, rule="text-contrast", only=None):
        plain = {path: re.sub("[«»]", "", text) for path, text in files.items()}
        session = Session(project_of(plain), use_cache=False)
        results = session.check(session.work_tree, only or sorted(filter(is_shipped_ui, plain)))
        assert {problem for result in results for problem in result.problems} <= {"generated"}
        found = [each for result in results for each in result.findings if each.rule_id == rule]
        for path, start, end in sorted({(f.file, f.start, f.end) for f in found}, reverse=True):
            text = plain[path]
            plain[path] = f"{text[:start]}«{text[start:end]}»{text[end:]}"
        assert plain == files
        return found

    return check
