"""One page in the browser: loads it, keeps it on its origin, and runs our scripts in it."""

import asyncio
import base64
import json
import re
from collections.abc import Awaitable
from contextlib import suppress
from functools import cache
from io import BytesIO
from operator import itemgetter
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import urlsplit

from PIL import Image
from playwright.async_api import CDPSession, Dialog, Error, Page, Request, Response

from uxhooks.audit.model import Area, Box, PageError
from uxhooks.audit.sites import origin_of

_T = TypeVar("_T")

_MAX_REQUEST_WAIT = 5  # seconds; a long poll never ends
_MAX_NAVIGATIONS = 10
_WORLD = "uxhooks"
# A screenshot of the whole page resizes the window for a moment, and scripts must not react.
_HIDE_RESIZES = 'addEventListener("resize", (e) => e.isTrusted && e.stopImmediatePropagation())'
_CRASHED = "the tab crashed"
_DOWNLOAD = "it starts a download"
_CAUSES = {
    "ERR_CONNECTION_REFUSED": "the connection was refused. Is the app running?",
    "ERR_TOO_MANY_REDIRECTS": "it redirects in a loop",
    "ERR_NAME_NOT_RESOLVED": "its host name was not found",
    "ERR_EMPTY_RESPONSE": "the server closed the connection without an answer",
    "ERR_UNSAFE_PORT": "Chromium refuses to use that port",
    "ERR_CERT_": "its certificate is not trusted",
    "Download is starting": _DOWNLOAD,
    "crashed": _CRASHED,
    "has been closed": "the tab or the browser closed",
}
_CONTEXT_LOST = r"context was destroyed|Cannot find context|navigated or closed|No frame for"
_ANSWERED = r"ERR_BLOCKED_BY_(?:ORB|RESPONSE)"  # the host answered, but with the wrong thing


class NavigatedError(PageError):
    """The page went to another address, so what was read of it is void."""


