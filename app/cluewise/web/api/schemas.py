"""The shapes that every part of the API shares."""

from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    model_validator,
)

from cluewise.codenames.board import LONGEST_WORD, MOST_CARDS

LONGEST_PASTE = 200_000
# The longest history that the solvers take, at ten lines to a guess.
MOST_LINES = 20_000


def _few_lines(text: str) -> str:
    """The readers work line by line, so this spares them a paste that they would refuse."""
    if len(text.splitlines()) > MOST_LINES:
        raise ValueError(f"it has over {MOST_LINES:,} lines. Paste only the game")
    return text


def _not_boolean(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError("it should be a whole number")
    return value


def _clue_number(value: Any, check: ValidatorFunctionWrapHandler) -> Any:
    """One message for both kinds of number."""
    try:
        return check(_not_boolean(value))
    except ValidationError:
        raise ValueError(f'it should be 0 to {MOST_CARDS}, or "unlimited"') from None


# Comes after an integer's limits, since pydantic would otherwise take `true` for 1.
NotBoolean = BeforeValidator(_not_boolean)
CardCount = Annotated[int, Field(ge=1, le=MOST_CARDS), NotBoolean]
ClueNumber = Annotated[
    Annotated[int, Field(ge=0, le=MOST_CARDS)] | Literal["unlimited"], WrapValidator(_clue_number)
]
Word = Annotated[str, Field(min_length=1, max_length=LONGEST_WORD)]
Paste = Annotated[str, Field(max_length=LONGEST_PASTE), AfterValidator(_few_lines)]
Link = Annotated[str, Field(max_length=2000)]
Limit = Annotated[int, Field(ge=1, le=100, description="How many results to give"), NotBoolean]


class Schema(BaseModel):
    """A request or a reply. Unknown fields are ignored, so a reply can be sent on as a request."""

    model_config = ConfigDict(allow_inf_nan=False, from_attributes=True)

    @model_validator(mode="before")
    @classmethod
    def _null_is_absent(cls, sent: Any) -> Any:
        """Many languages write an optional field that was never set as null."""
        if not isinstance(sent, dict):
            return sent
        optional = {name for name, field in cls.model_fields.items() if not field.is_required()}
        return {key: each for key, each in sent.items() if each is not None or key not in optional}


class UsesModel(Schema):
    model: str | None = Field(
        None, max_length=200, description="An installed model; by default, the best"
    )


class Advice(Schema):
    model: str = Field(description="The model that was used")
    warnings: list[str]
