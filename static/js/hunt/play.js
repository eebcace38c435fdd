// Play: a game against this server. The page keeps only the game's id and the player's moves.

import { api } from "../api.js";
import { copy } from "../clipboard.js";
import { $$ } from "../dom.js";
import { readRecent, shelved, showRecent } from "../recent.js";
import { isSame, watch } from "../store.js";
import { counted } from "../wording.js";
import { game, guessCount, today } from "./games.js";
import { guessRow, showGuesses } from "./lists.js";
import { onSubmit, openPanel } from "./panel.js";
import { progressPlot } from "./plots.js";

const readGame = ({ id, date, moves }) => ({ id, date, moves: [...moves] });

// One daily game and one random game, so that a look at either does not lose the other.
const { root, part, say, attempt, store } = openPanel("play", ({ kind, daily, random, recent }) => ({
  kind: kind === "random" ? kind : "daily",
  daily: daily ? readGame(daily) : null,
  random: random ? readGame(random) : null,
  recent: readRecent(recent, readGame),
}));
const entry = part("entry").elements;

// The kind that this tab plays, and the game as it last drew it.
let { kind } = store.state;
let drawn = null;
// Moves wait their turn, so that a quick typist loses none.
let queue = Promise.resolve();

const inTurn = (work) => (queue = queue.then(() => attempt(part("board"), work)));
const current = () => store.state[kind];

export function startPlay() {
  onSubmit(part("entry"), guess);
  entry.hint.addEventListener("click", () => inTurn(() => play({ type: "hint" })));
  entry.give_up.addEventListener("click", () => part("confirm").showModal());
  part("give-up").addEventListener("click", () => inTurn(() => play({ type: "give_up" })));
  part("new").addEventListener("click", () => inTurn(() => begin("random")));
  part("copy").addEventListener("click", () =>
    copy(part("share").textContent, part("copy")),
  );
  for (const radio of $$("[name=kind]", root)) {
    radio.addEventListener("change", () => inTurn(() => resume(radio.value)));
  }
  inTurn(() => resume(kind));
  watch(current, keepUp);
  watch(
    () => store.state.recent,
    (recent) => showRecent(part("recent"), recent, describe, (old) => inTurn(() => reopen(old))),
  );
}

/** Draws what another tab has played. */
function keepUp() {
  const isBehind = () => drawn && current() && !isSame(current(), drawn);
  if (isBehind()) inTurn(() => isBehind() && replay());
}

const describe = ({ date, moves }) => [
  date ? `Daily game of ${date}` : "Random game",
  moves.map((move) => move.word ?? move.type.replace("_", " ")).join(", "),
];

/** Puts a game in its kind's place. Any tab's progress in it is kept. */
function put(next) {
  kind = next.date ? "daily" : "random";
  store.update(({ [kind]: old, recent }) => {
    const known = [old, ...recent.map((past) => past.game)].find((each) => each?.id === next.id);
    drawn = known ?? next;
    return { kind, [kind]: drawn, recent: shelved(recent, old?.moves.length ? old : null, drawn) };
  });
}

async function reopen(old) {
  put(old);
  await replay();
}

async function begin(wanted) {
  const date = wanted === "daily" ? today() : null;
  const view = await api("practice/games", { game: game.name, date });
  put({ id: view.id, date, moves: [] });
  if (current().moves.length) await replay();
  else show(view);
}

function resume(wanted) {
  const kept = store.state[wanted];
  return kept && (!kept.date || kept.date === today()) ? reopen(kept) : begin(wanted);
}

/** Shows the game after `move`, if there is one, and keeps that unless it is a repeat. */
async function replay(move) {
  const before = current();
  const moves = move ? [...before.moves, move] : before.moves;
  let view;
  try {
    view = await api("practice/moves", { id: before.id, moves });
  } catch (error) {
    if (error.code !== "game_gone") throw error;
    store.update(() => ({ [kind]: null }));
    await begin(kind);
    return say("errors", ["The server's models changed, so your game could not go on. This is a new one."]);
  }
  store.catchUp();
  // Another tab moved in the meantime, so this move comes after that one.
  if (!isSame(current(), before)) return play(move);
  drawn = view.repeat ? before : { ...before, moves };
  if (view.repeat) say("errors", [`You have tried “${view.latest.word}” already.`]);
  else if (move) store.update(() => ({ [kind]: drawn }));
  show(view);
}

const play = (move) => (current() ? replay(move) : begin(kind));

function guess() {
  const word = entry.word.value.trim();
  if (!word) return;
  entry.word.value = "";
  inTurn(async () => {
    try {
      await play({ type: "guess", word });
    } catch (error) {
      entry.word.value ||= word;
      throw error;
    }
  });
}

function show(view) {
  for (const radio of $$("[name=kind]", root)) radio.checked = radio.value === kind;
  const over = view.status !== "playing";
  const hints = view.hinted.length;
  part("title").textContent = view.title;
  part("tally").textContent =
    guessCount(view.count) + (hints ? ` · ${counted(hints, "hint")}` : "");
  part("story").textContent = view.story_line ?? "";
  part("story").hidden = !view.story_line;
  entry.hint.disabled = entry.give_up.disabled = over;
  showRows(view);
  showEnd(view, over);
  part("aside").hidden = false;
  part("share").textContent = view.share;
  part("plot").replaceChildren(progressPlot(view.guesses));
}

function showRows({ guesses, hinted, latest }) {
  const options = (row) => ({
    mark: hinted.includes(row.word) && "hint",
    latest: row.word === latest.word,
  });
  showGuesses(part("guesses"), guesses, options);
  const turn = guesses.findIndex((row) => row.word === latest.word) + 1;
  part("latest").replaceChildren(...(turn ? [guessRow(latest, { ...options(latest), turn })] : []));
  part("rules").hidden = guesses.length > 0;
}

function showEnd({ status, count, secret, nearest }, over) {
  part("end").hidden = part("nearest-panel").hidden = !over;
  part("end").classList.toggle("solved", status === "won");
  part("verdict").textContent =
    status === "won" ? `You found it in ${guessCount(count)}` : "The secret was";
  part("secret").textContent = secret ?? "";
  part("nearest").replaceChildren(...nearest.map((row) => guessRow(row)));
}
