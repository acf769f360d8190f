// Brings a page to the state that a visitor ends up seeing, and holds it there.

var QUIET_MS = 120;
var MAX_STILLNESS_MS = 2000;
var REVEAL_MS = 100;
var MAX_SCREENS = 30;
var isRestless = false; // a script changes the page without end, so waiting is useless
var revealed = new Set();

function pause(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** Resolves once a frame is drawn and its observers have been called. */
function nextFrame() {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

/** Unlike a <style> element, an adopted sheet is allowed under any content security policy. */
function addStyles(css) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  return sheet;
}

/** Ends each animation, or holds it at its start if it is endless. Returns whether any ended. */
function finishAnimations() {
  let ended = false;
  for (const animation of document.getAnimations()) {
    if (animation.playState !== "running" || animation.timeline !== document.timeline) continue;
    if (animation.effect.getComputedTiming().endTime === Infinity || !animation.playbackRate) {
      animation.pause();
      animation.currentTime = 0;
    } else {
      animation.finish();
      ended = true;
    }
  }
  return ended;
}

function watchChanges(callback) {
  const observer = new MutationObserver(callback);
  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  observer.observe(document, everything);
  return observer;
}

/** Waits until fonts have loaded and the page stops changing. A blank page may be starting up. */
async function waitForStillness() {
  const started = performance.now();
  let changed = started;
  const observer = watchChanges(() => (changed = performance.now()));
  for (;;) {
    finishAnimations();
    await nextFrame();
    const now = performance.now();
    const isLoading = document.fonts.status === "loading" || !document.body?.innerText.trim();
    if (now - changed >= QUIET_MS && !isLoading) break;
    if (now - started > (isRestless ? 3 * QUIET_MS : MAX_STILLNESS_MS)) {
      isRestless = true;
      break;
    }
    await pause(20);
  }
  observer.disconnect();
}

/** Scrolls down the page and its main panes, to load lazy content and trigger reveals. */
async function scrollThrough() {
  addStyles("* { scroll-behavior: auto !important }");
  for (const image of document.images) if (image.loading === "lazy") image.loading = "eager";
  const elements = renderedElements();
  const hidden = elements.filter((each) => styleOf(each).opacity === "0");
  const panes = elements.filter(
    (each) => each.clientHeight > innerHeight / 2 && /auto|scroll/.test(styleOf(each).overflowY),
  );
  let hasScrolled = false;
  for (const pane of [document.scrollingElement ?? document.documentElement, ...panes]) {
    const stride = 0.8 * Math.min(pane.clientHeight, innerHeight);
    for (let screen = 0; screen < MAX_SCREENS; screen++) {
      const before = pane.scrollTop;
      pane.scrollTop += stride;
      if (pane.scrollTop === before) break;
      hasScrolled = true;
      await nextFrame();
      finishAnimations();
      // Reveal scripts often throttle their scroll handler.
      const isLast = pane.scrollTop - before < stride - 1;
      const isAwaited = (each) => isAwaitingReveal(each, isLast ? innerHeight : stride);
      for (let waited = 0; waited < REVEAL_MS && hidden.some(isAwaited); waited += 25) {
        await pause(25);
        finishAnimations();
      }
      for (const each of hidden) if (styleOf(each).opacity === "1") revealed.add(each);
    }
    await scrollBack(pane);
  }
  if (hasScrolled) await waitForStillness();
}

/** A header that hid on the way down may return only on a step up that ends short of the top. */
async function scrollBack(pane) {
  if (!pane.scrollTop) return;
  pane.scrollTop -= Math.min(pane.scrollTop / 4, innerHeight);
  await nextFrame();
  pane.scrollTop = 0;
}

/** What lies below `depth` will still be on the screen after the next stride. */
function isAwaitingReveal(element, depth) {
  const passing = new DOMRect(0, 0, innerWidth, depth);
  const isPassing = intersection(element.getBoundingClientRect(), passing);
  return isPassing && styleOf(element).opacity === "0" && isInFlow(element);
}

function isInFlow(element) {
  return styleOf(element).position !== "absolute" && !lineage(element).some(isPinned);
}

/** Keeps what scrolling revealed from hiding again, and stops what moves. */
async function freeze() {
  finishAnimations();
  for (const element of revealed) {
    if (styleOf(element).opacity === "1" || !isInFlow(element)) continue;
    element.style.setProperty("opacity", "1", "important");
    element.style.setProperty("transform", "none", "important");
  }
  for (const video of document.querySelectorAll("video")) {
    if (!video.muted) continue; // axe-core must hear it play
    video.pause();
    video.currentTime = 0;
  }
  finishAnimations();
}
