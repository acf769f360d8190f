"""Test cases on both sides of a rule's numeric limits, and filler to build them from."""

import pytest

from tests.support.marks import assert_findings, unmarked


def threshold(rule, what, template, fires, quiet, name="page.html", files=None):
    """The cases for one limit: the values that must fire, and the nearest ones that must not.

    `template` is a marked source in which %s stands for the value, or a function of the value.
    """

    def source(value):
        return template(value) if callable(template) else template.replace("%s", str(value))

    assert fires
    assert quiet
    assert all("«" in source(value) for value in fires), f"{rule}: {what}: no span is marked"
    sources = [(value, source(value)) for value in fires]
    sources += [(value, unmarked(source(value))) for value in quiet]
    return [
        pytest.param(rule, text, name, files, id=f"{rule}: {what} {value}")
        for value, text in sources
    ]


def css(rule, what, template, fires, quiet, files=None):
    return threshold(rule, what, template, fires, quiet, "a.css", files)


def tsx(rule, what, template, fires, quiet):
    return threshold(rule, what, template, fires, quiet, "a.tsx")


def as_test(*thresholds):
    """A test function that runs every case of these thresholds."""
    cases = [case for each in thresholds for case in each]

    @pytest.mark.parametrize(("rule", "source", "name", "files"), cases)
    def test(rule, source, name, files):
        assert_findings(rule, source, name, files)

    return test


def characters(count):
    """Plain text of exactly that length."""
    return ("a ferry leaves at noon " * count)[: count - 1] + "."


def words(count):
    return " ".join(["ferry"] * count)


def nested(depth, markup):
    return "<div>" * depth + markup + "</div>" * depth


def mark_first(markup, count):
    """`count` copies, of which only the first keeps its marks."""
    return markup + unmarked(markup) * (count - 1)
