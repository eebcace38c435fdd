// Making a game of a snapshot: cards that are covered or not, with no word of how they came to be.
// Photos, pastes, other sites and version 1 of our own formats all give snapshots.

import { guessingSide, isSameWord, newGame, withMove, withTouch } from "./moves.js";
import { agentColor, isClosedTo, isDuet, standing } from "./rules.js";

export const holdsKey = (cards) => cards.some((card) => card.color && !card.revealed);

export function variantOf(cards, otherwise) {
  const has = (color) => cards.some((card) => card.color === color);
  if (has("green")) return "duet";
  return has("red") || has("blue") ? "classic" : otherwise;
}

/** Whether the snapshot is of this game, and no earlier in it. */
function follows(game, { cards, variant, guesser }) {
  const { table } = standing(game);
  const agrees = (card, place) => {
    const known = table[place];
    // A photo does not show the word on a covered card.
    if (card.revealed) return !card.word || !known.word || isSameWord(card.word, known.word);
    if (!isSameWord(card.word, known.word)) return false;
    const isRepainted = card.color && known.color && card.color !== known.color;
    return !isRepainted && !isClosedTo(known, guesser);
  };
  return variant === game.variant && cards.length === table.length && cards.every(agrees);
}

/** `game` with the snapshot's key, if the snapshot follows from it. Otherwise a new game. */
export function gameFor(game, snapshot) {
  const { cards, variant, columns } = snapshot;
  const words = cards.map(({ word }) => ({ word, color: null }));
  const base = follows(game, snapshot)
    ? game
    : newGame({ variant, cards: words, ...(columns && { columns }) });
  if (!holdsKey(cards)) return base;
  const keyed = (card, place) => ({ ...card, color: card.color ?? cards[place].color });
  return { ...base, cards: base.cards.map(keyed) };
}

/**
 * Covers what the snapshot shows covered. While a clue stands, its team is taken to have found its
 * own cards first. In Duet, a snapshot shows the bystanders that its `guesser` has met.
 */
export function withCovers(game, { cards, guesser = null }) {
  const own = agentColor(game, standing(game).turn.side);
  const order = ({ color }) => (color === own ? 0 : color === "assassin" ? 2 : 1);
  return cards
    .map((card, place) => ({ ...card, place }))
    .filter((card) => card.revealed && !isClosedTo(standing(game).table[card.place], guesser))
    .sort((one, other) => order(one) - order(other))
    .reduce((soFar, card) => withCover(soFar, card, isDuet(game) ? guesser : null), game);
}

function withCover(game, { place, color }, side) {
  const { turn, ending } = standing(game);
  const isGuess = turn.clue && color && color !== "assassin" && (!side || side === guessingSide(game));
  if (isGuess && !ending) return withTouch(game, place, color);
  // Even past the end, so that the board is whole.
  const cover = { type: "cover", side: color === "neutral" ? side : null, place, color };
  return { ...game, moves: [...game.moves, cover] };
}

export const levelWith = (game, snapshot) => withCovers(gameFor(game, snapshot), snapshot);

export const withEnd = (game, winner) => withMove(game, { type: "end", side: winner });
