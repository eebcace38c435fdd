// The spymaster's list of clues, and the clue that was given.

import { $, $$, el } from "../dom.js";
import { watch } from "../store.js";
import { keepAsking } from "./asking.js";
import { clueWord, giveButton, light, linkedCard, position, summary } from "./clue.js";
import { showKey } from "./controls.js";
import { withoutMove } from "./moves.js";
import { hasKey } from "./rules.js";
import {
  clueTurn, hasBoard, needsClue, now, ownClues, ownColor, ownWords, role, seesKey, takeTool,
  targets, wordsOf,
} from "./seen.js";
import { photographKey } from "./sources.js";
import { game, play, saved, set } from "./state.js";

const CLUES_SHOWN = 8;
// As many as the API takes.
const MOST_AVOIDED = 100;

const list = $("#clues");
// The clue that stays lit when nothing is pointed at.
let pinned = null;

function paintKey() {
  showKey();
  takeTool("paint");
}

const REMEDIES = {
  "Show the key": showKey,
  "Photograph the key": photographKey,
  "Paint the key": paintKey,
};

/** Why there can be no clues, and then the buttons that mend it. */
function obstacle() {
  if (!hasBoard()) return ["Clues appear here once the cards have words."];
  if (hasKey(game()) && !seesKey()) {
    return ["The key is hidden. Only a spymaster should look.", "Show the key"];
  }
  if (now().tokensLeft === 0) return ["Tap each card that your partner touches."];
  if (ownWords().length || clueTurn()) return [];
  const painting = game().live ? [] : ["Paint the key"];
  if (!hasKey(game())) {
    const isGrid = !game().live && game().cards.length % game().columns === 0;
    const photo = isGrid ? ["Photograph the key"] : [];
    return ["This board has no key, and clues need one.", ...photo, ...painting];
  }
  if (game().cards.some((card) => card.color === ownColor())) return ["Your agents are all found."];
  return [`No card is ${ownColor()} yet.`, ...painting];
}

function drawObstacle([text, ...remedies]) {
  const button = (remedy, place) =>
    el("button", { class: place === 0 && "primary", onclick: REMEDIES[remedy] }, remedy);
  $("#no-clues").replaceChildren(el("p", {}, text), ...remedies.map(button));
  $("#no-clues").hidden = !text;
}

function question() {
  if (!needsClue()) return null;
  const { risk, strategy, number } = saved.state;
  // A card that only one Duet side has missed is still in view, so it cannot be a clue.
  const inView = wordsOf(now().table.filter((card) => card.missedBy.length && !card.revealed));
  const avoid = [...game().avoid, ...wordsOf(ownClues()), ...inView];
  return {
    ...position(),
    number: number && !targets().length ? Math.min(number, ownWords().length) : null,
    targets: targets(),
    turns_left: now().tokensLeft,
    limit: CLUES_SHOWN,
    avoid: avoid.filter(Boolean).slice(-MOST_AVOIDED),
    risk,
    strategy,
  };
}

function pin(clue, button) {
  pinned = clue;
  $$(".clue", list).forEach((each) => (each.ariaPressed = each === button));
  light(clue);
}

/** Lights the chosen clue again, after another has been looked at. */
export const lightPinned = () => light(pinned);

function row(clue) {
  const pointing = {
    onpointerenter: () => light(clue),
    onfocus: () => light(clue),
    onpointerleave: lightPinned,
    onblur: lightPinned,
    onclick: (event) => pin(clue, event.currentTarget),
  };
  return el("li", {}, el("button", { class: "clue", ...pointing }, summary(clue)), giveButton(clue));
}

function show(reply) {
  const clues = reply?.clues ?? [];
  const hadFocus = list.contains(document.activeElement);
  list.replaceChildren(...clues.map(row));
  set({ offered: wordsOf(clues) });
  pin(clues[0] ?? null, $(".clue", list));
  if (hadFocus) list.focus({ preventScroll: true });
  $("#best-clue").textContent = clues[0] ? `Best clue: ${clues[0].word} ${clues[0].number}` : "";
}

/** The clue that stands, with each of its targets and whether that is found. */
function given() {
  const turn = role() === "spymaster" && seesKey() && clueTurn();
  if (!turn) return null;
  const isFound = (word) => now().table.some((card) => card.word === word && card.revealed);
  const aims = turn.clue.targets.map((word) => ({ word, found: isFound(word) }));
  return { ...turn.clue, aims, isTouched: turn.touches.length > 0 };
}

function drawGiven(clue) {
  $("#given").hidden = !clue;
  if (!clue) return;
  const aim = ({ word, found }) =>
    el("li", { class: found && "found" },
      linkedCard(word), found && el("span", { class: "visually-hidden" }, ", found"));
  $("#given-clue").replaceChildren(clueWord(clue));
  $("#given-targets").replaceChildren(...clue.aims.map(aim));
  $("#take-back").hidden = clue.isTouched;
}

keepAsking("codenames/clues", question, { show, region: list, notices: $("#clue-notices") });
watch(given, drawGiven);
watch(obstacle, drawObstacle);
watch(targets, (words) => {
  $("#picked").hidden = !words.length;
  $("#picked-words").textContent = words.join(", ");
});
$("#unpick").addEventListener("click", () => set({ picked: [] }));
$("#take-back").addEventListener("click", () => {
  const index = game().moves.indexOf(clueTurn().clue);
  play((old) => withoutMove(old, index));
});
