// Following a game on another site.

import { api } from "../api.js";
import { $, sentence } from "../dom.js";
import { watch } from "../store.js";
import { whileBusy } from "./asking.js";
import { readCards } from "./fields.js";
import { startLanguage } from "./language.js";
import { withLanguage, withTokensLeft, withTurn } from "./moves.js";
import { isDuet } from "./rules.js";
import { role } from "./seen.js";
import { levelWith, withEnd } from "./snapshot.js";
import { game, open, put, say, seat } from "./state.js";

const POLL_MS = 3000;
const POLL_AFTER_FAILURE_MS = 10000;

const dialog = $("#follow-dialog");
const form = $("form", dialog);
let timer;
let pending;

function report(text, failed = false) {
  $("#live").classList.toggle("error", failed);
  // A status is read aloud each time that it is written.
  if ($("#live-status").textContent !== text) $("#live-status").textContent = text;
}

/** The side that gives the clue. In Duet, a site names the side that guesses. */
function giverIn({ variant, turn }, { side }) {
  if (variant === "classic") return turn;
  if (!side) return "partner";
  return turn && (turn === side ? "partner" : "me");
}

/** The game, brought level with a reading of the site. The next deal there is a new game here. */
function followed(current, reading, { url, side, role: readAs, language }) {
  const { variant, turns_left: tokensLeft } = reading;
  const guesser = readAs === "guesser" ? "me" : "partner";
  let next = levelWith(current, { cards: readCards(reading.cards), variant, guesser });
  const giver = giverIn(reading, { side });
  if (giver) next = withTurn(next, giver);
  if (isDuet(next) && tokensLeft !== null) next = withTokensLeft(next, tokensLeft);
  if (reading.over) next = withEnd(next, reading.winner);
  return { ...withLanguage(next, language), live: { url, side } };
}

const question = () => game().live && { ...game().live, role: role(), language: game().language };

async function poll() {
  clearTimeout(timer);
  pending?.abort();
  const asked = question();
  if (!asked || document.hidden) return;
  const { signal } = (pending = new AbortController());
  try {
    const reading = await api("boards/scrape", asked, { signal });
    if (signal.aborted) return;
    timer = setTimeout(poll, POLL_MS);
    report(`Following ${asked.url}`);
    put((old) => (old.live?.url === asked.url ? followed(old, reading, asked) : old));
    if (reading.warnings.length) say("warning", ...reading.warnings);
  } catch (error) {
    if (signal.aborted) return;
    timer = setTimeout(poll, POLL_AFTER_FAILURE_MS);
    report(`${error.message} The board may be out of date.`, true);
  }
}

export function offerToFollow(url) {
  form.elements.url.value = url;
  form.elements.seat.value = seat().role;
  form.elements.side.value = game().live?.side ?? "";
  $("#follow-error").replaceChildren();
  dialog.showModal();
  form.elements.url.select();
}

const complain = (message) => $("#follow-error").replaceChildren(...sentence(message));

async function start() {
  const fields = Object.fromEntries(new FormData(form));
  const [url, side] = [fields.url.trim(), fields.side || null];
  const asked = { url, side, role: fields.seat, language: startLanguage() };
  const reading = await api("boards/scrape", asked);
  if (!dialog.open) return;
  open(
    (current) => followed(current, reading, asked),
    ({ id }) => ({ role: asked.role, shown: asked.role === "spymaster" ? id : null }),
  );
  say("warning", ...reading.warnings);
  dialog.close();
}

$("#follow").addEventListener("click", () => offerToFollow(game().live?.url ?? ""));
$("#stop-following").addEventListener("click", () => put((old) => ({ ...old, live: null })));
form.addEventListener("submit", (event) => {
  event.preventDefault();
  whileBusy(event.submitter, start, complain);
});
document.addEventListener("visibilitychange", poll);
watch(question, poll);
