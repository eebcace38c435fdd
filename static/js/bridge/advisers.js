// What to ask Cluewise about a game, and how to show the answer.
//
// An adviser's `view()` reads the page and gives either `{ message }` or
//   page, state   the hand-over to one of Cluewise's pages
//   route, body   the request, if there is anything to ask yet
// Only what is in `state` and `body` ever leaves the page.

import { el } from "../dom.js";
import { clueOdds, dangersOf, percent, withReason } from "../wording.js";
import { chanceRow, remark } from "./panel.js";

const FULL_BOARD = 25;
const SHOWN = 5;
const READING_MS = 15000;

const withoutKey = (cards) =>
  cards.map((card) => ({ ...card, color: card.revealed ? card.color : undefined }));

export class BoardAdviser {
  // What the player has picked in the panel, and what the game said at the time.
  picked = {};
  said = {};

  constructor(site, server) {
    Object.assign(this, { site, server });
    this.team = this.choice("team", "Team", { red: "Red", blue: "Blue" });
    this.mode = this.choice("mode", "Role", { spymaster: "Give a clue", guesser: "Guess" });
    const box = { "aria-label": "Clue and number", placeholder: "Clue, such as ocean 2" };
    this.clueBox = el("input", { ...box, maxlength: 80, autocomplete: "off" });
    this.clue = el("form", { onsubmit: (event) => this.takeClue(event) },
      this.clueBox, el("button", { class: "primary" }, "Rank"));
    this.controls = [this.mode, this.team, this.clue];
  }

  choice(name, label, options) {
    const pick = (value) => () => (this.picked[name] = value);
    return el("div", { class: "choice", role: "group", "aria-label": label },
      Object.entries(options).map(([value, text]) =>
        el("button", { value, onclick: pick(value) }, text)));
  }

  /** The server reads the clue. If it cannot, the text goes on as typed, for Cluewise's page. */
  async takeClue(event) {
    event.preventDefault();
    const { picked } = this;
    const typed = (this.typed = this.clueBox.value.trim());
    const cards = this.site.read().cards.map(({ word }) => ({ word }));
    const read = typed && await this.server
      .ask("codenames/legality", { cards, clue: typed }, AbortSignal.timeout(READING_MS))
      .then(({ clue, number }) => ({ clue, number: number ?? 1 }), () => ({ typed }));
    if (typed === this.typed) picked.clue = read || undefined;
  }

  /** The player's pick, or else what the game says. A pick lasts until `news` changes. */
  settle(name, fromGame, news = fromGame) {
    const said = JSON.stringify(news);
    if (said !== this.said[name]) delete this.picked[name];
    this.said[name] = said;
    return this.picked[name] ?? fromGame;
  }

  view() {
    const game = this.site.read();
    if (game.cards.length !== FULL_BOARD || !game.cards.every((card) => card.word)) {
      return { message: "There is no full board on this page. Join or start a game." };
    }
    const deal = game.cards.map((card) => card.word).join();
    if (deal !== this.deal) Object.assign(this, { deal, picked: {}, given: null });
    if (game.over) return { message: "The game is over." };
    const variant = game.variant ?? "classic";
    const role = this.settle("mode", game.hasKey && !game.toGuess ? "spymaster" : "guesser");
    const team = variant === "duet" ? undefined : this.settle("team", game.team ?? "red");
    const view = game.hasKey && role === "spymaster" ? this.forClue(game) : this.forGuess(game);
    Object.assign(view.state, { team, variant });
    Object.assign(view.body, { cards: view.state.cards, team, variant });
    return { ...view, page: "codenames", bothRoles: variant === "duet" && game.hasKey };
  }

  forClue({ cards, turnsLeft, note }) {
    const body = { limit: SHOWN, turns_left: turnsLeft };
    return { state: { mode: "spymaster", cards }, route: "codenames/clues", body, note };
  }

  forGuess(game) {
    const clue = this.settle("clue", game.clue, [game.clue, game.team, game.toGuess]);
    const state = { mode: "guesser", cards: withoutKey(game.guessing ?? game.cards), clue };
    if (!clue) return { state, body: {}, note: game.note ?? "Type the clue that you were given." };
    if (clue.typed) {
      // Asked again, so that the panel tells why it failed, or opens the window.
      const handOver = { ...state, clue: undefined, typed: clue.typed };
      return { state: handOver, route: "codenames/legality", body: { clue: clue.typed } };
    }
    // Cards covered since the clue was given count against its number.
    const covered = state.cards.filter((card) => card.revealed).length;
    const said = JSON.stringify([clue.clue.toLowerCase(), game.team]);
    if (this.given?.said !== said) this.given = { said, covered };
    const left = clue.number > 0 ? clue.number - (covered - this.given.covered) : null;
    const body = { clue: clue.clue, number: left === null ? clue.number : Math.max(left, 1) };
    return { state, route: "codenames/guesses", body, spent: left !== null && left <= 0 };
  }

  showControls({ state, bothRoles }) {
    this.mode.hidden = !bothRoles;
    this.team.hidden = !(state?.mode === "spymaster" && state.team);
    this.clue.hidden = state?.mode !== "guesser";
    for (const button of [...this.mode.children, ...this.team.children]) {
      button.setAttribute("aria-pressed", [state?.mode, state?.team].includes(button.value));
    }
    const clue = state?.clue ? `${state.clue.clue} ${state.clue.number}` : (state?.typed ?? "");
    if (clue !== this.shownClue) this.clueBox.value = this.shownClue = clue;
  }

  advice(reply, { spent }) {
    if (reply.clues) return [el("ol", {}, reply.clues.map(clueRow))];
    if (!reply.guesses) return [remark("Press Rank again.")];
    const plan = reply.guesses.slice(0, spent ? 0 : reply.stop_after).map(({ word }) => word);
    const rows = reply.guesses.slice(0, Math.max(SHOWN, plan.length)).map((guess) =>
      chanceRow(plan.includes(guess.word) ? "best" : "", guess.p_meant, el("b", {}, guess.word),
        guess.reason && el("span", { class: "reason" }, guess.reason)));
    return [el("ol", {}, rows), remark(plan.length ? `Touch ${plan.join(", ")}.` : "Pass now.")];
  }
}

const clueRow = (clue) =>
  el("li", { class: "clue" },
    el("b", {}, `${clue.word} ${clue.number}`),
    el("span", { class: "odds" }, clueOdds(clue)),
    el("span", { class: "targets" },
      clue.targets.map((word) => withReason(word, clue.reasons)).join(" · ")),
    dangersOf(clue).map(({ word, probability }) =>
      el("span", { class: "danger" },
        `Beware ${withReason(word, clue.reasons)} (${percent(probability)})`)));
