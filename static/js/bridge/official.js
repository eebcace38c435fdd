// Reading codenames.game from the player's own tab. See boards.js for what `read()` gives.

import { $, $$ } from "../dom.js";
import { areaOf, isWithin } from "./screen.js";

export const TEAMS = ["red", "blue"];
export const textOf = (node) => node?.textContent.trim() ?? "";
export const colorNamed = (name) => ({ black: "assassin", tan: "neutral" })[name] ?? name;

const slot = (name) => `[data-match-slot="${name}"]`;
const COVER_TOLERANCE_PX = 0.75;
const DUET_IS_OVER = /\b(wins|won|lost|victory|defeat|game over|(?<!to |or you )(win|lose)\s*!)/i;

export const official = {
  name: "codenames.game",
  signature: '#appMount article[style*="--CardColor:"]',
  // In Duet, whether the player was the last to guess, and who laid the token on each word.
  wasGuessing: undefined,
  missedBy: new Map(),
  read() {
    const covers = $$('#appMount article[style*="--BgScale:"]');
    const nodes = $$(this.signature);
    const cards = nodes.map((card) => officialCard(card, covers));
    // A guesser's hidden cards all look neutral, but for one whose cover is still on its way.
    const painted = cards.filter((card) => !card.revealed && card.color !== "neutral");
    const hasKey = painted.length > 1 && painted.some((card) => card.color === "assassin");
    const game = { cards, hasKey, clue: officialClue() };
    const instruction = textOf($(slot("instruction")));
    if (cards.some((card) => card.color === "green")) return this.duet(game, nodes, instruction);
    const active = (panel) => $(`${slot(panel)} > main.activeRoleShadow`);
    const turn = TEAMS.find((team) => active(`${team}Op`) || active(`${team}Spy`));
    const won = active(`${turn}Op`) && active(`${turn}Spy`);
    const over = Boolean(won) || /team wins!/i.test(instruction);
    return { ...game, team: officialTeam() ?? turn, turn, over };
  },

  /** A bystander gets a timer token, which closes it only to the side that guessed it. */
  duet({ cards, hasKey, clue }, nodes, instruction) {
    const boxes = nodes.map((node) => node.getBoundingClientRect());
    const tokens = timerTokens(boxes[0]);
    const isOnPage = (box) =>
      box.right > -scrollX && box.bottom > -scrollY && box.left < innerWidth;
    const inDeck = tokens.filter(
      (token) => isOnPage(token) && !boxes.some((box) => isWithin(token, box)),
    );
    const deal = cards.map((card) => card.word).join();
    if (deal !== this.deal)
      Object.assign(this, { deal, wasGuessing: undefined, missedBy: new Map() });
    const misses = cards.map((card, at) => {
      const count = tokens.filter((token) => isWithin(token, boxes[at])).length;
      if (count && !this.missedBy.has(card.word)) this.missedBy.set(card.word, this.wasGuessing);
      // The partner guesses on the player's own key, so a miss on any other colour is the player's.
      const isMine = card.color !== "neutral" || this.missedBy.get(card.word);
      return {
        mine: count > 1 || (count && isMine),
        theirs: count > 1 || (count && isMine === false),
        count,
      };
    });
    const closedTo = (side) =>
      cards.map((card, at) =>
        misses[at][side] && !card.revealed ? { ...card, color: "neutral", revealed: true } : card,
      );
    const isWaiting = /\bwait|(is|are) guessing|give/i.test(instruction);
    const toGuess = Boolean(clue) && !isWaiting;
    if (clue) this.wasGuessing = toGuess;
    const unsure = cards.filter(
      (card, at) => misses[at].count && !card.revealed && !misses[at].mine && !misses[at].theirs,
    );
    return {
      cards: closedTo("theirs"),
      guessing: closedTo("mine"),
      variant: "duet",
      hasKey,
      clue,
      toGuess,
      turnsLeft: tokens.length ? inDeck.length : undefined,
      over: DUET_IS_OVER.test(instruction),
      doubts: duetDoubts(tokens, unsure),
    };
  },
};

function duetDoubts(tokens, unsure) {
  if (!tokens.length)
    return [
      "The timer tokens were not found, so turns left and missed bystanders are not counted.",
    ];
  return unsure.map(({ word }) => `Who missed on ${word} is not known, so it counts as open.`);
}

/** Tokens are placed as cards and covers are, but are smaller. Spent ones leave the screen. */
function timerTokens(card) {
  const placed =
    '#appMount :is([style*="translate"], [style*="timer" i], [class*="token" i], [src*="timer" i])';
  const found = $$(placed).filter((node) => {
    const box = node.getBoundingClientRect();
    const isSmall = areaOf(box) > 0.02 * areaOf(card) && areaOf(box) < 0.6 * areaOf(card);
    const isOther =
      node.closest(`${official.signature}, button`) ||
      /\p{L}/u.test(node.textContent) ||
      $('[style*="card-bg-green"], [style*="card-bg-black"]', node);
    return isSmall && !isOther && node.checkVisibility({ opacityProperty: true });
  });
  return found
    .filter((node) => !found.some((other) => other !== node && other.contains(node)))
    .map((node) => node.getBoundingClientRect());
}

function officialCard(card, covers) {
  // The word is drawn twice, and a player who points at the card adds a name beside it.
  const face = $(":scope > section article", card)?.cloneNode(true);
  if (face) $$('[aria-hidden="true"]', face).forEach((copy) => copy.remove());
  const box = card.getBoundingClientRect();
  const cover = covers.find((other) => {
    const place = other.getBoundingClientRect();
    const sides = ["x", "y", "width", "height"];
    return box.width && sides.every((s) => Math.abs(place[s] - box[s]) <= COVER_TOLERANCE_PX);
  });
  const art = cover && $('[style*="--cover-card-bg-"]', cover)?.getAttribute("style");
  const color =
    art?.match(/--cover-card-bg-(red|blue|neutral|black|green)-url/) ??
    card.style.getPropertyValue("--CardColor").match(/--(red|blue|neutral|black|green)-cardBg/);
  return { word: textOf(face), color: colorNamed(color?.[1]), revealed: Boolean(cover) };
}

function officialTeam() {
  let nickname;
  try {
    // This entry also holds the player's identity token, so nothing else is taken from it.
    nickname = JSON.parse(localStorage.getItem("cnd-lobby")).state.nickname.trim();
  } catch {
    return undefined;
  }
  const seated = (panel) =>
    $$(`${slot(panel)} button[aria-haspopup="dialog"]`).some((b) => textOf(b) === nickname);
  return TEAMS.find((team) => seated(`${team}Op`) || seated(`${team}Spy`));
}

function officialClue() {
  const clue = textOf($(`${slot("clue")} article p`));
  const shown = textOf($(`${slot("clue")} [data-quick-guide-anchor="clue-number"] b`));
  return clue ? { clue, number: /^\d+$/.test(shown) ? Number(shown) : "unlimited" } : undefined;
}
