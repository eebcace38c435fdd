// What every tab does: keep its state, show sentences and dialogs, and wait for the server.

import { $, notice } from "../dom.js";
import { Store } from "../store.js";
import { game } from "./games.js";

/** `read` makes the tab's state of what was stored, in `version` or an earlier one. */
export function openPanel(name, read = (stored) => stored, version = 1) {
  const root = $(`#${name}`);
  const store = new Store(`${game.name}.${name}`, read, { version });
  const part = (wanted) => $(`[data-part="${wanted}"]`, root);

  const say = (where, sentences, tone = "") =>
    part(where).replaceChildren(...sentences.map((text) => notice(tone, text)));

  /** Runs `work`, with `region` marked as busy, and shows any failure. */
  async function attempt(region, work, where = "errors") {
    say(where, []);
    region.setAttribute("aria-busy", "true");
    try {
      await work();
    } catch (error) {
      // Aborted work has been overtaken by other work, which is still busy.
      if (error.name === "AbortError") return;
      say(where, [error.message], "error");
    }
    region.removeAttribute("aria-busy");
  }

  function openDialog(name) {
    say(`${name}-errors`, []);
    part(name).parentElement.showModal();
  }

  /** A dialog's buttons each make a change, and it closes once that has worked. */
  function onDialog(name, changes) {
    const dialog = part(name).parentElement;
    part(name).elements.cancel.addEventListener("click", () => dialog.close());
    onSubmit(part(name), (fields, button) => {
      if (button.ariaBusy) return;
      const work = async () => {
        await changes[button.value](fields);
        dialog.close();
      };
      attempt(button, work, `${name}-errors`);
    });
  }

  return { root, part, say, attempt, openDialog, onDialog, store };
}

export function onSubmit(form, handle) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    handle(form.elements, event.submitter);
  });
}
