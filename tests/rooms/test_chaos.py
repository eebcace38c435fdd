"""Hosts, players and bots come and go at random. The game can always go on, and no key leaks.

CLUEWISE_TEST_ACTIONS sets the length of the run, and CLUEWISE_TEST_SEED its seed.
"""

import os
import random
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from typing import get_args
from unittest.mock import Mock, patch

from cluewise.errors import BadInput, Conflict, Forbidden, NotFound
from cluewise.rooms import bots, moves, seating
from cluewise.rooms.evening import new_room
from cluewise.rooms.moves import Move
from cluewise.rooms.packs import Pack
from cluewise.rooms.room import BOT_PACE_SECONDS, CLAIM_SECONDS
from cluewise.rooms.seats import PLACES, Level, Seat
from cluewise.rooms.service import Rooms
from cluewise.rooms.view import view
from cluewise.settings import Settings
from tests.rooms.table import CLUE

SEED = int(os.environ.get("CLUEWISE_TEST_SEED", 0))
ACTIONS_A_ROOM = 250
ACTIONS = int(os.environ.get("CLUEWISE_TEST_ACTIONS", ACTIONS_A_ROOM * len(PLACES)))
REFUSED_CLUE = "polar bear"
# How often each action of a `Night` is taken.
WEIGHTS = {
    **{"play": 45, "wait": 15, "sit": 15, "leave": 2, "seat_bot": 3, "remove": 3, "mark": 2},
    **{"blunder": 3, "appeal": 3, "rule": 3, "take_back": 2, "adjust": 2, "rematch": 3},
    **{"help": 0.5, "review": 0.5, "set_level": 1, "break_bot": 2, "move_clock": 2},
}


class Night:
    """One room. Each action is open to anybody at any time, so many are refused."""

    def __init__(self, rooms, clock, rng, variant):
        self.rooms, self.clock, self.rng, self.places = rooms, clock, rng, PLACES[variant]
        packs = rng.sample(get_args(Pack), rng.randint(1, 2))
        self.id, self.host = rooms.open(new_room(variant, rng, packs, turns=rng.randint(9, 11)))
        self.tokens = {}

    @property
    def room(self):
        return self.rooms.store.get(self.id)

    def anybody(self):
        return self.rng.choice([self.host, None, *self.tokens.values()])

    def one_of(self, seats):
        people = [seat for seat in seats if not seat.is_bot]
        if not people:
            raise NotFound("Nobody is there.")
        seat = self.rng.choice(people)
        return seat, self.tokens[seat.id]

    def sit(self):
        """Often where a player is missing."""
        game = self.room.game
        wanted = [p for p in self.places if Seat(place=p, name="", token_hash="").moves(game)]
        self.take(self.rng.choice([*self.places, *wanted * 3]))

    def take(self, place):
        token = f"token {self.rng.randrange(30)}"
        name, is_shared = self.rng.choice(["Ann", "Bob", "Bot"]), self.rng.random() < 0.2
        self.tokens[self.rooms.sit(self.id, token, name, *place, is_shared)[0]] = token

    def leave(self):
        seat, token = self.one_of(self.room.seats)
        self.rooms.free(self.id, token, seat.id)

    def remove(self):
        self.rooms.free(self.id, self.host, self.rng.choice([0, *(s.id for s in self.room.seats)]))

    def seat_bot(self):
        """Often in place of whoever is in the middle of a turn."""
        room, level = self.room, self.rng.choice(get_args(Level))
        place = self.rng.choice([*self.places, *(seat.place for seat in room.movers)])
        for seat in room.movers:
            if seat.place == place:
                self.rooms.free(self.id, self.host, seat.id)
        self.rooms.add_bot(self.id, self.host, *place, level)

    def set_level(self):
        seat = self.rng.choice([0, *(seat.id for seat in self.room.seats)])
        self.rooms.set_level(self.id, self.host, seat, self.rng.choice(get_args(Level)))

    def play(self):
        room = self.room
        seat, token = self.one_of(room.movers)
        self.rooms.play(self.id, token, room.version, fair_move(room, seat, self.rng))

    def blunder(self):
        room, kind = self.room, self.rng.choice(["clue", "guess", "pass", "cover"])
        move = Move(type=kind, word=self.rng.choice(room.game.words), number=1)
        self.rooms.play(self.id, self.anybody(), room.version - self.rng.randrange(2), move)

    def mark(self):
        room = self.room
        self.rooms.mark(
            self.id, self.one_of(room.movers)[1], self.rng.choice(room.game.words), True
        )

    def appeal(self):
        """Spymasters sit down first, since an appeal needs two."""
        for place in self.places:
            if place.role == "spymaster":
                with suppress(Conflict):
                    self.take(place)
        room, move = self.room, Move(type="clue", word=REFUSED_CLUE, number=2, appeal=True)
        self.rooms.play(self.id, self.one_of(room.movers)[1], room.version, move)

    def rule(self):
        if self.room.appeal is None:
            self.appeal()
        token = self.one_of([seat for seat in self.room.seats if seat.place.holds_key])[1]
        self.rooms.rule(self.id, token, REFUSED_CLUE, self.rng.random() < 0.5)

    def help(self):
        self.rooms.adjust(self.id, self.host, spymaster_help=True)
        self.rooms.help(self.id, self.one_of(self.room.movers)[1], self.rng.choice([None, CLUE]), 2)

    def take_back(self):
        self.rooms.take_back(self.id, self.host, self.room.version)

    def adjust(self):
        self.rooms.adjust(
            self.id,
            self.host,
            timer_seconds=self.rng.choice([0, 30, 300]),
            referee=self.rng.random() < 0.9,
            house_rules=self.rng.sample(["names", "compounds"], self.rng.randrange(3)),
        )

    def rematch(self):
        self.rooms.rematch(self.id, self.anybody(), self.room.version, self.rng.random() < 0.5)

    def review(self):
        room = self.room
        reviewed = self.rooms.review(self.id, room.number - self.rng.randrange(2))
        assert reviewed.game < room.number or room.game.phase == "over"

    def move_clock(self):
        self.clock.now += self.rng.choice([-1, 1]) * self.rng.choice([1, 60, 3600, 30 * 86400])

    def wait(self):
        """A bot whose move it is makes it."""
        self.rooms.look(self.id, None)
        before = self.room
        self.clock.now += CLAIM_SECONDS + BOT_PACE_SECONDS
        if before.bot_to_move:
            assert not self.rooms.store.is_unchanged(self.id, before.revision)
            assert self.rooms.look(self.id, None).version > before.version

    def break_bot(self):
        nonsense = bots.Decision(Move(type="guess", word="no such card"))
        broken = Mock(side_effect=self.rng.choice([MemoryError, BadInput("No."), [nonsense] * 2]))
        with patch.object(bots, "decide", broken), patch("cluewise.rooms.waking.logger"):
            self.wait()

    def check_secrets(self):
        """What a seat is sent stays the same when all that is hidden from it is changed."""
        seat = self.rng.choice([None, *(seat for seat in self.room.seats if not seat.is_bot)])
        seen = self.rooms.look(self.id, seat and self.tokens[seat.id])
        room = self.room
        assert not any(seat.is_shared and seat.place.holds_key for seat in room.seats)
        if room.game.phase == "over" or (seat and seat.place.role == "spymaster"):
            return
        assert all(entry.type == "clue" for entry in seen.log if REFUSED_CLUE in str(entry))
        room.game, room.meant, room.appeal = shuffled(room.game, seat, self.rng), {}, None
        assert view(room, seat, self.clock.now) == seen

    def check_way_on(self):
        """Somebody has a move, or would have on sitting down, and the room accepts it."""
        room, now = self.room, self.clock.now
        if room.game.phase == "over":
            return
        if not room.movers:
            assert room.deadline is None
            newcomers = (Seat(place=place, name="New", token_hash="new") for place in self.places)
            seating.sit(room, next(seat for seat in newcomers if seat.moves(room.game)), now)
        room.referee = False
        moves.play(room, room.movers[0], fair_move(room, room.movers[0], self.rng), now)


