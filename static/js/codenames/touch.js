// Recording a guess. Where the key does not tell what the card proved to be, the player is asked.

import { symbol } from "../card.js";
import { $, $$, el } from "../dom.js";
import { watch } from "../store.js";
import { guessingSide, withCorrection, withTouch, withoutMove } from "./moves.js";
import { COLORS, cardName } from "./names.js";
import { colorsOf, isClosedTo, isJudgedByKey } from "./rules.js";
import { now } from "./seen.js";
import { game, play } from "./state.js";

const dialog = $("#touch-dialog");
const sides = $$("[name=toucher]", dialog);
// What the dialog is about: a place, and the index of the move to correct, or -1.
let asked = null;

/** `color` is what the player says that the card is, if they do. */
export function touch(place, color) {
  const side = guessingSide(game());
  const card = now().table[place];
  if (isClosedTo(card, side)) {
    const isItsMove = (move) => move.place === place && (card.revealed || move.side === side);
    return ask(place, game().moves.findLastIndex(isItsMove));
  }
  if (now().ending) return;
  const known = color ?? (isJudgedByKey(game(), side) ? card.color : null);
  if (colorsOf(game()).includes(known)) play((old) => withTouch(old, place, known, side));
  else ask(place, -1);
}

function ask(place, index) {
  asked = { place, index };
  const move = game().moves[index];
  const choice = (color) => {
    const attributes = { value: color, "data-color": color, "aria-pressed": move?.color === color };
    return el("button", { ...attributes, onclick: () => answer(color) }, symbol(color), COLORS[color]);
  };
  $("#touch-title").textContent = `What was ${cardName(game(), place)}?`;
  $("#touch-colors").replaceChildren(...colorsOf(game()).map(choice));
  sides.forEach((radio) => (radio.checked = radio.value === (move?.side ?? guessingSide(game()))));
  $("#toucher").hidden = move?.type === "cover";
  $("#uncover").hidden = !move;
  dialog.showModal();
}

const chosenSide = () => sides.find((radio) => radio.checked).value;

function answer(color) {
  const { place, index } = asked;
  const changes = $("#toucher").hidden ? { color } : { color, side: chosenSide() };
  play((old) =>
    index < 0 ? withTouch(old, place, color, changes.side) : withCorrection(old, index, changes),
  );
  dialog.close();
}

$("#toucher").addEventListener("change", () => {
  if (asked.index >= 0) answer(game().moves[asked.index].color);
});
$("#uncover").addEventListener("click", () => play((old) => withoutMove(old, asked.index)));
// Another tab may move first, and then the question is out of date.
watch(
  () => [game().id, game().moves],
  () => dialog.close(),
);
dialog.addEventListener("close", () => {
  if (!dialog.open) $("#board").children[asked.place]?.focus({ preventScroll: true });
});
