// Following a page that is not known, with a small copy of its board for the player to check.

import { el } from "../dom.js";
import { readAnyPage } from "./any-page.js";

// Measuring a whole page is too much work for every look.
const MEASURE_EVERY_MS = 700;
// On a large page with no board, the rest after measuring is this many times as long as it took.
const REST = 5;

export class ByLook {
  name = "this page";
  dueAt = 0;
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
    if (performance.now() > this.dueAt) this.measure();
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
    const began = performance.now();
    this.game = readAnyPage(this.memory);
    const took = performance.now() - began;
    this.dueAt = began + took + Math.max(MEASURE_EVERY_MS, this.game ? 0 : REST * took);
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
