// The rules that the host chooses, in the lobby and in the room: templates/room/settings.html.

import { $$, el } from "../dom.js";

const houseRules = (form) => $$("[name=house_rules]", form);

export const readSettings = (form) => ({
  timer_seconds: Number(form.elements.timer_seconds.value),
  referee: form.elements.referee.checked,
  house_rules: houseRules(form)
    .filter((box) => box.checked)
    .map((box) => box.value),
  spymaster_help: form.elements.spymaster_help.checked,
});

export function showSettings(form, room) {
  const { timer_seconds: timer, referee, spymaster_help: help } = form.elements;
  const value = String(room.timer_seconds ?? 0);
  if (![...timer.options].some((option) => option.value === value)) {
    timer.append(el("option", { value }, `${value} seconds`));
  }
  timer.value = value;
  referee.checked = room.referee;
  help.checked = room.spymaster_help;
  for (const box of houseRules(form)) box.checked = room.house_rules.includes(box.value);
}
