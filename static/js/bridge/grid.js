// Finding a grid of like-sized cards on any page, by their places on the screen, and their words.

const FEWEST_CARDS = 12;
const USUAL_CARDS = 25;
const MOST_BOXES = 400;
// How much wider and taller one card may be than another: in a strict grid, and in a table whose
// columns fit their words.
const LIKENESS = [
  [1.04, 1.04],
  [1.2, 1.25],
  [2, 1.8],
];
const VISIBLE = { opacityProperty: true, visibilityProperty: true };

export const styleOf = (node, part) => node.ownerDocument.defaultView.getComputedStyle(node, part);
export const parentOf = (node) => node.parentElement ?? node.getRootNode().host;
const centre = (box) => [box.x + box.width / 2, box.y + box.height / 2];
export const areaOf = (box) => box.width * box.height;

export function isWithin(inner, outer) {
  const [x, y] = centre(inner);
  return x > outer.left && x < outer.right && y > outer.top && y < outer.bottom;
}

/** The items in groups that share a key, the largest first. */
export function groupsOf(items, key) {
  const groups = new Map();
  for (const item of items) groups.set(key(item), [...(groups.get(key(item)) ?? []), item]);
  return [...groups.values()].sort((one, other) => other.length - one.length);
}

/** The back of a card that turns over is laid out like its front, but nobody sees it. */
function isTurnedAway(node) {
  let [hasHiddenBack, isMirrored] = [false, false];
  for (; node; node = parentOf(node)) {
    const { backfaceVisibility, transform, rotate } = styleOf(node);
    hasHiddenBack ||= backfaceVisibility === "hidden";
    const { a, b, c, d } = new DOMMatrix(transform);
    if (hasHiddenBack && a * d - b * c < 0 !== /^[xy] -?180deg/.test(rotate))
      isMirrored = !isMirrored;
  }
  return isMirrored;
}

export const isSeen = (node) => node.checkVisibility(VISIBLE) && !isTurnedAway(node);

const elementsIn = (root) =>
  [...root.querySelectorAll("*:not(cluewise-panel, head *, script, style)")].flatMap((node) =>
    node.shadowRoot ? [node, ...elementsIn(node.shadowRoot)] : [node],
  );

/** The largest likely board on the page or in its own frames, or null. */
export function findGrid(page = document) {
  const things = elementsIn(page)
    .map((node) => ({ node, box: node.getBoundingClientRect() }))
    .filter(({ box }) => box.width > 2 && box.height > 2);
  const texts = things.flatMap(textsOf);
  const boxes = things.filter(({ box }) => box.width >= 24 && box.height >= 14);
  const sizes = groupsOf(boxes, ({ box }) =>
    [box.width / 8, box.height / 4].map(Math.round).join(),
  );
  const grids = sizes
    .filter((same) => same.length >= 4)
    .slice(0, 30)
    .flatMap(([{ box }]) =>
      LIKENESS.flatMap((likeness) => touching(likeSized(boxes, box, likeness)).map(inRows)),
    );
  const worded = grids.map((cards) => withWords(cards, texts)).filter(isBoard);
  const merit = (cards) =>
    (cards.length === USUAL_CARDS ? 1e3 : cards.length) + 1 - 1 / Math.log(areaOf(cards[0].box));
  const [cards] = worded.sort((one, other) => merit(other) - merit(one));
  if (cards) return { cards, things, texts };
  const frames = things.map(({ node }) => node.contentDocument).filter(Boolean);
  return frames.map((frame) => findGrid(frame)).find(Boolean) ?? null;
}

/** The outermost box of about this size in each place. */
function likeSized(boxes, size, [wider, taller]) {
  const isNear = (one, other, ratio) => Math.max(one / other, other / one) <= ratio;
  const like = boxes.filter(
    ({ box }) => isNear(box.width, size.width, wider) && isNear(box.height, size.height, taller),
  );
  if (like.length < FEWEST_CARDS || like.length > MOST_BOXES) return [];
  return like
    .filter(({ node }) => node.checkVisibility(VISIBLE))
    .reduce(
      (kept, next) => (kept.some(({ box }) => isWithin(next.box, box)) ? kept : [...kept, next]),
      [],
    );
}

/** The sets of boxes that lie beside and beneath each other. */
function touching(boxes) {
  const areNeighbours = (one, other) => {
    const [across, down] = centre(one).map((at, axis) => Math.abs(at - centre(other)[axis]));
    const [width, height] = [(one.width + other.width) / 2, (one.height + other.height) / 2];
    return (down < height / 2 && across < 2 * width) || (across < width / 2 && down < 2.5 * height);
  };
  const [left, sets] = [new Set(boxes), []];
  for (const first of left) {
    const set = [first];
    left.delete(first);
    for (const { box } of set) {
      for (const other of left)
        if (areNeighbours(box, other.box) && left.delete(other)) set.push(other);
    }
    sets.push(set);
  }
  return sets.filter((set) => set.length >= FEWEST_CARDS);
}

