// A board as a spymaster sees it, where every card has a colour and some are covered as well.

import { NO_COLORS, NO_COVERS, byFace, hasAllAgents, haveOneFace, having } from "./hues.js";
import { isBlack, isMarked, takenAsCovered } from "./hues.js";
import { chromaOf, hueOf, isAlike, lightnessOf } from "./paint.js";
import { groupsOf } from "./screen.js";

const DUET_ASSASSINS = 3;
// In lightness, from 0 to 1.
const DARK = 0.45;
const PALE = 0.68;
const CLEARLY_DARKER = 0.12;

// Some sites mark a card of the classic game as done in green, whatever it was.
const isGreen = (look) => look.isFilled && look.agent === "green";
const isStill = (look) => !look.isPointedAt;
const counts = (looks) => ["red", "blue", "green"].map((agent) => having(looks, agent).length);

export function showsKey(looks) {
  const [red, blue, green] = counts(looks);
  const blacks = having(looks, undefined).filter(isBlack);
  if (!red && !blue) return green >= 0.3 * looks.length && blacks.length === DUET_ASSASSINS;
  // Covers that hide their colour leave fewer agents, beside an assassin that is still open.
  const isDone = (look) => isGreen(look) || (!look.agent && (isMarked(look) || look.isFaded));
  const done = looks.filter(isDone);
  const isAssassinOpen = blacks.length === 1 && !isDone(blacks[0]);
  const areAllThere = red + blue + done.length >= 0.68 * looks.length;
  return hasAllAgents(looks) || (areAllThere && (isAssassinOpen || done.some(isGreen)));
}

export function keyedCards(looks, doubts) {
  const [red, blue] = counts(looks);
  const teams = red + blue ? ["red", "blue"] : ["green"];
  const isWhole = !(red + blue) || hasAllAgents(looks);
  const done = isWhole ? [] : looks.filter(isGreen);
  const others = looks.filter((look) => !teams.includes(look.agent) && !done.includes(look));
  const assassins = red + blue ? findAssassins(others, doubts) : others.filter(isBlack);
  const kinds = [
    ...teams.map((team) => having(looks, team)),
    others.filter((look) => !assassins.includes(look)),
  ];
  const covered = [...done, ...findCovered(kinds, assassins[0], doubts)];
  const isOpen = (look) => !covered.includes(look);
  if (!covered.length) doubts.push(NO_COVERS);
  else if (kinds.some((kind) => byFace(kind.filter(isOpen).filter(isStill)).length > 1))
    doubts.push("Open cards of one colour differ, so check which are covered.");
  if (!isWhole) doubts.push(NO_COLORS);
  else if (red && Math.abs(red - blue) !== 1)
    doubts.push(`${red} cards look red, and ${blue} blue.`);
  const [[bystander] = []] = byFace(kinds.at(-1).filter(isOpen));
  const colorOf = (look) => {
    if (teams.includes(look.agent)) return look.agent;
    if (assassins.includes(look)) return "assassin";
    const isNeutral = isWhole || (isOpen(look) && haveOneFace(look, bystander));
    return assassins.length && isNeutral ? "neutral" : undefined;
  };
  return looks.map((look) => ({ word: look.word, color: colorOf(look), revealed: !isOpen(look) }));
}

/** Of the cards that are no agents, the one that is like no other; or else a few black ones. */
function findAssassins(others, doubts) {
  const groups = groupsOf(
    others,
    (look) => `${others.findIndex((like) => haveOneFace(like, look))} ${look.trim}`,
  );
  const usual = groups[0]?.[0];
  // A bystander that is the only one covered is like no other, too: tanner, or with a cover's sign.
  const isTanner = (look) =>
    hueOf(look.face) === "tan" &&
    !others.some((like) => like !== look && chromaOf(like.face) > chromaOf(look.face) - 0.02);
  const times = (color, { trim }) => trim.filter((its) => isAlike(its, color)).length;
  const ownColors = (look) => [
    look.face,
    ...look.trim.filter((color) => times(color, look) > times(color, usual)),
  ];
  const light = (look) => Math.min(...ownColors(look).map(lightnessOf));
  const odd = groups
    .filter(
      ([look, same]) =>
        !same && (isBlack(look) || !(isTanner(look) || isMarked(look) > isMarked(usual))),
    )
    .flat()
    .sort((one, other) => isBlack(other) - isBlack(one) || light(one) - light(other));
  const [first, second] = odd;
  const isDarkest = () =>
    isBlack(first) > isBlack(second) ||
    light(first) < Math.min(DARK, light(second) - CLEARLY_DARKER);
  if (first && (!second || isDarkest())) return [first];
  const blacks = others.filter(isBlack);
  if (blacks.length && blacks.length <= DUET_ASSASSINS && 2 * blacks.length < others.length)
    return blacks;
  if (odd.length === 2) {
    doubts.push(`The assassin is ${first.word} or ${second.word}, so both were taken for it.`);
    return odd;
  }
  doubts.push("The assassin could not be told from the bystanders.");
  return [];
}

/** `kinds` are the cards of each colour. A cover is what makes two of one colour differ. */
function findCovered(kinds, assassin, doubts) {
  const all = kinds.flat();
  const still = kinds.map((kind) => kind.filter(isStill));
  const splits = (test, among = kinds) =>
    among.some((kind) => kind.some(test) && !kind.every(test));
  const sign = Object.keys(all[0].signs).find((name) => splits((look) => look.signs[name]));
  if (sign) return [...all, assassin].filter((look) => look?.signs[sign]);
  // The key is in the print or the edges, and a cover fills the card.
  const outlined = all.find((look) => look.agent && !look.isFilled);
  const isFilled = (look) => !haveOneFace(look, outlined) && (look.isFilled || !look.isPointedAt);
  if (outlined && splits(isFilled) && !kinds.at(-1).every(isFilled)) return all.filter(isFilled);
  // While the game runs, the assassin shows what an open card is like.
  const isUnlike = (look) => look.isFaded !== assassin.isFaded;
  if (assassin && splits(isUnlike, still)) return all.filter(isUnlike);
  const solid = solidShades(still, assassin);
  const isTicked = (look) => look.isTicked;
  if (!solid.length && !splits(isTicked)) return [];
  doubts.push(takenAsCovered(solid.length ? "Cards in darker shades" : "Cards with a mark"));
  return solid.length ? solid : all.filter(isTicked);
}

/** A pale key has solid covers. Beside a black assassin, the pale cards may be the covered ones. */
function solidShades(kinds, assassin) {
  const lightness = ([look]) => lightnessOf(look.face);
  const pairs = kinds
    .map((kind) => byFace(kind).sort((one, other) => lightness(other) - lightness(one)))
    .filter(({ length }) => length > 1);
  if (pairs.some((shades) => shades.length > 2 || lightness(shades[0]) < PALE)) return [];
  const solid = pairs.flatMap(([, darker]) => darker);
  return (assassin && !isBlack(assassin)) || 2 * solid.length < pairs.flat(2).length ? solid : [];
}
