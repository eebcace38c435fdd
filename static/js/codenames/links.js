// Sharing the board as a link, and opening one.

import { copy } from "../clipboard.js";
import { $ } from "../dom.js";
import { linkTo, onHandOver } from "../saved.js";
import { readLink } from "./format.js";
import { seesKey, withoutKey } from "./game.js";
import { complain, hear, isCurrent, laidOut } from "./moves.js";
import { play, set, state } from "./store.js";

const link = $("#share-link");
const withKey = $("#share-key");

function open(data) {
  const { cards, mode = state.mode, clue, ...rest } = readLink(data);
  // The mode is no move: undoing must never show a guesser the key.
  if (mode === "guesser") set({ mode });
  play({ ...laidOut(cards), ...rest });
  set({ mode });
  if (clue && !isCurrent(clue.clue)) hear(clue);
}

function drawLink() {
  const { cards, team, variant, turnsLeft, avoid, heard } = state;
  const seat = withKey.checked
    ? { mode: "spymaster", cards, avoid }
    : { mode: "guesser", cards: withoutKey(cards) };
  link.value = linkTo({ ...seat, team, variant, turnsLeft, heard });
  $("#share-note").classList.toggle("warning", withKey.checked);
  $("#share-note").textContent = withKey.checked
    ? "This link holds the key. Send it only to a spymaster."
    : "This link does not hold the key, so it is safe for guessers.";
}

$("#share").addEventListener("click", () => {
  withKey.checked = false;
  withKey.disabled = !seesKey();
  drawLink();
  $("#share-dialog").showModal();
});
withKey.addEventListener("change", drawLink);
$("#copy").addEventListener("click", () => copy(link.value, $("#copy")));
onHandOver(open, complain);
