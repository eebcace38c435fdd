// The room's language: its name, and the wait while the server gets it ready.

import { api, pause } from "../api.js";
import { $, $$, el, notice } from "../dom.js";
import { patch } from "./patch.js";

const POLL_MS = 1000;

let lang = "en";
let ready = null;

/** A clue or a card, marked so that it is read aloud in its own language. */
export const spoken = (text) => el("span", { lang }, text);

/** A language's first use takes longer than the page waits for a reply. */
export const whenReady = () => ready;

export function drawLanguage(room) {
  patch($("#warnings"), room.warnings.map((text) => notice("warning", text)));
  if (ready) return;
  lang = room.bots_can_play ? room.language : "";
  $$("#board, #final, #clue-form input").forEach((part) => (part.lang = lang));
  $("#language").textContent = lang && `Cards and clues in ${room.language_name}`;
  $("#preparing b").textContent = room.language_name;
  ready = lang && lang !== "en" ? prepare() : Promise.resolve();
}

async function prepare() {
  for (;;) {
    // The room's own polls say so if the server is gone.
    const reply = await api("boards/language", { language: lang, prepare: true }).catch(() => null);
    $("#preparing").hidden = !reply?.preparing;
    if (!reply?.preparing) return;
    await pause(POLL_MS);
  }
}
