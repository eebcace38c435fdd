// The controls around the board, and which parts of the page are on show.

import { symbol } from "../card.js";
import { $, $$, el, notice } from "../dom.js";
import { latestClues } from "./format.js";
import { colorsInPlay, seesKey, tool, toolsAtHand } from "./game.js";
import { play, set, state, undo, watch } from "./store.js";

const TOOL_HINTS = {
  cover: "Tap a card to cover it.",
  pick: "Tap your own cards to get clues for just those.",
  type: "Type each card, and press Enter for the next.",
};

// An element with data-when="NAME" is on show while that holds.
const conditions = () => ({
  empty: !state.cards.length,
  board: state.cards.length > 0,
  spymaster: state.mode === "spymaster",
  guesser: state.mode === "guesser",
  key: seesKey(),
  classic: state.variant === "classic",
  duet: state.variant === "duet",
  live: state.live !== null,
  listener: state.strategy === "listener",
});

/** Ties the radio buttons or the menu called `name` to the state. */
function bind(name, { read = () => state[name], write = (value) => set({ [name]: value }) } = {}) {
  const controls = $$(`[name="${name}"]`);
  controls.forEach((control) => control.addEventListener("change", () => write(control.value)));
  watch(read, (value) => {
    for (const control of controls) {
      if (control.type === "radio") control.checked = control.value === value;
      else control.value = value ?? "";
    }
  });
}

function toolHint() {
  if (!tool()) return "";
  const paints = state.mode === "guesser" ? "cover it as" : "paint it";
  return TOOL_HINTS[tool()] ?? `Tap a card to ${paints} ${tool()}.`;
}

/** How many cards of each colour are left. Without the key, how many are covered. */
function tally() {
  const counted = state.cards.filter((card) => card.revealed !== seesKey());
  const counts = colorsInPlay().map((color) => [
    color,
    counted.filter((card) => card.color === color).length,
  ]);
  return { title: seesKey() ? "Left" : "Covered", counts };
}

function drawTally({ title, counts }) {
  const parts = counts.map(([color, count]) =>
    el("span", {}, symbol(color), ` ${count}`, el("span", { class: "visually-hidden" }, color)),
  );
  $("#tally").replaceChildren(title, ...parts);
}

["mode", "variant", "risk", "strategy"].forEach((name) => bind(name));
for (const name of ["number", "turnsLeft"]) {
  bind(name, { write: (value) => set({ [name]: value ? Number(value) : null }) });
}
bind("tool", { read: () => tool() ?? null });
bind("team", {
  // A team chosen by hand stays chosen as a live game moves on.
  write: (team) => set({ team, live: state.live && { ...state.live, withTurn: false } }),
});
bind("avoid", {
  read: () => state.avoid.join(", "),
  write: (text) => play({ avoid: latestClues(text.split(/[\s,;]+/).filter(Boolean)) }),
});

watch(conditions, (holds) => {
  $$("[data-when]").forEach((part) => (part.hidden = !holds[part.dataset.when]));
});
watch(toolsAtHand, (tools) => {
  $$("[name=tool]").forEach((radio) => (radio.parentNode.hidden = !tools.includes(radio.value)));
  $("#tools").hidden = tools.length < 2;
});
watch(toolHint, (hint) => ($("#tool-hint").textContent = hint));
watch(tally, drawTally);
watch(
  () => state.messages,
  (messages) => $("#messages").replaceChildren(...messages.map((m) => notice(m.tone, m.text))),
);
watch(
  () => state.canUndo,
  (canUndo) => ($("#undo").disabled = !canUndo),
);
watch(
  () => state.keyHidden,
  (hidden) => ($("#hide-key").textContent = hidden ? "Show key" : "Hide key"),
);

$("#hide-key").addEventListener("click", () => set({ keyHidden: !state.keyHidden }));
$("#undo").addEventListener("click", undo);
addEventListener("keydown", (event) => {
  const isUndo = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key === "z";
  if (isUndo && !event.target.closest("dialog, input:not([type])")) undo();
});
$$("[data-closes]").forEach((button) => {
  button.addEventListener("click", () => button.closest("dialog").close());
});
