"""`sync` between clones, and `gc` beside running writers."""

import json
import subprocess
import sys
import time

from tests.support.sandbox import mirror_path
from tests.trail.workspace import Workspace, lines
from uxhooks.decisions.rows import complete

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
    assert acknowledged <= {row["id"] for row in work.opened()[1].rows()}
