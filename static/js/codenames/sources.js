// Where a new board comes from: dealt, pasted or typed.

import { api } from "../api.js";
import { $, $$, sentence } from "../dom.js";
import { focusCard } from "./board.js";
import { offerToFollow } from "./live.js";
import { complain, laidOut } from "./moves.js";
import { play, state } from "./store.js";

const BOARD_SIZE = 25;
const LINK = /^(https?:\/\/\S+|[\w-]+(\.[\w-]+)+(:\d+)?\/\S+)$/;

const dialog = $("#paste-dialog");
const text = $("#paste-text");

async function deal({ currentTarget: button }) {
  const before = state.cards;
  button.ariaBusy = "true";
  try {
    const { cards, team } = await api("boards/deal", { variant: state.variant });
    if (state.cards === before) play({ ...laidOut(cards), team: team ?? state.team });
  } catch (error) {
    complain(error.message);
  }
  button.ariaBusy = null;
}

function startTyping() {
  play({ ...laidOut(Array(BOARD_SIZE).fill({ word: "" })), tool: "type" });
  focusCard(0);
}

function offerToPaste(pasted) {
  if (LINK.test(pasted.trim())) return offerToFollow(pasted.trim());
  text.value = pasted;
  $("#paste-error").replaceChildren();
  dialog.showModal();
}

/** On a fresh board, the team with the extra card starts. */
function teamFor(cards) {
  const count = (color) => cards.filter((card) => card.color === color).length;
  const lead = count("red") - count("blue");
  if (!lead || cards.some((card) => card.revealed)) return state.team;
  return lead > 0 ? "red" : "blue";
}

async function readPaste(event) {
  event.preventDefault();
  const sent = text.value;
  if (LINK.test(sent.trim())) {
    dialog.close();
    return offerToFollow(sent.trim());
  }
  event.submitter.ariaBusy = "true";
  try {
    const { cards, warnings } = await api("boards/parse", { text: sent });
    if (dialog.open && text.value === sent) {
      play({ ...laidOut(cards, warnings), team: teamFor(cards) });
      dialog.close();
    }
  } catch (error) {
    $("#paste-error").replaceChildren(...sentence(error.message));
  }
  event.submitter.ariaBusy = null;
}

$$("[data-deals]").forEach((button) => button.addEventListener("click", deal));
$("#type").addEventListener("click", startTyping);
$("#paste").addEventListener("click", () => offerToPaste(""));
$("form", dialog).addEventListener("submit", readPaste);
addEventListener("paste", (event) => {
  const pasted = event.clipboardData.getData("text");
  const isListInCard = event.target.matches("input.card") && /[\n\t]/.test(pasted.trim());
  const isForField = event.target.closest("dialog, input:not([type])") && !isListInCard;
  if (!pasted || isForField) return;
  event.preventDefault();
  offerToPaste(pasted);
});
