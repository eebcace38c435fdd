// The page of one room.

import { readClue } from "../api.js";
import { copy } from "../clipboard.js";
import { $, el, sentence } from "../dom.js";
import { drawBoard, focusBoard, guessButtons } from "./board.js";
import { drawLog, drawReview } from "./history.js";
import { patch } from "./patch.js";
import { drawPlayers, tableButton } from "./players.js";
import { Session } from "./session.js";
import { drawStatus, drawTimer } from "./status.js";
import { PLACES, colorOf, placeName, seatsAt } from "./words.js";

const page = $("#room");
const session = new Session(page.dataset.id, page.classList.contains("shared-screen"));
const clueForm = $("#clue-form");
const settings = $("#settings").elements;
let drawnVersion = null;
let isActing = false;

/** Sends a request, and shows why if it is refused. */
async function attempt(request) {
  $("#problem").textContent = "";
  try {
    await request();
  } catch (error) {
    await session.refresh();
    const overtaken = error.code === "stale_version";
    const message = overtaken ? "Another move came first. Look again." : error.message;
    $("#problem").replaceChildren(...sentence(message));
    $("#problem").scrollIntoView({ block: "nearest" });
  }
}

/** One request at a time, so that a double click counts once. */
async function act(request) {
  if (isActing) return;
  isActing = true;
  await attempt(request);
  isActing = false;
  // The control that had the focus may have gone with the move.
  const focused = document.activeElement;
  if (focused === document.body || !focused.checkVisibility()) focusBoard();
}

function draw() {
  const { room } = session;
  if (page.hidden) reveal(room);
  if (room.version !== drawnVersion) $("#problem").textContent = "";
  drawnVersion = room.version;
  drawStatus(session);
  drawTimer(session);
  drawBoard(session, attempt);
  drawPlayers(session, act);
  drawLog(room);
  drawReview(session);
  drawSettings(room);
  const buttons = [...guessButtons(session, act), ...rematchButtons(), tableButton(session, act)];
  const hint = reminder();
  patch($("#actions"), [...buttons, hint && el("p", { class: "hint" }, hint)]);
  clueForm.hidden = !session.seatFor("clue");
}

function reveal(room) {
  page.hidden = false;
  $("#loading").remove();
  const hasEmptySeat = PLACES[room.variant].some((place) => seatsAt(room, place).length === 0);
  $("#invite").open = session.isShared || (session.isHost && hasEmptySeat);
  $("#host").hidden = !session.isHost;
  $(`#rules [data-variant]:not([data-variant=${room.variant}])`).remove();
}

function drawSettings({ referee, timer_seconds: seconds }) {
  const value = String(seconds ?? 0);
  if (![...settings.timer.options].some((option) => option.value === value)) {
    settings.timer.append(el("option", { value }, `${value} seconds`));
  }
  settings.timer.value = value;
  settings.referee.checked = referee;
}

function reminder() {
  const { phase, variant } = session.room;
  const [seat] = session.seats;
  if (phase === "over") return variant === "duet" && "Each corner shows the key’s other side.";
  if (!seat || session.isShared || session.seatFor("guess")) return null;
  const task = `Give one word that links some of the ${colorOf(seat.team)} cards, and how many.`;
  return session.seatFor("clue") ? task : `You are ${placeName(seat)}.`;
}

function rematchButtons() {
  const { phase, variant } = session.room;
  if (phase !== "over" || !(session.isHost || session.seats.length > 0)) return [];
  const deal = (swapRoles) => () => act(() => session.rematch(swapRoles));
  return [
    el("button", { id: "rematch", class: "primary", onclick: deal(false) }, "Play again"),
    variant === "classic" &&
      el("button", { id: "swap", onclick: deal(true) }, "Swap roles and play again"),
  ];
}

function giveClue(event) {
  event.preventDefault();
  const fields = clueForm.elements;
  act(async () => {
    const clue = await readClue(fields.word.value, session.room.cards, fields.number.value);
    await session.move("clue", clue);
    clueForm.reset();
  });
}

function redeal() {
  const mayDeal = session.room.phase === "over" || confirm("End this game and deal a new one?");
  if (mayDeal) act(() => session.rematch(false));
}

clueForm.addEventListener("submit", giveClue);
$("#copy").addEventListener("click", () => copy($("#link").value, $("#copy")));
$("#redeal").addEventListener("click", redeal);
settings.timer.addEventListener("change", ({ target }) =>
  act(() => session.adjust({ timer_seconds: Number(target.value) })),
);
settings.referee.addEventListener("change", ({ target }) =>
  act(() => session.adjust({ referee: target.checked })),
);
session.addEventListener("change", draw);
session.addEventListener("connection", () => {
  patch($("#connection"), [session.trouble && el("span", {}, sentence(session.trouble))]);
});
// A phone stops a hidden page's timers.
document.addEventListener("visibilitychange", () => document.hidden || session.refresh());
setInterval(() => drawTimer(session), 250);
session.watch();
