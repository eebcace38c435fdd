// Score my clue: the player's own, judged as ours are.

import { $, $$, notice } from "../dom.js";
import { refresh, watch } from "../store.js";
import { keepAsking } from "./asking.js";
import { clueRow, pinFirst, position } from "./clue.js";
import { needsClue, ownClues, targets } from "./seen.js";
import { game } from "./state.js";

// Long enough not to score every letter.
const TYPING_MS = 350;

const field = $("#own-clue");
const scored = $("#scored");

function question() {
  const clue = field.value.trim();
  if (!clue || !needsClue()) return null;
  return { ...position(), clue, targets: targets() };
}

function show(clue) {
  $("#legality").replaceChildren(
    ...(clue && !clue.legal ? [notice("warning", `Not legal. ${clue.reason}`)] : []),
  );
  // What holds for the whole board is said once, under our own clues.
  const said = $$("#clue-notices p").map((each) => each.textContent);
  $$("#score-notices .warning").forEach((each) => said.includes(each.textContent) && each.remove());
  // The table has the last word on what is legal.
  scored.replaceChildren(...(clue ? [clueRow(clue, clue.legal ? "Give" : "Give anyway")] : []));
  pinFirst();
}

field.addEventListener("input", refresh);
watch(
  () => [game().id, ownClues().length],
  () => (field.value = ""),
);
keepAsking("codenames/score", question, {
  show,
  region: scored,
  notices: $("#score-notices"),
  settle: TYPING_MS,
});
