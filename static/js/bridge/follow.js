// Following the game on this page, with new advice after each move.

import { el } from "../dom.js";
import { BoardAdviser } from "./advisers.js";
import { boardSites } from "./boards.js";
import { ByLook } from "./by-look.js";
import { GuessAdviser } from "./guess-adviser.js";
import { guessSites } from "./guesses.js";
import { openPanel, remark } from "./panel.js";
import { NoReply, Server } from "./server.js";

const LOOK_EVERY_MS = 250;
const ASKING = "Asking Cluewise… If your browser asks for permission, allow it.";
const NO_GAME =
  "No game is in view. Join or start one, or else give Cluewise a paste or a screenshot of it.";

export class Follower {
  constructor(address, css) {
    this.panel = openPanel(css);
    this.server = new Server(address, this.panel.closed);
    this.advisers = [
      ...boardSites.map((site) => new BoardAdviser(site, this.server)),
      ...guessSites.map((site) => new GuessAdviser(site)),
      new BoardAdviser(new ByLook(), this.server),
    ];
  }

  start() {
    const timer = setInterval(() => this.look(), LOOK_EVERY_MS);
    this.panel.closed.addEventListener("abort", () => {
      clearInterval(timer);
      this.asking?.abort();
    });
    this.show(remark("Reading the game…"));
    this.look();
  }

  /** Cards animate, so a position counts once two looks agree on it. */
  look() {
    const [adviser, view] = this.firstView();
    const position = JSON.stringify(view);
    if (position === this.seen && position !== this.advised) {
      this.advised = position;
      this.showFrame(adviser, view);
      this.advise(adviser, view);
    }
    this.seen = position;
  }

  firstView() {
    for (const adviser of this.advisers) {
      const view = adviser.view();
      if (view) return [adviser, view];
    }
    return [undefined, { notes: [NO_GAME] }];
  }

  showFrame(adviser, view) {
    const { site, controls, footer } = this.panel;
    site.textContent = adviser?.site.name ?? "";
    if (adviser !== this.adviser) controls.replaceChildren(...(adviser?.controls ?? []));
    this.adviser = adviser;
    adviser?.showControls(view);
    const open = el("button", { class: "open", onclick: () => this.server.open(view) },
      "Open in Cluewise");
    footer.replaceChildren(...(view.state ? [open] : []));
  }

  async advise(adviser, view) {
    this.asking?.abort();
    const { signal } = (this.asking = new AbortController());
    // Advice stays, dimmed, until the next comes; but not clues once the key has been put away.
    if (view.route !== this.route) this.show(remark(ASKING));
    this.route = view.route;
    const following = view.state && this.server.update(view);
    const notes = view.notes?.length ? [remark(view.notes.join(" "))] : [];
    if (!view.route) return this.show(...notes);
    this.panel.advice.setAttribute("aria-busy", true);
    try {
      const reply = await this.server.ask(view.route, view.body, signal);
      const warnings = reply.warnings.map((warning) => remark(warning, "warning"));
      if (!signal.aborted) this.show(...notes, ...adviser.advice(reply, view), ...warnings);
    } catch (error) {
      if (signal.aborted) return;
      if (error instanceof NoReply && !error.stopped) this.handOver(view, error, following);
      else this.show(...notes, remark(error.message, "error"), this.retryButton());
    }
  }

  /** Opens a window by itself only once, so that one which the player has closed stays closed. */
  handOver(view, error, following) {
    const opening = !following && !this.handedOver;
    this.handedOver = true;
    if (opening) this.server.open(view);
    const open = following || (opening && this.server.window);
    const where = open ? "The advice is in a window of its own." : "Open the advice in a window.";
    this.show(remark(`${error.message} ${where}`, "warning"));
  }

  retryButton() {
    return el("button", { class: "retry", onclick: () => (this.advised = null) }, "Try again");
  }

  show(...nodes) {
    this.panel.advice.removeAttribute("aria-busy");
    this.panel.advice.replaceChildren(...nodes);
  }
}
