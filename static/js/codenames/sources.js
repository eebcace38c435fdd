// Where a game comes from: photos, a paste, the keyboard, a deal or the recent games.

import { api } from "../api.js";
import { $, $$, sentence } from "../dom.js";
import { interrupted, readPhotos } from "../photo/flow.js";
import { showRecent } from "../recent.js";
import { watch } from "../store.js";
import { counted } from "../wording.js";
import { readCards } from "./format.js";
import { offerToFollow } from "./live.js";
import { newGame } from "./moves.js";
import { result } from "./names.js";
import { FULL_BOARD, hasKey, standing } from "./rules.js";
import { wordsOf } from "./seen.js";
import { holdsKey, levelWith, variantOf } from "./snapshot.js";
import { game, open, saved, say, set } from "./state.js";

const LINK = /^(https?:\/\/\S+|[\w-]+(\.[\w-]+)+(:\d+)?\/\S+)$/;

const dialog = $("#paste-dialog");
const text = $("#paste-text");

const chosenVariant = () => $("[name=variant]:checked").value;

/** The player brought this board, so a key that came with it is theirs to see. */
function layOut({ cards: sent, columns, variant, warnings = [] }, seatChanges) {
  const cards = readCards(sent.map((card) => ({ ...card, word: card.word ?? "" })));
  const snapshot = { cards, columns, variant: variantOf(cards, variant ?? chosenVariant()) };
  const isAsked = (next) => holdsKey(cards) || !hasKey(next);
  open(
    (current) => ({ ...levelWith(current, snapshot), live: null }),
    (next) => ({ ...(isAsked(next) && { shown: next.id }), ...seatChanges }),
  );
  say("warning", ...warnings);
  scrollTo(0, 0);
}

async function takePhotos(start) {
  const board = await readPhotos(start);
  if (!board) return;
  // Without a key, a photo cannot tell the two games apart.
  if (holdsKey(board.cards)) layOut(board, { role: "spymaster" });
  else layOut({ ...board, variant: null });
}

/** For the game that is on the table. */
export function photographKey() {
  const seen = (card) => ({ ...card, word: card.word || null, color: card.proved, sure: true });
  const board = { columns: game().columns, cards: standing(game()).table.map(seen) };
  takePhotos({ draft: { board, key: null }, wants: "key" });
}

async function deal({ currentTarget: button }) {
  if (button.ariaBusy) return;
  const { id } = game();
  button.ariaBusy = "true";
  try {
    const dealt = await api("boards/deal", { variant: chosenVariant() });
    if (game().id === id) layOut(dealt);
  } catch (error) {
    say("error", error.message);
  }
  button.ariaBusy = null;
}

function startTyping() {
  const cards = Array(FULL_BOARD).fill({ word: "", color: null });
  open(() => newGame({ variant: chosenVariant(), cards }), ({ id }) => ({ shown: id }));
  $("#board .card").focus();
}

function offerToPaste(pasted) {
  if (LINK.test(pasted.trim())) return offerToFollow(pasted.trim());
  text.value = pasted;
  $("#paste-error").replaceChildren();
  dialog.showModal();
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
    const board = await api("boards/parse", { text: sent });
    if (dialog.open && text.value === sent) {
      layOut(board);
      dialog.close();
    }
  } catch (error) {
    $("#paste-error").replaceChildren(...sentence(error.message));
  }
  event.submitter.ariaBusy = null;
}

function paste(event) {
  const [file] = event.clipboardData.files;
  const pasted = event.clipboardData.getData("text");
  const isListInCard = event.target.matches("#board input") && /[\n\t]/.test(pasted.trim());
  const isForField = event.target.closest("dialog, input:not([type])") && !isListInCard;
  // A spreadsheet copies a picture of its cells along with their text.
  const isPhoto = file && !pasted.trim().includes("\n") && !$("dialog[open]");
  if (!isPhoto && (!pasted || isForField)) return;
  event.preventDefault();
  if (isPhoto) takePhotos({ file });
  else offerToPaste(pasted);
}

function drag(event) {
  if (!event.dataTransfer.types.includes("Files")) return;
  // Or the browser would leave the page to show the file.
  event.preventDefault();
  const isWanted = !$("dialog[open]");
  document.body.classList.toggle("dropping", isWanted && event.type === "dragover");
  if (isWanted && event.type === "drop") takePhotos({ file: event.dataTransfer.files[0] });
}

function describe(past) {
  const { ending, table } = standing(past);
  const covered = table.filter((card) => card.revealed).length;
  const progress = ending ? result(ending, past.variant) : `${counted(covered, "card")} covered`;
  const words = wordsOf(past.cards).filter(Boolean).slice(0, 5).join(", ");
  return [`${past.variant === "duet" ? "Duet" : "Classic"} · ${progress}`, words.toUpperCase()];
}

function choose(choosing) {
  set({ choosing, messages: [] });
  $(choosing ? "#photo" : "#new").focus();
}

$$("[data-starts]").forEach((button) => button.addEventListener("click", () => choose(true)));
$("#back").addEventListener("click", () => choose(false));
$("#photo").addEventListener("click", () => takePhotos({ wants: "board" }));
$("#picture").addEventListener("click", () => takePhotos({ wants: "board", camera: false }));
$("#deal").addEventListener("click", deal);
$("#type").addEventListener("click", startTyping);
$("#paste").addEventListener("click", () => offerToPaste(""));
$("form", dialog).addEventListener("submit", readPaste);
addEventListener("paste", paste);
["dragover", "dragleave", "drop"].forEach((type) => addEventListener(type, drag));
watch(
  () => game().variant,
  (variant) => ($(`[name=variant][value=${variant}]`).checked = true),
);
watch(
  () => saved.state.recent,
  (recent) => showRecent($("#recent"), recent, describe, (past) => open(() => past)),
);
if (interrupted()) takePhotos({ draft: interrupted() });
