// Help me: the player gives the site's results, and the solver says what to try next.

import { api } from "../api.js";
import { copy } from "../clipboard.js";
import { el } from "../dom.js";
import { onHandOver } from "../saved.js";
import { percent } from "../wording.js";
import { optionsIn, showOptions, showStory, storyIn } from "./fields.js";
import { game, guessCount } from "./games.js";
import * as edits from "./history.js";
import { showCandidates, showGuesses } from "./lists.js";
import { onSubmit, openPanel } from "./panel.js";
import { progressPlot, summary } from "./plots.js";

const OTHER_SUGGESTIONS = 4;
const MOST_UNDOS = 50;

const { part, say, attempt, openDialog, onDialog, load, save } = openPanel("help");
const entry = part("entry").elements;
const options = part("options").elements;

let history = edits.EMPTY;
let earlier = [];
let advice = null;
let asking = new AbortController();
// What the page last put in the word field: anything else there is the player's, and is kept.
let offered = "";
let editing = null;

/** Starts the tab. `reveal` brings it to the front when a link hands a game over. */
export function startHelp(reveal) {
  restore();
  listen();
  change(history);
  onHandOver(
    (state) => {
      change(edits.checked(state));
      reveal();
    },
    (message) => {
      reveal();
      say("errors", [message], "error");
    },
  );
}

function restore() {
  const kept = load();
  try {
    history = edits.checked(kept);
  } catch {
    return;
  }
  showOptions(options, kept.options);
}

function change(next, warnings = []) {
  if (next !== history) earlier = [...earlier, history].slice(-MOST_UNDOS);
  history = next;
  save({ ...history, options: optionsIn(options) });
  say("errors", []);
  say("remarks", warnings, "warning");
  showHistory();
  if (part("story")) showStory(part("story").elements, part("story-summary"), history.story);
  ask();
}

function ask() {
  asking.abort();
  asking = new AbortController();
  const { signal } = asking;
  const work = async () => {
    try {
      advice = await api(`${game.name}/next`, { ...history, ...optionsIn(options) }, { signal });
    } catch (error) {
      if (!signal.aborted) advice = null;
      throw error;
    } finally {
      if (!signal.aborted) showAdvice();
    }
  };
  attempt(part("next"), work, "failures");
}

function showHistory() {
  const { guesses, rejected } = history;
  showGuesses(part("guesses"), guesses, (row) => ({
    mark: advice?.doubtful.includes(row.word) && "check this",
    actions: el(
      "button",
      { class: "quiet small", "aria-label": `Edit ${row.word}`, onclick: () => edit(row) },
      "Edit",
    ),
  }));
  part("refused").replaceChildren(...rejected.map(refusedChip));
  part("refusals").hidden = !rejected.length;
  part("summary").textContent = guesses.length ? `${summary(guesses)}.` : "";
  part("empty").hidden = guesses.length > 0;
  part("undo").disabled = !earlier.length;
  part("plot").replaceChildren(progressPlot(guesses));
}

const refusedChip = (word) =>
  el(
    "button",
    {
      class: "small",
      "aria-label": `Allow ${word} again`,
      onclick: () => change(edits.withoutRefused(history, word)),
    },
    `${word} ×`,
  );

function showAdvice() {
  const [first, ...others] = advice && !advice.solved ? advice.suggestions : [];
  const secret = advice?.solved && advice.candidates[0].word;
  part("heading").textContent = secret ? `Solved in ${guessCount(advice.solved_in)}` : "Try next";
  part("word").textContent = secret || first?.word || "–";
  part("next").classList.toggle("solved", Boolean(secret));
  part("chance").textContent =
    first && history.guesses.length ? `${percent(first.probability)} chance that it is the secret` : "";
  part("copy").hidden = !first;
  part("retry").hidden = Boolean(advice);
  part("others").hidden = !others.length;
  part("other-words").replaceChildren(
    ...others
      .slice(0, OTHER_SUGGESTIONS)
      .map(({ word }) => el("button", { class: "quiet small", onclick: () => choose(word) }, word)),
  );
  const candidates = history.guesses.length || history.story ? (advice?.candidates ?? []) : [];
  showCandidates(part("candidates"), candidates, choose);
  part("no-candidates").hidden = candidates.length > 0;
  say("warnings", advice?.warnings ?? [], "warning");
  if (!entry.word.value || (entry.word.value === offered && !entry.result.value)) {
    entry.word.value = offered = first?.word ?? "";
  }
  showHistory();
}

function choose(word) {
  entry.word.value = offered = word;
  entry.result.focus();
}

const parse = (text) => api("guesses/parse", { game: game.name, text });

async function parseRow({ word, result }) {
  // A whole row typed into the second field has its own word.
  const hasWord = /^\s*\p{L}.*\d/u.test(result.value);
  const pasted = await parse(hasWord ? result.value : `${word.value} ${result.value}`);
  if (!pasted.guesses.length && !pasted.story) throw new Error("Give a word and its result.");
  return pasted;
}

function add() {
  attempt(entry.add, async () => {
    const pasted = await parseRow(entry);
    entry.word.value = entry.result.value = "";
    change(edits.withGuesses(history, pasted), pasted.warnings);
    entry.result.focus();
  });
}

function refuse() {
  const word = entry.word.value.trim();
  if (!entry.word.reportValidity() || !word) return;
  entry.word.value = entry.result.value = "";
  change(edits.withRefused(history, word));
}

function edit(row) {
  const { word, result } = part("edit").elements;
  [editing, word.value, result.value] = [row.word, row.word, game.typed(row)];
  openDialog("edit");
  result.select();
}

async function takePaste(onto, { text }) {
  const pasted = await parse(text.value);
  change(edits.withGuesses(onto, pasted), pasted.warnings);
  text.value = "";
}

/** A field of one line would run a pasted table's rows together. */
function divertTable(event) {
  const text = event.clipboardData.getData("text");
  if (!text.trim().includes("\n")) return;
  event.preventDefault();
  part("paste").elements.text.value = text;
  openDialog("paste");
}

function listen() {
  const onClick = (name, handle) => part(name).addEventListener("click", handle);
  onSubmit(part("entry"), add);
  part("entry").addEventListener("paste", divertTable);
  entry.refuse.addEventListener("click", refuse);
  onClick("copy", () => copy(part("word").textContent, part("copy")));
  onClick("retry", ask);
  onClick("open-paste", () => openDialog("paste"));
  onClick("clear", () => change(edits.EMPTY));
  onClick("undo", () => change((history = earlier.pop())));
  onSubmit(part("options"), () => change(history));
  part("options").addEventListener("change", () => change(history));
  part("story")?.addEventListener("change", () => {
    const story = storyIn(part("story").elements);
    if (story !== undefined) change({ ...history, story });
  });
  onDialog("paste", {
    add: (fields) => takePaste(history, fields),
    replace: (fields) => takePaste(edits.EMPTY, fields),
  });
  onDialog("edit", {
    async save(fields) {
      const { guesses, warnings } = await parseRow(fields);
      change(edits.withRowReplaced(history, editing, guesses), warnings);
    },
    delete: () => change(edits.withRowReplaced(history, editing, [])),
    refuse: () => change(edits.withRefused(history, editing)),
  });
}
