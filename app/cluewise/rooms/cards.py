"""The board as one seat may see it."""

from pydantic import BaseModel, Field

from cluewise.codenames.board import Card, Color
from cluewise.codenames.rules.duet import Duet
from cluewise.codenames.rules.game import Game, Side
from cluewise.rooms.seats import Seat


class RoomCard(BaseModel):
    word: str
    color: Color | None = Field(description="Null when this seat may not know it")
    revealed: bool
    missed_by: list[Side] = Field(description="Experimental. Duet: sides that met a bystander here")
    front: Color | None = Field(description="Experimental. Duet, once over: this side's colour")
    back: Color | None = Field(description="Experimental. Duet, once over: the other side's colour")


def cards_for(game: Game, seat: Seat | None) -> list[RoomCard]:
    """Once the game is over, everyone sees the key. In Duet a spectator has side A's in front."""
    holder = seat.place.team if seat and seat.place.holds_key else None
    fronts: dict[str, Color] = {}
    backs: dict[str, Color] = {}
    if game.phase == "over":
        holder = holder or ("a" if isinstance(game, Duet) else game.turn)
        if isinstance(game, Duet):
            fronts = dict(zip(game.words, game.keys[holder], strict=True))
            backs = dict(zip(game.words, game.keys[game.partner(holder)], strict=True))

    def shown(card: Card) -> RoomCard:
        return RoomCard(
            word=card.word,
            color=card.color,
            revealed=card.revealed,
            missed_by=game.missed_by(card.word) if isinstance(game, Duet) else [],
            front=fronts.get(card.word),
            back=backs.get(card.word),
        )

    return [shown(card) for card in game.board(holder)]
