"""What each template keyword does. A keyword that is not listed is taken to print something."""

from uxhooks.lint.reference import word_set


def _kinds(**keywords: str) -> dict[str, str]:
    return {word: kind.rstrip("_") for kind, text in keywords.items() for word in text.split()}


JINJA_TAGS = _kinds(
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

GO_ACTIONS = _kinds(
    if_="if with block",
    loop="range",
    macro="define",
    else_="else",
    end="end",
    include="template partial",
)

BLADE_DIRECTIVES = _kinds(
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
