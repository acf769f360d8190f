"""Rule examples in which «guillemets» mark the span of every finding.

    assert_findings("tiny-text", ".terms { «font-size: 9px» }", "a.css")

A source without marks must give no finding. Write a real guillemet as &laquo; or &raquo;.
"""

import re

from tests.support.lint import findings


def unmarked(source):
    return re.sub("[«»]", "", source)


def with_marks(rule, source, name, files=None):
    """The source, with each of the rule's findings marked at the line and column it reports."""
    line_starts = [0, *(match.end() for match in re.finditer(r"\r\n?|\n", source))]
    marks = []
    for found in findings(source, name, rule, files):
        start = line_starts[found.line - 1] + found.column - 1
        assert source.startswith(found.text, start)
        assert found.message[:1].strip()
        marks += [(start, "«"), (start + len(found.text), "»")]
    # From the end, so that offsets hold. Where two spans touch, one closes before the next opens.
    for offset, mark in sorted(marks, key=lambda each: (-each[0], each[1])):
        source = source[:offset] + mark + source[offset:]
    return source


def assert_findings(rule, source, name="page.html", files=None):
    """The rule finds every marked span and nothing else."""
    actual = with_marks(rule, unmarked(source), name, files)
    assert actual == source, f"{rule} in {name}\nexpected: {source}\n  actual: {actual}"


def assert_fires(rule, source, name="page.html", files=None):
    assert "«" in source, "mark the span that the rule should report"
    assert_findings(rule, source, name, files)


def assert_quiet(rule, source, name="page.html", files=None):
    """Marks are dropped, so that one template can make a fault and its look-alike."""
    assert_findings(rule, unmarked(source), name, files)
