"""How Angular, Razor, HEEx, Lit, Ember and MDX write attributes."""

from uxhooks.lint.reference import word_set

_DIRECTIVE = "..."  # an attribute that may give its element any attributes and content
_HTML_ATTRIBUTES = "|".join(
    sorted(
        word_set("""
        abbr accept accept-charset accesskey action align allow allowfullscreen alt as async
        autocapitalize autocomplete autocorrect autofocus autoplay bgcolor border capture
        cellpadding cellspacing charset checked cite class color cols colspan content
        contenteditable controls coords crossorigin datetime decoding default defer dir disabled
        download draggable enctype enterkeyhint fetchpriority for form formaction frameborder
        headers height hidden href hreflang http-equiv id inert inputmode kind label lang list
        loading loop max maxlength media method min minlength multiple muted name novalidate open
        pattern placeholder playsinline popover popovertarget poster preload readonly
        referrerpolicy rel required reversed role rows rowspan sandbox scope selected shape size
        sizes slot span spellcheck src srcdoc srclang srcset start step style tabindex target
        title type usemap value width wrap
        clip-rule cx cy d fill fill-rule focusable points preserveaspectratio r rx ry stroke
        stroke-linecap stroke-linejoin stroke-width transform version viewbox x xmlns y
    """)
    )
)
_INERT_ANGULAR = (
    r"ng(?:model\w*|value|nonbindable|switch|projectas)|form(?:control|group|array)(?:name)?"
    r"|routerlinkactive\w*|queryparams\w*|fragment|i18n(?:-.*)?|priority|matinput|matripple"
    r"|mat-?(?:\w+-)?(?:button|fab)|mat(?:icon)?(?:button|prefix|suffix)|pinputtext|pripple"
)

# How each syntax spells attributes: the first pattern that matches a whole name (in lower case)
# gives the name that Vue would use. An empty one drops the attribute.
ATTRIBUTE_SPELLINGS: dict[str, tuple[tuple[str, str], ...]] = {
    "angular": (
        (r"\[?\(?(?:" + _INERT_ANGULAR + r")\)?\]?", ""),
        (r"\[?routerlink\]?", ":href"),
        (r"\[?ngsrc\]?", ":src"),
        (r"\[htmlfor\]", ":for"),
        (r"\[aria([a-z]+?)(?:elements)?\]", r":aria-\1"),
        (r"attr\.(.+)", r"\1"),
        (r"\*ng(?:if|for)|\[(?:innerhtml|innertext|textcontent|ngclass|ngstyle)\]", r"\g<0>"),
        (r"\*ngswitch(?:case|default)", "v-else"),
        (r"\*\w*(?:outlet|portal\w*)", "v-html"),
        (r"\*\w*for\w*", "v-for"),
        (r"\*.*", "v-if"),
        (rf"\[?(?:{_HTML_ATTRIBUTES}|(?:aria-|data-|attr\.|class\.|style\.|on).*)\]?", r"\g<0>"),
        (r"[(#].*", r"\g<0>"),
        (r".*", _DIRECTIVE),
    ),
    "razor": (
        (r"@(on\w+)", r":\1"),
        (r"@attributes|asp-(?!append-version|route-).*", _DIRECTIVE),
        (r"@.*", ""),
    ),
    "heex": ((":if", "v-if"), (":for", "v-for"), (":let|:key", ""), ("phx-hook", _DIRECTIVE)),
    "lit": (
        (r"\.(?:innerhtml|innertext|textcontent)", "v-html"),
        (r"\.aria([a-z]+?)(?:elements)?", r":aria-\1"),
        (r"\.?htmlfor", ":for"),
        (r"\.?classname", ":class"),
        (r"[.?](\w+)", r":\1"),
    ),
    "handlebars": ((r"\.\.\.attributes", _DIRECTIVE), (r"@\w+", "")),
    "mdx": (("classname", "class"), ("htmlfor", "for"), ("dangerouslysetinnerhtml", "v-html")),
}
