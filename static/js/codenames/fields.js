// Reading the fields of a saved game or a link. Anyone can write a link, so each is checked.

export const MOST_CARDS = 100;
export const MOST_AVOIDED = 50;
export const COLORS = [null, "red", "blue", "neutral", "assassin", "green"];
export const TEAMS = [null, "red", "blue"];

/** The value if it is among the choices, or else the first choice. */
export const oneOf = (value, choices) => (choices.includes(value) ? value : choices[0]);
export const count = (value, most) =>
  Number.isInteger(value) && value >= 0 && value <= most ? value : null;
export const list = (value) => (Array.isArray(value) ? value : []);
export const isText = (value) => typeof value === "string";
export const readNumber = (number) => count(number, MOST_CARDS) ?? "unlimited";
export const readAvoided = (words) => list(words).filter(isText).slice(-MOST_AVOIDED);

export function readCards(cards) {
  if (cards.length > MOST_CARDS || !cards.every((card) => isText(card.word))) {
    throw new TypeError("This is not a board");
  }
  return cards.map(({ word, color, revealed }) => ({
    word,
    color: oneOf(color, COLORS),
    revealed: revealed === true,
  }));
}
