// Which parts of the page are on show.

import { $$ } from "../dom.js";
import { watch } from "../store.js";
import { hasKey, isDuet, isUnplayed } from "./rules.js";
import { needsClue, now, role, seesKey, tool } from "./seen.js";
import { game, saved, view } from "./state.js";

// An element with data-when="NAME OTHER" is on show while all of those hold.
function conditions() {
  const board = game().cards.length > 0;
  const over = Boolean(now().ending);
  return {
    board,
    choosing: !board || view.choosing,
    playing: board && !view.choosing,
    over,
    on: !over,
    spymaster: role() === "spymaster",
    guesser: role() === "guesser",
    key: seesKey(),
    clueing: needsClue(),
    advising: needsClue() || (role() === "guesser" && now().tokensLeft !== 0),
    concealable: hasKey(game()) && (isDuet(game()) || role() === "spymaster"),
    turnable: hasKey(game()) && game().cards.length === game().columns ** 2,
    classic: !isDuet(game()),
    duet: isDuet(game()),
    timed: now().tokensLeft !== 0,
    untimed: now().tokensLeft === 0,
    live: game().live !== null,
    painting: tool() === "paint",
    editing: tool() === "paint" || tool() === "type",
    unplayed: isUnplayed(game()),
    listener: saved.state.strategy === "listener",
  };
}

watch(conditions, (holds) => {
  for (const part of $$("[data-when]")) {
    part.hidden = !part.dataset.when.split(" ").every((name) => holds[name]);
  }
});
