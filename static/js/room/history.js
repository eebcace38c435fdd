// What has happened: the log, and the review of a finished game.

import { symbol } from "../card.js";
import { $, el, sentence } from "../dom.js";
import { clueOdds, withReason } from "../wording.js";
import { patch } from "./patch.js";
import { TEAMS, clueText, colorOf } from "./words.js";

// The version of the game whose review is on the page.
let reviewed = null;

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

const touched = ({ word, color }) =>
  el(
    "span",
    { class: "touched word" },
    symbol(color),
    word,
    el("span", { class: "visually-hidden" }, `, ${color}`),
  );

export async function drawReview(session) {
  const { phase, version } = session.room;
  $("#review").hidden = phase !== "over";
  if (phase !== "over" || reviewed === version) return;
  reviewed = version;
  const show = (...items) => reviewed === version && $("#review ol").replaceChildren(...items);
  const notice = (text) => el("li", { class: "notice warning" }, sentence(text));
  show(el("li", { class: "muted" }, el("span", { class: "spinner" }), " Going over the clues…"));
  try {
    const { clues, warnings } = await session.review();
    const none = clues.length === 0 ? [el("li", { class: "muted" }, "No clue was given.")] : [];
    show(...warnings.map(notice), ...clues.map(reviewedClue), ...none);
  } catch (error) {
    show(notice(error.message));
  }
}

function reviewedClue(clue) {
  const hint = clue.meant ?? clue.instead;
  const aims = hint?.targets.map((word) => withReason(word, hint.reasons));
  const given = el("h3", { class: "word" }, `${TEAMS[clue.team]}: ${clueText(clue)}`);
  return el(
    "li",
    { "data-color": colorOf(clue.team) },
    el("div", { class: "row" }, given, clue.guesses.map(touched)),
    hint && el("p", {}, advice(clue), aims.join("; "), "."),
    hint &&
      el("p", { class: "hint" }, `${hint.expected_cards.toFixed(1)} found on average · ${clueOdds(hint)}`),
  );
}

const advice = ({ meant, instead }) =>
  meant
    ? "The bot meant "
    : [
        "The assistant would have given ",
        el("strong", { class: "word" }, clueText(instead)),
        ", for ",
      ];
