// The page of one room.

import { copy } from "../clipboard.js";
import { $, $$, el, sentence } from "../dom.js";
import { drawActions } from "./actions.js";
import { drawBoard, focusBoard } from "./board.js";
import { drawClue, listenForClues } from "./clue.js";
import { confirmed } from "./confirm.js";
import { drawLog } from "./history.js";
import { drawLanguage } from "./language.js";
import { patch } from "./patch.js";
import { drawPlayers } from "./players.js";
import { drawReview } from "./review.js";
import { Session } from "./session.js";
import { readSettings, showSettings } from "./settings.js";
import { drawStatus, drawTimer } from "./status.js";
import { PLACES, seatsAt } from "./words.js";

const TIMER_TICK_MS = 250;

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
  drawLanguage(room);
  drawStatus(session);
  drawTimer(session);
  drawBoard(session, attempt);
  drawPlayers(session, act);
  drawLog(room);
  drawReview(session);
  drawClue(session, act);
  showSettings(settings, room);
  drawActions(session, act);
}

function reveal(room) {
  page.hidden = false;
  $("#loading").remove();
  const hasEmptySeat = PLACES[room.variant].some((place) => seatsAt(room, place).length === 0);
  $("#invite").open = session.isShared || (session.isHost && hasEmptySeat);
  $("#host").hidden = !session.isHost;
  for (const rules of $$("#rules [data-variant]")) rules.hidden = rules.dataset.variant !== room.variant;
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
setInterval(() => drawTimer(session), TIMER_TICK_MS);
session.watch();
