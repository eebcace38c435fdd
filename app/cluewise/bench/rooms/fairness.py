"""Whole classic games between teams of bots."""

import random
from dataclasses import dataclass
from itertools import pairwise
from typing import get_args

from cluewise.bench.intervals import Estimate, mean, share
from cluewise.codenames.listener import Listener
from cluewise.progress import Progress, silent
from cluewise.rooms import bots, seating
from cluewise.rooms.evening import new_room
from cluewise.rooms.room import Room
from cluewise.rooms.seats import PLACES, Level


@dataclass(frozen=True)
class Duel:
    stronger: Level
    weaker: Level
    won: Estimate


@dataclass(frozen=True)
class Fairness:
    """A turn is clean if the team touches as many agents as the clue's number before any miss.

    `claimed` is the spymaster's mean `p_all`. Both are from games at the default level.
    """

    model: str
    games: int
    turns: int
    claimed: Estimate
    clean: Estimate
    duels: list[Duel]


def measure_fairness(
    listener: Listener, games: int, seed: int, progress: Progress = silent
) -> Fairness:
    """`games` at the default level, and as many between each level and the next."""

    def match(first: Level, second: Level) -> list[Room]:
        rooms = []
        for game in range(games):
            rooms.append(_played(listener, f"{seed} {game}", first, second, starts=game % 2 == 0))
            progress(f"{first.capitalize()} against {second}", game + 1, games)
        return rooms

    turns = [turn for room in match("normal", "normal") for turn in _turns(room)]
    claims, cleans = zip(*turns, strict=True)
    duels = [
        Duel(
            stronger, weaker, share([_winner(room) == stronger for room in match(stronger, weaker)])
        )
        for weaker, stronger in pairwise(get_args(Level))
    ]
    return Fairness(listener.name, games, len(turns), mean(claims), share(cleans), duels)


def _played(listener: Listener, seed: str, first: Level, second: Level, starts: bool) -> Room:
    """A finished game, which the team at the `first` level `starts` or not."""
    rng = random.Random(seed)
    room = new_room("classic", rng)
    for place in PLACES["classic"]:
        seating.seat_bot(
            room, place, first if (place.team == room.game.turn) == starts else second, 0
        )
    while bot := room.bot_to_move:
        bots.carry_out(room, bot, bots.decide_for(listener, room, bot, rng), 0)
    return room


def _turns(room: Room) -> list[tuple[float, bool]]:
    """Each clue's claim, and whether it came true."""
    turns = []
    for clue in room.game.clues:
        meant, touches = room.meant[clue.round], room.game.touches_in(clue.round)
        found = sum(touch.color == clue.side for touch in touches)
        turns.append((meant.p_all, found >= len(meant.targets)))
    return turns


def _winner(room: Room) -> Level | None:
    return next((seat.level for seat in room.seats if seat.place.team == room.game.winner), None)
