"""Server-side template dialects. A keyword that is not listed is taken to print something."""

from collections.abc import Mapping
from typing import NamedTuple

from uxhooks.lint.reference import word_set


class Dialect(NamedTuple):
    """Delimiters map an opener to its closer, and keywords map to a kind of island."""

    outputs: Mapping[str, str]
    comments: Mapping[str, str]
    statements: Mapping[str, str] = {}  # the code inside starts with one of `keywords`
    keywords: Mapping[str, str] = {}
    actions: Mapping[str, str] = {}  # keywords inside `{{ }}`, as in Go and Handlebars
    directives: Mapping[str, str] = {}  # keywords written `@name`
    slots: tuple[str, ...] = ()  # outputs that print the caller's content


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

# Blocks whose content is shown as a code sample.
JINJA_CODE_BLOCKS = ("highlight", "pygment", "pygments", "codeblock", "code")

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

_PHP = {"<?php": "?>", "<?=": "?>"}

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
}
