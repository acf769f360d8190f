"""Visits each page at each width and in each scheme, and follows links if asked."""

import asyncio
import os
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import product
from typing import Any

from playwright.async_api import Browser, BrowserContext, Error, Playwright, async_playwright

from uxhooks.audit.browser import find_browser, launch
from uxhooks.audit.checks.accessibility import check_accessibility, load_axe
from uxhooks.audit.checks.contrast import check_contrast
from uxhooks.audit.checks.design import PageLinter, locate_problems
from uxhooks.audit.checks.focus import check_focus
from uxhooks.audit.checks.layout import check_layout
from uxhooks.audit.model import STEP_SECONDS, AuditOptions, Box, PageError, View, Visit
from uxhooks.audit.sites import Site, page_key
from uxhooks.audit.tab import NavigatedError, Tab
from uxhooks.base.errors import UsageError
from uxhooks.base.files import read_json
from uxhooks.lint.rulebook import Rule

OnView = Callable[[View, int, int], None]  # the view that starts, its number and the total so far

_MAX_SCREENSHOT_HEIGHT = 12_000
_ATTEMPTS = 4  # a page may pass through others, as one that checks for a session does
_CLOSE_SECONDS = 10
_OWN_FOLDER_ONLY = "only {} is served. For styles above it, audit the top folder with --crawl"
_SAVE_STATE = "Save one with `playwright codegen --save-storage FILE URL`."


