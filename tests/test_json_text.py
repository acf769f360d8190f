"""The quick indenter writes what the standard library does."""

import json

import pytest

from uxhooks.base.json_text import indented


@pytest.mark.parametrize("ensure_ascii", [True, False])
@pytest.mark.parametrize(
    "value",
    [
        None,
        "two\nlines",
        [],
        {"flat": 1, "text": 'é, "b": {\n}', "on": True, "share": 0.5},
        {"rows": [{"a": 1}, {"b": [1, (2, 3)], "c": {}}, []], 4: {None: [None]}, "null}": [[]]},
    ],
)
def test_the_text_is_the_same(value, ensure_ascii):
    assert indented(value, ensure_ascii) == json.dumps(value, indent=2, ensure_ascii=ensure_ascii)
