// Changes to the game.

import { latestClues, readCard } from "./format.js";
import { coveredWords, ownClues, ownColor, ownWords, targets, wordsOf } from "./game.js";
import { play, set, state } from "./store.js";

export const messages = (tone, texts) => texts.map((text) => ({ tone, text }));

export const complain = (text) => set({ messages: messages("error", [text]) });

/** The changes that put `cards` on the table. Clues are kept while the words stay the same. */
export function laidOut(cards, warnings = []) {
  const has = (color) => cards.some((card) => card.color === color);
  const isSameGame = String(wordsOf(cards)) === String(wordsOf(state.cards));
  const otherwise = has("red") || has("blue") ? "classic" : state.variant;
  return {
    cards: cards.map(readCard),
    variant: has("green") ? "duet" : otherwise,
    live: null,
    messages: messages("warning", warnings),
    ...(!isSameGame && { avoid: [], heard: [], picked: [], turnsLeft: null, tool: "cover" }),
  };
}

function change(place, changes) {
  play({ cards: state.cards.with(place, { ...state.cards[place], ...changes }), messages: [] });
}

export const rename = (place, word) => change(place, { word: word.trim() });

/** Uses a tool on a card: "cover", "pick", a colour, or null to take its colour off. */
export function use(tool, place) {
  const card = state.cards[place];
  if (tool === "cover") change(place, { revealed: !card.revealed });
  else if (tool === "pick") togglePick(card.word);
  // A guesser learns a card's colour only as it is covered.
  else if (state.mode === "guesser") change(place, { color: tool, revealed: tool !== null });
  else change(place, { color: tool });
}

export function togglePick(word) {
  if (!ownWords().includes(word)) return;
  const others = targets().filter((target) => target !== word);
  set({ picked: targets().includes(word) ? others : [...others, word] });
}

export const giveClue = (word) => play({ avoid: latestClues([...state.avoid, word]), picked: [] });

export const isCurrent = (clue) => ownClues().at(-1)?.clue.toLowerCase() === clue.toLowerCase();

/** Starts the team's turn on a clue. The same clue again corrects the last one. */
export function hear({ clue, number }) {
  const before = state.heard.filter((said) => !(isCurrent(clue) && said === ownClues().at(-1)));
  const said = { clue, number, color: ownColor(), covered: coveredWords() };
  play({ heard: latestClues([...before, said]) });
}
