"""Server-side template dialects. A keyword that is not listed is taken to print something."""

from collections.abc import Mapping
from typing import NamedTuple

from uxhooks.lint.reference import word_set


class HostLanguage(NamedTuple):
    """Patterns for the programming language inside a template's tags."""

    # Matches strings and comments, and in named groups: a `branch` with its keyword, a bare
    # `block`, a `turn` to another arm, and an `end`.
    tokens: str
    loops: str  # in the code that opens a block
    prints: str = ""  # in a tag that has no output sign
    helpers: str = ""  # the name of a call that is handed a block
    extent: str = ""  # a tag's code, where a string may hold the closing delimiter


class Dialect(NamedTuple):
    """Delimiters map an opener to its closer, and keywords map to a kind of island."""

    outputs: Mapping[str, str]
    comments: Mapping[str, str]
    statements: Mapping[str, str] = {}  # the code inside starts with one of `keywords`
    keywords: Mapping[str, str] = {}
    actions: Mapping[str, str] = {}  # keywords inside `{{ }}`, as in Go and Handlebars
    directives: Mapping[str, str] = {}  # keywords written `@name`
    slots: tuple[str, ...] = ()  # outputs that print the caller's content
    host: HostLanguage | None = None  # the language of its outputs and statements
    literals: tuple[str, ...] = ()  # escaped delimiters


def _kinds(**keywords: str) -> dict[str, str]:
    return {word: kind.rstrip("_") for kind, text in keywords.items() for word in text.split()}


_JINJA_TAGS = _kinds(
    if_="if ifchanged ifequal ifnotequal unless",
    loop="for asyncEach asyncAll",
    macro="macro",
    else_="else elif elseif elsif empty",
    end="endif endifchanged endifequal endifnotequal endunless endfor endeach endall endmacro",
    slot="block",
    include="include",
    silent="""
        load extends import from set endset with endwith endblock spaceless endspaceless autoescape
        endautoescape raw endraw verbatim endverbatim
    """,
)

_GO_ACTIONS = _kinds(
    if_="if with block",
    loop="range",
    macro="define",
    else_="else",
    end="end",
    include="template partial",
)

_BLADE_DIRECTIVES = _kinds(
    if_="""
        if unless isset empty auth guest can cannot canany env production error hassection
        sectionmissing session switch
    """,
    loop="foreach forelse for while",
    else_="else elseif elseauth elseguest elsecan elsecannot elsecanany case default",
    end="""
        endif endunless endisset endempty endauth endguest endcan endcannot endcanany endenv
        endproduction enderror endsession endswitch endforeach endforelse endfor endwhile
    """,
    slot="yield stack parent show",
    include="include includeif includewhen includeunless includefirst each inertia inertiahead",
    expression="php",
    silent="""
        extends endsection stop push endpush prepend endprepend once endonce props aware use inject
        csrf method break continue verbatim endverbatim endcomponent endslot
    """,
)

# In a Blade file's <style>, these are CSS and not directives.
CSS_AT_RULES = word_set("media supports container import scope")

_TWIG_TAGS = _JINJA_TAGS | _kinds(
    helper="embed component",
    end="endembed endcomponent",
    silent="use do apply endapply form_theme trans_default_domain types props",
)

_LIQUID_TAGS = _kinds(
    if_="if unless case",
    loop="for tablerow",
    helper="form capture",
    else_="else elsif when",
    end="endif endunless endcase endfor endtablerow endform endcapture",
    include="include render section sections content_for",
    silent="assign layout break continue raw endraw endpaginate paginate",
)
# Blocks that hold no markup, or none that is shown as markup.
OPAQUE_BLOCKS = word_set(
    "highlight pygment pygments codeblock code schema javascript stylesheet style doc"
)
ESCAPING_FILTER = r"[\s|](?:force_?escape|escape|e)\b"  # in `{% filter %}` and `{% apply %}`

_STRING = r""""(?:[^"\\]|\\[\s\S])*+"?|'(?:[^'\\]|\\[\s\S])*+'?"""
_C_COMMENT = r"/\*[\s\S]*?(?:\*/|\Z)|//.*"
_PARENTHESES = r"\((?:[^()]++|" * 6 + "(?!)" + r")*+\)" * 6
_HEADER = rf"\b(?:if|for|foreach|while|switch)\s*{_PARENTHESES}\s*"
_ELSE = rf"else\s*(?:if\s*{_PARENTHESES}\s*)?"
_BRACES = rf"(?P<turn>\}}\s*{_ELSE}\{{%s)|(?P<branch>{_HEADER}%s)|(?P<block>\{{)|(?P<end>\}}%s)"
_HEREDOC = r"""<<<[ \t]*["']?(\w+)[\s\S]*?(?:\n[ \t]*\1\b|\Z)"""
_CASE = r"\b(?:case\b[^:;\n]{1,200}|default\s*):"

