"""Answers an editor over stdio. Checks run on the main thread, where time limits work."""

import asyncio
import gc
import os
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial

from lsprotocol import types as lsp
from pygls.lsp.server import LanguageServer
from pygls.uris import to_fs_path

from uxhooks import __version__
from uxhooks.base.errors import UsageError
from uxhooks.lint.diagnostic import Finding
from uxhooks.lint.report import Report
from uxhooks.lsp import views
from uxhooks.workflows.editing import OpenFile, OpenProject, Workspace, place_of, reasons_for_line

WAIVE_COMMAND = "uxhooks.waive"
FIX_ALL = f"{lsp.CodeActionKind.SourceFixAll.value}.uxhooks"
_PAUSE_SECONDS = 0.25  # in typing, after which the other open files are checked again

_ByPath = dict[str, list[lsp.Diagnostic]]


class Server(LanguageServer):
    def __init__(self) -> None:
        # Whole texts, because pygls applies partial edits with Python's idea of a line.
        super().__init__("uxhooks", __version__, lsp.TextDocumentSyncKind.Full)
        self._workspace = Workspace()
        self._files: dict[str, OpenFile] = {}  # by URI, as the client spells it
        self._marked: dict[str, set[str]] = defaultdict(set)  # by root, the paths with diagnostics
        self._edited: dict[str, None] = {}
        self._pause: asyncio.TimerHandle | None = None

    def initialized(self, _params: lsp.InitializedParams) -> None:
        workspace = self.client_capabilities.workspace
        watching = workspace and workspace.did_change_watched_files
        if watching and watching.dynamic_registration:
            options = lsp.DidChangeWatchedFilesRegistrationOptions([lsp.FileSystemWatcher("**/*")])
            files = lsp.Registration("files", lsp.WORKSPACE_DID_CHANGE_WATCHED_FILES, options)
            self.client_register_capability(lsp.RegistrationParams([files]))

    def did_open(self, params: lsp.DidOpenTextDocumentParams) -> None:
        document = params.text_document
        if location := to_fs_path(document.uri):
            self._files[document.uri] = self._workspace.open(location, document.text)
            self._check_soon(document.uri)

    def did_change(self, params: lsp.DidChangeTextDocumentParams) -> None:
        uri = params.text_document.uri
        if file := self._files.get(uri):
            file.edit(self.workspace.get_text_document(uri).source)
            self._check_soon(uri)

    def did_save(self, params: lsp.DidSaveTextDocumentParams) -> None:
        if file := self._files.get(params.text_document.uri):
            file.project.reload()
            self._check_all_after_pause()

    def did_close(self, params: lsp.DidCloseTextDocumentParams) -> None:
        if file := self._files.get(params.text_document.uri):
            file.close()
            self._publish(file.project, {file.path: []})
            del self._files[params.text_document.uri]
            self._check_all_after_pause()

    def did_change_files(self, params: lsp.DidChangeWatchedFilesParams) -> None:
        locations = filter(None, (to_fs_path(change.uri) for change in params.changes))
        if self._workspace.changed_on_disk(locations):
            self._check_all_after_pause()

    def _check_soon(self, uri: str) -> None:
        """Not at once: edits that are already waiting are read first, and cost one check."""
        if not self._edited:
            asyncio.get_running_loop().call_later(0.001, self._check_edited)
        self._edited[uri] = None

    def _check_edited(self) -> None:
        edited, self._edited = self._edited, {}
        for file in filter(None, map(self._files.get, edited)):
            check = partial(file.project.check, file.path)
            self._publish(file.project, {file.path: []} | self._diagnostics(file.project, check))
        self._check_all_after_pause()

    def _check_all_after_pause(self) -> None:
        if self._pause:
            self._pause.cancel()
        self._pause = asyncio.get_running_loop().call_later(_PAUSE_SECONDS, self._check_all)

    def _check_all(self) -> None:
        for root, project in self._workspace.projects.items():
            cleared: _ByPath = {path: [] for path in self._marked[root]}
            self._publish(project, cleared | self._diagnostics(project, project.check_all))

    def _diagnostics(self, project: OpenProject, check: Callable[[], Report]) -> _ByPath:
        try:
            report = check()
        except UsageError as error:
            path, line = place_of(error)
            return {path: [views.problem(error, line)]}
        converter = self._converter(project)
        opened = {file.path for file in self._files.values() if file.project is project}
        found: _ByPath = defaultdict(list)
        for path, reason in report.skipped:
            if path in opened:
                found[path].append(views.problem(f"Not checked: {reason}"))
        for finding in report.findings:
            if finding.blocking or finding.file in opened:
                found[finding.file].append(converter.diagnostic(finding))
        return found

    def _publish(self, project: OpenProject, found: _ByPath) -> None:
        uris = {file.path: uri for uri, file in self._files.items() if file.project is project}
        marked = self._marked[project.root]
        marked.difference_update(found)
        marked.update(path for path in found if found[path])
        for path, diagnostics in found.items():
            version = self.workspace.get_text_document(uris[path]).version if path in uris else None
            uri = uris.get(path) or self._converter(project).uri(path)
            self.text_document_publish_diagnostics(
                lsp.PublishDiagnosticsParams(uri, diagnostics, version)
            )

    def code_actions(self, params: lsp.CodeActionParams) -> list[lsp.CodeAction]:
        uri, wanted = params.text_document.uri, params.context.only
        actions: list[lsp.CodeAction] = []
        with suppress(UsageError):  # it is already shown as a diagnostic
            if uri in self._files and _is_wanted(lsp.CodeActionKind.QuickFix.value, wanted):
                for finding in self._findings_at(uri, params.range):
                    actions += self._quick_fixes(uri, finding)
            if uri in self._files and _is_wanted(FIX_ALL, wanted):
                actions += self._fix_all(uri)
        return actions

    def _quick_fixes(self, uri: str, finding: Finding) -> Iterator[lsp.CodeAction]:
        converter = self._converter(self._files[uri].project)
        kind, diagnostics = lsp.CodeActionKind.QuickFix, [converter.diagnostic(finding)]
        for fix in finding.fixes:
            is_safe = fix.safety == "safe"
            title = fix.title if is_safe else f"{fix.title} (changes the look)"
            yield lsp.CodeAction(title, kind, diagnostics, is_safe, edit=converter.edit(fix))
        title = f"Waive {finding.rule_id} here, with a reason"
        command = lsp.Command(title, WAIVE_COMMAND, arguments=[uri, finding.fingerprint])
        yield lsp.CodeAction(title, kind, diagnostics, command=command)

    def _fix_all(self, uri: str) -> Iterator[lsp.CodeAction]:
        file = self._files[uri]
        if (fixed := file.fixed_text()) != file.text:
            whole = views.Positions(file.text, self.workspace.position_codec).whole()
            edit = lsp.WorkspaceEdit({uri: [lsp.TextEdit(whole, fixed)]})
            yield lsp.CodeAction("Apply all safe uxhooks fixes", FIX_ALL, edit=edit)

    async def waive(self, uri: str, fingerprint: str) -> None:
        """The protocol has no prompt for text, so put the cursor where the reason goes.

        Until a reason is typed the waiver has no effect, and a diagnostic says so.
        """
        file = self._files.get(uri)
        if not file or not (waiver := file.waiver(fingerprint)):
            message = "No comment can go here. Waive the rule for the whole file, or in the config."
            self.window_show_message(lsp.ShowMessageParams(lsp.MessageType.Warning, message))
            return
        codec = self.workspace.position_codec
        at = views.Positions(file.text, codec).range(waiver.offset, waiver.offset)
        cursor = lsp.Position(at.start.line, codec.client_num_units(waiver.opening))
        edit = lsp.WorkspaceEdit({uri: [lsp.TextEdit(at, waiver.opening + waiver.closing)]})
        if not (await self.workspace_apply_edit_async(lsp.ApplyWorkspaceEditParams(edit))).applied:
            return
        message = "Type the reason after the colon. Reviewers will see it in the trail."
        self.window_show_message(lsp.ShowMessageParams(lsp.MessageType.Info, message))
        window = self.client_capabilities.window
        if window and window.show_document and window.show_document.support:
            selection = lsp.Range(cursor, cursor)
            self.window_show_document(lsp.ShowDocumentParams(uri, False, True, selection))

    async def hover(self, params: lsp.HoverParams) -> lsp.Hover | None:
        uri, at = params.text_document.uri, params.position
        if not (file := self._files.get(uri)):
            return None
        rules = {}
        with suppress(UsageError):
            for finding in self._findings_at(uri, lsp.Range(at, at)):
                rules[finding.rule_id] = file.project.check(file.path).rules[finding.rule_id]
        # Blame is slow in a long history, and must not hold up the checks.
        reasons = await asyncio.to_thread(reasons_for_line, file.location, file.text, at.line + 1)
        text = views.hover_text(rules.values(), reasons)
        return lsp.Hover(lsp.MarkupContent(lsp.MarkupKind.Markdown, text)) if text else None

    def _findings_at(self, uri: str, where: lsp.Range) -> list[Finding]:
        file = self._files[uri]
        converter = self._converter(file.project)
        return [each for each in file.findings() if views.overlaps(converter.range(each), where)]

    def _converter(self, project: OpenProject) -> views.Converter:
        return views.Converter(project.root, project.text_of, self.workspace.position_codec)


