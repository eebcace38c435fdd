// Version 1 of saved boards and of links. Anyone can write a link, so every field is checked.

const MOST_CARDS = 100;
const MOST_CLUES = 50;
const COLORS = [null, "red", "blue", "neutral", "assassin", "green"];

/** The value if it is among the choices, or else the first choice. */
const oneOf = (value, choices) => (choices.includes(value) ? value : choices[0]);
const count = (value, most) =>
  Number.isInteger(value) && value >= 0 && value <= most ? value : null;
const list = (value) => (Array.isArray(value) ? value : []);
const isText = (value) => typeof value === "string";

const isBoard = (cards) =>
  Array.isArray(cards) && cards.length <= MOST_CARDS && cards.every((card) => isText(card?.word));

export const readCard = ({ word, color, revealed }) => ({
  word,
  color: oneOf(color, COLORS),
  revealed: revealed === true,
});

export const latestClues = (clues) => clues.slice(-MOST_CLUES);

const readClue = ({ clue, number }) => ({ clue, number: count(number, MOST_CARDS) ?? "unlimited" });

function readGame(data) {
  const heard = list(data.heard).filter((said) => isText(said?.clue));
  return {
    cards: isBoard(data.cards) ? data.cards.map(readCard) : [],
    variant: oneOf(data.variant, ["classic", "duet"]),
    mode: oneOf(data.mode, ["spymaster", "guesser"]),
    team: oneOf(data.team, ["red", "blue"]),
    turnsLeft: count(data.turnsLeft, 11),
    avoid: latestClues(list(data.avoid).filter(isText)),
    // Each clue that a guesser heard, with its team's colour and the words covered before it.
    heard: latestClues(heard).map((said) => ({
      ...readClue(said),
      color: oneOf(said.color, COLORS),
      covered: list(said.covered).filter(isText),
    })),
  };
}

export function readSaved(saved) {
  const data = saved ?? {};
  const { url, side, withTurn } = data.live ?? {};
  return {
    ...readGame(data),
    risk: oneOf(data.risk, ["normal", "careful", "bold"]),
    number: count(data.number, 9),
    strategy: oneOf(data.strategy, ["listener", "careful", "somers", "kim"]),
    keyHidden: data.keyHidden === true,
    live: isText(url) ? { url, side: oneOf(side, [null, "a", "b"]), withTurn: !!withTurn } : null,
  };
}

/** Only the fields that the link has. Throws if it has no board. */
export function readLink(data) {
  if (!isBoard(data.cards)) throw new TypeError("The link has no board");
  const given = Object.entries(readGame(data)).filter(([name]) => data[name] != null);
  return { ...Object.fromEntries(given), clue: isText(data.clue?.clue) && readClue(data.clue) };
}
