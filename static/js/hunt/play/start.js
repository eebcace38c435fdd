// Play: a game against this server. The page keeps only the game's id and the player's moves.

import { api } from "../../api.js";
import { copy } from "../../clipboard.js";
import { $$ } from "../../dom.js";
import { showRecent } from "../../recent.js";
import { isSame, watch } from "../../store.js";
import { counted } from "../../wording.js";
import { addDays, dayName, today } from "../days.js";
import { bestFirst, game, guessCount } from "../games.js";
import { guessRow, showBigWord, showGuesses } from "../lists.js";
import { onSubmit, openPanel } from "../panel.js";
import { progressPlot } from "../plots.js";
import { showDays, showStatistics } from "./record.js";
import { dailyGames, isUnfinished, opening, readSaved, resultOf } from "./saved.js";

const GONE = "The server's models changed, so your game could not go on. This is a new one.";

const { root, part, say, attempt, store } = openPanel("play", readSaved, 2);
const entry = part("entry").elements;

// The kind that this tab plays, and the game as it last drew it.
let { kind } = store.state;
let drawn = null;
// Moves wait their turn, so that a quick typist loses none.
let queue = Promise.resolve();

const inTurn = (work) => (queue = queue.then(() => attempt(part("board"), work)));
const current = () => store.state[kind];
const days = () => dailyGames(store.state);

export function startPlay() {
  listen();
  inTurn(() => resume(kind)).then(learnResults);
  watch(current, keepUp);
  let day = today();
  watch(today, (now) => {
    if (now !== day) inTurn(turnOver);
    day = part("other-day").elements.date.max = now;
  });
  watch(() => [store.state, kind, today()], showRecord);
}

function listen() {
  onSubmit(part("entry"), guess);
  onSubmit(part("other-day"), ({ date }) => visit(date.value));
  entry.hint.addEventListener("click", () => inTurn(() => play({ type: "hint" })));
  entry.give_up.addEventListener("click", () => part("confirm").showModal());
  part("give-up").addEventListener("click", () => inTurn(() => play({ type: "give_up" })));
  part("new").addEventListener("click", () => inTurn(() => begin(null)));
  part("copy").addEventListener("click", () => copy(part("share").textContent, part("copy")));
  part("offer-open").addEventListener("click", () => {
    visit(part("offer-open").value);
    entry.word.focus();
  });
  for (const radio of $$("[name=kind]", root)) {
    radio.addEventListener("change", () => inTurn(() => resume(radio.value)));
  }
}

/** Draws what another tab has played. */
function keepUp() {
  const isBehind = () => drawn && current() && !isSame(current(), drawn);
  if (isBehind()) inTurn(() => isBehind() && replay());
}

/** At midnight a game that is under way stays on the board, and today's is offered above it. */
const turnOver = () => kind === "daily" && !(current() && isUnfinished(current())) && openDay(today());

function visit(date) {
  inTurn(() => openDay(date));
  part("title").scrollIntoView({ block: "nearest" });
}

async function reopen(next, view) {
  kind = next.date ? "daily" : "random";
  store.update((saved) => {
    const changes = opening(saved, next);
    drawn = changes[kind];
    return next.date ? { ...changes, touched: today() } : changes;
  });
  if (view && !current().moves.length) show(view);
  else await replay();
}

/** `date` is null for a random game. */
async function begin(date, result = null) {
  const view = await api("practice/games", { game: game.name, date });
  await reopen({ id: view.id, date, moves: [], result }, view);
}

function openDay(date) {
  const kept = days().find((each) => each.date === date);
  return kept ? reopen(kept) : begin(date);
}

function resume(wanted) {
  const { [wanted]: kept, touched } = store.state;
  if (wanted === "random") return kept ? reopen(kept) : begin(null);
  return kept && touched === today() ? reopen(kept) : openDay(today());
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
    await begin(before.date, before.date && before.result);
    return say("errors", [GONE]);
  }
  store.catchUp();
  // Another tab moved in the meantime, so this move comes after that one, if it is the same game.
  if (!isSame(current(), before)) return play(current()?.id === before.id ? move : null);
  const isRepeat = move && view.repeat;
  if (isRepeat) say("errors", [`You have tried “${view.latest.word}” already.`]);
  drawn = {
    ...before,
    moves: isRepeat ? before.moves : moves,
    result: before.result ?? resultOf(view),
    late: before.moves.length ? before.late : Boolean(before.date) && before.date < today(),
  };
  store.update(() => ({ [kind]: drawn, ...(move && before.date && { touched: today() }) }));
  show(view);
}

const play = (move) => (current() ? replay(move) : resume(kind));

/** Version 1 kept no results, so its daily games are replayed once, for the statistics. */
async function learnResults() {
  for (const { id, moves } of days().filter(({ result }) => result === undefined)) {
    const view = await api("practice/moves", { id, moves }).catch(() => null);
    if (!view) continue;
    const learnt = (old) =>
      old?.id === id ? { ...old, result: old.result ?? resultOf(view) } : old;
    store.update((saved) => ({
      daily: learnt(saved.daily),
      days: saved.days.map((past) => ({ ...past, game: learnt(past.game) })),
    }));
  }
}

const describe = ({ date, moves }) => [
  date ? `Daily game of ${date}` : "Random game",
  moves.map((move) => move.word ?? move.type.replace("_", " ")).join(", "),
];

function showRecord() {
  showStatistics(part("statistics"), days());
  showDays(part("days"), days(), current()?.date, visit);
  const unfinished = store.state.days.filter((past) => isUnfinished(past.game));
  const others = [...unfinished, ...store.state.recent].sort((one, other) => other.at - one.at);
  showRecent(part("recent"), others, describe, (old) => inTurn(() => reopen(old)));
  const [date, text, action] = offer() ?? [];
  part("offer").hidden = !date;
  part("offer-text").textContent = text ?? "";
  Object.assign(part("offer-open"), { value: date ?? "", textContent: action ?? "" });
}

/** Another day's game that the player may well want: its date, a sentence and a button's label. */
function offer() {
  const shown = current();
  if (!shown?.date) return null;
  if (shown.date < today()) {
    return [today(), `This is the game of ${dayName(shown.date)}.`, "Go to today's game"];
  }
  const left = days().find((each) => each.date === addDays(today(), -1) && isUnfinished(each));
  return left && !shown.moves.length ? [left.date, "Yesterday's game is unfinished.", "Go on with it"] : null;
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

function showRows({ guesses, hinted, latest, status }) {
  const options = (row) => ({
    mark: hinted.includes(row.word) && "hint",
    latest: row.word === latest.word,
  });
  showGuesses(part("guesses"), guesses, options);
  const turn = guesses.findIndex((row) => row.word === latest.word) + 1;
  part("latest").replaceChildren(...(turn ? [guessRow(latest, { ...options(latest), turn })] : []));
  // A new best heads the list just below, so it is only read out.
  part("latest").classList.toggle("visually-hidden", bestFirst(guesses)[0]?.word === latest?.word);
  part("rules").hidden = guesses.length > 0 || status !== "playing";
}

function showEnd({ status, count, secret, nearest }, over) {
  part("end").hidden = part("nearest-panel").hidden = !over;
  part("end").classList.toggle("solved", status === "won");
  part("verdict").textContent =
    status === "won" ? `You found it in ${guessCount(count)}` : "The secret was";
  showBigWord(part("secret"), secret ?? "");
  part("nearest").replaceChildren(...nearest.map((row) => guessRow(row)));
}
