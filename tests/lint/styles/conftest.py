"""Resolve a snippet's styles as one file of a small project."""

import itertools

import pytest

from uxhooks.lint.cache import FactCache
from uxhooks.lint.graph.project import ProjectGraph
from uxhooks.lint.parse import parse
from uxhooks.lint.session import load_theme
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
