// A board as a guesser sees it, where a card is covered if it does not look like the plain ones.

import { NO_COLORS, NO_COVERS, byFace, haveOneFace, isMarked, takenAsCovered } from "./hues.js";
import { chromaOf, distance, hueOf, lightnessOf } from "./paint.js";

// The classic game has 7 bystanders in 25.
const MOST_BYSTANDERS = 0.34;
const MOST_PLAIN_IN_A_KEY = 0.4;
// A page lights up the card under the pointer by less than this, on a scale to 1.
const HOVER_DISTANCE = 0.3;
// Cards with more chroma than this are seldom the plain ones.
const VIVID = 0.4;
const UNSURE = "The open cards were hard to tell, so check which are covered.";

const signsOf = (look) => `${Object.values(look.signs)}${look.isFaded}`;

/** `memory.plain` is how the plain cards looked while they were many, if that was seen. */
export function plainCards(looks, doubts, memory) {
  const isFew = (group) => group.length <= MOST_BYSTANDERS * looks.length;
  const plain = plainGroup(looks, isFew, doubts, memory);
  const [model] = plain;
  if (!isFew(plain)) memory.plain = model;
  const differs = (look) => !haveOneFace(look, model) || signsOf(look) !== signsOf(model);
  const isLit = (look) =>
    look.isPointedAt &&
    signsOf(look) === signsOf(model) &&
    distance(look.face, model.face) < HOVER_DISTANCE &&
    !looks.some((other) => other !== look && differs(other) && haveOneFace(look, other));
  // An edge or an icon alone may mean that a player has picked the card out.
  const isTrimmed = (look) =>
    !looks.some(({ isFilled }) => isFilled) &&
    (look.agent !== model.agent || look.isTicked > model.isTicked);
  const cards = looks.map((look) => {
    const revealed = !!model && !isLit(look) && (differs(look) || isTrimmed(look));
    return { word: look.word, color: revealed ? colorOf(look, model) : undefined, revealed };
  });
  const covered = (color) =>
    looks.filter((_, at) => cards[at].revealed && cards[at].color === color);
  const isDuet =
    covered("green").length && ["red", "blue", undefined].every((c) => !covered(c).length);
  // With the assassin in view and few plain cards, this may be a key in unusual colours.
  const isVivid = model && chromaOf(model.face) > VIVID;
  const areBystandersUnlike = byFace(covered("neutral")).length > 1;
  const mostAssassins = plain.length > MOST_PLAIN_IN_A_KEY * looks.length ? 1 : 0;
  const mayBeKey = covered("assassin").length > mostAssassins || (isVivid && areBystandersUnlike);
  if (!model || mayBeKey || !(isDuet || isFew(covered("neutral")))) {
    doubts.push(`The cards' colours are like neither a key nor a game under way. ${NO_COVERS}`);
    return looks.map(({ word }) => ({ word, revealed: !word }));
  }
  const isMottled = (team) => byFace(covered(team)).length > 1;
  if (isVivid || ["red", "blue"].some(isMottled)) doubts.push(UNSURE);
  const unknown = [...covered(undefined), ...(isDuet ? [] : covered("green"))];
  if (areBystandersUnlike) unknown.push(...covered("neutral"));
  if (unknown.length) doubts.push(NO_COLORS);
  if (covered("assassin").length) doubts.push("The assassin looks covered, which ends the game.");
  if (looks.some((look) => isTrimmed(look) && !differs(look)))
    doubts.push(takenAsCovered("Cards with coloured print, edges or marks"));
  return cards.map((card, at) =>
    unknown.includes(looks[at]) ? { ...card, color: undefined } : card,
  );
}

/** Late in a game, the covered bystanders may outnumber the plain cards. */
function plainGroup(looks, isFew, doubts, memory) {
  const agents = looks.filter((look) => look.isFilled);
  const faces = byFace(looks.filter((look) => !look.isFilled && look.word && !look.signs.struck));
  let groups = faces.flatMap((group) => [...Map.groupBy(group, signsOf).values()]);
  groups.sort((one, other) => other.length - one.length);
  if (groups.length < 2 || !isFew(groups[0])) return groups[0] ?? [];
  for (const isPlainer of [
    ([look]) => memory.plain && haveOneFace(look, memory.plain),
    (group) => group.length > 1,
    ([look]) => !isMarked(look),
    // The agents in view are covered, so they show what else a cover does to a card.
    ([look]) => !agents.some((agent) => signsOf(agent) === signsOf(look)),
  ]) {
    if (groups.some(isPlainer)) groups = groups.filter(isPlainer);
  }
  if (groups.length > 1) doubts.push(UNSURE);
  // Plain cards are mostly near white, or in a dark theme near black, and the print suits them.
  const purity = ([{ face, contrast }]) => Math.abs(lightnessOf(face) - 0.5) + contrast / 2;
  const plainness = (group) => purity(group) + group.length / looks.length;
  return groups.sort((one, other) => plainness(other) - plainness(one))[0] ?? [];
}

function colorOf(look, plain) {
  const hue = hueOf(look.face);
  if (look.isFilled || (look.agent !== plain.agent && look.agent)) return look.agent;
  if (look.unread || haveOneFace(look, plain) || !["gray", "tan"].includes(hue)) return undefined;
  const isDarker = lightnessOf(look.face) < Math.min(0.27, lightnessOf(plain.face) - 0.04);
  return hue === "gray" && isDarker ? "assassin" : "neutral";
}
