// What to ask Cluewise about a game, and how to show the answer.
//
// An adviser's `view()` reads the page and gives either `{ message }` or
//   page, state   the hand-over to one of Cluewise's pages
//   route, body   the request, if there is anything to ask yet
// Only what is in `state` and `body` ever leaves the page.

import { el } from "../dom.js";
import { clueOdds, dangersOf, percent, withReason } from "../wording.js";
import { GivenClues } from "./given.js";
import { chanceRow, remark } from "./panel.js";

const FULL_BOARD = 25;
const DUET_AGENTS = 15;
const MOST_AGENTS = 9;
const SHOWN = 5;
const READING_MS = 15000;

const withoutKey = (cards) =>
  cards.map((card) => ({ ...card, color: card.revealed ? card.color : undefined }));

const coveredWords = (cards) => cards.filter((card) => card.revealed).map((card) => card.word);

/** By the site's word, or by the cards, since not every site says so. */
function isOver({ over, cards, hasKey, variant }) {
  const found = (color) => cards.filter((card) => card.revealed && card.color === color).length;
  const isDone = (team) =>
    hasKey
      ? found(team) > 0 && cards.every((card) => card.revealed || card.color !== team)
      : cards.length === FULL_BOARD && found(team) >= MOST_AGENTS;
  const isWon = variant === "duet" ? found("green") >= DUET_AGENTS : ["red", "blue"].some(isDone);
  return over || isWon || found("assassin") > 0;
}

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
    this.clue = el(
      "form",
      { onsubmit: (event) => this.takeClue(event) },
      this.clueBox,
      el("button", { class: "primary" }, "Rank"),
    );
    this.history = el("ol", { class: "given", "aria-label": "Clues so far" });
    this.controls = [this.mode, this.team, this.clue, this.history];
  }

  choice(name, label, options) {
    const pick = (value) => () => (this.picked[name] = value);
    return el(
      "div",
      { class: "choice", role: "group", "aria-label": label },
      Object.entries(options).map(([value, text]) =>
        el("button", { value, onclick: pick(value) }, text),
      ),
    );
  }

  /** The server reads the clue. If it cannot, the text goes on as typed, for Cluewise's page. */
  async takeClue(event) {
    event.preventDefault();
    const { picked } = this;
    const typed = (this.typed = this.clueBox.value.trim());
    const cards = this.site
      .read()
      .cards.filter(({ word }) => word)
      .map(({ word }) => ({ word }));
    const read =
      typed &&
      (await this.server
        .ask("codenames/legality", { cards, clue: typed }, AbortSignal.timeout(READING_MS))
        .then(
          ({ clue, number }) => ({ clue, number: number ?? 1 }),
          () => ({ typed }),
        ));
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
    if (
      !game.isAnySize &&
      (game.cards.length !== FULL_BOARD || !game.cards.every((card) => card.word))
    ) {
      return { message: "There is no full board on this page. Join or start a game." };
    }
    const deal = game.cards.map((card) => card.word).join();
    if (deal !== this.given?.deal) Object.assign(this, { picked: {}, given: new GivenClues(deal) });
    if (isOver(game)) return { message: "The game is over." };
    const variant = game.variant ?? "classic";
    const role = this.settle("mode", game.hasKey && !game.toGuess ? "spymaster" : "guesser");
    const team = variant === "duet" ? undefined : this.settle("team", game.team ?? "red");
    // Whose clue the site shows.
    const giver = variant === "duet" ? (game.toGuess ? "partner" : "me") : (game.turn ?? team);
    if (game.clue)
      this.given.add({
        ...game.clue,
        side: giver,
        covered: coveredWords(game.guessing ?? game.cards),
      });
    const view =
      game.hasKey && role === "spymaster"
        ? this.forClue(game, team ?? "me")
        : this.forGuess(game, variant === "duet" ? "partner" : giver);
    Object.assign(view.state, {
      cards: view.state.cards.filter((card) => card.word),
      team,
      variant,
    });
    Object.assign(view.body, { cards: view.state.cards, team, variant });
    return { ...view, page: "codenames", bothRoles: variant === "duet" && game.hasKey };
  }

  forClue({ cards, turnsLeft, note }, side) {
    const covered = coveredWords(cards);
    const history = this.given
      .of(side)
      .map((said) => ({
        ...said,
        unfound: said.targets?.filter((word) => !covered.includes(word)),
      }));
    const avoid = history.length ? history.map(({ clue }) => clue) : undefined;
    const state = { mode: "spymaster", cards, avoid, turnsLeft };
    if (turnsLeft === 0)
      return {
        state,
        body: {},
        history,
        note: "No turns are left, so no more clues may be given.",
      };
    const body = { limit: SHOWN, turns_left: turnsLeft, avoid };
    return { state, route: "codenames/clues", body, note, history, side };
  }

  forGuess(game, side) {
    const shown = game.variant === "duet" && !game.toGuess ? undefined : game.clue;
    const clue = this.settle("clue", shown, [shown, game.team, game.toGuess]);
    const state = { mode: "guesser", cards: withoutKey(game.guessing ?? game.cards), clue };
    const covered = coveredWords(state.cards);
    const current = clue?.clue && this.hear({ ...clue, side, covered }, clue !== shown);
    // Without their targets, which are the spymaster's alone.
    const history = this.given
      .of(side)
      .filter((said) => said !== current)
      .map((said) => ({ clue: said.clue, number: said.number, side, covered: said.covered }));
    if (history.length) state.heard = history.map((said) => ({ ...said, color: side }));
    if (!clue) {
      const note = [
        game.note,
        (!game.note || game.isAnySize) && "Type the clue that you were given.",
      ];
      return { state, body: {}, history, note: note.filter(Boolean).join(" ") };
    }
    if (clue.typed) {
      // Asked again, so that the panel tells why it failed, or opens the window.
      const handOver = { ...state, clue: undefined, typed: clue.typed };
      return { state: handOver, route: "codenames/legality", body: { clue: clue.typed }, history };
    }
    // Cards covered since the clue was given count against its number.
    const left = clue.number > 0 ? clue.number - (covered.length - current.covered.length) : null;
    const earlier = history.length
      ? history.map((said) => ({ clue: said.clue, number: said.number }))
      : undefined;
    const body = {
      clue: clue.clue,
      number: left === null ? clue.number : Math.max(left, 1),
      earlier,
    };
    const spent = left !== null && left <= 0;
    return { state, route: "codenames/guesses", body, spent, history, note: game.note };
  }

  /** A clue that is typed over another, with no card touched in between, mends it. */
  hear(said, isTyped) {
    const last = this.given.all.at(-1);
    const isMended =
      isTyped &&
      last?.isTyped &&
      last.side === said.side &&
      last.clue !== said.clue &&
      last.covered.length === said.covered.length;
    if (isMended) this.given.remove(last);
    return this.given.add({ ...said, isTyped });
  }

  givenRow({ clue, number, side, unfound }) {
    const forget = () => this.given.remove(this.given.of(side).find((said) => said.clue === clue));
    const remove = {
      class: "skip",
      "aria-label": `Forget ${clue}`,
      title: "Forget it",
      onclick: forget,
    };
    const rest = unfound && (unfound.length ? `Still to find: ${unfound.join(", ")}` : "All found");
    return el(
      "li",
      {},
      el("b", {}, `${clue} ${number}`),
      el("span", { class: "reason" }, rest),
      el("button", remove, "×"),
    );
  }

  showControls({ state, bothRoles, history = [] }) {
    this.history.replaceChildren(...history.map((said) => this.givenRow(said)));
    this.history.hidden = !history.length;
    this.mode.hidden = !bothRoles;
    this.team.hidden = !(state?.mode === "spymaster" && state.team);
    this.clue.hidden = state?.mode !== "guesser";
    for (const button of [...this.mode.children, ...this.team.children]) {
      button.setAttribute("aria-pressed", [state?.mode, state?.team].includes(button.value));
    }
    const clue = state?.clue ? `${state.clue.clue} ${state.clue.number}` : (state?.typed ?? "");
    if (clue !== this.shownClue) this.clueBox.value = this.shownClue = clue;
  }

  advice(reply, { spent, side, state }) {
    const give = ({ word, number, targets }) =>
      this.given.add({ clue: word, number, targets, side, covered: coveredWords(state.cards) });
    if (reply.clues)
      return [
        el(
          "ol",
          {},
          reply.clues.map((clue) => clueRow(clue, give)),
        ),
      ];
    if (!reply.guesses) return [remark("Press Rank again.")];
    const plan = reply.guesses.slice(0, spent ? 0 : reply.stop_after).map(({ word }) => word);
    const rows = reply.guesses
      .slice(0, Math.max(SHOWN, plan.length))
      .map((guess) =>
        chanceRow(
          plan.includes(guess.word) ? "best" : "",
          guess.p_meant,
          el("b", {}, guess.word),
          guess.reason && el("span", { class: "reason" }, guess.reason),
        ),
      );
    return [el("ol", {}, rows), remark(plan.length ? `Touch ${plan.join(", ")}.` : "Pass now.")];
  }
}

const clueRow = (clue, give) =>
  el(
    "li",
    { class: "clue" },
    el("b", {}, `${clue.word} ${clue.number}`),
    el("span", { class: "odds" }, clueOdds(clue)),
    el(
      "button",
      { class: "give", "aria-label": `Mark ${clue.word} as given`, onclick: () => give(clue) },
      "Given",
    ),
    el(
      "span",
      { class: "targets" },
      clue.targets.map((word) => withReason(word, clue.reasons)).join(" · "),
    ),
    dangersOf(clue).map(({ word, probability }) =>
      el(
        "span",
        { class: "danger" },
        `Beware ${withReason(word, clue.reasons)} (${percent(probability)})`,
      ),
    ),
  );
