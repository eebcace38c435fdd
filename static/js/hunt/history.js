// The game that Help me follows. A change makes a new one, which is what lets Undo be simple.

import { game } from "./games.js";

export const EMPTY = { guesses: [], rejected: [], story: null };

/** The game in a link or in storage. Throws if it could not be drawn. */
export function checked({ guesses = [], rejected = [], story = null }) {
  const words = [...guesses.map((row) => row.word), ...(rejected ?? [])];
  const drawable = (row) => Number.isFinite(game.order(row)) && game.value(row);
  if (!words.every((word) => typeof word === "string") || !guesses.every(drawable)) {
    throw new TypeError("These are not guesses of this game.");
  }
  return { guesses, rejected: rejected ?? [], story };
}

export const isEmpty = ({ guesses, rejected, story }) =>
  !guesses.length && !rejected.length && !story;

/** Whether nothing is lost when `next` takes the place of `history`. */
export function isContinuedBy(history, next) {
  const isKept = (row) =>
    next.guesses.some((other) => other.word === row.word && game.order(other) === game.order(row));
  return isEmpty(history) || (history.guesses.length > 0 && history.guesses.every(isKept));
}

/** A word that is already there keeps its turn and takes its new result. */
export function withGuesses(history, { guesses, story }) {
  const rows = new Map([...history.guesses, ...guesses].map((row) => [row.word, row]));
  return {
    guesses: [...rows.values()],
    rejected: history.rejected.filter((word) => !rows.has(word)),
    story: story ?? history.story,
  };
}

/** The game with `rows`, which may be none, in place of the row for `word`. */
export function withRowReplaced(history, word, rows) {
  const guesses = history.guesses.flatMap((row) => (row.word === word ? rows : [row]));
  return withGuesses({ ...history, guesses: [] }, { guesses });
}

export const withRefused = (history, word) => ({
  ...withRowReplaced(history, word, []),
  rejected: [...new Set([...history.rejected, word])],
});

export const withoutRefused = (history, word) => ({
  ...history,
  rejected: history.rejected.filter((other) => other !== word),
});
