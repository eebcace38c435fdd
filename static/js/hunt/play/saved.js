// The games that Play keeps. A game is its id, the player's moves, and at last its result.

import { readRecent, shelved } from "../../recent.js";
import { addDays } from "../days.js";
import { median } from "../median.js";

const readGame = ({ id, date, moves, result, late }) => ({
  id,
  date,
  moves: [...moves],
  // {won, count}; null while it goes on; undefined if the server has yet to say.
  result,
  // A daily game that was begun after its day counts toward no streak.
  late,
});

/** `daily` and `random` are open. `days` has all other daily games, `recent` some random ones. */
export function readSaved({ kind, daily, random, days, recent, touched }) {
  // Version 1 had its daily games among the recent ones.
  const others = [...readRecent(days, readGame), ...readRecent(recent, readGame)];
  return {
    kind: kind === "random" ? kind : "daily",
    daily: daily ? readGame(daily) : null,
    random: random ? readGame(random) : null,
    days: others.filter(({ game }) => game.date),
    recent: others.filter(({ game }) => !game.date),
    // The day on which the open daily game was last chosen or played.
    touched: touched ?? null,
  };
}

export const isUnfinished = (game) => game.moves.length > 0 && !game.result;

/** Every daily game, the latest date first. */
export const dailyGames = ({ daily, days }) =>
  [...(daily ? [daily] : []), ...days.map(({ game }) => game)].sort((one, other) =>
    other.date.localeCompare(one.date),
  );

/** The changes that open `next` in its kind's place. Any tab's progress in it is kept. */
export function opening(saved, next) {
  const kind = next.date ? "daily" : "random";
  const shelf = next.date ? saved.days : saved.recent;
  const old = saved[kind];
  const known = [old, ...shelf.map((past) => past.game)];
  const game = known.find((each) => each?.id === next.id) ?? next;
  const leaving = old && (old.moves.length || old.result) ? old : null;
  if (!next.date) return { kind, random: game, recent: shelved(shelf, leaving, game) };
  const days = [...(leaving ? [{ at: Date.now(), game: leaving }] : []), ...shelf];
  return { kind, daily: game, days: days.filter((past) => past.game.date !== game.date) };
}

/** The result that the server's view of a game gives it. */
export const resultOf = ({ status, count }) =>
  status === "playing" ? null : { won: status === "won", count };

/** Figures on the daily games. A streak stands until a day has passed without a win. */
export function statistics(games, today) {
  const finished = games.filter((game) => game.result);
  const won = finished.filter((game) => game.result.won);
  const onTime = new Set(won.filter((game) => !game.late).map((game) => game.date));
  const streakTo = (last) => {
    let days = 0;
    while (onTime.has(addDays(last, -days))) days++;
    return days;
  };
  const isDecided = finished.some((game) => game.date === today);
  const counts = won.map((game) => game.result.count);
  return {
    played: finished.length,
    won: won.length,
    streak: streakTo(isDecided ? today : addDays(today, -1)),
    longest: Math.max(0, ...[...onTime].map(streakTo)),
    median: median(counts),
    fewest: won.length ? Math.min(...counts) : null,
  };
}
