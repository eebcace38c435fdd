// The page of one room.

import { copy } from "../clipboard.js";
import { $, $$, el, sentence } from "../dom.js";
import { coverButton, drawBoard, focusBoard, guessButtons } from "./board.js";
import { drawClue, listenForClues } from "./clue.js";
import { confirmed } from "./confirm.js";
import { drawLog } from "./history.js";
import { patch } from "./patch.js";
import { drawPlayers, tableButton } from "./players.js";
import { closeReview, drawReview } from "./review.js";
import { Session } from "./session.js";
import { readSettings, showSettings } from "./settings.js";
import { drawStatus, drawTimer } from "./status.js";
import { PLACES, TEAMS, colorOf, placeName, seatsAt } from "./words.js";

const page = $("#room");
const session = new Session(page.dataset.id, page.classList.contains("shared-screen"));
const settings = $("#settings");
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
  drawClue(session, act);
  showSettings(settings, room);
  const buttons = [
    ...guessButtons(session, act),
    coverButton(session, act),
    ...rematchButtons(),
    tableButton(session, act),
  ];
  const hint = reminder();
  patch($("#actions"), [...buttons, hint && el("p", { class: "hint" }, hint), takeBackButton()]);
}

function reveal(room) {
  page.hidden = false;
  $("#loading").remove();
  const hasEmptySeat = PLACES[room.variant].some((place) => seatsAt(room, place).length === 0);
  $("#invite").open = session.isShared || (session.isHost && hasEmptySeat);
  $("#host").hidden = !session.isHost;
  for (const rules of $$("#rules [data-variant]")) rules.hidden = rules.dataset.variant !== room.variant;
}

function reminder() {
  const { phase, variant } = session.room;
  const [seat] = session.seats;
  const side = TEAMS[(!session.isShared && seat?.team) || "a"];
  const key = `Cards have the colours of ${side}’s key, and their corners those of the other side.`;
  if (phase === "over") return variant === "duet" && key;
  if (session.seatFor("cover")) return "Choose a blue agent to cover: one that is in your way.";
  if (!seat || session.isShared || session.seatFor("guess")) return null;
  const task = `Give one word that links some of the ${colorOf(seat.team)} cards, and how many.`;
  return session.seatFor("clue") ? task : `You are ${placeName(seat)}.`;
}

function rematchButtons() {
  const { phase, variant } = session.room;
  if (phase !== "over" || !(session.isHost || session.seats.length > 0)) return [];
  const deal = (swapRoles) => () => {
    closeReview();
    act(() => session.rematch(swapRoles));
  };
  return [
    el("button", { id: "rematch", class: "primary", onclick: deal(false) }, "Play again"),
    variant !== "duet" &&
      el("button", { id: "swap", onclick: deal(true) }, "Swap roles and play again"),
  ];
}

function takeBackButton() {
  const word = session.isHost && session.room.undoable;
  const onclick = async () => {
    const detail = "Any moves by bots since then go too. The log will say so.";
    if (!(await confirmed(`Take back the touch on ${word}?`, detail, "Take it back"))) return;
    // Bots may have moved in the meantime, but a later touch by a person was not agreed to.
    act(() => session.takeBack(session.room.undoable === word ? session.room.version : 0));
  };
  return word && el("button", { id: "take-back", class: "small quiet", onclick }, `Take back ${word}`);
}

async function redeal() {
  const question = ["Deal a new game?", "This one ends here, and is not scored.", "Deal"];
  if (session.room.phase === "over" || (await confirmed(...question))) {
    act(() => session.rematch(false));
  }
}

listenForClues(session, act);
$("#copy").addEventListener("click", () => copy($("#link").value, $("#copy")));
$("#redeal").addEventListener("click", redeal);
settings.addEventListener("change", ({ target: { name } }) => {
  const change = { [name]: readSettings(settings)[name] };
  attempt(() => session.adjust(change));
});
session.addEventListener("change", draw);
session.addEventListener("connection", () => {
  patch($("#connection"), [session.trouble && el("span", {}, sentence(session.trouble))]);
});
// A phone stops a hidden page's timers.
document.addEventListener("visibilitychange", () => document.hidden || session.refresh());
setInterval(() => drawTimer(session), 250);
session.watch();
