// Who sits where, and the buttons for changing that.

import { symbol } from "../card.js";
import { $, el } from "../dom.js";
import { confirmed } from "./confirm.js";
import { playerName, rememberName } from "./memory.js";
import { patch } from "./patch.js";
import { LEVELS, PLACES, TEAMS, colorOf, isOpen, placeName, seatsAt } from "./words.js";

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
  patch($("#seat-news"), seatNews(session));
}

function seatNews(session) {
  const close = el("button", { class: "small", onclick: () => session.acknowledge() }, "OK");
  const removal = "The host removed you from your seat. You can watch, or take a free one.";
  const knowing = session.room.seats.filter((seat) => seat.saw_key);
  const warn = (seat) =>
    session.seats.some((own) => own.id === seat.id)
      ? "You have seen the key of this game, and the others are told so. Let them do the guessing."
      : `${seat.name} has seen the key of this game, and now guesses for ${TEAMS[seat.team]}.`;
  return [
    session.removedFrom && el("p", { class: "notice warning row spread" }, removal, close),
    ...(session.room.phase === "over" ? [] : knowing).map((seat) =>
      el("p", { class: "notice warning" }, warn(seat)),
    ),
  ];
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
    session.isHost && session.room.bots_can_play &&
      button("Add a bot", `Add a bot as ${placeName(place)}`, addBot),
  ];
}

function taken(session, act, seat) {
  const isOwn = session.seats.some((own) => own.id === seat.id);
  const verb = isOwn ? "Leave" : "Remove";
  const label = `${verb} ${isOwn ? "the seat of " : ""}${seat.name}, ${placeName(seat)}`;
  const free = async () => {
    const detail = `The seat of ${placeName(seat).toLowerCase()} will be free for anyone to take.`;
    if (isOwn || (await confirmed(`Remove ${seat.name}?`, detail, "Remove"))) {
      act(() => session.free(seat.id));
    }
  };
  const name = [el("bdi", {}, seat.name), " ", isOwn && el("span", { class: "badge" }, "you")];
  return [
    el("span", { class: seat.bot ? "grow name bot" : "grow name" }, name),
    seat.bot && level(session, act, seat),
    (isOwn || session.isHost) && button(verb, label, free, seat.id),
  ];
}

function level(session, act, bot) {
  if (!session.isHost) return el("span", { class: "hint" }, LEVELS[bot.level]);
  const options = Object.entries(LEVELS).map(([value, text]) =>
    el("option", { value, selected: value === bot.level }, text),
  );
  const attributes = {
    "aria-label": `Level of the bot that is ${placeName(bot)}`,
    "data-key": `level ${bot.id}`,
    onchange: ({ target }) => act(() => session.setLevel(bot.id, target.value)),
  };
  return el("select", attributes, options);
}

const button = (text, label, onclick, key = label) =>
  el("button", { class: "small quiet", "aria-label": label, "data-key": key, onclick }, text);
