// Prepares the two screenshots from which contrast is measured: one without the text, and one
// with each line filled solid in the text's colour. Both are drawn as highlights, so they pass
// through the same opacity, filters and overlays as the letters do.

var LOGOS = `:is(a, span, h1)[class*="logo" i], .logo, .navbar-brand`;
var INACTIVE = "[aria-disabled=true], :disabled, :is(a, button).disabled, [inert]";
var unmeasured = [];
var onScreen = [];
var paintSheet = null;
var paintEffects = [];

/** Returns a description of each text to measure. */
async function startMeasuring(failed) {
  // Text over a picture that did not load is not what visitors are meant to see.
  const gaps = (await brokenPictures(failed)).map(({ element }) => element.getBoundingClientRect());
  const gradientTexts = renderedElements().filter((each) => gradientHolder(each));
  const texts = [...new Set([...undecidedTexts, ...gradientTexts])].filter(
    (element) =>
      element instanceof HTMLElement &&
      element.isConnected &&
      hasMeasurableText(element) &&
      !gaps.some((gap) => intersection(gap, element.getBoundingClientRect())),
  );
  unmeasured = texts.map((element, index) => ({ element, index }));
  unmeasured.sort((a, b) => topOf(a.element) - topOf(b.element));
  return texts.map((element) => {
    const style = styleOf(element);
    return {
      node: describe(element),
      color: gradientHolder(element) ? null : style.webkitTextFillColor,
      size: parseFloat(style.fontSize),
      weight: Number(style.fontWeight),
      hasShadow: style.textShadow !== "none",
      mayBeWatermark: mayBeWatermark(element),
    };
  });
}

/** A step's number, or text that was made translucent on purpose. */
function mayBeWatermark(element) {
  const ink = gradientHolder(element) ? 1 : alphaOf(styleOf(element).webkitTextFillColor);
  return /^\d\d?\.?$/.test(element.textContent.trim()) || ink * opacityOf(element) <= FAINT;
}

function topOf(element) {
  return element.getBoundingClientRect().top;
}

/** WCAG leaves out logos, decoration, symbols and disabled controls. An outline has its own colour. */
function hasMeasurableText(element) {
  const style = styleOf(element);
  const isIcon = element.textContent.trim().length === 1 && element.hasAttribute("aria-label");
  return (
    !isIcon &&
    !isIconName(element) &&
    !lineage(element).some(isTicker) &&
    ownTextNodes(element).some((node) => /[\p{L}\p{N}]/u.test(node.data)) &&
    isShown(element) &&
    !element.closest(`[aria-hidden=true], ${INACTIVE}, ${LOGOS}`) &&
    !isSiteName(element) &&
    parseFloat(style.webkitTextStrokeWidth) === 0 &&
    (alphaOf(style.webkitTextFillColor) > 0 || Boolean(gradientHolder(element)))
  );
}

/** A held ticker shows its words at a chance place, often under the fade at its ends. */
function isTicker(element) {
  const isEndless = (animation) => animation.effect.getComputedTiming().endTime === Infinity;
  const isWide = element.scrollWidth > parentOf(element)?.clientWidth + 1;
  return isWide && element.getAnimations().some(isEndless);
}

/** The first link to the home page, unless it is one of a row of links. */
function isSiteName(element) {
  const link = document.querySelector(':is(header, nav) a[href="/"]');
  const isInMenu = link?.matches("li *, :has(+ a)");
  return Boolean(link?.contains(element)) && !isInMenu;
}

/** The element whose background fills these letters, if one does. */
function gradientHolder(element) {
  if (alphaOf(styleOf(element).webkitTextFillColor) > 0) return null;
  return lineage(element).find((each) => styleOf(each).backgroundClip === "text");
}

/** Scrolls to the next texts and hides them. Returns their lines, or null when none is left. */
async function nextTextsToMeasure() {
  if (!unmeasured.length) return null;
  const [first] = unmeasured;
  if (!isInFullView(first.element)) {
    first.element.scrollIntoView({ block: "start" });
    if (topOf(first.element) < 120) scrollBy(0, -120); // clear of a sticky header
    await nextFrame();
  }
  finishAnimations();
  onScreen = unmeasured.filter((each) => each === first || isInFullView(each.element));
  unmeasured = unmeasured.filter((each) => !onScreen.includes(each));
  const found = linesOnScreen();
  paintTexts(false);
  return found;
}

function linesOnScreen() {
  return onScreen.map(({ element, index }) => {
    const clippers = clippersOf(element);
    const lines = textLines(element)
      .map((line) => visiblePart(intersection(line, viewport()), clippers))
      .filter((line) => line?.width > 3 && line.height > 3 && !isCovered(element, line));
    return { index, lines: lines.map((line) => [line.x, line.y, line.width, line.height]) };
  });
}

function isInFullView(element) {
  const rect = element.getBoundingClientRect();
  const shown = visiblePart(intersection(rect, viewport()), clippersOf(element));
  return shown?.height >= rect.height - 1;
}

/** Whether a bar, a dialog or anything opaque lies over the middle of the line. */
function isCovered(element, line) {
  const root = element.getRootNode();
  const stack = root.elementsFromPoint(line.x + line.width / 2, line.y + line.height / 2);
  const holders = lineage(element);
  const depth = stack.findIndex((each) => holders.includes(each));
  if (stack[depth] !== element && styleOf(element).pointerEvents !== "none") return true;
  const isOverlay = (each) => lineage(each).some((it) => isPinned(it) && !holders.includes(it));
  return stack.slice(0, depth).some((each) => isOverlay(each) || isOpaque(each));
}

function paintTexts(solid) {
  clearPaint();
  const rules = onScreen.map(({ element, index }) => {
    const holder = gradientHolder(element);
    if (holder) {
      const bare = { backgroundImage: "none", backgroundColor: "transparent" };
      const frame = solid ? { backgroundClip: "border-box" } : bare;
      paintEffects.push(holder.animate([frame, frame], { fill: "forwards" }));
      return "";
    }
    CSS.highlights.set(`uxhooks-${index}`, new Highlight(...ownTextNodes(element).map(rangeOf)));
    const fill = solid ? styleOf(element).webkitTextFillColor : "transparent";
    return `::highlight(uxhooks-${index}) { color: transparent; background-color: ${fill} }`;
  });
  paintSheet ??= addStyles("");
  paintSheet.replaceSync(rules.join("\n"));
  for (const root of new Set(onScreen.map(({ element }) => element.getRootNode()))) {
    if (!root.adoptedStyleSheets.includes(paintSheet)) root.adoptedStyleSheets.push(paintSheet);
  }
}

function clearPaint() {
  for (const effect of paintEffects.splice(0)) effect.cancel();
  for (const name of [...CSS.highlights.keys()]) {
    if (name.startsWith("uxhooks-")) CSS.highlights.delete(name);
  }
}
