// Benchmark: strategies play the same secrets. The page sends one short request at a time, so
// that the server stays free for everyone else.

import { api } from "../api.js";
import { $$, el } from "../dom.js";
import { watch } from "../store.js";
import { game } from "./games.js";
import { median } from "./median.js";
import { onSubmit, openPanel } from "./panel.js";
import { histogram } from "./plots.js";

const LOST_AFTER = 100;
const STEPS_A_REQUEST = 20;

const { root, part, attempt, store } = openPanel("benchmark");
const boxes = $$("[name=strategy]", root);
let running = null;

export function startBenchmark() {
  onSubmit(part("setup"), async (fields) => {
    running = new AbortController();
    showRunning(true);
    await attempt(part("turning"), () => measure(fields, running.signal));
    showRunning(false);
    if (store.state.series) store.update(() => ({ ended: true }));
  });
  part("stop").addEventListener("click", () => running.abort());
  // A run that was cut off by a reload never stored its end.
  const atLoad = store.state;
  watch(
    () => store.state,
    (results) => results.series && show(results, results.ended || results === atLoad),
  );
}

function showRunning(isRunning) {
  part("start").disabled = isRunning;
  part("stop").hidden = part("turning").hidden = !isRunning;
}

async function measure({ games, model }, signal) {
  const series = boxes
    .map((box, colour) => ({ name: box.value, colour, counts: [], seconds: 0, steps: 0 }))
    .filter(({ colour }) => boxes[colour].checked);
  if (!series.length) throw new Error("Choose at least one strategy.");
  const setup = { game: game.name, model: model?.value || null };
  const count = games.valueAsNumber;
  const { secrets } = await api("practice/secrets", { ...setup, count }, { signal });
  const results = { series, games: secrets.length };
  store.replace(results);
  for (const secret of secrets) {
    for (const line of series) {
      const played = await playOut({ ...setup, secret, strategy: line.name }, signal);
      line.counts.push(played.solved ? played.guesses.length : null);
      line.seconds += played.seconds;
      line.steps += played.guesses.length;
      store.replace(results);
    }
  }
}

async function playOut(setup, signal) {
  let played = { guesses: [], rejected: [], solved: false, seconds: 0 };
  while (!played.solved && played.guesses.length < LOST_AFTER) {
    const { guesses, rejected, seconds } = played;
    const steps = Math.min(STEPS_A_REQUEST, LOST_AFTER - guesses.length);
    played = await api("practice/steps", { ...setup, guesses, rejected, steps }, { signal });
    played.seconds += seconds;
  }
  return played;
}

function show({ series, games }, hasEnded) {
  const done = series.reduce((sum, line) => sum + line.counts.length, 0);
  const total = games * series.length;
  part("empty").hidden = true;
  part("results").hidden = false;
  Object.assign(part("progress"), { max: total, value: done });
  const isStopped = hasEnded && done < total;
  part("status").textContent = `${isStopped ? "Stopped: " : ""}${done} of ${total} games played`;
  part("status").className = isStopped ? "badge warning" : "hint";
  part("plot").replaceChildren(histogram(series));
  part("table").replaceChildren(...series.map(tableRow));
}

function tableRow({ name, colour, counts, seconds, steps }) {
  const won = counts.filter((count) => count !== null);
  const all = counts.map((count) => count ?? Infinity);
  const figure = (count) => (count === Infinity ? "lost" : `${count}`);
  const cells = [
    `${won.length}/${counts.length}`,
    figure(median(all)),
    won.length ? (won.reduce((sum, count) => sum + count) / won.length).toFixed(1) : "–",
    figure(Math.max(...all)),
    `${Math.round((1000 * seconds) / steps)}`,
  ];
  return el(
    "tr",
    null,
    el("th", { scope: "row" }, el("span", { class: `swatch series-${colour}` }), name),
    cells.map((cell) => el("td", { class: "number" }, counts.length ? cell : "–")),
  );
}
