"""Roles and attributes from WAI-ARIA 1.2 and the 1.3 draft, DPUB-ARIA and Graphics ARIA."""

from uxhooks.lint.reference import word_set

_DPUB_ROLES = word_set("""
    abstract acknowledgments afterword appendix backlink biblioentry bibliography biblioref chapter
    colophon conclusion cover credit credits dedication endnote endnotes epigraph epilogue errata
    example footnote foreword glossary glossref index introduction noteref notice pagebreak
    pagefooter pageheader pagelist part preface prologue pullquote qna subtitle tip toc
""")

# "text" is WebKit's own, and is used on purpose to join split text for VoiceOver.
ROLES = {f"doc-{role}" for role in _DPUB_ROLES} | word_set("""
    alert alertdialog application article banner blockquote button caption cell checkbox code
    columnheader combobox comment complementary contentinfo definition deletion dialog directory
    document emphasis feed figure form generic graphics-document graphics-object graphics-symbol
    grid gridcell group heading image img insertion link list listbox listitem log main mark marquee
    math menu menubar menuitem menuitemcheckbox menuitemradio meter navigation none note option
    paragraph presentation progressbar radio radiogroup region row rowgroup rowheader scrollbar
    search searchbox sectionfooter sectionheader separator slider spinbutton status strong subscript
    suggestion superscript switch tab table tablist tabpanel term text textbox time timer toolbar
    tooltip tree treegrid treeitem
""")

LINK_ROLES = word_set("link doc-backlink doc-biblioref doc-glossref doc-noteref")
TOGGLE_ROLES = word_set("checkbox menuitemcheckbox menuitemradio radio switch")
FIELD_ROLES = TOGGLE_ROLES | word_set("combobox listbox searchbox slider spinbutton textbox")
WIDGET_ROLES = FIELD_ROLES | LINK_ROLES | word_set("button menuitem option tab treeitem")
DIALOG_ROLES = word_set("alertdialog dialog")
COMMAND_ROLES = word_set("button menuitem tab")
NAMED_BY_CONTENT = TOGGLE_ROLES | LINK_ROLES | COMMAND_ROLES | {"heading"}

REQUIRED_STATES = {
    **dict.fromkeys(TOGGLE_ROLES, ("aria-checked",)),
    "combobox": ("aria-expanded", "aria-controls"),
    "heading": ("aria-level",),
    "meter": ("aria-valuenow",),
    "scrollbar": ("aria-valuenow",),
    "separator": ("aria-valuenow",),  # when it is focusable
    "slider": ("aria-valuenow",),
}

# Any other type is a text box, or is named like one.
INPUT_ROLES = {
    "button": "button",
    "checkbox": "checkbox",
    "hidden": "",
    "image": "button",
    "number": "spinbutton",
    "radio": "radio",
    "range": "slider",
    "reset": "button",
    "search": "searchbox",
    "submit": "button",
}

TAG_ROLES = {
    **dict.fromkeys(("h1", "h2", "h3", "h4", "h5", "h6"), "heading"),
    "button": "button",
    "dialog": "dialog",
    "hr": "separator",
    "img": "img",
    "meter": "meter",
    "select": "combobox",
    "textarea": "textbox",
}


def _each(names: str, tokens: str) -> dict[str, tuple[str, ...]]:
    return {f"aria-{name}": tuple(tokens.split()) for name in names.split()}


TOKEN_VALUES = {
    **_each("atomic busy disabled modal multiline multiselectable readonly required", "true false"),
    **_each("expanded grabbed hidden selected", "true false undefined"),
    **_each("checked pressed", "true false mixed undefined"),
    **_each("autocomplete", "inline list both none"),
    **_each("current", "page step location date time true false"),
    **_each("dropeffect", "copy execute link move none popup"),
    **_each("haspopup", "true false menu listbox tree grid dialog"),
    **_each("invalid", "true false grammar spelling"),
    **_each("live", "assertive off polite"),
    **_each("orientation", "horizontal vertical undefined"),
    **_each("relevant", "additions all removals text"),
    **_each("sort", "ascending descending none other"),
}
TOKEN_LISTS = word_set("aria-dropeffect aria-relevant")
INTEGERS = word_set("""
    aria-colcount aria-colindex aria-colspan aria-level aria-posinset aria-rowcount aria-rowindex
    aria-rowspan aria-setsize
""")
NUMBERS = word_set("aria-valuemax aria-valuemin aria-valuenow")
_FREE_TEXT = word_set("""
    aria-actions aria-activedescendant aria-braillelabel aria-brailleroledescription
    aria-colindextext aria-controls aria-describedby aria-description aria-details
    aria-errormessage aria-flowto aria-keyshortcuts aria-label aria-labelledby aria-owns
    aria-placeholder aria-roledescription aria-rowindextext aria-valuetext
""")
ATTRIBUTES = _FREE_TEXT | INTEGERS | NUMBERS | frozenset(TOKEN_VALUES)

_NAMING_WORDS = ("label", "title", "alt", "placeholder", "tooltip")


def may_be_name(attribute: str) -> bool:
    """Whether an attribute or a prop, in lower case, may supply an accessible name."""
    return attribute == "text" or any(word in attribute for word in _NAMING_WORDS)
