// What this browser remembers: the player's name, and their tokens for each recent room.

import { load, save } from "../saved.js";

const MOST_ROOMS = 30;

const recall = () => ({ name: "", rooms: [], ...load("rooms") });

export const playerName = () => recall().name;
export const rememberName = (name) => save("rooms", { ...recall(), name });

/** Latest first: { id, variant, at, host?, seat?: { id, token }, table?: [{ id, token }] } */
export const recentRooms = () => recall().rooms;

export function rememberRoom(id, facts) {
  const known = recentRooms().find((room) => room.id === id);
  keep([{ ...known, ...facts, id, at: Date.now() }, ...without(id)]);
}

export const forgetRoom = (id) => keep(without(id));

const without = (id) => recentRooms().filter((room) => room.id !== id);
const keep = (rooms) => save("rooms", { ...recall(), rooms: rooms.slice(0, MOST_ROOMS) });
