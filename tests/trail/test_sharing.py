"""`sync` between clones, and `gc` beside running writers."""

import json
import os
import shutil
import subprocess
import sys
import time

import pytest

from tests.support.sandbox import mirror_path
from tests.trail.workspace import Workspace, lines
from uxhooks.base.errors import UsageError
from uxhooks.decisions.rows import complete
from uxhooks.trail.context import Trail
from uxhooks.trail.sync import exchange, segments

UXHOOKS = (sys.executable, "-m", "uxhooks")
WRITER = """
import os, sys
from uxhooks.decisions import Ledger, Scope
from uxhooks.project import find_project

ledger = Ledger(find_project(), Scope.PROJECT)
name, padding = sys.argv[1], "x" * int(sys.argv[2])
for number in range(500):
    if number % 10 == 0:
        ledger.append({"kind": "commit", "sha": os.urandom(20).hex(), "decision": "gone"})
    ledger.append({"id": f"{name}-{number}", "why": "kept", "padding": padding})
    print(f"{name}-{number}", flush=True)
"""


def publish(work, name, content):
    blob = work.git("hash-object", "-w", "--stdin", input=content)
    tree = work.git("mktree", input=f"100644 blob {blob}\tdecisions.jsonl\n")
    work.git("push", "origin", f"{work.git('commit-tree', '-m', 'x', tree)}:refs/uxhooks/w/{name}")


def test_sync_is_idempotent_and_leaves_no_trace_in_git(work, origin, tmp_path):
    work.change("a", "why a")
    work.opened()[1].append_many([{"kind": "lesson", "title": "Ask"}, {"kind": "lint"}])
    work.git("push", "origin", "topic")
    before = work.read(".git/config"), work.git("for-each-ref")
    assert work.ux_json("sync")["sent"] == 3
    published = origin.git("for-each-ref")
    assert work.ux_json("sync") == {"remote": "origin", "received": 0, "sent": 0, "refused": 0}
    assert (work.read(".git/config"), work.git("for-each-ref")) == before

    other = Workspace(tmp_path / "other").clone_of(origin)
    mirrored = mirror_path().read_bytes()
    other.ux("sync")
    assert other.whys("origin/topic") == {"Add a": ["why a"]}
    assert [row["kind"] for row in other.rows()] == ["commit", "enrichment", "lesson"]
    assert (origin.git("for-each-ref"), mirror_path().read_bytes()) == (published, mirrored)


def sync(clone):
    done = exchange.sync(Trail(*clone.opened()), None)
    return done["received"], done["sent"]


def log(clone, count=1):
    rows = [{"kind": "decision", "decision": os.urandom(100).hex()} for _ in range(count)]
    return clone.opened()[1].append_many(rows)


def published_ids(origin):
    """As the first release reads a remote: decisions.jsonl at the tip of every ref."""
    refs = origin.git("for-each-ref", "--format=%(refname)", "refs/uxhooks/w/").split()
    files = (origin.git("show", f"{ref}:decisions.jsonl") for ref in refs)
    return sorted(json.loads(line)["id"] for text in files for line in text.splitlines())


def ids(clone):
    return sorted(row["id"] for row in clone.rows())


@pytest.fixture
def other(origin, tmp_path):
    return Workspace(tmp_path / "other").clone_of(origin)


def test_one_new_row_transfers_one_row(work, origin, other, tmp_path, monkeypatch):
    monkeypatch.setattr(segments, "SEGMENT_BYTES", 100_000)
    log(work, 400)
    assert (sync(work), sync(other)) == ((0, 400), (400, 0))
    assert len(origin.git("for-each-ref", "refs/uxhooks").splitlines()) == 3

    log(work)
    assert sync(work) == (0, 1)
    monkeypatch.setenv("GIT_TRACE_PACKFILE", str(pack := tmp_path / "received.pack"))
    assert sync(other) == (1, 0)
    assert 0 < pack.stat().st_size < 1000
    assert ids(other) == ids(work) == published_ids(origin)

    pack.write_bytes(b"")
    other.git("gc", "--prune=now"), work.git("gc", "--prune=now")
    assert sync(other) == (0, 0)
    assert pack.read_bytes() == b""
    log(work)
    assert (sync(work), sync(other)) == ((0, 1), (1, 0))


