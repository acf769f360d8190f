"""What each fix that changes the look writes, and what holds for every fix on every example."""
# ruff: noqa: E501

import re
import struct
from collections import Counter

import html5lib
import pytest
import tree_sitter
import tree_sitter_typescript

from tests.lint.rules.test_examples import TABLES, examples_in
from tests.support.lint import with_every_fix
from tests.support.marks import unmarked

TAILWIND = {"package.json": '{"dependencies": {"tailwindcss": "3.4"}}'}
THEMED = TAILWIND | {
    "tailwind.config.js": "export default {theme: {extend: {colors: {primary: '#0f766e'}}}}"
}
TOKENS = ":root { --primary: #0f766e } "
WITH_BUTTON = "import { Button } from './button'\n"
BUTTON = {
    "button.tsx": """import { Slot } from "@radix-ui/react-slot"
export function Button({ asChild = false, size, ...props }) {
  const Comp = asChild ? Slot : "button"
  return <Comp {...props} />
}"""
}
BLOB = '<div className="absolute rounded-full bg-red-400 blur-3xl" />'
PARAGRAPH = "Rye bread is baked each morning, and delivered before breakfast. " * 3
PNG = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + struct.pack(">II5B", 640, 420, 8, 2, 0, 0, 0) + bytes(4)
IMAGES = {"public/loaf.png": PNG, "src/loaf.png": PNG, "src/broken.png": b"text"}


def page(body, style=""):
    head = f"<head><title>Rye</title><style>{style}</style></head>"
    return f'<html lang="en">{head}<body>{body}</body></html>'


def jsx(markup):
    return f"export const A = ({{ on, x }}) => <main>{markup}</main>"


def classes(names, tag="div"):
    return jsx(f'<{tag} className="{names}">Rye bread</{tag}>')


