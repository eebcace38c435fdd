"""Getting a board or its key from a picture."""

import base64
import re
from typing import Annotated

from apiflask import APIBlueprint
from pydantic import Field

from cluewise.codenames.board import Color, Variant
from cluewise.errors import BadInput
from cluewise.language.registry import language_of
from cluewise.photos.reading import MOST_BYTES, TOO_MANY_BYTES, Kind
from cluewise.web.api.schemas import Schema
from cluewise.web.api.sent_board import HasLanguage, SaysLanguage
from cluewise.web.guards import takes_up_to
from cluewise.web.rates import limited
from cluewise.web.turns import think

blueprint = APIBlueprint("photos", __name__, tag="Boards", url_prefix="/api/v1")

# Base64 takes four characters for three bytes, and may be broken into lines.
_LARGEST_BODY = MOST_BYTES * 3 // 2

Share = Annotated[float, Field(ge=0, le=1)]


class PhotoRequest(HasLanguage):
    image: str = Field(
        description="JPEG, PNG, WebP or HEIC of up to 20 MB and 50 megapixels, in base64"
    )
    kind: Kind = Field("board", description="A screenshot of a game is a `board`")
    corners: Annotated[list[tuple[Share, Share]], Field(min_length=4, max_length=4)] | None = Field(
        None, description="Of a key card that was not found: x and y, each from 0 to 1"
    )


class PhotoCard(Schema):
    word: str | None = Field(description="Null on a key, or if the card is covered or unread")
    color: Color | None
    sure: bool = Field(description="False if a person should check this card")
    revealed: bool = Field(description="Whether the card looks covered")
    place: list[float] = Field(description="Its x and y in the picture, each from 0 to 1")


class PhotoReply(SaysLanguage):
    columns: int
    cards: list[PhotoCard] = Field(description="Row by row")
    variant: Variant | None = Field(description="Null if no colour tells")


@blueprint.post("/boards/photo")
@limited("30/minute")
@takes_up_to(_LARGEST_BODY, TOO_MANY_BYTES)
@blueprint.input(PhotoRequest, arg_name="asked")
@blueprint.output(PhotoReply)
@blueprint.doc(responses=[400, 403, 413, 429, 503])
def photo(asked: PhotoRequest) -> PhotoReply:
    """Read a photo of a board or a key card, or a screenshot

    A board comes in the order of a reader for whom the print is upright, and a key as it lies in
    the picture, from the top left. Nothing is stored.
    """
    think(is_heavy=True)
    image = _decoded(asked.image)
    # Here, so that a server which reads no photo never loads OpenCV or the models.
    from cluewise.photos.reader import read_photo

    seen = read_photo(image, asked.kind, asked.corners)
    language = language_of([card.word for card in seen.cards if card.word], asked.language)
    return PhotoReply.model_validate(
        vars(seen) | {"variant": seen.variant, "language": language.code}
    )


def _decoded(text: str) -> bytes:
    """Base64 in either alphabet, with or without padding, line breaks or a `data:` prefix."""
    bare = "".join(re.sub(r"\A\s*data:[^,]{0,100},", "", text).split()).rstrip("=")
    try:
        return base64.b64decode(bare + "=" * (-len(bare) % 4), altchars="-_", validate=True)
    except ValueError:
        raise BadInput("Send the picture's bytes as base64.", field="image") from None
