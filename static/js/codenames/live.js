// Following a game on another site.

import { api } from "../api.js";
import { $, sentence } from "../dom.js";
import { counted } from "../wording.js";
import { laidOut } from "./moves.js";
import { play, set, state, watch } from "./store.js";

const POLL_MS = 3000;
const POLL_AFTER_FAILURE_MS = 10000;

const dialog = $("#follow-dialog");
const form = $("form", dialog);
let timer;
let pending;

const capitalised = (text) => text[0].toUpperCase() + text.slice(1);

function duetTurn(turn, side) {
  if (!turn) return "Either side may start.";
  if (!side) return `Side ${capitalised(turn)} is guessing.`;
  return turn === side ? "Your side is guessing." : "Your partner is guessing.";
}

function standing({ over, winner, turn, variant, turns_left }, side) {
  if (winner) return winner === "both" ? "You won." : `${capitalised(winner)} won.`;
  if (over) return "The game is over.";
  if (variant === "classic") return turn ? `${capitalised(turn)}’s turn.` : "";
  return `${duetTurn(turn, side)} ${counted(turns_left, "turn")} left.`;
}

function report(text, failed = false) {
  $("#live").classList.toggle("error", failed);
  // A status is read aloud each time that it is written.
  if ($("#live-status").textContent !== text) $("#live-status").textContent = text;
}

/** The changes that bring the page level with a reading of the game. */
function levelWith(game, live) {
  const changes = laidOut(game.cards, game.warnings);
  const takesTurn = live.withTurn && game.variant === "classic" && game.turn;
  report(`Following ${live.url}. ${standing(game, live.side)}`);
  return {
    ...changes,
    // The warning about a mistyped link comes only once.
    ...(!game.warnings.length && live === state.live && { messages: state.messages }),
    variant: game.variant,
    turnsLeft: game.turns_left,
    team: takesTurn ? game.turn : state.team,
    live,
  };
}

const question = () =>
  state.live && { url: state.live.url, side: state.live.side, role: state.mode };

async function poll() {
  clearTimeout(timer);
  pending?.abort();
  if (!state.live || document.hidden) return;
  const { signal } = (pending = new AbortController());
  try {
    const game = await api("boards/scrape", question(), { signal });
    if (signal.aborted) return;
    timer = setTimeout(poll, POLL_MS);
    set(levelWith(game, state.live));
  } catch (error) {
    if (signal.aborted) return;
    timer = setTimeout(poll, POLL_AFTER_FAILURE_MS);
    report(`${error.message} The board may be out of date.`, true);
  }
}

export function offerToFollow(url) {
  form.elements.url.value = url;
  form.elements.seat.value = state.mode;
  form.elements.side.value = state.live?.side ?? "";
  $("#follow-error").replaceChildren();
  dialog.showModal();
  form.elements.url.select();
}

async function start(event) {
  event.preventDefault();
  const { url, side, seat } = Object.fromEntries(new FormData(form));
  const live = { url: url.trim(), side: side || null, withTurn: true };
  event.submitter.ariaBusy = "true";
  try {
    const game = await api("boards/scrape", { url: live.url, side: live.side, role: seat });
    if (dialog.open) {
      set({ mode: seat });
      play(levelWith(game, live));
      dialog.close();
    }
  } catch (error) {
    $("#follow-error").replaceChildren(...sentence(error.message));
  }
  event.submitter.ariaBusy = null;
}

$("#follow").addEventListener("click", () => offerToFollow(state.live?.url ?? ""));
$("#stop-following").addEventListener("click", () => set({ live: null }));
form.addEventListener("submit", start);
document.addEventListener("visibilitychange", poll);
watch(question, poll);
