"""Resolve a snippet's styles as one file of a small project."""

import json

import pytest

from uxhooks.lint.parse import parse
from uxhooks.lint.styles.resolver import ProjectStyles
from uxhooks.lint.styles.theme import build_theme, is_theme_file


@pytest.fixture
def resolve():
    def resolve(source, name="page.html", files=None):
        theme = build_theme(
            {path: text for path, text in (files or {}).items() if is_theme_file(path)}
        )
        cached = json.loads(json.dumps(theme))
        return ProjectStyles(cached).for_document(parse(name, source))

    return resolve


@pytest.fixture
def style_of(resolve):
    """The style of the snippet's last element."""

    def style_of(*arguments, **options):
        styles = resolve(*arguments, **options)
        return styles.of(styles.document.elements[-1])

    return style_of
