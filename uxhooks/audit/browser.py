"""Finds and starts the user's Chromium."""

import os
import re
import shutil

from playwright.async_api import Browser, Error, Playwright

from uxhooks.base.errors import UsageError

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
_HOW_TO_SET = "name one with --browser or with `browser` under [audit] in .ux/config.toml."


def find_browser(setting: str | None, playwright: Playwright) -> str:
    if setting:
        if program := shutil.which(os.path.expanduser(setting)):
            return program
        raise UsageError(f"the browser {setting} is not a program", f"Check it, or {_HOW_TO_SET}")
    for name in (*_PROGRAMS, playwright.chromium.executable_path):
        if program := shutil.which(os.path.expandvars(name)):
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
