"""A room: a game, who sits where, and the clock. It knows nothing of HTTP or storage."""

import random
from collections.abc import Sequence
from typing import Literal, Self

from pydantic import BaseModel, Field

from cluewise.codenames.board import LONGEST_WORD, Number, Variant
from cluewise.codenames.listener import Listener
from cluewise.codenames.referee import judge_clue
from cluewise.codenames.rules.classic import Classic
from cluewise.codenames.rules.duet import Duet
from cluewise.codenames.said import split_clue
from cluewise.errors import BadInput, Conflict, Forbidden, NotFound
from cluewise.rooms import log
from cluewise.rooms.seats import MOST_GUESSERS, MoveType, Place, Seat
from cluewise.text import tidy

# Long enough to read a move before the next.
BOT_PACE_SECONDS = 1.2
MOST_WORDS = 5000

_GAMES: dict[Variant, type[Classic | Duet]] = {"classic": Classic, "duet": Duet}


class Move(BaseModel):
    type: MoveType
    word: str = ""
    number: Number = 0


class Hint(BaseModel):
    """A clue of the assistant's, with the cards that it is for and its odds."""

    word: str
    number: Number
    targets: list[str]
    expected_cards: float
    p_all: float
    p_assassin: float
    reasons: dict[str, str] = {}


