// Drawing the board that the player checks, and the editor of one card.

import { cardFace, describe, symbol } from "../card.js";
import { COLORS } from "../codenames/names.js";
import { colorsOf } from "../codenames/rules.js";
import { $, $$, el } from "../dom.js";
import { cardsOf, countsOf, hasKey, hasUsualCounts, variantOf } from "./draft.js";

/** `editing` is the place of the card in the editor, or null. */
export function drawCheck(draft, editing) {
  const cards = cardsOf(draft);
  const keyed = hasKey(draft);
  const [tone, advice] = adviceOn(draft, cards);
  Object.assign($("#photo-advice"), { className: `notice ${tone}`, textContent: advice });
  $("#photo-cards").style.setProperty("--columns", draft.board.columns);
  $("#photo-cards").replaceChildren(...cards.map((card, place) => face(card, place, editing)));
  const counts = keyed ? countsOf(draft).toSorted(([a], [b]) => rank(a) - rank(b)) : [];
  const count = ([color, n]) => el("span", {}, symbol(color), ` ${COLORS[color]} ${n}`);
  $("#photo-counts").replaceChildren(...counts.map(count));
  for (const part of $$("#photo-dialog [data-with]")) {
    part.hidden = editing !== null || (part.dataset.with === "key") !== keyed;
  }
  $("#photo-turn").hidden = !draft.key;
  $("#photo-editor").hidden = editing === null;
  if (editing !== null) drawEditor(draft, cards[editing], editing);
}

const rank = (color) => Object.keys(COLORS).indexOf(color);

function adviceOn(draft, cards) {
  const doubts = cards.filter((card) => !card.sure);
  const keyed = hasKey(draft);
  const warnings = [
    doubts.length === 1 && "Check the marked card, and tap it to fix it.",
    doubts.length > 1 && `Check the ${doubts.length} marked cards, and tap one to fix it.`,
    doubts.some(({ color }) => color === "assassin") && "Make sure of the assassin.",
    keyed && !hasUsualCounts(draft) && "These are not a key’s usual counts.",
  ].filter(Boolean);
  const turn = draft.key ? ["Turn the key until it lies as it does on the table."] : [];
  if (warnings.length) return ["warning", [...warnings, ...turn].join(" ")];
  return ["success", turn[0] ?? `All ${cards.length} cards were read. Tap one to change it.`];
}

function face(card, place, editing) {
  const label = describe({ ...card, word: card.word ?? "No word" });
  return cardFace(
    { ...card, word: card.word ?? "" },
    {
      class: card.sure ? null : "doubtful",
      "data-place": place,
      "aria-label": card.sure ? label : `${label}, to be checked`,
      "aria-pressed": place === editing,
    },
  );
}

function drawEditor(draft, card, place) {
  const { columns } = draft.board;
  const { word, revealed } = $("#photo-editor").elements;
  const [row, column] = [Math.floor(place / columns) + 1, (place % columns) + 1];
  $("#photo-editing").textContent = `Word in row ${row}, column ${column}`;
  // Setting it while it is typed in would drop a space and move the caret.
  if (word.value.trim().toUpperCase() !== (card.word ?? "")) word.value = card.word ?? "";
  revealed.checked = card.revealed;
  const choice = (color) =>
    el(
      "button",
      { type: "button", value: color, "aria-pressed": color === card.color },
      symbol(color),
      COLORS[color],
    );
  $("#photo-colors").hidden = !hasKey(draft) && !card.revealed;
  $("#photo-colors").replaceChildren(...colorsOf({ variant: variantOf(draft) }).map(choice));
}
