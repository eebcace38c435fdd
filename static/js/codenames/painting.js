// Painting the key, a card at a time or by dragging.

import { $ } from "../dom.js";
import { withColor } from "./moves.js";
import { brush, tool } from "./seen.js";
import { game, play } from "./state.js";

// Well under a card's height.
const STROKE_PIXELS = 24;

const board = $("#board");

export const paint = (place, color, options) =>
  play((old) => withColor(old, place, color), options);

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

board.addEventListener("pointerdown", startStroke);