def test_a_clone_on_the_first_release_syncs_both_ways(work, origin, monkeypatch):
    """That release keeps all its rows in one ref, and appends to its file."""
    monkeypatch.setattr(segments, "SEGMENT_BYTES", 1000)
    content, parents = "", ()
    for _ in range(3):
        content += json.dumps(complete({"kind": "decision", "decision": "old"}, "/")) + "\n"
        blob = origin.git("hash-object", "-w", "--stdin", input=content)
        tree = origin.git("mktree", input=f"100644 blob {blob}\tdecisions.jsonl\n")
        parents = ("-p", origin.git("commit-tree", *parents, "-m", "Add", tree))
        origin.git("update-ref", "refs/uxhooks/w/0123456789abcdef", parents[1])
        log(work, 3)
        assert sync(work) == (1, 3)
        assert published_ids(origin) == ids(work)


@pytest.mark.parametrize("loss", ["ref", "ref content", "ledger", "cache"])
def test_what_either_side_lost_comes_back(work, origin, other, loss):
    log(work, 2), sync(work), sync(other)
    [ref] = origin.git("for-each-ref", "--format=%(refname)", "refs/uxhooks").split()
    if loss.startswith("ref"):
        origin.git("update-ref", "-d", ref)
    if loss == "ref content":
        publish(work, ref.rpartition("/")[2], json.dumps(work.rows()[1]) + "\n")
    if loss == "ledger":
        other.ledger_path.unlink()
    if loss == "cache":
        shutil.rmtree(other.ledger_path.parent / "cache")
    expected = {"ref": (0, 2), "ref content": (0, 1), "ledger": (2, 0), "cache": (0, 0)}
    assert (sync(other), sync(other)) == (expected[loss], (0, 0))
    assert ids(other) == ids(work) == published_ids(origin)


def test_rows_are_sent_again_after_a_refused_push(work, origin):
    log(work)
    hook = origin.write("hooks/pre-receive", "#!/bin/sh\nexit 1\n")
    hook.chmod(0o755)
    with pytest.raises(UsageError, match="git push failed"):
        sync(work)
    hook.unlink()
    assert sync(work) == (0, 1)


def test_a_blobless_clone_syncs(work, origin, tmp_path):
    origin.git("config", "uploadpack.allowFilter", "true")
    partial = Workspace(tmp_path / "partial").clone_of(origin, "--filter=blob:none")
    for _ in range(2):
        log(work), log(partial), sync(work)
        assert sync(partial) == (1, 1)


def test_a_teammate_who_has_not_synced_is_told(work, origin, tmp_path):
    work.change("a", "why a"), work.git("push", "origin", "topic"), work.ux("sync")
    mate = Workspace(tmp_path / "mate")
    mate.git("clone", "-q", "-b", "topic", origin.path, ".")
    assert "uxhooks sync" in mate.ux("gate", "--base", "origin/main", status=1).stdout
    for is_synced in (False, True):
        for command in (["why", "a.txt"], ["init"], ["doctor"]):
            said = mate.ux(*command)
            assert ("uxhooks sync" not in said.stdout + said.stderr) == is_synced, command
        mate.ux("sync", "--fetch-only")


def test_a_push_syncs_only_when_asked_and_only_when_it_is_real(work, origin):
    work.change("a", "why a"), work.git("push", "origin", "topic")
    work.git("config", "uxhooks.syncOnPush", "true")
    work.change("b")
    work.run("git", "push", "origin", "topic", status=1)
    work.enrich("HEAD", why="why b")
    work.git("push", "--dry-run", "origin", "topic"), work.git("push", "-qn", "origin", "topic")
    assert published_ids(origin) == []
    assert "4 sent" in work.run("git", "push", "origin", "topic").stderr
    assert published_ids(origin) == ids(work)


@pytest.mark.parametrize(
    ("upload_pack", "warning"), [("sleep 60; :", "within 2 s"), ("false", "not synced")]
)
def test_a_slow_or_failing_sync_does_not_stop_the_push(work, origin, upload_pack, warning):
    work.change("a", "why a")
    work.git("config", "uxhooks.syncOnPush", "true"), work.git("config", "uxhooks.syncTimeout", "2")
    work.git("config", "remote.origin.uploadpack", upload_pack)
    assert warning in work.run("git", "push", "origin", "topic").stderr
    assert origin.git("rev-parse", "topic") == work.head()


