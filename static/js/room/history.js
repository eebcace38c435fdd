// The log of what has happened.

import { symbol } from "../card.js";
import { $, el } from "../dom.js";
import { patch } from "./patch.js";
import { TEAMS, clueText, colorOf } from "./words.js";

export function drawLog({ log }) {
  const list = $("#log");
  const wasAtEnd = list.scrollHeight - list.scrollTop - list.clientHeight < 40;
  patch(list, log.length > 0 ? log.map(line) : [el("li", { class: "muted" }, "Nothing yet.")]);
  if (wasAtEnd) list.scrollTop = list.scrollHeight;
}

function line(entry) {
  const who = el("span", { class: "hint" }, entry.name);
  const parts = {
    clue: () => [
      el("strong", { class: "grow word" }, `${TEAMS[entry.team]}: ${clueText(entry)}`),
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
    word,
    el("span", { class: "visually-hidden" }, `, ${color}`),
  );
