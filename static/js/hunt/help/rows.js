// The player's rows: typing, pasting and editing them, and their list.

import { api } from "../../api.js";
import { $$, el } from "../../dom.js";
import { isSame } from "../../store.js";
import { game } from "../games.js";
import { showGuesses } from "../lists.js";
import { onSubmit } from "../panel.js";
import { progressPlot, summary } from "../plots.js";
import * as edits from "./history.js";
import { canUndo, change, changeToday, current, panel, undo } from "./state.js";

const { part, attempt, openDialog, onDialog } = panel;
const entry = part("entry").elements;

// What the page last put in the word field: anything else there is the player's, and is kept.
let offered = "";
let editing = null;
let drawn = null;

/** Puts a word, or none, in the field, unless the player is using it. */
export function offer(word) {
  if (!entry.word.value || (entry.word.value === offered && !entry.result.value)) {
    entry.word.value = offered = word;
  }
}

/** Takes back the page's word, even from under a half-typed result. */
export function withdraw() {
  if (entry.word.value === offered) entry.word.value = offered = "";
}

export function choose(word) {
  entry.word.value = offered = word;
  entry.result.focus();
}

const editButtons = () => $$("button", part("guesses"));
const editButton = (word) => editButtons().find((button) => button.value === word);

export function showRows(doubtful = []) {
  const { guesses, rejected } = current();
  part("undo").disabled = !canUndo();
  // A button that is drawn anew as the advice arrives would lose a tap that is under way.
  if (isSame(drawn, [guesses, rejected, doubtful])) return;
  drawn = [guesses, rejected, doubtful];
  const focused = editButtons().find((button) => button === document.activeElement);
  showGuesses(part("guesses"), guesses, (row) => ({
    mark: doubtful.includes(row.word) && "check this",
    actions: el(
      "button",
      { class: "quiet small", value: row.word, "aria-label": `Edit ${row.word}`, onclick: () => edit(row) },
      "Edit",
    ),
  }));
  editButton(focused?.value)?.focus({ preventScroll: true });
  part("refused").replaceChildren(...rejected.map(refusedChip));
  part("refusals").hidden = !rejected.length;
  part("summary").textContent = guesses.length ? `${summary(guesses)}.` : "";
  part("empty").hidden = guesses.length > 0;
  part("plot").replaceChildren(progressPlot(guesses));
}

function refusedChip(word) {
  const allow = () => {
    change((old) => edits.withoutRefused(old, word));
    part("undo").focus({ preventScroll: true });
  };
  return el("button", { class: "small", "aria-label": `Allow ${word} again`, onclick: allow }, `${word} ×`);
}

const parse = (text) => api("guesses/parse", { game: game.name, text });

async function parseRow({ word, result }) {
  const typed = result.value.trim();
  // A whole row typed into the second field has its own word.
  const hasWord = /^\p{L}{2,}[^\d]*[\s:=,;].*\d/u.test(typed) && !/^(worse|rank)\b/i.test(typed);
  if (!hasWord && /\p{L}\d|\d\p{L}(?!\p{L})|^\p{L}\s/u.test(typed)) {
    throw new Error(`“${typed}” is not a ${game.result}. Is there a letter in place of a digit?`);
  }
  if (!hasWord && !word.value.trim()) throw new Error(`Give the word as well as its ${game.result}.`);
  const pasted = await parse(hasWord ? typed : `${word.value} ${typed}`);
  if (!pasted.guesses.length && !pasted.story) throw new Error("Give a word and its result.");
  return pasted;
}

function take(pasted, isNew = false) {
  const joined = isNew || edits.isStale(current()) ? edits.EMPTY : current();
  const before = edits.contradicted(joined, pasted.guesses).map((row) => `“${row.word}” ${game.value(row)}`);
  const changed = before.length ? [`This replaces ${before.join(", ")}. Undo brings that back.`] : [];
  const warnings = [...changed, ...pasted.warnings];
  changeToday((old) => edits.withGuesses(old, pasted), { warnings, isNew });
}

/** `after` runs once a row is in, even one that was there already. */
function add(after) {
  if (entry.add.ariaBusy) return;
  attempt(entry.add, async () => {
    const pasted = await parseRow(entry);
    entry.word.value = entry.result.value = "";
    take(pasted);
    after();
  });
}

function refuse() {
  const word = entry.word.value.trim();
  if (!word) return entry.word.focus();
  entry.word.value = entry.result.value = "";
  changeToday((old) => edits.withRefused(old, word));
}

function edit(row) {
  const { word, result } = part("edit").elements;
  [editing, word.value, result.value] = [row.word, row.word, game.typed(row)];
  openDialog("edit");
  result.select();
}

async function save(fields) {
  const { guesses, warnings } = await parseRow(fields);
  const isTaken = (old) => old.word !== editing && guesses.some(({ word }) => word === old.word);
  const taken = current().guesses.find(isTaken);
  if (taken) {
    throw new Error(
      `“${taken.word}” is listed already, with ${game.value(taken)}. Edit that row, or delete this one.`,
    );
  }
  change((old) => edits.withRowReplaced(old, editing, guesses), { warnings });
  editing = guesses[0]?.word;
}

async function takePaste({ text }, isNew) {
  take(await parse(text.value), isNew);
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

export function startRows(afterAdding) {
  onSubmit(part("entry"), () => add(afterAdding));
  part("entry").addEventListener("paste", divertTable);
  entry.refuse.addEventListener("click", refuse);
  part("open-paste").addEventListener("click", () => openDialog("paste"));
  part("undo").addEventListener("click", () => {
    undo();
    if (part("undo").disabled) part("open-paste").focus();
  });
  onDialog("paste", {
    add: (fields) => takePaste(fields, false),
    replace: (fields) => takePaste(fields, true),
  });
  let place = 0;
  const remove = (edited) => () => {
    place = editButtons().indexOf(editButton(editing));
    change((old) => edited(old, editing, []));
  };
  onDialog("edit", { save, delete: remove(edits.withRowReplaced), refuse: remove(edits.withRefused) });
  // The button that opened the dialog has been drawn anew, so the browser cannot return to it.
  part("edit").parentElement.addEventListener("close", () =>
    (editButton(editing) ?? editButtons()[place] ?? editButtons().at(-1) ?? entry.word).focus(),
  );
}
