// Walking and describing elements. The files in this folder are run as one script, in an
// isolated world of the page, and Python calls their functions through `Tab.call`.

var waiverSelectors = [];
var veils = [];

/** Returns the first selector that the browser cannot read, if any. */
function setWaivers(selectors) {
  waiverSelectors = selectors;
  return selectors.find((selector) => {
    try {
      document.documentElement.matches(selector);
    } catch {
      return true;
    }
  });
}

/** The parent as rendered, through slots and shadow roots. */
function parentOf(node) {
  return node.assignedSlot ?? node.parentElement ?? node.parentNode?.host ?? null;
}

function childrenOf(element) {
  if (element.localName === "details" && !element.open) {
    return [...element.querySelectorAll(":scope > summary")];
  }
  const assigned = element.localName === "slot" ? element.assignedNodes() : [];
  return assigned.length ? assigned : [...(element.shadowRoot ?? element).childNodes];
}

/** The element, then its ancestors. */
function lineage(element) {
  const found = [];
  for (let each = element; each; each = parentOf(each)) found.push(each);
  return found;
}

/** Every element outside `display: none`, in order. An SVG counts as one. */
function renderedElements() {
  const found = [];
  const pending = document.body ? [document.body] : [];
  while (pending.length) {
    const element = pending.pop();
    if (element.nodeType !== Node.ELEMENT_NODE || styleOf(element).display === "none") continue;
    found.push(element);
    if (element.localName !== "svg") pending.push(...childrenOf(element).reverse());
  }
  return found;
}

function styleOf(element, pseudo) {
  return getComputedStyle(element, pseudo);
}

function isShown(element) {
  const boxed = lineage(element).find((each) => styleOf(each).display !== "contents");
  return boxed.checkVisibility({ opacityProperty: true, visibilityProperty: true });
}

function isPinned(element) {
  return ["fixed", "sticky"].includes(styleOf(element).position);
}

/** A closed drawer or dialog, or a loading screen that has left. */
function isPutAway(element) {
  if (styleOf(element).position !== "fixed") return false;
  const rect = element.getBoundingClientRect();
  return !isShown(element) || (rect.width * rect.height > 0 && !intersection(rect, viewport()));
}

/** A word that an icon font draws as a picture, and that shows as a word without that font. */
function isIconName(element) {
  const names = `${element.getAttribute("class")} ${styleOf(element).fontFamily}`;
  const isIconFont = /material[- ](symbols|icons)/i.test(names);
  return isIconFont && /^[a-z][a-z\d_]+$/.test(element.textContent.trim());
}

function opacityOf(element) {
  return lineage(element).reduce((product, each) => product * styleOf(each).opacity, 1);
}

/** The alpha of a computed colour, in any colour space. */
function alphaOf(color) {
  return Number(/(?:^rgba\(.*,|\/) ([\d.e-]+)\)$/.exec(color)?.[1] ?? 1);
}

