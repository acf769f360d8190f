"""The small modules that every feature leans on."""

import os

import pytest
from hypothesis import given
from hypothesis import strategies as st

from uxhooks.base import escape, globs
from uxhooks.base.cache import cached
from uxhooks.base.edits import FileEdit, remove_block, upsert_block
from uxhooks.base.errors import UsageError, guarded
from uxhooks.base.files import as_git_spells, decode, read_decoded, resolve_inside, write_atomic


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_a_byte_order_mark_is_honoured_and_kept(encoding):
    text = "<p>Café “menu”</p>\r\n"
    saved = f"\ufeff{text}".encode(encoding)

    assert decode(saved).text == text
    assert decode(saved).encode(text) == saved


@given(st.binary(), st.binary())
def test_an_edit_keeps_every_other_byte(before, after):
    decoded = decode(b" " + before + b"<old>" + after)

    assert decoded.encode(decoded.text.replace("<old>", "<new>")) == (
        b" " + before + b"<new>" + after
    )
    assert escape.printable(decoded.text).encode()


def test_invalid_bytes_are_printed_as_windows_1252():
    text = decode("“Café”".encode("cp1252") + b" \x81").text

    assert escape.for_terminal(text + "\ud800") == "“Café” \ufffd?"


def test_damaged_utf16_is_readable_but_not_editable(tmp_path):
    file = tmp_path / "a.md"
    file.write_bytes("ab".encode("utf-16") + b"\n")

    assert decode(file.read_bytes(), errors="replace").text == "ab\ufffd"
    with pytest.raises(UsageError, match="damaged UTF-16"):
        read_decoded(str(file))


def test_an_atomic_write_keeps_the_mode_and_does_not_follow_a_link(tmp_path):
    script, link = tmp_path / "script", tmp_path / "link"
    script.write_text("old")
    script.chmod(0o750)
    link.symlink_to(script)
    write_atomic(str(script), "new")
    write_atomic(str(link), "other")

    assert (script.read_text(), script.stat().st_mode & 0o777) == ("new", 0o750)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["link", "script"]


@pytest.mark.parametrize("path", ["../x", "out/x", ".git/hooks/x", "sub/.GIT/config", "a\0b"])
def test_paths_cannot_leave_the_work_tree(repo, tmp_path, path):
    (repo.path / "out").symlink_to(tmp_path)

    with pytest.raises(UsageError):
        resolve_inside(str(repo.path), path)


@pytest.mark.parametrize(
    ("path", "patterns", "expected"),
    [
        ("src/legacy/a.css", ["legacy/"], True),
        ("src/legacy/a.css", ["/legacy"], False),
        ("src/legacy/a.css", ["src/*.css"], False),
        ("src/legacy/a.css", ["./src/**/*.css"], True),
        ("src/a.css", ["src/**/*.css"], True),
        ("src/a.css", ["src\\**"], True),
        ("src/a.css", ["*.css", "!src/a.css"], False),
        ("app/[id]/page.tsx", ["app/[id]"], True),
        ("app/[[...slug]]/page.tsx", ["app/[[...slug]]/"], True),
        ("app/[post-id]/a.css", ["app/[post-id]/[ab]*.css"], True),
        ("src/old/a.css", [" .\\src\\old\\ "], True),
        ("legacy/keep.css", ["legacy/", "!legacy/keep.css"], False),
        ("src/a.css", [" ", "!", "[", "\\"], False),
    ],
)
def test_patterns_may_also_be_pasted_paths(path, patterns, expected):
    assert globs.matches(path, patterns) is expected


PATHS = [
    *("a.css", "b.css", "^.css", "1.css", "#a.css", "!a.css", "a b.css", "é.css", "src/a.css"),
    *("src/b.css", "src/old/a.css", "app/[slug]/page.tsx", "app/s/page.tsx", "lib/src/a.css"),
]


@pytest.mark.parametrize(
    "pattern",
    [
        *(r"app/\[slug\]/", "[^a]*.css", "[!a]*.css", "[a-b].css", "?.css", r"\#a.css", r"\!a.css"),
        *(r"a\ b.css", "src", "/src", "src/", "src/*", "src/**", "**/old", "src/**/a.css", "*/"),
        *("a.css/", "*/a.css", "é.css", "*.css\n!b.css", "# note"),
    ],
)
def test_patterns_match_as_in_git(repo, pattern):
    repo.write(".gitignore", f"{pattern}\nsentinel\n")
    paths = [path for path in PATHS if path.isascii() or "?" not in pattern]  # Git counts bytes
    listed = repo.git("-c", "core.quotePath=false", "check-ignore", "sentinel", *paths)

    assert [p for p in paths if globs.matches(p, pattern.split("\n"))] == listed.splitlines()[1:]


