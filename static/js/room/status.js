// The line above the board: whose turn it is, the clue, the score and the clock.

import { symbol } from "../card.js";
import { $, el } from "../dom.js";
import { patch } from "./patch.js";
import { TEAMS, clueText, colorOf } from "./words.js";

const HURRY_SECONDS = 10;

export function drawStatus(session) {
  const { room } = session;
  const isMine = session.seats.some((seat) => seat.moves.length > 0);
  const [headline, detail] = room.phase === "over" ? result(room) : situation(session, isMine);
  const side = room.turn ?? room.winner;
  $("#status").dataset.color = side ? colorOf(side) : "assassin";
  patch($("#headline"), headline);
  patch($("#latest"), [el("span", {}, detail)]);
  patch($("#counts"), counts(room));
  document.title = `${isMine ? "Your turn" : "Codenames room"} · Cluewise`;
}

export function drawTimer({ room, receivedAt }) {
  const timer = $("#timer");
  timer.hidden = room?.seconds_left == null;
  if (timer.hidden) return;
  const left = Math.max(0, Math.ceil(room.seconds_left - (performance.now() - receivedAt) / 1000));
  const clock = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  patch(timer, [el("strong", {}, clock), el("span", {}, "time")]);
  timer.classList.toggle("hurry", left <= HURRY_SECONDS);
}

function result({ winner, log }) {
  const headline = winner === "both" ? "You win together" : winner && `${TEAMS[winner]} wins`;
  const lastMove = log.findLast(({ type }) => type === "guess" || type === "timeout");
  return [[el("span", {}, headline ?? "The game is lost")], lastMove?.text];
}

function situation(session, isMine) {
  const { room } = session;
  const who = isMine && !session.isShared ? "Your" : `${TEAMS[room.turn]}’s`;
  const task = { clue: "clue", guess: "guess", sudden_death: "guess, in sudden death" }[room.phase];
  const clue = room.clue && el("span", { class: "clue" }, clueText(room.clue));
  const headline = room.phase === "clue" ? `${who} turn to give a clue` : `${who} ${task}`;
  return [[el("span", {}, headline), clue], latest(room)];
}

/** Why nothing is happening, or else the last thing that did. */
function latest(room) {
  const movers = room.seats.filter((seat) => seat.moves.length > 0);
  if (movers.length === 0) return "That seat is empty. Invite a friend, or seat a bot.";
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