# «old|new» marks an edit. A source without marks has a finding, and is left as it is.
CASES = {
    "transition-all": [
        ("a.tsx", classes("«transition-all|transition-colors» hover:bg-red-50 md:p-4"), TAILWIND),
        ("a.tsx", classes("«md:!transition-all|md:!transition-shadow» hover:shadow"), TAILWIND),
        ("a.tsx", classes("«transition-all|transition» hover:shadow hover:scale-105"), TAILWIND),
        ("a.tsx", classes("transition-all w-4 hover:w-8"), TAILWIND),
        ("a.tsx", classes("fixed «transition-all|transition-[width]» w-4 hover:w-8"), TAILWIND),
        ("a.css", ".a { transition: «all 1ms|color 1ms, opacity 1ms» } .a:hover { color: red; cursor: help } .b.on .a { opacity: 0 } .ab:hover { top: 0 }", {}),
        ("a.css", ".a { transition: all 1ms }", {}),
        ("a.tsx", jsx("<p style={{ transition: '«all|opacity» 1ms', opacity: on ? 1 : 0 }}>Rye</p>"), {}),
    ],
    "text-contrast": [
        ("a.tsx", classes("border border-green-«500|700» bg-green-«500|700» text-white active:bg-green-«700|900»"), TAILWIND),
        ("a.tsx", classes("bg-white text-gray-600 hover:text-gray-700 dark:bg-gray-900 dark:text-gray-«600|400»"), TAILWIND),
        ("a.tsx", classes("bg-white «text-gray-400|text-gray-500»"), TAILWIND),
        ("a.tsx", classes("bg-white «text-black/30|text-black/60»"), TAILWIND),
        ("a.tsx", classes("bg-white «text-teal-500|text-primary»"), THEMED),
        ("a.tsx", classes("«bg-green-500|bg-green-700» text-white hover:«bg-green-600|bg-green-800»"), TAILWIND),
        ("a.tsx", classes("bg-amber-400 «text-white|text-amber-950»"), TAILWIND),
        ("a.tsx", classes("bg-white «text-red-400|text-red-600 dark:text-red-400» dark:bg-black"), TAILWIND),
        ("a.html", page("<p>Rye</p>", "body { background: #111 } p { background: #22c55e; color: «#fff|#00280c» }"), {}),
        ("a.css", ":root { --background: #111; --go: #22c55e; --go-foreground: «#fff|#00280c» }", {}),
        ("a.tsx", classes("bg-black text-white/10"), TAILWIND),
        ("a.html", page('<p style="color: «#AAA|#757575»">Rye</p>'), {}),
        ("a.html", page("<p>Rye</p>", "p { color: «rgb(170, 170, 170)|rgb(117, 117, 117)» }"), {}),
        ("a.html", page("<p>Rye</p>", "p { opacity: «.3|0.6» }"), {}),
        ("a.html", page("<p>Rye</p>", TOKENS + "p { color: «#14b8a6|var(--primary)» }"), {}),
        ("a.html", page("<p>Rye</p>", ":root { --grey-4: #aaa; --grey-6: #555 } p { color: var(--grey-«4|6») }"), {}),
        ("a.html", page("<p>Rye</p>", ":root { --soft: 210 «20% 60|16% 47»% } p { color: hsl(var(--soft)) }"), {}),
        ("a.css", ":root { --go: «#16a34a|#008739» } .go { background: var(--go); color: #fff; font-size: 1rem }", {}),
    ],
    "purple-blue-gradient": [
        ("a.css", ".a { background: linear-gradient(#9333ea, «#2563eb|#9333ea») bottom / 100% 2px no-repeat }", {}),
        ("a.css", ".a { background: «linear-gradient(#9333ea, #2563eb)|#9333ea»; background-size: 200% 200% }", {}),
        ("a.css", ".a { border-image: linear-gradient(#9333ea, «#2563eb|#9333ea») 1 }", {}),
        ("a.tsx", classes("bg-gradient-to-r from-blue-600 to-«purple|blue»-600 bg-[length:0%_2px] bg-no-repeat"), TAILWIND),
        ("a.tsx", classes("bg-white hover:bg-gradient-to-r from-blue-600 to-«purple|blue»-600"), TAILWIND),
        ("a.tsx", jsx('<p className="absolute bg-gradient-to-t from-purple-900 via-«blue|purple»-900/60 to-transparent" />'), TAILWIND),
        ("a.css", ".a { background: linear-gradient(#9333ea, «#2563eb|#9333ea»80, transparent) }", {}),
        ("a.tsx", classes("p-4 «bg-gradient-to-r from-blue-600 to-purple-600|bg-primary» text-white"), THEMED),
        ("a.tsx", classes("«bg-gradient-to-r from-blue-600 to-purple-600 hover:from-blue-700|bg-blue-600 hover:bg-blue-700» text-white"), TAILWIND),
        ("a.tsx", classes("«bg-gradient-to-r from-blue-500 to-purple-500|bg-blue-600» text-sm text-white"), TAILWIND),
        ("a.ts", "export const A = [{ color: 'from-purple-600 to-«blue|purple»-700' }]", TAILWIND),
        ("a.css", TOKENS + ".a { background: «linear-gradient(90deg, #2563eb 0%, #9333ea)|var(--primary)»; }", {}),
        ("a.tsx", jsx("<p style={{ «backgroundImage: 'linear-gradient(#2563eb, #9333ea)|backgroundColor: '#2563eb»' }} />"), {}),
    ],
    "gradient-text": [
        ("a.tsx", classes("text-black hover:text-transparent bg-clip-text bg-gradient-to-r from-red-600 to-rose-600"), TAILWIND),
        ("a.tsx", jsx('<h1><b className="«bg-gradient-to-r from-white to-gray-400 bg-clip-text text-transparent|text-white»">Rye</b></h1>'), TAILWIND),
        ("a.tsx", classes("«bg-gradient-to-r from-red-600 to-rose-600 bg-clip-text text-transparent|text-primary»"), THEMED),
        ("a.tsx", jsx('<h1>Fresh <b« className="bg-gradient-to-r from-red-600 to-rose-600 bg-clip-text text-transparent"|»>rye</b></h1>'), THEMED),
        ("a.css", ".a {\r\n  «background: linear-gradient(maroon, red)|color: maroon»;\r\n«  -webkit-background-clip: text;\r\n  color: transparent;\r\n|»}", {}),
    ],
    "neon-glow": [
        ("a.tsx", "const GLOW = '0 0 30px cyan'\n" + jsx("<p style={{ boxShadow: GLOW }} />"), {}),
        ("a.css", ".tab.active { box-shadow: 0 0 30px cyan }", {}),
        ("a.css", ".a { color: transparent; text-shadow: 0 0 30px cyan }", {}),
        ("a.js", r'a.innerHTML = "<p« style=\"box-shadow: 0 0 30px cyan\"|»>Rye</p>"', {}),
        ("a.tsx", jsx('<p className={cn("p-4", «"shadow-[0_0_30px_cyan]", |»x)} />'), TAILWIND),
        ("a.tsx", jsx('<p className={cn(f(x)«, "shadow-[0_0_30px_cyan]"|»)} />'), TAILWIND),
        ("a.tsx", jsx('<p className={cn("p-4", on && "shadow-[0_0_30px_cyan]")} />'), TAILWIND),
        ("a.tsx", jsx('<p className={cn({ "shadow-[0_0_30px_cyan]": on })} />'), TAILWIND),
        ("a.tsx", 'export const a = cva("shadow-[0_0_30px_cyan]", {})', TAILWIND),
        ("a.tsx", jsx("<p« className={`shadow-[0_0_30px_cyan]`}|»>Rye</p>"), TAILWIND),
        ("a.tsx", jsx("<p« style={{ boxShadow: '0 0 30px cyan' }}|»>Rye</p>"), {}),
        ("a.tsx", jsx("<p style={{ top: 0«, boxShadow: '0 0 30px cyan'|» }} />"), {}),
        ("a.vue", """<template><p :class="[x«, 'shadow-[0_0_30px_cyan]'|»]">Rye</p></template>""", TAILWIND),
        ("a.css", "«@media (hover) {\n  .a:hover {\n    box-shadow: 0 0 30px cyan;\n  }\n}\n|».b { top: 0 }", {}),
        ("a.sass", ".a\n  top: 0\n«  &:hover\n    box-shadow: 0 0 30px cyan\n|».b\n  top: 0\n", {}),
        ("a.scss", ".a { box-shadow: 0 0 30px cyan }", {}),
        ("a.scss", "@mixin a { box-shadow: 0 0 30px cyan }", {}),
        ("a.tsx", classes("shadow-lg« shadow-pink-500/50|»"), TAILWIND),
        ("a.css", ".a { box-shadow: 0 1px 2px #0002«, 0 0 30px cyan|» }", {}),
        ("a.css", ".a { «@apply shadow-[0_0_30px_cyan]; |»top: 0 }", TAILWIND),
        ("a.tsx", jsx("<p style={{ «boxShadow: '0 0 30px cyan', |»top: 0 }} />"), {}),
    ],
    "blurred-blob": [
        ("a.tsx", jsx(f'\n«  {{/* Background blobs */}}\n  <div className="absolute inset-0">\n    {BLOB}\n    {BLOB}\n  </div>\n|»'), TAILWIND),
        ("a.tsx", jsx(f'\n  {{/* Hero */}}\n«  {BLOB}\n|»'), TAILWIND),
        ("a.tsx", jsx(f'<div className="absolute inset-0 bg-black">«{BLOB}|»</div>'), TAILWIND),
        ("a.tsx", jsx(f"<Fade>{BLOB}</Fade>"), TAILWIND),
        ("a.tsx", jsx('\n«  <div className="absolute rounded-full bg-red-400 blur-3xl" />\n|»'), TAILWIND),
        ("a.tsx", jsx('{on && <div className="absolute rounded-full bg-red-400 blur-3xl" />}'), TAILWIND),
        ("a.tsx", 'export const A = () => <div className="absolute rounded-full bg-red-400 blur-3xl" />', TAILWIND),
        ("a.css", "«.a::before { content: ''; border-radius: 50%; position: absolute; background: red; filter: blur(80px) }\n|».b { top: 0 }", {}),
        ("a.css", ".blob { position: absolute; background: red; filter: blur(80px) }", {}),
    ],
    "glass-panel": [
        ("a.tsx", classes("border bg-white«/70|» dark:bg-black«/50 backdrop-blur-md|»"), TAILWIND),
        ("a.tsx", classes("absolute rounded-xl border bg-white/20 p-4 backdrop-blur-md"), TAILWIND),
        ("a.tsx", classes("border bg-white«/70 backdrop-blur-md|»"), TAILWIND),
        ("a.tsx", classes("border bg-white/5« backdrop-blur-md|»"), TAILWIND),
        ("a.tsx", jsx('<img className="absolute" src={x} alt="" /><p className="border bg-white/5 backdrop-blur-md">Rye</p>'), TAILWIND),
    ],
    "builder-residue": [
        ("a.html", '<head>\n«  <meta name="author" content="Lovable" />\n|»  <meta name="description" content="Lovable Generated Project">\n</head>', {}),
        ("a.html", page('<p>Rye</p>«<a href="https://bolt.new">Built with Bolt</a>|»'), {}),
        ("layout.tsx", "export const metadata = {\n  title: 'Rye',\n«  generator: 'v0.app',\n|»}", {}),
    ],
    "tiny-text": [
        ("a.tsx", classes("text-«[9px]|xs»/5"), TAILWIND),
        ("a.tsx", classes("md:«text-[9px]|text-xs»"), TAILWIND),
        ("a.css", ".a { font-size: «.5rem|0.75rem» !important }", {}),
        ("a.tsx", jsx("<p style={{ fontSize: «9|12» }}>Rye</p>"), {}),
        ("a.html", "<p class=text-[9px]>Rye</p>", TAILWIND),
    ],
    "tight-leading": [
        ("a.tsx", jsx(f'<p className="«leading-none|leading-normal»">{PARAGRAPH}</p>'), TAILWIND),
        ("a.tsx", jsx(f'<p className="text-sm«/3| leading-normal»">{PARAGRAPH}</p>'), TAILWIND),
    ],
    "viewport-height-mobile": [
        ("a.scss", ".a {\n  height: 100vh«|;\n  height: 100dvh»;\n}", {}),
        ("a.sass", ".a\n  height: 100vh«|\n  height: 100dvh»\n", {}),
        ("a.vue", '<style lang="sass">\n.a\n  height: 100vh«|\n  height: 100dvh»\n</style>', {}),
    ],
    "font-display": [
        ("a.sass", "@font-face\n«|  font-display: swap\n»  font-family: A\n  src: url(a.woff2)\n", {}),
    ],
    "crushed-tracking": [
        ("a.tsx", classes("«tracking-tighter|tracking-tight»"), TAILWIND),
        ("a.vue", '<template><p style="letter-spacing: «-.08em|-0.025em»">Rye</p></template>', {}),
    ],
    "field-name": [
        ("a.js", """a.innerHTML = "<p><label«| for='a-day'»>Day</label><input«| id='a-day'»></p>";""", {}),
        ("a.js", """a.innerHTML = `<p><label«| for="a-day"»>Day</label><input«| id="a-day"»></p>`;""", {}),
        ("a.html", page("""<script>a.innerHTML = "<p><label«| for='day'»>Day</label><input«| id='day'»></p>"</script>"""), {}),
        ("Order.tsx", jsx('<label«| htmlFor="order-loaves"»>Loaves</label><input«| id="order-loaves"» />'), {}),
        ("a.html", page('<label«| for="n"»>Loaves</label><div><input id="n"></div>'), {}),
        ("a.html", page('<p><label«| for="day"»>Day</label><input«| id="day"»></p><p><label«| for="day-2"»>Day</label><input«| id="day-2"»></p>'), {}),
        ("a.html", page('<input«| id="sliced"» type="checkbox"><label«| for="sliced"»>Sliced</label>'), {}),
        ("a.html", page("<label>Size</label><div><input><input></div>"), {}),
        ("a.tsx", jsx("{x.map((y) => <p><label>Loaves</label><input /></p>)}"), {}),
    ],
    "heading-skip": [
        ("a.tsx", jsx('<h1>Bread</h1><«h3|h2» className="font-bold">Rye</«h3|h2»><«h3|h2» className="font-bold">Spelt</«h3|h2»>'), TAILWIND),
        ("a.html", page("<h1>Bread</h1><h3>Rye</h3>"), {}),
    ],
    "nested-interactive": [
        ("a.tsx", WITH_BUTTON + jsx('«<a href="/rye"><Button size="lg">Order</Button></a>|<Button asChild size="lg"><a href="/rye">Order</a></Button>»'), BUTTON),
        ("a.tsx", WITH_BUTTON + jsx('<a href="/rye"><Button type="submit">Order</Button></a>'), BUTTON),
    ],
    "emoji-as-icon": [("a.html", page("<h2>«🚚 |»Delivery</h2><h2>❌ Gluten</h2>"), {})],
    "hover-lift-everywhere": [
        ("a.tsx", jsx('<p className="p-4« hover:scale-105|»">Rye</p>' * 3), TAILWIND),
    ],
    "image-dimensions": [
        ("src/a.html", page('<img«| width="640" height="420"» src="loaf.png" alt="">'), IMAGES),
        ("src/a.html", page('<img«| height="210"» src="/loaf.png?v=2" width="320" alt="">'), IMAGES),
        ("src/a.html", page('<img«| width="640" height="420" style="height: auto"» src="loaf.png" alt="">', "img { width: 100% }"), IMAGES),
        ("src/a.tsx", "import loaf from './loaf.png'\n" + jsx('<img«| width={640} height={420}» src={loaf} alt="" />'), IMAGES),
        ("src/a.html", page('<img src="broken.png" alt=""><img src="gone.png" alt="">'), IMAGES),
    ],
}  # fmt: skip


