// The list of guesses with their bars, and the list of likely secrets.

import { bar, el } from "../dom.js";
import { percent } from "../wording.js";
import { bestFirst, game } from "./games.js";

/** One guess. `mark` is a badge after the word, and `actions` are buttons after the bar. */
export function guessRow(row, { turn, latest, mark, actions } = {}) {
  const style = { "--share": game.bar(row) };
  return el(
    "li",
    { class: `guess ${game.zone(row)}`, "aria-current": latest ? "true" : null },
    turn && el("span", { class: "turn" }, `${turn}`),
    el(
      "div",
      { class: "guess-bar", style },
      el("span", { class: "word" }, row.word),
      mark && el("span", { class: "badge warning" }, mark),
      el(
        "span",
        { class: "result" },
        el("span", { class: "note" }, game.note(row)),
        el("span", { class: "value" }, game.value(row)),
      ),
    ),
    actions,
  );
}

/** Fills `list` with guesses given in the order of play. `extras(row)` adds to a row's options. */
export function showGuesses(list, rows, extras = () => ({})) {
  const turns = new Map(rows.map((row, place) => [row, place + 1]));
  const options = (row) => ({ turn: turns.get(row), latest: row === rows.at(-1), ...extras(row) });
  list.replaceChildren(...bestFirst(rows).map((row) => guessRow(row, options(row))));
}

/** Sets the text of a `.big-word`, whose size depends on its length. */
export function showBigWord(node, word) {
  node.textContent = word;
  node.style.setProperty("--letters", word.length || 1);
}

/** Fills `list` with likely secrets. With `choose`, each word is a button. */
export function showCandidates(list, candidates, choose) {
  const name = (word) =>
    choose
      ? el("button", { type: "button", class: "quiet small", onclick: () => choose(word) }, word)
      : el("span", null, word);
  list.replaceChildren(
    ...candidates.map(({ word, probability }) =>
      el(
        "li",
        null,
        name(word),
        bar(probability),
        el("span", { class: "number" }, percent(probability)),
      ),
    ),
  );
}
