// Faults of layout: sideways scrolling, text that is cut off or overprinted, and broken images.

var MOVING_PARTS = /carousel|swiper|slick|splide|embla|slider|slides|marquee|ticker|odometer/i;
var FAINT = 0.3; // the opacity of a watermark, at most
var MAX_OVERLAPS = 50;

function scrollsSideways() {
  const root = document.scrollingElement ?? document.documentElement;
  const isCut = /hidden|clip/.test(styleOf(viewportOverflowSource()).overflowX);
  return !isCut && root.scrollWidth > root.clientWidth + 1;
}

function findLayoutFaults() {
  const elements = renderedElements();
  const texts = elements.filter(hasReadableText).map((element) => ({
    element,
    lines: textLines(element),
    clippers: clippersOf(element),
  }));
  return {
    overflowing: scrollsSideways() ? findOverflowing(elements) : [],
    clipped: texts.flatMap(findClipping),
    overlapping: findOverlaps(texts),
  };
}

/** The outermost elements that reach past the edge towards which the page scrolls. */
function findOverflowing(elements) {
  const root = document.scrollingElement ?? document.documentElement;
  const isRtl = styleOf(document.body).direction === "rtl";
  const excess = (rect) => (isRtl ? -rect.left : rect.right - root.clientWidth);
  const found = new Map();
  for (const element of elements) {
    const box = element.getBoundingClientRect();
    const past = [box, ...textLines(element)].filter((rect) => rect.width && excess(rect) > 1);
    if (!past.length) continue;
    if (lineage(element).some((each) => found.has(each) || styleOf(each).position === "fixed")) {
      continue;
    }
    const clippers = clippersOf(element);
    const shown = past.map((rect) => visiblePart(rect, clippers)).filter(Boolean);
    const most = Math.max(0, ...shown.map(excess));
    if (most > 1) found.set(element, most);
  }
  // A pseudo-element or a margin has no box to blame.
  if (!found.size) found.set(document.body, root.scrollWidth - root.clientWidth);
  return [...found]
    .filter(([element]) => !isIconName(element))
    .map(([element, by]) => ({ node: describe(element), by: Math.round(by) }));
}

/** Text that is there to be read: not hidden, for screen readers only, or a faint watermark. */
function hasReadableText(element) {
  if (!ownTextNodes(element).length || !isShown(element)) return false;
  if (["textarea", "option", "svg"].includes(element.localName) || isIconName(element)) return false;
  const style = styleOf(element);
  const ink = style.backgroundClip === "text" ? 1 : alphaOf(style.color);
  const isHidden = (each) => {
    const { clip, clipPath } = styleOf(each);
    return clip !== "auto" || clipPath !== "none" || each.ariaHidden === "true" || each.inert;
  };
  return ink * opacityOf(element) > FAINT && !lineage(element).some(isHidden);
}

function findClipping({ element, lines, clippers }) {
  const size = parseFloat(styleOf(element).fontSize);
  const isFixed = lineage(element).some((each) => styleOf(each).position === "fixed");
  const edges = clippers.map((each) => [each, clipArea(each)]);
  const source = viewportOverflowSource();
  if (!isFixed && /hidden|clip/.test(styleOf(source).overflowX)) {
    edges.push([source, new DOMRect(0, -1e7, innerWidth, 2e7)]);
  }
  // Text that is hidden altogether is a closed panel or another slide.
  const anyShown = lines.some((line) => {
    const part = edges.reduce((rest, [, area]) => rest && intersection(rest, area), line);
    return part?.width > 2 && part.height > 2;
  });
  if (!anyShown) return [];
  const open = { x: true, y: true }; // along an axis that scrolls, the rest can be reached
  for (const [clipper, area] of edges) {
    const style = styleOf(clipper);
    open.x &&= !/auto|scroll/.test(style.overflowX);
    open.y &&= !/auto|scroll/.test(style.overflowY);
    const lost = (near, far) =>
      Math.max(...lines.map((line) => Math.max(area[near] - line[near], line[far] - area[far])));
    const isCutX = open.x && lost("left", "right") > size / 2;
    const isCutY = open.y && lost("top", "bottom") > size / 4;
    if (!isCutX && !isCutY) continue;
    if (isCutOnPurpose(element, clipper, isCutX)) return [];
    const cause = signatureOf(clipper === source ? element : clipper);
    return [{ node: describe(element), cause, side: isCutX ? "side" : "top or bottom" }];
  }
  return [];
}

