// The page that opens rooms.

import { api } from "../api.js";
import { $, el, sentence } from "../dom.js";
import { watch } from "../store.js";
import { chosenWords } from "./deck.js";
import { playerName, recentRooms, rememberRoom } from "./memory.js";
import { takeSeat } from "./seating.js";
import { readSettings } from "./settings.js";
import { PLACES, VARIANTS } from "./words.js";

const ROOMS_SHOWN = 5;

const form = $("#new-room");
const BOT_GAMES = {
  "#as-guesser": ["classic", { team: "red", role: "guesser" }],
  "#as-spymaster": ["classic", { team: "blue", role: "spymaster" }],
  "#as-partner": ["duet", { team: "a", role: null }],
  "#coop-guesser": ["coop", { team: "red", role: "guesser" }],
  "#coop-spymaster": ["coop", { team: "red", role: "spymaster" }],
};

// It stays busy until the room's page has loaded, so that a second press opens no second room.
let pressed = null;

async function openRoom(variant, bots = []) {
  const turns = Number(form.elements.turns.value);
  const options = { variant, bots, turns, timer_waits: true, ...readSettings(form) };
  const { id, host_token: host } = await api("rooms", { ...options, ...(await chosenWords()) });
  rememberRoom(id, () => ({ host, variant }));
  return id;
}

/** The level is that of the opponents, or of the partner where there are none. */
async function openWithBots(variant, own) {
  const level = $("[name=level]:checked").value;
  const isTeammate = ({ team }) => variant === "classic" && team === own.team;
  const bots = PLACES[variant]
    .filter(({ team, role }) => team !== own.team || role !== own.role)
    .map((place) => ({ ...place, level: isTeammate(place) ? "normal" : level }));
  const id = await openRoom(variant, bots);
  await takeSeat(id, playerName() || "Player", own);
  return id;
}

async function enter(button, problem, open) {
  if (pressed) return;
  pressed = button;
  button.ariaBusy = "true";
  problem.textContent = "";
  try {
    location.assign(`/rooms/${await open()}`);
  } catch (error) {
    problem.replaceChildren(...sentence(error.message));
    if (error.field?.startsWith("words")) $("#own-words").open = true;
    release();
  }
}

function release() {
  if (pressed) pressed.ariaBusy = null;
  pressed = null;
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
      el("a", { href: `/rooms/${id}` }, VARIANTS[variant] ?? "Room"),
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
  enter($("#open"), $("#room-problem"), () => openRoom(form.elements.variant.value));
});
form.addEventListener("input", () => ($("#room-problem").textContent = ""));
for (const [button, game] of Object.entries(BOT_GAMES)) {
  $(button).onclick = () => enter($(button), $("#bot-problem"), () => openWithBots(...game));
}
watch(recentRooms, showRecentRooms);
// The Back button may bring this page back as it was left.
addEventListener("pagehide", release);
addEventListener("hashchange", followLink);
followLink();
