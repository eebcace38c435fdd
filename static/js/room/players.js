// Who sits where, and the buttons for changing that.

import { symbol } from "../card.js";
import { $, el } from "../dom.js";
import { playerName, rememberName } from "./memory.js";
import { patch } from "./patch.js";
import { PLACES, TEAMS, colorOf, isOpen, placeName, seatsAt } from "./words.js";

$("#name").value = playerName();
$("#name").addEventListener("input", ({ target }) => target.setCustomValidity(""));

export function drawPlayers(session, act) {
  const { room } = session;
  const open = PLACES[room.variant].filter((place) => isOpen(room, place));
  const buttons = open.map((place) => sitButton(session, act, place));
  patch($("#places"), buttons);
  $("#join").hidden = session.isShared || session.seats.length > 0 || open.length === 0;
  const teams = [...Map.groupBy(PLACES[room.variant], (place) => place.team)].map(
    ([team, places]) => {
      const list = el(
        "ul",
        { class: "plain" },
        places.flatMap((place) => rows(session, act, place)),
      );
      return el(
        "div",
        { class: "team", "data-color": colorOf(team) },
        el("h3", {}, TEAMS[team]),
        list,
      );
    },
  );
  patch($("#teams"), teams);
}

function sitButton(session, act, place) {
  const sit = () => {
    const name = $("#name").value.trim();
    if (!name) {
      $("#name").setCustomValidity("Type your name first.");
      return $("#name").reportValidity();
    }
    rememberName(name);
    act(() => session.sit(name, place));
  };
  const attributes = { "data-key": placeName(place), onclick: sit };
  return el("button", attributes, symbol(colorOf(place.team)), placeName(place));
}

function rows(session, act, place) {
  const seats = seatsAt(session.room, place);
  const lines =
    seats.length > 0
      ? seats.map((seat) => taken(session, act, seat))
      : [empty(session, act, place)];
  const role = () => el("span", { class: "hint role" }, place.role);
  return lines.map((parts) => el("li", { class: "row" }, role(), parts));
}

function empty(session, act, place) {
  const addBot = () => act(() => session.addBot(place));
  return [
    el("span", { class: "grow muted" }, "Empty"),
    session.isHost && button("Add a bot", `Add a bot as ${placeName(place)}`, addBot),
  ];
}

function taken(session, act, seat) {
  const isOwn = session.seats.some((own) => own.id === seat.id);
  const verb = isOwn ? "Leave" : "Remove";
  const label = `${verb} ${isOwn ? "the seat of " : ""}${seat.name}, ${placeName(seat)}`;
  const free = () => act(() => session.free(seat.id));
  const name = [el("bdi", {}, seat.name), " ", isOwn && el("span", { class: "badge" }, "you")];
  return [
    el("span", { class: seat.bot ? "grow name bot" : "grow name" }, name),
    (isOwn || session.isHost) && button(verb, label, free, seat.id),
  ];
}

const button = (text, label, onclick, key = label) =>
  el("button", { class: "small quiet", "aria-label": label, "data-key": key, onclick }, text);

/** A shared screen guesses for both teams by sitting with each, as one more guesser. */
export function tableButton(session, act) {
  const open = () =>
    PLACES[session.room.variant].filter(
      (place) => place.role === "guesser" && isOpen(session.room, place),
    );
  if (!session.isShared || session.seats.length > 0 || open().length === 0) return null;
  const sit = async () => {
    for (const place of open()) await session.sit("Table", place);
  };
  return el("button", { id: "table-guesses", onclick: () => act(sit) }, "Guess from this screen");
}
