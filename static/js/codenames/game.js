// What follows from the state. Whatever draws or sends cards takes them from `seenCards`.

import { state } from "./store.js";

export const wordsOf = (cards) => cards.map((card) => card.word);

export const ownColor = () => (state.variant === "duet" ? "green" : state.team);

export const colorsInPlay = () =>
  (state.variant === "duet" ? ["green"] : ["red", "blue"]).concat("neutral", "assassin");

export const seesKey = () => state.mode === "spymaster" && !state.keyHidden;

export const withoutKey = (cards) =>
  cards.map((card) => (card.revealed ? card : { ...card, color: null }));

export const seenCards = () => (seesKey() ? state.cards : withoutKey(state.cards));

/** Without the cards that are still to be typed. */
export const namedCards = () => seenCards().filter((card) => card.word);

export const hasBoard = () => namedCards().length >= 2;

export const coveredWords = () => wordsOf(state.cards.filter((card) => card.revealed));

export const ownWords = () =>
  wordsOf(namedCards().filter((card) => card.color === ownColor() && !card.revealed));

/** The picked words that can still be aimed at. */
export const targets = () => ownWords().filter((word) => state.picked.includes(word));

/** The team's clues, oldest first. */
export const ownClues = () => state.heard.filter((said) => said.color === ownColor());

export function toolsAtHand() {
  const forClues = seesKey() ? ["pick"] : [];
  if (state.live) return forClues;
  const canColor = seesKey() || state.mode === "guesser";
  return ["cover", ...forClues, ...(canColor ? colorsInPlay() : []), "type"];
}

/** What a tap on a card does now. */
export const tool = () => (toolsAtHand().includes(state.tool) ? state.tool : toolsAtHand()[0]);
