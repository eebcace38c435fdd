// The game that Help me follows. A change makes a new one, which is what lets Undo be simple.

import { game } from "../games.js";

const isText = (value) => typeof value === "string";

/** The game in a link or in storage. Throws if it could not be drawn. */
export function checked(stored) {
  const { guesses = [], story = null, nudges = [] } = stored;
  const rejected = stored.rejected ?? [];
  const texts = [...guesses.map((row) => row.word), ...rejected, ...nudges.map(({ text }) => text)];
  const drawable = (row) => Number.isFinite(game.order(row)) && game.value(row);
  if (!texts.every(isText) || !guesses.every(drawable)) {
    throw new TypeError("These are not guesses of this game.");
  }
  const day = (value) => (/^\d{4}-\d\d-\d\d$/.test(value) && Date.parse(value) ? value : null);
  return {
    guesses,
    rejected,
    story,
    length: stored.length ?? null,
    first_letter: stored.first_letter ?? null,
    // The site's number for the winning guess. Without it, a pasted win may lack some rows.
    won_at: stored.won_at ?? null,
    uncounted: Boolean(stored.uncounted),
    nudges,
    date: day(stored.date),
    // The day on which the player last chose to go on with it.
    resumed: day(stored.resumed),
  };
}

export const EMPTY = checked({});

/** What the solver is told. */
export const told = ({ guesses, rejected, story, length, first_letter, won_at }) => ({
  guesses,
  rejected,
  story,
  length,
  first_letter,
  won_at,
});

export const isEmpty = ({ guesses, rejected, story, length, first_letter }) =>
  !guesses.length && !rejected.length && !story && !length && !first_letter;

/** Whether the site has had a new secret since the player last meant this game. */
export const isStale = (history) =>
  !isEmpty(history) && history.date !== null && (history.resumed ?? history.date) < game.day();

const hasRow = ({ guesses }, row) =>
  guesses.some((other) => other.word === row.word && game.order(other) === game.order(row));

/** Whether no guess is lost when `next` takes the place of `history`. */
export const isContinuedBy = (history, next) =>
  isEmpty(history) ||
  (history.guesses.length > 0 && history.guesses.every((row) => hasRow(next, row)));

/** The listed rows to which `rows` give another result. */
export const contradicted = (history, rows) =>
  history.guesses.filter(
    (old) => rows.some(({ word }) => word === old.word) && !hasRow({ guesses: rows }, old),
  );

/** A word that is already there keeps its turn and takes its new result. */
export function withGuesses(history, { guesses, story, won_at }) {
  const isWinAmongOthers = guesses.length > 1 && guesses.some(game.isWin);
  return {
    ...withRows(history, [...history.guesses, ...guesses]),
    story: story ?? history.story,
    ...(guesses.some(game.isWin) && { won_at, uncounted: isWinAmongOthers && !won_at }),
  };
}

function withRows(history, guesses) {
  const rows = new Map(guesses.map((row) => [row.word, row]));
  const rejected = history.rejected.filter((word) => !rows.has(word));
  return { ...history, guesses: [...rows.values()], rejected };
}

/** The game with `rows`, which may be none, in place of the row for `word`. */
export const withRowReplaced = (history, word, rows) =>
  withRows(
    history,
    history.guesses.flatMap((row) => (row.word === word ? rows : [row])),
  );

export const withRefused = (history, word) => ({
  ...withRowReplaced(history, word, []),
  rejected: [...new Set([...history.rejected, word])],
});

export const withoutRefused = (history, word) => ({
  ...history,
  rejected: history.rejected.filter((other) => other !== word),
});

/** A step that is asked for again takes the place of what it said before. */
export function withNudge(history, { level, kind, text, word }) {
  const others = history.nudges.filter((old) => old.level !== level);
  const rows = history.guesses.length;
  return { ...history, nudges: [...others, { level, kind, text, word, rows }] };
}

/** The step after the highest so far, or that one again if it was unsure and there is news. */
export function nextLevel({ nudges, guesses }) {
  const highest = nudges.toSorted((one, other) => other.level - one.level)[0];
  const isOwed = highest?.kind === "probe" && highest.rows !== guesses.length;
  return (highest?.level ?? 0) + (isOwed ? 0 : 1);
}
