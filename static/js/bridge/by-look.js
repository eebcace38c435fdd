// Following a page that is not known, with a small copy of its board for the player to check.

import { el } from "../dom.js";
import { readAnyPage } from "./any-page.js";

// Measuring a whole page is too much work for every look.
const MEASURE_EVERY_MS = 700;

export class ByLook {
  name = "this page";
  measuredAt = -Infinity;
  memory = {};
  // By place on the board: each word as last seen, the covers of the guesser's view, and the
  // player's corrections.
  words = [];
  covered = [];
  mended = [];
  copy = el("div", { class: "cards" });
  control = el(
    "details",
    {},
    el("summary", {}, "Check the cards"),
    this.copy,
    el("p", { class: "remark" }, "Press one to cover or uncover it here."),
  );

  read() {
    if (performance.now() - this.measuredAt > MEASURE_EVERY_MS) this.measure();
    if (!this.game) return null;
    const { cards, hasKey, winner, doubts } = this.game;
    return {
      ...this.game,
      cards: cards.map((card, at) => ({
        ...card,
        word: this.words[at],
        revealed: this.mended[at] ?? (card.revealed || (hasKey && this.covered[at] === true)),
      })),
      over: Boolean(winner),
      doubts: ["Read by its look, which can mislead.", ...doubts],
    };
  }

  measure() {
    this.game = readAnyPage(this.memory);
    this.measuredAt = performance.now();
    if (!this.game) return;
    const { cards, hasKey } = this.game;
    const isKnown = ({ word }, at) => !word || !this.words[at] || word === this.words[at];
    if (cards.length !== this.words.length || !cards.every(isKnown))
      Object.assign(this, { words: [], covered: [], mended: [] });
    this.words = cards.map(({ word }, at) => word || this.words[at] || "");
    if (!hasKey) this.covered = cards.map(({ revealed }) => revealed);
  }

  show(cards) {
    const hadFocus = [...this.copy.children].findIndex((button) => button.matches(":focus"));
    const button = ({ word, color, revealed }, at) =>
      el(
        "button",
        { class: color, "aria-pressed": revealed, onclick: () => (this.mended[at] = !revealed) },
        word || "?",
      );
    this.copy.style.setProperty("--columns", Math.ceil(Math.sqrt(cards.length)));
    this.copy.replaceChildren(...cards.map(button));
    this.copy.children[hadFocus]?.focus();
  }
}
