// Boards and keys from pictures that are taken, chosen or dropped. ../photo/ reads them.

import { $ } from "../dom.js";
import { interrupted, readPhotos } from "../photo/flow.js";
import { standing } from "./rules.js";
import { holdsKey } from "./snapshot.js";
import { layOut } from "./starting.js";
import { game } from "./state.js";

export async function takePhotos(start) {
  const board = await readPhotos(start);
  if (!board) return;
  if (holdsKey(board.cards)) return layOut(board, { role: "spymaster" });
  // Without a key, a photo cannot tell the two games apart.
  layOut({ ...board, variant: null }, { role: "guesser" });
}

/** For the game that is on the table. */
export function photographKey() {
  const seen = (card) => ({ ...card, word: card.word || null, color: card.proved, sure: true });
  const board = { columns: game().columns, cards: standing(game()).table.map(seen) };
  takePhotos({ draft: { board, key: null }, wants: "key" });
}

function drag(event) {
  if (!event.dataTransfer.types.includes("Files")) return;
  // Or the browser would leave the page to show the file.
  event.preventDefault();
  const isWanted = !$("dialog[open]");
  document.body.classList.toggle("dropping", isWanted && event.type === "dragover");
  if (isWanted && event.type === "drop") takePhotos({ file: event.dataTransfer.files[0] });
}

$("#photo").addEventListener("click", () => takePhotos({ wants: "board" }));
$("#picture").addEventListener("click", () => takePhotos({ wants: "board", camera: false }));
["dragover", "dragleave", "drop"].forEach((type) => addEventListener(type, drag));
if (interrupted()) takePhotos({ draft: interrupted() });
