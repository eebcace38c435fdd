// Asking before something that the other players would feel.

import { $ } from "../dom.js";

const dialog = $("#confirm");

/** Resolves to whether the player pressed the button called `verb`. */
export function confirmed(question, detail, verb) {
  $("h2", dialog).textContent = question;
  $("p", dialog).textContent = detail;
  $("[value=yes]", dialog).textContent = verb;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((answer) => (dialog.onclose = () => answer(dialog.returnValue === "yes")));
}
