// What is on the screen, and where. A thing is `{ node, box }`, and a text has `text` too.

export const VISIBLE = { opacityProperty: true, visibilityProperty: true };

export const styleOf = (node, part) => node.ownerDocument.defaultView.getComputedStyle(node, part);
const parentOf = (node) => node.assignedSlot ?? node.parentElement ?? node.getRootNode().host;
/** The node and all that it is in, through shadow roots. */
export const lineOf = (node) => (node ? [node, ...lineOf(parentOf(node))] : []);
export const centre = (box) => [box.x + box.width / 2, box.y + box.height / 2];
export const areaOf = (box) => box.width * box.height;

export function isWithin(inner, outer) {
  const [x, y] = centre(inner);
  return x > outer.left && x < outer.right && y > outer.top && y < outer.bottom;
}

/** The items in groups that share a key, the largest first. */
export const groupsOf = (items, key) =>
  [...Map.groupBy(items, key).values()].sort((one, other) => other.length - one.length);

/** The back of a card that turns over is laid out like its front, but nobody sees it. */
function isTurnedAway(node) {
  let [hasHiddenBack, isMirrored] = [false, false];
  for (const at of lineOf(node)) {
    const { backfaceVisibility, transform, rotate } = styleOf(at);
    const { a, b, c, d } = new DOMMatrix(transform);
    hasHiddenBack ||= backfaceVisibility === "hidden";
    if (hasHiddenBack && a * d < b * c !== /^[xy] -?180deg/.test(rotate)) isMirrored = !isMirrored;
  }
  return isMirrored;
}

export const isSeen = (node) => node.checkVisibility(VISIBLE) && !isTurnedAway(node);

/** The dialog or fixed bar that a node is in. It may lie over the cards, but is no part of them. */
export const floatOf = (node) =>
  lineOf(node).find((at) => at.matches("dialog") || styleOf(at).position === "fixed");

export const elementsIn = (root) =>
  [root.shadowRoot ?? [], root]
    .flat()
    .flatMap((part) => [...part.children])
    .filter((node) => !node.matches("cluewise-panel, head, script, style, title"))
    .flatMap((node) => [node, ...elementsIn(node)]);

export const thingOf = (node) => ({ node, box: node.getBoundingClientRect() });

export function textsOf({ node, box }) {
  if (node.matches("input:is([type=text], [type=button], [type=submit], :not([type])), textarea"))
    return [{ text: node.value, node, box }];
  return [...node.childNodes, ...(node.shadowRoot?.childNodes ?? [])]
    .filter((child) => child.nodeType === Node.TEXT_NODE && child.data.trim())
    .map((child) => {
      const range = node.ownerDocument.createRange();
      range.selectNode(child);
      const holder = child.assignedSlot?.parentElement ?? node;
      return { text: child.data, node: holder, box: range.getBoundingClientRect() };
    });
}