function ownTextNodes(element) {
  return childrenOf(element).filter((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
}

function rangeOf(node) {
  const range = new Range();
  range.selectNodeContents(node);
  return range;
}

/** Each line of the element's own text, trimmed to about the height of its letters. */
function textLines(element) {
  const size = parseFloat(styleOf(element).fontSize);
  return ownTextNodes(element)
    .flatMap((node) => [...rangeOf(node).getClientRects()])
    .filter((rect) => rect.width > 1 && rect.height > 1)
    .map((rect) => {
      const spare = Math.max(0, rect.height - 0.7 * size) / 2;
      return new DOMRect(rect.x, rect.y + spare, rect.width, rect.height - 2 * spare);
    });
}

function intersection(a, b) {
  const [left, top] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
  const [right, bottom] = [Math.min(a.right, b.right), Math.min(a.bottom, b.bottom)];
  return right > left && bottom > top ? new DOMRect(left, top, right - left, bottom - top) : null;
}

function viewport() {
  return new DOMRect(0, 0, innerWidth, innerHeight);
}

/** Where the screen lies in the page. One that is read from the right scrolls below zero. */
function screenOrigin() {
  const root = document.scrollingElement ?? document.documentElement;
  const { direction, writingMode } = styleOf(document.body ?? root);
  const startsRight = writingMode === "horizontal-tb" ? direction === "rtl" : /rl$/.test(writingMode);
  return [scrollX + (startsRight ? root.scrollWidth - root.clientWidth : 0), scrollY];
}

/** The root passes its overflow to the viewport, or else the body does. */
function viewportOverflowSource() {
  const root = document.documentElement;
  return styleOf(root).overflow === "visible" ? (document.body ?? root) : root;
}

/** The element and those ancestors whose overflow confines its content, nearest first. */
function clippersOf(element) {
  const found = [];
  const source = viewportOverflowSource();
  let escapes = null; // the position by which the content passes over static ancestors
  for (const each of lineage(element)) {
    const style = styleOf(each);
    const holdsAll = style.transform !== "none" || style.filter !== "none";
    if (escapes && !holdsAll && (escapes === "fixed" || style.position === "static")) continue;
    const hasBox = !["inline", "contents"].includes(style.display);
    if (style.overflow !== "visible" && hasBox && each !== source) found.push(each);
    escapes = ["absolute", "fixed"].includes(style.position) ? style.position : null;
  }
  return found;
}

/** The area that a clipper lets through. It is unbounded along an axis that it leaves visible. */
function clipArea(clipper) {
  const { overflowX, overflowY } = styleOf(clipper);
  const rect = clipper.getBoundingClientRect();
  const [x, width] = overflowX === "visible" ? [-1e7, 2e7] : [rect.x, rect.width];
  const [y, height] = overflowY === "visible" ? [-1e7, 2e7] : [rect.y, rect.height];
  return new DOMRect(x, y, width, height);
}

function visiblePart(rect, clippers) {
  return clippers.reduce((part, each) => part && intersection(part, clipArea(each)), rect);
}

/** Runs `work`, and then puts back every scroller around the element. */
function keepingScroll(element, work) {
  const positions = lineage(element).map((each) => [each, each.scrollLeft, each.scrollTop]);
  const result = work();
  for (const [each, left, top] of positions) each.scrollTo({ left, top, behavior: "instant" });
  return result;
}

/** Without those that scripts add for a state. */
function classesOf(element) {
  const isState = (name) => !name.includes(":") && /active|current|selected|focus/i.test(name);
  return [...element.classList].filter((name) => !isState(name));
}

/** Whether an id was written by a person, and so is the same on the next run. */
function isStableId(id) {
  return /^[a-z][\w-]*$/i.test(id) && !/\d{2}|[-_]\d|_r_|^(radix|mantine|headlessui)-/i.test(id);
}

function selectorOf(element) {
  const root = element.getRootNode();
  let selector = "";
  for (let each = element; each; each = each.parentElement) {
    const names = classesOf(each).filter((name) => /^[a-z_][\w-]*$/i.test(name));
    let step = CSS.escape(each.localName);
    if (isStableId(each.getAttribute("id") ?? "")) step += `#${each.getAttribute("id")}`;
    else if (each.parentElement) step += names.slice(0, 2).map((name) => `.${name}`).join("");
    const siblings = [...each.parentNode.children];
    if (siblings.some((other) => other !== each && other.matches(step))) {
      step += `:nth-child(${siblings.indexOf(each) + 1})`;
    }
    selector = selector ? `${step} > ${selector}` : step;
    // A bare tag says too little to a reader, even where it is the only one.
    if (/[.# ]|^body/.test(selector) && root.querySelectorAll(selector).length === 1) break;
  }
  return root.host ? `${selectorOf(root.host)} >>> ${selector}` : selector;
}

/** Equal for elements from one template: the tags up to the nearest with classes, and those. */
function signatureOf(element) {
  const parts = [];
  for (const each of lineage(element)) {
    const names = classesOf(each);
    const id = names.length ? "" : (each.getAttribute("id") ?? "");
    const kind = each.getAttribute("role") ?? each.getAttribute("type") ?? "";
    parts.push([each.localName, kind, ...names.sort(), isStableId(id) ? id : ""].join("."));
    if (names.length || isStableId(id)) break;
  }
  return parts.join("<");
}

function describe(element, rect = element.getBoundingClientRect()) {
  const isWholePage = element === document.documentElement || element === document.body;
  const clippers = clippersOf(element).filter((each) => each !== element);
  const shown = !isWholePage && isShown(element) && visiblePart(rect, clippers);
  const classList = element.getAttribute("class");
  const named = ["id", "class", "src"].map((name) => [name, element.getAttribute(name)]);
  const twins = classList ? [...document.getElementsByClassName(classList)] : [];
  const holders = lineage(element);
  return {
    selector: selectorOf(element),
    signature: signatureOf(element),
    tag: element.localName,
    text: isWholePage ? "" : (element.innerText ?? "").replace(/\s+/g, " ").trim().slice(0, 200),
    attributes: Object.fromEntries(named.filter(([, value]) => value && value.length < 1000)),
    twins: twins.filter((other) => other.getAttribute("class") === classList).length,
    box: shown?.width ? [shown.x + scrollX, shown.y + scrollY, shown.width, shown.height] : null,
    waivers: [...waiverSelectors.keys()].filter((index) =>
      holders.some((each) => each.matches(waiverSelectors[index])),
    ),
  };
}

function pageLinks() {
  const links = renderedElements().filter((each) => each.localName === "a");
  return [...new Set([...links, ...document.links])]
    .filter((link) => link.href && !link.hasAttribute("download"))
    .map((link) => String(link.href));
}

/** What is fixed below the screen would show in a screenshot of the whole page. */
function veilPutAway(isVeiled) {
  for (const veil of veils.splice(0)) veil.cancel();
  const veil = (each) => each.animate({ opacity: [0, 0] }, { fill: "forwards" });
  if (isVeiled) veils = renderedElements().filter(isPutAway).map(veil);
}

/** The area of a screenshot of the whole page. */
function pageArea(maxWidth, maxHeight) {
  const { scrollWidth, scrollHeight } = document.scrollingElement ?? document.documentElement;
  const width = scrollsSideways() ? Math.min(scrollWidth, maxWidth) : innerWidth;
  return [0, 0, width, Math.min(Math.max(scrollHeight, innerHeight), maxHeight)];
}
