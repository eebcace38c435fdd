"""The public functions' arguments: taken as Python programmers write them, or refused clearly."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import fields
from functools import partial, wraps
from inspect import signature
from reprlib import repr as shortened
from typing import Annotated, Any, TypeVar, get_type_hints

from pydantic import BeforeValidator, InstanceOf, ValidationError, validate_call

from cluewise.codenames.board import Card, Number
from cluewise.codenames.listener import Listener
from cluewise.codenames.paste import Pasted, parse_board
from cluewise.codenames.paste.marks import color_named
from cluewise.codenames.said import Said, read_clue, read_number
from cluewise.engine import Engine
from cluewise.errors import BadInput
from cluewise.hunt.guesses import RankGuess, ScoreGuess, Story

Result = TypeVar("Result")

# What to pass, for the arguments where pydantic's own message would not say.
_WANTED = {
    "mix": "`open_models()` or `open_models().mix()`",
    "models": "`open_models()`",
    "cards": 'a list of `Card`s, words or tuples such as ("whale", "red"), or a board as text',
    "number": 'a whole number, or for a clue that was given, "unlimited"',
    "earlier": 'a list of clues, each a `Said`, ("ocean", 2) or "ocean 2"',
    "guesses": 'a list of `RankGuess`es or `ScoreGuess`es, or of tuples such as ("cake", 144)',
    "story": "`Story(nearest, tenth, thousandth)`, or those three scores",
    "home": "the path of a folder",
}


def checked(function: Callable[..., Result]) -> Callable[..., Result]:
    """Convert the arguments by their annotations. One that cannot be raises `BadInput`."""
    converting, parameters = validate_call(function), signature(function)

    @wraps(function)
    def call(*args: Any, **kwargs: Any) -> Result:
        try:
            named = parameters.bind(*args, **kwargs).arguments
        except TypeError as error:
            known = ", ".join(parameters.parameters)
            raise BadInput(f"{function.__name__} takes {known}: {error}.") from None
        try:
            return converting(**named)
        except ValidationError as error:
            first = error.errors()[0]
            name, got = str(first["loc"][0]), shortened(first["input"])
            wanted = _WANTED.get(name, first["msg"].removeprefix("Input should be "))
            raise BadInput(f"For `{name}`, pass {wanted}. {got} will not do.", field=name) from None

    # `help()` then shows the plain types, not the converters that they are annotated with.
    plain = get_type_hints(function)
    shown = [each.replace(annotation=plain[name]) for name, each in parameters.parameters.items()]
    call.__signature__ = parameters.replace(parameters=shown)  # type: ignore[attr-defined]
    return call


def _fields(kind: type, value: Any) -> Any:
    """A tuple or an object as the fields of a dataclass, so that each field is checked."""
    names = [field.name for field in fields(kind)]
    if isinstance(value, tuple | list) and len(value) <= len(names):
        return dict(zip(names, value, strict=False))
    if all(hasattr(value, name) for name in names):
        return {name: getattr(value, name) for name in names}
    return value


def _rows(kind: type, value: Any) -> Any:
    rows = value.items() if isinstance(value, Mapping) else value
    return [_fields(kind, row) for row in rows] if hasattr(rows, "__iter__") else rows


def _card(value: Any) -> Any:
    card = {"word": value} if isinstance(value, str) else value
    if isinstance(card, Mapping) and isinstance(color := card.get("color"), str):
        return {**card, "color": color_named(color) or color}
    return card


def _board(value: Any) -> Any:
    """Only text that is read here has warnings that the caller has not seen."""
    if isinstance(value, str):
        return parse_board(value)
    rows = _rows(Card, value.cards if isinstance(value, Pasted) else value)
    return {"cards": list(map(_card, rows)) if isinstance(rows, list) else rows, "warnings": []}


def _number(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError
    named = read_number(value) if isinstance(value, str) else None
    return value if named is None else named


def _earlier(value: Any) -> Any:
    rows = _rows(Said, [value] if isinstance(value, str | Said) else value)
    if not isinstance(rows, list):
        return rows
    return [read_clue(row) if isinstance(row, str) else row for row in rows]


def _words(value: Any) -> Any:
    if value is None or isinstance(value, str):
        return [value] if value else []
    if not hasattr(value, "__iter__"):
        return value
    return [word.word if isinstance(word, Card) else word for word in value]


def _listener(value: Any) -> Any:
    return value.listener() if isinstance(value, Engine) else value


AnyListener = Annotated[InstanceOf[Listener], BeforeValidator(_listener)]
AnyBoard = Annotated[Pasted, BeforeValidator(_board)]
AnyNumber = Annotated[Number, BeforeValidator(_number)]
AnyCount = Annotated[int, BeforeValidator(_number)]
AnyWords = Annotated[Sequence[str], BeforeValidator(_words)]
AnyClues = Annotated[Sequence[Said], BeforeValidator(_earlier)]
AnyRanks = Annotated[list[RankGuess], BeforeValidator(partial(_rows, RankGuess))]
AnyScores = Annotated[list[ScoreGuess], BeforeValidator(partial(_rows, ScoreGuess))]
AnyStory = Annotated[Story, BeforeValidator(partial(_fields, Story))]
AnyCase = BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value)
