// The game's language: the one that the player chose, or else the one that the cards decide.

import { api } from "../api.js";
import { $, $$ } from "../dom.js";
import { refresh, watch } from "../store.js";
import { tool, wordsOf } from "./seen.js";
import { game } from "./state.js";

const POLL_MS = 1000;
const POLL_AFTER_FAILURE_MS = 10000;
const UNASKED = { language: "en", name: null, playable: true, preparing: false };

let told = UNASKED;
let timer;
let pending;
const waiting = [];

export const language = () => game().language ?? told.language;

/** The language that was chosen for a new game, while that choice is in view. */
export const startLanguage = () => (!$(".start").hidden && $("#start-language").value) || undefined;

/** A language's first use takes longer than a proxy waits, so questions are held back meanwhile. */
export const isPreparing = () => told.preparing;

export const whenReady = () => isPreparing() && new Promise((resolve) => waiting.push(resolve));

const question = () => ({
  words: wordsOf(game().cards).filter(Boolean),
  language: game().language,
  // The first few cards may look like another language than the rest.
  prepare: tool() !== "type",
});

function tell(reply) {
  told = reply;
  if (!told.preparing) waiting.splice(0).forEach((resolve) => resolve());
  refresh();
}

async function ask(body) {
  clearTimeout(timer);
  pending?.abort();
  if (!body.words.length) return tell(UNASKED);
  const { signal } = (pending = new AbortController());
  try {
    const reply = await api("boards/language", body, { signal });
    if (signal.aborted) return;
    if (reply.preparing) timer = setTimeout(ask, POLL_MS, body);
    tell(reply);
  } catch (error) {
    if (signal.aborted) return;
    if (error.status !== 422) timer = setTimeout(ask, POLL_AFTER_FAILURE_MS, body);
    // Whatever asks for advice next will show what is wrong.
    tell(UNASKED);
  }
}

function automatic() {
  if (game().language || !told.name) return "Automatic";
  return `${told.playable ? told.name : "Unknown"} (automatic)`;
}

watch(question, ask);
watch(automatic, (text) => $$("[name=language] [value='']").forEach((each) => (each.text = text)));
watch(language, (code) => $$(".assistant [lang]").forEach((part) => (part.lang = code)));
watch(
  () => told.preparing && told.name,
  (name) => {
    $("#preparing").hidden = !name;
    $("#preparing b").textContent = name || "";
  },
);
