// The game from this tab's seat. Whatever draws or sends cards takes them from here.

import {
  agentColor, colorsOf, hasKey, isClosedTo, isDuet, standing, tableOf, teammate,
} from "./rules.js";
import { game, seat, set, sit, view } from "./state.js";

export const now = () => standing(game());

export const wordsOf = (cards) => cards.map((card) => card.word);

/** In Duet, each player is spymaster and guesser by turns. */
export function role() {
  if (!isDuet(game())) return seat().role;
  return now().turn.side === "me" ? "spymaster" : "guesser";
}

export const seesKey = () =>
  seat().shown === game().id && (isDuet(game()) || role() === "spymaster");

export const showKey = () => sit({ role: "spymaster", shown: game().id });

/** The side whose clues the advice is about. */
export const advised = () => (!isDuet(game()) && game().team) || now().turn.side;

export const ownColor = () => agentColor(game(), advised());

/** The advised side's turn, while its clue stands. */
export const clueTurn = () =>
  now().turn.clue && now().turn.side === advised() && !now().ending ? now().turn : null;

/** The cards as they are drawn. */
export const seenCards = () =>
  now().table.map(({ word, color, proved, revealed, missedBy }) => ({
    word,
    color: revealed ? proved : seesKey() ? color : null,
    revealed,
    missedBy,
  }));

/** The board for the API, as the advised guesser faces it after `moves`. It has no blanks. */
export function namedCards(moves = game().moves) {
  const guesser = teammate(game(), advised());
  const withKey = seesKey() && role() === "spymaster";
  const sent = (card) => {
    const revealed = isClosedTo(card, guesser);
    const proved = card.revealed ? card.proved : "neutral";
    return { word: card.word, color: revealed ? proved : withKey ? card.color : null, revealed };
  };
  return tableOf(game(), moves).filter((card) => card.word).map(sent);
}

export const hasBoard = () => game().cards.filter((card) => card.word).length >= 2;

export const ownWords = () =>
  wordsOf(namedCards().filter((card) => card.color === ownColor() && !card.revealed));

/** The picked words that can still be aimed at. */
export const targets = () => ownWords().filter((word) => view.picked.includes(word));

export function togglePick(word) {
  if (!ownWords().includes(word)) return;
  const others = targets().filter((target) => target !== word);
  set({ picked: targets().includes(word) ? others : [...others, word] });
}

/** The advised side's clues, oldest first. */
export const ownClues = () =>
  game().moves.filter((move) => move.type === "clue" && move.side === advised());

export const needsClue = () =>
  role() === "spymaster" && seesKey() && hasBoard() && ownWords().length > 0 &&
  !clueTurn() && !now().ending && now().tokensLeft !== 0;

/** The cards that a clue points at, as {clue, marks: [{word, kind, label}]}, or null. */
export function lit() {
  const clue = clueTurn()?.clue;
  if (!clue) return needsClue() ? view.pointed : null;
  const [words, label] =
    role() === "guesser"
      ? [view.plan, (place) => `#${place + 1}`]
      : [seesKey() ? clue.targets : [], () => "target"];
  const marks = words.map((word, place) => ({ word, kind: "target", label: label(place) }));
  return { clue: clue.word, marks };
}

export function toolsAtHand() {
  const canPick = needsClue();
  if (game().live) return canPick ? ["pick"] : [];
  return ["cover", canPick && "pick", seesKey() && "paint", "type"].filter(Boolean);
}

export const takeTool = (name) => set({ tool: name });

/** What a tap on a card does now. */
export function tool() {
  if (toolsAtHand().includes(view.tool)) return view.tool;
  const isBeingTyped = !hasKey(game()) && !game().moves.length && wordsOf(game().cards).includes("");
  return isBeingTyped ? "type" : toolsAtHand()[0];
}

export const brush = () =>
  (colorsOf(game()).includes(view.brush) ? view.brush : colorsOf(game())[0]);
