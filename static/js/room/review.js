// The review of the last finished game. It stays through the next deal, for those still reading.

import { $, el, notice } from "../dom.js";
import { clueOdds, withReason } from "../wording.js";
import { face } from "./board.js";
import { touched } from "./history.js";
import { TEAMS, clueText, colorOf } from "./words.js";

const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 30_000;

const panel = $("#review");
let reviewed = null;

export function drawReview(session) {
  const { last_finished: game, phase } = session.room;
  panel.hidden = game === null;
  // Until the next deal, the room's own board is the final one.
  $("#final").hidden = phase === "over";
  if (game === reviewed) return;
  reviewed = game;
  if (game === null) return;
  panel.open = phase === "over";
  $("summary", panel).textContent = `Review of game ${game}`;
  $("#final").replaceChildren();
  show(el("li", { class: "muted" }, el("span", { class: "spinner" }), " Going over the clues…"));
  load(session, game, FIRST_RETRY_MS);
}

/** For the player who deals again, and so has finished reading. */
export const closeReview = () => (panel.open = false);

const show = (...items) => $("ol", panel).replaceChildren(...items.filter(Boolean));
const warning = (text) => el("li", {}, notice("warning", text));

async function load(session, game, pause) {
  if (game !== reviewed || session.isClosed) return;
  try {
    const review = await session.review(game);
    if (game === reviewed) showReview(review);
  } catch (error) {
    if (game === reviewed) show(warning(`${error.message} The review will try again by itself.`));
    setTimeout(load, pause, session, game, Math.min(2 * pause, LONGEST_RETRY_MS));
  }
}

function showReview({ cards, clues, sudden_death: last, warnings }) {
  $("#final").replaceChildren(...cards.map((card) => face(card, [], { disabled: true })));
  show(
    ...warnings.map(warning),
    ...clues.map(reviewedClue),
    clues.length === 0 && el("li", { class: "muted" }, "No clue was given."),
    last.length > 0 && suddenDeath(last),
  );
}

function suddenDeath(guesses) {
  const sides = [...Map.groupBy(guesses, (guess) => guess.team)].map(([team, own]) =>
    el("div", { class: "row" }, el("span", { class: "hint" }, TEAMS[team]), own.map(touched)),
  );
  return el("li", { "data-color": "assassin" }, el("h3", {}, "Sudden death"), sides);
}

function reviewedClue(clue) {
  const hint = clue.meant ?? clue.instead;
  const aims = hint?.targets.map((word) => withReason(word, hint.reasons));
  const given = el("h3", { class: "word" }, `${TEAMS[clue.team]}: ${clueText(clue)}`);
  return el(
    "li",
    { "data-color": colorOf(clue.team) },
    el("div", { class: "row" }, given, clue.guesses.map(touched)),
    hint && el("p", {}, advice(clue), aims.join("; "), "."),
    hint &&
      el("p", { class: "hint" }, `${hint.expected_cards.toFixed(1)} found on average · ${clueOdds(hint)}`),
  );
}

const advice = ({ meant, instead }) =>
  meant
    ? "The bot meant "
    : [
        "The assistant would have given ",
        el("strong", { class: "word" }, clueText(instead)),
        ", for ",
      ];
