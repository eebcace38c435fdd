// Whatever is pasted: a board as text, a live game's link, or a picture.

import { api } from "../api.js";
import { $, sentence } from "../dom.js";
import { whileBusy } from "./asking.js";
import { startLanguage } from "./language.js";
import { offerToFollow } from "./live.js";
import { takePhotos } from "./photos.js";
import { layOut } from "./starting.js";

const LINK = /^(https?:\/\/\S+|[\w-]+(\.[\w-]+)+(:\d+)?\/\S+)$/;

const dialog = $("#paste-dialog");
const text = $("#paste-text");

const complain = (message) => $("#paste-error").replaceChildren(...sentence(message));

function offerToPaste(pasted) {
  if (LINK.test(pasted.trim())) return offerToFollow(pasted.trim());
  text.value = pasted;
  $("#paste-error").replaceChildren();
  dialog.showModal();
}

async function readPaste() {
  const sent = text.value;
  if (LINK.test(sent.trim())) {
    dialog.close();
    return offerToFollow(sent.trim());
  }
  const board = await api("boards/parse", { text: sent, language: startLanguage() });
  if (!dialog.open || text.value !== sent) return;
  layOut(board);
  dialog.close();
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

$("#paste").addEventListener("click", () => offerToPaste(""));
$("form", dialog).addEventListener("submit", (event) => {
  event.preventDefault();
  whileBusy(event.submitter, readPaste, complain);
});
addEventListener("paste", paste);
