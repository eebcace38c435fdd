// The assistant's state. Each part of the page watches what it shows, and changes it only here.

import { shelved } from "../recent.js";
import { Store, isSame, refresh, watch } from "../store.js";
import { VERSION, readSaved, readSeat } from "./format.js";
import { withoutMove } from "./moves.js";

const MOST_UNDOS = 200;

export const saved = new Store("codenames", readSaved, { version: VERSION });
// Tabs share the game but not the seat, or a spymaster's tab would show the key in a guesser's.
const ownSeat = new Store("codenames.seat", (kept) => readSeat({ ...saved.state.seat, ...kept }), {
  area: "sessionStorage",
});
ownSeat.update(() => ({}));

export const game = () => saved.state.game;
export const seat = () => ownSeat.state;

export function sit(changes) {
  ownSeat.update(() => changes);
  // A new tab starts from the seat that was last taken.
  saved.update(() => ({ seat: seat() }));
}

/** What a reload forgets. */
export const view = {
  choosing: false, // whether the ways to start a game are on show in place of the game
  tool: null,
  brush: null,
  picked: [], // the words to give clues for
  offered: [], // the clues on show
  pointed: null, // the clue that is being looked at, with its marks
  plan: [], // the words that a guesser should touch
  messages: [], // [{tone, text}] about the board
};

export function set(changes) {
  Object.assign(view, changes);
  refresh();
}

// No tool or pick carries over to another game or role.
watch(
  () => [game().id, seat().role],
  () => set({ tool: null, picked: [] }),
);

export const say = (tone, ...texts) => set({ messages: texts.map((text) => ({ tone, text })) });

/** Makes `change(game)` the game. If that is another game, the old one goes to the recent ones. */
export function put(change) {
  saved.update(({ game: old, recent }) => {
    const next = change(old);
    if (next.id === old.id) return { game: next };
    const leaving = old.cards.some((card) => card.word) ? { ...old, live: null } : null;
    const others = recent.filter((kept) => kept.game.id !== next.id);
    return { game: next, recent: shelved(others, leaving, next) };
  });
}

// This tab's changes, as {before, after}.
const past = [];

/** A change that can be undone. One that `continues` the last is undone along with it. */
export function play(change, { continues = false } = {}) {
  view.messages = [];
  put((before) => {
    const after = change(before);
    if (isSame(before, after)) return before;
    const isJoined = continues && isSame(past.at(-1)?.after, before);
    past.push({ before: isJoined ? past.pop().before : before, after });
    if (past.length > MOST_UNDOS) past.shift();
    return after;
  });
}

/** The game a step back. After a reload or another tab's move, that is without its last move. */
function stepBack(now) {
  if (isSame(past.at(-1)?.after, now)) return past.at(-1).before;
  return now.moves.length && !now.live ? withoutMove(now, -1) : null;
}

export const canUndo = () => stepBack(game()) !== null;

export function undo() {
  view.messages = [];
  put((now) => {
    const before = stepBack(now) ?? now;
    if (before === past.at(-1)?.before) past.pop();
    return before;
  });
}

/** Brings a game to the table. `seatAt(game)` gives the changes to the seat, before it is drawn. */
export function open(change, seatAt = () => ({})) {
  saved.catchUp();
  const next = change(game());
  view.choosing = false;
  sit(seatAt(next));
  play(() => next);
}
