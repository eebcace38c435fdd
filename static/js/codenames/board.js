// The board: its cards, the marks on them, painting, and the keyboard.

import { cardFace, describe, stepsIn } from "../card.js";
import { $, el } from "../dom.js";
import { watch } from "../store.js";
import { withColor } from "./moves.js";
import { colorsOf } from "./rules.js";
import {
  brush, lit, role, seenCards, seesKey, targets, togglePick, tool, toolsAtHand,
} from "./seen.js";
import { game, play } from "./state.js";
import { touch } from "./touch.js";
import { drawFields } from "./typing.js";

const COLOR_KEYS = { r: "red", b: "blue", g: "green", n: "neutral", a: "assassin" };
// Well under a card's height.
const STROKE_PIXELS = 24;
const MISSED = { me: "you missed", partner: "they missed" };

const board = $("#board");
// The one card that Tab stops at.
let cursor = 0;

const focusCard = (place) => board.children[place]?.focus();

const paint = (place, color, options) => play((old) => withColor(old, place, color), options);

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

/** The places of the cards on the way between two pointer events, which may lie far apart. */
function placesBetween(from, to) {
  const [right, down] = [to.clientX - from.clientX, to.clientY - from.clientY];
  const steps = Math.ceil(Math.hypot(right, down) / STROKE_PIXELS) || 1;
  return Array.from({ length: steps }, (_, step) => {
    const share = (step + 1) / steps;
    const [x, y] = [from.clientX + share * right, from.clientY + share * down];
    return [...board.children].indexOf(document.elementFromPoint(x, y)?.closest(".card"));
  }).filter((place) => place >= 0);
}

/** Paints each card that the pointer crosses. A stroke is undone as one. */
function startStroke(start) {
  if (tool() !== "paint" || start.button !== 0) return;
  let [last, continues] = [start, false];
  const paintUpTo = (event) => {
    for (const place of placesBetween(last, event)) {
      if (game().cards[place].color === brush()) continue;
      paint(place, brush(), { continues });
      continues = true;
    }
    last = event;
  };
  // Painting replaces the card that the stroke began on.
  board.setPointerCapture(start.pointerId);
  board.onpointermove = paintUpTo;
  board.onpointerup = board.onpointercancel = () => (board.onpointermove = null);
  paintUpTo(start);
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

board.addEventListener("pointerdown", startStroke);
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
