"""Finds and starts the user's Chromium."""

import os
import re
import shutil

from playwright.async_api import Browser, Error, Playwright

from uxhooks.base.errors import UsageError
from uxhooks.base.files import is_within

_PROGRAMS = (
    *("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"%ProgramFiles%\Google\Chrome\Application\chrome.exe",
    r"%LocalAppData%\Google\Chrome\Application\chrome.exe",
    r"%ProgramFiles(x86)%\Microsoft\Edge\Application\msedge.exe",
)
_FLAGS = (
    *("--disable-background-networking", "--disable-component-update", "--disable-quic"),
    # Software drawing gives the same pixels on every machine, and beats an emulated GPU in CI.
    *("--disable-gpu", "--disable-smooth-scrolling"),
)
_BROWSER_NAME = r"(?i)chrom|edge|brave|headless.shell"
_HOW_TO_SET = "name one with --browser or UXHOOKS_BROWSER."


def configured_browser(setting: str, root: str) -> str:
    """Whoever wrote the repository wrote its config, which may thus name only an installed browser.

    Other installed programs will not do: a test runner, say, would load the repository's code.
    """
    name = os.path.expanduser(setting)
    program = _find_program(os.path.join(root, name) if os.path.dirname(name) else name)
    folder, file = os.path.split(program)
    places = os.path.realpath(folder), os.path.realpath(program)  # either end of a link
    if any(is_within(os.path.realpath(root), place) for place in places):
        fault = "lies inside the repository"
    elif not re.search(_BROWSER_NAME, file):
        fault = "is not named like Chromium, Chrome, Edge or Brave"
    else:
        return program
    raise UsageError(
        f".ux/config.toml: audit.browser: {setting} {fault}, so it was not started",
        "Name an installed browser there or, if you trust this one, give it with --browser.",
    )


def _find_program(name: str) -> str:
    if program := shutil.which(os.path.expanduser(name)):
        return program
    raise UsageError(f"the browser {name} is not a program", f"Check it, or {_HOW_TO_SET}")


def find_browser(setting: str | None, playwright: Playwright) -> str:
    if setting:
        return _find_program(setting)
    for name in (*_PROGRAMS, playwright.chromium.executable_path):
        # A relative result is from the working folder, which Windows searches first.
        if (program := shutil.which(os.path.expandvars(name))) and os.path.isabs(program):
            return program
    raise UsageError(
        "no Chromium or Chrome was found",
        f"Install one, run `playwright install chromium`, or {_HOW_TO_SET}",
    )


def keeps_sandbox() -> bool:
    """Chromium refuses to start its sandbox as root."""
    return not (hasattr(os, "geteuid") and os.geteuid() == 0)


async def launch(playwright: Playwright, program: str) -> Browser:
    try:
        return await playwright.chromium.launch(
            executable_path=program,
            args=_FLAGS,
            ignore_default_args=["--disable-popup-blocking"],
            chromium_sandbox=keeps_sandbox(),
            timeout=60_000,
        )
    except Error as error:
        if re.search(r"(?i)sandboxing failed|no usable sandbox", error.message):
            raise UsageError(
                f"{program} cannot start its sandbox here",
                "Allow unprivileged user namespaces, or use the system's own Chrome package.",
            ) from error
        raise UsageError(
            f"{program} did not start as a browser", f"Check that it runs, or {_HOW_TO_SET}"
        ) from error
