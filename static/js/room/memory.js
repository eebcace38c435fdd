// What this browser remembers: the player's name, and their tokens for each recent room.

import { Store } from "../store.js";

const MOST_ROOMS = 30;

const memory = new Store("rooms", ({ name = "", rooms = [] }) => ({ name, rooms: [...rooms] }));

export const playerName = () => memory.state.name;
export const rememberName = (name) => memory.update(() => ({ name }));

/**
 * Latest first: { id, variant, at, host?, seat?, former?, table, asked, told }.
 *
 * `seat`, the `former` one, and each of a shared screen's `table` are { id, token }. `asked` are
 * requests for seats that have had no reply. `told` is the last seat whose removal was read.
 */
export const recentRooms = () => memory.state.rooms;

export const roomFacts = (id) => ({
  table: [],
  asked: [],
  told: 0,
  ...recentRooms().find((room) => room.id === id),
});

/** Adds `change(facts)` to what any tab knows of the room. */
export function rememberRoom(id, change) {
  memory.update(() => {
    const room = { ...roomFacts(id), ...change(roomFacts(id)), id, at: Date.now() };
    return { rooms: [room, ...without(id)].slice(0, MOST_ROOMS) };
  });
}

export const forgetRoom = (id) => memory.update(() => ({ rooms: without(id) }));

const without = (id) => recentRooms().filter((room) => room.id !== id);
