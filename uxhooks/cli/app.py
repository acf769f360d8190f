"""The table of commands. Only the module of the command that runs is imported."""

from importlib import import_module
from typing import Any

import typer

from uxhooks import __version__
from uxhooks.base.errors import EXIT_INTERRUPTED, UsageError
from uxhooks.base.validation import did_you_mean
from uxhooks.cli.options import JsonFlag
from uxhooks.cli.output import print_json, wants_plain_text

# Help panel, then command name, then the module in this package and its function or Typer group.
PANELS = {
    "Set up": {
        "init": "setup:init",
        "uninstall": "setup:uninstall",
        "doctor": "setup:doctor",
        "install": "setup:install",
        "mcp": "setup:mcp",
        "version": "app:version",
    },
    "Lint": {
        "lint": "lint:lint",
        "audit": "audit:audit",
        "rules": "rules:rules",
        "lsp": "lsp:lsp",
    },
    "Decision trail": {
        "track-logic": "track_logic:track_logic",
        "enrich": "enrich:enrich",
        "accept": "enrich:accept",
        "reject": "enrich:reject",
        "toggle-track-logic": "track_logic:toggle_track_logic",
        "show-logic": "show_logic:show_logic",
        "gate": "gate:gate",
        "why": "why:why",
        "search": "search:search",
        "sync": "sync:sync",
        "gc": "gc:gc",
    },
    "Design system": {
        "discover": "discover:discover",
        "recommend": "recommend:recommend",
        "synthesize": "recommend:synthesize",
        "generate": "generate:generate",
        "persist": "persist:app",
        "evolve": "evolve:evolve",
        "catalog": "catalog:catalog",
    },
    "Learning": {
        "lesson": "lesson:app",
        "stats": "stats:stats",
    },
}
COMMANDS = {name: (panel, at) for panel, names in PANELS.items() for name, at in names.items()}
_VALUE_NAMES = {"str": "TEXT", "path": "PATH", "file": "FILE", "directory": "FOLDER"}


def run(argv: list[str]) -> int:
    """Run one command line. A command sets its status by raising `typer.Exit`."""
    if argv == ["--version"]:
        argv = ["version"]
    name = argv[0] if argv and not argv[0].startswith("-") else None
    if name and name not in COMMANDS:
        remedy = did_you_mean(name, COMMANDS) or "See `uxhooks --help`."
        raise UsageError(f"unknown command '{name}'", remedy)
    root = build_command([name] if name else list(COMMANDS))
    try:
        status = root(argv or ["--help"], prog_name="uxhooks", standalone_mode=False)
    except SystemExit as system_exit:
        # On a closed pipe typer and rich both exit 1, which would look like a failed check.
        if isinstance(system_exit.__context__, BrokenPipeError):
            raise system_exit.__context__ from None
        raise
    except typer.Abort:
        return EXIT_INTERRUPTED
    except typer.TyperException as error:
        help_command = f"uxhooks {name} --help" if name else "uxhooks --help"
        raise UsageError(error.format_message(), f"See `{help_command}`.") from error
    return status if isinstance(status, int) else 0


def build_command(names: list[str]) -> Any:
    app = typer.Typer(
        add_completion=len(names) > 1,
        rich_markup_mode=None if wants_plain_text() else "markdown",
        context_settings={"help_option_names": ["-h", "--help"]},
        callback=_overview,
    )
    for name in names:
        panel, location = COMMANDS[name]
        module, _, attribute = location.partition(":")
        command = getattr(import_module(f"uxhooks.cli.{module}"), attribute)
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name, rich_help_panel=panel)
        else:
            app.command(name, rich_help_panel=panel)(command)
    root = typer.main.get_command(app)
    _name_values(root)
    return root


def _name_values(command: Any) -> None:
    """Show values in the help as PATHS... or TEXT, where typer would give their Python types."""
    for param in command.params:
        if param.param_type_name == "argument":
            name = param.metavar or param.name.upper()
            param.metavar = name if param.nargs == 1 else f"{name.removesuffix('...')}..."
        elif not (param.metavar or param.is_flag):
            choices = ", ".join(getattr(param.type, "choices", ()))
            param.metavar = choices or _VALUE_NAMES.get(param.type.name, "N")
    for subcommand in getattr(command, "commands", {}).values():
        _name_values(subcommand)


def version(as_json: JsonFlag = False) -> None:
    """Print the version."""
    if as_json:
        print_json({"version": __version__})
    else:
        print(f"uxhooks {__version__}")


def _overview() -> None:
    """Keep careless UI out at the commit, and keep the reason behind each change.

    Start with `uxhooks init` in a Git repository.
    """
