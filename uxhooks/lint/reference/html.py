"""HTML elements and attributes, from the WHATWG standard."""

from uxhooks.lint.reference import word_set

VOID_ELEMENTS = word_set("area base br col embed hr img input link meta param source track wbr")

# Their content is not markup.
RAW_TEXT_ELEMENTS = word_set("script style textarea title iframe xmp noembed noframes")

CODE_ELEMENTS = word_set("code pre kbd samp tt xmp")

HEADINGS = word_set("h1 h2 h3 h4 h5 h6")

FIELDS = ("input", "select", "textarea")

_BLOCKS = HEADINGS | word_set("""
    address article aside blockquote center dd details dialog dir div dl dt fieldset figcaption
    figure footer form header hgroup hr li main menu nav ol p pre search section summary table ul
""")

_INLINE_ELEMENTS = word_set("""
    a abbr b bdi bdo big cite code data del dfn em font i ins kbd label mark q s samp small span
    strike strong sub sup time tt u var
""")

ELEMENTS = (
    VOID_ELEMENTS
    | RAW_TEXT_ELEMENTS
    | _BLOCKS
    | _INLINE_ELEMENTS
    | word_set("""
        audio body button canvas caption colgroup datalist head html legend map marquee math meter
        noscript object optgroup option output picture progress rp rt ruby select slot svg table
        tbody td template tfoot th thead tr video
        acronym applet basefont bgsound blink frame frameset isindex nobr spacer
        circle defs ellipse g line path polygon polyline rect symbol use
    """)
)

TABLE_SECTIONS = word_set("tbody tfoot thead")

# For each element whose end tag is optional, the start tags that imply it.
ENDED_BY = {
    "p": _BLOCKS | TABLE_SECTIONS | word_set("td th tr"),
    "li": word_set("li"),
    "dt": word_set("dt dd"),
    "dd": word_set("dt dd"),
    "rt": word_set("rt rp"),
    "rp": word_set("rt rp"),
    "option": word_set("option optgroup hr"),
    "optgroup": word_set("optgroup hr"),
    "td": TABLE_SECTIONS | word_set("td th tr"),
    "th": TABLE_SECTIONS | word_set("td th tr"),
    "tr": TABLE_SECTIONS | word_set("tr"),
    "thead": TABLE_SECTIONS,
    "tbody": TABLE_SECTIONS,
    "tfoot": TABLE_SECTIONS,
    "caption": TABLE_SECTIONS | word_set("colgroup col tr"),
    "colgroup": TABLE_SECTIONS | word_set("colgroup tr"),
    "head": _BLOCKS | _INLINE_ELEMENTS | word_set("body img button input svg"),
    "body": word_set(""),
    "html": word_set(""),
}

# An implied end tag reaches through these when they were left open.
LEFT_OPEN_ELEMENTS = _INLINE_ELEMENTS

BOOLEAN_ATTRIBUTES = word_set("""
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

# The tokens of the `autocomplete` attribute.
ADDRESS_KINDS = word_set("shipping billing")
CONTACT_KINDS = word_set("home work mobile fax pager")

# Only these may follow a contact kind.
CONTACT_FIELDS = word_set("""
    tel tel-country-code tel-national tel-area-code tel-local tel-local-prefix tel-local-suffix
    tel-extension email impp
""")

AUTOFILL_FIELDS = CONTACT_FIELDS | word_set("""
    name honorific-prefix given-name additional-name family-name honorific-suffix nickname username
    new-password current-password one-time-code organization-title organization street-address
    address-line1 address-line2 address-line3 address-level1 address-level2 address-level3
    address-level4 country country-name postal-code cc-name cc-given-name cc-additional-name
    cc-family-name cc-number cc-exp cc-exp-month cc-exp-year cc-csc cc-type transaction-currency
    transaction-amount language bday bday-day bday-month bday-year sex url photo
""")
