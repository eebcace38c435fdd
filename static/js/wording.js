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

/** "BAT: the animal", or the bare card where no reason is known. */
export const withReason = (word, reasons) =>
  Object.hasOwn(reasons ?? {}, word) ? `${word}: ${reasons[word]}` : word;

export const NUDGE_STEPS = [
  "A warmer word",
  "A theme",
  "A much closer word",
  "Length and first letter",
  "The answer",
];

// A wrong card less likely than this is not worth a mention.
const NOTABLE_DANGER = 0.02;

export const dangersOf = (clue) =>
  clue.dangers.filter((card) => card.probability >= NOTABLE_DANGER);
