// What to ask Cluewise about a game, and how to show the answer.
//
// An adviser's `view()` reads the page, and gives null if its game is not there, or else
//   notes         what to tell the player
//   page, state   the hand-over to one of Cluewise's pages, while the game runs
//   route, body   the request, if there is anything to ask yet
// Only what is in `state` and `body` ever leaves the page.

import { $, el } from "../dom.js";
import { SHOWN, clueRow, givenRow, guessList } from "./advice-rows.js";
import { GivenClues } from "./given.js";
import { USUAL_CARDS } from "./grid.js";
import { remark } from "./panel.js";

const DUET_AGENTS = 15;
const MOST_AGENTS = 9;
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
      : cards.length === USUAL_CARDS && found(team) >= MOST_AGENTS;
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
    this.controls = [this.mode, this.team, this.clue, this.history, site.control ?? []].flat();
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
    const cards = this.cards.filter(({ word }) => word).map(({ word }) => ({ word }));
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

  /** A known site counts only with a full board, since a copy of it may have been changed. */
  game() {
    if (!this.site.signature) return this.site.read();
    const game = $(this.site.signature) && this.site.read();
    return game?.cards.length === USUAL_CARDS && game.cards.every(({ word }) => word) ? game : null;
  }

  view() {
    const game = this.game();
    if (!game) return null;
    const cards = (this.cards = game.cards);
    const deal = cards.map((card) => card.word).join();
    if (deal !== this.given?.deal) Object.assign(this, { picked: {}, given: new GivenClues(deal) });
    if (isOver(game)) return { cards, notes: ["The game is over."] };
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
    const notes = [...(game.doubts ?? []), view.note ?? []].flat();
    return {
      ...view,
      cards,
      notes,
      page: "codenames",
      bothRoles: variant === "duet" && game.hasKey,
    };
  }

  forClue({ cards, turnsLeft }, side) {
    const covered = coveredWords(cards);
    const history = this.given.of(side).map((said) => ({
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
    return { state, route: "codenames/clues", body, history, side };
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
    if (!clue) return { state, body: {}, history, note: "Type the clue that you were given." };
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
    return { state, route: "codenames/guesses", body, spent, history };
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

  showControls({ cards, state, bothRoles, history = [] }) {
    this.site.show?.(cards);
    this.history.replaceChildren(
      ...history.map((said) => givenRow(said, () => this.given.remove(said))),
    );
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
    return guessList(reply.guesses, spent ? 0 : reply.stop_after);
  }
}
