// The panel's frame. A shadow root keeps the game's styles out of it, and its styles in.

import { $, el, sentence } from "../dom.js";
import { percent } from "../wording.js";

const TAG = "cluewise-panel";

export function openPanel(css) {
  $(TAG)?.dispatchEvent(new Event("close"));
  const closing = new AbortController();
  const host = el(TAG, { onclose: () => closing.abort() });
  closing.signal.addEventListener("abort", () => host.remove());

  // A page's content security policy can refuse a style element, but not a constructed sheet.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  const root = host.attachShadow({ mode: "open" });
  root.adoptedStyleSheets = [sheet];

  const site = el("span", { class: "site" });
  const controls = el("div", { class: "controls" });
  const advice = el("div", { class: "advice", "aria-live": "polite" });
  const footer = el("footer");
  const close = { class: "close", "aria-label": "Close Cluewise", onclick: () => closing.abort() };
  const title = el("summary", {}, el("strong", {}, "Cluewise"), site);
  root.append(
    el("aside", { "aria-label": "Cluewise", lang: "en" },
      el("details", { open: true }, title, controls, advice, footer),
      el("button", close, "×")),
  );
  // Games listen for keys on the whole page.
  for (const type of ["keydown", "keypress", "keyup"]) {
    host.addEventListener(type, (event) => event.stopPropagation());
  }
  host.addEventListener("keydown", (event) => event.key === "Escape" && closing.abort());
  document.documentElement.append(host);
  return { site, controls, advice, footer, closed: closing.signal };
}

export const remark = (text, kind = "") => el("p", { class: `remark ${kind}` }, sentence(text));

/** One row of a ranking, with a bar as long as its chance. */
export const chanceRow = (kind, chance, label, ...after) =>
  el("li", { class: `chance ${kind}`, style: { "--chance": chance } },
    label, el("span", { class: "odds" }, percent(chance)), after);
