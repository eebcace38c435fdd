// Numbers and clues as players say them.

/** A chance in plain words. An estimate is never shown as impossible or certain. */
export function percent(chance) {
  if (chance < 0.005) return "<1%";
  return chance >= 0.995 ? ">99%" : `${Math.round(chance * 100)}%`;
}

/** "1 guess" or "1,200 guesses" */
export const counted = (count, one, many = `${one}s`) =>
  `${count.toLocaleString("en-US")} ${count === 1 ? one : many}`;

/** "71% all found · 2% assassin" */
export const clueOdds = ({ number, p_all, p_assassin }) =>
  `${percent(p_all)} ${number === 1 ? "found" : "all found"} · ${percent(p_assassin)} assassin`;

export const clueNumber = (number) => (number === "unlimited" ? "∞" : `${number}`);

const NUMBER_NAMES = "zero one two three four five six seven eight nine".split(" ");
// One digit only, since the number in `Apollo 13` is part of the name.
const TYPED_CLUE = new RegExp(
  `^(.*?)(?:[\\s,:;(]+(?:for\\s+|-\\s+)?(\\d|∞|unlimited|${NUMBER_NAMES.join("|")})[).!]*)?$`,
  "is",
);

/** A clue as it was heard: "ocean 2", "Ocean: two", or "ocean" with the number `otherwise`. */
export function typedClue(text, otherwise) {
  const [, clue, said = `${otherwise}`] = text.normalize("NFKC").trim().match(TYPED_CLUE);
  const number = /^\d$/.test(said) ? Number(said) : NUMBER_NAMES.indexOf(said.toLowerCase());
  return { clue, number: number < 0 ? "unlimited" : number };
}
