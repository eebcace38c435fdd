// The turns so far, latest first.

import { symbol } from "../card.js";
import { $, el } from "../dom.js";
import { watch } from "../store.js";
import { clueWord } from "./clue.js";
import { withoutMove } from "./moves.js";
import { SIDES, cardName } from "./names.js";
import { agentColor } from "./rules.js";
import { now, seesKey } from "./seen.js";
import { game, play } from "./state.js";

function turns() {
  const { turns: past, turn, table } = now();
  const isLeft = (word) => table.some((card) => card.word === word && !card.revealed);
  return [...past, turn]
    .filter(({ clue, touches }) => clue || touches.length)
    .map(({ side, clue, touches }) => ({
      side,
      clue,
      index: game().moves.indexOf(clue),
      touched: touches.map(({ place, color }) => ({ name: cardName(game(), place), color })),
      unfound: seesKey() ? (clue?.targets.filter(isLeft) ?? []) : [],
    }));
}

function row({ side, clue, index, touched, unfound }) {
  const remove = {
    class: "small quiet",
    "aria-label": `Remove ${clue?.word}`,
    onclick: () => play((old) => withoutMove(old, index)),
  };
  const chip = ({ name, color }) =>
    el("span", {}, symbol(color), ` ${name}`, el("span", { class: "visually-hidden" }, `, ${color}`));
  return el(
    "li",
    { "data-color": agentColor(game(), side) },
    el("div", { class: "row" },
      el("span", { class: "hint" }, SIDES[side]),
      clue && [clueWord(clue), el("button", remove, "Remove")]),
    el("div", { class: "touched" }, touched.map(chip)),
    unfound.length > 0 && el("p", { class: "hint" }, `Still to find: ${unfound.join(", ")}`),
  );
}

watch(turns, (played) => {
  $("#history").hidden = !played.length;
  $("#turns").replaceChildren(...played.map(row).reverse());
});
