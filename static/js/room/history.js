// The log of what has happened.

import { symbol } from "../card.js";
import { $, el } from "../dom.js";
import { spoken } from "./language.js";
import { patch } from "./patch.js";
import { TEAMS, clueText, colorOf } from "./words.js";

// A reader who has scrolled further up than this is left there.
const NEAR_END_PIXELS = 40;

export function drawLog({ log }) {
  const list = $("#log");
  const wasAtEnd = list.scrollHeight - list.scrollTop - list.clientHeight < NEAR_END_PIXELS;
  patch(list, log.length > 0 ? log.map(line) : [el("li", { class: "muted" }, "Nothing yet.")]);
  if (wasAtEnd) list.scrollTop = list.scrollHeight;
}

function line(entry) {
  const who = el("span", { class: "hint" }, entry.name);
  const parts = {
    clue: () => [
      el("strong", { class: "grow word" }, `${TEAMS[entry.team]}: `, spoken(clueText(entry))),
      who,
    ],
    guess: () => [el("span", { class: "grow" }, touched(entry)), who],
  }[entry.type];
  const attributes = {
    class: `log-${entry.type}`,
    "data-color": entry.team && colorOf(entry.team),
  };
  return el("li", attributes, parts?.() ?? entry.text);
}

export const touched = ({ word, color }) =>
  el(
    "span",
    { class: "touched word" },
    symbol(color),
    spoken(word),
    el("span", { class: "visually-hidden" }, `, ${color}`),
  );
