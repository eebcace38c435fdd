// Comparing the cards' looks, to tell the teams' colours from the page's own.

import { USUAL_CARDS } from "./grid.js";
import { chromaOf, hueOf, isAlike, lightnessOf } from "./paint.js";
import { groupsOf } from "./screen.js";

// The largest share of a board that each team has, with a margin. Duet has 15 agents in 25.
const LARGEST_TEAMS = { red: 0.45, blue: 0.45, green: 0.62 };

export const NO_COVERS = "Cluewise could not tell which cards are covered, so it took none to be.";
export const NO_COLORS = "The colours of some cards could not be told.";
export const takenAsCovered = (cards) => `${cards} were taken as covered. Check which are covered.`;

export const isMarked = ({ signs }) => Object.values(signs).includes(true);
export const having = (looks, agent) => looks.filter((look) => look.agent === agent);
export const isBlack = ({ face }) => hueOf(face) === "gray" && lightnessOf(face) < 0.3;
export const haveOneFace = (one, other) =>
  isAlike(one.face, other.face) && one.unread === other.unread;
export const byFace = (looks) =>
  groupsOf(looks, (look) => looks.find((like) => haveOneFace(like, look)));

/** 17 agents in 25, or about that share of another board. A running game has fewer covered. */
export function hasAllAgents(looks) {
  const [red, blue] = ["red", "blue"].map((agent) => having(looks, agent).length);
  const least = looks.length === USUAL_CARDS ? 17 : 0.62 * looks.length;
  return red + blue >= least && Math.abs(red - blue) < 3;
}

/** Adds `agent`, a team's hue, and `isFilled`, whether the face has it or only the trim. */
export function withAgents(looks) {
  const faces = teamHues(looks.map(({ face }) => [face]));
  const filled = looks.map((look, at) => ({ ...look, agent: faces[at], isFilled: !!faces[at] }));
  if (hasAllAgents(filled)) return filled;
  const trims = teamHues(looks.map(({ trim }) => trim));
  // One coloured edge among filled cards is the keyboard's focus, or a player's pick.
  if (faces.some(Boolean) && trims.filter((hue, at) => hue && !faces[at]).length < 2) return filled;
  return filled.map((look, at) => ({ ...look, agent: look.agent ?? trims[at] }));
}

/** If more cards bear a hue than a team has, its commonest or dullest shade is the page's own. */
function teamHues(colorsOfCards) {
  let left = colorsOfCards.map((colors) => colors.filter((color) => LARGEST_TEAMS[hueOf(color)]));
  for (const [hue, share] of Object.entries(LARGEST_TEAMS)) {
    const isTooCommon = (test) =>
      left.filter((colors) => colors.some(test)).length > share * left.length;
    const hasHue = (color) => hueOf(color) === hue;
    while (isTooCommon(hasHue)) {
      const shades = left
        .flat()
        .filter(hasHue)
        .sort((one, other) => chromaOf(one) - chromaOf(other));
      const own =
        shades.find((shade) => isTooCommon((color) => isAlike(color, shade))) ?? shades[0];
      left = left.map((colors) => colors.filter((color) => !isAlike(color, own)));
    }
  }
  // A red badge on a blue edge is neither team's.
  return left.map((colors) =>
    groupsOf(colors, hueOf).length === 1 ? hueOf(colors[0]) : undefined,
  );
}