/** Row by row, without buttons of a card's size that stand around the grid. */
function inRows(boxes) {
  const rows = [];
  for (const next of boxes.sort((one, other) => centre(one.box)[1] - centre(other.box)[1])) {
    if (centre(next.box)[1] < rows.at(-1)?.[0].box.bottom) rows.at(-1).push(next);
    else rows.push([next]);
  }
  const cards = rows.flatMap((row) => row.sort((one, other) => one.box.x - other.box.x));
  const width = groupsOf(rows, (row) => row.length)[0][0].length;
  if (width < 2 || rows.length < 3) return [];
  // A narrow window wraps the cards, and leaves the last row short.
  const kin = groupsOf(cards, ({ node }) => `${node.tagName} ${node.classList[0]}`)[0];
  const whole = [cards, kin].find(({ length }) => length === USUAL_CARDS);
  const isInColumn = ({ box }) =>
    2 *
      cards.filter((other) => Math.abs(centre(other.box)[0] - centre(box)[0]) < box.width / 2)
        .length >
    rows.length;
  return (
    whole ??
    rows
      .map((row) => row.filter(isInColumn))
      .filter((row) => row.length === width)
      .flat()
  );
}

function textsOf({ node, box }) {
  if (node.matches("input:is([type=text], :not([type])), textarea"))
    return [{ text: node.value, node, box }];
  const range = node.ownerDocument.createRange();
  return [...node.childNodes]
    .filter((child) => child.nodeType === Node.TEXT_NODE && child.data.trim())
    .map((child) => {
      range.selectNode(child);
      return { text: child.data, node, box: range.getBoundingClientRect() };
    });
}

/** A card may also bear a copy of its word, a player's name, a number or a label. */
function withWords(cards, texts) {
  const onCards = cards.map(({ box }) =>
    texts.filter((text) => isWithin(text.box, box) && isSeen(text.node)),
  );
  const plain = ({ text }) => text.trim().toLowerCase();
  const place = ({ node }) =>
    [node, parentOf(node), parentOf(parentOf(node) ?? node)].map((at) => at?.tagName).join();
  const onHowMany = (key, piece) =>
    onCards.filter((on) => on.some((other) => key(other) === key(piece))).length;
  const size = ({ node }) => parseFloat(styleOf(node).fontSize);
  return cards.map((card, at) => {
    let pieces = onCards[at].filter(
      (piece) => plain(piece).length === 1 || onHowMany(plain, piece) <= 2,
    );
    for (const isBetter of [
      ({ text }) => /\p{L}/u.test(text) || /^[-'.\s]+$/.test(text),
      (piece) => 2 * onHowMany(place, piece) > cards.length,
      ({ node }) => !node.closest('[aria-hidden="true"]'),
      (piece) => size(piece) >= 0.95 * Math.max(...pieces.map(size)),
    ]) {
      if (pieces.some(isBetter)) pieces = pieces.filter(isBetter);
    }
    const once = pieces.filter(
      (piece, n) =>
        plain(piece).length === 1 ||
        pieces.findIndex((other) => plain(other) === plain(piece)) === n,
    );
    const joins = (piece, n) => n && Math.abs(piece.box.left - once[n - 1].box.right) < 2;
    const word = once.map((piece, n) => (joins(piece, n) ? "" : " ") + piece.text).join("");
    const unseen = onCards[at].length ? "" : card.node.textContent;
    const tidy = (text) => (/[\p{L}\p{N}]/u.test(text) ? text.replace(/\s+/g, " ").trim() : "");
    return { ...card, word: tidy(word) || tidy(unseen), ink: once[0]?.node };
  });
}

/** Calendars, keyboards and shops have grids too. */
function isBoard(cards) {
  const words = cards.map(({ word }) => word.toLowerCase()).filter(Boolean);
  const likely = words.filter(
    (word) => /\p{L}{2}|[^\0-\u2e7f]/u.test(word) && !/\d|(\S+ ){5}/.test(word),
  );
  return (
    cards.length >= FEWEST_CARDS &&
    cards.length <= 100 &&
    3 * words.length >= cards.length &&
    new Set(words).size === words.length &&
    likely.length >= 0.6 * words.length &&
    words.every((word) => word.length <= 80)
  );
}
