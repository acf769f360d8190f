import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from uxhooks.base.files import decode
from uxhooks.install.edits import jsonc
from uxhooks.install.edits.operations import ListItem, Setting, value_at
from uxhooks.install.edits.syntax import UneditableError

SERVER = {"command": "uxhooks", "args": ["mcp"]}
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text('a/*"\\,}é'),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text("ab//"), inner, max_size=3),
)

ROUND_TRIPS = [
    ("a.json", '{\n\t// ours\n\t"servers": {\n\t\t"a": "http://x" // why\n\t}\n}\n'),
    ("a.json", '{\n    "theme": "x", /* a */\n    "b": [1, 2,],\n}'),
    ("a.json", '{"servers": {"a": 1}, "b": 1.50}'),
    ("a.toml", '# top\nmodel = "x"  # why\n\n[servers.a]\ncommand = "a"\n'),
    ("a.yml", "# top\nservers:\n    a: 'x'  # why\n\n# tail\nb: [1,  2]\n"),
    ("a.yml", "---\nservers:\n  a: |\n    text\n    # no comment\nb: &x 1\nc: *x\n"),
    ("a.yml", "servers: {a: 1}  # why\n"),
    ("a.yml", "a:\n- 1\nb:  # empty\n"),
]


@pytest.mark.parametrize(("path", "text"), ROUND_TRIPS)
def test_a_setting_goes_in_and_out_without_disturbing_the_rest(path, text):
    edit = Setting(path, ("servers", "uxhooks"), SERVER)
    edited = edit.apply(text)
    assert value_at(path, edited, edit.keys) == SERVER
    assert edit.apply(edited) == edited
    assert edit.revert(edited).rstrip("\n") == text.rstrip("\n")


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("a.json", "// nothing yet"),
        ("a.json", '{"servers": { /* none yet */ }}'),
        ("a.json", '{"servers": null} // nothing yet'),
        ("a.toml", "servers = { a = { command = 'a' } } # nothing yet\n"),
        ("a.toml", "servers.a.command = 'a' # nothing yet\n[other]\nb = 1\n"),
        ("a.yml", "# nothing yet"),
        ("a.yml", "servers:  # nothing yet\nb: 1\n"),
        ("a.yml", "servers: {}  # nothing yet\n"),
    ],
)
def test_empty_and_unusual_containers_keep_their_comments(path, text):
    edit = Setting(path, ("servers", "uxhooks"), SERVER)
    edited = edit.apply(text)
    assert value_at(path, edited, edit.keys) == SERVER
    assert " yet" in edited


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("read: a.md  # why\n", 'read: ["a.md", "ours"]  # why\n'),
        ("read: [a.md]\n", 'read: [a.md, "ours"]\n'),
        ("read: []\nb: 1\n", "read:\n  - ours\nb: 1\n"),
        ("read:\n- a.md # why\n\n# next\nb: 1", "read:\n- a.md # why\n- ours\n\n# next\nb: 1"),
        ("read:\n    - k: v\n      l: [1]\n", "read:\n    - k: v\n      l: [1]\n    - ours\n"),
    ],
)
def test_a_yaml_list_grows_in_its_own_style(text, expected):
    assert ListItem("a.yml", ("read",), "ours", "ours").apply(text) == expected


@pytest.mark.parametrize(
    ("path", "text"), [("a.json", '{"servers": {\n// mine\n}}'), ("a.yml", "servers:  # mine\n")]
)
def test_a_container_with_a_comment_outlives_our_entry(path, text):
    edit = Setting(path, ("servers", "uxhooks"), SERVER)
    assert edit.revert(edit.apply(text)) == text


def test_comments_after_our_toml_table_survive_its_removal():
    edit = Setting("a.toml", ("servers", "uxhooks"), SERVER)
    assert "# about b" in edit.revert(edit.apply("a = 1\n") + "\n# about b\n[b]\nc = 1\n")


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("a.json", '{"a": 1 "b": 2}'),
        ("a.json", '{"a": 1'),
        ("a.json", "{} {}"),
        ("a.json", "[]"),
        ("a.json", "0"),
        ("a.json", '{"servers": []}'),
        ("a.toml", "a = "),
        ("a.yml", "a: [1"),
        ("a.yml", "a: 2024-13-45"),
        ("a.yml", "- a list"),
        ("a.yml", "shared: &s {a: 1}\nservers: *s\n"),
    ],
)
def test_what_cannot_be_edited_safely_is_refused(path, text):
    with pytest.raises(UneditableError):
        Setting(path, ("servers", "uxhooks"), SERVER).apply(text)


@given(st.dictionaries(st.text("ab"), values, min_size=1), st.sampled_from([None, 0, 2, "\t"]))
def test_any_json_reads_as_the_standard_parser_has_it_and_is_restored(data, indent):
    text = json.dumps(data, indent=indent)
    edit = ListItem("a.json", ("hooks", "Stop"), SERVER, "uxhooks")
    assert jsonc.load(text) == data
    assert json.loads(edit.apply(text)) == {**data, "hooks": {"Stop": [SERVER]}}
    assert edit.revert(edit.apply(text)) == text


@pytest.mark.parametrize(
    ("path", "content"),
    [("a.yml", b"a: 1 # caf\xe9\n"), ("a.toml", b'a = "\xe9"\n'), ("a.json", b'{"a": "\xe9"}')],
)
def test_invalid_bytes_survive_an_edit(path, content):
    text, edit = decode(content).text, Setting(path, ("b",), 2)
    edited = edit.apply(text)

    assert value_at(path, edited, ("b",)) == 2
    assert edit.revert(edited) == text
