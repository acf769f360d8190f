"""Renders the preview: an offline page that shows the system in its own colours and type."""

from uxhooks.base.pages import render_page
from uxhooks.base.resources import load_json
from uxhooks.design.export.css import NOTICE, token_rules
from uxhooks.design.system.roles import ROLE_USES, measure_contrast
from uxhooks.project.tokens import MODES, DesignSystem


def preview_page(system: DesignSystem) -> str:
    """A right-to-left system gets a mirrored page, with its labels in that language."""
    texts = load_json("data", "preview-words.json")
    specimen = texts["specimens"].get(system.script, texts["specimens"]["latin"])
    language = specimen["lang"] if specimen["lang"] in texts["labels"] else "en"
    words = dict(texts["labels"][language])
    for sample in texts["english_samples"] if language == "en" else ():
        if system.picks.get("ui_type") in sample["ui_types"]:
            words |= sample["labels"]
    name = system.project.replace("-", " ").replace("_", " ").strip() or "Design system"
    return render_page(
        "preview.html",
        system=system,
        name=name[0].upper() + name[1:],
        notice=NOTICE,
        token_rules=token_rules(system),
        language=language,
        words=words,
        specimen=specimen,
        uses=ROLE_USES,
        schemes={mode: system.colors_in(mode) for mode in MODES},
        pairs=list(zip(*(measure_contrast(system, mode) for mode in MODES), strict=True)),
    )
