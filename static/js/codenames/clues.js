// The spymaster's list of clues.

import { symbol } from "../card.js";
import { $, $$, bar, el } from "../dom.js";
import { clueOdds, counted, percent } from "../wording.js";
import { keepAsking } from "./asking.js";
import { hasBoard, namedCards, ownColor, ownWords, seesKey, targets } from "./game.js";
import { giveClue } from "./moves.js";
import { set, state, watch } from "./store.js";

const CLUES_SHOWN = 8;
// A wrong card less likely than this is not worth a mention.
const NOTABLE_DANGER = 0.02;

const list = $("#clues");
// The clue that stays lit when nothing is pointed at.
let pinned = null;

/** Why there can be no clues, if there can't. */
function obstacle() {
  if (state.keyHidden) return "Clues are hidden along with the key.";
  if (!hasBoard()) return "Clues appear here once there is a board.";
  if (namedCards().some((card) => card.color === "assassin" && card.revealed)) {
    return "An assassin is covered, so the game is over.";
  }
  if (ownWords().length) return "";
  return namedCards().some((card) => card.color === ownColor())
    ? `Every ${ownColor()} card is covered.`
    : `No card is ${ownColor()} yet. Choose that colour above the board, and tap its cards.`;
}

function question() {
  if (!seesKey() || obstacle()) return null;
  const { variant, risk, strategy, avoid, number } = state;
  return {
    cards: namedCards(),
    ...(variant === "duet" ? { turns_left: state.turnsLeft } : { team: state.team }),
    number: number && !targets().length ? Math.min(number, ownWords().length) : null,
    targets: targets(),
    limit: CLUES_SHOWN,
    variant,
    risk,
    strategy,
    avoid,
  };
}

const dangersOf = (clue) => clue.dangers.filter((card) => card.probability >= NOTABLE_DANGER);

function light(clue) {
  const marks = clue && [
    ...clue.targets.map((word) => ({ word, kind: "target", label: "target" })),
    ...dangersOf(clue).map(({ word, probability }) => ({
      word,
      kind: "danger",
      label: `${percent(probability)} risk`,
    })),
  ];
  set({ lit: clue && { clue: clue.word, marks } });
}

function pin(clue, button) {
  pinned = pinned === clue ? null : clue;
  $$(".clue", list).forEach((each) => (each.ariaPressed = each === button && pinned !== null));
  light(pinned);
}

function summary(clue) {
  const odds = `${counted(clue.number, "card")} · ${clueOdds(clue)}`;
  const dangers = dangersOf(clue).map((card) =>
    el("span", {}, symbol(card.color ?? "neutral"), ` ${card.word} ${percent(card.probability)}`),
  );
  return [
    el("span", { class: "clue-word" }, `${clue.word} `, el("b", {}, clue.number)),
    el("span", { class: "clue-gain" }, `${clue.expected_cards.toFixed(1)} found on average`),
    el("span", { class: "clue-targets" }, clue.targets.join(" · ")),
    el("span", { class: "clue-odds" }, bar(clue.p_all), odds),
    dangers.length > 0 && el("span", { class: "clue-dangers" }, "Beware", dangers),
  ];
}

function row(clue) {
  const pointing = {
    onpointerenter: () => light(clue),
    onfocus: () => light(clue),
    onpointerleave: () => light(pinned),
    onblur: () => light(pinned),
    onclick: (event) => pin(clue, event.currentTarget),
  };
  const giving = { "aria-label": `Give ${clue.word}`, onclick: () => giveClue(clue.word) };
  return el(
    "li",
    {},
    el("button", { class: "clue", "aria-pressed": false, ...pointing }, summary(clue)),
    el("button", { class: "small quiet give", ...giving }, "Give"),
  );
}

function show(reply) {
  const clues = reply?.clues ?? [];
  const hadFocus = list.contains(document.activeElement);
  pinned = null;
  list.replaceChildren(...clues.map(row));
  set({ offered: clues.map((clue) => clue.word), lit: null });
  if (hadFocus) list.focus({ preventScroll: true });
  $("#best-clue").textContent = clues[0] ? `Best clue: ${clues[0].word} ${clues[0].number}` : "";
}

keepAsking("codenames/clues", question, { show, region: list, notices: $("#clue-notices") });
watch(obstacle, (text) => {
  Object.assign($("#no-clues"), { textContent: text, hidden: !text });
});
watch(targets, (words) => {
  $("#picked").hidden = !words.length;
  $("#picked-words").textContent = words.join(", ");
});
watch(
  () => state.avoid,
  (words) => {
    $("#given").hidden = !words.length;
    $("#given-words").textContent = words.join(", ");
  },
);
$("#unpick").addEventListener("click", () => set({ picked: [] }));