class Crawler:
    """One browser, and a fresh profile for each view. The options hold the config's values."""

    def __init__(
        self,
        options: AuditOptions,
        linter: PageLinter,
        waiver_selectors: Sequence[str],
        progress: OnView | None,
    ) -> None:
        self.axe_rules: dict[str, Rule] = {}
        self._options = options
        self._linter = linter
        self._waiver_selectors = waiver_selectors
        self._progress = progress
        self._state = _storage_state(options.storage_state) if options.storage_state else None
        self._browser: Browser | None = None
        self._last_judged: tuple[object, Visit] | None = None

    async def run(self, sites: Sequence[Site]) -> list[Visit]:
        async with async_playwright() as playwright:
            try:
                return await self._crawl(playwright, sites)
            finally:
                await self._close_browser()

    async def _crawl(self, playwright: Playwright, sites: Sequence[Site]) -> list[Visit]:
        options, links_left = self._options, self._options.crawl
        queue = deque((site, url) for site in sites for url in site.starts)
        seen = {page_key(url) for _, url in queue}
        looks = list(product(options.widths, options.schemes))
        visits: list[Visit] = []
        while queue:
            site, url = queue.popleft()
            links = []
            for done, (width, scheme) in enumerate(looks):
                visit = Visit(View(site.label(url), width, scheme), site.file(url))
                if self._progress:
                    total = len(visits) - done + len(looks) * (len(queue) + 1)
                    self._progress(visit.view, len(visits) + 1, total)
                visits.append(visit)
                await self._visit(playwright, site, url, visit)
                links += visit.links
                if visit.error:
                    break  # its other views would each take as long to fail
                seen.add(page_key(visit.links[0]))
            for link in filter(site.may_crawl, links):
                if links_left and page_key(link) not in seen:
                    seen.add(page_key(link))
                    queue.append((site, _without_anchor(link)))
                    links_left -= 1
        return visits

    async def _visit(self, playwright: Playwright, site: Site, url: str, visit: Visit) -> None:
        if self._browser is None or not self._browser.is_connected():
            self._browser = await launch(
                playwright, find_browser(self._options.browser, playwright)
            )
        context = await self._new_context(self._browser, visit.view)
        try:
            page = await context.new_page()
            seconds = self._options.timeout or STEP_SECONDS
            tab = Tab(page, await context.new_cdp_session(page), site.origin, seconds)
            await tab.step("loading it", tab.load(url))
            for attempts_left in reversed(range(_ATTEMPTS)):
                try:
                    await self._inspect(tab, visit)
                    break
                except NavigatedError:
                    if not attempts_left:
                        raise
            if site.folder and "stylesheet" in tab.broken.values():
                visit.warnings.append(_OWN_FOLDER_ONLY.format(site.name or "the current folder"))
            if page_key(visit.links[0]) != page_key(url):
                visit.warnings.append(f"it led to {site.label(visit.links[0])}, which was judged")
                visit.file = site.file(visit.links[0])
        except PageError as error:
            visit.error = str(error)
        except Error:
            visit.error = "the browser closed"
        finally:
            try:
                await asyncio.wait_for(context.close(), _CLOSE_SECONDS)
            except (Error, TimeoutError):
                await self._close_browser()

    async def _new_context(self, browser: Browser, view: View) -> BrowserContext:
        try:
            return await browser.new_context(
                viewport={"width": view.width, "height": view.height},
                color_scheme="dark" if view.scheme == "dark" else "light",
                storage_state=self._state,
                accept_downloads=False,
                service_workers="block",
            )
        except Error as error:
            if self._state is None:
                raise
            # Playwright's own message may quote a cookie.
            cause = f"the browser refused the storage state {self._options.storage_state}"
            raise UsageError(cause, _SAVE_STATE) from error

    async def _inspect(self, tab: Tab, visit: Visit) -> None:
        """The checks that scroll or move focus come after the screenshot."""
        await tab.step("waiting for it to settle", tab.settle())
        warnings = tab.missing_resources()
        # Most pages have no dark scheme, and need not be checked twice.
        has_twin = len(self._options.schemes) > 1
        appearance = has_twin and await tab.step("reading it", tab.call("appearance"))
        key, earlier = (tab.page.url, visit.view.width, appearance), self._last_judged
        if appearance and earlier and earlier[0] == key:
            same = earlier[1]
            visit.hits, visit.links, visit.screenshot = same.hits, same.links, same.screenshot
            visit.warnings = list(same.warnings)
            return
        links = await tab.step("reading it", self._prepare(tab))
        hits = await tab.step("checking its layout", check_layout(tab))
        snapshot = await tab.step("reading its styles", tab.call("takeSnapshot"))
        # The linter works while the browser runs axe-core.
        found, problems = await asyncio.gather(
            tab.step("running axe-core", check_accessibility(tab, self.axe_rules)),
            asyncio.to_thread(self._linter.check, snapshot, warnings),
        )
        hits += found + await tab.step("reading its styles", locate_problems(tab, problems))
        if self._options.screenshots:
            visit.screenshot = await tab.step("taking its picture", _whole_page(tab, visit.view))
        await tab.step("reading it", tab.call("noteControls", bool(tab.unreachable)))
        hits += await tab.step("measuring contrast", check_contrast(tab, warnings))
        hits += await tab.step("pressing Tab", check_focus(tab, warnings))
        visit.hits, visit.links, visit.warnings = hits, links, warnings
        self._last_judged = key, replace(visit, warnings=list(warnings))

    async def _prepare(self, tab: Tab) -> list[str]:
        """Returns the page's own address, then its links."""
        if invalid := await tab.call("setWaivers", self._waiver_selectors):
            raise UsageError(
                f".ux/config.toml: audit.waivers: '{invalid}' is not a CSS selector",
                'Write it as a stylesheet would, such as "#chat-widget".',
            )
        self.axe_rules = await load_axe(tab)
        return [tab.page.url, *await tab.call("pageLinks")]

    async def _close_browser(self) -> None:
        browser, self._browser = self._browser, None
        if browser:
            with suppress(Error):
                await browser.close()


async def _whole_page(tab: Tab, view: View) -> bytes:
    area = await tab.call("pageArea", 3 * view.width, _MAX_SCREENSHOT_HEIGHT)
    await tab.call("veilPutAway", True)
    picture = await tab.screenshot(Box(*area), beyond_screen=True)
    await tab.call("veilPutAway", False)
    return picture


def _without_anchor(link: str) -> str:
    address, _, fragment = link.partition("#")
    return link if fragment.startswith(("/", "!")) else address


def _storage_state(path: str) -> Any:
    if not os.path.isfile(path):
        raise UsageError(f"the storage state {path} does not exist", _SAVE_STATE)
    state = read_json(path)
    if not isinstance(state, dict) or not state.keys() & {"cookies", "origins"}:
        raise UsageError(f"{path} is not a Playwright storage state", _SAVE_STATE)
    return state
