// Asking the server: for advice that keeps up with the state, or once, at the press of a button.

import { api, pause } from "../api.js";
import { el, notice } from "../dom.js";
import { watch } from "../store.js";
import { isPreparing } from "./language.js";
import { game } from "./state.js";

// Long enough for a run of key presses to make one request.
const SETTLE_MS = 120;

/**
 * POSTs `question()` to `path` whenever it or the language changes, and calls `show(reply)`: with
 * null if there is no question, or no answer. A newer question cancels the last, so a slow reply
 * is never shown.
 * `region` is marked busy meanwhile, and `notices` gets the warnings or the error.
 */
export function keepAsking(path, question, { show, region, notices, settle = SETTLE_MS }) {
  let pending;
  const finish = (reply, ...remarks) => {
    region.removeAttribute("aria-busy");
    notices?.replaceChildren(...remarks);
    show(reply);
  };
  const ask = async (body) => {
    pending?.abort();
    if (!body) return finish(null);
    const { signal } = (pending = new AbortController());
    region.setAttribute("aria-busy", "true");
    if (isPreparing()) return;
    await pause(settle);
    if (signal.aborted) return;
    try {
      const reply = await api(path, { ...body, language: game().language }, { signal });
      const warnings = (reply.warnings ?? []).map((text) => notice("warning", text));
      if (!signal.aborted) finish(reply, ...warnings);
    } catch (error) {
      if (!signal.aborted) finish(null, failure(error, () => ask(body)));
    }
  };
  watch(
    () => [question(), game().language, isPreparing()],
    ([body]) => ask(body),
  );
}

function failure(error, retry) {
  const mayPass = error.status === 0 || error.status === 429 || error.status >= 500;
  const shown = notice("error", error.message);
  if (mayPass) shown.append(" ", el("button", { class: "small", onclick: retry }, "Try again"));
  return shown;
}

/** Runs `work`, unless `button` is still busy with it. A failure goes to `complain(message)`. */
export async function whileBusy(button, work, complain) {
  if (button.ariaBusy) return;
  button.ariaBusy = "true";
  await work().catch((error) => complain(error.message));
  button.ariaBusy = null;
}
