// The start screen: laying out a board, dealing or typing one, and the recent games.

import { api } from "../api.js";
import { $, $$ } from "../dom.js";
import { showRecent } from "../recent.js";
import { watch } from "../store.js";
import { counted } from "../wording.js";
import { whileBusy } from "./asking.js";
import { readCards } from "./fields.js";
import { startLanguage } from "./language.js";
import { newGame, withLanguage } from "./moves.js";
import { result } from "./names.js";
import { FULL_BOARD, hasKey, isUnplayed, standing } from "./rules.js";
import { wordsOf } from "./seen.js";
import { holdsKey, levelWith, variantOf } from "./snapshot.js";
import { game, open, saved, say, set } from "./state.js";

// A recent game is known by its first words.
const WORDS_LISTED = 5;

const chosenVariant = () => $("[name=variant]:checked").value;

/** The player brought this board, so a key that came with it is theirs to see. */
export function layOut({ cards: sent, columns, variant, warnings = [] }, seatChanges) {
  const cards = readCards(sent.map((card) => ({ ...card, word: card.word ?? "" })));
  const snapshot = { cards, columns, variant: variantOf(cards, variant ?? chosenVariant()) };
  const isAsked = (next) => holdsKey(cards) || !hasKey(next);
  open(
    (current) => ({ ...withLanguage(levelWith(current, snapshot), startLanguage()), live: null }),
    (next) => ({ ...(isAsked(next) && { shown: next.id }), ...seatChanges }),
  );
  say("warning", ...warnings);
  scrollTo(0, 0);
}

async function deal() {
  const { id } = game();
  const dealt = await api("boards/deal", { variant: chosenVariant(), language: startLanguage() });
  if (game().id === id) layOut(dealt);
}

function startTyping() {
  const cards = Array(FULL_BOARD).fill({ word: "", color: null });
  const blank = newGame({ variant: chosenVariant(), cards, language: startLanguage() });
  open(() => blank, ({ id }) => ({ shown: id }));
  $("#board .card").focus();
}

function describe(past) {
  const { ending, table } = standing(past);
  const covered = table.filter((card) => card.revealed).length;
  const soFar = isUnplayed(past) ? "Not begun" : `${counted(covered, "card")} covered`;
  const progress = ending ? result(ending, past.variant) : soFar;
  const words = wordsOf(past.cards).filter(Boolean).slice(0, WORDS_LISTED).join(", ");
  return [`${past.variant === "duet" ? "Duet" : "Classic"} · ${progress}`, words.toUpperCase()];
}

function choose(choosing) {
  set({ choosing, messages: [] });
  $(choosing ? "#photo" : "#new").focus();
}

$$("[data-starts]").forEach((button) => button.addEventListener("click", () => choose(true)));
$("#back").addEventListener("click", () => choose(false));
$("#deal").addEventListener("click", () => whileBusy($("#deal"), deal, (text) => say("error", text)));
$("#type").addEventListener("click", startTyping);
watch(
  () => game().variant,
  (variant) => ($(`[name=variant][value=${variant}]`).checked = true),
);
watch(
  () => saved.state.recent,
  (recent) => showRecent($("#recent"), recent, describe, (past) => open(() => past)),
);
