// The board: its cards, the marks on them, and the keyboard.

import { STEPS, cardFace, describe } from "../card.js";
import { $, el } from "../dom.js";
import { seenCards, targets, tool, toolsAtHand } from "./game.js";
import { rename, use } from "./moves.js";
import { set, state, watch } from "./store.js";

const BRUSHES = { r: "red", b: "blue", g: "green", n: "neutral", a: "assassin" };
const SHORTCUTS = { ...BRUSHES, c: "cover", p: "pick" };

const board = $("#board");
// The one card that Tab stops at.
let cursor = 0;

export const focusCard = (place) => board.children[place]?.focus();

function draw({ cards, typing }) {
  const hadFocus = board.contains(document.activeElement);
  cursor = Math.min(cursor, Math.max(cards.length - 1, 0));
  if (typing) {
    drawFields(cards);
  } else {
    board.replaceChildren(...cards.map(button));
    if (hadFocus) focusCard(cursor);
    drawMarks();
  }
}

function button(card, place) {
  return cardFace(card, {
    tabindex: place === cursor ? 0 : -1,
    onclick: () => tool() && use(tool(), place),
    onkeydown: (event) => press(event, place),
    onfocus: () => {
      cursor = place;
      [...board.children].forEach((face, at) => (face.tabIndex = at === place ? 0 : -1));
    },
  });
}

function press(event, place) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const wanted = SHORTCUTS[event.key.toLowerCase()];
  const erases = event.key === "Delete" || event.key === "Backspace";
  if (event.key in STEPS) {
    focusCard(place + STEPS[event.key]);
  } else if (toolsAtHand().includes(wanted)) {
    use(wanted, place);
    // Moving on lets a whole key be typed in one run.
    if (state.mode === "spymaster" && event.key.toLowerCase() in BRUSHES) focusCard(place + 1);
  } else if (erases && toolsAtHand().includes("neutral")) {
    use(null, place);
  } else {
    return;
  }
  event.preventDefault();
}

/** Fields that are there are kept, so that typing is never interrupted. */
function drawFields(cards) {
  if (board.querySelectorAll("input").length !== cards.length) {
    board.replaceChildren(...cards.map((_, place) => field(place)));
  }
  cards.forEach((card, place) => (board.children[place].value = card.word));
}

function field(place) {
  return el("input", {
    class: "card",
    maxlength: 80,
    autocomplete: "off",
    enterkeyhint: "next",
    "aria-label": `Card ${place + 1}`,
    onchange: (event) => rename(place, event.target.value),
    onkeydown: (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      if (place + 1 < state.cards.length) return focusCard(place + 1);
      event.target.blur();
      set({ tool: "cover" });
      focusCard(0);
    },
  });
}

function drawMarks() {
  board.classList.toggle("lit", Boolean(state.lit));
  if (tool() === "type") return;
  const picked = targets();
  seenCards().forEach((card, place) => {
    const face = board.children[place];
    const isPicked = picked.includes(card.word);
    const mark = state.lit?.marks.find(({ word }) => word === card.word);
    const name = describe({ ...card, word: card.word || `Card ${place + 1}` });
    face.classList.toggle("picked", isPicked);
    Object.assign(face.dataset, { mark: mark?.kind ?? "", label: mark?.label ?? "" });
    face.ariaLabel = [name, isPicked && "picked", mark?.label].filter(Boolean).join(", ");
  });
}

watch(() => ({ cards: seenCards(), typing: tool() === "type" }), draw);
watch(() => [state.lit, targets()], drawMarks);
