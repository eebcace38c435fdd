// Recent games: whatever replaces a game puts the old one here.

import { el } from "./dom.js";
import { isSame } from "./store.js";

const MOST_GAMES = 30;

const when = new Intl.DateTimeFormat("en", {
  month: "short",
  day: "numeric",
  hour: "numeric",
  minute: "numeric",
});

/** The `{at, game}` entries that `read` accepts. One damaged game does not cost the others. */
export function readRecent(entries, read) {
  return (Array.isArray(entries) ? entries : []).flatMap((entry) => {
    try {
      return [{ at: Number(entry.at) || 0, game: read(entry.game) }];
    } catch {
      return [];
    }
  });
}

/** The list once `leaving`, which may be null, has made way for `coming`. Latest first. */
export function shelved(recent, leaving, coming) {
  const others = recent.filter(({ game }) => !isSame(game, coming) && !isSame(game, leaving));
  const kept = leaving && !isSame(leaving, coming) ? [{ at: Date.now(), game: leaving }] : [];
  return [...kept, ...others].slice(0, MOST_GAMES);
}

/** Fills the list in `section`. `describe(game)` gives a title and a line below it. */
export function showRecent(section, recent, describe, open) {
  const row = ({ at, game }) => {
    const [title, detail] = describe(game);
    const parts = [el("strong", {}, title), el("time", {}, when.format(at)), el("span", {}, detail)];
    return el("li", {}, el("button", { type: "button", onclick: () => open(game) }, parts));
  };
  section.querySelector(".recent").replaceChildren(...recent.map(row));
  section.hidden = !recent.length;
}
