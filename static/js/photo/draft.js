// The board while the player checks it: the server's two readings, and the player's corrections.
// A draft is { board, key }. Each is a reading, { columns, cards }, and the key may be null.

import { FULL_BOARD } from "../codenames/rules.js";
import { quarterTurned, rowsOf } from "../geometry.js";

const USUAL_COUNTS = [
  "1 assassin, 8 blue, 7 neutral, 9 red",
  "1 assassin, 9 blue, 7 neutral, 8 red",
  "3 assassin, 9 green, 13 neutral",
];

const fits = (board, key) => key.columns === board.columns && rowsOf(key) === rowsOf(board);
const replaced = (reading, place, changes) => ({
  ...reading,
  cards: reading.cards.with(place, { ...reading.cards[place], ...changes }),
});

/** A draft as it was stored. Throws if it is not one. */
export function readDraft(draft) {
  if (!draft) return null;
  const { board, key } = draft;
  const isWhole = Number.isInteger(rowsOf(board)) && (!key || fits(board, key));
  if (!isWhole) throw new TypeError("This is not a draft");
  return { board, key };
}

/** The ways in which the key can lie on the board, as it lies now first. */
function turnsOf(board, key) {
  const turns = [key];
  while (turns.length < 4) turns.push(quarterTurned(turns.at(-1)));
  return turns.filter((turn) => fits(board, turn));
}

/** The key lies as it was photographed, unless another turn agrees with more covered cards. */
export function withKey({ board }, key) {
  const agreement = ({ cards }) =>
    board.cards.filter((card, place) => card.revealed && card.color === cards[place].color).length;
  const turns = turnsOf(board, key);
  if (!turns.length) {
    const size = (reading) => `${reading.columns} × ${rowsOf(reading)}`;
    throw new Error(`The key is ${size(key)}, but the board is ${size(board)}. Take one of them again.`);
  }
  const better = (best, turn) => (agreement(turn) > agreement(best) + 1 ? turn : best);
  return { board, key: turns.reduce(better) };
}

export const withKeyTurned = ({ board, key }) => ({ board, key: turnsOf(board, key)[1] });

/** A corrected colour belongs to the key, and turns with it. */
export function corrected({ board, key }, place, { color, ...changes }) {
  const settled = { color: color ?? (key ?? board).cards[place].color, sure: true };
  return {
    board: replaced(board, place, { ...changes, ...settled }),
    key: key && replaced(key, place, settled),
  };
}

/** Each card as `{ word, color, revealed, sure }`. */
export function cardsOf({ board, key }) {
  const isDuet = variantOf({ board, key }) === "duet";
  return board.cards.map(({ word, color, revealed, sure }, place) => {
    const square = key?.cards[place];
    if (!square) return { word, color, revealed, sure };
    // In Duet a tile may lie on any square, since the other side's key may have put it there.
    if (isDuet && revealed) return { word, color: "green", revealed, sure };
    const isCovered = revealed && !word;
    const agrees = !revealed || !sure || color === square.color;
    const isSure = square.sure && (sure || isCovered) && agrees;
    return { word, color: square.color, revealed, sure: isSure };
  });
}

export const variantOf = ({ board, key }) =>
  (key ?? board).cards.some(({ color }) => color === "green") ? "duet" : "classic";

export const hasKey = (draft) => cardsOf(draft).some((card) => card.color && !card.revealed);

/** Pairs of a colour and how many squares have it. */
export function countsOf({ board, key }) {
  const colors = (key ?? board).cards.map(({ color }) => color).filter(Boolean);
  const count = (color) => colors.filter((each) => each === color).length;
  return [...new Set(colors)].sort().map((color) => [color, count(color)]);
}

export function hasUsualCounts(draft) {
  const counts = countsOf(draft).map(([color, count]) => `${count} ${color}`);
  return draft.board.cards.length !== FULL_BOARD || USUAL_COUNTS.includes(counts.join(", "));
}

/** The first card that stops the board from being used, as `{ place, message }`. */
export function faultOf(draft) {
  const cards = cardsOf(draft);
  const words = cards.map(({ word }) => word?.toUpperCase());
  const blank = cards.findIndex(({ word, revealed }) => !word && !revealed);
  if (blank >= 0) return { place: blank, message: "This card was not read. Type its word, or mark it as covered." };
  const place = words.findIndex((word, at) => word && words.indexOf(word) < at);
  return place < 0 ? null : { place, message: `${words[place]} is on the board twice. Correct one.` };
}

/** A card whose word lies under a tile is blank. */
export const finished = (draft) => ({
  cards: cardsOf(draft).map(({ word, color, revealed }) => ({ word: word ?? "", color, revealed })),
  columns: draft.board.columns,
  variant: variantOf(draft),
});
