// The game in the players' words.

import { clueNumber } from "../wording.js";

export const SIDES = { red: "Red", blue: "Blue", me: "You", partner: "Your partner" };

export const COLORS = {
  red: "Red",
  blue: "Blue",
  green: "Agent",
  neutral: "Bystander",
  assassin: "Assassin",
};

export const clueText = ({ word, number }) => `${word} ${clueNumber(number)}`;

export const cardName = (game, place) => game.cards[place].word.toUpperCase() || `Card ${place + 1}`;

const PROVED = { green: "an agent", neutral: "a bystander", assassin: "an assassin" };

/** "CHAIR was a bystander." */
export const touchText = (game, { place, color }) =>
  `${cardName(game, place)} was ${PROVED[color] ?? color}.`;

export function result({ winner }, variant) {
  if (winner) return winner === "both" ? "You win together" : `${SIDES[winner]} wins`;
  return variant === "duet" ? "The game is lost" : "The game is over";
}

export function cause(game, { by, move, winner }) {
  if (by === "site") return "The site has ended the game.";
  if (by === "time") return `${touchText(game, move)} In sudden death, any miss loses.`;
  if (by === "agents") return `Every ${winner === "both" ? "" : `${winner} `}agent is found.`;
  const assassin = `the assassin, ${cardName(game, move.place)}`;
  return move.side ? `${SIDES[move.side]} touched ${assassin}.` : `Someone touched ${assassin}.`;
}
