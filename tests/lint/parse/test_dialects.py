"""Angular, the server-side dialects, MDX, Less, indented Sass and markup in strings."""

import pytest

from tests.support.lint import findings
from tests.support.outline import outline
from uxhooks.lint.parse import language_of, parse

NG = "a.component.html"
ICON = '<svg aria-hidden="true"></svg>'


def spans(name, source, rule):
    return [found[4] for found in findings(source, name, rule)]


@pytest.mark.parametrize(
    ("name", "source", "expected"),
    [
        (NG, "@for (a of b(); track a) {<li>{{a}}</li>} @empty {<p>x</p>}", "li*(?) p('x')"),
        (NG, "@if (n<max) {<hr>} @if (a) {<br>}<p>b</p>", "hr br p('b')"),
        (NG, "@switch (a) { @case ('}') {<hr>} @default {<br>} }", "hr br"),
        (NG, "@let a = b < c ? ';' : 1;<p>{n, plural, =0 {no} other {<b>a</b>}}</p>", "p(?)"),
        (NG, '<p title="a}">me@if.com</p>', "p('me@if.com')"),
        ("a.html", '@defer (on idle) {<b (click)="a()"></b>} @placeholder {<hr>}', "b hr"),
        ("a.erb", "<% a.each do |b| %><li><%= b %></li><% end %><hr>", "li*(?) hr"),
        ("a.erb", "<%= link_to a, class: 'do' do %><b></b><% end %><hr>", "link_to()(b) hr"),
        ("a.erb", "<b><% x = 1 if y %><%# <i> %><% a.map { |b| b } %></b>", "b"),
        ("a.erb", "<b><%= t('a') if b -%></b><%= f(a: {b: 1}) %>", "b(?) ?"),
        ("a.ejs", "<% a.forEach(function (b) { %><li></li><% }) %><hr>", "li* hr"),
        ("a.ejs", "<b><% if (a({})) { %><% } else { %><% } %></b><%- include('a') %>", "b ?"),
        ("a.php", "<?php foreach (f($a) as $b): ?><li></li><?php endforeach ?><hr>", "li* hr"),
        ("a.php", "<b><?php if (f()) { ?><?php } ?></b><i><?php f(); ?></i>", "b i(?)"),
        ("a.php", "<?php $a = '?><b>'; ?><hr><?php echo '<img>';", "hr ?"),
        ("a.php", "<?php\nclass A { function b() { return '<img>'; } }", ""),
        ("a.twig", "{% for a in b %}<li>{{ a }}</li>{% endfor %}{# <b> #}<hr>", "li*(?) hr"),
        ("a.liquid", "{% form 'a' %}<b></b>{% endform %}{% # <i> %}", "form()(b)"),
        ("a.liquid", '{% schema %}{"a": "<img>"}{% endschema %}<hr>', "? hr"),
        ("a.hbs", "{{#foreach a}}<li>{{> b}}</li>{{else}}<hr>{{/foreach}}", "li*(?) hr"),
        (
            "a.heex",
            '<.link a={%{b: "}"}}><:c>{@d}</:c></.link><i :for={a <- b} />',
            ".link(:c(?)) i*",
        ),
        ("a.heex", "<%= for a <- b do %><li></li><% end %><%!-- <b> --%><hr>", "li* hr"),
        ("a.ex", '@doc """\n<img>\n"""\ndef a(b) do\n~H"""\n<p>{@a}</p>\n"""\nend', "p(?)"),
        (
            "a.cshtml",
            "@model List<A>\n@foreach (var a in b) { var c = d<e; <li>@a.B()</li> }",
            "li*(?)",
        ),
        ("a.cshtml", "@if (a) { <b>x</b> } else { @:y\n }<p>a@b.c</p>", "b('x') 'y' p('a@b.c')"),
        ("a.cshtml", '@{ var a = "<b>"; }@* <i> *@<p>@(a < b)</p>', "p(?)"),
        ("a.razor", '<Button @onclick="() => a()" />@code { List<A> a = new(); }', "Button"),
        ("a.mdx", "```html\n<img>\n```\n`<img>` {a < b} <b>c</b>", "? ? ? b('c')"),
        ("a.razor", '@page "/a"\r<hr>', "hr"),
        ("a.mdx", "<code>```</code> [a](<https://b.c>)", "code('```') ? ? ?"),
        ("a.mdx", "export const a = <img />\n\n<CodePreview><img /></CodePreview>", "?"),
    ],
)
def test_structure(name, source, expected):
    assert outline(name, source) == expected


