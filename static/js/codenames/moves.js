// Changes to a game. Each gives a new game, or the same one if the rules allow no change.

import { quarterTurned } from "../geometry.js";
import {
  TIMER_TOKENS, agentColors, colorsOf, isClosedTo, isJudgedByKey, standing, teammate,
} from "./rules.js";

export const COLUMNS = 5;

export const newGame = (fields) => ({
  id: Math.random().toString(36).slice(2),
  variant: "classic",
  columns: COLUMNS,
  cards: [],
  moves: [],
  first: null, // the team that starts, where no key tells
  team: null, // the team to advise, or null for the one whose turn it is
  tokens: TIMER_TOKENS,
  avoid: [], // clues that were given but are not among the moves
  live: null,
  language: undefined, // the code that the player chose. Without one, the cards decide
  ...fields,
});

export const withMove = (game, move) =>
  standing(game).ending ? game : { ...game, moves: [...game.moves, move] };

export const withoutMove = (game, index) => ({ ...game, moves: game.moves.toSpliced(index, 1) });

export const withCorrection = (game, index, changes) => ({
  ...game,
  moves: game.moves.with(index, { ...game.moves[index], ...changes }),
});

export const isSameWord = (one, other) => one.toLowerCase() === other.toLowerCase();

/** The same word again, or another before any card is touched, corrects the turn's clue. */
export function withClue(game, { side, word, number, targets = [] }, { corrects = false } = {}) {
  const { clue, touches } = standing(game).turn;
  const move = { type: "clue", side, word, number, targets };
  const isCorrection =
    clue?.side === side && (corrects || !touches.length || isSameWord(clue.word, word));
  return isCorrection ? withCorrection(game, game.moves.indexOf(clue), move) : withMove(game, move);
}

/** A link that follows a game names its clue after every move, and must not give it anew. */
export function withClueOnce(game, clue) {
  const last = game.moves.findLast((move) => move.type === "clue" && move.side === clue.side);
  const isKnown = last && isSameWord(last.word, clue.word) && last !== standing(game).turn.clue;
  return isKnown ? game : withClue(game, clue);
}

export const guessingSide = (game) => teammate(game, standing(game).turn.side);

export function withTouch(game, place, color, side = guessingSide(game)) {
  if (isClosedTo(standing(game).table[place], side)) return game;
  return withMove(game, { type: "touch", side, place, color });
}

export const withPass = (game) => withMove(game, { type: "pass", side: standing(game).turn.side });

export function withTurn(game, side) {
  const undone = game.moves.at(-1)?.type === "turn" && withoutMove(game, -1);
  // Switching to and fro leaves no trail.
  const before = undone && !standing(undone).isUnderWay ? undone : game;
  return standing(before).turn.side === side ? before : withMove(before, { type: "turn", side });
}

export const withTokensLeft = (game, left) => ({
  ...game,
  tokens: left + standing(game).turns.length,
});

/** Without a language, the game keeps its own. */
export const withLanguage = (game, language = game.language) => ({ ...game, language });

const withCard = (game, place, changes) => ({
  ...game,
  cards: game.cards.with(place, { ...game.cards[place], ...changes }),
});

export const withWord = (game, place, word) => withCard(game, place, { word: word.trim() });

/** A mended key also mends the guesses that were judged by it. */
export function withColor(game, place, color) {
  const isMended = (move) => color && move.place === place && isJudgedByKey(game, move.side);
  const moves = game.moves.map((move) => (isMended(move) ? { ...move, color } : move));
  return { ...withCard(game, place, { color }), moves };
}

/** For a square board, whose key was taken the wrong way up. */
export function withKeyTurned(game) {
  const key = quarterTurned(game).cards;
  return { ...game, cards: game.cards.map((card, at) => ({ ...card, color: key[at].color })) };
}

/** Once the agents and an assassin are painted, the rest can only be bystanders. */
export function withBystanders(game) {
  const isPainted = (color) => game.cards.some((card) => card.color === color);
  if (![...agentColors(game), "assassin"].every(isPainted)) return game;
  const { table } = standing(game);
  const filled = (card, place) => (table[place].revealed ? card.color : (card.color ?? "neutral"));
  return { ...game, cards: game.cards.map((card, at) => ({ ...card, color: filled(card, at) })) };
}

/** The same words under the other rules, before any move. */
export function withVariant(game, variant) {
  const colors = colorsOf({ variant });
  const kept = ({ word, color }) => ({ word, color: colors.includes(color) ? color : null });
  return { ...game, variant, cards: game.cards.map(kept), moves: [], team: null, first: null };
}
