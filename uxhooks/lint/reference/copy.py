"""Where a page's wording is kept."""

from uxhooks.lint.reference import word_set

COPY_ATTRIBUTES = word_set("alt title aria-label")

# How the name of a prop or an object key ends when its value is for reading.
COPY_KEYS = (
    *("title", "heading", "headline", "tagline", "eyebrow", "description", "desc", "summary"),
    *("text", "content", "body", "copy", "blurb", "excerpt", "caption", "label", "badge", "cta"),
    *("quote", "testimonial", "review", "comment", "bio", "question", "answer", "copyright"),
    *("name", "author", "company", "role", "icon", "emoji", "email", "phone", "address"),
)
NOT_COPY_PROPS = word_set("classname placeholdertext role")

# Their text is a value to edit, or is never drawn.
NOT_COPY_TAGS = word_set("textarea script style metadata")

# Scripts whose data feeds tests, demonstrations, prompts or a database rather than a page.
BACKSTAGE_PATH = (
    r"(?:^|[/._-])(?:seed(?:er)?s?|mocks?|fixtures?|faker?|factor(?:y|ies)|samples?|examples?"
    r"|demos?|stubs?|scripts|server|backend|api|functions|migrations|prompts?|config\.[cm]js)"
    r"(?:$|[/._-]|data)"
)

EXAMPLE_PATH = r"(?:^|[/-])(?:examples|demos)/|style-?guide|kitchen-?sink"

# What may stand between two runs of one sentence.
INLINE_MARKUP = r"""(?:\s|\{["'] ["']\}|</?(?:span|strong|em|b|i|u|br|mark)\b[^<>]*>)*"""

# `a || "…"`, `a ?? "…"`, `a ? a : "…"`, and the same in Blade, Jinja and Django.
FALLBACK_LEAD = r"""(?:\|\||\?\?|\?[^?"'`<>]*:|\bor|\|\s*default[:(])\s*["'`]\Z"""
