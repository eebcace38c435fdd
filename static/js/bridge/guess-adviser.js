// The adviser for Contexto and Semantle. It names no likely secret unless the player asks for it.

import { $, el } from "../dom.js";
import { NUDGE_STEPS } from "../wording.js";
import { chanceRow, remark } from "./panel.js";

const WORDS_SHOWN = 5;
// In the storage of the game's own site, which is all that a bookmark can reach.
const WISH_KEY = "cluewise.wish.1";
const WISHES = { nudge: "Nudges", solution: "Solution" };

function storedWish() {
  try {
    return Object.keys(WISHES).find((wish) => wish === localStorage.getItem(WISH_KEY));
  } catch {
    return undefined;
  }
}

export class GuessAdviser {
  rejected = new Set();
  wants = storedWish();
  // The step that was last asked for, the game at that time, and the nudge that came.
  asked = null;
  given = null;

  constructor(site) {
    this.site = site;
    this.wishes = el("div", { class: "choice", role: "group", "aria-label": "Kind of help" },
      Object.entries(WISHES).map(([value, text]) =>
        el("button", { value, onclick: () => this.want(value) }, text)));
    this.again = el("button", { class: "again", onclick: () => this.ask(this.level) });
    // A double click must not climb two steps, the second of which may be the answer.
    const climb = (event) => event.detail < 2 && this.ask(this.level + 1);
    this.further = el("button", { class: "further primary", onclick: climb });
    this.controls = [this.wishes, this.further, this.again];
  }

  get level() {
    return this.given?.level ?? 0;
  }

  want(wish) {
    this.wants = wish;
    try {
      localStorage.setItem(WISH_KEY, wish);
    } catch {
      // The panel then asks again next time.
    }
  }

  ask(level) {
    this.asked = { level, state: this.state };
  }

  view() {
    if (!$(this.site.signature)) return null;
    const refusal = this.site.refusal?.();
    if (refusal) return { notes: [refusal] };
    const game = this.site.read();
    if (!game) return { notes: ["The guesses cannot be read. Paste them into Cluewise instead."] };
    game.rejected?.forEach((word) => this.rejected.add(word));
    const rows = new Set(game.guesses.map((row) => JSON.stringify(row)));
    // Rows go only when the site moves to another game.
    if (this.asked?.state.guesses.some((row) => !rows.has(JSON.stringify(row)))) {
      this.asked = this.given = null;
    }
    const state = (this.state = { ...game, rejected: [...this.rejected] });
    const { page } = this.site;
    const view = { page, state, wants: this.wants };
    // A nudge comes when it is asked for, not with every guess.
    if (this.wants === "nudge" && JSON.stringify(this.asked?.state) === JSON.stringify(state)) {
      return { ...view, route: `${page}/nudge`, body: { ...state, level: this.asked.level } };
    }
    return { ...view, route: `${page}/next`, body: { ...state, limit: WORDS_SHOWN } };
  }

  showControls({ state, route }) {
    const isNudging = state && !state.won_at && this.wants === "nudge";
    const next = NUDGE_STEPS[this.level];
    this.wishes.hidden = !state || Boolean(state.won_at);
    for (const button of this.wishes.children) {
      button.setAttribute("aria-pressed", button.value === this.wants);
    }
    this.further.hidden = !isNudging || !next;
    this.further.textContent =
      next === NUDGE_STEPS.at(-1) ? "Show the answer" : `Nudge me: ${next?.toLowerCase()}`;
    this.again.hidden = !isNudging || !this.level || route.endsWith("nudge");
    this.again.textContent = `Again: ${NUDGE_STEPS[this.level - 1]?.toLowerCase()}`;
  }

  advice(reply, view) {
    if (reply.solved) return [remark("Solved!")];
    if (!this.wants) {
      return [remark("Would you like a nudge, or the solution? Nudges keep the secret until you ask.")];
    }
    if (this.wants === "solution") return this.solution(reply);
    if (reply.level) this.given = reply;
    this.showControls(view);
    return this.given ? this.nudge(this.given, view.state) : [remark("Each nudge tells a little more.")];
  }

  nudge({ level, text, word }, { guesses, rejected }) {
    const said = el("p", { class: "nudge" }, el("b", {}, `${level}. ${NUDGE_STEPS[level - 1]}`), text);
    if (!word || rejected.includes(word) || guesses.some((row) => row.word === word)) return [said];
    return [said, el("ol", {}, el("li", { class: "chance best", style: { "--chance": 0 } }, this.buttons(word)))];
  }

  solution({ suggestions }) {
    const rows = suggestions.map(({ word, probability }, index) =>
      chanceRow(index ? "" : "best", probability, ...this.buttons(word)));
    return [el("ol", {}, rows), remark("Pick a word to fill the game's box, then press Enter.")];
  }

  buttons(word) {
    const skip = { "aria-label": `The site refused ${word}`, title: "The site refused it" };
    return [
      el("button", { class: "word", onclick: () => this.type(word) }, word),
      el("button", { class: "skip", ...skip, onclick: () => this.rejected.add(word) }, "×"),
    ];
  }

  /** Fills the box as typing would, so that a React page notices. The player still submits. */
  type(word) {
    const box = $(this.site.input);
    if (!box) return;
    Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, "value").set.call(box, word);
    box.dispatchEvent(new Event("input", { bubbles: true }));
    box.focus();
  }
}
