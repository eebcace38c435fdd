// Score my clue: the player's own, judged as ours are.

import { $, el, notice } from "../dom.js";
import { refresh, watch } from "../store.js";
import { keepAsking } from "./asking.js";
import { giveButton, light, position, summary } from "./clue.js";
import { lightPinned } from "./clues.js";
import { needsClue, ownClues, targets } from "./seen.js";
import { game } from "./state.js";

// Long enough not to score every letter.
const TYPING_MS = 350;

const { clue: field, count } = $("#score-form").elements;
const scored = $("#scored");

function question() {
  const clue = field.value.trim();
  if (!clue || !needsClue()) return null;
  return { ...position(), clue, number: Number(count.value) || null, targets: targets() };
}

function show(clue) {
  $("#legality").replaceChildren(
    ...(clue && !clue.legal ? [notice("warning", `Not legal. ${clue.reason}`)] : []),
  );
  scored.replaceChildren();
  if (!clue) return lightPinned();
  const button = el("button", { class: "clue", onclick: () => light(clue) }, summary(clue));
  // The table has the last word on what is legal.
  scored.append(el("li", {}, button, giveButton(clue, clue.legal ? "Give" : "Give anyway")));
  light(clue);
}

$("#score-form").addEventListener("input", refresh);
$("#score-form").addEventListener("submit", (event) => event.preventDefault());
watch(
  () => [game().id, ownClues().length],
  () => $("#score-form").reset(),
);
keepAsking("codenames/score", question, {
  show,
  region: scored,
  notices: $("#score-notices"),
  settle: TYPING_MS,
});
