// Version 1 of saved games and links: a snapshot, with no moves. The bookmarklet still writes it.

import {
  MOST_AVOIDED, MOST_CARDS, TEAMS, count, isText, list, oneOf, readAvoided, readCards, readNumber,
} from "./fields.js";
import { newGame, withClueOnce, withMove, withPass, withTokensLeft, withTurn } from "./moves.js";
import { TIMER_TOKENS, isDuet, standing, teammate } from "./rules.js";
import { gameFor, holdsKey, variantOf, withCovers } from "./snapshot.js";

export const roleIn = ({ mode, cards }) =>
  mode === "guesser" || !holdsKey(cards) ? "guesser" : "spymaster";

/** Version 1 kept each clue that a guesser heard, with the words that were covered before it. */
function withHeard(game, heard, cards) {
  const clues = list(heard).filter((said) => isText(said?.clue)).slice(-MOST_AVOIDED);
  return clues.reduce((soFar, { clue: word, number, color, covered }) => {
    const wasCovered = (card) => card.revealed && list(covered).includes(card.word);
    const then = cards.map((card) => ({ ...card, revealed: wasCovered(card) }));
    const side = isDuet(game) ? "partner" : oneOf(color, ["red", "blue"]);
    const move = { type: "clue", side, word, number: readNumber(number), targets: [] };
    return withMove(withCovers(soFar, { cards: then, guesser: isDuet(game) ? "me" : null }), move);
  }, game);
}

/** A snapshot of version 1, as the next step of `current` if it can be one. */
export function readVersion1(data, current) {
  const cards = readCards(data.cards);
  const variant = oneOf(data.variant, [variantOf(cards, current.variant), "classic", "duet"]);
  const isGuesser = roleIn({ mode: data.mode, cards }) === "guesser";
  const team = variant === "duet" ? null : oneOf(data.team, TEAMS);
  const side = variant === "duet" ? (isGuesser ? "partner" : "me") : team;
  const snapshot = { cards, variant, guesser: side && teammate({ variant }, side) };
  let game = gameFor(current, snapshot);
  const isNew = game.id !== current.id;
  game = withCovers(isNew ? withHeard(game, data.heard, cards) : game, snapshot);
  // A spymaster's snapshot asks for a clue, whatever was heard before.
  if (!isGuesser && isNew && standing(game).turn.clue) game = withPass(game);
  if (side) game = withTurn(game, side);
  if (isText(data.clue?.clue)) {
    const clue = { word: data.clue.clue, number: readNumber(data.clue.number) };
    game = withClueOnce(game, { ...clue, side: standing(game).turn.side });
  }
  const tokensLeft = count(data.turnsLeft, MOST_CARDS) ?? (isNew ? TIMER_TOKENS : null);
  if (isDuet(game) && tokensLeft !== null) game = withTokensLeft(game, tokensLeft);
  const avoid = readAvoided([...new Set([...game.avoid, ...list(data.avoid)])]);
  return { ...game, team: team ?? game.team, avoid };
}

/** A saved game, in the shape of version 2. */
export function migrated(data) {
  // Every tab must give it the same id.
  const game = { ...readVersion1(data, newGame()), id: "version-1", live: data.live };
  if (data.live?.withTurn) game.team = null;
  return { ...data, game, seat: { role: data.mode, shown: data.keyHidden ? null : game.id } };
}