@pytest.mark.parametrize(
    ("name", "source"),
    [
        (NG, '<button appHint="Remove the row" (click)="rm()"></button>'),
        (NG, "<button pButton [label]=\"'save' | translate\"></button>"),
        (NG, '<button tooltip="Close"></button>'),
        (NG, f'<button [ariaLabel]="a">{ICON}</button>'),
        (NG, f'<button attr.aria-label="{{{{ a }}}}">{ICON}</button>'),
        (NG, '<button><ng-container *ngTemplateOutlet="a"></ng-container></button>'),
        (NG, '<button><ng-container [ngTemplateOutlet]="a" /></button>'),
        ("a.erb", "<button <%= tag.attributes(a) %>></button>"),
        ("a.cshtml", '<button asp-for="A"></button>'),
        ("a.razor", '<button @attributes="A"></button>'),
        ("a.heex", "<button {@rest}></button>"),
        ("a.hbs", "<button ...attributes></button>"),
        (NG, '<button><mat-icon aria-hidden="false" aria-label="Close">close</mat-icon></button>'),
        ("a.js", "html`<button .ariaLabel=${a}></button>`"),
        ("a.js", "a.innerHTML = '<button>' + b + '</button>'"),
        ("a.js", "a.innerHTML += '<button>'; a.innerHTML += b + '</button>'"),
        ("a.js", "a.innerHTML = '<button class=b></button>'; a.querySelector('.b').title = c"),
    ],
)
def test_what_may_supply_a_name_is_unknown(name, source):
    assert len(parse(name, source).by_tag["button"]) == 1
    assert spans(name, source, "button-name") == []


@pytest.mark.parametrize(
    ("name", "source"),
    [
        (NG, f"<button>@if (a()) {{{ICON}}} @else {{{ICON}}}</button>"),
        (NG, f'<button mat-icon-button *ngIf="a" [disabled]="b" (click)="c()">{ICON}</button>'),
        (NG, "<button mat-icon-button><mat-icon>close</mat-icon></button>"),
        ("a.erb", f"<button><% if a %>{ICON}<% else %>{ICON}<% end %></button>"),
        ("a.razor", f'<button @onclick="A">@if (a) {{ {ICON} }}</button>'),
        ("a.js", f"html`<button ?disabled=${{a}} @click=${{b}}>{ICON}</button>`"),
    ],
)
def test_template_code_is_not_a_name(name, source):
    assert len(spans(name, source, "button-name")) == 1


@pytest.mark.parametrize(
    ("name", "template"),
    [
        (NG, "@if (a) {{ {0} }} @else if (b) {{ {0} }} @else {{ {0} }}"),
        (NG, "@switch (a) {{ @case (1) {{ {0} }} @case (2) {{ {0} }} }}"),
        (NG, '<p *ngIf="a; else b">{0}</p><ng-template #b>{0}</ng-template>'),
        (NG, '<p *ngSwitchCase="1">{0}</p><p *ngSwitchDefault>{0}</p>'),
        ("a.erb", "<% case a %><% when 1 %>{0}<% else %>{0}<% end %>"),
        ("a.php", "<?php if ($a): ?>{0}<?php elseif (b()): ?>{0}<?php endif; ?>"),
        ("a.ejs", "<% if (a) {{ %>{0}<% }} else if (b) {{ %>{0}<% }} %>"),
        ("a.heex", "<%= case a do %><% 1 -> %>{0}<% _ -> %>{0}<% end %>"),
        ("a.liquid", "{{% case a %}}{{% when 1 %}}{0}{{% when 2 %}}{0}{{% endcase %}}"),
        ("a.cshtml", "@if (a) {{ {0} }} else {{ {0} }}"),
        ("a.js", "a.innerHTML = `<p>${{b ? `{0}` : `{0}`}}</p>`"),
    ],
)
def test_arms_of_a_condition_may_share_an_id(name, template):
    field = '<input id="q">'
    assert spans(name, template.format(field), "duplicate-id") == []
    assert spans(name, template.format(field + field), "duplicate-id")


@pytest.mark.parametrize(
    "source",
    [
        "a.innerHTML = `IMG`",
        "a.insertAdjacentHTML('beforeend', '<p>' + b + 'IMG</p>')",
        "$('#a').append('IMG')",
        "a.innerHTML = b.map((c) => `<li>IMG</li>`).join('')",
        "a.innerHTML = `<ul>${b.map((c) => `<li>IMG</li>`).join('')}</ul>`",
        "let s = ''; for (const c of b) s += 'IMG'; a.innerHTML = s",
        "const rows = []; rows.push('IMG'); a.innerHTML = rows.join('')",
        "function card(c) { return `IMG` } a.innerHTML = b.map(card).join('')",
        "export function renderCard() { return `IMG` }",
        "class A { render() { return html`IMG` } }",
        "import { Component } from '@angular/core'; @Component({ template: `IMG` }) class A {}",
    ],
)
@pytest.mark.parametrize("name", ["a.js", "a.ts"])
def test_markup_that_reaches_the_page_is_read(name, source):
    assert spans(name, source.replace("IMG", "<img src=a.png>"), "image-name") == [
        "<img src=a.png>"
    ]


