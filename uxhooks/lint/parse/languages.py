"""Which files are parsed, as which language, and within what limits."""

MAX_NESTING = 256
MAX_BLOCKS = 100_000
MAX_ITEMS = 500_000

SCRIPT_LANGUAGES = ("jsx", "tsx", "js", "ts")
FRAMEWORK_LANGUAGES = ("vue", "svelte", "astro")  # markup whose template code is JavaScript

_LANGUAGES = {
    "html": "html",
    "htm": "html",
    "css": "css",
    "pcss": "css",
    "postcss": "css",
    "scss": "scss",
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
    _, dot, extension = name.rpartition(".")
    return _LANGUAGES.get(extension) if dot else None


def check_size(text: str) -> None:
    """Refuse a huge file before parsing it: each node takes a kilobyte or more of memory."""
    if len(text) <= MAX_BLOCKS:
        return
    if text.count("<") - text.count("</") + text.count("{") > MAX_BLOCKS:
        raise ParseLimitError(f"more than {MAX_BLOCKS:,} tags and blocks")
    if sum(map(text.count, "\n;,")) > MAX_ITEMS:
        raise ParseLimitError(f"more than {MAX_ITEMS:,} lines, statements and list items")
