// Reading a board from a page that is not known, by how it looks. Selenium runs this too.

import { USUAL_CARDS, findGrid } from "./grid.js";
import { withAgents } from "./hues.js";
import { keyedCards, showsKey } from "./key-view.js";
import { lookOf } from "./look.js";
import { plainCards } from "./plain-view.js";
import { isSeen } from "./screen.js";

const TURN = /^\W*(?:it'?s )?(?:(red|blue)(?: team)?(?:['’]s)? turn\b|(?:\w+ )?turn: ?(red|blue))/i;
const WINNER = /^\W*(?:game over\W*)?(red|blue)(?: team)? (?:wins|won|has won)\W*$/i;

/** `{ cards, hasKey, variant, team, winner, over, doubts }`, or null. `memory` links readings. */
export function readAnyPage(memory = {}) {
  const grid = findGrid();
  if (!grid) return null;
  const looksOf = (boxes) => withAgents(boxes.map((box) => lookOf(box, grid.things)));
  const [looks, doubts] = [looksOf(grid.cards), []];
  const isKeyed = showsKey(looks);
  let cards = (isKeyed ? keyedCards : plainCards)(looks, doubts, memory);
  const keyCard = !isKeyed && grid.others.map(looksOf).find((key) => showsKey(key));
  const key = keyCard && keyedCards(keyCard, []);
  const fitsKey = ({ color }, at) => !color || color === key[at].color;
  const hasKeyCard = Boolean(key) && key.every(({ color }) => color) && cards.every(fitsKey);
  if (hasKeyCard) cards = cards.map((card, at) => ({ ...card, color: key[at].color }));
  if (key)
    doubts.push(
      `The key card beside the board ${hasKeyCard ? "was taken as upright" : "does not fit it"}.`,
    );
  if (looks.some((look) => look.unread))
    doubts.push("Some cards bear pictures whose colours could not be told.");
  if (cards.length !== USUAL_CARDS) doubts.push(`${cards.length} cards were found.`);
  const winner = teamSaid(WINNER, grid.things);
  return {
    cards,
    hasKey: isKeyed || hasKeyCard,
    variant: cards.some((card) => card.color === "green") ? "duet" : "classic",
    team: teamSaid(TURN, grid.things),
    winner,
    over: !!winner || cards.some((card) => card.revealed && card.color === "assassin"),
    doubts: [...new Set(doubts)],
  };
}

/** The team that the page names in this way. A log of earlier turns names both. */
function teamSaid(pattern, things) {
  const teams = things.flatMap(({ node }) => {
    const said =
      node.childElementCount < 4 && node.textContent.trim().replace(/\s+/g, " ").match(pattern);
    return said && isSeen(node) ? (said[1] ?? said[2]).toLowerCase() : [];
  });
  return new Set(teams).size === 1 ? teams[0] : undefined;
}