class Room(BaseModel):
    """Everything about a room, secrets included. This is also the stored format."""

    format: Literal[1] = 1
    # `version` counts changes to the game, so that a mark or a new player never spoils a move.
    # `revision` counts every change.
    version: int = 1
    revision: int = 1
    game: Classic | Duet = Field(discriminator="variant")
    words: list[str] | None = None
    host_hash: str = ""
    seats: list[Seat] = []
    seats_made: int = 0
    referee: bool = True
    timer_seconds: int | None = None
    timer_waits: bool = False
    # When the wait for the present move began, and until when a worker has claimed a bot's move.
    since: float = 0
    claimed_until: float = 0
    entries: list[log.Entry] = []
    # By round: what a bot meant, and what the assistant would have given in a person's place.
    meant: dict[int, Hint] = {}
    instead: dict[int, Hint] = {}

    @classmethod
    def dealt(cls, variant: Variant, words: list[str] | None, rng: random.Random) -> Self:
        """A new room, with our own cards unless the host gives distinct `words`."""
        _check_words(words or [])
        return cls(game=_GAMES[variant].dealt(rng, words), words=words)

    def record(self, *entries: log.Entry) -> None:
        self.entries = [*self.entries, *entries][-log.LONGEST_LOG :]

    # Seats

    def sit(self, place: Place, name: str, token_hash: str | None, now: float) -> Seat:
        """Seat a person, or a bot if there is no token. Only people who guess share a place."""
        there = [seat for seat in self.seats if seat.place == place]
        if there and (place.holds_key or there[0].is_bot or token_hash is None):
            raise Conflict(
                f"{there[0].name} is {place}. Take another seat, or ask the host to free it.",
                code="seat_taken",
            )
        if len(there) >= MOST_GUESSERS:
            raise Conflict(
                f"A team has at most {MOST_GUESSERS} guessers. Join the other team, or watch.",
                code="seat_taken",
            )
        if not tidy(name):
            raise BadInput("The name is blank. Type what the others call you.", field="name")
        self.seats_made += 1
        seat = Seat(id=self.seats_made, place=place, name=tidy(name), token_hash=token_hash)
        self._reseat([*self.seats, seat], now)
        self._announce(seat)
        return seat

    def seat_bot(self, place: Place, now: float) -> Seat:
        return self.sit(place, "Bot", None, now)

    def free(self, seat_id: int, now: float) -> None:
        seat = next((seat for seat in self.seats if seat.id == seat_id), None)
        if seat is None:
            raise NotFound("That seat is free already. Look at the room again.")
        self._reseat([other for other in self.seats if other is not seat], now)
        self.record(log.seated(seat, f"left the seat of {seat.place}"))

    def _announce(self, seat: Seat) -> None:
        saw = ", and saw the key" if seat.place.holds_key else ""
        self.record(log.seated(seat, f"sat down as {seat.place}{saw}"))

    def _reseat(self, seats: Sequence[Seat], now: float) -> None:
        waited_on = self.bot_to_move
        self.seats = list(seats)
        if self.bot_to_move is not waited_on:
            self.since = now

    # The clock

    @property
    def bot_to_move(self) -> Seat | None:
        bots = (seat for seat in self.seats if seat.is_bot and seat.place.team == self.game.turn)
        return next((bot for bot in bots if bot.moves(self.game)), None)

    @property
    def deadline(self) -> float | None:
        """When the people who must move run out of time."""
        waiting = self.timer_waits and not self.game.clues
        if not self.timer_seconds or waiting or self.game.phase == "over" or self.bot_to_move:
            return None
        return self.since + self.timer_seconds

    @property
    def wake_at(self) -> float | None:
        """When the room next changes by itself: a bot moves, or time runs out."""
        if self.bot_to_move:
            return max(self.since + BOT_PACE_SECONDS, self.claimed_until)
        return self.deadline

    def set_timer(self, seconds: int | None, now: float) -> None:
        self.timer_seconds, self.timer_waits, self.since = seconds, False, now
        length = f"to {seconds} seconds" if seconds else "off"
        self.record(log.note(f"The host set the timer {length}."))

    def set_referee(self, on: bool) -> None:
        self.referee = on
        self.record(log.note(f"The host switched the referee {'on' if on else 'off'}."))

    def forfeit(self, entry: log.Entry, now: float) -> None:
        self._advance(self.game.forfeit(), entry, now)

    # Moves

    def require_version(self, version: int) -> None:
        if version != self.version:
            raise Conflict(
                "Another move came first. Look at the room again, and use its new version.",
                code="stale_version",
                field="version",
            )

    def play(self, seat: Seat, move: Move, now: float, listener: Listener | None = None) -> None:
        """With a `listener`, the referee can also go by meaning."""
        if self.deadline is not None and now >= self.deadline:
            raise Conflict("Time ran out before this move. Look at the room again.", code="late")
        team, role = seat.place
        barred = "guesser" if move.type == "clue" else "spymaster"
        if role == barred and self.game.phase != "over":
            raise Forbidden(f"A {role} may not make that move.", code="wrong_seat")
        if move.type == "clue":
            word, _ = split_clue(move.word, move.number)
            game = self.game.give_clue(team, word, move.number)
            if not seat.is_bot:
                self._judge(move, listener)
            self._advance(game, log.clued(seat, word, move.number), now)
        elif move.type == "guess":
            game = self.game.guess(team, move.word)
            touch = game.touches[-1]
            self._advance(game, log.guessed(seat, touch.word, touch.color), now)
        else:
            self._advance(self.game.stop(team), log.passed(seat), now)

    def mark(self, seat: Seat, word: str, marked: bool) -> None:
        """Point at a card without touching it."""
        if seat.place.role == "spymaster":
            raise Forbidden("A spymaster may not point at cards.", code="wrong_seat")
        card = self.game.choice(seat.place.team, word)
        seat.marks = [other for other in seat.marks if other != card] + [card] * marked

    def rematch(self, rng: random.Random, swap_roles: bool, now: float) -> None:
        """Deal again to the same players."""
        self.meant, self.instead, self.entries = {}, {}, []
        self._advance(self.game.dealt(rng, self.words), log.note("A new game is dealt."), now)
        if swap_roles:
            self._swap_roles()
        for seat in self.seats:
            self._announce(seat)

    def _swap_roles(self) -> None:
        """In each team the spymaster trades places with the guesser who has waited longest."""
        for team in ("red", "blue"):
            mates = [seat for seat in self.seats if seat.place.team == team]
            spymaster = next((seat for seat in mates if seat.place.holds_key), None)
            guessers = [seat for seat in mates if seat is not spymaster]
            # A bot cannot share the guessing with people.
            if spymaster and guessers and not (spymaster.is_bot and len(guessers) > 1):
                spymaster.place, guessers[0].place = guessers[0].place, spymaster.place
                self.seats.sort(key=lambda seat: seat is spymaster)

    def _judge(self, move: Move, listener: Listener | None) -> None:
        if not tidy(move.word):
            raise BadInput("The clue is blank. Give one word.", field="word")
        verdict = judge_clue(move.word, self.game.board(), listener, move.number)
        if self.referee and not verdict.legal:
            raise BadInput(str(verdict.reason), code="illegal_clue", field="word")

    def _advance(self, game: Classic | Duet, entry: log.Entry, now: float) -> None:
        # People have one allowance of time for all their guesses at a clue.
        if self.bot_to_move or not self.game.phase == game.phase == "guess":
            self.since = now
        self.record(entry)
        if game.phase == "over":
            self.record(log.ended(game))
        elif game.phase == "sudden_death" != self.game.phase:
            self.record(log.note("Sudden death: there are no more clues, and any miss loses."))
        self.game, self.version, self.claimed_until = game, self.version + 1, 0
        for seat in self.seats:
            still_open = game.open_words(seat.place.team) if "guess" in seat.moves(game) else []
            seat.marks = [word for word in seat.marks if word in still_open]


def _check_words(words: list[str]) -> None:
    if len(words) > MOST_WORDS:
        message = f"A room takes up to {MOST_WORDS:,} words, not {len(words):,}. Remove some."
        raise BadInput(message, field="words")
    if long := next((word for word in words if len(word) > LONGEST_WORD), None):
        raise BadInput(
            f"“{long[:30]}…” is over {LONGEST_WORD} characters long. Shorten it, or put each "
            "word on a line of its own.",
            field="words",
        )
