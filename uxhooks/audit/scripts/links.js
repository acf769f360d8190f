// Which `#` links a script handles. Nothing is clicked, so it goes by where scripts listen.

var clickListeners = new Map(); // the nodes that each function listens on

function noteClickListener(node, handler) {
  if (!clickListeners.has(handler)) clickListeners.set(handler, new Set());
  clickListeners.get(handler).add(node);
}

/** Of these indexes into the snapshot, the links that some listener is meant for. */
function handledLinks(indexes) {
  const links = [...document.querySelectorAll('a[href^="#"]')];
  const hasAnchors = links.some((link) => document.getElementById(link.hash.slice(1)));
  // Smooth scrolling listens on every link within the page, and gives none a destination.
  const isGeneral = (nodes) => hasAnchors && links.every((link) => nodes.has(link));
  const listening = [...clickListeners.values()].filter((nodes) => !isGeneral(nodes));
  const isListening = (node) => listening.some((nodes) => nodes.has(node));
  // A tab bar or a card may listen for its links. An app's root listens for everything.
  const isWidget = (holder) =>
    !holder.contains(document.body) &&
    [...holder.querySelectorAll("a[href]")].every((a) => a.getAttribute("href").startsWith("#"));
  const isHandled = (link) =>
    lineage(link).some((each) => isListening(each) && (each === link || isWidget(each)));
  return indexes.filter((index) => isHandled(snapshotElements[index]));
}
