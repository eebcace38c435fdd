"""A room: its games, who sits where, and the clock. It knows nothing of HTTP or storage."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field

from cluewise.codenames.board import Number
from cluewise.codenames.referee import HouseRule
from cluewise.codenames.rules.classic import Classic
from cluewise.codenames.rules.coop import Coop
from cluewise.codenames.rules.duet import Duet
from cluewise.errors import Conflict, NotFound
from cluewise.rooms import log
from cluewise.rooms.packs import Pack
from cluewise.rooms.seats import KeyHolder, Seat

# Long enough to read a move before the next.
BOT_PACE_SECONDS = 1.2
# If the worker that claimed a bot's move dies, another takes it over after this long.
CLAIM_SECONDS = 10
# The clocks of two machines may differ by this much without either having been set back.
SKEW_SECONDS = 2

AnyGame = Annotated[Classic | Duet | Coop, Field(discriminator="variant")]
Wait = Literal["first_clue", "player"]


class Hint(BaseModel):
    """A clue of the assistant's, with the cards that it is for and its odds."""

    word: str
    number: Number
    targets: list[str]
    expected_cards: float
    p_all: float
    p_assassin: float
    reasons: dict[str, str] = {}


class Played(BaseModel):
    """A game, with what its review needs. `number` counts the room's deals."""

    number: int = 1
    game: AnyGame
    # By round: what a bot meant, and what the assistant would have given in a person's place.
    meant: dict[int, Hint] = {}
    instead: dict[int, Hint] = {}


class Appeal(BaseModel):
    """A clue that the referee refused, put to the opposing spymaster. No guesser may see it."""

    word: str
    number: Number
    reason: str


class Score(BaseModel):
    """The games that were played to their end."""

    games: int = 0
    wins: dict[str, int] = Field({}, description="By `winner`")
    points: int = Field(0, description="Co-operative game: blue agents left over, in all wins")

    def add(self, game: AnyGame) -> None:
        self.games += 1
        self.points += game.points if isinstance(game, Coop) else 0
        if game.winner:
            self.wins[game.winner] = self.wins.get(game.winner, 0) + 1


class Room(Played):
    """Everything about a room, secrets included. This is also the stored format."""

    format: Literal[2] = 2
    # `version` counts changes to the game, so that a mark or a new player never spoils a move.
    # `revision` counts every change.
    version: int = 1
    revision: int = 1
    entries: list[log.Entry] = []
    appeal: Appeal | None = None
    # The place, among the game's touches, of the one that the host may take back.
    undoable: int | None = None

    # The evening. `used` are the words of earlier deals.
    packs: list[Pack] = []
    words: list[str] = []
    language: str = "en"
    bots_can_play: bool = True
    used: list[str] = []
    score: Score = Score()
    previous: Played | None = None

    # The players. `removed` has, by seat, the token hashes of those whom the host removed.
    host_hash: str = ""
    seats: list[Seat] = []
    seats_made: int = 0
    key_holders: list[KeyHolder] = []
    removed: dict[int, str] = {}

    # The host's settings.
    referee: bool = True
    house_rules: list[HouseRule] = []
    spymaster_help: bool = False
    timer_seconds: int | None = None
    timer_waits: bool = False

    # When the wait for the present move began, and until when a worker has claimed a bot's move.
    since: float = 0
    claimed_until: float = 0

    def record(self, *entries: log.Entry) -> None:
        self.entries = [*self.entries, *entries][-log.LONGEST_LOG :]

    def seat(self, seat_id: int) -> Seat:
        seat = next((seat for seat in self.seats if seat.id == seat_id), None)
        if seat is None:
            raise NotFound("That seat is free already. Look at the room again.")
        return seat

    @property
    def movers(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.moves(self.game)]

    @property
    def bot_to_move(self) -> Seat | None:
        """Where either side may move, a bot opens the game, but waits its turn in sudden death."""
        bots = (seat for seat in self.seats if seat.is_bot and seat.moves(self.game))
        any_side = self.game.phase != "sudden_death"
        return next((bot for bot in bots if any_side or bot.place.team == self.game.turn), None)

    @property
    def timer_waits_for(self) -> Wait | None:
        """Why a timer that is set does not run. Duet's turns belong to both, so it needs both."""
        if not self.timer_seconds or self.game.phase == "over":
            return None
        if self.timer_waits and not self.game.clues:
            return "first_clue"
        is_ready = len(self.seats) == 2 if isinstance(self.game, Duet) else self.movers
        return None if is_ready else "player"

    @property
    def deadline(self) -> float | None:
        """When the people who must move run out of time. Nobody's runs before they sit down."""
        if not (self.timer_seconds and self.movers) or self.timer_waits_for or self.bot_to_move:
            return None
        if isinstance(self.game, Duet):
            seated_at = max(seat.seated_at for seat in self.seats)
        else:
            seated_at = min(seat.seated_at for seat in self.movers)
        return max(self.since, seated_at) + self.timer_seconds

    @property
    def wake_at(self) -> float | None:
        """When the room next changes by itself: a bot moves, or time runs out."""
        if bot := self.bot_to_move:
            return max(max(self.since, bot.seated_at) + BOT_PACE_SECONDS, self.claimed_until)
        return self.deadline

    def follow_clock(self, now: float) -> bool:
        """If the clock has been set back, begin every wait again, and say so."""
        times = (self.since, self.claimed_until - CLAIM_SECONDS, *(s.seated_at for s in self.seats))
        if max(times) <= now + SKEW_SECONDS:
            return False
        self.since, self.claimed_until = now, 0
        for seat in self.seats:
            seat.seated_at = min(seat.seated_at, now)
        return True

    def require_version(self, version: int) -> None:
        if version != self.version:
            raise Conflict(
                "Another move came first. Look at the room again, and use its new version.",
                code="stale_version",
                field="version",
            )

    def advance(self, game: AnyGame, entry: log.Entry, now: float) -> None:
        """Every change to the game comes through here."""
        # People have one allowance of time for all their guesses at a clue.
        if self.bot_to_move or not self.game.phase == game.phase == "guess":
            self.since = now
        self.record(entry)
        if game.phase == "over":
            self.record(log.ended(game))
            self.score.add(game)
            # Everyone now sees the key, so there is no going back.
            self.undoable = None
        elif game.phase == "sudden_death" != self.game.phase:
            self.record(log.note("Sudden death: there are no more clues, and any miss loses."))
        self.game, self.version, self.claimed_until, self.appeal = game, self.version + 1, 0, None
        for seat in self.seats:
            still_open = game.open_words(seat.place.team) if "guess" in seat.moves(game) else []
            seat.marks = [word for word in seat.marks if word in still_open]
