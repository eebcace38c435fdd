// The rules. A game is its cards and a list of moves, and all the rest follows from those.
//
// The sides are "red" and "blue", or in Duet "me" and "partner". A card's `color` is the key's,
// which in Duet is my side of it. A move is one of
//   { type: "clue", side, word, number, targets }
//   { type: "touch", side, place, color }   a guess, and what the card proved to be
//   { type: "pass", side }                  the turn in which `side` gave the clue is ended
//   { type: "turn", side }                  it is for `side` to give a clue
//   { type: "cover", side, place, color }   a card found covered, in no known turn
//   { type: "end", side }                   another site says that `side`, or nobody, won
// Players at a table do not record everything, so a move out of turn simply starts that turn.

export const TIMER_TOKENS = 9;
export const FULL_BOARD = 25;
const AGENTS = { starting: 9, second: 8, duet: 15, duetSide: 9 };
const OTHER = { red: "blue", blue: "red", me: "partner", partner: "me" };

export const other = (side) => OTHER[side];
export const isDuet = (game) => game.variant === "duet";
export const sidesOf = (game) => (isDuet(game) ? ["me", "partner"] : ["red", "blue"]);
export const agentColors = (game) => (isDuet(game) ? ["green"] : ["red", "blue"]);
export const colorsOf = (game) => [...agentColors(game), "neutral", "assassin"];
export const agentColor = (game, side) => (isDuet(game) ? "green" : side);
export const hasKey = (game) => game.cards.some((card) => card.color);
export const isUnplayed = (game) => game.moves.every((move) => move.type === "turn");

/** Who guesses on a side's clues, and so too who gives the clues for its guesses. */
export const teammate = (game, side) => (isDuet(game) ? other(side) : side);

/** Whether a side's guesses are judged by the key that this page holds. */
export const isJudgedByKey = (game, side) => !isDuet(game) || side === "partner";

/** Each card with `revealed`, what it `proved` to be, and the Duet sides that it is `missedBy`. */
export function tableOf(game, moves = game.moves) {
  return game.cards.map((card, place) => {
    const touches = moves.filter((move) => move.place === place);
    const isMiss = (touch) => isDuet(game) && touch.side && touch.color === "neutral";
    const missedBy = [...new Set(touches.filter(isMiss).map((touch) => touch.side))];
    // A bystander for one side may be an agent for the other, so it takes both to cover it.
    const cover = touches.find((touch) => !isMiss(touch)) ?? (missedBy.length > 1 && touches[0]);
    return { ...card, revealed: Boolean(cover), proved: cover ? cover.color : null, missedBy };
  });
}

export const isClosedTo = (card, side) => card.revealed || card.missedBy.includes(side);

/** The side that starts, or null while that is not known. */
export function starter(game) {
  if (isDuet(game)) return hasKey(game) ? "me" : "partner";
  const count = (team) => game.cards.filter((card) => card.color === team).length;
  const lead = count("red") - count("blue");
  if (lead) return lead > 0 ? "red" : "blue";
  return game.first ?? (game.moves[0]?.type === "clue" ? game.moves[0].side : null);
}

/** How many agents of a colour the game has, or null if nothing tells. */
function agentsInAll(game, table, color) {
  const isFull = table.length === FULL_BOARD;
  if (isDuet(game)) return isFull ? AGENTS.duet : null;
  if (table.some((card) => card.color === color)) {
    return table.filter((card) => (card.proved ?? card.color) === color).length;
  }
  if (!isFull) return null;
  return !hasKey(game) && starter(game) === other(color) ? AGENTS.second : AGENTS.starting;
}

function countsOf(game, table) {
  return agentColors(game).map((color) => {
    const found = table.filter((card) => card.proved === color).length;
    const all = agentsInAll(game, table, color);
    return { color, found, left: all === null ? null : Math.max(all - found, 0) };
  });
}

/** A game being played through, move by move. */
class Replay {
  // Each is {side, clue, touches, before}, where `before` is how many moves came before it.
  turns = [];
  played = [];
  ending = null;

  constructor(game) {
    this.game = game;
    this.open(starter(game) ?? "red");
    for (const move of game.moves) {
      this.played.push(move);
      if (!this.ending) this[move.type](move);
    }
  }

  get isUnderWay() {
    return Boolean(this.now.clue) || this.now.touches.length > 0;
  }

  get tokensLeft() {
    return isDuet(this.game) ? Math.max(this.game.tokens - this.turns.length, 0) : null;
  }

  open(side) {
    this.now = { side, clue: null, touches: [], before: this.played.length };
  }

  begin(side) {
    if (this.isUnderWay) this.turns.push(this.now);
    this.open(side);
  }

  clue(move) {
    // A Duet clue that is entered after its first guess must not cost a timer token.
    const isLate = isDuet(this.game) && !this.now.clue && move.side === this.now.side;
    if (!isLate) this.begin(move.side);
    this.now.clue = move;
  }

  turn({ side }) {
    if (side !== this.now.side) this.begin(side);
  }

  pass({ side }) {
    // Who started may have become known only since.
    if (this.played.length === 1) this.open(side);
    if (side !== this.now.side) return;
    this.turns.push(this.now);
    this.open(this.hasNoAgents(other(side)) ? side : other(side));
  }

  touch(move) {
    const side = teammate(this.game, move.side);
    this.turn({ side });
    this.now.touches.push(move);
    this.cover(move);
    if (this.ending) return;
    const isRight = move.color === agentColor(this.game, side);
    if (!isRight && this.tokensLeft === 0) this.ending = { winner: null, by: "time", move };
    else if (!isRight || this.guessesLeft === 0 || this.hasNoAgents(side)) this.pass({ side });
  }

  cover(move) {
    const duet = isDuet(this.game);
    const counts = countsOf(this.game, tableOf(this.game, this.played));
    const done = counts.find(({ left }) => left === 0);
    if (move.color === "assassin") {
      this.ending = { winner: duet ? null : (other(move.side) ?? null), by: "assassin", move };
    } else if (done) {
      this.ending = { winner: duet ? "both" : done.color, by: "agents", move };
    }
  }

  end({ side }) {
    this.ending = { winner: side, by: "site" };
  }

  /** One more than the clue's number. Duet, 0 and ∞ have no cap. */
  get guessesLeft() {
    const { clue, touches } = this.now;
    return !isDuet(this.game) && clue?.number > 0 ? clue.number + 1 - touches.length : null;
  }

  /** A Duet side whose agents are all found gives no more clues. */
  hasNoAgents(side) {
    if (side === "partner") {
      const found = this.played.filter((move) => move.side === "me" && move.color === "green");
      return found.length >= AGENTS.duetSide;
    }
    const mine = tableOf(this.game, this.played).filter((card) => card.color === "green");
    return side === "me" && mine.length > 0 && mine.every((card) => card.revealed);
  }
}

// A game is never changed in place.
const standings = new WeakMap();

/** Where a game stands. `turn` is the present one, and `turns` those before it. */
export function standing(game) {
  if (!standings.has(game)) {
    const { now: turn, turns, ending, isUnderWay, tokensLeft, guessesLeft } = new Replay(game);
    const table = tableOf(game);
    const progress = { turn, turns, ending, isUnderWay, tokensLeft, guessesLeft };
    standings.set(game, { table, counts: countsOf(game, table), ...progress });
  }
  return standings.get(game);
}
