// The guesser: the clue that was heard, which cards to touch, and when to stop.

import { readClue } from "../api.js";
import { $, bar, el, notice } from "../dom.js";
import { isSame, refresh, watch } from "../store.js";
import { percent } from "../wording.js";
import { keepAsking } from "./asking.js";
import { linkedCard } from "./clue.js";
import { withClue } from "./moves.js";
import { advised, clueTurn, hasBoard, namedCards, now, ownClues, role } from "./seen.js";
import { game, play, saved, set } from "./state.js";

// How many cards are listed beyond those to touch.
const RUNNERS_UP = 3;

const form = $("#hear");
let advice = null;

/** The board as it was when the clue was heard, so that the plan holds still through the turn. */
function question() {
  const turn = role() === "guesser" && hasBoard() && clueTurn();
  if (!turn) return null;
  const [said, ...earlier] = [turn.clue, ...ownClues().slice(0, -1)].map(({ word, number }) => ({
    clue: word,
    number,
  }));
  const cards = namedCards(game().moves.slice(0, turn.before));
  return { cards, ...said, earlier, risk: saved.state.risk };
}

function outlook() {
  if (!advice || !isSame(advice.question, question())) return null;
  const { touches } = clueTurn();
  const isOpen = ({ word }) => namedCards().some((card) => card.word === word && !card.revealed);
  const left = advice.guesses.filter(isOpen);
  const toTouch = Math.max(advice.stop_after - touches.length, 0);
  return { left, plan: left.slice(0, toTouch).map((guess) => guess.word) };
}

function verdict(plan) {
  if (!plan.length) return "Stop here, and end your turn.";
  return `Touch ${plan.map((word) => word.toUpperCase()).join(", then ")}. Then stop.`;
}

const guessRow = ({ word, reason, p_meant }, isPlanned) =>
  el(
    "li",
    { class: isPlanned && "planned" },
    el("span", {}, linkedCard(word, reason)),
    bar(p_meant),
    el("span", { class: "number" }, percent(p_meant)),
  );

function draw(shown) {
  const listed = shown?.left.slice(0, shown.plan.length + RUNNERS_UP) ?? [];
  $("#plan").textContent = shown ? verdict(shown.plan) : "";
  $("#guesses").replaceChildren(...listed.map((row) => guessRow(row, shown.plan.includes(row.word))));
  $("#guesses-caption").hidden = !shown;
  set({ plan: shown?.plan ?? [] });
}

/** Records the clue in `text`, by `record(game, clue)`. False if it could not be read. */
export async function hear(text, number, record) {
  const [side, { id }] = [advised(), game()];
  $("#hear-error").replaceChildren();
  try {
    const clue = await readClue(text, namedCards(), number);
    play((old) => (old.id === id ? record(old, { ...clue, side }) : old));
    return true;
  } catch (error) {
    $("#hear-error").replaceChildren(notice("error", error.message));
    return false;
  }
}

async function submit(event) {
  event.preventDefault();
  const { clue, count } = form.elements;
  const text = clue.value.trim();
  if (!text) return;
  const corrects = event.submitter?.id === "correct";
  form.ariaBusy = "true";
  const isHeard = await hear(text, count.value, (old, said) => withClue(old, said, { corrects }));
  form.ariaBusy = null;
  if (!isHeard || clue.value.trim() !== text) return;
  clue.value = "";
  // A phone's keyboard would hide the advice.
  if (matchMedia("(hover: none)").matches) clue.blur();
  $("#status").scrollIntoView({ block: "nearest" });
}

function drawForm({ isGiven, isTouched, isOut }) {
  form.hidden = isOut;
  $("#hear-label").textContent = isGiven ? "Misheard, or a new clue?" : "The clue that you heard";
  $("#heard").textContent = isTouched ? "New clue" : isGiven ? "Correct" : "Guess";
  $("#correct").hidden = !isTouched;
  $("#no-guesses").hidden = isGiven;
  $("#no-guesses").textContent = isOut
    ? "Go by the earlier clues, and tap each card that you touch."
    : "Enter the clue to see which cards to touch, and when to stop.";
}

form.addEventListener("submit", submit);
keepAsking("codenames/guesses", question, {
  region: $("#guess-advice"),
  notices: $("#guess-notices"),
  show: (reply) => {
    advice = reply && { ...reply, question: question() };
    refresh();
  },
});
watch(outlook, draw);
watch(
  () => ({
    isGiven: Boolean(clueTurn()),
    isTouched: clueTurn()?.touches.length > 0,
    isOut: now().tokensLeft === 0,
  }),
  drawForm,
);