def test_a_cache_keeps_recent_keys_and_survives_damage(tmp_path):
    file = tmp_path / "cache"
    assert [cached(str(file), key, key.upper, keep=2) for key in "abc"] == ["A", "B", "C"]
    assert [cached(str(file), key, lambda: "new", keep=2) for key in "ba"] == ["B", "new"]
    file.write_bytes(file.read_bytes().replace(b'"C"', b'"X"'))
    assert cached(str(file), "c", lambda: "new") == "new"


@given(st.text("ab \n"), st.sampled_from(["\n", "\r\n"]))
def test_a_marked_block_comes_out_as_it_went_in(text, newline):
    text = text.replace("\n", newline)
    once = upsert_block(text, "x", "one\n<!-- uxhooks:x:end -->")

    assert upsert_block(once, "x", "two") == upsert_block(text, "x", "two")
    assert remove_block(once, "x") == text


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (b"a\r\n\xe9\r\n", b"a\r\n\xe9\r\nb\r\n"),
        (b"a\r", b"a\rb\r"),
        (b"a\r\nmixed\n", b"a\r\nmixed\nb\n"),
        (b"", b"b\n"),
    ],
)
def test_a_file_edit_keeps_line_ends_and_can_be_undone(tmp_path, before, after):
    (file := tmp_path / "a.md").write_bytes(before)
    edit = FileEdit(str(tmp_path), "a.md")
    edit.text += "b\n"
    edit.save()
    assert file.read_bytes() == after
    edit.undo()
    assert file.read_bytes() == before


def test_half_a_marked_block_is_an_error():
    with pytest.raises(UsageError, match="single pair"):
        upsert_block("<!-- uxhooks:x:start -->\nMine", "x", "body")


def test_escapes():
    assert escape.for_terminal("a\x1b[2J\nb\u202e") == "a\\x1b[2J b\\u202e"
    assert escape.for_markdown("<b>|[x](y)") == "&lt;b&gt;\\|\\[x\\](y)"
    assert escape.for_tsv("\t=1+1") == "' =1+1"
    assert escape.quoted('"\n</data>') == '"\\" \\u003c/data>"'


def test_our_own_fault_is_one_line_and_a_log(capsys, home):
    assert guarded(lambda: 1 // 0) == 3

    [message] = capsys.readouterr().err.splitlines()
    assert "ZeroDivisionError" in message
    assert "Traceback" in (home / ".cache/uxhooks/error.log").read_text()


@pytest.mark.parametrize(
    ("args", "named"),
    [
        (["enrch"], "Did you mean 'enrich'?"),
        (["version", "--jsno"], "--json"),
        (["lint", "--format", "xml"], "'--format': 'xml' is not one of"),
    ],
)
def test_bad_usage_is_one_line(folder, args, named):
    [message] = folder.ux(*args, status=2).stderr.splitlines()

    assert named in message


def test_a_config_saved_as_windows_1252_keeps_its_values(repo):
    repo.write(".ux/config.toml", '[lint]\nexclude = ["café/"]\n'.encode("cp1252"))
    repo.write("café/a.html", '<img src="a.png">')
    repo.write("b.html", "<p>Hi</p>")

    assert repo.ux_json("lint")["files_scanned"] == 1


def test_on_macos_a_typed_path_gets_the_spelling_that_git_knows(tmp_path, monkeypatch):
    (tmp_path / "src").mkdir()
    (tmp_path / "src" / "Cafe\u0301.html").touch()
    typed = str(tmp_path / "SRC" / "cafe\u0301.html")
    assert as_git_spells(str(tmp_path), typed) == typed
    # Stands in for a file system that opens any spelling.
    listdir = os.listdir
    monkeypatch.setattr("sys.platform", "darwin")
    monkeypatch.setattr("os.path.lexists", lambda path: True)
    monkeypatch.setattr("os.listdir", lambda path: listdir(path.replace("SRC", "src")))
    assert as_git_spells(str(tmp_path), typed) == str(tmp_path / "src" / "Caf\xe9.html")
