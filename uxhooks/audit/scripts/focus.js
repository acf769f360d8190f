// Looks at the element that each press of Tab has focused.

var FOCUS_MARGIN = 48; // how far from a control its indicator is looked for
var tabStops = new Set();
var judgedSignatures = new Set();
var restingBoxes = new Map();
var focused = null;

/** Notes where the controls are before anything scrolls the page. */
function noteControls() {
  const controls = renderedElements().filter((each) => each.tabIndex >= 0);
  restingBoxes = new Map(controls.map((each) => [each, restingBox(each)]));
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
  if (!focused || focused === document.body) return "wrapped";
  // Frames, players and date fields have several stops of their own.
  if (tabStops.has(focused)) return focused === previous ? "fine" : "end";
  tabStops.add(focused);
  const isOpaqueWidget = focused.matches("iframe, object, embed, video, audio, :not(:focus-visible)");
  if (isOpaqueWidget || showsOutlineOrCaret(focused)) return "fine";
  const signature = signatureOf(focused);
  if (judgedSignatures.has(signature)) return { signature, isKnown: true };
  finishAnimations();
  if (!focusArea(focused) || !isShown(focused)) await waitForStillness(); // it may be sliding in
  if (showsOutlineOrCaret(focused)) return "fine";
  judgedSignatures.add(signature);
  await nextFrame();
  finishAnimations();
  return { signature, area: focusArea(focused) };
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

async function dropFocus() {
  focused.blur();
  await nextFrame();
  finishAnimations();
}

/** Gives focus back, so that the next Tab goes on from here. */
function restoreFocus() {
  focused.focus({ preventScroll: true });
}

function describeFocused() {
  return { ...describe(focused), box: restingBoxes.get(focused) ?? null };
}
