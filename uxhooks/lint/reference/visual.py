"""The colours, fonts and name patterns that the visual rules look for."""

# OKLCH hues. Tailwind's cyan is near 215, blue 260, indigo 277, violet 293, purple 304, pink 354.
BLUE_HUES = (205, 281)
PURPLE_HUES = (284, 332)
MAX_PINK_HUE = 12  # past 360

# Indigo and violet 500 and 600, as Tailwind 3 and then Tailwind 4 have them.
DEFAULT_INDIGOS = (
    *("#6366f1", "#4f46e5", "#8b5cf6", "#7c3aed"),
    *("#615fff", "#4f39f6", "#8e51ff", "#7f22fe"),
)

DEFAULT_DISPLAY_FONTS = frozenset(
    ("inter", "poppins", "montserrat", "roboto", "open sans", "space grotesk", "plus jakarta sans")
)
# System, code and icon fonts, which don't count as a choice of typeface.
UTILITY_FONT = (
    r"^(?:ui-|system-ui|-apple|blinkmac|segoe ui|sans-serif|serif$|cursive|inherit|initial|unset)"
    r"|mono|code|consolas|courier|menlo|monaco|icon|awesome|symbol|emoji|katex|[($\ufffc]"
)

# Words in a selector, class, role or component name.
COLOR_TOOLS = r"hue|picker|spectrum|swatch|legend|heatmap|colou?r-?(?:wheel|bar|scale)|instagram"
PAGE_CHROME = (
    r"nav|header|footer|toolbar|topbar|modal|dialog|overlay|backdrop(?!-)|menu|popover|tooltip"
    r"|toast"
)
STRIPE_WITH_MEANING = (
    r"quote|active|current|selected|nav|\btoc\b|\btab\b|alert|callout|admonition|aside|notice"
    r"|notification|toast|warning|error|danger|success|status|\bnote\b|\bpre\b|\bcode\b|diff"
)
BUTTONS = r"btn|button|\bcta\b|\.primary\b"

EYEBROWS = r"eyebrow|kicker|overline"
# Where an icon above a heading reports a state.
STATUS_PANELS = r"dialog|modal|alert|empty|error|toast"
STATUS_ICONS = r"alert|warning|exclamation|loader|spinner"

ENTRANCES = r"fade|slide|reveal|appear|rise|zoom-?in|scale-?in"
ENTRANCE_ATTRIBUTES = ("data-aos", "data-sal", "data-scroll-reveal")
ENTRANCE_CLASSES = ("reveal", "animate-on-scroll", "fade-up")  # class suffixes
PULSES = r"pulse|ping|blink|breath"
FLOATS = r"float|blob|\bbob\b|drift|levitat"
MARQUEES = r"marquee|ticker|infinite-?scroll"

POPULAR_BADGE = (
    r"\W*(most popular|best value|most chosen|popular|recommended|(?:top|best) (?:pick|choice))"
    r"(?: plan)?\W*"
)
PRICING = r"pricing|/\s?(?:mo|month|year|yr)\b|per (?:month|year|seat|user)|\b(?:plan|tier)s?\b"
SOCIAL_PROOF = (
    r"trusted|loved by|\bjoin(?:ed)?\b|happy|satisfied|\brat(?:ed|ing)\b|reviews"
    r"|\d[km]?\+\s+(?:\w+ )?(?:users|customers|clients|teams|students|developers|people|creators)"
)
LOGO_CLOUD_HEADING = r"\b(?:(?:trusted|used|loved|backed) by|(?:as seen|featured) (?:in|on))\b"
# A marketing figure: 10K+, 99.9%, 24/7, 4.9/5, 3x, $2M.
MARKETING_FIGURE = r"[<>~+$€£₹]?\s?\d[\d.,\s]{0,12}(?:[kmb]\+?|\+|%\+?|[x×★]|/(?:7|5|10))"
BOAST_LABEL = (
    r"\b(?:happy|satisfied|satisfaction|uptime|countries|worldwide|served|success rate|awards"
    r"|years (?:of )?experience|projects (?:completed|delivered))\b"
)
FIGURE = r"[<>~+$€£₹]?\s?\d[\d.,/\s]{0,12}[a-z%×★]{0,5}\+?"


STOCK_PHOTO_HOSTS = (
    *("images.unsplash.com", "plus.unsplash.com", "source.unsplash.com", "images.pexels.com"),
    *("videos.pexels.com", "cdn.pixabay.com", "img.freepik.com", "media.istockphoto.com"),
    *("image.shutterstock.com", "media.gettyimages.com"),
)

UNREADABLE = 2  # a contrast ratio too low to be anyone's chosen look
OFF_SCREEN = 500  # pixels; what is moved further than this is meant not to be seen
