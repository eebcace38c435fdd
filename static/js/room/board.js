// The cards.

import { STEPS, cardFace, describe, symbol } from "../card.js";
import { $, $$, el } from "../dom.js";
import { patch } from "./patch.js";

// The board is one stop for the Tab key: this card.
let tabStop = 0;
// The blue agent that a spymaster has chosen to cover, in the co-operative game.
let covering = {};

export function drawBoard(session, attempt) {
  const { room } = session;
  const guesser = session.seatFor("guess");
  const board = $("#board");
  const hasKey = room.cards.some((card) => card.color && !card.revealed);
  // In Duet your own key says nothing of what to guess, so it steps back while you do.
  board.dataset.colors = hasKey ? (guesser ? "faint" : "shown") : "none";
  const faces = room.cards.map((card, index) => {
    const isGuess = guesser && !card.revealed && !card.missed_by.includes(guesser.team);
    const isCover = session.seatFor("cover") && !card.revealed && card.color === "blue";
    const isChosen = isGuess ? guesser.marks.includes(card.word) : toCover(room) === card.word;
    const choose = () => {
      if (session.seatFor("guess")) return attempt(() => session.mark(card.word));
      covering = { version: session.room.version, word: isChosen ? null : card.word };
      session.dispatchEvent(new Event("change"));
    };
    return face(card, room.seats, {
      "data-key": index,
      tabindex: index === tabStop ? 0 : -1,
      "aria-disabled": isGuess || isCover ? null : "true",
      "aria-pressed": isGuess || isCover ? isChosen : null,
      onclick: () => (isGuess || isCover) && choose(),
    });
  });
  patch(board, faces);
}

/** After a game of Duet, a card shows what is printed on the key, not what covered it. */
export function face(card, seats, attributes) {
  const printed = { ...card, color: card.front ?? card.color };
  const pointers = seats.filter((seat) => seat.marks.includes(card.word));
  const names = pointers.map((seat) => seat.name).join(", ");
  const missed = !card.revealed && card.missed_by.map((side) => `${side.toUpperCase()} missed`)[0];
  const label = [
    describe(printed),
    missed,
    names && `marked by ${names}`,
    card.back && `${card.back} on the other side`,
  ];
  return cardFace(
    printed,
    { ...attributes, "aria-label": label.filter(Boolean).join(", ") },
    names ? el("span", { class: "marks", "data-text": names }) : null,
    missed ? el("span", { class: "missed", "data-text": missed }) : null,
    card.back && el("span", { class: "back" }, symbol(card.back)),
  );
}

export const toCover = (room) => (covering.version === room.version ? covering.word : null);

const cards = () => $$("#board .card");
export const focusBoard = () => cards()[tabStop].focus({ preventScroll: true });

$("#board").addEventListener("focusin", ({ target }) => {
  tabStop = Number(target.dataset.key);
  cards().forEach((card, index) => (card.tabIndex = index === tabStop ? 0 : -1));
});
$("#board").addEventListener("keydown", (event) => {
  if (!(event.key in STEPS)) return;
  event.preventDefault();
  cards()[tabStop + STEPS[event.key]]?.focus();
});
