"""What each check finds, beside look-alikes on the same page that it must leave alone.

An element that must be reported has an id that starts with its rule's id.
"""

import re
import socket
from io import BytesIO

from PIL import Image

from tests.support.audit import audit, found_at, page
from uxhooks.lint.rulebook import built_in_rules

LONG = "Departures from the north pier leave every hour from seven"
CUT = "width: 90px; overflow: hidden; white-space: nowrap"
PIXEL = "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg'/%3E"

LAYOUT = f"""
<style>
  .sr {{ position: absolute; width: 1px; height: 1px; overflow: hidden; white-space: nowrap }}
  .row {{ position: relative; height: 40px }} .row > * {{ position: absolute; margin: 0 }}
</style>
<div id="horizontal-overflow--block" style="width: 900px"><p>Inside the cause</p></div>
<p id="horizontal-overflow--word">{"Llanfair" * 12}</p>
<p style="white-space: nowrap"><code id="horizontal-overflow--code">{LONG} {LONG}</code><br></p>
<i class="material-icons" style="font-size: 60px">precision_manufacturing</i>
<div style="overflow-x: auto" tabindex="0"><div style="width: 900px">{LONG} {LONG}</div></div>
<div style="position: fixed; left: 100%; width: 300px">A closed drawer</div>
<div style="position: relative; overflow: hidden; height: 9px">
  <div style="position: absolute; width: 900px; height: 9px"></div></div>

<p id="clipped-text--side" style="{CUT}">{LONG}</p>
<div style="width: 120px; height: 28px; overflow: hidden">
  <span id="clipped-text--bottom">{LONG}</span></div>
<p style="{CUT}; text-overflow: ellipsis">{LONG}</p>
<p style="width: 90px; overflow: hidden; display: -webkit-box; -webkit-box-orient: vertical;
  -webkit-line-clamp: 2">{LONG}</p>
<span class="sr">{LONG}</span>
<div style="height: 0; overflow: hidden">{LONG}</div>
<div class="carousel" style="{CUT}"><span>{LONG}</span></div>
<h2 style="line-height: 1; overflow: hidden">Tight, yet whole</h2>

<div class="row"><p>Departures today</p><p id="overlapping-text--">Cancelled in wind</p></div>
<div class="row"><p>Departures today</p><p style="background: #fff">Under a label</p></div>
<div class="row"><p>Departures today</p><p style="opacity: 0">The next slide</p></div>
<div class="row"><p>An echo</p><p style="left: 1px">An echo</p></div>
<h2 style="line-height: 0.9"><span>Tight lines</span><br><span>of a headline</span></h2>

<img id="broken-image--missing" src="gone.png" alt="Pier">
<img id="broken-image--corrupt" src="corrupt.png" alt="Pier">
<div id="broken-image--background" style="height: 9px; background: url(gone.jpg)"></div>
<img src="{PIXEL}" alt="" width="9" height="9"><img src="gone.png" alt="" hidden>
<div style="height: 3000px"></div>
<img id="broken-image--lazy" src="late.png" alt="Pier" loading="lazy">
"""

FOCUS = """
<style>
  a, button, label { display: block; margin: 8px; padding: 8px; outline: none }
  .ring:focus-visible { box-shadow: 0 0 0 3px navy; transition: box-shadow 2s }
  .card:focus-within { background: gold }
  .box { position: absolute; opacity: 0 } .box:focus + .drawn { outline: 2px solid }
  .skip { position: absolute; top: -99px } .skip:focus { top: 0; background: #fff }
  .clear:focus { outline: 2px solid transparent }
</style>
<a class="skip" href="#main">Skip to the timetable</a>
<a id="focus-not-visible--first" class="bare" href="/a">Fares</a>
<a id="focus-not-visible--second" class="bare" href="/b">Routes</a>
<button class="ring" onclick="document.title = ''">Ring</button>
<div class="card"><a href="/c">In a card</a></div>
<button id="focus-not-visible--clear" class="clear">Clear outline</button>
<input aria-label="Port" style="outline: none; height: 30px">
<input class="box" id="x" type="checkbox"><label class="drawn" for="x">Return</label>
<input id="focus-not-visible--box" class="box" type="checkbox" aria-label="Single">
<nav style="position: fixed; left: 100%; top: 0">
  <a id="focus-not-visible--drawer" href="/d" style="outline: revert">Menu</a></nav>
<button class="late" onfocus="timer = setTimeout(() => (style.color = 'red'), 90)"
  onblur="clearTimeout(timer); style.color = ''">Drawn late</button>
<button class="slow" onfocus="clearTimeout(window.fade); style.color = 'red'"
  onblur="fade = setTimeout(() => (style.color = ''), 100)">Removed late</button>
<nav inert><a href="/e">Closed</a></nav>
<div style="height: 2000px"></div>
<button id="focus-not-visible--far" class="far">Far down</button>
"""

