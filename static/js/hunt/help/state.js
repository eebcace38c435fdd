// What Help me keeps: the open game, earlier ones, and whether the player wants the solution.

import { readRecent, shelved } from "../../recent.js";
import { isSame, Store } from "../../store.js";
import { game } from "../games.js";
import { openPanel } from "../panel.js";
import * as edits from "./history.js";

const MOST_UNDOS = 50;

const read = (stored) => ({
  ...edits.checked(stored),
  options: stored.options ?? null,
  recent: readRecent(stored.recent, edits.checked),
});

export const panel = openPanel("help", read, 2);
const { store, say } = panel;

// One answer serves both games: "nudge", "solution", or null until the player has said.
export const wish = new Store("hunt.wish", ({ wants }) => ({
  wants: ["nudge", "solution"].includes(wants) ? wants : null,
}));

export const current = () => edits.checked(store.state);

// This tab's changes, as {before, after, isNew}.
let past = [];

/** Makes `edit(game)` the game. One that `isNew` sends the old one to the recent games. */
export function change(edit, { warnings = [], isNew = false } = {}) {
  store.update(({ recent }) => {
    const before = current();
    const edited = edit(isNew ? edits.EMPTY : before);
    const isDated = edited.date && (isNew || !edits.isEmpty(before));
    const after = edits.checked({ ...edited, date: isDated ? edited.date : game.day() });
    if (!isSame(before, after)) past = [...past, { before, after, isNew }].slice(-MOST_UNDOS);
    return isNew ? succeeding(after, recent) : after;
  });
  say("errors", []);
  say("remarks", warnings, "warning");
}

/** Like `change`, for news from the site, which must never join an earlier day's game. */
export function changeToday(edit, { warnings = [], isNew = false } = {}) {
  store.catchUp();
  const isNewDay = !isNew && edits.isStale(current());
  const kept = isNewDay ? ["This begins today's game. The earlier one is under Recent games."] : [];
  change(edit, { warnings: [...kept, ...warnings], isNew: isNew || isNewDay });
}

function succeeding(next, recent) {
  const leaving = edits.isContinuedBy(current(), next) ? null : current();
  // Opening a game marks it as resumed, which does not make it another game.
  const others = recent.filter((old) => !isSame({ ...old.game, resumed: next.resumed }, next));
  return { ...next, recent: shelved(others, leaving, next) };
}

export const replace = (next) => change(() => next, { isNew: true });

export const resume = (old) => replace({ ...old, resumed: game.day() });

// Once another tab has moved, going back would erase its move.
export const canUndo = () => isSame(past.at(-1)?.after, current());

export function undo() {
  store.update(({ recent }) => {
    if (!canUndo()) return {};
    const { before, isNew } = past.pop();
    return isNew ? succeeding(before, recent) : before;
  });
}
