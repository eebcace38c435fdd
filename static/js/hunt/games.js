// All that differs between the two games in the browser: how a row reads, and how warm it is.

import { counted } from "../wording.js";
import { today, todayInUtc } from "./days.js";

const whole = (number) => number.toLocaleString("en-US");
const clamp = (share) => Math.min(1, Math.max(0, share));

// The site's colours change at these ranks, and it ranks about this many words.
const [GREEN, YELLOW, RANKED] = [300, 1500, 80000];

const contexto = {
  name: "contexto",
  result: "rank",
  // The date of the site's game.
  day: today,
  isWin: (row) => row.rank === 1,
  value: (row) => (row.rank ? whole(row.rank) : `>${whole(row.worse_than)}`),
  typed: (row) => (row.rank ? `${row.rank}` : `>${row.worse_than}`),
  note: (row) => (row.rank === 1 ? "Found!" : ""),
  zone: ({ rank }) => (!rank || rank > YELLOW ? "far" : rank > GREEN ? "warm" : "near"),
  height: (row) => clamp(1 - Math.log(row.rank ?? RANKED) / Math.log(RANKED)),
  bar: (row) => contexto.height(row),
  order: (row) => row.rank ?? RANKED + row.worse_than,
  ticks: [1, 10, 100, 1000, 10000].map((rank) => [whole(rank), { rank }]),
};

// `n/1000` runs upward. A score of 41 can be 980/1000, so only that tells how close a word is.
const [FOUND, VERY_CLOSE] = [1000, 900];
const LOWEST_SCORE = -20;

const found = (row) => row.percentile === FOUND || row.similarity === 100;

const semantle = {
  name: "semantle",
  result: "score",
  day: todayInUtc,
  isWin: found,
  value: (row) => row.similarity.toFixed(2),
  typed: (row) =>
    row.similarity + (row.percentile ? ` ${row.percentile}/1000` : row.cold ? " cold" : ""),
  note(row) {
    if (found(row)) return "Found!";
    if (!row.percentile) return row.cold ? "cold" : "";
    return `${row.percentile >= VERY_CLOSE ? "very close" : "close"} · ${row.percentile}/1000`;
  },
  zone(row) {
    if (found(row) || row.percentile >= VERY_CLOSE) return "near";
    return row.percentile ? "warm" : "cold";
  },
  height: (row) => clamp((row.similarity - LOWEST_SCORE) / (100 - LOWEST_SCORE)),
  bar: (row) => (found(row) ? 1 : (row.percentile ?? 0) / FOUND),
  order: (row) => -row.similarity,
  ticks: [0, 25, 50, 75, 100].map((similarity) => [`${similarity}`, { similarity }]),
};

export const game = { contexto, semantle }[document.querySelector("[data-game]").dataset.game];

export const bestFirst = (rows) => rows.toSorted((a, b) => game.order(a) - game.order(b));

export const guessCount = (count) => counted(count, "guess", "guesses");