CONTRAST = f"""
<style>
  p {{ padding: 8px; color: #fff }}
  .pale {{ background: linear-gradient(#fff, #ddd) }}
  .deep {{ background: linear-gradient(#000, #333) }}
  .fill {{ background-clip: text; color: transparent }}
</style>
<p id="text-contrast--plain" style="color: #aaa">Decided by axe-core</p>
<p id="text-contrast--pale" class="pale">White on a pale gradient</p>
<p class="deep">White on a deep gradient</p>
<p id="text-contrast--half" style="background: linear-gradient(90deg, #000 30%, #fff 30%)">
  {LONG}</p>
<div class="deep"><p id="text-contrast--faded" style="opacity: 0.25">Faded on deep</p></div>
<div class="pale"><p style="background: #000c">On a dark scrim</p></div>
<p class="pale" style="text-shadow: 0 0 2px #000, 0 0 2px #000, 0 0 2px #000, 0 0 2px #000">Halo</p>
<p class="deep" style="color: #888; font-size: 30px">Large text</p>
<button class="pale" style="color: #fff" aria-label="Close">X</button>
<a class="logo pale" style="color: #fff" href="/">North Pier</a>
<nav><a class="pale" style="color: #fff" href="/">North Pier</a></nav>
<button class="pale disabled" style="color: #fff">Not yet</button>
<p class="pale" style="font-size: 60px; color: #eee">01</p>
<p class="deep" style="font-size: 60px; color: #ffffff14">Sail</p>
<p id="text-contrast--heading" class="pale" style="font-size: 60px">Sail</p>
<p id="text-contrast--same" style="background: linear-gradient(#fff, #fff)">White on white</p>
<div class="deep" style="position: relative"><p>Under a veil</p><p class="pale fill">And these</p>
  <div style="position: absolute; inset: 0; background: #000000fa; pointer-events: none">
  </div></div>
<i class="pale material-symbols-rounded" style="color: #fff">content_copy</i>
<style>@keyframes tick {{ to {{ translate: -50% }} }}</style>
<div class="deep" style="overflow: hidden; mask: linear-gradient(90deg, #0003 60%, #000)">
  <p style="width: 900px; animation: tick 9s infinite">{LONG}</p></div>
<p class="pale" aria-hidden="true">Decoration</p>
<div style="background: #000"><p class="pale fill">Pale letters</p></div>
<p id="text-contrast--letters" class="pale fill">Pale letters</p>
<div style="height: 2000px"></div>
<p id="text-contrast--far" class="pale">Far down</p>
"""

# Scrolled sideways, a right-to-left page has its own origin for screenshots.
RIGHT_TO_LEFT = """
<style>html { direction: rtl } p { color: #fff; margin: 0; padding: 8px }</style>
<p id="text-contrast--right" style="background: linear-gradient(#fff, #ddd)">Pale</p>
<p style="background: linear-gradient(#000, #333)">Deep</p>
<div style="width: 1500px; height: 9px"></div>
"""

# Measuring the last text scrolls down, which hides the header. Tab to the link loads a banner.
SHIFTING = """
<header id="bar" style="position: fixed; top: 0; right: 0"><a href="/a">Fares</a></header>
<div id="banner" style="height: 2000px"></div>
<p><a href="/b" onfocus="banner.style.height = '4000px'; scrollTo(0, 0)">Routes</a></p>
<p style="background: linear-gradient(#fff, #ddd)">Far down</p>
<p><a href="/c">Contact</a></p>
<script>onscroll = () => (bar.style.top = scrollY ? "-99px" : 0)</script>
"""

# The header returns only on a scroll up that ends below 50px. The slide leaves as Tab reaches it.
RETREATING = """
<header id="bar" style="position: fixed; top: 0; right: 0"><a href="/a">Fares</a></header>
<p id="slide" style="transition: visibility 60s">
  <a href="/b" onfocus="slide.style.cssText += 'visibility: hidden; opacity: 0'">Routes</a></p>
<p style="margin-top: 2000px">Far down</p>
<script>
  let last = 0;
  onscroll = () => {
    if (scrollY < 50) return;
    bar.style.top = scrollY > last ? "-99px" : 0;
    last = scrollY;
  };
</script>
"""

UNSEEN = """
<style>
  @keyframes rise { from { opacity: 0; transform: translateY(20px) } }
  h1 span { display: inline-block; animation: rise 1s }
</style>
<h1><span>N</span><span>o</span><span>r</span><span>t</span><span>h</span><span>s</span></h1>
<div style="position: fixed; top: 100%; left: 0; width: 100%; height: 400px; background: #000">
  <p style="color: #fff">Lorem ipsum dolor sit amet</p></div>
<div style="height: 2000px"></div>
"""

