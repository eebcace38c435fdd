// Giving a clue: the form, the assistant's help, and appeals to the opposing spymaster.

import { readClue } from "../api.js";
import { symbol } from "../card.js";
import { $, el, notice } from "../dom.js";
import { clueOdds, dangersOf, percent, withReason } from "../wording.js";
import { patch } from "./patch.js";
import { clueText } from "./words.js";

const form = $("#clue-form");
const fields = form.elements;

// What this page has learnt since the last move: the assistant's `help`, and a `refused` clue.
let turn = {};

export function drawClue(session, act) {
  const { room } = session;
  if (turn.version !== room.version) turn = { version: room.version };
  form.hidden = !session.seatFor("clue");
  $("#ask-help").hidden = form.hidden || !room.spymaster_help;
  const { clues = [], warnings = [] } = (!$("#ask-help").hidden && turn.help) || {};
  patch($("#help"), [...warnings.map((text) => notice("warning", text)), ...clues.map(offer)]);
  patch($("#appeal"), [appeal(session, act)]);
}

export function listenForClues(session, act) {
  const typed = () => readClue(fields.word.value, session.room.cards, fields.number.value);
  const give = async (asked) => {
    const clue = await typed();
    try {
      await session.move("clue", clue);
      form.reset();
    } catch (error) {
      asked.refused = error.code === "illegal_clue" && clue;
      throw error;
    } finally {
      drawClue(session, act);
    }
  };
  const ask = (button, question) => async () => {
    const asked = turn;
    button.ariaBusy = "true";
    try {
      asked.help = await session.help(await question());
    } finally {
      button.ariaBusy = null;
      drawClue(session, act);
    }
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    act(() => give(turn));
  };
  $("#suggest").onclick = () => act(ask($("#suggest"), () => ({})));
  $("#score-clue").onclick = () => form.reportValidity() && act(ask($("#score-clue"), typed));
}

/** Choosing a clue only fills in the form. */
function offer(clue) {
  const choose = () => {
    fields.word.value = clue.word;
    fields.number.value = clue.number;
    $("button", form).focus();
  };
  const dangers = dangersOf(clue).map(({ word, color, probability }) =>
    el("span", {}, symbol(color ?? "neutral"), ` ${word} ${percent(probability)}`),
  );
  return el(
    "button",
    { class: "offer", onclick: choose },
    el("strong", { class: "word" }, clueText(clue)),
    el("span", {}, clue.targets.map((word) => withReason(word, clue.reasons)).join("; ")),
    el("span", { class: "hint" }, clueOdds(clue)),
    dangers.length > 0 && el("span", { class: "hint row" }, "Beware", dangers),
  );
}

function appeal(session, act) {
  const { appeal: waiting, judge: id, seats } = session.room;
  const judge = seats.find((seat) => seat.id === id);
  const button = (id, text, request) => el("button", { id, onclick: () => act(request) }, text);
  const row = (text, ...buttons) =>
    el("div", { class: "notice row" }, el("span", { class: "grow" }, text), buttons);
  if (!judge) return null;
  if (waiting && session.seats.some((seat) => seat.id === id)) {
    return row(
      `Will you allow the clue ${clueText(waiting)}? The referee says: ${waiting.reason}`,
      button("allow", "Allow it", () => session.rule(waiting.word, true)),
      button("refuse", "Refuse it", () => session.rule(waiting.word, false)),
    );
  }
  if (turn.refused && !form.hidden) {
    const ask = async () => {
      const clue = turn.refused;
      turn.refused = null;
      await session.move("clue", { ...clue, appeal: true });
      form.reset();
    };
    const text = `The opposing spymaster may allow ${clueText(turn.refused)}.`;
    return row(text, button("ask-judge", `Ask ${judge.name}`, ask));
  }
  return waiting && row(`Waiting for ${judge.name} to rule on ${clueText(waiting)}.`);
}
