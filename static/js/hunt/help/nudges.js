// The nudges that the player has had, and the button for the next.

import { api } from "../../api.js";
import { el } from "../../dom.js";
import { isSame } from "../../store.js";
import { NUDGE_STEPS } from "../../wording.js";
import { game } from "../games.js";
import { chosenOptions } from "./fields.js";
import { nextLevel, told, withNudge } from "./history.js";
import { choose, offer } from "./rows.js";
import { change, current, panel } from "./state.js";

const { part, attempt } = panel;

export function nudge(level = nextLevel(current()), button = part("nudge")) {
  if (button.ariaBusy) return;
  attempt(button, async () => {
    const sent = told(current());
    const given = await api(`${game.name}/nudge`, { ...sent, ...chosenOptions(), level });
    // It would be about another game.
    if (!isSame(sent, told(current()))) return;
    change((old) => withNudge(old, given));
    offer(given.word ?? "");
    if (!button.checkVisibility()) part("nudges").focus({ preventScroll: true });
  });
}

/** Unsure steps often offer the same word. Only the latest spells that out. */
function withoutEcho(given, place, nudges) {
  const isEchoed = nudges.slice(place + 1).some(({ text }) => text === given.text);
  return isEchoed ? { ...given, text: "The solver could not tell yet.", word: null } : given;
}

function step({ level, kind, text, word }, isLatest) {
  const { guesses, rejected } = current();
  const isTried = rejected.includes(word) || guesses.some((row) => row.word === word);
  const name = NUDGE_STEPS[level - 1];
  const again = kind === "probe" || kind === "answer" || !word ? "Ask again" : "Another";
  const onclick = (event) => (word && !isTried ? choose(word) : nudge(level, event.currentTarget));
  const label = word && !isTried ? `Use “${word}”` : again;
  return el(
    "li",
    { "aria-current": isLatest ? "step" : null },
    el("div", {}, el("h3", {}, `${level}. ${name}`), el("p", {}, text)),
    el("button", { class: "quiet small", "aria-label": `${label}: ${name}`, onclick }, label),
  );
}

export function showNudges() {
  const { guesses } = current();
  const nudges = current().nudges.map(withoutEcho);
  const inOrder = nudges.toSorted((one, other) => one.level - other.level);
  part("nudges").replaceChildren(...inOrder.map((each) => step(each, each === nudges.at(-1))));
  const next = NUDGE_STEPS[nextLevel(current()) - 1];
  const isLast = next === NUDGE_STEPS.at(-1);
  part("nudge").hidden = !next;
  part("nudge").className = isLast ? "danger" : "primary";
  part("nudge").textContent = isLast ? "Show the answer" : `Nudge me: ${next?.toLowerCase()}`;
  part("nudge-hint").textContent = nudges.length
    ? ""
    : `${guesses.length ? "Each" : "Add or paste your guesses first. Each"} nudge tells a little more than the last.`;
}
