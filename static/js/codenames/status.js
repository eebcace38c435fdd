// The line above the board: whose turn it is, the clue, the score and the ending.

import { symbol } from "../card.js";
import { $, el } from "../dom.js";
import { watch } from "../store.js";
import { counted } from "../wording.js";
import { language } from "./language.js";
import { withPass } from "./moves.js";
import { COLORS, SIDES, cause, clueText, result, touchText } from "./names.js";
import { agentColor, colorsOf, hasKey, isDuet, isUnplayed, starter } from "./rules.js";
import { now, tool, wordsOf } from "./seen.js";
import { game, play } from "./state.js";

const DUET_TURNS = {
  me: { clue: "Your clue", guess: "Partner guesses" },
  partner: { clue: "Partner’s clue", guess: "You guess" },
};

const SETTING_UP = { type: "Type the cards", paint: "Paint the key" };

const isSettingUp = () => tool() in SETTING_UP && isUnplayed(game());

// Without the key, only the players know which team has the extra card.
const isStarterUnknown = () => starter(game()) === null && !hasKey(game());

const asksWhoStarts = () => isStarterUnknown() && tool() === "cover" && !now().ending;

/** How far the typing or the painting has come. */
function tally() {
  const { cards } = game();
  if (tool() === "type") return `${wordsOf(cards).filter(Boolean).length} of ${cards.length}`;
  const painted = (color) => cards.filter((card) => card.color === color).length;
  return colorsOf(game()).map((color) => `${COLORS[color]} ${painted(color)}`).join(" · ");
}

function headline() {
  const { turn, ending, isUnderWay, tokensLeft } = now();
  if (isSettingUp()) return SETTING_UP[tool()];
  if (ending) return result(ending, game().variant);
  if (tokensLeft === 0) return "Sudden death";
  if (turn.clue) return clueText(turn.clue);
  if (isDuet(game())) return DUET_TURNS[turn.side][isUnderWay ? "guess" : "clue"];
  return `${SIDES[turn.side]}’s turn`;
}

function detail() {
  const { turn, turns, ending, guessesLeft, tokensLeft } = now();
  if (isSettingUp()) return tally();
  if (ending) return cause(game(), ending);
  if (tokensLeft === 0) return "No more clues. Any miss loses.";
  if (turn.clue && isDuet(game())) return DUET_TURNS[turn.side].guess;
  if (turn.clue) {
    const left = guessesLeft ? `has ${counted(guessesLeft, "guess", "guesses")} left` : "guesses";
    return `${SIDES[turn.side]} ${left}`;
  }
  const last = turn.touches.at(-1) ?? turns.at(-1)?.touches.at(-1);
  if (last) return touchText(game(), last);
  if (isDuet(game()) && !turns.length && !now().table.some((card) => card.revealed)) {
    return "Either of you may start";
  }
  return game().live ? "" : "Tap touched cards";
}

function color() {
  const { turn, ending } = now();
  if (isSettingUp()) return "neutral";
  if (ending && !ending.winner) return "assassin";
  return agentColor(game(), ending?.winner ?? turn.side);
}

const counts = () => ({
  agents: now().counts.map((each) => (isStarterUnknown() ? { ...each, left: null } : each)),
  tokensLeft: now().tokensLeft,
});

function drawCounts({ agents, tokensLeft }) {
  const count = (name, number, label, ...icon) =>
    el("p", { class: "count", id: `count-${name}` },
      el("strong", {}, icon, number), " ", el("span", {}, label));
  const teams = agents.map(({ color, found, left }) => {
    const name = el("span", { class: "visually-hidden" }, color);
    const shown = count(color, left ?? found, left === null ? "found" : "left", symbol(color));
    shown.append(" ", name);
    return shown;
  });
  const tokens = tokensLeft === null ? [] : [count("tokens", tokensLeft, tokensLeft === 1 ? "turn" : "turns")];
  $("#counts").replaceChildren(...teams, ...tokens);
}

watch(headline, (text) => {
  const isClue = now().turn.clue && text === clueText(now().turn.clue);
  $("#headline").replaceChildren(isClue ? el("span", { lang: language() }, text) : text);
});
watch(detail, (text) => ($("#detail").textContent = text));
watch(color, (name) => ($("#status").dataset.color = name));
watch(counts, drawCounts);
watch(isSettingUp, (hidden) => ($("#counts").hidden = hidden));
watch(
  () => Boolean(now().ending),
  (isOver) => $("#status").classList.toggle("over", isOver),
);
watch(
  () => Boolean(now().ending || game().live) || now().tokensLeft === 0 || isSettingUp(),
  (hidden) => ($("#pass").hidden = hidden),
);
watch(asksWhoStarts, (asks) => ($("#who-starts").hidden = !asks));
$("#pass").addEventListener("click", () => play(withPass));
$("#who-starts").addEventListener("click", ({ target }) => {
  const first = target.closest("button")?.value;
  if (first) play((old) => ({ ...old, first }));
});