def test_eight_clones_race(work, origin, tmp_path):
    clones = [Workspace(tmp_path / f"clone{number}").clone_of(origin) for number in range(8)]
    for number, clone in enumerate(clones):
        clone.opened()[1].append({"kind": "decision", "decision": str(number)})
    for _ in range(2):
        racing = [subprocess.Popen([*UXHOOKS, "sync"], cwd=clone.path) for clone in clones]
        assert [process.wait() for process in racing] == [0] * 8
    for clone in clones:
        assert sorted(row["decision"] for row in clone.rows()) == list("01234567")


def test_hostile_rows_are_refused_or_stay_text(work, origin, tmp_path):
    work.change("a", "why a")
    planted = tmp_path / "planted"
    text = "\x1b]0;x\x07[red]<img src=x onerror=alert(1)>\n::error::x"
    hostile = {"kind": "decision", "branch": "topic", "decision": text, "why": text, "actor": text}
    rows = [
        hostile | {"id": text, "evidence": f"--output={planted}", "replaces": 5, "ts": -1e13},
        {"kind": "commit", "sha": "f" * 40, "author_key": "k", "patch_id": "zz", "branch": "topic"},
        work.rows()[-1] | {"why": "overwritten"},
        hostile | {"sha": f"--output={planted}"},
        hostile | {"why": {"a": 1}},
        hostile | {"ts": 1e13},
        hostile | {"kind": "design"},
    ]
    publish(work, "hostile", "\n".join([*(json.dumps(complete(r, "/")) for r in rows), "{", "[]"]))
    synced = work.ux_json("sync")
    assert (synced["received"], synced["refused"]) == (2, 6)
    assert work.whys() == {"Add a": ["why a"]}
    for form in ("text", "md", "tsv", "html"):
        shown = work.ux("show-logic", "--format", form).stdout
        assert "alert(1)" in shown
        assert not any(mark in shown for mark in ("\x1b", "\x07", "\n::error"))
        assert form in ("text", "tsv") or "<img" not in shown
    work.ux("gc", "--apply")
    assert not planted.exists()


def test_gc_removes_only_stubs_that_say_nothing(work, origin):
    work.change("explained", "a why")
    work.change("judged"), work.ux("reject"), work.change("bare")
    work.git("reset", "--hard", "main")
    work.change("pending")
    work.commit("Indent", {"base.txt": lines("  base")})
    work.ux("sync")
    before = work.rows()
    listed = work.ux_json("gc")["stubs"]
    assert [(stub["decision"], stub["reason"]) for stub in listed] == [
        ("Add bare", "unreachable"),
        ("Indent", "whitespace"),
    ]
    assert work.rows() == before
    work.ux("gc", "--apply"), work.ux("sync")
    assert work.rows() == [row for row in before if row["id"] not in {s["id"] for s in listed}]


def test_gc_keeps_a_bare_stub_that_a_squash_is_matched_through(work):
    work.change("a", "why a"), work.change("b")
    work.git("reset", "--soft", "main")
    work.commit("Together")
    work.ux("gc", "--apply")
    assert work.whys() == {"Together": ["why a"]}


def test_gc_keeps_a_bare_stub_between_a_why_and_a_tagged_recommit(work):
    work.change("a", "why a")
    for subject in ("Again", "Once more"):
        work.git("reset", "--soft", "main")
        work.commit(subject)
    work.git("tag", "v1"), work.git("reset", "--hard", "main")
    work.ux("gc", "--apply")
    work.git("reset", "--hard", "v1")
    assert work.whys() == {"Once more": ["why a"]}


def test_no_acknowledged_row_is_lost_to_kills_or_gc(work):
    def start(number):
        command = [sys.executable, "-c", WRITER, f"w{number}", "200000" if number < 4 else "10"]
        return subprocess.Popen(command, cwd=work.path, stdout=subprocess.PIPE, text=True)

    writers = [start(number) for number in range(16)]
    acknowledged = set()
    for doomed in writers[:4]:
        acknowledged.add(doomed.stdout.readline().strip())
        time.sleep(0.003)
        doomed.kill()
    removed = len(work.ux_json("gc", "--apply")["stubs"])
    while any(writer.poll() is None for writer in writers):
        removed += len(work.ux_json("gc", "--apply")["stubs"])
    for writer in writers:
        output = writer.communicate()[0]
        acknowledged.update(output[: output.rfind("\n") + 1].split())

    assert [writer.returncode for writer in writers[4:]] == [0] * 12
    assert removed > 0
    assert len(acknowledged) >= 12 * 500
    files = work.opened()[1].files_to_read()
    assert acknowledged <= {row["id"] for file in files for row in file.rows()}
