// Typing the cards, with completion for every field that has `list="card-words"`.

import { api } from "../api.js";
import { $, el } from "../dom.js";
import { language, startLanguage } from "./language.js";
import { withWord } from "./moves.js";
import { hasKey } from "./rules.js";
import { seesKey, takeTool } from "./seen.js";
import { game, play } from "./state.js";

const COMPLETIONS = 6;
// As long a card as the API takes.
const MOST_LETTERS = 80;

// By language, the request for its words.
const lexicons = {};
// A field reports its change as it is removed, by when the game may be another one.
let typedIn = null;

/** Fields that are there are kept, so that typing is never interrupted. */
export function drawFields(board, cards) {
  if (board.querySelectorAll("input").length !== cards.length) {
    board.replaceChildren(...cards.map((_, place) => field(place)));
  }
  cards.forEach(({ word }, place) => {
    const input = board.children[place];
    if (input.dataset.word !== word) input.value = input.dataset.word = word;
  });
}

/** Goes on to the key, if there is none yet. */
export const finishTyping = () => takeTool(seesKey() && !hasKey(game()) ? "paint" : "cover");

function field(place) {
  return el("input", {
    class: "card",
    lang: language(),
    list: "card-words",
    maxlength: MOST_LETTERS,
    autocomplete: "off",
    enterkeyhint: "next",
    "aria-label": `Card ${place + 1}`,
    onfocus: () => takeTool("type"),
    oninput: () => (typedIn = game().id),
    onchange: ({ target }) =>
      play((old) => (old.id === typedIn ? withWord(old, place, target.value) : old)),
    onkeydown: (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      const { target } = event;
      if (target.nextSibling) return target.nextSibling.focus();
      target.blur();
      finishTyping();
      $("#board .card").focus();
    },
  });
}

async function complete({ target }) {
  if (target.getAttribute("list") !== "card-words") return;
  const code = startLanguage() ?? language();
  // Typing works without it, so a failure is only a reason to ask again.
  lexicons[code] ??= api(`boards/words?language=${code}`).catch(() => (lexicons[code] = null));
  const reply = await lexicons[code];
  const start = target.value.trim().toLowerCase();
  const words = start && reply ? reply.words.filter((word) => word.startsWith(start)) : [];
  const options = words.slice(0, COMPLETIONS).map((value) => el("option", { value }));
  $("#card-words").replaceChildren(...options);
}

addEventListener("input", complete);
addEventListener("focusin", complete);
