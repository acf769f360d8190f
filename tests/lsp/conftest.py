"""A real client, talking to `uxhooks lsp` over stdio."""

import asyncio
import sys

import pytest
from lsprotocol import types as lsp
from pygls.lsp.client import LanguageClient
from pygls.protocol import default_converter
from pygls.workspace import TextDocument


def _converter():
    """lsprotocol takes any code action that has a command for a bare command."""
    converter = default_converter()
    converter.register_structure_hook(
        lsp.Command | lsp.CodeAction, lambda value, _: converter.structure(value, lsp.CodeAction)
    )
    return converter


class Editor:
    """Keeps buffers as an editor does. Each method waits for the server's answer."""

    def __init__(self, sandbox):
        self.sandbox = sandbox
        self.buffers = {}
        self.shown = {}
        self.messages = []
        self.cursor = None
        self._loop = asyncio.new_event_loop()
        self._published = asyncio.Event()
        self._client = client = LanguageClient("tests", "1", converter_factory=_converter)

        @client.feature(lsp.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
        def publish(params):
            self.shown[params.uri] = params
            self._published.set()

        @client.feature(lsp.WORKSPACE_APPLY_EDIT)
        def apply_edit(params):
            self.apply(params.edit)
            return lsp.ApplyWorkspaceEditResult(True)

        @client.feature(lsp.WINDOW_SHOW_DOCUMENT)
        def show_document(params):
            self.cursor = params.selection.start
            self._published.set()
            return lsp.ShowDocumentResult(True)

        client.feature(lsp.WINDOW_SHOW_MESSAGE)(lambda params: self.messages.append(params.message))
        window = lsp.WindowClientCapabilities(
            show_document=lsp.ShowDocumentClientCapabilities(True)
        )
        self._run(client.start_io(sys.executable, "-P", "-m", "uxhooks", "lsp", "--stdio"))
        self._run(
            client.initialize_async(lsp.InitializeParams(lsp.ClientCapabilities(window=window)))
        )
        client.initialized(lsp.InitializedParams())

    def _run(self, coroutine):
        return self._loop.run_until_complete(asyncio.wait_for(coroutine, 120))

    def wait_until(self, condition):
        async def wait():
            while not condition():
                self._published.clear()
                await self._published.wait()

        self._run(wait())

    def uri(self, name):
        return (self.sandbox.path / name).as_uri()

    def text(self, name):
        return self.buffers[self.uri(name)].source

    def open(self, name, text=None):
        uri = self.uri(name)
        text = self.sandbox.read(name) if text is None else text
        self.buffers[uri] = TextDocument(uri, text, version=1)
        self._client.text_document_did_open(
            lsp.DidOpenTextDocumentParams(lsp.TextDocumentItem(uri, "", 1, text))
        )
        return self.diagnostics(name)

    def type(self, name, text):
        self._replace(self.uri(name), text)
        return self.diagnostics(name)

    def _replace(self, uri, text):
        version = self.buffers[uri].version + 1
        self.buffers[uri] = TextDocument(uri, text, version=version)
        self._client.text_document_did_change(
            lsp.DidChangeTextDocumentParams(
                lsp.VersionedTextDocumentIdentifier(version, uri),
                [lsp.TextDocumentContentChangeWholeDocument(text)],
            )
        )

    def apply(self, edit):
        for uri, edits in edit.changes.items():
            draft = TextDocument(uri, self.buffers[uri].source)
            for each in sorted(edits, key=lambda each: each.range.start, reverse=True):
                draft.apply_change(lsp.TextDocumentContentChangePartial(each.range, each.new_text))
            self._replace(uri, draft.source)

    def save(self, name):
        self.sandbox.write(name, self.text(name))
        document = lsp.TextDocumentIdentifier(self.uri(name))
        self._client.text_document_did_save(lsp.DidSaveTextDocumentParams(document))

    def close(self, name):
        del self.buffers[self.uri(name)]
        document = lsp.TextDocumentIdentifier(self.uri(name))
        self._client.text_document_did_close(lsp.DidCloseTextDocumentParams(document))

    def write_on_disk(self, name, text):
        self.sandbox.write(name, text)
        event = lsp.FileEvent(self.uri(name), lsp.FileChangeType.Changed)
        self._client.workspace_did_change_watched_files(lsp.DidChangeWatchedFilesParams([event]))

    def diagnostics(self, name):
        """Those for the buffer's present version."""
        uri = self.uri(name)
        self.wait_until(
            lambda: uri in self.shown and self.shown[uri].version == self.buffers[uri].version
        )
        return list(self.shown[uri].diagnostics)

    def codes(self, name):
        """What is shown now, without waiting."""
        shown = self.shown.get(self.uri(name))
        return [each.code for each in shown.diagnostics] if shown else []

    def actions(self, name, where, only=None):
        document = lsp.TextDocumentIdentifier(self.uri(name))
        params = lsp.CodeActionParams(document, where, lsp.CodeActionContext([], only))
        return list(self._run(self._client.text_document_code_action_async(params)))

    def execute(self, command):
        params = lsp.ExecuteCommandParams(command.command, command.arguments)
        self._run(self._client.workspace_execute_command_async(params))

    def hover(self, name, line, character=0):
        document = lsp.TextDocumentIdentifier(self.uri(name))
        params = lsp.HoverParams(document, lsp.Position(line, character))
        found = self._run(self._client.text_document_hover_async(params))
        return found and found.contents.value

    def quit(self):
        self._run(self._client.shutdown_async(None))
        self._client.exit(None)
        self._run(self._client.stop())
        self._loop.close()


@pytest.fixture
def editor(repo):
    editor = Editor(repo)
    yield editor
    editor.quit()
    assert not [message for message in editor.messages if message.startswith("Error")]
