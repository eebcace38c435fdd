// Sharing the game as a link, and opening one.

import { copy } from "../clipboard.js";
import { $ } from "../dom.js";
import { linkTo, onHandOver } from "../links.js";
import { isSame } from "../store.js";
import { VERSION, readLink, writeLink } from "./format.js";
import { hear } from "./guesses.js";
import { withClueOnce } from "./moves.js";
import { hasKey, isDuet } from "./rules.js";
import { role, seesKey } from "./seen.js";
import { game, open, say, seat } from "./state.js";

const link = $("#share-link");
const withKey = $("#share-key");

/** A key is shown at once only if the link is for a spymaster and nobody here is kept from one. */
function seatFor(next, linkRole) {
  if (linkRole === "guesser") {
    const keepsKey = next.id === game().id && isDuet(next);
    return { role: "guesser", ...(!keepsKey && { shown: null }) };
  }
  if (next.id === game().id && seesKey() && hasKey(game())) return {};
  const isKeptFromKey = seat().role === "guesser" || (hasKey(game()) && !seesKey());
  return { shown: linkRole === "spymaster" && !isKeptFromKey ? next.id : null };
}

function openLink(data, version) {
  const linked = readLink(data, version, game());
  const isOpen = isSame({ ...linked.game, id: game().id }, game());
  open(
    (current) => (isOpen ? current : { ...linked.game, live: null }),
    (next) => seatFor(next, linked.role),
  );
  if (linked.role !== "guesser" && role() === "guesser" && !seesKey()) {
    say("", "This link holds the key. It stays hidden until you ask for it.");
  }
  // The bookmarklet could not reach the server to have this read.
  if (typeof data.typed === "string") hear(data.typed, 1, withClueOnce);
}

function drawLink() {
  link.value = linkTo(writeLink(game(), withKey.checked));
  $("#share-note").classList.toggle("warning", withKey.checked);
  $("#share-note").textContent = withKey.checked
    ? "This link holds the key. Send it only to a spymaster."
    : `This link does not hold the key, so it is safe for ${isDuet(game()) ? "your partner" : "guessers"}.`;
}

$("#share").addEventListener("click", () => {
  withKey.checked = false;
  withKey.disabled = !seesKey() || !hasKey(game());
  drawLink();
  $("#share-dialog").showModal();
});
withKey.addEventListener("change", drawLink);
$("#copy").addEventListener("click", () => copy(link.value, $("#copy")));
onHandOver(openLink, (message) => say("error", message), VERSION);
