"""Places at the table, and who sits in them."""

from typing import Literal, NamedTuple

from pydantic import BaseModel

from cluewise.codenames.board import Role
from cluewise.codenames.rules.game import Game, Kind, Side
from cluewise.errors import BadInput

MoveType = Literal["clue", "guess", "pass", "cover"]
Level = Literal["easy", "normal", "hard"]

MOST_GUESSERS = 12
LONGEST_NAME = 40
SIDE_NAMES: dict[Side, str] = {"red": "Red", "blue": "Blue", "a": "Side A", "b": "Side B"}


class Place(NamedTuple):
    """Where a player sits. In Duet there is no role: a side both gives clues and guesses."""

    team: Side
    role: Role | None

    @property
    def holds_key(self) -> bool:
        return self.role != "guesser"

    def __str__(self) -> str:
        return f"{self.team} {self.role}" if self.role else f"side {self.team.upper()}"


_RED = (Place("red", "spymaster"), Place("red", "guesser"))
PLACES: dict[Kind, tuple[Place, ...]] = {
    "classic": (*_RED, Place("blue", "spymaster"), Place("blue", "guesser")),
    "duet": (Place("a", None), Place("b", None)),
    "coop": _RED,
}


class Seat(BaseModel):
    """A person, or a bot, which has no token. `is_shared` is a screen that a whole table sees."""

    id: int = 0
    place: Place
    name: str
    token_hash: str | None
    marks: list[str] = []
    seated_at: float = 0
    level: Level = "normal"
    is_shared: bool = False

    @property
    def is_bot(self) -> bool:
        return self.token_hash is None

    def moves(self, game: Game) -> list[MoveType]:
        """What this seat may do now."""
        team, role = self.place
        allowed: dict[MoveType, bool] = {
            "clue": role != "guesser" and game.may_clue(team),
            "guess": role != "spymaster" and game.may_guess(team),
            "pass": role != "spymaster" and game.may_pass(team),
            "cover": role != "guesser" and game.may_cover(team),
        }
        return [move for move, may in allowed.items() if may]


class KeyHolder(BaseModel):
    """Somebody who has seen a side's key in this game, and may have left that seat since."""

    name: str
    token_hash: str | None
    team: Side


def place_in(variant: Kind, team: Side, role: Role | None) -> Place:
    """The place that a request names."""
    place = Place(team, None if variant == "duet" else role)
    teams = list(dict.fromkeys(place.team for place in PLACES[variant]))
    if team not in teams:
        message = f"This is a {variant} game. Choose the team {' or '.join(teams)}."
        raise BadInput(message, field="team")
    if place not in PLACES[variant]:
        raise BadInput("Choose a role: spymaster or guesser.", field="role")
    return place
