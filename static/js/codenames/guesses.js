// The guesser: the clues that were heard, which cards to touch, and when to stop.

import { $, el } from "../dom.js";
import { clueNumber, typedClue } from "../wording.js";
import { keepAsking } from "./asking.js";
import { chanceRow } from "./chances.js";
import { hasBoard, namedCards, ownClues, ownColor, withoutKey } from "./game.js";
import { hear } from "./moves.js";
import { play, refresh, set, state, watch } from "./store.js";

// How many cards are listed beyond those to touch.
const RUNNERS_UP = 4;

const form = $("#hear");
let advice = null;

/** The cards covered since the clue was heard. */
const touched = (said) =>
  namedCards().filter((card) => card.revealed && !said.covered.includes(card.word));

/** The board as it was when the clue was heard, so that the plan holds still through the turn. */
function question() {
  const said = ownClues().at(-1);
  if (state.mode !== "guesser" || !said || !hasBoard()) return null;
  const cards = namedCards().map((card) => ({
    ...card,
    revealed: card.revealed && said.covered.includes(card.word),
  }));
  const earlier = ownClues().slice(0, -1).map(({ clue, number }) => ({ clue, number }));
  return { cards: withoutKey(cards), clue: said.clue, number: said.number, earlier };
}

function outlook() {
  if (advice?.question !== JSON.stringify(question())) return null;
  const said = ownClues().at(-1);
  const done = touched(said);
  const left = advice.guesses.filter((guess) => !done.some((card) => card.word === guess.word));
  const miss = done.find((card) => card.color && card.color !== ownColor());
  const toTouch = miss ? 0 : Math.max(advice.stop_after - done.length, 0);
  return { clue: said.clue, left, miss, plan: left.slice(0, toTouch).map((guess) => guess.word) };
}

function verdict({ plan, miss }) {
  if (miss) return `${miss.word} was not yours, so the turn is over.`;
  if (!plan.length) return "Stop here, and end your turn.";
  return `Touch ${plan.join(", then ")}. Then stop.`;
}

function draw(now) {
  const listed = now?.left.slice(0, now.plan.length + RUNNERS_UP) ?? [];
  $("#plan").textContent = now ? verdict(now) : "";
  const rows = listed.map((guess) => chanceRow(guess, now.plan.includes(guess.word)));
  $("#guesses").replaceChildren(...rows);
  $("#guesses-caption").hidden = !now;
  const marks = now?.plan.map((word, place) => ({ word, kind: "target", label: `#${place + 1}` }));
  set({ lit: marks?.length ? { clue: now.clue, marks } : null });
}

function historyRow({ clue, number }, place) {
  const onclick = () => play({ heard: state.heard.filter((said) => said !== ownClues()[place]) });
  const count = el("b", {}, clueNumber(number));
  return el(
    "li",
    { class: "row spread" },
    el("span", { class: "clue-word" }, `${clue} `, count),
    el("button", { class: "small quiet", "aria-label": `Remove ${clue}`, onclick }, "Remove"),
  );
}

function submit(event) {
  event.preventDefault();
  const { clue, count } = form.elements;
  const typed = typedClue(clue.value, count.value);
  if (!typed.clue) return;
  hear(typed);
  clue.value = "";
}

form.addEventListener("submit", submit);
keepAsking("codenames/guesses", question, {
  region: $("#guess-advice"),
  notices: $("#guess-notices"),
  show: (reply) => {
    advice = reply && { ...reply, question: JSON.stringify(question()) };
    refresh();
  },
});
watch(outlook, draw);
watch(ownClues, (clues) => {
  $("#history").hidden = !clues.length;
  $("#no-guesses").hidden = clues.length > 0;
  $("#heard").replaceChildren(...clues.map(historyRow).reverse());
});
