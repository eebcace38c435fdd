// The player's record in the daily games: statistics, and a calendar of the latest days.

import { $$, el } from "../../dom.js";
import { addDays, dayName, today } from "../days.js";
import { guessCount } from "../games.js";
import { statistics } from "./saved.js";

const DAYS_SHOWN = 14;

export function showStatistics(list, games) {
  const { played, won, streak, longest, median, fewest } = statistics(games, today());
  const figures = {
    Played: played,
    Won: played ? `${Math.round((100 * won) / played)}%` : null,
    Streak: streak,
    "Longest streak": longest,
    "Median guesses": median,
    "Fewest guesses": fewest,
  };
  const figure = ([name, value]) => el("div", {}, el("dt", {}, name), el("dd", {}, `${value ?? "–"}`));
  list.replaceChildren(...Object.entries(figures).map(figure));
}

/** A day's class, its mark, and what the mark means. */
function standing(game) {
  if (game?.result?.won) return ["success", "✓", `won in ${guessCount(game.result.count)}`];
  if (game?.result) return ["error", "✕", "given up"];
  return game?.moves.length ? ["warning", "½", "unfinished"] : ["", "", "not played"];
}

/** `shown` is the date of the game on the board, if it has one. */
export function showDays(list, games, shown, open) {
  const button = (date) => {
    const [tone, mark, meaning] = standing(games.find((game) => game.date === date));
    const title = `${dayName(date)}: ${meaning}`;
    return el(
      "button",
      { class: tone, value: date, title, "aria-pressed": date === shown, onclick: () => open(date) },
      el("small", {}, dayName(date, { weekday: "short" })),
      dayName(date, { day: "numeric" }),
      mark && el("span", { class: "mark", "aria-hidden": "true" }, mark),
      el("span", { class: "visually-hidden" }, meaning),
    );
  };
  const focused = list.contains(document.activeElement) && document.activeElement.value;
  const first = addDays(today(), 1 - DAYS_SHOWN);
  const dates = Array.from({ length: DAYS_SHOWN }, (_, at) => addDays(first, at));
  list.replaceChildren(...dates.map(button));
  $$("button", list).find(({ value }) => value === focused)?.focus({ preventScroll: true });
}
