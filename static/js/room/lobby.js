// The page that opens rooms.

import { api } from "../api.js";
import { $, el, sentence } from "../dom.js";
import { watch } from "../store.js";
import { playerName, recentRooms, rememberRoom } from "./memory.js";
import { PLACES } from "./words.js";

const ROOMS_SHOWN = 5;
const LARGEST_FILE = 400_000;

const form = $("#new-room");
const BOT_GAMES = {
  "#as-guesser": ["classic", { team: "red", role: "guesser" }],
  "#as-spymaster": ["classic", { team: "blue", role: "spymaster" }],
  "#as-partner": ["duet", { team: "a", role: null }],
};

async function openRoom(options) {
  const { id, host_token: host } = await api("rooms", options);
  rememberRoom(id, () => ({ host, variant: options.variant }));
  return id;
}

function openForFriends() {
  const { variant, timer, referee, words } = form.elements;
  return openRoom({
    variant: variant.value,
    timer_seconds: Number(timer.value),
    timer_waits: true,
    referee: referee.checked,
    words: words.value.trim() ? words.value : null,
  });
}

async function openWithBots(variant, own) {
  const bots = PLACES[variant].filter(({ team, role }) => team !== own.team || role !== own.role);
  const id = await openRoom({ variant, bots });
  const { seat, token } = await api(`rooms/${id}/seats`, {
    ...own,
    name: playerName() || "Player",
  });
  rememberRoom(id, () => ({ seat: { id: seat, token } }));
  return id;
}

async function enter(button, problem, open) {
  if (button.ariaBusy) return;
  button.ariaBusy = "true";
  problem.textContent = "";
  try {
    location.assign(`/rooms/${await open()}`);
  } catch (error) {
    problem.replaceChildren(...sentence(error.message));
    if (error.field?.startsWith("words")) $("#own-words").open = true;
  }
  button.ariaBusy = null;
}

/** UTF-8, UTF-16 with its mark, or else Windows' Western code page. */
function decode(bytes) {
  const marked = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2)];
  try {
    return new TextDecoder(marked ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

async function readFile({ target }) {
  const [file] = target.files;
  if (!file) return;
  const text = file.size <= LARGEST_FILE && decode(new Uint8Array(await file.arrayBuffer()));
  const isList = text && !text.includes("\0");
  if (isList) form.elements.words.value = text;
  $("#room-problem").textContent = isList
    ? ""
    : `${file.name} is not a word list. Choose a text or CSV file of under 400 kB.`;
}

function showRecentRooms(rooms) {
  const when = new Intl.DateTimeFormat("en", {
    weekday: "long",
    hour: "numeric",
    minute: "numeric",
  });
  const rows = rooms.map(({ id, variant, at }) =>
    el(
      "li",
      { class: "row spread" },
      el("a", { href: `/rooms/${id}` }, variant === "duet" ? "Duet" : "Classic"),
      el("span", { class: "hint" }, when.format(at)),
    ),
  );
  $("#recent ul").replaceChildren(...rows.slice(0, ROOMS_SHOWN));
  $("#recent").hidden = rows.length === 0;
}

function followLink() {
  if (location.hash !== "#bot") return;
  // Otherwise the Back button would open another room.
  history.replaceState(null, "", location.pathname);
  $("#as-guesser").click();
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  enter($("#open"), $("#room-problem"), openForFriends);
});
form.elements.file.addEventListener("change", readFile);
for (const [button, game] of Object.entries(BOT_GAMES)) {
  $(button).onclick = () => enter($(button), $("#bot-problem"), () => openWithBots(...game));
}
watch(recentRooms, showRecentRooms);
addEventListener("hashchange", followLink);
followLink();
