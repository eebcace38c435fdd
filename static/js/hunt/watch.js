// Watch and Real game: the solver plays a step at a time, against this server or contexto.me.

import { api, pause as sleep } from "../api.js";
import { isSame, refresh, watch } from "../store.js";
import { addDays, daysBetween, today } from "./days.js";
import { game, guessCount } from "./games.js";
import { showCandidates, showGuesses } from "./lists.js";
import { onSubmit, openPanel } from "./panel.js";
import { progressPlot, summary } from "./plots.js";

// Slow enough to follow. The real site's pace is kept by the server, not by this.
const STEP_MS = 900;
// Left alone, the solver stops after this many calls, until it is told to go on.
const MOST_STEPS = 200;

export function startWatch() {
  const settle = async ({ secret, strategy, model }) => ({
    game: game.name,
    secret: secret.value.trim() || (await api("practice/secrets", { game: game.name })).secrets[0],
    strategy: strategy.value,
    model: model?.value || null,
  });
  follow(openPanel("watch"), "practice/steps", settle, (run) => `The secret is “${run.secret}”`);
}

export function startLive() {
  const panel = openPanel("live");
  const { part, store } = panel;
  const { date, number, start } = part("setup").elements;
  const chosen = () =>
    number.value ? number.valueAsNumber : daysBetween(date.min, date.value || today());
  const unfinished = () => (store.state.candidates && !store.state.solved ? store.state : null);
  const resumed = () => (unfinished()?.number === chosen() ? unfinished() : null);
  const label = () => (resumed() ? `Go on with #${chosen()}` : "Play the real Contexto");

  // The two fields name one game, so the one that was last changed counts.
  for (const [field, other] of [[date, number], [number, date]]) {
    field.addEventListener("input", () => {
      other.value = "";
      refresh();
    });
  }
  watch(today, (day) => {
    if (!number.value && date.value === date.max) date.value = day;
    date.max = day;
  });
  const left = unfinished() && addDays(date.min, unfinished().number);
  if (left && left <= today()) date.value = left;
  watch(label, (text) => (start.textContent = text));
  const settle = () => resumed() ?? { number: chosen() };
  follow(panel, "contexto/live", settle, (run) => `Contexto #${run.number}`);
}

/** `settle` turns the form into a first request. Each reply, laid over it, is the next request. */
function follow(panel, path, settle, title) {
  const { part, attempt, store } = panel;
  // A new run is stored only once the server has accepted it.
  let run = null;
  let playing = null;

  async function step(signal) {
    try {
      run = { ...run, ...(await api(path, run, { signal })) };
      store.replace(run);
    } catch (error) {
      // Other pages are using the server's share of the site, and our turn will come.
      if (error.code !== "site_busy") throw error;
    }
  }

  async function play(steps, prepare) {
    playing?.abort();
    const mine = (playing = new AbortController());
    await attempt(part("turning"), async () => {
      await prepare?.();
      for (let left = steps; left && !run.solved && !mine.signal.aborted; left--) {
        show(panel, run, title, true);
        await Promise.all([
          step(mine.signal).then(() => show(panel, run, title, playing === mine)),
          left > 1 && sleep(STEP_MS),
        ]);
      }
    });
    if (playing === mine) pause();
  }

  function pause() {
    playing?.abort();
    playing = null;
    show(panel, run, title, false);
  }

  onSubmit(part("setup"), (fields) =>
    play(MOST_STEPS, async () => (run = { guesses: [], ...(await settle(fields)) })),
  );
  part("toggle").addEventListener("click", () => (playing ? pause() : play(MOST_STEPS)));
  part("step").addEventListener("click", () => play(1));
  watch(
    () => store.state,
    (stored) => {
      if (isSame(stored, run)) return;
      // Another tab has taken the run over.
      run = stored;
      pause();
    },
  );
}

function show({ part, say }, run, title, playing) {
  // A run has candidates once the server has accepted it.
  const started = Boolean(run?.candidates);
  part("run").hidden = !started;
  part("empty").hidden = started || playing;
  part("turning").hidden = !playing || Boolean(run.solved);
  if (!started) return;
  const { guesses, rejected = [], solved } = run;
  part("title").textContent = title(run);
  part("status").textContent = solved
    ? `Solved in ${guessCount(guesses.length)}: ${guesses.at(-1).word}.`
    : `${summary(guesses)}.`;
  part("status").className = solved ? "notice success" : "muted";
  part("controls").hidden = solved;
  part("toggle").textContent = playing ? "Pause" : "Go on";
  part("step").disabled = playing;
  say("refused", rejected.length ? [`Not counted by the site: ${rejected.join(", ")}.`] : []);
  showGuesses(part("guesses"), guesses);
  showCandidates(part("candidates"), run.candidates);
  part("plot").replaceChildren(progressPlot(guesses));
}
