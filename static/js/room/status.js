// The line above the board: whose turn it is, the clue, the score and the clock.

import { symbol } from "../card.js";
import { $, el } from "../dom.js";
import { counted } from "../wording.js";
import { spoken } from "./language.js";
import { patch } from "./patch.js";
import { TEAMS, clueText, colorOf } from "./words.js";

const HURRY_SECONDS = 10;
const WAITS = { first_clue: "starts at the first clue", player: "waits for a player" };

export function drawStatus(session) {
  const { room } = session;
  const isMine = session.seats.some((seat) => seat.moves.length > 0);
  const [headline, detail] = room.phase === "over" ? result(room) : situation(session, isMine);
  const side = room.phase === "cover" ? "blue" : (room.turn ?? room.winner);
  $("#status").dataset.color = side ? colorOf(side) : "assassin";
  patch($("#headline"), headline);
  patch($("#latest"), [el("span", {}, detail)]);
  patch($("#counts"), counts(room));
  $("#score").textContent = score(room);
  document.title = `${isMine ? "Your turn" : "Codenames room"} · Cluewise`;
}

export function drawTimer({ room, receivedAt }) {
  const timer = $("#timer");
  timer.hidden = !room?.timer_seconds || room.phase === "over";
  if (timer.hidden) return;
  const runs = room.seconds_left !== null;
  const gone = (performance.now() - receivedAt) / 1000;
  const left = runs ? Math.max(0, Math.ceil(room.seconds_left - gone)) : room.timer_seconds;
  const clock = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  const label = runs ? "time" : (WAITS[room.timer_waits_for] ?? "paused");
  patch(timer, [el("strong", {}, clock), el("span", {}, label)]);
  timer.classList.toggle("muted", !runs);
  timer.classList.toggle("hurry", runs && left <= HURRY_SECONDS);
}

function result({ variant, winner, agents_left: left, log }) {
  const wins = { classic: `${TEAMS[winner]} wins`, duet: "You win together" };
  const headline = wins[variant] ?? `You win together, with ${counted(left.blue, "point")}`;
  const lastMove = log.findLast(({ type }) => ["guess", "cover", "timeout"].includes(type));
  return [[el("span", {}, winner ? headline : "The game is lost")], lastMove?.text];
}

/** The evening so far. */
function score({ variant, game, score: { games, wins, points } }) {
  if (games === 0) return "";
  const won = wins.both ?? wins.red ?? 0;
  const tally =
    variant === "classic"
      ? `Red ${wins.red ?? 0}, Blue ${wins.blue ?? 0}`
      : `${won} won, ${games - won} lost${variant === "coop" ? `, ${counted(points, "point")}` : ""}`;
  return `Game ${game} · Score: ${tally}`;
}

function situation(session, isMine) {
  const { room } = session;
  // A bot opens a game of Duet, though its partner may get in first.
  const opener = room.phase === "clue" && room.seats.find((seat) => seat.bot && seat.moves.length);
  const who = isMine && !opener && !session.isShared ? "Your" : `${TEAMS[opener?.team ?? room.turn]}’s`;
  const headline = {
    clue: `${who} turn to give a clue`,
    guess: `${who} guess`,
    cover: "Blue’s turn: one agent is covered",
    sudden_death: `${who} guess, in sudden death`,
  }[room.phase];
  const clue = room.clue && el("span", { class: "clue" }, spoken(clueText(room.clue)));
  return [[el("span", {}, headline), clue], latest(session)];
}

/** Why nothing is happening, or else the last thing that did. */
function latest({ room, isHost }) {
  const movers = room.seats.filter((seat) => seat.moves.length > 0);
  const remedy = `Invite a friend${isHost && room.bots_can_play ? ", or add a bot" : ""}.`;
  if (movers.length === 0) return `That seat is empty. ${remedy}`;
  if (room.variant === "duet" && room.seats.length === 1) return `The other side is empty. ${remedy}`;
  const bot = movers.find((seat) => seat.bot);
  if (bot && room.phase === "clue") return "The bot is thinking of a clue…";
  const opening = room.variant === "duet" ? "Either side may begin." : "The cards are dealt.";
  return room.log.findLast(({ type }) => type !== "seat")?.text ?? opening;
}

function counts(room) {
  const count = (number, label, color) =>
    el(
      "p",
      { class: "count" },
      el("strong", {}, color && symbol(color), number),
      el("span", {}, label),
    );
  return [
    ...Object.entries(room.agents_left)
      .sort(([one], [other]) => other.localeCompare(one))
      .map(([color, left]) => count(left, `${color === "green" ? "agents" : color} left`, color)),
    room.tokens_left != null && count(room.tokens_left, "turns left"),
  ];
}
