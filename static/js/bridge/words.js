// Telling a card's word from whatever else it bears: a copy, a name, a number, a label or an icon.

import { elementsIn, floatOf, isSeen, isWithin, lineOf, styleOf, textsOf } from "./screen.js";

const LETTER = /\p{L}/u;
const NUMBER = /^[\s#.]*\d+[\s.]*$/;
export const COVER_LABEL =
  /^\s*((red|blue)( agent| team)?|neutral|bystander|civilian|assassin)\s*$/i;

/** An icon font draws a name, such as `check`, as a picture. */
export const isIcon = (node) => /icon|symbols|awesome/i.test(styleOf(node).fontFamily);

const spelling = ({ text }) => text.trim().toLowerCase();
const placeOf = ({ node }) =>
  `${lineOf(node)
    .slice(0, 3)
    .map((at) => at.tagName)}`;
const fontSize = ({ node }) => parseFloat(styleOf(node).fontSize);

/** Each card with its `word`, and with `print`, the text in which that is seen, if it is. */
export function withWords(cards, texts) {
  const float = floatOf(cards[0].node);
  const seen = cards.map(({ box }) =>
    texts.filter((on) => isWithin(on.box, box) && isSeen(on.node) && floatOf(on.node) === float),
  );
  const onHowMany = (test) => seen.filter((pieces) => pieces.some(test)).length;
  const isOnMost = (test) => 2 * onHowMany(test) > cards.length;
  const areNumbered = isOnMost(({ text }) => NUMBER.test(text));
  // A word may be drawn letter by letter, and a careless deal may hold one twice.
  const mayBeWord = (piece) =>
    !isIcon(piece.node) &&
    (/^[-'.\s]+$/.test(piece.text) || (areNumbered ? LETTER : /[\p{L}\d]/u).test(piece.text)) &&
    (spelling(piece).length === 1 || onHowMany((on) => spelling(on) === spelling(piece)) <= 2);

  function wordIn(all) {
    let pieces = all.filter(mayBeWord);
    for (const isBetter of [
      (piece) => isOnMost((on) => placeOf(on) === placeOf(piece)),
      ({ text }) => !NUMBER.test(text) && !COVER_LABEL.test(text),
      ({ node }) => !node.closest('[aria-hidden="true"]'),
      (piece) => fontSize(piece) >= 0.95 * Math.max(...pieces.map(fontSize)),
    ]) {
      if (pieces.some(isBetter)) pieces = pieces.filter(isBetter);
    }
    pieces = pieces.filter(
      (piece) =>
        spelling(piece).length === 1 ||
        piece === pieces.findLast((copy) => spelling(copy) === spelling(piece)),
    );
    const joins = (piece, n) => n && Math.abs(piece.box.left - pieces[n - 1].box.right) < 2;
    const word = pieces.map((piece, n) => (joins(piece, n) ? "" : " ") + piece.text).join("");
    const tidy = word.replace(/[\xad\u200b]|\p{Extended_Pictographic}|[✓✗✘]|\ufe0f/gu, "");
    return { word: tidy.replace(/\s+/g, " ").trim(), print: pieces[0] };
  }

  return cards.map((card, at) => {
    const shown = wordIn(seen[at]);
    if (shown.word) return { ...card, ...shown };
    const inside = [card.node, ...elementsIn(card.node)];
    return { ...card, word: wordIn(inside.flatMap((node) => textsOf({ ...card, node }))).word };
  });
}
