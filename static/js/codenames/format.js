// Saved games and links, versions 1 and 2. Anyone can write a link, so every field is checked.

import { readRecent } from "../recent.js";
import { isSameWord, newGame, withClue, withMove, withTokensLeft, withTurn } from "./moves.js";
import {
  TIMER_TOKENS, colorsOf, hasKey, isDuet, other, sidesOf, standing, starter, teammate,
} from "./rules.js";
import { gameFor, holdsKey, variantOf, withCovers } from "./snapshot.js";

export const VERSION = 2;
const MOST_CARDS = 100;
const MOST_MOVES = 1000;
const MOST_AVOIDED = 50;
const COLORS = [null, "red", "blue", "neutral", "assassin", "green"];
const TEAMS = [null, "red", "blue"];

/** The value if it is among the choices, or else the first choice. */
const oneOf = (value, choices) => (choices.includes(value) ? value : choices[0]);
const count = (value, most) =>
  Number.isInteger(value) && value >= 0 && value <= most ? value : null;
const list = (value) => (Array.isArray(value) ? value : []);
const isText = (value) => typeof value === "string";
const readNumber = (number) => count(number, MOST_CARDS) ?? "unlimited";

export const readAvoided = (words) => list(words).filter(isText).slice(-MOST_AVOIDED);

export function readCards(cards) {
  if (cards.length > MOST_CARDS || !cards.every((card) => isText(card.word))) {
    throw new TypeError("This is not a board");
  }
  return cards.map(({ word, color, revealed }) => ({
    word,
    color: oneOf(color, COLORS),
    revealed: revealed === true,
  }));
}

function readLive(live) {
  return isText(live?.url) ? { url: live.url, side: oneOf(live.side, [null, "a", "b"]) } : null;
}

/** Throws on a move that cannot be, since to skip it would be to misread the game. */
function readMove(game, { type, side, word, number, targets, place, color }) {
  const hasSide = sidesOf(game).includes(side);
  const isOnBoard = count(place, game.cards.length - 1) !== null;
  if (type === "clue" && hasSide && isText(word)) {
    return { type, side, word, number: readNumber(number), targets: list(targets).filter(isText) };
  }
  if (type === "touch" && hasSide && isOnBoard && colorsOf(game).includes(color)) {
    return { type, side, place, color };
  }
  if (type === "cover" && isOnBoard) {
    return { type, side: hasSide ? side : null, place, color: oneOf(color, COLORS) };
  }
  if ((type === "pass" || type === "turn") && hasSide) return { type, side };
  if (type === "end") return { type, side: oneOf(side, [...TEAMS, "both"]) };
  throw new TypeError("This is not a move");
}

function readGame(data) {
  const game = newGame({
    ...(isText(data.id) && { id: data.id }),
    variant: oneOf(data.variant, ["classic", "duet"]),
    columns: count(data.columns, 10) || 5,
    cards: readCards(data.cards).map(({ word, color }) => ({ word, color })),
    first: oneOf(data.first, TEAMS),
    team: oneOf(data.team, TEAMS),
    tokens: count(data.tokens, MOST_MOVES) ?? TIMER_TOKENS,
    avoid: readAvoided(data.avoid),
    live: readLive(data.live),
  });
  if (list(data.moves).length > MOST_MOVES) throw new RangeError("Too many moves");
  return { ...game, moves: list(data.moves).map((move) => readMove(game, move)) };
}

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

/** A link that follows a game names its clue after every move, and must not give it anew. */
export function withClueOnce(game, clue) {
  const last = game.moves.findLast((move) => move.type === "clue" && move.side === clue.side);
  const isKnown = last && isSameWord(last.word, clue.word) && last !== standing(game).turn.clue;
  return isKnown ? game : withClue(game, clue);
}

/** A snapshot of version 1, as the next step of `current` if it can be one. */
function readVersion1(data, current) {
  const cards = readCards(data.cards);
  const variant = oneOf(data.variant, [variantOf(cards, current.variant), "classic", "duet"]);
  const isGuesser = data.mode === "guesser" || !holdsKey(cards);
  const team = variant === "duet" ? null : oneOf(data.team, TEAMS);
  const side = variant === "duet" ? (isGuesser ? "partner" : "me") : team;
  const snapshot = { cards, variant, guesser: side && teammate({ variant }, side) };
  let game = gameFor(current, snapshot);
  const isNew = game.id !== current.id;
  game = withCovers(isNew ? withHeard(game, data.heard, cards) : game, snapshot);
  // A spymaster's snapshot asks for a clue, whatever was heard before.
  if (!isGuesser && isNew && standing(game).turn.clue) {
    game = withMove(game, { type: "pass", side: standing(game).turn.side });
  }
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

/** What one tab shows: its role, and the id of the game whose key it was asked to show. */
export const readSeat = ({ role, shown }) => ({
  role: oneOf(role, ["spymaster", "guesser"]),
  shown: isText(shown) ? shown : null,
});

function migrated(data) {
  // Every tab must give it the same id.
  const game = { ...readVersion1(data, newGame()), id: "version-1", live: data.live };
  if (data.live?.withTurn) game.team = null;
  return { ...data, game, seat: { role: data.mode, shown: data.keyHidden ? null : game.id } };
}

export function readSaved(stored, version) {
  const data = version === 1 ? migrated(stored) : stored;
  return {
    game: data.game ? readGame(data.game) : newGame(),
    recent: readRecent(data.recent, readGame),
    seat: readSeat(data.seat ?? {}),
    risk: oneOf(data.risk, ["normal", "careful", "bold"]),
    number: count(data.number, 9),
    strategy: oneOf(data.strategy, ["listener", "careful", "somers", "kim"]),
  };
}

/** The link's game, and the role that it was made for. A shared key is for whoever asks: null. */
export function readLink(data, version, current) {
  if (version === 1) {
    const isGuesser = data.mode === "guesser" || !holdsKey(data.cards);
    return { game: readVersion1(data, current), role: isGuesser ? "guesser" : "spymaster" };
  }
  const game = readGame({ ...data, id: null, live: null });
  return { game, role: hasKey(game) ? null : "guesser" };
}

/** Without the key, a Duet link is for the partner, so the sides change places. */
export function writeLink(game, withKey) {
  const { variant, columns, cards, moves, first, team, tokens, avoid } = game;
  const link = { version: VERSION, variant, columns, cards, moves, first, team, tokens, avoid };
  if (withKey) return link;
  const sideOf = (side) => (isDuet(game) ? (other(side) ?? side) : side);
  const told = moves.map((move) => ({ ...move, side: sideOf(move.side), targets: undefined }));
  const words = cards.map(({ word }) => ({ word }));
  return { ...link, cards: words, moves: told, first: isDuet(game) ? null : starter(game) };
}
