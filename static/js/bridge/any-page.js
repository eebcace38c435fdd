// Reading a board from a page that is not known, by how it looks. Selenium runs this too.

import { findGrid, groupsOf, isSeen } from "./grid.js";
import { hueOf, isAlike, lightnessOf, lookOf } from "./paint.js";

const AGENT_HUES = ["red", "blue", "green"];
const COVERED_NAME = /(?<!un|not.)(revealed|flipped|guessed|covered)/i;
const NO_COVERS = "Cluewise could not tell which cards are covered, so it took none to be.";

/** `{ cards, hasKey, variant, team, over, doubts }`, or null. Only what is seen gives a colour. */
export function readAnyPage() {
  const grid = findGrid();
  if (!grid) return null;
  const looks = grid.cards.map((card) => ({ word: card.word, ...lookOf(card, grid.things) }));
  // A hue that most cards bear is the page's own.
  const isTelling = (hue, huesOf) =>
    AGENT_HUES.includes(hue) &&
    looks.filter((look) => huesOf(look).includes(hue)).length <
      (hue === "green" ? 0.8 : 0.5) * looks.length;
  const trimHues = (look) => look.trim.map(hueOf);
  for (const look of looks) {
    look.isFilled = isTelling(hueOf(look.face), ({ face }) => [hueOf(face)]);
    look.agent = look.isFilled
      ? hueOf(look.face)
      : trimHues(look).find((hue) => isTelling(hue, trimHues));
  }
  const doubts = [];
  const hasKey = showsKey(looks);
  const cards = (hasKey ? keyedCards : guessersCards)(looks, doubts);
  if (looks.some((look) => look.isUnclear))
    doubts.push("Some cards bear pictures whose colours could not be told.");
  const said = (pattern) => [
    ...new Set(
      grid.texts.flatMap(({ text, node }) =>
        pattern.test(text) && isSeen(node) ? text.match(pattern)[1].toLowerCase() : [],
      ),
    ),
  ];
  const turns = said(/^\s*(?:it'?s )?(red|blue)(?: team)?(?:['’]s)? turn\b/i);
  const winners = said(/^\s*(red|blue)(?: team)? (?:wins|won|has won)[!.\s]*$/i);
  const has = (color) => cards.some((card) => card.color === color);
  return {
    cards,
    hasKey,
    variant: has("green") ? "duet" : "classic",
    team: turns.length === 1 ? turns[0] : undefined,
    winner: winners.length === 1 ? winners[0] : undefined,
    over: winners.length === 1 || cards.some((card) => card.revealed && card.color === "assassin"),
    doubts,
  };
}

const having = (looks, agent) => looks.filter((look) => look.agent === agent);
const isBlack = ({ face }) => hueOf(face) === "gray" && lightnessOf(face) < 0.3;

/** More agents are in view than a running game can have uncovered; or Duet's three assassins. */
function showsKey(looks) {
  const [red, blue, green] = AGENT_HUES.map((agent) => having(looks, agent).length);
  if (!red && !blue) return green >= 0.3 * looks.length && looks.filter(isBlack).length === 3;
  const isWhole = red + blue + green > 0.62 * looks.length && Math.abs(red - blue) <= green + 2;
  // Covers that hide their colour leave fewer, but a game with an assassin in view is no guesser's.
  const others = having(looks, undefined);
  const hasAssassin = others.filter(isBlack).length === 1 && red + blue > 0.45 * looks.length;
  return isWhole || hasAssassin;
}

const byFace = (looks) =>
  groupsOf(looks, ({ face }) => looks.find((look) => isAlike(look.face, face)));

