// Play: a game against this server. The page keeps only the game's id and the player's moves.

import { api } from "../api.js";
import { copy } from "../clipboard.js";
import { $$ } from "../dom.js";
import { counted } from "../wording.js";
import { game, guessCount, today } from "./games.js";
import { guessRow, showGuesses } from "./lists.js";
import { onSubmit, openPanel } from "./panel.js";
import { progressPlot } from "./plots.js";

const { root, part, say, attempt, load, save } = openPanel("play");
const entry = part("entry").elements;

// One daily game and one random game, so that a look at either does not lose the other.
const kept = { kind: "daily", daily: null, random: null, ...load() };
// Moves wait their turn, so that a quick typist loses none.
let queue = Promise.resolve();

const inTurn = (work) => (queue = queue.then(() => attempt(part("board"), work)));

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
  inTurn(() => resume(kept.kind));
}

async function begin(kind) {
  const date = kind === "daily" ? today() : null;
  const view = await api("practice/games", { game: game.name, date });
  kept[kind] = { id: view.id, date, moves: [] };
  show(kind, view);
}

async function resume(kind) {
  const { id, date, moves } = kept[kind] ?? {};
  if (!id || (date && date !== today())) return begin(kind);
  await replay(kind, moves);
}

/** Shows the game after `moves`, and keeps them unless the last is a repeat. */
async function replay(kind, moves) {
  try {
    const view = await api("practice/moves", { id: kept[kind].id, moves });
    if (view.repeat) say("errors", [`You have tried “${view.latest.word}” already.`]);
    else kept[kind].moves = moves;
    show(kind, view);
  } catch (error) {
    if (error.code !== "game_gone") throw error;
    await begin(kind);
    say("errors", ["The server's models changed, so your game could not go on. This is a new one."]);
  }
}

function play(move) {
  const { kind } = kept;
  return kept[kind] ? replay(kind, [...kept[kind].moves, move]) : begin(kind);
}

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

function show(kind, view) {
  kept.kind = kind;
  save(kept);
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
