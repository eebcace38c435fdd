// Advice that keeps up with the state.

import { api } from "../api.js";
import { el, notice } from "../dom.js";
import { watch } from "../store.js";

// Long enough for a run of key presses to make one request.
const SETTLE_MS = 120;

/**
 * POSTs `question()` to `path` whenever it changes, and calls `show(reply)`: with null if there is
 * no question, or no answer. A newer question cancels the last, so a slow reply is never shown.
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
    await new Promise((resolve) => setTimeout(resolve, settle));
    try {
      const reply = await api(path, body, { signal });
      const warnings = (reply.warnings ?? []).map((text) => notice("warning", text));
      if (!signal.aborted) finish(reply, ...warnings);
    } catch (error) {
      if (!signal.aborted) finish(null, failure(error, () => ask(body)));
    }
  };
  watch(question, ask);
}

function failure(error, retry) {
  const mayPass = error.status === 0 || error.status === 429 || error.status >= 500;
  const shown = notice("error", error.message);
  if (mayPass) shown.append(" ", el("button", { class: "small", onclick: retry }, "Try again"));
  return shown;
}
