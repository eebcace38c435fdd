// The plot of a game's progress, and the benchmark's histogram.

import { svg } from "../dom.js";
import { bestFirst, game, guessCount } from "./games.js";

const [WIDTH, HEIGHT] = [400, 200];
const [LEFT, RIGHT, TOP, BOTTOM] = [50, 388, 10, 162];
const FEWEST_TURNS = 5;
// The histogram's columns end at these numbers of guesses. They widen, to suit 3 and 60 alike.
const COLUMN_ENDS = [2, 3, 4, 10, 20, 40, 100];

const across = (share) => LEFT + share * (RIGHT - LEFT);
const up = (share) => BOTTOM - share * (BOTTOM - TOP);

const gridLine = (label, share) => [
  svg("line", { class: "grid", x1: LEFT, x2: RIGHT, y1: up(share), y2: up(share) }),
  svg("text", { x: LEFT - 8, y: up(share) + 4, "text-anchor": "end" }, label),
];

const below = (label, x, y = BOTTOM + 17) => svg("text", { x, y, "text-anchor": "middle" }, label);

const frame = (label, caption, ...marks) =>
  svg(
    "svg",
    { class: "plot", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    below(caption, across(0.5), HEIGHT - 3),
    marks.flat(2),
  );

/** At most six round numbers from 0 up to `most`. */
function roundNumbers(most) {
  const step = [1, 2, 5, 10, 20, 50, 100, 200, 500].find((size) => most / size <= 5);
  return Array.from({ length: Math.floor(most / step) + 1 }, (_, place) => place * step);
}

/** A dot for each guess, and a line for the best so far. */
export function progressPlot(rows) {
  const turns = Math.max(rows.length, FEWEST_TURNS);
  const x = (turn) => across((turn - 0.5) / turns);
  let best = 0;
  const steps = rows.map((row, place) => {
    best = Math.max(best, game.height(row));
    return place ? `H${x(place + 1)}V${up(best)}` : `M${x(1)} ${up(best)}`;
  });
  const dot = (row, place) =>
    svg(
      "circle",
      { class: game.zone(row), cx: x(place + 1), cy: up(game.height(row)), r: turns > 40 ? 3 : 5 },
      svg("title", null, `${row.word} ${game.value(row)}`),
    );
  return frame(
    summary(rows),
    "guess",
    game.ticks.map(([label, row]) => gridLine(label, game.height(row))),
    roundNumbers(turns).slice(1).map((turn) => below(`${turn}`, x(turn))),
    svg("path", { class: "best", d: steps.join("") }),
    rows.map(dot),
  );
}

export function summary(rows) {
  const [best] = bestFirst(rows);
  if (!best) return "No guesses yet";
  return `${guessCount(rows.length)}; the best is ${best.word} (${game.value(best)})`;
}

/** `series` is `[{name, colour, counts}]`, where a count is a game's guesses, or null if lost. */
export function histogram(series) {
  const labels = COLUMN_ENDS.map((end, place) => {
    const start = (COLUMN_ENDS[place - 1] ?? 0) + 1;
    if (place === COLUMN_ENDS.length - 1) return `${start}+`;
    return start === end ? `${end}` : `${start}–${end}`;
  }).concat("lost");
  const columnOf = (count) =>
    count === null ? COLUMN_ENDS.length : COLUMN_ENDS.findIndex((end) => count <= end);
  const tallies = series.map(({ counts }) =>
    labels.map((_, column) => counts.filter((count) => columnOf(count) === column).length),
  );
  const most = Math.max(1, ...tallies.flat());
  const slot = (RIGHT - LEFT) / labels.length;
  const width = (slot * 0.8) / series.length;
  const bar = (games, column, place) =>
    svg(
      "rect",
      {
        class: `series-${series[place].colour}`,
        x: LEFT + slot * (column + 0.1) + width * place,
        y: up(games / most),
        width: width - 1,
        height: BOTTOM - up(games / most),
      },
      svg("title", null, `${series[place].name}, ${labels[column]}: ${games}`),
    );
  return frame(
    "How many games took each number of guesses. The table gives the figures.",
    "games, by the guesses that they took",
    roundNumbers(most).map((games) => gridLine(`${games}`, games / most)),
    labels.map((label, column) => below(label, LEFT + slot * (column + 0.5))),
    tallies.map((tally, place) => tally.map((games, column) => bar(games, column, place))),
  );
}
