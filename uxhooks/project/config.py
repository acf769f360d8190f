"""Parses and validates .ux/config.toml."""

from __future__ import annotations

import os

from uxhooks.base.cache import cached
from uxhooks.base.errors import UsageError
from uxhooks.base.escape import printable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

CONFIG_NAME = ".ux/config.toml"


class Config:
    """The settings, with defaults. `values` is the file's own content, for cache keys."""

    def __init__(self, values: dict[str, Any] | None = None) -> None:
        self.values = values or {}
        lint, brand, tracking, gate = (
            self.values.get(table, {}) for table in ("lint", "brand", "tracking", "gate")
        )
        self.threshold: str = lint.get("threshold", "high")
        self.min_score: int = lint.get("min_score", 0)
        self.block_drift: bool = lint.get("block_drift", False)
        self.exclude: list[str] = lint.get("exclude", [])
        self.rules: dict[str, str] = lint.get("rules", {})
        self.overrides: list[dict[str, Any]] = lint.get("overrides", [])
        self.components: dict[str, str] = lint.get("components", {})
        self.audit: dict[str, Any] = self.values.get("audit", {})
        self.brand_colors: list[str] = brand.get("colors", [])
        self.brand_fonts: list[str] = brand.get("fonts", [])
        self.tracking_default: bool = tracking.get("default", True)
        self.tracking_branches: dict[str, bool] = tracking.get("branches", {})
        self.tracking_since: str | None = tracking.get("since")
        self.tracking_resumed: dict[str, str] = tracking.get("resumed", {})
        self.gate_mode: str = gate.get("mode", "block")


def load_config(text: str | None, cache_dir: str) -> Config:
    """Validation imports jsonschema, which is too slow for a hook, so its result is cached."""
    if text is None:
        return Config()
    return Config(cached(os.path.join(cache_dir, "config.json"), text, lambda: parse_config(text)))


def parse_config(text: str) -> dict[str, Any]:
    import tomllib
    from datetime import date

    from uxhooks.base.validation import validate

    try:
        values = tomllib.loads(printable(text))
    except (ValueError, RecursionError) as error:
        raise UsageError(
            f"{CONFIG_NAME} is not valid TOML: {error}",
            "Correct that line; text values need straight quotes.",
        ) from error
    tracking = values.get("tracking")
    if isinstance(tracking, dict) and isinstance(tracking.get("since"), date):
        tracking["since"] = tracking["since"].isoformat()  # TOML lets a date go unquoted.
    validate(values, "config", CONFIG_NAME)
    return values
