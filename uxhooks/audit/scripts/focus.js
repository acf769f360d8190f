// Looks at the element that each press of Tab has focused.

var FOCUS_MARGIN = 48; // how far from a control its indicator is looked for
var tabStops = new Set();
var comparedKinds = new Set();
var restingBoxes = new Map();
var awaitedCauses = new Set();
var focused = null;
var controls = [];
var passedKinds = new Set();
var mayLackIcons = false;
var hasReacted = false; // a script has changed the page since the last stop was left

/** Notes where the controls are before anything scrolls the page. */
function noteControls(hasUnreachableFiles) {
  mayLackIcons = hasUnreachableFiles;
  const isStop = (each) => each.tabIndex >= 0 && !each.matches(":disabled, a:not([href], [tabindex])");
  controls = renderedElements().filter(isStop);
  restingBoxes = new Map(controls.map((each) => [each, restingBox(each)]));
  watchChanges(() => (hasReacted = true));
}

/** Visitors start at the top, where a header that hides on scrolling is shown. */
async function returnToTop() {
  await scrollBack(document.scrollingElement ?? document.documentElement);
  scrollTo(0, 0);
  await nextFrame();
  hasReacted = false;
}

function restingBox(element) {
  const rect = element.getBoundingClientRect();
  const shown = visiblePart(rect, clippersOf(element));
  return shown && [shown.x + scrollX, shown.y + scrollY, shown.width, shown.height];
}

/** "wrapped", "end", "fine", or what to compare with and without focus. Off screen has no area. */
async function inspectFocus() {
  const previous = focused;
  focused = document.activeElement;
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  if (!focused || focused === document.body) {
    await returnToTop();
    return "wrapped";
  }
  // Frames, players and date fields have several stops of their own.
  if (tabStops.has(focused) && focused !== previous) return "end";
  if (focused === previous) return leaveFocused();
  tabStops.add(focused);
  const isOpaqueWidget = focused.matches("iframe, object, embed, video, audio, :not(:focus-visible)");
  if (isOpaqueWidget || showsOutlineOrCaret(focused)) return passFocused();
  if (mayLackIcons && isEmptyControl(focused)) return passFocused();
  const kind = kindOf(focused);
  if (comparedKinds.has(kind)) return { cause: causeOf(focused), kind };
  finishAnimations();
  const isAway = !focusArea(focused) || !isShown(focused);
  if (isAway && !awaitedCauses.has(causeOf(focused))) {
    awaitedCauses.add(causeOf(focused));
    await waitForStillness(); // it may be sliding in
  }
  // Content that loaded meanwhile may have pushed it away.
  if (isAway) focused.scrollIntoView({ block: "nearest", inline: "nearest" });
  if (showsOutlineOrCaret(focused)) return passFocused();
  comparedKinds.add(kind);
  finishAnimations();
  return { cause: causeOf(focused), kind, area: focusArea(focused) };
}

/** An icon from another host may be all that gives a control its size. */
function isEmptyControl(element) {
  const { width, height } = element.getBoundingClientRect();
  return element.childElementCount > 0 && !element.innerText?.trim() && width * height === 0;
}

/** All the controls of a drawer that is parked off the screen have the drawer as their cause. */
function causeOf(element) {
  const isParked = (each) => {
    const rect = each.getBoundingClientRect();
    return rect.width > 0 && (rect.right <= 0 || rect.left >= innerWidth);
  };
  return signatureOf(lineage(element).findLast(isParked) ?? element);
}

/** Skips the rest of a frame's stops, by way of an empty stop placed after it. */
function leaveFocused() {
  if (focused.matches("iframe, object, embed")) {
    const exit = document.createElement("span");
    exit.tabIndex = -1;
    focused.after(exit);
    exit.focus({ preventScroll: true });
  }
  return "fine";
}

/** Equal for controls that the same style rules reach. A field's sibling may draw its focus. */
function kindOf(element) {
  const sibling = element.localName === "input" && element.nextElementSibling;
  const holders = [sibling, ...lineage(element).slice(1)].filter(Boolean);
  const context = holders.map((each) => [each.localName, ...classesOf(each)].join("."));
  return [signatureOf(element), element.getAttribute("style"), ...context].join();
}

/** Notes that the control shows focus, and moves past the run of others like it. */
function passFocused() {
  hasReacted = false;
  passedKinds.add(kindOf(focused));
  const start = controls.indexOf(focused);
  // A positive tabindex takes the tab order away from the order of the document.
  if (start < 0 || controls.some((each) => each.tabIndex > 0)) return "fine";
  let last = start;
  while (controls[last + 1] && passedKinds.has(kindOf(controls[last + 1]))) last++;
  if (last > start) controls[last].focus({ preventScroll: true });
  return "fine";
}

function showsOutlineOrCaret(element) {
  const rect = intersection(element.getBoundingClientRect(), viewport());
  const shown = rect && visiblePart(rect, clippersOf(element));
  if (!shown || shown.width < 3 || shown.height < 3 || !isShown(element)) return false;
  const style = styleOf(element);
  const hasWidth = parseFloat(style.outlineWidth) > 0 && alphaOf(style.outlineColor) > 0;
  const hasOutline = style.outlineStyle === "auto" || (style.outlineStyle !== "none" && hasWidth);
  return hasOutline || (element.matches(":read-write") && alphaOf(style.caretColor) > 0);
}

/** The screen area around the control, its labels and a small parent, where those are on screen. */
function focusArea(element) {
  const parent = parentOf(element);
  const rects = [element, ...(element.labels ?? [])].map((each) => each.getBoundingClientRect());
  const around = parent.getBoundingClientRect();
  if (around.height < innerHeight / 2) rects.push(around);
  const shown = rects.map((rect) => intersection(rect, viewport())).filter(Boolean);
  if (!shown.length) return null;
  const edge = (pick, side) => pick(...shown.map((rect) => rect[side]));
  const [left, top] = [edge(Math.min, "left") - FOCUS_MARGIN, edge(Math.min, "top") - FOCUS_MARGIN];
  const width = edge(Math.max, "right") + FOCUS_MARGIN - left;
  const height = edge(Math.max, "bottom") + FOCUS_MARGIN - top;
  const area = intersection(new DOMRect(left, top, width, height), viewport());
  return [area.x, area.y, area.right, area.bottom].map(Math.round);
}

async function dropFocus(isPatient) {
  focused.blur();
  if (isPatient) await waitForStillness();
  finishAnimations();
}

/** Holds focus for a while. Whether a second look might show more than the first. */
async function reactsToFocus() {
  // A script can draw in a shadow tree or on a canvas unobserved.
  hasReacted ||= focused.getRootNode() !== document || Boolean(focused.closest("canvas"));
  if (!hasReacted) await pause(QUIET_MS);
  if (hasReacted) await waitForStillness();
  finishAnimations();
  return hasReacted;
}

/** Whether the page has hidden it for good since Tab reached it, as a carousel's timer does. */
function wasWithdrawn() {
  return !focused.checkVisibility({ visibilityProperty: true });
}

/** Gives focus back, so that the next Tab goes on from here. */
function restoreFocus() {
  focused.focus({ preventScroll: true });
}

function describeFocused() {
  hasReacted = false;
  return { ...describe(focused), box: restingBoxes.get(focused) ?? null };
}
