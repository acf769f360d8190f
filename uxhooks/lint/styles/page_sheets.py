"""The sheets that apply to some markup, indexed for the cascade."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from uxhooks.lint.model import HOLE, ClassToken, Element
from uxhooks.lint.reference import word_set
from uxhooks.lint.styles.loading import Loaded, Stylesheets
from uxhooks.lint.styles.paint_rules import (
    LAYOUT_PROPERTIES,
    PAINT_PROPERTIES,
    PaintRule,
    Switch,
    theme_switch,
)
from uxhooks.lint.styles.sheet import DARK_CLASS, OPEN_PALETTE
from uxhooks.lint.styles.style import Effect
from uxhooks.lint.styles.variants import possible_state

if TYPE_CHECKING:
    from uxhooks.lint.styles.resolver import Styles
    from uxhooks.lint.styles.surroundings import Surroundings
    from uxhooks.lint.styles.vocabulary import Vocabulary

_MAX_RULES_PER_KEY = 400
_UNLAYERED = 1 << 16
_TAILWIND_LAYERS = ("theme", "base", "components", "utilities")
# Tailwind 3 has no real layers. It prints in this order, with plain rules and variants last.
_TIERS = {"base": 0, "components": 1, "utilities": 3}
_UTILITY_TIER, _PLAIN_TIER, _VARIANT_TIER = 2, 4, 5
_HARMLESS_CLASSES = word_set("dark light group peer not-prose caption-top caption-bottom")
_HARMLESS_CLASS = (
    r"(?:.*:)?-?(?:(?:fade|zoom|slide|spin)-(?:in|out)|@container|(?:group|peer)/|(?:from|via|to|shadow|border|ring"
    r"|outline|rounded|font|animate|fill|stroke|scrollbar|max-w|min-h|pointer-events)-)"
    r"|.*(?:hover|focus|active|disabled)[^:]*:|.*:(?!!?(?:bg|text)-)[^:]*$"
)
# Components that draw nothing around their children.
_WRAPPERS = (
    r"(?!Sidebar)[\w.]*(?:Provider|Router|ErrorBoundary)|(?:React\.)?(?:StrictMode|Suspense|Fragment)"
    r"|Routes?|AnimatePresence|[Tt]ransition(?:Group|-group)?|Formik|KeepAlive|keep-alive|ClientOnly"
    r"|RouterView|router-view|NuxtLayout"
)
_WRAPPER_PACKAGES = (
    "react-router",
    "simplebar",
    "react-perfect-scrollbar",
    "vue3-perfect-scrollbar",
)
_MODULE_CLASS = r"""([\w$]+)(?:\.(\w+)|\[["']([\w-]+)["']\])"""
# A partly computed class that is not a colour.
_NUMBERED_CLASS = r"(?:delay|duration|stagger|cols|span|order|gap|\b[whpm][xytblr]?)-\$\{[^{}`]*\}"
_PLAIN_TEMPLATE = r"[^=]*=\{`[^`$]*`\}"
_WITH_MODIFIER = r"""[^=]*=["{`]+(?:[\w\s-]*\s)?([\w-]+-)\$?\{[^{}]*\}(?:\s[\w\s-]*)?["}`]+"""
_MAY_BE_UTILITY = (
    r"(?:^|:)!?(?:bg-|text-|prose|scheme-|(?:backdrop-)?(?:invert|brightness-|contrast-|sepia))"
)
_STRING = r""""[^"]*"|'[^']*'"""

_Entry = tuple[Loaded, int, str, PaintRule]  # with the rule's order and one of its selectors


class PageSheets:
    def __init__(self, styles: Styles, around: Surroundings, of_hosts: Stylesheets) -> None:
        document = styles.document
        sheets = around.global_sheets.then(of_hosts).then(around.own_sheets)
        self.path = document.path
        self.conditions = document.conditions
        self.library = around.library
        self.looks = around.looks
        self.has_unseen = sheets.has_unseen
        # Whether nothing else styles the page as a whole.
        self.is_complete = around.knows_page and not sheets.has_unseen
        is_linked = document.is_page and any(each.path != self.path for each in sheets.loaded)
        self.unordered: set[str] = set()  # sheets that are only assumed, in no known order
        if not (around.knows_page or around.global_sheets.loaded or is_linked):
            self.unordered = {each.path for each in styles.sheets_by_name}
            sheets = Stylesheets(styles.sheets_by_name).then(sheets)
        self.loaded = sheets.loaded
        self.variables = styles.variables
        self._is_plain_page = self.is_complete and document.language == "html"
        # A page with no build step has Tailwind only if a script or a sheet brings it in.
        is_built = not self._is_plain_page or document.mentions("tailwind")
        is_built = is_built or any(each.sheet["tailwind"] for each in self.loaded)
        self.tailwind = (self.variables.tailwind or 3 * styles.uses_tailwind) if is_built else 0
        metas = (m for m in document.by_tag.get("meta", ()) if m.get("name") == "color-scheme")
        self.meta_scheme = next((meta.get("content") or "" for meta in metas), "")
        self._around = around
        self._styles = styles
        self._modules: dict[str, dict[str, str]] = {}  # by file and local name
        self._all_utilities = styles.utilities
        self._indexes = [styles.paint_index(each.sheet) for each in self.loaded]
        self._rules: dict[str, list[_Entry]] = {}
        self._ranks: dict[str, tuple[tuple[int, ...], int]] = {}
        self._known: dict[str, bool] = {}
        self._utilities: list[dict[str, list[Effect]]] = [{}, {}]  # without and with layout

    @cached_property
    def may_be_repainted(self) -> bool:
        """Whether the page may get another background than these sheets give it. It is slow."""
        return self._around.may_repaint_page({each.path for each in self.loaded})

    def may_redefine(self, class_name: str) -> bool:
        """Whether a preset or sheet that we can't read may give Tailwind's shade another value."""
        tokens = self.variables.tokens
        if OPEN_PALETTE not in tokens and not (self.tailwind == 4 and self.has_unseen):
            return False
        shade = re.search(r"(?:text|bg)(-[a-z]+-\d{2,3})\b", class_name)
        return bool(shade and f"--color{shade[1]}" not in tokens)

    def rules_for(self, key: str) -> list[_Entry]:
        if key not in self._rules:
            self._rules[key] = [
                (loaded, (position << 20) + order, text, rule)
                for position, loaded in enumerate(self.loaded)
                for order, text, rule in self._indexes[position].get(key, ())
            ][-_MAX_RULES_PER_KEY:]
        return self._rules[key]

    @cached_property
    def keyed_classes(self) -> set[str]:
        """The classes for which `rules_for` has something."""
        return {key[1:] for index in self._indexes for key in index if key[:1] == "."}

    def paint_rules(self) -> Iterator[PaintRule]:
        return (rule for each in self.loaded for rule in each.sheet["paint"]["rules"])

    @cached_property
    def keys_with_local_variables(self) -> list[str]:
        """The keys of the rules through which unknown markup may change a variable."""
        return [
            key
            for rule in self.paint_rules()
            if any(name.startswith("--") for name, *_ in rule["declarations"])
            for key, _ in rule["selectors"]
        ]

    @cached_property
    def dark_selector(self) -> str:
        """What Tailwind's `dark:` asks of an element, or "" if it follows the system."""
        selector = self.variables.tokens.get("dark-variant", "")
        return selector or (DARK_CLASS if self.has_unseen else "")

    @cached_property
    def switches(self) -> list[Switch]:
        found = [switch for each in self.loaded for switch in each.sheet["paint"]["switches"]]
        named = re.search(r"\.[\w-]+|\[[^\]]*\]", self.dark_selector)
        if named and (switch := theme_switch(named[0])):
            found.append(switch)
        by_value = {(name, value): (root, name, value) for root, name, value in reversed(found)}
        return list(reversed(by_value.values()))

    @cached_property
    def switch_values(self) -> set[str]:
        return {value for _, name, value in self.switches if name == "class"}

    @cached_property
    def switch_attributes(self) -> set[str]:
        return {name for _, name, _ in self.switches}

    @cached_property
    def _layers(self) -> dict[str, int]:
        names = list(_TAILWIND_LAYERS) if self.tailwind == 4 else []
        # A sheet is listed after those that it imports, but names their layers before them.
        for each in sorted(self.loaded, key=lambda each: bool(each.layer)):
            for name in each.sheet["paint"]["layers"]:
                parts = f"{each.layer}.{name}".strip(".").split(".")
                names += [".".join(parts[: count + 1]) for count in range(len(parts))]
        return {name: index for index, name in enumerate(dict.fromkeys(names))}

    def layer_rank(self, sheet: Loaded, layer: str) -> tuple[tuple[int, ...], int]:
        """The rank of a rule's layer, and its tier among rules of one specificity."""
        name = f"{sheet.layer}.{layer}".strip(".")
        if name not in self._ranks:
            self._ranks[name] = self._rank_of(name)
        return self._ranks[name]

    def _rank_of(self, name: str) -> tuple[tuple[int, ...], int]:
        if not name or (self.tailwind == 3 and name in _TIERS):
            return (_UNLAYERED,), _TIERS.get(name, _PLAIN_TIER)
        parts = name.split(".")
        outer = (".".join(parts[: count + 1]) for count in range(len(parts)))
        return (*(self._layers.get(each, -1) for each in outer), _UNLAYERED), _PLAIN_TIER

    @cached_property
    def library_rank(self) -> tuple[tuple[int, ...], int]:
        """The layer and tier of a library's own rules. Emotion adds MUI's last, unless told."""
        assert self.library
        flags, library = self.library.setup["flags"], self.library.library
        if "layered" in flags or (library, self.library.version) == ("vuetify", "4"):
            if self.tailwind != 3:
                return (self._layers.get("components", -1), -1), 0
        elif library == "mui" and "first" not in flags:
            return (_UNLAYERED,), _VARIANT_TIER + 1
        return (_UNLAYERED,), -1

    def module_is_plain(self, path: str, name: str) -> bool:
        """Whether a CSS module that a component is given whole colours nothing but its root."""
        sheets = [each.sheet for each in self.loaded if each.path == path]
        rules = (rule for sheet in sheets for rule in sheet["paint"]["rules"])
        keys = {key for rule in rules for key, _ in rule["selectors"]}
        return bool(sheets) and (bool(name) or keys <= {".root"})

    def utility_rank(self, has_variant: bool) -> tuple[tuple[int, ...], int]:
        layer = (self._layers["utilities"], _UNLAYERED) if self.tailwind == 4 else (_UNLAYERED,)
        return layer, _VARIANT_TIER if has_variant else _UTILITY_TIER

    def paint_utility(self, name: str, with_layout: bool) -> list[Effect]:
        """What a Tailwind class declares at rest, of the properties that the cascade follows."""
        effects = self._utilities[with_layout].get(name)
        if effects is None:
            is_ours = not self.variables.tailwind and name in self._defined_classes
            utility = None if is_ours else self._all_utilities[name]
            self._utilities[with_layout][name] = effects = [
                ("background-image", *effect[1:]) if effect[0] == "--tw-gradient" else effect
                for effect in (utility.effects if utility else ())
                if (effect[0] in PAINT_PROPERTIES or effect[0].startswith("--"))
                and (with_layout or effect[0] not in LAYOUT_PROPERTIES)
                and all(map(possible_state, effect[3]))
            ]
        return effects

    @cached_property
    def _defined_classes(self) -> set[str]:
        plain = (each for each in self.loaded if not each.is_module)
        return {name for each in plain for name in each.sheet["paint"]["classes"]}

    def knows_class(self, name: str) -> bool:
        """Whether we have read all that the class does to colours."""
        if name not in self._known:
            if self.tailwind:
                is_known = self.knows_applied(name) or name in self._defined_classes
                may_be_utility = re.search(_MAY_BE_UTILITY, name)
                is_known = is_known or (self._is_plain_page and not may_be_utility)
            else:
                is_known = self._is_plain_page or name in self._defined_classes
            self._known[name] = is_known or name in _HARMLESS_CLASSES
        return self._known[name]

    def is_idle(self, name: str, is_assumed: bool) -> bool:
        """Whether a class that these sheets lack has no rule anywhere. Finding out is slow."""
        if not self.is_complete:
            return False
        bare = self._uncompiled(name) if re.search(_MAY_BE_UTILITY, name) else name
        if not re.fullmatch(r"[\w-]+", bare):
            return False
        return is_assumed or self._around.nothing_defines(bare)

    def _uncompiled(self, name: str) -> str:
        """The class without its variants, if Tailwind makes no CSS of it, as of `text-md`."""
        from uxhooks.lint.styles.vocabulary import doubts, may_come_from

        version = self.variables.tailwind
        found = [each for each in doubts(name, version) if not each.breakpoint] if version else []
        if not found or not (vocabulary := self._vocabulary) or vocabulary.gives(found[0]):
            return ""
        base = found[0].base.partition("/")[0]
        return "" if may_come_from(vocabulary.plugins, f".{base}") else base

    @cached_property
    def _vocabulary(self) -> Vocabulary | None:
        from uxhooks.lint.styles.vocabulary import vocabulary_of

        return vocabulary_of(self._styles, self._around.graph)

    def knows_applied(self, name: str) -> bool:
        return self._all_utilities[name] is not None or bool(re.match(_HARMLESS_CLASS, name))

    def unset(self, name: str, fallback: str) -> str:
        """The value of a variable that no rule gives the element; HOLE if it is unknown."""
        if self.tailwind == 4 and (default := self.variables.default_token(name)):
            return default
        if self._is_plain_page or name.startswith("--tw-"):
            return fallback or HOLE
        is_declared = any(name in each.sheet["variables"] for each in self.loaded)
        return HOLE if is_declared else self.variables.resolve_certain(f"var({name})")

    def has_styles_of(self, element: Element) -> bool:
        """Whether the element's style is unknown only for its component's rules, which we have."""
        is_loaded = any(each.path == element.file.path for each in self.loaded)
        return is_loaded and element.file.path != self.path and "style" not in element.attributes

    def draws_nothing(self, element: Element) -> bool:
        is_layout_route = "element" in element.attributes and element.child_elements()
        is_wrapper = (element.module or "").startswith(_WRAPPER_PACKAGES) or re.fullmatch(
            _WRAPPERS, element.name
        )
        return bool(is_wrapper) and not (is_layout_route or element.classes)

    def _modules_of(self, path: str) -> dict[str, str]:
        if path not in self._modules:
            loaded = {each.path for each in self.loaded if each.is_module}
            found = self._around.loader.modules_of(path) if loaded else {}
            self._modules[path] = {name: each for name, each in found.items() if each in loaded}
        return self._modules[path]

    def modifiers(self, element: Element) -> list[ClassToken]:
        """For `badge-${tone}`, each class of the sheets that it may be, as the arm of a choice."""
        written = element.attributes.get("class")
        if written is None or written.file.path != self.path or element.has_spread:
            return []
        found = re.fullmatch(_WITH_MODIFIER, written.source)
        if not found or re.search(_MAY_BE_UTILITY, found[1]) or not self.is_complete:
            return []
        at = written.start + found.start(1)
        names = sorted(name for name in self._defined_classes if name.startswith(found[1]))
        return [
            ClassToken(written.file, name, at, at + len(found[1]), ((at, arm),))
            for arm, name in enumerate(names)
        ]

    def module_classes(self, element: Element) -> set[tuple[str, str]] | None:
        """Each CSS module and class in `className={styles.card}`; None if more is dynamic."""
        written = element.attributes.get("class")
        if written is None or written.file.is_library:
            return None
        is_own = written.file.path == self.path
        if is_own and re.fullmatch(_PLAIN_TEMPLATE, re.sub(_NUMBERED_CLASS, "", written.source)):
            return set()
        if not (modules := self._modules_of(written.file.path)):
            return None
        source, found = written.source.partition("=")[2].strip("\"'"), set()

        def take(use: re.Match[str]) -> str:
            if path := modules.get(use[1]):
                name = use[2] or use[3]  # a bundler may offer `.dark-box` as `darkBox`
                found.update([(path, name), (path, re.sub("([A-Z])", r"-\1", name).lower())])
            return "" if path else use[0]

        rest = re.sub(_MODULE_CLASS, take, source)
        rest = re.sub(r"`([^`]*)`", lambda text: "".join(re.findall(r"\$\{(.*?)\}", text[1])), rest)
        rest = re.sub(rf"{_STRING}|\b(?:cn|cx|clsx|classNames|classnames)\(", "", rest)
        return None if rest.strip("{}[](),+ \t\r\n") or not found else found
