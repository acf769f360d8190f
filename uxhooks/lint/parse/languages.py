"""Which files are parsed, as which language, and within what limits."""

import re

MAX_NESTING = 256
MAX_BLOCKS = 100_000
MAX_ITEMS = 500_000

SCRIPT_LANGUAGES = ("jsx", "tsx", "js", "ts")
STYLE_LANGUAGES = ("css", "scss", "sass", "less")
SERVER_LANGUAGES = ("php", "elixir")  # most such files hold no markup
FRAMEWORK_LANGUAGES = ("vue", "svelte", "astro")  # markup whose template code is JavaScript

_START_TAG = r"<(?:\\/|[a-z][\w-]*\s+[\w-]+=|(?:button|img|input)>)"
_STRING_WITH_MARKUP = r"""["'`]\s*<[a-z]|rHTML\s*\+?=\s*["'`]|tHTML\(|html`"""

_LANGUAGES = {
    "html": "html",
    "htm": "html",
    "css": "css",
    "pcss": "css",
    "postcss": "css",
    "scss": "scss",
    "sass": "sass",
    "less": "less",
    "mdx": "mdx",
    "jsx": "jsx",
    "tsx": "tsx",
    "js": "js",
    "mjs": "js",
    "cjs": "js",
    "ts": "ts",
    "mts": "ts",
    "cts": "ts",
    "vue": "vue",
    "svelte": "svelte",
    "astro": "astro",
    "njk": "template",
    "nunjucks": "template",
    "jinja": "template",
    "jinja2": "template",
    "j2": "template",
    "djhtml": "template",
    "gohtml": "template",
    "tmpl": "template",
    "cshtml": "razor",
    "razor": "razor",
    "ex": "elixir",
}
# These render any format, which the name then gives: show.json.erb, feed.xml.twig.
_TEMPLATE_LANGUAGES = {
    "erb": "erb",
    "twig": "twig",
    "liquid": "liquid",
    "hbs": "handlebars",
    "handlebars": "handlebars",
    "mustache": "handlebars",
    "ejs": "ejs",
    "heex": "heex",
    "leex": "eex",
    "eex": "eex",
    "php": "php",
    "phtml": "php",
}
_OTHER_FORMATS = (
    " atom conf css csv ex exs ics js json jsx md php rb rss scss sh sql svg text toml ts tsx txt"
    " xml yaml yml "
)
_UNREAD_FORMATS = {
    "pug": "Pug",
    "jade": "Pug",
    "haml": "Haml",
    "slim": "Slim",
    "styl": "Stylus",
    "marko": "Marko",
    "templ": "Templ",
    "jsp": "JSP",
    "ftlh": "FreeMarker",
    "aspx": "Web Forms",
    "ascx": "Web Forms",
    "vbhtml": "Razor for Visual Basic",
    "latte": "Latte",
    "edge": "Edge",
    "mako": "Mako",
    "gjs": "Glimmer",
    "gts": "Glimmer",
    "riot": "Riot",
    "webc": "WebC",
    "vto": "Vento",
    "elm": "Elm",
}


class ParseLimitError(Exception):
    """The file is past a parser's limits. The message is the reason to list it under `skipped`."""

    def __init__(self, reason: str = f"nested more than {MAX_NESTING} levels deep") -> None:
        super().__init__(reason)


def language_of(path: str) -> str | None:
    """The language that the file's name implies, or None if we don't read such files."""
    name = path.lower()
    if name.endswith(".blade.php"):
        return "blade"
    stem, dot, extension = name.rpartition(".")
    if dot and extension in _TEMPLATE_LANGUAGES:
        is_other = "." in stem and f" {stem.rpartition('.')[2]} " in _OTHER_FORMATS
        return None if is_other else _TEMPLATE_LANGUAGES[extension]
    return _LANGUAGES.get(extension) if dot else None


def unread_format(path: str) -> str | None:
    """The name of the file's format, if it is one for interfaces that we don't read."""
    _, dot, extension = path.lower().rpartition(".")
    return _UNREAD_FORMATS.get(extension) if dot else None


def is_only_code(language: str | None, text: str) -> bool:
    """Whether a file in one of the SERVER_LANGUAGES holds no template."""
    if language == "php":
        return text.startswith("<?php") and "?>" not in text
    return language == "elixir" and "~H" not in text


def may_hold_markup(text: str, start: int, end: int) -> bool:
    """A quick test of a script, which saves parsing most."""
    if text.find("</", start, end) < 0 and not _search(_START_TAG, text, start, end):
        return False
    return _search(_STRING_WITH_MARKUP, text, start, end)


def _search(pattern: str, text: str, start: int, end: int) -> bool:
    return text.find("<", start, end) >= 0 and bool(re.compile(pattern).search(text, start, end))


def check_size(text: str) -> None:
    """Refuse a huge file before parsing it: each node takes a kilobyte or more of memory."""
    if len(text) <= MAX_BLOCKS:
        return
    if text.count("<") - text.count("</") + text.count("{") > MAX_BLOCKS:
        raise ParseLimitError(f"more than {MAX_BLOCKS:,} tags and blocks")
    if sum(map(text.count, "\n;,")) > MAX_ITEMS:
        raise ParseLimitError(f"more than {MAX_ITEMS:,} lines, statements and list items")
