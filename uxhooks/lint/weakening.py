"""How a change to the settings relaxes the checks, described as waivers for the trail."""

from __future__ import annotations

from typing import TYPE_CHECKING

from uxhooks.lint.diagnostic import SEVERITIES, Waiver
from uxhooks.lint.rulebook import OFF
from uxhooks.project.config import CONFIG_NAME
from uxhooks.project.layout import MASTER_NAME, master_name

if TYPE_CHECKING:
    from collections.abc import Iterator

    from uxhooks.lint.settings import Settings
    from uxhooks.project import Config

_LEVELS = (OFF, *SEVERITIES)
_GATE_MODES = ("off", "warn", "block")
_ALL_RULES = "*"


def weakenings(old: Settings, new: Settings) -> list[Waiver]:
    """Each way in which the new settings let more through than the old."""
    general = [Waiver(_ALL_RULES, CONFIG_NAME, how) for how in _general(old.config, new.config)]
    for folder in sorted(old.systems.keys() - new.systems.keys()):
        general.append(Waiver(_ALL_RULES, master_name(folder), "the design system was removed"))
    overrides = (*old.config.overrides, *new.config.overrides)
    patterns = dict.fromkeys(pattern for each in overrides for pattern in each["paths"])
    by_path = (waiver for pattern in patterns for waiver in _for_pattern(old, new, pattern))
    return [*_for_rules(old, new), *by_path, *general]


def _for_rules(old: Settings, new: Settings) -> Iterator[Waiver]:
    for rule in old.rulebook.rules.values():
        if (was := old.rulebook.severity(rule)) == OFF:
            continue
        successor = new.rulebook.rules.get(rule.id)
        if successor is None:
            yield Waiver(rule.id, rule.source, "the rule was removed")
        elif how := _lowered(was, new.rulebook.severity(successor)):
            in_config = rule.id in old.config.rules or rule.id in new.config.rules
            yield Waiver(rule.id, CONFIG_NAME if in_config else successor.source, how)
        elif not set(rule.matches) <= set(successor.matches) or rule.paths != successor.paths:
            yield Waiver(rule.id, successor.source, "what the rule matches was changed")
        elif rule.id in new.rulebook.excused - old.rulebook.excused:
            yield Waiver(rule.id, MASTER_NAME, "now excused by the design system")


def _for_pattern(old: Settings, new: Settings, pattern: str) -> Iterator[Waiver]:
    """Compares the overrides that name one path pattern, falling back on the general settings."""
    old_threshold, old_levels = _overridden(old.config, pattern)
    new_threshold, new_levels = _overridden(new.config, pattern)
    for rule_id in old_levels | new_levels:
        if rule_id in old.rulebook.rules and rule_id in new.rulebook.rules:
            was = old_levels.get(rule_id) or old.rulebook.severity(old.rulebook.get(rule_id))
            now = new_levels.get(rule_id) or new.rulebook.severity(new.rulebook.get(rule_id))
            if how := _lowered(was, now):
                yield Waiver(rule_id, CONFIG_NAME, f"{how} for {pattern}")
    how = _raised(old_threshold or old.config.threshold, new_threshold or new.config.threshold)
    if how and (old_threshold or new_threshold):
        yield Waiver(_ALL_RULES, CONFIG_NAME, f"{how} for {pattern}")


def _overridden(config: Config, pattern: str) -> tuple[str | None, dict[str, str]]:
    threshold, levels = None, {}
    for override in config.overrides:
        if pattern in override["paths"]:
            threshold = override.get("threshold", threshold)
            levels.update(override.get("rules", {}))
    return threshold, levels


def _general(old: Config, new: Config) -> Iterator[str]:
    if how := _raised(old.threshold, new.threshold):
        yield how
    if new.min_score < old.min_score:
        yield f"min_score lowered from {old.min_score} to {new.min_score}"
    if old.block_drift and not new.block_drift:
        yield "drift from the design system no longer blocks"
    if _GATE_MODES.index(new.gate_mode) < _GATE_MODES.index(old.gate_mode):
        yield f"gate.mode lowered from {old.gate_mode} to {new.gate_mode}"
    excluded = [each for each in new.exclude if each not in old.exclude and each[:1] != "!"]
    excluded += [each[1:] for each in old.exclude if each not in new.exclude and each[:1] == "!"]
    if excluded:
        yield f"now excludes {', '.join(excluded)}"
    old_brand = (*old.brand_colors, *old.brand_fonts)
    if added := [each for each in (*new.brand_colors, *new.brand_fonts) if each not in old_brand]:
        yield f"now allows {', '.join(added)} as the brand's"
    if dropped := [name for name, tag in old.components.items() if new.components.get(name) != tag]:
        yield f"changed or removed lint.components for {', '.join(dropped)}"


def _lowered(was: str, now: str) -> str | None:
    if _LEVELS.index(now) >= _LEVELS.index(was):
        return None
    return f"turned off (was {was})" if now == OFF else f"lowered from {was} to {now}"


def _raised(was: str, now: str) -> str | None:
    is_raised = SEVERITIES.index(now) > SEVERITIES.index(was)
    return f"threshold raised from {was} to {now}" if is_raised else None
