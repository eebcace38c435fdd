// One clue, ours or the player's own: its cards and their reasons, its odds, and giving it.

import { symbol } from "../card.js";
import { $, $$, bar, el } from "../dom.js";
import { clueNumber, clueOdds, dangersOf, percent } from "../wording.js";
import { language } from "./language.js";
import { withClue } from "./moves.js";
import { isDuet } from "./rules.js";
import { advised, namedCards, takeTool } from "./seen.js";
import { game, play, set } from "./state.js";

// The clue of each row's button.
const clues = new WeakMap();

/** What every question about clues begins with. */
export const position = () => ({
  cards: namedCards(),
  variant: game().variant,
  team: isDuet(game()) ? null : advised(),
});

/** Points out a clue's cards on the board, or none for null. */
function light(clue) {
  const marks = clue && [
    ...clue.targets.map((word) => ({ word, kind: "target", label: "target" })),
    ...dangersOf(clue).map(({ word, probability }) => ({
      word,
      kind: "danger",
      label: `${percent(probability)} risk`,
    })),
  ];
  set({ pointed: clue && { clue: clue.word, marks } });
}

const lightPinned = () => light(clues.get($(".clue[aria-pressed=true]")) ?? null);

/** One clue is pinned: it stays lit while no other is pointed at. */
function pin(button) {
  $$(".clue").forEach((each) => (each.ariaPressed = each === button));
  lightPinned();
}

/** The player's own clue if there is one, or else our best. */
export const pinFirst = () => pin($("#scored .clue") ?? $("#clues .clue"));

export const clueWord = ({ word, number }) =>
  el("span", { class: "clue-word", lang: language() }, `${word} `, el("b", {}, clueNumber(number)));

/** "BAT: the animal" */
export function linkedCard(word, reason) {
  const lang = language();
  return [el("b", { lang }, word), reason && el("span", { class: "reason", lang }, `: ${reason}`)];
}

function summary(clue) {
  const reasons = new Map(Object.entries(clue.reasons ?? {}));
  const target = (word) => el("span", {}, linkedCard(word, reasons.get(word)));
  const dangers = dangersOf(clue).map(({ word, color, probability }) =>
    el("span", {},
      symbol(color ?? "neutral"), " ", linkedCard(word, reasons.get(word)), ` (${percent(probability)})`),
  );
  const odds = `${clueOdds(clue)} · ${clue.expected_cards.toFixed(1)} on average`;
  return [
    clueWord(clue),
    el("span", { class: "clue-targets" }, clue.targets.map(target)),
    el("span", { class: "clue-odds" }, bar(clue.p_all), odds),
    dangers.length > 0 && el("span", { class: "clue-dangers" }, "Beware", dangers),
  ];
}

function giveButton({ word, number, targets }, text) {
  const side = advised();
  const give = ({ target }) => {
    // While it is busy, the list is still that of an earlier board.
    if (target.closest("[aria-busy]")) return;
    play((old) => withClue(old, { side, word, number, targets }));
    set({ picked: [] });
    takeTool("cover");
    $("#given").focus({ preventScroll: true });
    $("#status").scrollIntoView({ block: "nearest" });
  };
  return el("button", { class: "give", "aria-label": `${text} ${word}`, onclick: give }, text);
}

export function clueRow(clue, giveText = "Give") {
  const pointing = {
    onpointerenter: () => light(clue),
    onfocus: () => light(clue),
    onpointerleave: lightPinned,
    onblur: lightPinned,
    onclick: () => pin(button),
  };
  const button = el("button", { class: "clue", ...pointing }, summary(clue));
  clues.set(button, clue);
  return el("li", {}, button, giveButton(clue, giveText));
}
