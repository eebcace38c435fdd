// The spymaster's list of clues.

import { $, el } from "../dom.js";
import { watch } from "../store.js";
import { keepAsking } from "./asking.js";
import { clueRow, pinFirst, position } from "./clue.js";
import { photographKey } from "./photos.js";
import { hasKey } from "./rules.js";
import {
  clueTurn, hasBoard, needsClue, now, ownClues, ownColor, ownWords, seesKey, showKey, takeTool,
  targets, wordsOf,
} from "./seen.js";
import { game, saved, set } from "./state.js";

const CLUES_SHOWN = 8;
// As many as the API takes.
const MOST_AVOIDED = 100;

const list = $("#clues");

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

function show(reply) {
  const clues = reply?.clues ?? [];
  const hadFocus = list.contains(document.activeElement);
  list.replaceChildren(...clues.map((clue) => clueRow(clue)));
  set({ offered: wordsOf(clues) });
  pinFirst();
  if (hadFocus) list.focus({ preventScroll: true });
  $("#best-clue").textContent = clues[0] ? `Best clue: ${clues[0].word} ${clues[0].number}` : "";
}

keepAsking("codenames/clues", question, { show, region: list, notices: $("#clue-notices") });
watch(obstacle, drawObstacle);
watch(targets, (words) => {
  $("#picked").hidden = !words.length;
  $("#picked-words").textContent = words.join(", ");
});
$("#unpick").addEventListener("click", () => set({ picked: [] }));
