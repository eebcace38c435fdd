// The controls around the board.

import { $, $$, notice } from "../dom.js";
import { watch } from "../store.js";
import { readAvoided } from "./fields.js";
import { withBystanders, withKeyTurned, withTokensLeft, withTurn, withVariant } from "./moves.js";
import { colorsOf, hasKey } from "./rules.js";
import { brush, now, seesKey, showKey, takeTool, tool, toolsAtHand } from "./seen.js";
import { canUndo, game, play, saved, seat, set, sit, undo, view } from "./state.js";
import { finishTyping } from "./typing.js";

const TOOL_HINTS = {
  cover: "Tap each card as it is touched. Tap it again to correct it.",
  pick: "Tap your own cards to get clues for just those.",
  paint: "Tap or drag to paint. Cards that you leave become bystanders.",
  type: "Type each card, and press Enter for the next.",
};

/** Ties the radio buttons, the field or the menu called `name` to the state. */
function bind(name, read, write) {
  const controls = $$(`[name="${name}"]`);
  const show = (value) => {
    for (const control of controls) {
      if (control.type === "radio") control.checked = control.value === (value ?? "");
      else control.value = value ?? "";
    }
  };
  for (const control of controls) {
    control.addEventListener("change", () => {
      write(control.value);
      // The rules may have refused the change.
      show(read());
    });
  }
  watch(read, show);
}

function bindOption(name, parse = String) {
  bind(name, () => saved.state[name], (value) => saved.update(() => ({ [name]: parse(value) })));
}

const bindGame = (name, read, change) =>
  bind(name, read, (value) => play((old) => change(old, value)));

function offerOnly(name, values) {
  $$(`[name=${name}]`).forEach((radio) => (radio.parentNode.hidden = !values.includes(radio.value)));
}

function chooseRole(chosen) {
  // With no key to give away, a spymaster need not ask again to see it.
  sit({ role: chosen, ...(chosen === "spymaster" && !hasKey(game()) && { shown: game().id }) });
}

function chooseTool(name) {
  if (tool() === "paint") play(withBystanders);
  takeTool(name);
}

bindOption("risk");
bindOption("strategy");
bindOption("number", (value) => Number(value) || null);
bind("mode", () => seat().role, chooseRole);
bind("tool", tool, chooseTool);
bind("brush", brush, (color) => set({ brush: color }));
bindGame("giver", () => now().turn.side, withTurn);
bindGame("giver-late", () => now().turn.side, withTurn);
bindGame("team", () => game().team, (old, team) => ({ ...old, team: team || null }));
bindGame("language", () => game().language, (old, code) => ({
  ...old,
  language: code || undefined,
}));
bindGame("rules", () => game().variant, withVariant);
bindGame("turnsLeft", () => now().tokensLeft, (old, left) => withTokensLeft(old, Number(left)));
bindGame("avoid", () => game().avoid.join(", "), (old, text) => ({
  ...old,
  avoid: readAvoided(text.split(/[\s,;]+/).filter(Boolean)),
}));

watch(toolsAtHand, (tools) => {
  offerOnly("tool", tools);
  $("#tools").hidden = tools.length < 2;
});
watch(() => colorsOf(game()), (colors) => offerOnly("brush", colors));
watch(tool, (name) => ($("#tool-hint").textContent = TOOL_HINTS[name] ?? ""));
// Once a Duet turn is under way, changing sides would cost a timer token.
watch(
  () => Boolean(now().ending) || now().isUnderWay,
  (isFixed) => $$("[name=giver]").forEach((radio) => (radio.disabled = isFixed)),
);
watch(
  () => view.messages,
  (messages) => $("#messages").replaceChildren(...messages.map((m) => notice(m.tone, m.text))),
);
watch(canUndo, (can) => ($("#undo").disabled = !can));
watch(seesKey, (sees) => ($("#hide-key").textContent = sees ? "Hide key" : "Show key"));

$("#hide-key").addEventListener("click", () => (seesKey() ? sit({ shown: null }) : showKey()));
$("#done").addEventListener("click", () => (tool() === "type" ? finishTyping() : chooseTool("cover")));
$("#turn-key").addEventListener("click", () => play(withKeyTurned));
$("#undo").addEventListener("click", undo);
addEventListener("keydown", (event) => {
  const isUndo = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key === "z";
  if (isUndo && !event.target.closest("dialog, input:not([type])")) undo();
});
$$("[data-closes]").forEach((button) => {
  button.addEventListener("click", () => button.closest("dialog").close());
});
