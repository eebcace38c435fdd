"""One game after another, with no word dealt twice until all have been."""

import random
from collections.abc import Sequence

from cluewise.codenames.rules.classic import Classic
from cluewise.codenames.rules.coop import Coop
from cluewise.codenames.rules.deal import BOARD_SIZE
from cluewise.codenames.rules.duet import TIMER_TOKENS, Duet
from cluewise.codenames.rules.game import Kind
from cluewise.rooms import log, seating
from cluewise.rooms.packs import Pack, pool
from cluewise.rooms.room import AnyGame, Played, Room


def new_room(
    variant: Kind,
    rng: random.Random,
    packs: Sequence[Pack] = (),
    words: list[str] | None = None,
    turns: int = TIMER_TOKENS,
) -> Room:
    """With neither `packs` nor `words`, the cards are the standard pack's. `turns` are Duet's."""
    chosen: list[Pack] = list(dict.fromkeys(packs)) if packs or words is not None else ["standard"]
    game = _dealt(variant, rng, pool(chosen, words or []), turns)
    return Room(game=game, packs=chosen, words=words or [])


def rematch(room: Room, rng: random.Random, swap_roles: bool, now: float) -> None:
    """Deal again to the same players. A finished game is kept for those who are reviewing it."""
    old = room.game
    if old.phase == "over":
        room.previous = Played(number=room.number, game=old, meant=room.meant, instead=room.instead)
    room.number, room.undoable = room.number + 1, None
    room.meant, room.instead, room.entries, room.key_holders = {}, {}, [], []
    turns = old.turns if isinstance(old, Duet) else TIMER_TOKENS
    game = _dealt(old.variant, rng, _next_words(room, rng), turns)
    room.advance(game, log.note(f"Game {room.number} is dealt."), now)
    if swap_roles:
        seating.swap_roles(room)
    for seat in room.seats:
        seating.announce(room, seat)


def _next_words(room: Room, rng: random.Random) -> list[str]:
    """Those not yet dealt. The last few are topped up, from before the latest board if they can."""
    words, latest = pool(room.packs, room.words), room.game.words
    used = {*room.used, *latest}
    fresh = [word for word in words if word not in used]
    if len(fresh) >= BOARD_SIZE:
        room.used += latest
        return fresh
    room.used = []
    room.record(log.note("Every word has had its turn, so some are coming round again."))
    again = sorted(rng.sample(words, len(words)), key=lambda word: (word in used, word in latest))
    return again[:BOARD_SIZE]


def _dealt(variant: Kind, rng: random.Random, words: list[str], turns: int) -> AnyGame:
    if variant == "duet":
        return Duet.dealt(rng, words, turns)
    return Coop.dealt(rng, words) if variant == "coop" else Classic.dealt(rng, words)
