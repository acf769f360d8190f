// The rendered page as a tree of plain values with computed styles, for the linter's rules.
// No rule is decided here.

var INHERITED = "color font-family font-style text-align text-transform text-shadow".split(" ");
var OWN = `display position bottom left width height background-color background-image
  background-clip border-image-source border-radius box-shadow filter backdrop-filter
  grid-template-columns flex-direction row-gap column-gap padding-top padding-right padding-bottom
  padding-left margin-top margin-right margin-bottom margin-left`.split(/\s+/);
var SKIPPED_TAGS = ["script", "style", "noscript", "template", "textarea", "iframe"];
var MAX_DEPTH = 120;
var MAX_ELEMENTS = 5000;
var snapshotElements = [];

function takeSnapshot() {
  snapshotElements = [];
  // What the browser gives an unstyled element is nobody's design, so it is left out.
  const host = document.createElement("div");
  host.style.cssText = "all: initial; display: none";
  const probes = host.attachShadow({ mode: "closed" });
  document.documentElement.append(host);
  const defaults = new Map();
  const defaultsFor = (element, { fontSize, colorScheme }) => {
    const kind = ["type", "href", "disabled"].filter((name) => element.hasAttribute(name));
    const key = [element.localName, element.getAttribute("type"), kind, fontSize, colorScheme].join();
    if (!defaults.has(key)) {
      const isPlain = /^[a-z][a-z0-9]*$/.test(element.localName);
      const probe = document.createElement(isPlain ? element.localName : "span");
      for (const name of kind) probe.setAttribute(name, name === "type" ? element.type : "");
      Object.assign(probe.style, { fontSize, colorScheme });
      probes.append(probe);
      defaults.set(key, computedValues(probe));
    }
    return defaults.get(key);
  };
  try {
    const head = [...document.querySelectorAll("head > title, head > meta")];
    return {
      head: head.map((each) => plainNode(each, {}, each.textContent ? [each.textContent] : [])),
      body: document.body && snapshotOf(document.body, {}, defaultsFor, 0),
      isPartial: snapshotElements.length >= MAX_ELEMENTS,
    };
  } finally {
    host.remove();
  }
}

/** Unlike `getComputedStyle`, these keep `auto`, percentages and `repeat()`. */
function computedValues(element) {
  const map = element.computedStyleMap();
  return Object.fromEntries([...INHERITED, ...OWN].map((name) => [name, String(map.get(name))]));
}

function plainNode(element, style, children, pseudos = []) {
  const attributes = [...element.attributes].map(({ name, value }) => [name, value.slice(0, 500)]);
  const index = snapshotElements.push(element) - 1;
  const tag = element.localName;
  return { index, tag, attributes: Object.fromEntries(attributes), style, pseudos, children };
}

function snapshotOf(element, inherited, defaultsFor, depth) {
  const computed = styleOf(element);
  const isSkipped =
    SKIPPED_TAGS.includes(element.localName) || computed.display === "none" || isPutAway(element);
  if (isSkipped || depth > MAX_DEPTH || snapshotElements.length >= MAX_ELEMENTS) return null;
  const values = computedValues(element);
  const defaults = defaultsFor(element, computed);
  const style = continuesMotion(element, computed) ? {} : motionOf(computed);
  for (const name of OWN) if (values[name] !== defaults[name]) style[name] = values[name];
  const isHeading = /^h[1-6]$/.test(element.localName);
  for (const name of INHERITED) {
    const isOwn = values[name] !== inherited[name] || (isHeading && name === "font-family");
    if (isOwn && values[name] !== defaults[name]) style[name] = values[name];
  }
  if (isHeading || element === document.body || ownTextNodes(element).length) {
    style["font-size"] = computed.fontSize;
    style["font-weight"] = computed.fontWeight;
    if (computed.letterSpacing !== "normal") style["letter-spacing"] = computed.letterSpacing;
  }
  if (values["background-clip"] === "text") {
    style["-webkit-text-fill-color"] = computed.webkitTextFillColor;
  }
  if (!element.matches("input, button, select, hr, fieldset")) Object.assign(style, bordersOf(computed));
  const node = plainNode(element, style, [], pseudoStyles(element));
  for (const child of element.localName === "svg" ? [] : childrenOf(element)) {
    if (child.nodeType === Node.TEXT_NODE) node.children.push(child.data);
    if (child.nodeType !== Node.ELEMENT_NODE) continue;
    const inner = snapshotOf(child, values, defaultsFor, depth + 1);
    if (inner) node.children.push(inner);
  }
  return node;
}