/** A card is covered if it does not look like the plain ones. */
function guessersCards(looks, doubts) {
  const groups = byFace(having(looks, undefined).filter((look) => look.word));
  // Late in a game, the covered bystanders may outnumber the plain cards. They are the tan ones.
  const few = (group) => group.length <= 0.3 * looks.length;
  const isTan = (group) => few(group) && groups.length > 1 && hueOf(group[0].face) === "tan";
  const plain = groups.find((group) => !isTan(group)) ?? groups[0] ?? [];
  const isFaded = plain.every((look) => look.isFaded);
  const colorOf = (look) => {
    const hue = hueOf(look.face);
    if (look.agent || !plain.length) return look.agent;
    if (AGENT_HUES.includes(hue)) return hue;
    if (hue === "purple" || look.isUnclear) return undefined;
    const isDarker = lightnessOf(look.face) < Math.min(0.2, lightnessOf(plain[0].face) - 0.04);
    return hue === "gray" && isDarker ? "assassin" : "neutral";
  };
  const cards = looks.map((look) => {
    const differs = !plain.length || !isAlike(look.face, plain[0].face);
    const color = differs || look.agent ? colorOf(look) : undefined;
    const isHovered = look.isPointedAt && !look.isFilled && color !== "assassin";
    const revealed = !isHovered && Boolean(differs || look.agent || (look.isFaded && !isFaded));
    return { word: look.word, color: revealed ? color : undefined, revealed };
  });
  const covered = (color) => cards.filter((card) => card.revealed && card.color === color).length;
  const isMottled = covered("neutral") > 0.3 * looks.length && !covered("green");
  if (isMottled || covered("assassin") > 1 || cards.every((card) => card.revealed)) {
    doubts.push(NO_COVERS);
    return looks.map(({ word }) => ({ word, revealed: !word }));
  }
  if (covered(undefined)) doubts.push("The colours of some covered cards could not be told.");
  if (plain.length && few(plain)) doubts.push("Few cards look plain, so check which are covered.");
  return cards;
}

function keyedCards(looks, doubts) {
  const isDuet = !having(looks, "red").length && !having(looks, "blue").length;
  const others = having(looks, undefined);
  const assassins = isDuet ? others.filter(isBlack) : oddOneOut(others);
  if (!assassins.length) doubts.push("The assassin could not be told from the bystanders.");
  const isCovered = coverTest(looks, assassins);
  if (!isCovered) doubts.push(NO_COVERS);
  return looks.map((look) => {
    // In the classic game, some sites mark a card as done in green.
    if (look.agent === "green" && !isDuet) return { word: look.word, revealed: true };
    const isAssassin = assassins.includes(look);
    const other = assassins.length ? (isAssassin ? "assassin" : "neutral") : undefined;
    return { word: look.word, color: look.agent ?? other, revealed: Boolean(isCovered?.(look)) };
  });
}

/** Of the cards that are no agents, the one that is clearly darkest, or else alone in its look. */
function oddOneOut(looks) {
  const [darkest, next] = [...looks].sort(
    (one, other) => lightnessOf(one.face) - lightnessOf(other.face),
  );
  if (!next) return [];
  const gap = lightnessOf(next.face) - lightnessOf(darkest.face);
  if (gap > 0.05 && hueOf(darkest.face) !== "tan") return [darkest];
  const alone = groupsOf(looks, ({ face, trim }) => JSON.stringify([hueOf(face), trim]))
    .filter((group) => group.length === 1)
    .flat();
  const grays = alone.filter(({ face }) => hueOf(face) !== "tan");
  return grays.length === 1 ? grays : [];
}

/** What tells a covered card where the key is in view, or undefined if nothing surely does. */
function coverTest(looks, [assassin]) {
  const marksSome = (test) => looks.some(test) && !looks.every(test);
  const isNamed = (look) => look.names.some((name) => COVERED_NAME.test(name));
  if (marksSome(isNamed)) return isNamed;
  // The key is in the print or the edges, and a cover fills the card.
  const outlined = looks.find((look) => look.agent && !look.isFilled);
  const isFilled = (look) => look !== assassin && !isAlike(look.face, outlined.face);
  const tinted = having(looks, undefined).filter((look) => look !== assassin);
  if (outlined && marksSome(isFilled) && !tinted.every(isFilled)) return isFilled;
  // While the game runs, the assassin shows what an open card is like.
  const isUnlike = (look) => look.isFaded !== assassin.isFaded;
  return assassin && marksSome(isUnlike) && looks.filter(isUnlike).length < 0.85 * looks.length
    ? isUnlike
    : undefined;
}