def test_inline_scripts_and_escaped_quotes_keep_their_positions():
    image = r"<img src=\"é.png\">"
    page = f'<html><body><script>g.innerHTML = "<p>\\n{image}<\\/p>"</script></body></html>'
    assert spans("a.html", page, "image-name") == [image]


@pytest.mark.parametrize(
    "source",
    [
        "throw new Error('IMG needs alt')",
        "const sample = `IMG`; pre.textContent = sample",
        "a.innerHTML = escape('IMG')",
        "a.innerHTML = `<pre>${highlight('IMG')}</pre>`",
        "$('IMG').attr('alt', b).appendTo(c)",
        "// a.innerHTML = 'IMG'",
        "function renderEmail() { return `IMG` }",
        "frame.document.write('<html>IMG</html>')",
    ],
)
def test_other_strings_are_not_markup(source):
    source = source.replace("IMG", "<img src=a.png>") + "\nb.innerHTML = c"
    assert spans("a.js", source, "image-name") == []


@pytest.mark.parametrize(
    ("name", "comment"),
    [
        ("a.erb", "<%# W %>"),
        ("a.erb", "<% # W -%>"),
        ("a.ejs", "<% /* W */ %>"),
        ("a.php", "<?php // W ?>"),
        ("a.twig", "{# W #}"),
        ("a.liquid", "{% # W %}"),
        ("a.liquid", "{% comment %}W{% endcomment %}"),
        ("a.hbs", "{{! W }}"),
        ("a.heex", "<%!-- W --%>"),
        ("a.cshtml", "@* W *@"),
        ("a.mdx", "{/* W */}"),
        (NG, "<!-- W -->"),
    ],
)
def test_waivers_use_the_languages_own_comments(name, comment):
    waiver = comment.replace("W", "uxhooks-ignore image-name: a tracking pixel")
    source = f"{waiver}\n<img src='a.png' />\n<img src='b.png' />"
    assert spans(name, source, "image-name") == ["<img src='b.png' />"]


def test_where_a_string_is_put_is_unknown():
    page = """<html><style>body { background: #fff }</style><body><label id=a>Port</label><script>
        a.innerHTML = '<input>'; b.innerHTML = '<p style="color: #fff">High water</p><input>'
    </script></body></html>"""
    assert spans("a.html", page, "text-contrast") == []
    assert len(spans("a.html", page, "field-name")) == 1


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.less", "@c: #ccc;\np { color: @c; background: #fff }"),
        ("a.sass", "$c: #ccc\np\n  color: $c\n  background: #fff"),
    ],
)
def test_less_and_sass_variables_are_resolved(name, source):
    assert len(spans(name, source, "text-contrast")) == 1


def test_an_email_needs_no_title_or_lang():
    source = "<html><meta name=viewport content='user-scalable=no'><body><p>a</p></body></html>"
    assert spans("emails/welcome.twig", source, "viewport-zoom") == []
    for rule in ("html-lang", "page-title"):
        assert spans("app/views/layouts/mailer.html.erb", source, rule) == []
        assert spans("app/views/layouts/site.html.erb", source, rule) == ["<html>"]


@pytest.mark.parametrize("name", ["a.text.erb", "a.js.erb", "feed.xml.twig", "a.css.liquid"])
def test_templates_of_other_formats_are_not_read(name):
    assert language_of(name) is None


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.less", "@c: #ccc;\n.m(@a; @b) { top: @a }\n.a, .b { .m(1; 2); i { color: @c } }"),
        (
            "a.sass",
            "$c: #ccc\n/* a\n  b: c\n=m($a)\n  top: $a\n.a,\n.b\n  +m(1)\n  i\n    color: $c\n",
        ),
    ],
)
def test_less_and_indented_sass(name, source):
    document = parse(name, source)
    _, outer, inner = document.style_rules
    assert [(each.name, each.value) for each in document.variables] == [("$c", "#ccc")]
    assert outer.has_unknown
    assert inner.selectors == (".a i", ".b i")
    assert [each.source[:7] for each in inner.declarations] == ["color: "]


@pytest.mark.parametrize(
    "source",
    [
        "import { css } from 'lit'; const s = css`button { color: red }`",
        "import '@angular/core'; @Component({ styles: [`button { color: red }`] }) class A {}",
    ],
)
def test_a_components_styles_are_a_sheet(source):
    rules = [rule for rule in parse("a.ts", source).style_rules if rule.declarations]
    assert [rule.selectors for rule in rules] == [("button",)]


@pytest.mark.parametrize(
    ("words", "encoding"), [("日本のボタン", "cp932"), ("“{a}” é{b}", "cp1252")]
)
def test_a_legacy_encoding_does_not_hide_what_follows(words, encoding):
    source = f"const A = () => <p><b>{words}</b><img src='a.png' /></p>"
    text = source.encode(encoding).decode("utf-8", "surrogateescape")
    assert [element.tag for element in parse("a.jsx", text).elements] == ["p", "b", "img"]
