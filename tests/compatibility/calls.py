"""The calls that `record.py` makes on the bakery project. It saves them with their answers."""

from tests.compatibility.projects import DISCOVER

# Their whole answers are saved, because those are the stored data as a user sees it.
READS = (
    "show-logic --json",
    "show-logic main --json",
    "why hours.html:1 --json",
    "why menu.html --json",
    "lesson list --json",
    "persist load --json",
    "persist load --page checkout --json",
    "stats --decisions --json",
)
# Only their exit statuses and JSON keys are saved. Each list runs in order, in a fresh copy.
COMMANDS = {
    "setup": (
        "version --json",
        "no-such-command",
        "doctor --json",
        "install kiro tabby --dry-run --json",
        "uninstall --json",
        "doctor --json",
        "init --manager native --json",
    ),
    "lint": (
        "lint new.html --threshold critical --min-score 0 --no-log --no-cache --scope user --json",
        "lint --staged --format json",
        "lint --since main --format sarif",
        "lint new.html --format gitlab",
        "lint new.html --format github",
        "lint missing.html",
        "rules image-name --json",
        "evolve new.html --json",
    ),
    "trail": (
        "gate --base main --json",
        "enrich --why 'we are hiring' --confidence high --json",
        "gate --json",
        "accept --json",
        "reject HEAD --json",
        "track-logic 'Chose cards because they stack' --actor reviewer --json",
        "sync origin --json",
        "gc --json",
        "toggle-track-logic off --json",
    ),
    "design": (
        f"{DISCOVER} --industry hotel --tone elegant --json",
        "synthesize --brand stripe --strict --json",
        "recommend --json",
        "persist save --json",
        "persist list --json",
        "generate --format all --json",
        "catalog --search nothing-has-this-word --json",
        "catalog palettes sourdough --json",
        "stats --json",
        "stats --html --json",
    ),
    "lessons": (
        "lesson add 'Say why' --lesson 'Give the cause of each error.' --correction --json",
        "lesson promote 'Say why' --to AGENTS.md --reason twice --yes --json",
        "lesson review --json",
        "lesson revisit 'Say why' --json",
        "lesson merge 'Show prices' 'Say why' --json",
        "lesson reject 'Show prices' --reason obvious --json",
        "lesson export --json",
        "lesson import --json",
    ),
}
_CATALOGUES = ("styles", "palettes", "type_pairs", "components", "industries", "motion_presets",
               "brands", "landing_patterns", "anti_patterns")  # fmt: skip
MCP_CALLS = {
    **{f"ux_{name}": {"limit": 1} for name in _CATALOGUES},
    "ux_stats": {},
    "ux_decisions_query": {"accepted_only": True},
    "ux_decisions_stats": {},
    "ux_show_logic": {},
    "ux_why": {"path": "hours.html", "line": 1},
    "ux_lint": {"source": '<img src="a.png">', "filename": "a.html"},
    "ux_persist_load": {},
    "ux_synthesize": {"primary": "#1f6f4a"},
    "ux_recommend": {"industry": "hotel"},
    "ux_persist_save": {},
    "ux_track_logic": {"decision": "Chose cards", "why": "they stack"},
    "ux_enrich": {"why": "we are hiring"},
    "ux_lesson_add": {"title": "Say why", "lesson": "Give the cause of each error."},
}
