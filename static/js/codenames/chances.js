// A line in a list of cards, with the chance that each is picked first.

import { symbol } from "../card.js";
import { el, percent } from "../dom.js";

export const chanceRow = ({ word, probability, color }, isWanted) =>
  el(
    "li",
    { class: isWanted && "planned" },
    el("span", {}, color && symbol(color), ` ${word}`),
    el("span", { class: "bar", style: { "--share": probability } }),
    el("span", { class: "number" }, percent(probability)),
  );
