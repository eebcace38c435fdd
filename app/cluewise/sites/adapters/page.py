"""Any site with a grid of cards, read in a browser by how it looks."""

import time
from functools import cache
from typing import TYPE_CHECKING, Annotated

from pydantic import BaseModel, Field, ValidationError

from cluewise.codenames.board import MOST_CARDS, Card, Team, Variant
from cluewise.sites import scripts
from cluewise.sites.game import LiveGame
from cluewise.sites.site import Link, Site

if TYPE_CHECKING:
    from cluewise.sites.browsers.tab import Tab

# Cards are dealt and coloured with an animation, so a board counts once it holds still this long.
_STILL_SECONDS = 0.3
_BY_LOOK = "This board was read from how the page looks, so check it."
_NO_KEY = (
    "The page shows no key, and Cluewise clicks nothing. "
    "Use the bookmarklet (/live) in your own spymaster's view."
)


class _Seen(BaseModel):
    cards: Annotated[list[Card], Field(max_length=MOST_CARDS)]
    has_key: bool = Field(alias="hasKey")
    variant: Variant
    team: Team | None = None
    winner: Team | None = None
    over: bool
    doubts: list[str]


@cache
def _script() -> str:
    return f"{scripts.joined(*scripts.ANY_PAGE)}\nreturn readAnyPage();"


def look(tab: "Tab") -> LiveGame | None:
    """The board that the open page shows, if it shows one and holds still."""
    if not (first := tab.run(_script())):
        return None
    time.sleep(_STILL_SECONDS)
    try:
        return _game(_Seen.model_validate(first)) if tab.run(_script()) == first else None
    except ValidationError:
        return None


def _game(seen: _Seen) -> LiveGame:
    cards = tuple(card for card in seen.cards if card.word)
    warnings = [_BY_LOOK, *seen.doubts]
    if wordless := len(seen.cards) - len(cards):
        warnings.append(f"No word could be read on {wordless} of the cards, so they were left out.")
    if not (seen.team or seen.over):
        warnings.append("Whose turn it is could not be told.")
    return LiveGame(
        keys=(cards,),
        turn=seen.team,
        winner=seen.winner,
        over=seen.over,
        warnings=tuple(warnings),
        variant=seen.variant,
        spymaster_warnings=() if seen.has_key else (_NO_KEY,),
    )


def _read_page(link: Link, tab: "Tab") -> LiveGame:
    # The copies of horsepaste end a timed turn by themselves.
    tab.open(link.url, blocked=["/end-turn"])
    return tab.wait_for(lambda: look(tab))


SITE = Site("page", (), read_page=_read_page)
