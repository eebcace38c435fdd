// The assistant's state. Each part of the page watches what it shows, and changes it only here.

import { load, save } from "../saved.js";
import { readSaved } from "./format.js";

const MOST_UNDOS = 200;

const kept = readSaved(load("codenames"));
const watchers = [];
const past = [];

export const state = {
  ...kept,
  // The rest is forgotten at a reload.
  tool: "cover",
  picked: [], // the words to give clues for
  offered: [], // the clues on show
  lit: null, // {clue, marks: [{word, kind, label}]}, the cards that a clue points at
  messages: [], // [{tone, text}] about the board
  canUndo: false,
};

export function set(changes) {
  Object.assign(state, changes);
  if (Object.keys(changes).some((name) => name in kept)) save("codenames", now(kept));
  refresh();
}

/** For a part that watches something of its own besides the state. */
export const refresh = () => watchers.forEach((watcher) => watcher());

/** A change that can be undone. */
export function play(changes) {
  past.push(now(changes));
  if (past.length > MOST_UNDOS) past.shift();
  set({ ...changes, canUndo: true });
}

export function undo() {
  if (past.length) set({ ...past.pop(), canUndo: past.length > 0 });
}

/** Calls `show(select())` now, and whenever that value changes. */
export function watch(select, show) {
  let shown;
  const watcher = () => {
    const value = select();
    const text = JSON.stringify(value);
    if (text === shown) return;
    shown = text;
    show(value);
  };
  watchers.push(watcher);
  watcher();
}

const now = (like) => Object.fromEntries(Object.keys(like).map((name) => [name, state[name]]));
