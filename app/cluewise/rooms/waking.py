"""What happens in a room by itself: a bot moves, or time runs out.

Nothing runs in the background. It happens when somebody looks at the room, so any worker on any
machine can serve any request.
"""

import logging
import random
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress

from cluewise.codenames.cautions import cannot_play
from cluewise.codenames.listener import Listener
from cluewise.errors import Busy, CluewiseError, Conflict, Unavailable
from cluewise.rooms import bots, log, moves, seating
from cluewise.rooms.room import CLAIM_SECONDS, Room
from cluewise.rooms.seats import Seat
from cluewise.rooms.store import RoomStore

ListenerOf = Callable[[Room], Listener]
# Held during heavy work. It raises Busy if there is no room for that.
Thinking = Callable[[], AbstractContextManager[None]]

logger = logging.getLogger("cluewise")


def awake(
    store: RoomStore,
    room_id: str,
    listener_of: ListenerOf,
    rng: random.Random,
    is_preparing: Callable[[Room], bool],
    thinking: Thinking,
) -> Room:
    """The room, after whatever was due in it.

    Of the watchers who get here at once, only one can write: the rest have lost the race.
    """
    room, now = store.get(room_id), store.clock()
    if room.follow_clock(now):
        store.replace(room_id, room)
    elif room.wake_at is None or room.wake_at > now:
        return room
    elif bot := room.bot_to_move:
        # No watcher is kept waiting for a language's first use.
        if is_preparing(room):
            return room
        # A busy server leaves the move to a later look. In a room too busy to be written to, the
        # claim runs out and the bot thinks again.
        with suppress(Busy, Conflict), thinking():
            room.claimed_until = store.clock() + CLAIM_SECONDS
            if store.replace(room_id, room):
                thought = _think(listener_of, room, bot, rng)
                _move(store, room_id, room.version, bot, thought, rng)
    else:
        moves.forfeit(room, log.timed_out(room.game.turn), now)
        store.replace(room_id, room)
    return store.get(room_id)


def _think(
    listener_of: ListenerOf, room: Room, bot: Seat, rng: random.Random
) -> bots.Decision | Unavailable:
    # A room of format 1 may have a bot at words that it cannot play.
    if not room.bots_can_play:
        return Unavailable(cannot_play())
    try:
        return bots.decide_for(listener_of(room), room, bot, rng)
    except Unavailable as error:
        return error
    except Exception:
        # Whatever went wrong is for the server's log. The players' game goes on.
        logger.exception("A bot failed to think")
        return bots.at_a_loss(room.game, rng)


def _move(
    store: RoomStore,
    room_id: str,
    version: int,
    thinker: Seat,
    thought: bots.Decision | Unavailable,
    rng: random.Random,
) -> None:
    def edit(room: Room) -> None:
        bot = room.bot_to_move
        if bot is None or (room.version, bot.id) != (version, thinker.id):
            return
        if isinstance(thought, Unavailable):
            room.record(log.note(f"The bot cannot play. {thought.message}"))
            return seating.leave(room, bot)
        try:
            bots.carry_out(room, bot, thought, store.clock())
        except CluewiseError:
            logger.exception("A bot's move was refused")
            bots.carry_out(room, bot, bots.at_a_loss(room.game, rng), store.clock())

    store.change(room_id, edit)
