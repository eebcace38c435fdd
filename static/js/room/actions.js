// The row under the board: what this page can do now, or a reminder of its part.

import { $, el } from "../dom.js";
import { counted } from "../wording.js";
import { toCover } from "./board.js";
import { confirmed } from "./confirm.js";
import { patch } from "./patch.js";
import { closeReview } from "./review.js";
import { PLACES, TEAMS, colorOf, isOpen, placeName } from "./words.js";

export function drawActions(session, act) {
  const hint = reminder(session);
  patch($("#actions"), [
    ...guessButtons(session, act),
    coverButton(session, act),
    ...rematchButtons(session, act),
    tableButton(session, act),
    hint && el("p", { class: "hint" }, hint),
    takeBackButton(session, act),
  ]);
}

/** A tap only marks a card, so that a slip of the finger cannot lose the game. */
function guessButtons(session, act) {
  const guesser = session.seatFor("guess");
  if (!guesser) return [];
  const send = (type, details) => () => act(() => session.move(type, details));
  const touch = (word) =>
    el("button", { class: "primary touch", onclick: send("guess", { word }) }, `Touch ${word}`);
  const left = session.room.clue?.guesses_left;
  const hint = [
    guesser.marks.length === 0 && "Choose a card, then confirm it here.",
    left && `${counted(left, "guess", "guesses")} left.`,
  ];
  return [
    ...guesser.marks.map(touch),
    el("p", { class: "hint" }, hint.filter(Boolean).join(" ")),
    session.seatFor("pass") && el("button", { id: "pass", onclick: send("pass") }, "End turn"),
  ];
}

function coverButton(session, act) {
  const word = session.seatFor("cover") && toCover(session.room);
  const onclick = () => act(() => session.move("cover", { word }));
  return word && el("button", { class: "primary touch", onclick }, `Cover ${word}`);
}

function reminder(session) {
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

function rematchButtons(session, act) {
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

function takeBackButton(session, act) {
  const word = session.isHost && session.room.undoable;
  const onclick = async () => {
    const detail = "Any moves by bots since then go too. The log will say so.";
    if (!(await confirmed(`Take back the touch on ${word}?`, detail, "Take it back"))) return;
    // Bots may have moved in the meantime, but a later touch by a person was not agreed to.
    act(() => session.takeBack(session.room.undoable === word ? session.room.version : 0));
  };
  return word && el("button", { id: "take-back", class: "small quiet", onclick }, `Take back ${word}`);
}

/** A shared screen guesses for both teams by sitting with each, as one more guesser. */
function tableButton(session, act) {
  const open = () =>
    PLACES[session.room.variant].filter(
      (place) => place.role === "guesser" && isOpen(session.room, place),
    );
  if (!session.isShared || session.seats.length > 0 || open().length === 0) return null;
  const sit = async () => {
    for (const place of open()) await session.sit("Table", place);
  };
  return el("button", { id: "table-guesses", onclick: () => act(sit) }, "Guess from this screen");
}
