// Saved games and links. Those of version 1 are read by version1.js.

import { readRecent } from "../recent.js";
import {
  COLORS, TEAMS, count, isText, list, oneOf, readAvoided, readCards, readNumber,
} from "./fields.js";
import { COLUMNS, newGame } from "./moves.js";
import { TIMER_TOKENS, colorsOf, hasKey, isDuet, other, sidesOf, starter } from "./rules.js";
import { migrated, readVersion1, roleIn } from "./version1.js";

export const VERSION = 2;
const MOST_COLUMNS = 10;
const MOST_MOVES = 1000;
const MOST_TARGETS = 9;

const readLanguage = (code) => (isText(code) && /^[a-z]{2,3}$/.test(code) ? code : undefined);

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
    columns: count(data.columns, MOST_COLUMNS) || COLUMNS,
    cards: readCards(data.cards).map(({ word, color }) => ({ word, color })),
    first: oneOf(data.first, TEAMS),
    team: oneOf(data.team, TEAMS),
    tokens: count(data.tokens, MOST_MOVES) ?? TIMER_TOKENS,
    avoid: readAvoided(data.avoid),
    live: readLive(data.live),
    language: readLanguage(data.language),
  });
  if (list(data.moves).length > MOST_MOVES) throw new RangeError("Too many moves");
  return { ...game, moves: list(data.moves).map((move) => readMove(game, move)) };
}

/** What one tab shows: its role, and the id of the game whose key it was asked to show. */
export const readSeat = ({ role, shown }) => ({
  role: oneOf(role, ["spymaster", "guesser"]),
  shown: isText(shown) ? shown : null,
});

export function readSaved(stored, version) {
  const data = version === 1 ? migrated(stored) : stored;
  return {
    game: data.game ? readGame(data.game) : newGame(),
    recent: readRecent(data.recent, readGame),
    seat: readSeat(data.seat ?? {}),
    risk: oneOf(data.risk, ["normal", "careful", "bold"]),
    number: count(data.number, MOST_TARGETS),
    strategy: oneOf(data.strategy, ["listener", "careful", "somers", "kim"]),
  };
}

/** The link's game, and the role that it was made for. A shared key is for whoever asks: null. */
export function readLink(data, version, current) {
  if (version === 1) return { game: readVersion1(data, current), role: roleIn(data) };
  const game = readGame({ ...data, id: null, live: null });
  return { game, role: hasKey(game) ? null : "guesser" };
}

/** Without the key, a Duet link is for the partner, so the sides change places. */
export function writeLink(game, withKey) {
  const { variant, columns, cards, moves, first, team, tokens, avoid, language } = game;
  const link = {
    version: VERSION, variant, columns, cards, moves, first, team, tokens, avoid, language,
  };
  if (withKey) return link;
  const sideOf = (side) => (isDuet(game) ? (other(side) ?? side) : side);
  const told = moves.map((move) => ({ ...move, side: sideOf(move.side), targets: undefined }));
  const words = cards.map(({ word }) => ({ word }));
  return { ...link, cards: words, moves: told, first: isDuet(game) ? null : starter(game) };
}
