// What every tab does: keep its state, show sentences, and wait for the server.

import { $, el, sentence } from "../dom.js";
import { load, save } from "../saved.js";
import { game } from "./games.js";

export function openPanel(name) {
  const root = $(`#${name}`);
  const key = `${game.name}.${name}`;
  const part = (wanted) => $(`[data-part="${wanted}"]`, root);

  const say = (where, sentences, tone = "") =>
    part(where).replaceChildren(
      ...sentences.map((text) => el("p", { class: `notice ${tone}` }, sentence(text))),
    );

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

  return { root, part, say, attempt, load: () => load(key), save: (state) => save(key, state) };
}

export function onSubmit(form, handle) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    handle(form.elements, event.submitter);
  });
}