def fair_move(room, seat, rng):
    """Mostly right guesses, so that games reach their later stages."""
    game, side, kind = room.game, seat.place.team, rng.choice(seat.moves(room.game))
    if kind == "clue":
        word = rng.choice(["animal", "music", "qzxqzxv", CLUE])
        return Move(type=kind, word=word, number=rng.choice([0, 1, 2, 3, "unlimited"]))
    if kind == "cover":
        return Move(type=kind, word=rng.choice(game.uncovered("blue")))
    colors = {card.word: card.color for card in game.board(game.partner(side))}
    words = game.open_words(side)
    weights = [20 if colors[word] in (side, "green") else 1 for word in words]
    return Move(type=kind, word=rng.choices(words, weights)[0])


def shuffled(game, seat, rng):
    """The same game, with other colours on the untouched cards of each key that `seat` lacks."""
    touched = {touch.word for touch in game.touches}
    places = [place for place, word in enumerate(game.words) if word not in touched]

    def mixed(key):
        sources = dict(zip(places, rng.sample(places, len(places)), strict=True))
        return tuple(key[sources.get(place, place)] for place in range(len(key)))

    if game.variant != "duet":
        return replace(game, key=mixed(game.key))
    own = seat and seat.place.team
    return replace(game, keys={s: key if s == own else mixed(key) for s, key in game.keys.items()})


def test_the_game_can_always_go_on_and_nothing_leaks(real_models, tmp_path, clock, caplog):
    rng, done, phases = random.Random(SEED), Counter(), Counter()
    rooms = Rooms(Settings(home=tmp_path), real_models, clock)
    rooms.rng = rng
    for step in range(ACTIONS):
        if step % ACTIONS_A_ROOM == 0:
            night = Night(rooms, clock, rng, list(PLACES)[step // ACTIONS_A_ROOM % len(PLACES)])
        (action,) = rng.choices(list(WEIGHTS), list(WEIGHTS.values()))
        # A watcher is never refused.
        refusals = (BadInput, Conflict, Forbidden, NotFound) * (action not in ("wait", "break_bot"))
        with suppress(*refusals):
            getattr(night, action)()
            done[action] += 1
        night.check_secrets()
        night.check_way_on()
        phases[night.room.game.phase] += 1
        # A bot that fails is rescued, so only the server's log would tell.
        assert not caplog.records, f"Step {step}: {caplog.text}"
    rooms.store.close()
    # A run that was all refusals would prove nothing.
    assert done["play"] > ACTIONS / 20 and len(done) >= len(WEIGHTS) - 3, done
    assert {"clue", "guess", "cover", "over"} <= set(phases)
