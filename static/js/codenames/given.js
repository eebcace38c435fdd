// The clue that the spymaster gave, in sight through its turn.

import { $, el } from "../dom.js";
import { watch } from "../store.js";
import { clueWord, linkedCard } from "./clue.js";
import { withoutMove } from "./moves.js";
import { clueTurn, now, role, seesKey } from "./seen.js";
import { game, play } from "./state.js";

/** The clue that stands, with each of its targets and whether that is found. */
function given() {
  const turn = role() === "spymaster" && seesKey() && clueTurn();
  if (!turn) return null;
  const isFound = (word) => now().table.some((card) => card.word === word && card.revealed);
  const aims = turn.clue.targets.map((word) => ({ word, found: isFound(word) }));
  return { ...turn.clue, aims, isTouched: turn.touches.length > 0 };
}

function drawGiven(clue) {
  $("#given").hidden = !clue;
  if (!clue) return;
  const aim = ({ word, found }) =>
    el("li", { class: found && "found" },
      linkedCard(word), found && el("span", { class: "visually-hidden" }, ", found"));
  $("#given-clue").replaceChildren(clueWord(clue));
  $("#given-targets").replaceChildren(...clue.aims.map(aim));
  $("#take-back").hidden = clue.isTouched;
}

watch(given, drawGiven);
$("#take-back").addEventListener("click", () => {
  const index = game().moves.indexOf(clueTurn().clue);
  play((old) => withoutMove(old, index));
});
