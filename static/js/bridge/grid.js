// Finding a grid of like-sized cards on any page, by their places on the screen.

import { VISIBLE, areaOf, centre, elementsIn, floatOf, groupsOf } from "./screen.js";
import { isWithin, lineOf, textsOf, thingOf } from "./screen.js";
import { withWords } from "./words.js";

const FEWEST_CARDS = 12;
export const USUAL_CARDS = 25;
const MOST_CARDS = 100;
const MOST_BOXES = 400;
const MOST_SIZES = 30;
const SMALLEST_PX = 12;
// How far apart the middles of two cards may be, in cards. Wide gaps would let in what lies around.
const GAPS = [2, 5];
// How much wider and taller one card may be than another: from a strict grid to a table whose
// columns fit their words.
const LIKENESS = [
  [1.04, 1.04],
  [1.2, 1.25],
  [2, 1.8],
  [4, 1.1],
];

/**
 * The likeliest board on the page or in its own frames, or null. `others` are the grids of as many
 * boxes that lie elsewhere, one of which may be a key card.
 */
export const findGrid = () => GAPS.reduce((found, gap) => found ?? gridIn(document, gap), null);

function gridIn(page, gap) {
  const all = elementsIn(page).map(thingOf);
  const things = all.filter(({ box }) => box.width > 2 && box.height > 2);
  const texts = things.flatMap(textsOf);
  const grids = gridsAmong(things, gap);
  for (const grid of grids.sort((one, other) => merit(other) - merit(one))) {
    const cards = withWords(grid, texts);
    if (!isBoard(cards)) continue;
    const isApart = ({ box }) => !cards.some((card) => isWithin(box, card.box));
    const others = grids.filter((other) => other.length === cards.length && other.every(isApart));
    return { cards, others, things };
  }
  const frames = things.map(({ node }) => node.contentDocument).filter(Boolean);
  return frames.map((frame) => gridIn(frame, gap)).find(Boolean) ?? null;
}

/** A grid beats a list, and 25 beats any other count. Of two in one place, the outer boxes win. */
function merit(cards) {
  const [{ box }, next] = cards;
  const isGrid = centre(next.box)[1] < box.bottom;
  return 1e4 * isGrid + (cards.length === USUAL_CARDS ? 1e3 : cards.length) - 1 / areaOf(box);
}

function gridsAmong(things, gap) {
  // A covered card may be hidden, and leave a gap.
  const boxes = things.filter(
    ({ node, box }) =>
      Math.min(box.width, box.height) >= SMALLEST_PX && lineOf(node)[1]?.checkVisibility(VISIBLE),
  );
  return groupsOf(boxes, ({ box }) => `${[box.width / 8, box.height / 4].map(Math.round)}`)
    .filter((same) => same.length >= 4)
    .slice(0, MOST_SIZES)
    .flatMap(([first]) => LIKENESS.flatMap((like) => touching(likeSized(boxes, first, like), gap)))
    .map(inRows)
    .filter(({ length }) => length >= FEWEST_CARDS && length <= MOST_CARDS);
}

/** The outermost box of about this size in each place. */
function likeSized(boxes, { node, box: size }, [wider, taller]) {
  const isNear = (one, other, ratio) => Math.max(one / other, other / one) <= ratio;
  const like = boxes.filter(
    ({ box }) => isNear(box.width, size.width, wider) && isNear(box.height, size.height, taller),
  );
  if (like.length < FEWEST_CARDS || like.length > MOST_BOXES) return [];
  const [kept, float] = [[], floatOf(node)];
  for (const next of like) {
    if (!kept.some(({ box }) => isWithin(next.box, box)) && floatOf(next.node) === float)
      kept.push(next);
  }
  return kept;
}

/** The sets of boxes that lie beside and beneath each other. */
function touching(boxes, gap) {
  const areNeighbours = (one, other) => {
    const [across, down] = centre(one).map((at, axis) => Math.abs(at - centre(other)[axis]));
    const [width, height] = [(one.width + other.width) / 2, (one.height + other.height) / 2];
    return (
      (down < height / 2 && across < gap * width) ||
      (across < width / 2 && down < (gap + 0.5) * height)
    );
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

/** Row by row, without the buttons and lists of a card's size that stand around the grid. */
function inRows(boxes) {
  const [kin] = groupsOf(boxes, ({ node }) => [node.tagName, node.classList[0]].join());
  const cards = kin.length === USUAL_CARDS ? kin : boxes;
  const rows = [];
  for (const next of cards.sort((one, other) => centre(one.box)[1] - centre(other.box)[1])) {
    if (centre(next.box)[1] < rows.at(-1)?.[0].box.bottom) rows.at(-1).push(next);
    else rows.push([next]);
  }
  rows.forEach((row) => row.sort((one, other) => one.box.x - other.box.x));
  const width = groupsOf(rows, (row) => row.length)[0][0].length;
  if (rows.length < 3) return [];
  // A narrow window wraps the cards, and leaves the last row short.
  if (cards.length === USUAL_CARDS || (width > 1 && kin.length === cards.length))
    return rows.flat();
  const isInColumn = ({ box }) => {
    const isInLine = (other) => Math.abs(centre(other.box)[0] - centre(box)[0]) < box.width / 2;
    return 2 * cards.filter(isInLine).length > rows.length;
  };
  const full = rows.map((row) => row.filter(isInColumn)).filter((row) => row.length === width);
  return width > 1 ? full.flat() : [];
}

/** Calendars, keyboards and shops have grids too. Late in a game, covers may hide most words. */
function isBoard(cards) {
  const words = cards.map(({ word }) => word.toLowerCase()).filter(Boolean);
  const printed = cards.filter(({ print }) => print);
  const likely = words.filter(
    (word) => /\p{L}{2}|[^\0-\u2e7f]/u.test(word) && !/\d|(\S+ ){5}/.test(word),
  );
  return (
    printed.length >= (cards.length === USUAL_CARDS ? 3 : cards.length / 5) &&
    new Set(words).size >= 0.8 * words.length &&
    likely.length >= 0.6 * words.length &&
    words.every((word) => word.length <= 80)
  );
}