LINKS = """
<div id="root">
  <p><a href="#root">Timetable</a> <a href="/fares">Fares</a></p>
  <p id="idle"><a href="#">Privacy</a></p>
  <p id="own"><a href="#">Show more</a></p>
  <p><a href="#" onclick="print()">Print</a> <a href="#" data-toggle="modal">Book</a></p>
  <p id="tabs"><a href="#">Today</a> <a href="#">Tomorrow</a></p>
</div>
<script>
  for (const a of document.querySelectorAll('[href^="#"]')) a.addEventListener("click", () => 1);
  own.firstChild.addEventListener("click", () => 2);
  tabs.addEventListener("click", () => 3);
  root.addEventListener("click", () => 4);
</script>
"""

SCRIPTED = """
<div id="app"></div><div id="host"></div>
<iframe id="frame" title="Map" srcdoc="<html lang=en><title>Map</title><img src=x hidden>
  <input type=checkbox>"></iframe>
<div style="height: 2500px"></div>
<p id="text-contrast--revealed" style="opacity: 0; color: #bbb; transition: opacity 9s">Late</p>
<script>
  window.axe = JSON.stringify = Array.prototype.map = null;
  fetch("data.json").then(() => {
    app.innerHTML = '<button id="button-name--" style="padding: 20px"></button>' +
      '<ul id="axe-list--"><p>Loose</p></ul>';
    host.attachShadow({mode: "open"}).innerHTML = '<select id="field-name--"></select>';
  });
  const late = document.querySelector("p");
  new IntersectionObserver(([e]) => (late.style.opacity = +e.isIntersecting)).observe(late);
</script>
"""

# The class names say nothing, and the stylesheet is applied by a script.
TELLS = """
<div id="purple-blue-gradient--" class="a">Sail</div>
<div id="blurred-blob--" class="b"></div>
<div id="three-card-grid--" class="c">
  <div><svg aria-hidden="true" width="9"></svg><h3>Fast</h3><p>We leave on time.</p></div>
  <div><svg aria-hidden="true" width="9"></svg><h3>Safe</h3><p>We carry vests.</p></div>
  <div><svg aria-hidden="true" width="9"></svg><h3>Calm</h3><p>We hug the coast.</p></div>
</div>
<p id="off-system-color--" class="d">Off the palette</p>
<p id="off-system-spacing--" class="e">Off the scale</p>
<p class="f bg-gradient-to-r from-purple-600 to-blue-500">Classes that do nothing here</p>
<a href="/fares">The browser's own blue</a> <button>And its own button</button>
<script>
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`:root { --a: #7c3aed; --b: #2563eb }
    .a { background: linear-gradient(var(--a), var(--b)); color: #fff }
    .b::before { content: ""; position: absolute; width: 99px; height: 99px; border-radius: 50%;
      background: #1f6f4a; filter: blur(60px); top: 900px }
    .c { display: grid; grid-template-columns: repeat(3, 1fr) }
    .d { color: #7a2a52 } .e { padding: 13px }
    .f { color: #1f6f4a; margin: 0 auto; padding: .3em }`);
  document.adoptedStyleSheets = [sheet];
</script>
"""
MASTER = """\
| Colour | Light | Dark |
| --- | --- | --- |
| primary | #1f6f4a | #7fc9a0 |

| Space | Value |
| --- | --- |
| 2 | 8px |
| 4 | 16px |
"""


def marked(body):
    return {(rule, rule + rest) for rule, rest in re.findall(r'id="([a-z-]+?)(--[a-z]*)"', body)}


def assert_marked(report, url, body):
    """The page's marked elements are exactly those that its rules report."""
    rules = {rule for rule, _ in marked(body)}
    assert {each for each in found_at(report, url) if each[0] in rules} == marked(body)


def test_layout_focus_and_contrast(folder):
    pages = {"layout.html": LAYOUT, "focus.html": FOCUS, "contrast.html": CONTRAST}
    pages["rtl.html"] = RIGHT_TO_LEFT
    for name, body in pages.items():
        folder.write(name, page(body))
    folder.write("corrupt.png", "not a picture")

    report = audit(*pages)

    for name, body in pages.items():
        assert_marked(report, name, body)
    by_id = {finding.node.attributes.get("id"): finding for finding in report.findings}
    assert by_id["horizontal-overflow--block"].message.endswith("<div> sticks out by 518px")
    assert by_id["focus-not-visible--first"].elements == 2
    assert "off the screen" in by_id["focus-not-visible--drawer"].message
    assert (by_id["text-contrast--plain"].axe_rule, by_id["text-contrast--pale"].axe_rule) == (
        "color-contrast",
        None,
    )


