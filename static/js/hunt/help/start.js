// Help me: the player gives the site's results, and gets nudges or the solver's next word.

import { api } from "../../api.js";
import { copy } from "../../clipboard.js";
import { $$, el } from "../../dom.js";
import { onHandOver } from "../../links.js";
import { showRecent } from "../../recent.js";
import { isSame, watch } from "../../store.js";
import { percent } from "../../wording.js";
import { dayName } from "../days.js";
import { game, guessCount } from "../games.js";
import { showBigWord, showCandidates } from "../lists.js";
import { summary } from "../plots.js";
import { chosenOptions, startFields } from "./fields.js";
import * as edits from "./history.js";
import { nudge, showNudges } from "./nudges.js";
import { choose, offer, showRows, startRows, withdraw } from "./rows.js";
import { change, current, panel, replace, resume, wish } from "./state.js";

const OTHER_SUGGESTIONS = 4;

const { root, part, say, attempt, store } = panel;
const entry = part("entry").elements;

// The latest advice, and the position that it is on.
let advice = null;
let advised = null;
let asking = new AbortController();

const isFresh = () => isSame(advised, edits.told(current()));

/** Starts the tab. `reveal` brings it to the front when a link hands a game over. */
export function startHelp(reveal) {
  startFields();
  startRows(afterAdding);
  listen();
  onHandOver(
    (state) => {
      takeOver(edits.checked(state));
      reveal();
    },
    (message) => {
      reveal();
      say("errors", [message], "error");
    },
  );
  watch(() => [current(), mode(), game.day()], show);
  watch(() => [edits.told(current()), store.state.options], ask);
  watch(
    () => store.state.recent,
    (recent) => showRecent(part("recent"), recent, describe, resume),
  );
}

/** A later position of the open game keeps what the link cannot know. */
function takeOver(linked) {
  const old = current();
  // A list that is sorted best first does not tell when the win came.
  const isSorted = linked.guesses.length > 1 && game.isWin(linked.guesses[0]);
  const sent = { ...linked, uncounted: isSorted && !linked.won_at };
  if (edits.isEmpty(old) || !edits.isContinuedBy(old, sent)) return replace(sent);
  const { nudges, date, length, first_letter } = old;
  const letters = sent.length || sent.first_letter ? {} : { length, first_letter };
  return resume({ ...sent, ...letters, nudges, date });
}

const describe = ({ guesses, date }) => [
  (date ? `${dayName(date)}: ` : "") + (guesses.length ? summary(guesses) : "No guesses"),
  guesses.map((row) => row.word).join(", "),
];

/** What the top of the page shows. Only "solution" may name a word that could be the secret. */
function mode() {
  if (edits.isStale(current())) return "stale";
  return current().guesses.some(game.isWin) ? "solved" : (wish.state.wants ?? "question");
}

function show() {
  const history = current();
  const isUndated = !history.date && !edits.isEmpty(history);
  const date = edits.isEmpty(history) ? game.day() : history.date;
  const title = date === game.day() ? "Today's game" : "An earlier game";
  part("title").textContent = title;
  part("date").textContent = date ? dayName(date) : "";
  part("new-day").hidden = mode() !== "stale" && !isUndated;
  part("new-day-text").textContent = isUndated
    ? "This game was saved without a date. Is it today's?"
    : `The site has a new secret since your game of ${dayName(history.date ?? date)}.`;
  part("question").hidden = mode() !== "question";
  part("wishes").hidden = !["nudge", "solution"].includes(mode());
  part("nudging").hidden = mode() !== "nudge";
  for (const radio of $$("[name=wants]", root)) radio.checked = radio.value === wish.state.wants;
  showNudges();
  showAdvice();
}

function ask() {
  say("remarks", []);
  asking.abort();
  asking = new AbortController();
  const { signal } = asking;
  const sent = edits.told(current());
  const work = async () => {
    try {
      advice = await api(`${game.name}/next`, { ...sent, ...chosenOptions() }, { signal });
    } catch (error) {
      if (!signal.aborted) advice = null;
      throw error;
    } finally {
      if (!signal.aborted) {
        advised = sent;
        part("retry").hidden = Boolean(advice);
        showAdvice();
      }
    }
  };
  attempt(part("next"), work, "failures");
}

function showAdvice() {
  const history = current();
  const isOpen = mode() === "solution" && advice && !advice.solved;
  const [first, ...others] = isOpen ? advice.suggestions : [];
  const secret = mode() === "solved" && history.guesses.find(game.isWin).word;
  part("next").hidden = !secret && mode() !== "solution";
  part("next").classList.toggle("solved", Boolean(secret));
  part("heading").textContent = secret ? verdict(history) : "Try next";
  showBigWord(part("word"), secret || first?.word || "…");
  part("chance").textContent =
    first && history.guesses.length ? `${percent(first.probability)} chance that it is the secret` : "";
  part("copy").hidden = !first;
  part("others").hidden = !others.length;
  part("other-words").replaceChildren(
    ...others
      .slice(0, OTHER_SUGGESTIONS)
      .map(({ word }) => el("button", { class: "quiet small", onclick: () => choose(word) }, word)),
  );
  const candidates = isOpen && !edits.isEmpty(history) ? advice.candidates : [];
  showCandidates(part("candidates"), candidates, choose);
  part("likeliest").hidden = !candidates.length;
  say("warnings", mode() === "stale" ? [] : (advice?.warnings ?? []), "warning");
  // Until the reply comes, the advice is on the position before.
  if (mode() === "solution" && isFresh()) offer(first?.word ?? "");
  showRows(advice?.doubtful);
}

const verdict = ({ uncounted }) =>
  advice?.solved && isFresh() && !uncounted ? `Solved in ${guessCount(advice.solved_in)}` : "Solved";

function afterAdding() {
  // A row that was there already changes nothing, but the form still needs its next word.
  showAdvice();
  (mode() === "solution" ? entry.result : entry.word).focus();
}

function want(wants) {
  const isFirst = !wish.state.wants;
  wish.update(() => ({ wants }));
  if (!isFirst) return;
  (wants === "nudge" ? part("nudge") : entry.result).focus();
  if (wants === "nudge" && current().guesses.length && !current().nudges.length) nudge();
}

function listen() {
  const onClick = (name, handle) => part(name).addEventListener("click", handle);
  const leaving = (act) => () => {
    act();
    part("open-paste").focus();
  };
  onClick("copy", () => copy(part("word").textContent, part("copy")));
  onClick("retry", ask);
  onClick("clear", () => replace(edits.EMPTY));
  onClick("start-today", leaving(() => replace(edits.EMPTY)));
  onClick("go-on", leaving(() => change((old) => ({ ...old, resumed: game.day() }))));
  onClick("nudge", () => nudge());
  onClick("want-nudge", () => want("nudge"));
  onClick("want-solution", () => want("solution"));
  part("wishes").addEventListener("change", (event) => want(event.target.value));
  watch(() => [mode(), current().date], withdraw);
}
