// Help me: the player gives the site's results, and the solver says what to try next.

import { api } from "../api.js";
import { copy } from "../clipboard.js";
import { el } from "../dom.js";
import { onHandOver } from "../links.js";
import { readRecent, shelved, showRecent } from "../recent.js";
import { isSame, watch } from "../store.js";
import { percent } from "../wording.js";
import { optionsIn, showOptions, showStory, storyIn } from "./fields.js";
import { game, guessCount } from "./games.js";
import * as edits from "./history.js";
import { showCandidates, showGuesses } from "./lists.js";
import { onSubmit, openPanel } from "./panel.js";
import { progressPlot, summary } from "./plots.js";

const OTHER_SUGGESTIONS = 4;
const MOST_UNDOS = 50;

const { part, say, attempt, openDialog, onDialog, store } = openPanel("help", (stored) => ({
  ...edits.checked(stored),
  options: stored.options ?? null,
  recent: readRecent(stored.recent, edits.checked),
}));
const entry = part("entry").elements;
const options = part("options").elements;

const current = () => edits.checked(store.state);

// This tab's changes, as {before, after}.
let past = [];
let advice = null;
let asking = new AbortController();
// What the page last put in the word field: anything else there is the player's, and is kept.
let offered = "";
let editing = null;

/** Starts the tab. `reveal` brings it to the front when a link hands a game over. */
export function startHelp(reveal) {
  listen();
  watch(() => [current(), store.state.options], show);
  watch(
    () => store.state.recent,
    (recent) => showRecent(part("recent"), recent, describe, replace),
  );
  onHandOver(
    (state) => {
      replace(edits.checked(state));
      reveal();
    },
    (message) => {
      reveal();
      say("errors", [message], "error");
    },
  );
}

const describe = ({ guesses }) => [
  guesses.length ? summary(guesses) : "No guesses",
  guesses.map((row) => row.word).join(", "),
];

/** Makes `edit(game)` the game. One that `isNew` sends the old one to the recent games. */
function change(edit, { warnings = [], isNew = false } = {}) {
  const shown = current();
  store.update(({ recent }) => {
    const before = current();
    const after = edits.checked(edit(before));
    if (!isSame(before, after)) past = [...past, { before, after, isNew }].slice(-MOST_UNDOS);
    return isNew ? succeeding(after, recent) : after;
  });
  // A row that was there already changes nothing, but the form still needs its next word.
  if (isSame(shown, current())) ask();
  say("errors", []);
  say("remarks", warnings, "warning");
}

function succeeding(next, recent) {
  const leaving = edits.isContinuedBy(current(), next) ? null : current();
  return { ...next, recent: shelved(recent, leaving, next) };
}

const replace = (next) => change(() => next, { isNew: true });

// Once another tab has moved, going back would erase its move.
const canUndo = () => isSame(past.at(-1)?.after, current());

function undo() {
  store.update(({ recent }) => {
    if (!canUndo()) return {};
    const { before, isNew } = past.pop();
    return isNew ? succeeding(before, recent) : before;
  });
}

function show([{ story }, chosen]) {
  say("remarks", []);
  showOptions(options, chosen);
  showHistory();
  if (part("story")) showStory(part("story").elements, part("story-summary"), story);
  ask();
}

function ask() {
  asking.abort();
  asking = new AbortController();
  const { signal } = asking;
  const work = async () => {
    try {
      advice = await api(`${game.name}/next`, { ...current(), ...optionsIn(options) }, { signal });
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
  const { guesses, rejected } = current();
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
  part("undo").disabled = !canUndo();
  part("plot").replaceChildren(progressPlot(guesses));
}

const refusedChip = (word) =>
  el(
    "button",
    {
      class: "small",
      "aria-label": `Allow ${word} again`,
      onclick: () => change((old) => edits.withoutRefused(old, word)),
    },
    `${word} ×`,
  );

function showAdvice() {
  const history = current();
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
  if (entry.add.ariaBusy) return;
  attempt(entry.add, async () => {
    const pasted = await parseRow(entry);
    entry.word.value = entry.result.value = "";
    change((old) => edits.withGuesses(old, pasted), { warnings: pasted.warnings });
    entry.result.focus();
  });
}

function refuse() {
  const word = entry.word.value.trim();
  if (!entry.word.reportValidity() || !word) return;
  entry.word.value = entry.result.value = "";
  change((old) => edits.withRefused(old, word));
}

function edit(row) {
  const { word, result } = part("edit").elements;
  [editing, word.value, result.value] = [row.word, row.word, game.typed(row)];
  openDialog("edit");
  result.select();
}

async function takePaste({ text }, isNew) {
  const pasted = await parse(text.value);
  const { warnings } = pasted;
  change((old) => edits.withGuesses(isNew ? edits.EMPTY : old, pasted), { warnings, isNew });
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
  onClick("clear", () => replace(edits.EMPTY));
  onClick("undo", undo);
  const keepOptions = () => store.update(() => ({ options: optionsIn(options) }));
  onSubmit(part("options"), keepOptions);
  part("options").addEventListener("change", keepOptions);
  part("story")?.addEventListener("change", () => {
    const story = storyIn(part("story").elements);
    if (story !== undefined) change((old) => ({ ...old, story }));
  });
  onDialog("paste", {
    add: (fields) => takePaste(fields, false),
    replace: (fields) => takePaste(fields, true),
  });
  onDialog("edit", {
    async save(fields) {
      const { guesses, warnings } = await parseRow(fields);
      change((old) => edits.withRowReplaced(old, editing, guesses), { warnings });
    },
    delete: () => change((old) => edits.withRowReplaced(old, editing, [])),
    refuse: () => change((old) => edits.withRefused(old, editing)),
  });
}
