// Taking a seat so that no lost reply strands it: the page makes the token, and keeps it first.

import { api } from "../api.js";
import { rememberRoom, roomFacts } from "./memory.js";

export const GIVE_UP_MS = 15_000;
// A request that has not arrived after this long never will.
const LOST_MS = 60_000;

const hex = (byte) => byte.toString(16).padStart(2, "0");
const newToken = () => Array.from(crypto.getRandomValues(new Uint8Array(24)), hex).join("");

/** A player keeps one token for a room, so it knows who has seen the key under any name. */
export async function takeSeat(room, name, place, shared = false) {
  const token = (!shared && roomFacts(room).former?.token) || newToken();
  const request = { token, shared, at: Date.now() };
  rememberRoom(room, ({ asked }) => ({ asked: [...others(asked, request), request] }));
  try {
    const signal = AbortSignal.timeout(GIVE_UP_MS);
    const { seat } = await api(`rooms/${room}/seats`, { name, ...place, token, shared }, { signal });
    settle(room, request, seat);
  } catch (error) {
    if (error.status >= 400 && error.status < 500) settle(room, request, null);
    else if (await recover(room, request)) return;
    throw error;
  }
}

/** Whether it finds a seat whose reply never came, to this tab or to one that has closed. */
export async function recoverSeats(room) {
  const found = await Promise.all(roomFacts(room).asked.map((request) => recover(room, request)));
  return found.includes(true);
}

async function recover(room, request) {
  try {
    const options = { token: request.token, signal: AbortSignal.timeout(GIVE_UP_MS) };
    settle(room, request, (await api(`rooms/${room}`, undefined, options)).you);
    return true;
  } catch (error) {
    if (error.code === "no_seat" && Date.now() - request.at > LOST_MS) settle(room, request, null);
    return false;
  }
}

function settle(room, request, id) {
  const seat = { id, token: request.token };
  rememberRoom(room, ({ asked, table }) => ({
    asked: others(asked, request),
    ...(id && (request.shared ? { table: [...others(table, seat), seat] } : { seat })),
  }));
}

const others = (list, { token }) => list.filter((other) => other.token !== token);
