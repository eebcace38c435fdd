// The rows of the panel for a Codenames game: clues to give, cards to touch, and clues so far.

import { el } from "../dom.js";
import { clueOdds, dangersOf, percent, withReason } from "../wording.js";
import { chanceRow, remark } from "./panel.js";

export const SHOWN = 5;

export function clueRow(clue, give) {
  const linked = (word) => withReason(word, clue.reasons);
  const label = `Mark ${clue.word} as given`;
  return el("li", { class: "clue" },
    el("b", {}, `${clue.word} ${clue.number}`),
    el("span", { class: "odds" }, clueOdds(clue)),
    el("button", { class: "give", "aria-label": label, onclick: () => give(clue) }, "Given"),
    el("span", { class: "targets" }, clue.targets.map(linked).join(" · ")),
    dangersOf(clue).map(({ word, probability }) =>
      el("span", { class: "danger" }, `Beware ${linked(word)} (${percent(probability)})`)));
}

/** The first `toTouch` of them are the plan. */
export function guessList(guesses, toTouch) {
  const plan = guesses.slice(0, toTouch).map(({ word }) => word);
  const rows = guesses.slice(0, Math.max(SHOWN, toTouch)).map(({ word, p_meant, reason }, at) =>
    chanceRow(at < toTouch ? "best" : "", p_meant,
      el("b", {}, word), reason && el("span", { class: "reason" }, reason)));
  return [el("ol", {}, rows), remark(plan.length ? `Touch ${plan.join(", ")}.` : "Pass now.")];
}

export function givenRow({ clue, number, unfound }, forget) {
  const rest = unfound && (unfound.length ? `Still to find: ${unfound.join(", ")}` : "All found");
  const label = { "aria-label": `Forget ${clue}`, title: "Forget it" };
  return el("li", {},
    el("b", {}, `${clue} ${number}`),
    el("span", { class: "reason" }, rest),
    el("button", { class: "skip", ...label, onclick: forget }, "×"));
}
