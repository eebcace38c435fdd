// The board: its cards, the marks on them, taps and the keyboard.

import { cardFace, describe, stepsIn } from "../card.js";
import { $, el } from "../dom.js";
import { watch } from "../store.js";
import { language } from "./language.js";
import { paint } from "./painting.js";
import { colorsOf } from "./rules.js";
import {
  brush, lit, role, seenCards, seesKey, targets, togglePick, tool, toolsAtHand,
} from "./seen.js";
import { game } from "./state.js";
import { touch } from "./touch.js";
import { drawFields } from "./typing.js";

const COLOR_KEYS = { r: "red", b: "blue", g: "green", n: "neutral", a: "assassin" };
const MISSED = { me: "you missed", partner: "they missed" };

const board = $("#board");
// The one card that Tab stops at.
let cursor = 0;

const focusCard = (place) => board.children[place]?.focus();

const TOOLS = {
  cover: (place) => touch(place),
  pick: (place) => togglePick(game().cards[place].word),
  paint: (place) => paint(place, brush()),
};

function draw({ cards, typing }) {
  const hadFocus = board.contains(document.activeElement);
  cursor = Math.min(cursor, Math.max(cards.length - 1, 0));
  if (typing) return drawFields(board, cards);
  board.replaceChildren(...cards.map(button));
  if (hadFocus) board.children[cursor]?.focus({ preventScroll: true });
  drawMarks();
}

const missedText = (card) => !card.revealed && MISSED[card.missedBy[0]];

function button(card, place) {
  const attributes = {
    lang: language(),
    tabindex: place === cursor ? 0 : -1,
    onclick: () => TOOLS[tool()]?.(place),
    onkeydown: (event) => press(event, place),
    onfocus: () => {
      cursor = place;
      [...board.children].forEach((face, at) => (face.tabIndex = at === place ? 0 : -1));
    },
  };
  const missed = missedText(card);
  return cardFace(card, attributes, missed && el("span", { class: "missed", "data-text": missed }));
}

function press(event, place) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const steps = stepsIn(game().columns);
  const key = event.key.toLowerCase();
  const color = colorsOf(game()).includes(COLOR_KEYS[key]) && COLOR_KEYS[key];
  const shortcut = { c: "cover", p: "pick" }[key];
  const paints = toolsAtHand().includes("paint") && (tool() === "paint" || role() === "spymaster");
  if (event.key in steps) {
    focusCard(place + steps[event.key]);
  } else if (toolsAtHand().includes(shortcut)) {
    TOOLS[shortcut](place);
  } else if (color && paints) {
    paint(place, color);
    // Moving on lets a whole key be typed in one run.
    focusCard(place + 1);
  } else if (color && tool() === "cover") {
    touch(place, color);
  } else if (paints && (key === "delete" || key === "backspace")) {
    paint(place, null);
  } else {
    return;
  }
  event.preventDefault();
}

function drawMarks() {
  if (tool() === "type") return;
  const picked = targets();
  const marks = tool() === "paint" ? [] : (lit()?.marks ?? []);
  seenCards().forEach((card, place) => {
    const face = board.children[place];
    const isPicked = picked.includes(card.word);
    const mark = card.revealed ? null : marks.find(({ word }) => word === card.word);
    const name = describe({ ...card, word: card.word || `Card ${place + 1}` });
    face.classList.toggle("picked", isPicked);
    Object.assign(face.dataset, { mark: mark?.kind ?? "", label: mark?.label ?? "" });
    const facts = [name, missedText(card), isPicked && "picked", mark?.label];
    face.ariaLabel = facts.filter(Boolean).join(", ");
  });
}

/** In Duet your own key says nothing of what to guess, so it steps back while you do. */
function colors() {
  if (!seesKey()) return "none";
  return role() === "guesser" && tool() !== "paint" ? "faint" : "shown";
}

watch(() => ({ cards: seenCards(), typing: tool() === "type" }), draw);
watch(() => [lit(), targets(), tool()], drawMarks);
watch(
  () => ({ tool: tool() ?? "", colors: colors() }),
  (data) => Object.assign(board.dataset, data),
);
watch(
  () => game().columns,
  (columns) => board.style.setProperty("--columns", columns),
);
