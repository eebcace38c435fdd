// A spymaster's own clue: is it legal, and what would a teammate pick?

import { $ } from "../dom.js";
import { keepAsking } from "./asking.js";
import { chanceRow } from "./chances.js";
import { hasBoard, namedCards, ownColor, seesKey } from "./game.js";
import { refresh } from "./store.js";

const CARDS_SHOWN = 5;

const [field, legality, list] = [$("#trial-clue"), $("#legality"), $("#trial-guesses")];

function question() {
  const clue = field.value.trim();
  return clue && seesKey() && hasBoard() ? { cards: namedCards(), clue } : null;
}

function showLegality(reply) {
  legality.className = `notice ${reply?.legal ? "success" : "warning"}`;
  legality.textContent = reply ? (reply.legal ? "A legal clue." : `Not legal. ${reply.reason}`) : "";
}

function showGuesses(reply) {
  const rows = (reply?.guesses ?? []).slice(0, CARDS_SHOWN).map((guess) => {
    const { color } = namedCards().find((card) => card.word === guess.word);
    return chanceRow({ ...guess, color }, color === ownColor());
  });
  list.replaceChildren(...rows);
}

field.addEventListener("input", refresh);
keepAsking("codenames/legality", question, { show: showLegality, region: legality });
keepAsking("codenames/guesses", () => question() && { ...question(), number: 1 }, {
  show: showGuesses,
  region: list,
  notices: $("#trial-notices"),
});
