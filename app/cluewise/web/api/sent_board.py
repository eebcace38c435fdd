"""The three ways to send a board: its cards, a paste, or a link to a live game."""

from collections.abc import Iterable
from typing import Annotated, Any, get_args

from pydantic import BeforeValidator, ConfigDict, Field

from cluewise.codenames.board import MOST_CARDS, Card, Color, DuetSide, Role, checked_board
from cluewise.codenames.paste.marks import color_named
from cluewise.errors import BadInput
from cluewise.language.base import Language
from cluewise.language.registry import language_of, languages
from cluewise.sites.source import Source, linked, pasted
from cluewise.web.api.schemas import Link, Paste, Schema, UsesModel, Word
from cluewise.web.context import reader

_SAMPLE = "red: whale, shark, piano\nblue: moon, castle, boot, lemon\nassassin: fire"


def with_sample_board(**fields: Any) -> ConfigDict:
    """Gives a request its example in the API reference."""
    return ConfigDict(json_schema_extra={"examples": [{"text": _SAMPLE, **fields}]})


def _usual_name(value: Any) -> Any:
    """`Red` as `red` and `black` as `assassin`, just as in a paste."""
    is_other_name = isinstance(value, str) and value not in get_args(Color)
    return color_named(value[:40]) or value if is_other_name else value


AnyCase = BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value)


class SentCard(Schema):
    word: Word
    color: Annotated[Color | None, BeforeValidator(_usual_name)] = None
    revealed: bool = False


class HasLanguage(Schema):
    language: Annotated[str, Field(max_length=20)] | None = Field(
        None,
        description=f"One of {', '.join(languages())}. By default, the cards decide",
        examples=["en"],
    )

    def language_of(self, cards: Iterable[Card]) -> Language:
        return language_of([card.word for card in cards], self.language)


class SaysLanguage(Schema):
    language: str = Field(description="The language that was used")


class HasBoard(UsesModel, HasLanguage):
    cards: list[SentCard] | None = Field(None, max_length=MOST_CARDS, description="The board")
    text: Paste | None = Field(None, description="A pasted board, in place of `cards`")
    url: Link | None = Field(None, description="A link to a live game, in place of `cards`")
    side: Annotated[DuetSide | None, AnyCase] = Field(
        None, description="Experimental: your side in the Duet game at `url`"
    )


def board_in(asked: HasBoard, role: Role = "guesser") -> Source:
    ways = [way for way in ("cards", "text", "url") if getattr(asked, way)]
    if len(ways) > 1:
        raise BadInput(f"Send the board one way, not as {' and '.join(ways)}.", field=ways[1])
    if asked.url:
        return linked(reader().board(asked.url, role=role, side=asked.side))
    if asked.cards:
        return Source(checked_board(Card(c.word, c.color, c.revealed) for c in asked.cards))
    if asked.text is None:
        raise BadInput("Send a board, as `cards`, `text` or `url`.", field="cards")
    return pasted(asked.text)
