// The game's places, and what players call things.

import { clueNumber } from "../wording.js";

export const VARIANTS = { classic: "Classic", duet: "Duet", coop: "Co-operative" };
export const LEVELS = { easy: "Easy", normal: "Normal", hard: "Hard" };

export const PLACES = {
  classic: ["red", "blue"].flatMap((team) => [
    { team, role: "spymaster" },
    { team, role: "guesser" },
  ]),
  duet: ["a", "b"].map((team) => ({ team, role: null })),
  coop: ["spymaster", "guesser"].map((role) => ({ team: "red", role })),
};

export const TEAMS = { red: "Red", blue: "Blue", a: "Side A", b: "Side B" };

export const colorOf = (team) => (team === "red" || team === "blue" ? team : "green");
export const placeName = ({ team, role }) => [TEAMS[team], role].filter(Boolean).join(" ");
export const clueText = ({ word, number }) => `${word} ${clueNumber(number)}`;

export const seatsAt = (room, { team, role }) =>
  room.seats.filter((seat) => seat.team === team && seat.role === role);

/** Only people who guess share a place. */
export const isOpen = (room, place) =>
  seatsAt(room, place).every((seat) => seat.role === "guesser" && !seat.bot);