_JAVASCRIPT = HostLanguage(
    tokens=rf"{_STRING}|`[^`]*`?|{_C_COMMENT}|" + _BRACES % (f"|{_CASE}", r"\{", ""),
    loops=r"^(?:for|while)\b|\.(?:forEach|map|each)\([^{};]*\{\Z",
    prints=r"\binclude\b",
)
_PHP_CODE = HostLanguage(
    tokens=rf"{_HEREDOC}|{_STRING}|{_C_COMMENT}|#.*|"
    + _BRACES % (rf"|\b{_ELSE}:|{_CASE}", "[{:]", r"|\bend(?:if|for|foreach|while|switch)\b"),
    loops=r"^(?:for|foreach|while)\b",
    prints=r"\b(?:echo|print|include|require)|[\w\]]\s*\(",
    extent=rf"(?:{_HEREDOC}|{_STRING}|/\*[\s\S]*?(?:\*/|\Z)|(?://|#)(?:(?!\?>).)*|(?!\?>)[\s\S])*+",
)
_RUBY = HostLanguage(
    tokens=rf"{_STRING}|#.*|(?P<turn>(?:^|(?<=[\n;]))[ \t]*+(?:else|elsif|when|in|rescue)\b)"
    r"|(?P<branch>(?:^|(?<=[\n;=(]))[ \t]*+(?:if|unless|case|begin|for|while|until)\b(?!:))"
    r"|(?P<block>\bdo\b(?!:)|\{)|(?P<end>(?<![.:])\bend\b(?!:)|\})",
    loops=r"^\s*(?:for|while|until)\b|\.(?:each\w*|find_each|map|collect|times|upto|in_groups_of)\b",
    prints=r"\b(?:concat|yield)\b",
    helpers=r"\W*([\w.]+)",
)
_ELIXIR = HostLanguage(
    tokens=rf"{_STRING}|#.*|(?P<block>\bdo\b(?!:)|\bfn\b[^>]{{0,200}}>)|(?P<end>\bend\b(?!:))"
    r"|(?P<turn>^\s*else\b(?!:)|->\s*\Z)",
    loops=r"^\s*for\b|Enum\.",
    helpers=r"\W*+(?!(?:if|unless|case|cond|with)\b)([\w.]+)",
)

_PHP = {"<?php": "?>", "<?=": "?>"}

_EEX = Dialect(
    outputs={"<%=": "%>"},
    comments={"<%#": "%>", "<%!--": "--%>"},
    statements={"<%": "%>"},
    host=_ELIXIR,
    literals=("<%%",),
)

# By language. An .html file may be in any of several dialects, so "template" is their union.
DIALECTS = {
    "template": Dialect(
        outputs={"{{": "}}", "{{{": "}}}", "<%": "%>", **_PHP},
        comments={"{#": "#}", "{{!--": "--}}", "{{!": "}}"},
        statements={"{%": "%}"},
        keywords=_JINJA_TAGS,
        actions=_GO_ACTIONS,
    ),
    "blade": Dialect(
        outputs={"{{": "}}", "{!!": "!!}", **_PHP},
        comments={"{{--": "--}}"},
        directives=_BLADE_DIRECTIVES,
        slots=("$slot",),
    ),
    "twig": Dialect({"{{": "}}"}, {"{#": "#}"}, {"{%": "%}"}, _TWIG_TAGS),
    "liquid": Dialect({"{{": "}}"}, {}, {"{%": "%}"}, _LIQUID_TAGS),
    "handlebars": Dialect(
        outputs={"{{": "}}", "{{{": "}}}"},
        comments={"{{!--": "--}}", "{{!": "}}", "{{~!": "}}"},
        actions=_kinds(else_="else ^", include=">", slot="yield"),
    ),
    "erb": Dialect(
        outputs={"<%=": "%>", "<%==": "%>"},
        comments={"<%#": "%>"},
        statements={"<%": "%>", "<%-": "%>"},
        host=_RUBY,
        literals=("<%%",),
    ),
    "ejs": Dialect(
        outputs={"<%=": "%>", "<%-": "%>"},
        comments={"<%#": "%>"},
        statements={"<%": "%>", "<%_": "%>"},
        host=_JAVASCRIPT,
        literals=("<%%",),
    ),
    "eex": _EEX,
    "heex": _EEX._replace(outputs={**_EEX.outputs, "{": "}"}),
    "php": Dialect({"<?=": "?>"}, {}, {"<?php": "?>", "<? ": "?>"}, host=_PHP_CODE),
}
