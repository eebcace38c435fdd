// A line in a list of cards, with the chance that each is picked first.

import { symbol } from "../card.js";
import { bar, el } from "../dom.js";
import { percent } from "../wording.js";

export const chanceRow = ({ word, probability, color }, isWanted) =>
  el(
    "li",
    { class: isWanted && "planned" },
    el("span", {}, color && symbol(color), ` ${word}`),
    bar(probability),
    el("span", { class: "number" }, percent(probability)),
  );