@pytest.mark.parametrize(
    ("rule_id", "name", "source", "files"),
    [
        pytest.param(rule_id, *case, id=f"{rule_id}-{number}")
        for rule_id, cases in CASES.items()
        for number, case in enumerate(cases)
    ],
)
def test_what_a_fix_writes(rule_id, name, source, files):
    old, new = (re.sub(r"«([^|]*)\|([^»]*)»", side, source) for side in (r"\1", r"\2"))
    texts, before, _ = with_every_fix(files | {name: old})
    assert rule_id in {finding.rule_id for finding in before.findings}
    assert texts[name] == new


def syntax_faults(name, text):
    """By parsers other than the linter's own, where there is one."""
    if name.endswith((".tsx", ".jsx", ".js")):
        language = tree_sitter.Language(tree_sitter_typescript.language_tsx())
        return tree_sitter.Parser(language).parse(text.encode()).root_node.has_error
    if name.endswith(".html"):
        parser = html5lib.HTMLParser()
        parser.parseFragment(text)
        return sum("entity" not in code for _, code, _ in parser.errors)  # `&` is valid in a URL
    unbalanced = sum(abs(text.count(one) - text.count(other)) for one, other in ("{}", "()", "[]"))
    return unbalanced + text.count('"') % 2 + len(re.findall(r"[{;]\s*;|(?:@apply|:)\s*[;}]", text))


@pytest.mark.parametrize(
    ("kind", "rule_id"), [(kind, rule_id) for kind, tables in TABLES.items() for rule_id in tables]
)
def test_fixes_add_no_finding_keep_the_syntax_and_settle(kind, rule_id):
    for source, name, files in examples_in(TABLES[kind][rule_id]):
        given = {**(files or {}), name: unmarked(source)}
        texts, before, after = with_every_fix(given)
        old, new = (Counter((f.file, f.rule_id) for f in r.findings) for r in (before, after))
        assert not new - old, source
        assert after.diff == "", source
        assert (texts == given) == (new == old), source
        for path, text in texts.items():
            assert syntax_faults(path, text) <= syntax_faults(path, given[path]), text
            assert ("\r\n" in text) == ("\r\n" in given[path])
