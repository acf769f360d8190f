"""The language server's time for each keystroke, and its memory over many."""

import json
import os
import statistics
import subprocess
import time
from contextlib import closing
from pathlib import Path
from typing import Any

from benchmarks.speed.timing import resident_megabytes
from benchmarks.speed.workspace import APP_FILES, UXHOOKS, Workspace

EDITS = 1000
LINES = 300
_SAVE_SECONDS = 0.4  # the server checks a whole change after a pause


class Editor:
    """A client that does no more than the timing needs."""

    def __init__(self, space: Workspace, repo: Path) -> None:
        self._repo = repo
        self._version = 0
        pipe = subprocess.PIPE
        self.server = subprocess.Popen([UXHOOKS, "lsp"], env=space.env, stdin=pipe, stdout=pipe)
        self._ask("initialize", processId=None, rootUri=repo.as_uri(), capabilities={})

    def open(self, path: str) -> None:
        text = (self._repo / path).read_text()
        document = self._document(path) | {"languageId": "typescriptreact", "text": text}
        self._send(method="textDocument/didOpen", params={"textDocument": document})
        self._await_diagnostics()

    def change(self, path: str, text: str) -> None:
        params = {"textDocument": self._document(path), "contentChanges": [{"text": text}]}
        self._send(method="textDocument/didChange", params=params)
        self._await_diagnostics()

    def save(self, paths: list[str]) -> None:
        """Open the files as they are on disk, say that they were saved, and let the server rest."""
        for path in paths:
            self.open(path)
            self._send(method="textDocument/didSave", params={"textDocument": self._document(path)})
        time.sleep(_SAVE_SECONDS)
        self._ask(
            "textDocument/hover", textDocument={"uri": ""}, position={"line": 0, "character": 0}
        )

    def close(self) -> None:
        self._ask("shutdown")
        self._send(method="exit")
        self.server.communicate()

    def _document(self, path: str) -> dict[str, object]:
        self._version += 1
        return {"uri": (self._repo / path).as_uri(), "version": self._version}

    def _await_diagnostics(self) -> None:
        while self._receive().get("params", {}).get("version") != self._version:
            pass

    def _ask(self, method: str, **params: object) -> None:
        self._send(id=method, method=method, params=params or None)
        while self._receive().get("id") != method:
            pass

    def _send(self, **message: object) -> None:
        assert self.server.stdin
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self.server.stdin.write(b"Content-Length: %d\r\n\r\n%b" % (len(body), body))
        self.server.stdin.flush()

    def _receive(self) -> Any:
        assert self.server.stdout
        length = int(self.server.stdout.readline().partition(b":")[2])
        while self.server.stdout.readline().strip():
            pass
        return json.loads(self.server.stdout.read(length))


def typing(space: Workspace) -> None:
    app = space.warm_app()
    pages = sorted(app.glob("src/features/**/*.tsx"))
    page = min(pages, key=lambda page: abs(page.read_text().count("\n") - LINES))
    path, text = str(page.relative_to(app)), page.read_text()
    seconds, memory = [], []
    with closing(Editor(space, app)) as editor:
        editor.open(path)
        used = _cpu_seconds(editor.server.pid)
        for edit in range(1, EDITS + 1):
            started = time.perf_counter()
            editor.change(path, text.replace(" className='", f" className='p-[{edit}px] ", 1))
            seconds.append(time.perf_counter() - started)
            if edit % (EDITS // 5) == 0:
                memory.append(f"{resident_megabytes(editor.server.pid):.0f}")
        used = _cpu_seconds(editor.server.pid) - used
    median, slow = statistics.median(seconds), statistics.quantiles(seconds, n=20)[-1]
    lines = text.count("\n")
    print(f"\n{EDITS:,} edits to {page.name}, {lines} lines, among {APP_FILES:,} files")
    print(f"  median {median * 1000:.0f} ms, 95th percentile {slow * 1000:.0f} ms", end=", ")
    print(f"mean CPU {used / EDITS * 1000:.0f} ms; MB after each fifth: {', '.join(memory)}")


def _cpu_seconds(pid: int) -> float:
    """0 without /proc."""
    stat = Path(f"/proc/{pid}/stat")
    ticks = stat.read_text().rpartition(")")[2].split()[11:13] if stat.exists() else []
    return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")