def _is_wanted(kind: str, wanted: Sequence[str] | None) -> bool:
    """A kind also matches the kinds above it: `source` covers `source.fixAll`."""
    return wanted is None or any(f"{kind}.".startswith(each + ".") for each in wanted)


def serve() -> None:
    server = Server()
    handlers: dict[str, Callable[..., object]] = {
        lsp.INITIALIZED: server.initialized,
        lsp.TEXT_DOCUMENT_DID_OPEN: server.did_open,
        lsp.TEXT_DOCUMENT_DID_CHANGE: server.did_change,
        lsp.TEXT_DOCUMENT_DID_SAVE: server.did_save,
        lsp.TEXT_DOCUMENT_DID_CLOSE: server.did_close,
        lsp.WORKSPACE_DID_CHANGE_WATCHED_FILES: server.did_change_files,
        lsp.TEXT_DOCUMENT_HOVER: server.hover,
    }
    # pygls sets attributes on a handler, which a partial allows and a bound method does not.
    for method, handler in handlers.items():
        server.feature(method)(partial(handler))
    kinds = lsp.CodeActionOptions([lsp.CodeActionKind.QuickFix, FIX_ALL])
    server.feature(lsp.TEXT_DOCUMENT_CODE_ACTION, kinds)(partial(server.code_actions))
    server.command(WAIVE_COMMAND)(partial(server.waive))
    gc.freeze()  # With the defaults, collecting garbage takes a quarter of each check.
    gc.set_threshold(50_000, 2, 2)
    # pygls closes the stream at the end, and the command still has to flush its own.
    server.start_io(stdout=os.fdopen(sys.stdout.fileno(), "wb", closefd=False))
