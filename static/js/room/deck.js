// The lobby's choice of words: packs, and the host's own as the server reads them.

import { api } from "../api.js";
import { $, $$, el, notice, sentence } from "../dom.js";
import { base64 } from "../photo/picture.js";
import { counted } from "../wording.js";

const BOARD_SIZE = 25;
const LARGEST_FILE = 400_000;
const TYPING_MS = 300;

const { words: text, file: picker, language: menu } = $("#new-room").elements;
const packs = $$("[name=packs]");

// Resolves once the chosen file is in the box. It rejects for as long as that is no word list.
let fileRead = Promise.resolve();
let hasChosenPacks = false;
let timer = null;
let checks = 0;

/** The `packs`, `words` and `language` of a new room. */
export async function chosenWords() {
  await fileRead;
  return {
    packs: packs.filter((box) => box.checked).map((box) => box.value),
    // Null would mean the standard pack, whatever is ticked.
    words: text.value,
    language: menu.value || null,
  };
}

async function check() {
  const own = ++checks;
  try {
    const read = await api("rooms/words", await chosenWords());
    if (own === checks) show(read, "");
  } catch (error) {
    if (own === checks) show({ words: [] }, error.message);
  }
}

/** Each language has packs of its own, and may lack some. */
function showPacks({ packs: cards, language }) {
  for (const box of packs) {
    box.parentNode.hidden = !cards[box.value];
    $(".hint", box.parentNode).textContent = cards[box.value]?.length ?? "";
  }
  const listed = ({ value, dataset }) =>
    el(
      "p",
      { class: "hint" },
      el("strong", {}, `${dataset.title}. `),
      el("span", { lang: language }, cards[value].join(", ")),
    );
  $("#pack-words .word-list").replaceChildren(...packs.filter((box) => cards[box.value]).map(listed));
}

function show(reply, problem) {
  const { words, total, language_name: name, no_bots: noBots, warnings = [] } = reply;
  $("#words-warnings").replaceChildren(...warnings.map((warning) => notice("warning", warning)));
  const decided = noBots ? "Unknown" : name;
  menu.options[0].text = decided && !menu.value ? `${decided} (automatic)` : "Automatic";
  $("#no-bots").textContent = noBots ?? "";
  if (reply.packs) showPacks(reply);
  const read = words.length > 0 ? `Read ${counted(words.length, "word")} of yours. ` : "";
  const need = total < BOARD_SIZE ? `, and a game needs ${BOARD_SIZE}. Add more, or tick a pack` : "";
  $("#word-count").textContent = problem ? "" : `${read}The deck has ${counted(total, "word")}${need}.`;
  $("#words-problem").replaceChildren(...(problem ? sentence(problem) : []));
  $("#words-read").replaceChildren(...words.map((word) => el("li", {}, word)));
  $("#as-read").hidden = words.length === 0;
  $("#clear-words").hidden = !text.value && !picker.value;
}

function edited() {
  // The host's own words replace the standard pack, unless the host says otherwise.
  if (!hasChosenPacks) packs[0].checked = !text.value.trim();
  clearTimeout(timer);
  timer = setTimeout(check, TYPING_MS);
}

function write(words) {
  fileRead = Promise.resolve();
  picker.value = "";
  if (text.value !== words) text.value = words;
  edited();
}

/** The server turns the bytes into text, as it does for every file. */
async function readFile(file) {
  const refuse = (reason) => {
    const message = `${file.name} is not a word list. ${reason} Choose another, or press Clear.`;
    throw Object.assign(new Error(message), { field: "words" });
  };
  if (file.size > LARGEST_FILE) refuse(`It is over ${LARGEST_FILE / 1000} kB.`);
  const read = await api("rooms/words", { file: await base64(file) }).catch((error) => {
    if (error.status !== 422) throw error;
    refuse(error.message.replace(/^This is no word list: it/, "It"));
  });
  if (!read.text.trim()) refuse("It is empty.");
  if (picker.files[0] !== file) return;
  text.value = read.text;
  edited();
}

picker.addEventListener("change", () => {
  fileRead = picker.files.length > 0 ? readFile(picker.files[0]) : Promise.resolve();
  check();
});
text.addEventListener("input", () => write(text.value));
menu.addEventListener("change", check);
$("#clear-words").onclick = () => write("");
$("#list-words").onclick = () => {
  write($$("#words-read li").map((word) => word.textContent).join("\n"));
  text.focus();
};
for (const box of packs) {
  box.addEventListener("change", () => {
    hasChosenPacks = true;
    check();
  });
}
// The browser may have put back what the form held before a reload.
addEventListener("pageshow", check);