function bordersOf(computed) {
  const drawn = ["top", "right", "bottom", "left"].filter(
    (side) =>
      computed.getPropertyValue(`border-${side}-style`) !== "none" &&
      parseFloat(computed.getPropertyValue(`border-${side}-width`)) > 0,
  );
  const isEven = drawn.length === 4 && !computed.borderWidth.includes(" ");
  const prefixes = isEven ? ["border"] : drawn.map((side) => `border-${side}`);
  const names = prefixes.flatMap((prefix) => [`${prefix}-width`, `${prefix}-color`]);
  return Object.fromEntries(names.map((name) => [name, computed.getPropertyValue(name)]));
}

/** A headline that arrives letter by letter, or word by word, is one effect. */
function continuesMotion(element, { animationName, display }) {
  const previous = element.previousElementSibling;
  if (!previous || animationName === "none" || !display.startsWith("inline")) return false;
  return styleOf(previous).animationName === animationName;
}

function motionOf(computed) {
  const style = {};
  if (computed.animationName !== "none") {
    const { animationName, animationDuration, animationTimingFunction } = computed;
    const repeats = computed.animationIterationCount.includes("infinite") ? " infinite" : "";
    style.animation = `${animationName} ${animationDuration} ${animationTimingFunction}${repeats}`;
  }
  if (/[1-9]/.test(computed.transitionDuration)) {
    style["transition-property"] = computed.transitionProperty;
    style["transition-timing-function"] = computed.transitionTimingFunction;
  }
  return style;
}

/** The looks of ::before and ::after, which often draw a page's decoration. */
function pseudoStyles(element) {
  const names = `position width height background-color background-image border-radius box-shadow
    filter backdrop-filter`.split(/\s+/);
  return ["::before", "::after"]
    .map((pseudo) => styleOf(element, pseudo))
    .filter((style) => style.content === '""' && style.display !== "none" && style.opacity !== "0")
    .map((style) => {
      const values = names.map((name) => [name, style.getPropertyValue(name)]);
      const set = values.filter(([, value]) => !/^(none|auto|0px|rgba\(0, 0, 0, 0\))$/.test(value));
      return { ...Object.fromEntries(set), ...motionOf(style) };
    });
}

/** Equal in two colour schemes only if the page ignores them. Null if a frame may differ. */
function appearance() {
  const elements = [document.documentElement, ...renderedElements()];
  if (elements.some((each) => each.matches("iframe, object, embed"))) return null;
  const looks = elements.map((each) => {
    const { color, background, border, opacity, visibility, filter, font } = styleOf(each);
    const { x, y, width, height } = each.getBoundingClientRect();
    const text = ownTextNodes(each).map((node) => node.data);
    const paint = [color, background, border, opacity, visibility, filter, font];
    return [...paint, x, y, width, height, each.currentSrc, ...text].join();
  });
  return looks.join();
}

/** An app that crashed, or has no such route, shows nothing and so would have no fault. */
function isBlank() {
  const content = "img, svg, canvas, video, iframe, object, embed, input, select, textarea, button";
  const hasText = (each) => ownTextNodes(each).some((node) => node.data.trim());
  return !renderedElements().some((each) => each.matches(content) || hasText(each));
}

function describeSnapshotted(indexes) {
  const described = (each) => (each.isConnected ? describe(each) : null);
  return indexes.map((index) => described(snapshotElements[index]));
}
