// The face of a Codenames card. Its look is in css/board.css.

import { el } from "./dom.js";

/** How many cards each arrow key moves by. */
export const stepsIn = (columns) => ({
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -columns,
  ArrowDown: columns,
});
export const STEPS = stepsIn(5);

/** A colour's shape on a chip of that colour, to stand beside its name. */
export const symbol = (color) => el("span", { class: "symbol", "data-color": color });

/** "ICE CREAM, red, covered" */
export const describe = ({ word, color, revealed }) =>
  [word, color, revealed && "covered"].filter(Boolean).join(", ");

const ruler = el("canvas").getContext("2d");
ruler.font = `bold 100px ${getComputedStyle(document.body).fontFamily}`;

/** The width, in ems, of the longest part that cannot be wrapped. */
function widest(word) {
  const parts = word.toUpperCase().split(/\s|(?<=-)/);
  return Math.max(...parts.map((part) => ruler.measureText(part).width / 100), 1);
}

/** A button for a card of the API, with any further attributes and children. */
export function cardFace(card, attributes, ...children) {
  const face = el(
    "button",
    { type: "button", "data-color": card.color, "aria-label": describe(card), ...attributes },
    el("span", { class: "symbol" }),
    el("span", { class: "card-word", style: { "--widest": widest(card.word) } }, card.word),
    ...children,
  );
  face.classList.add("card");
  face.classList.toggle("covered", Boolean(card.revealed));
  return face;
}