function isCutOnPurpose(element, clipper, isSideways) {
  const holders = lineage(element);
  const between = holders.slice(0, holders.indexOf(clipper) + 1);
  const expander = clipper.parentElement?.querySelector(":scope > [aria-expanded=false]");
  return (
    Boolean(expander) ||
    between.some((each) => {
      const style = styleOf(each);
      const names = `${each.getAttribute("class")} ${each.ariaRoleDescription}`;
      const isMoved = each !== clipper && style.transform !== "none" && each.children.length > 1;
      return (
        (isSideways && style.textOverflow !== "clip") ||
        style.webkitLineClamp !== "none" ||
        style.maskImage !== "none" ||
        styleOf(each, "::after").backgroundImage.includes("gradient") ||
        each.getAnimations().some((animation) => animation.playState === "paused") ||
        MOVING_PARTS.test(names) ||
        isMoved
      );
    })
  );
}

function findOverlaps(texts) {
  const lines = texts
    .flatMap(({ element, lines, clippers }) =>
      lines.map((line) => ({ element, rect: visiblePart(line, clippers) })),
    )
    .filter(({ rect }) => rect)
    .sort((a, b) => a.rect.top - b.rect.top);
  const found = new Map();
  for (const [index, first] of lines.entries()) {
    for (let next = index + 1; lines[next]?.rect.top < first.rect.bottom; next++) {
      const second = lines[next];
      const shared = first.element !== second.element && intersection(first.rect, second.rect);
      const height = Math.min(first.rect.height, second.rect.height);
      if (!shared || shared.height < 0.35 * height || shared.width < 0.7 * height) continue;
      if (found.has(second.element) || found.size >= MAX_OVERLAPS) continue;
      if (isOverprinted(first.element, second.element, shared)) {
        const cause = [first.element, second.element].map(signatureOf).sort().join(" ");
        const other = describe(first.element).text;
        found.set(second.element, { node: describe(second.element), cause, other });
      }
    }
  }
  return [...found.values()];
}

/** Whether both texts show in the shared area, with nothing opaque between them. */
function isOverprinted(first, second, shared) {
  // A copy of the same words is a shadow or an outline. Tilted text has a box larger than itself.
  if (first.textContent.trim() === second.textContent.trim()) return false;
  const isTilted = (each) => {
    const { transform, rotate } = styleOf(each);
    return rotate !== "none" || Math.abs(new DOMMatrix(transform).b) > 0.01;
  };
  if ([...lineage(first), ...lineage(second)].some(isTilted)) return false;
  // The page is meant to scroll beneath a bar that is pinned to the screen.
  if (lineage(first).find(isPinned) !== lineage(second).find(isPinned)) return false;
  const stack = keepingScroll(first, () => {
    const before = first.getBoundingClientRect();
    scrollBy(0, shared.y - innerHeight / 2);
    const y = shared.y + shared.height / 2 + first.getBoundingClientRect().y - before.y;
    return first.getRootNode().elementsFromPoint(shared.x + shared.width / 2, y);
  });
  const [upper, lower] = [stack.indexOf(first), stack.indexOf(second)].sort((a, b) => a - b);
  if (upper >= 0) return !stack.slice(upper, lower).some(isOpaque);
  // Hit testing misses some text, so anything that the two do not share may lie between them.
  const [ours, theirs] = [lineage(first), lineage(second)];
  const mayHide = (each) => isOpaque(each) || styleOf(each).backfaceVisibility === "hidden";
  const isShared = (each) => ours.includes(each) && theirs.includes(each);
  return ![...stack, ...ours, ...theirs].some((each) => !isShared(each) && mayHide(each));
}

function isOpaque(element) {
  const style = styleOf(element);
  return (
    ["img", "video", "canvas", "iframe"].includes(element.localName) ||
    alphaOf(style.backgroundColor) > 0.7 ||
    (style.backgroundImage !== "none" && style.backgroundClip !== "text") ||
    style.backdropFilter !== "none"
  );
}

/** Each shown picture that did not load. `failed` are the URLs whose requests failed. */
async function brokenPictures(failed) {
  const found = [];
  for (const element of renderedElements()) {
    const layers = failed.length ? styleOf(element).backgroundImage : "";
    let url = failed.find((each) => layers.includes(`url("${each}")`));
    if (element.localName === "img" && element.complete && !element.naturalWidth) {
      const isBroken = await element.decode().then(() => false, () => true);
      if (isBroken && (element.getAttribute("src") || element.currentSrc)) {
        url = element.currentSrc || element.src;
      }
    }
    if (url && isShown(element)) found.push({ element, url });
  }
  return found;
}

async function findBrokenImages(failed) {
  const isBeacon = (each) => ["0", "1"].includes(each.getAttribute("width"));
  return (await brokenPictures(failed))
    .filter(({ element }) => !isBeacon(element))
    .map(({ element, url }) => ({ node: describe(element), url }));
}