def test_what_scripts_make_and_style_is_judged(folder):
    folder.write("scripted.html", page(SCRIPTED))
    folder.write("data.json", "{}")
    folder.write("tells.html", page(TELLS))
    folder.write(".ux/design-system/MASTER.md", MASTER)

    report = audit("scripted.html", "tells.html", widths=(1280,))

    assert found_at(report, "scripted.html") >= marked(SCRIPTED)
    assert ("field-name", "iframe#frame >>> input") in found_at(report)
    gradient = ("off-system-color", "purple-blue-gradient--")
    cluster = ("slop-cluster", "blurred-blob--")
    assert found_at(report, "tells.html") == {*marked(TELLS), gradient, cluster}


def test_a_link_is_dead_unless_a_listener_is_meant_for_it(folder):
    folder.write("links.html", page(LINKS))

    report = audit("links.html")

    assert report.warnings == []
    assert {place for rule, place in found_at(report) if rule == "dead-link"} == {"p#idle > a"}


def test_a_control_whose_icon_could_not_be_fetched_is_passed_over(folder):
    link = '<a id="feed" href="/feed" aria-label="Feed" style="outline: 0"><i class="rss"></i></a>'
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))  # ours, and not listening
        icons = f'<link rel="stylesheet" href="http://127.0.0.1:{unused.getsockname()[1]}/a.css">'
        folder.write("offline.html", page(f"<p>News</p>{link}", icons))
        folder.write("whole.html", page(f"<p>News</p>{link}"))
        report = audit("offline.html", "whole.html")

    assert ("focus-not-visible", "feed") in found_at(report, "whole.html")
    assert ("focus-not-visible", "feed") not in found_at(report, "offline.html")


def test_text_that_a_script_keeps_moving_is_not_measured(folder):
    body = """<div style="background: linear-gradient(#fff, #ddd); color: #eee; height: 300px">
      <p id="still">Still</p><p id="moving" style="position: relative">Drifting away</p></div>
      <script>setInterval(() => (moving.style.left = `${performance.now() / 500}px`), 5)</script>"""
    folder.write("a.html", page(body))

    assert found_at(audit("a.html")) == {("text-contrast", "still")}


def test_only_what_a_visitor_meets_is_judged(folder):
    folder.write("shifting.html", page(SHIFTING))
    folder.write("unseen.html", page(UNSEEN))
    folder.write("retreating.html", page(RETREATING))

    report = audit("shifting.html", "unseen.html", "retreating.html", screenshots=True)

    assert found_at(report) == set()
    picture = Image.open(BytesIO(report.visits[1].screenshot)).convert("RGB")
    assert picture.getpixel((200, 1000)) == (255, 255, 255)


def test_taking_the_reports_picture_does_not_change_the_page(folder):
    react = "<script>onresize = () => (link.style.outline = 0)</script>"
    body = f'<a id="link" href="/fares">Fares</a><div style="height: 3000px"></div>{react}'
    folder.write("a.html", page(body))

    assert found_at(audit("a.html", screenshots=True)) == set()


def test_the_documented_examples_are_true(folder):
    rules = {rule.id: rule for rule in built_in_rules().values() if rule.audit_only}
    for which in ("fires", "quiet"):
        examples = (source for rule in rules.values() for _, source in rule.example_files(which))
        # Alone, because one example's style would change the others.
        roots = (
            f'<div><template shadowrootmode="open">{each}</template></div>' for each in examples
        )
        folder.write(f"{which}.html", page("\n".join(roots)))

    report = audit("fires.html", "quiet.html")

    assert len(rules) == 5
    assert {rule for rule, _ in found_at(report, "fires.html")} >= rules.keys()
    assert not {rule for rule, _ in found_at(report, "quiet.html")} & rules.keys()


FADING = """
<style>p { animation: fade 60s } @keyframes fade { from { opacity: 0.2 } }</style>
<main><h1>Sailings</h1><div id="news"></div></main>
<script>
  setInterval(() => {
    const lines = Array.from(news.children).slice(0, 40);
    const next = Object.assign(document.createElement("p"), {textContent: "On time"});
    lines.length < 40 ? news.append(next) : restart(lines[Date.now() % 40]);
  }, 4);
  function restart(line) {
    line.style.animation = "none";
    line.offsetWidth;
    line.style.animation = "";
  }
</script>
"""


def test_text_that_a_timer_fades_in_is_judged_as_it_ends(folder):
    folder.write("fading.html", page(FADING))
    assert not {each for each in found_at(audit("fading.html")) if each[0] == "text-contrast"}
