// This page's link to its room: the tokens that it holds, polling, and every request.

import { api, pause } from "../api.js";
import { forgetRoom, rememberRoom, roomFacts } from "./memory.js";
import { GIVE_UP_MS, recoverSeats, takeSeat } from "./seating.js";

// With the time that a request takes, a move reaches everyone within a second.
const POLL_MS = 600;
const RETRY_MS = 2000;

/** Fires `change` when `room` is new, and `connection` when `trouble` may be. */
export class Session extends EventTarget {
  room = null;
  receivedAt = 0;
  trouble = "";

  /** A shared screen never uses the player's own seat, so it cannot show a key. */
  constructor(id, isShared) {
    super();
    Object.assign(this, { id, isShared });
  }

  /** The tokens of every tab, so that a seat taken in one is played from all. */
  get held() {
    return roomFacts(this.id);
  }

  get isHost() {
    return Boolean(this.held.host);
  }

  /** The seats that are played from this page, each with its token. */
  get seats() {
    const held = this.isShared ? this.held.table : [this.held.seat];
    return this.room.seats
      .map((seat) => ({ ...seat, token: held.find((own) => own?.id === seat.id)?.token }))
      .filter((seat) => seat.token);
  }

  /** The seat on this page that may make this move now. */
  seatFor(move) {
    return this.seats.find((seat) => seat.moves.includes(move));
  }

  /** The seat that the host took from this page, until the player has read so or sat down again. */
  get removedFrom() {
    const { table, former, told } = this.held;
    const last = this.isShared ? table.map(({ id }) => id) : [former?.id];
    return this.room.removed.findLast((id) => id > told && last.includes(id));
  }

  acknowledge() {
    rememberRoom(this.id, ({ told }) => ({ told: this.removedFrom ?? told }));
    this.dispatchEvent(new Event("change"));
  }

  async watch() {
    for (;;) {
      await this.refresh();
      if (this.isClosed) return;
      await pause(this.trouble ? RETRY_MS : POLL_MS);
    }
  }

  async refresh() {
    const isSeated = await recoverSeats(this.id);
    const seat = this.#viewer;
    const isCurrent = !isSeated && this.room?.you === (seat?.id ?? null);
    const query = isCurrent ? `?after=${this.room.revision}` : "";
    try {
      const options = { token: seat?.token, signal: AbortSignal.timeout(GIVE_UP_MS) };
      this.#show(await api(`rooms/${this.id}${query}`, undefined, options));
      this.trouble = "";
    } catch (error) {
      if (error.code === "no_seat") {
        // Another tab may have taken a new seat in the meantime.
        const lost = { seat: null, former: seat };
        rememberRoom(this.id, (held) => (held.seat?.id === seat?.id ? lost : {}));
        return this.refresh();
      }
      this.isClosed = error.code === "no_room";
      if (this.isClosed) forgetRoom(this.id);
      this.trouble =
        error.code === "unreachable" ? "Reconnecting… Your seat is kept." : error.message;
    }
    this.dispatchEvent(new Event("connection"));
  }

  async sit(name, place) {
    rememberRoom(this.id, () => ({ variant: this.room.variant }));
    await takeSeat(this.id, name, place, this.isShared);
    this.acknowledge();
    await this.refresh();
  }

  async move(type, details) {
    const body = { type, version: this.room.version, ...details };
    this.#show(await this.#send("/moves", body, this.seatFor(type)?.token));
  }

  mark(word) {
    const seat = this.seatFor("guess");
    return this.#change("/marks", { word, marked: !seat.marks.includes(word) }, seat.token);
  }

  free(id) {
    const token = this.seats.find((seat) => seat.id === id)?.token ?? this.held.host;
    return this.#change(`/seats/${id}`, undefined, token, "DELETE");
  }

  addBot(place) {
    return this.#change("/bots", place, this.held.host);
  }

  setLevel(id, level) {
    return this.#change(`/seats/${id}`, { level }, this.held.host, "PATCH");
  }

  rule(word, allow) {
    return this.#change("/ruling", { word, allow }, this.held.seat?.token);
  }

  /** Suggestions, or the odds of a `clue` that has a word. */
  help(clue) {
    return this.#send("/help", clue, this.seatFor("clue")?.token);
  }

  takeBack(version) {
    return this.#change("/take-back", { version }, this.held.host);
  }

  adjust(settings) {
    return this.#change("", settings, this.held.host, "PATCH");
  }

  rematch(swapRoles) {
    const body = { version: this.room.version, swap_roles: swapRoles };
    return this.#change("/rematch", body, this.held.host ?? this.seats[0].token);
  }

  review(game) {
    return this.#send(`/review?game=${game}`);
  }

  get #viewer() {
    return this.isShared ? null : this.held.seat;
  }

  async #change(...request) {
    await this.#send(...request);
    await this.refresh();
  }

  #send(route, body, token, method) {
    const signal = AbortSignal.timeout(GIVE_UP_MS);
    return api(`rooms/${this.id}${route}`, body, { token, method, signal });
  }

  /** Replies may overtake each other. One that is older, or for another seat, is dropped. */
  #show(room) {
    if (room?.you !== (this.#viewer?.id ?? null) || room.revision < this.room?.revision) return;
    Object.assign(this, { room, receivedAt: performance.now() });
    this.dispatchEvent(new Event("change"));
  }
}