class Tab:
    """Our scripts run in an isolated world, where a page's globals and CSP cannot affect them."""

    def __init__(self, page: Page, cdp: CDPSession, origin: str, seconds: int) -> None:
        self.page = page
        self.broken: dict[str, str] = {}  # by URL, the type of each resource that failed to load
        self.unreachable: dict[str, str] = {}  # the same, where another host did not answer at all
        self._cdp = cdp
        self._origin = origin
        self._seconds = seconds
        self._frame = ""
        self._world = 0
        self._navigations = 0
        self._patience: float = _MAX_REQUEST_WAIT  # what is left of it
        self._pending: set[Request] = set()
        self._failure: asyncio.Future[str] = asyncio.get_running_loop().create_future()

    async def step(self, doing: str, work: Awaitable[_T]) -> _T:
        """Await the work, unless the page fails or the time limit passes first."""
        task = asyncio.ensure_future(work)
        either: list[asyncio.Future[Any]] = [task, self._failure]
        try:
            await asyncio.wait(either, timeout=self._seconds, return_when=asyncio.FIRST_COMPLETED)
            if self._failure.done():
                raise PageError(self._failure.result())
            if not task.done():
                raise PageError(
                    f"gave up {doing} after {self._seconds} s: a script or the server never "
                    "finished. --timeout allows longer"
                )
            return task.result()
        except Error as error:
            raise _page_error(error) from error
        finally:
            task.cancel()
            await asyncio.gather(task, return_exceptions=True)

    async def load(self, url: str) -> None:
        page = self.page
        page.on("crash", lambda _: self._fail(_CRASHED))
        page.on("download", lambda _: self._fail(_DOWNLOAD))
        page.on("dialog", self._on_dialog)
        page.on("request", lambda request: self._pending.add(request))
        page.on("requestfinished", lambda request: self._pending.discard(request))
        page.on("requestfailed", self._on_request_failed)
        page.on("response", self._on_response)
        self._cdp.on("Fetch.requestPaused", self._on_navigation)
        self._frame = (await self._cdp.send("Page.getFrameTree"))["frameTree"]["frame"]["id"]
        await self._cdp.send("Fetch.enable", {"patterns": [{"resourceType": "Document"}]})
        await self._cdp.send("Page.enable")
        request = {"source": _HIDE_RESIZES, "worldName": _WORLD}
        await self._cdp.send("Page.addScriptToEvaluateOnNewDocument", request)
        response = await page.goto(url, wait_until="domcontentloaded", timeout=0)
        kind = response.headers.get("content-type", "html") if response else "html"
        if "html" not in kind:
            raise PageError(f"it is {kind.partition(';')[0]}, not an HTML page")

    async def settle(self) -> None:
        """Wait for the page's requests, fonts and scripts, and show what scrolling reveals."""
        await self.page.wait_for_load_state("domcontentloaded", timeout=0)
        await self._stop_drawing()
        await self._wait_for_requests()
        self._world = await self._new_world(self._frame)
        await self.evaluate(_scripts())
        for action in ("waitForStillness", "scrollThrough"):
            await self.call(action)
            while await self._wait_for_requests():
                await self.call("waitForStillness")
        await self.call("freeze")
        if self.page.url.startswith("chrome-error:"):
            raise PageError("it went on to a page that did not load")
        if await self.call("isBlank"):
            raise PageError("it is blank. Did a script fail, or does the app live at another path?")

    async def call(self, function: str, *arguments: object) -> Any:
        """Call a function of scripts/. One JSON string crosses much faster than nested values."""
        call = f"{function}(...{json.dumps(arguments)})"
        return json.loads(
            await self.evaluate(f"(async () => JSON.stringify(await {call} ?? null))()")
        )

    async def evaluate(self, source: str, world: int | None = None) -> Any:
        request = {"expression": source, "contextId": world or self._world, "awaitPromise": True}
        reply = await self._cdp.send("Runtime.evaluate", request)
        if details := reply.get("exceptionDetails"):
            cause = details.get("exception", {}).get("description", details["text"])
            raise PageError(f"a check failed on it ({cause.splitlines()[0]}); please report this")
        return reply["result"].get("value")

    async def evaluate_in_frames(self, source: str) -> int:
        """Run a script in each inner frame of this origin, and count them."""
        tree = (await self._cdp.send("Page.getFrameTree"))["frameTree"]
        pending, count = list(tree.get("childFrames", ())), 0
        while pending:
            child = pending.pop()
            if origin_of(url := child["frame"]["url"]) == self._origin or url == "about:srcdoc":
                pending += child.get("childFrames", ())
                with suppress(Error):  # it was removed meanwhile
                    await self.evaluate(source, await self._new_world(child["frame"]["id"]))
                    count += 1
        return count

    async def note_click_listeners(self) -> None:
        """Tell our scripts of the page's click listeners, which only the debugger can see."""
        # The document of the page's own world: asking with ours crashes Chromium a little later.
        document = (await self._cdp.send("Runtime.evaluate", {"expression": "document"}))["result"]
        request = {"objectId": document["objectId"], "depth": -1, "pierce": True}
        found = (await self._cdp.send("DOMDebugger.getEventListeners", request))["listeners"]
        await asyncio.gather(*(self._note(each) for each in found if each["type"] == "click"))

    async def _note(self, listener: dict[str, Any]) -> None:
        handler = "{scriptId}:{lineNumber}:{columnNumber}".format_map(listener)
        request = {
            "backendNodeId": listener.get("backendNodeId"),
            "executionContextId": self._world,
        }
        with suppress(Error):  # it was removed meanwhile, or is in another frame
            node = (await self._cdp.send("DOM.resolveNode", request))["object"]
            call = f"function () {{ noteClickListener(this, {json.dumps(handler)}) }}"
            request = {"objectId": node.get("objectId"), "functionDeclaration": call}
            await self._cdp.send("Runtime.callFunctionOn", request)

    async def picture(self, area: Area) -> Image.Image:
        """A part of the screen. A screenshot's cost grows with its size, so only that is taken."""
        left, top, right, bottom = area
        await self.call("nextFrame")  # or the picture may be from before the last change
        x, y = await self.call("screenOrigin")
        png = await self.screenshot(Box(x + left, y + top, right - left, bottom - top))
        return Image.open(BytesIO(png)).convert("RGB")

    async def screenshot(self, area: Box, beyond_screen: bool = False) -> bytes:
        """A PNG of an area of the page."""
        request = {
            "clip": area._asdict() | {"scale": 1},
            "captureBeyondViewport": beyond_screen,
            "optimizeForSpeed": True,
        }
        return base64.b64decode((await self._cdp.send("Page.captureScreenshot", request))["data"])

    async def _stop_drawing(self) -> None:
        """Draw only a corner between screenshots. Layout is the same, and the page cannot tell."""
        width, height = itemgetter("width", "height")(self.page.viewport_size or {})
        screen = {"width": width, "height": height, "screenWidth": width, "screenHeight": height}
        corner = Box(0, 0, 8, 8)._asdict() | {"scale": 1}
        request = screen | {"deviceScaleFactor": 1, "mobile": False, "viewport": corner}
        await self._cdp.send("Emulation.setDeviceMetricsOverride", request)

    async def _new_world(self, frame: str) -> int:
        request = {"frameId": frame, "worldName": _WORLD}
        return int(
            (await self._cdp.send("Page.createIsolatedWorld", request))["executionContextId"]
        )

    async def _wait_for_requests(self) -> bool:
        """Whether any ended meanwhile. Requests that outlast the wait are not awaited again."""
        clock = asyncio.get_running_loop().time
        self._pending -= {r for r in self._pending if r.resource_type in ("media", "eventsource")}
        if not self._pending or self._patience <= 0:
            return False
        started = clock()
        while self._pending and clock() - started < self._patience:
            await asyncio.sleep(0.02)
        self._patience -= max(clock() - started, _MAX_REQUEST_WAIT / 10)
        self._pending.clear()
        return True

    def _fail(self, cause: str) -> None:
        if not self._failure.done():
            self._failure.set_result(cause)

    async def _on_dialog(self, dialog: Dialog) -> None:
        self._fail(f"it opens a dialog ({dialog.type}) that waits for an answer")
        with suppress(Error):
            await dialog.dismiss()

    async def _on_navigation(self, event: dict[str, Any]) -> None:
        request, refusal = event["request"], ""
        if event["frameId"] == self._frame:
            self._navigations += "redirectedRequestId" not in event
            if (origin := origin_of(request["url"])) != self._origin:
                refusal = f"it redirects to another origin, {origin}, which was not followed"
            elif request["method"] != "GET":
                refusal = "it submits a form by itself, which was stopped"
            elif self._navigations > _MAX_NAVIGATIONS:
                refusal = _CAUSES["ERR_TOO_MANY_REDIRECTS"]
        reply = {"requestId": event["requestId"]}
        with suppress(Error):
            if refusal:
                self._fail(refusal)
                await self._cdp.send("Fetch.failRequest", reply | {"errorReason": "Aborted"})
            else:
                await self._cdp.send("Fetch.continueRequest", reply)

    def _on_response(self, response: Response) -> None:
        request = response.request
        if response.status < 400:
            return
        if request.is_navigation_request() and request.frame == self.page.main_frame:
            hint = ". A signed-in page needs --storage-state" * (response.status in (401, 403))
            self._fail(f"the server answered with status {response.status}{hint}")
        self.broken[request.url] = request.resource_type

    def _on_request_failed(self, request: Request) -> None:
        self._pending.discard(request)
        failure = request.failure or ""
        if "ERR_ABORTED" not in failure:
            is_own = origin_of(request.url) == self._origin
            failed = self.broken if is_own or re.search(_ANSWERED, failure) else self.unreachable
            failed[request.url] = request.resource_type

    def missing_resources(self) -> list[str]:
        """Warnings about what the page was judged without."""
        warnings = {
            f"the {kind} {urlsplit(url).path} did not load"
            for url, kind in self.broken.items()
            if kind in ("stylesheet", "script", "font")
        }
        if hosts := sorted({urlsplit(url).hostname or "" for url in self.unreachable}):
            warnings.add(f"judged without files from {', '.join(hosts)}, which did not answer")
        return sorted(warnings)


def _page_error(error: Error) -> PageError:
    message = error.message.partition("\n")[0]
    if re.search(_CONTEXT_LOST, message):
        return NavigatedError("it keeps reloading or moving to other addresses")
    known = next((cause for sign, cause in _CAUSES.items() if sign in message), None)
    code = re.search(r"net::\w+", message)
    return PageError(known or f"the browser could not load it ({code[0] if code else message})")


@cache
def _scripts() -> str:
    files = sorted(Path(__file__).with_name("scripts").glob("*.js"))
    return "\n".join(file.read_text("utf-8") for file in files)
