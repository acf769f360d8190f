"""HTML elements and attributes, from the WHATWG standard."""

from uxhooks.lint.reference import words

VOID_ELEMENTS = words("area base br col embed hr img input link meta param source track wbr")

# Their content is not markup.
RAW_TEXT_ELEMENTS = words("script style textarea title iframe xmp noembed noframes")

CODE_ELEMENTS = words("code pre kbd samp tt xmp")

HEADINGS = words("h1 h2 h3 h4 h5 h6")

FIELDS = ("input", "select", "textarea")

_BLOCKS = HEADINGS | words("""
    address article aside blockquote center dd details dialog dir div dl dt fieldset figcaption
    figure footer form header hgroup hr li main menu nav ol p pre search section summary table ul
""")

_INLINE_ELEMENTS = words("""
    a abbr b bdi bdo big cite code data del dfn em font i ins kbd label mark q s samp small span
    strike strong sub sup time tt u var
""")

ELEMENTS = (
    VOID_ELEMENTS
    | RAW_TEXT_ELEMENTS
    | _BLOCKS
    | _INLINE_ELEMENTS
    | words("""
        audio body button canvas caption colgroup datalist head html legend map marquee math meter
        noscript object optgroup option output picture progress rp rt ruby select slot svg table
        tbody td template tfoot th thead tr video
        acronym applet basefont bgsound blink frame frameset isindex nobr spacer
        circle defs ellipse g line path polygon polyline rect symbol use
    """)
)

_SECTIONS = words("tbody tfoot thead")

# For each element whose end tag is optional, the start tags that imply it.
ENDED_BY = {
    "p": _BLOCKS | _SECTIONS | words("td th tr"),
    "li": words("li"),
    "dt": words("dt dd"),
    "dd": words("dt dd"),
    "rt": words("rt rp"),
    "rp": words("rt rp"),
    "option": words("option optgroup hr"),
    "optgroup": words("optgroup hr"),
    "td": _SECTIONS | words("td th tr"),
    "th": _SECTIONS | words("td th tr"),
    "tr": _SECTIONS | words("tr"),
    "thead": _SECTIONS,
    "tbody": _SECTIONS,
    "tfoot": _SECTIONS,
    "caption": _SECTIONS | words("colgroup col tr"),
    "colgroup": _SECTIONS | words("colgroup tr"),
    "head": _BLOCKS | _INLINE_ELEMENTS | words("body img button input svg"),
    "body": words(""),
    "html": words(""),
}

# An implied end tag reaches through these when they were left open.
LEFT_OPEN_ELEMENTS = _INLINE_ELEMENTS

BOOLEAN_ATTRIBUTES = words("""
    allowfullscreen async autofocus autoplay checked controls default defer disabled
    formnovalidate hidden inert ismap loop multiple muted novalidate open playsinline readonly
    required reversed selected
""")


# "Non-conforming features", each with its replacement. <marquee> has a rule of its own.
OBSOLETE_ELEMENTS = {
    "acronym": "<abbr>",
    "applet": "<object>",
    "basefont": "CSS",
    "big": "font-size",
    "blink": "still text",
    "center": "text-align or auto margins",
    "dir": "<ul>",
    "font": "CSS",
    "frameset": "<iframe> or CSS layout",
    "nobr": "white-space: nowrap",
    "strike": "<s> or <del>",
    "tt": "<code> or <kbd>",
}
OBSOLETE_ATTRIBUTES = {"bgcolor": "background-color", "alink": "CSS", "vlink": "CSS"}
