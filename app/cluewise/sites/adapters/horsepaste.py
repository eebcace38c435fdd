"""horsepaste.com, by its JSON route or by its page."""

from datetime import UTC, datetime
from typing import TYPE_CHECKING, Annotated, Literal
from urllib.parse import unquote

from pydantic import AwareDatetime, BaseModel, Field, ValidationError
from werkzeug.http import parse_date

from cluewise.codenames.board import Card, Team
from cluewise.sites import failures
from cluewise.sites.adapters import page
from cluewise.sites.fetch import fetch
from cluewise.sites.game import LiveGame
from cluewise.sites.site import Link, Site, not_a_game

if TYPE_CHECKING:
    from cluewise.sites.browsers.tab import Tab

_RESERVED = {"stats", "game-state", "guess", "end-turn", "next-game", "static", ".", ".."}
# A page with an enforced timer ends the turn by itself.
_MOVES = ("/end-turn", "/guess", "/next-game")
# The Date header counts in whole seconds.
_JUST_CREATED_SECONDS = 2

# A cell's class gives its colour in player view too, so nothing is clicked. Labels and
# Selenium's `.text` would lose case and double spaces. The page shows whose turn it is but no
# round, so the game is given as one that this team has just started.
_READ_PAGE = """
const cells = [...document.querySelectorAll("#game-view .board .cell")];
if (!cells.length) return document.querySelector("#lobby") && "lobby";
const colors = ["red", "blue", "neutral", "black"];
const board = document.querySelector("#game-view .board").classList;
const teams = ["red", "blue"];
return {
  words: cells.map((cell) => cell.querySelector(".word")?.textContent),
  layout: cells.map((cell) => colors.find((color) => cell.classList.contains(color))),
  revealed: cells.map((cell) => cell.classList.contains("revealed")),
  starting_team: teams.find((team) => board.contains(`${team}-turn`) || board.contains(team)),
  round: 0,
  winning_team: teams.find((team) => board.contains("win") && board.contains(team)),
};
"""
# The page does not show when its game was created. This is the age when the page was opened.
_READ_AGE = """
const body = JSON.stringify({ game_id: arguments[0] });
return fetch("game-state", { method: "POST", body, signal: AbortSignal.timeout(2000) })
  .then(async (reply) => {
    const age = new Date(reply.headers.get("Date")) - new Date((await reply.json()).created_at);
    return (age - performance.now()) / 1000;
  })
  .catch(() => null);
"""

_FULL = Field(min_length=25, max_length=25)


class _State(BaseModel):
    words: Annotated[list[str], _FULL]
    layout: Annotated[list[Literal["red", "blue", "neutral", "black"]], _FULL]
    revealed: Annotated[list[bool], _FULL]
    starting_team: Team
    round: int
    winning_team: Team | None = None
    created_at: AwareDatetime | None = None

    @property
    def untouched(self) -> bool:
        return not any(self.revealed)


def _read_api(link: Link) -> LiveGame:
    # With a `state_id`, the site would hold the reply until the next move.
    reply = fetch(f"{link.address}/game-state", {"game_id": _game_id(link)})
    state = reply.read(_State)
    now = parse_date(reply.headers.get("Date")) or datetime.now(UTC)
    age = (now - state.created_at).total_seconds() if state.created_at else None
    return _game(link, state, age)


def _read_page(link: Link, tab: "Tab") -> LiveGame:
    game_id = _game_id(link)
    tab.open(link.url, blocked=_MOVES)
    shown = tab.wait_for(lambda: _look(tab))
    if isinstance(shown, LiveGame):
        return shown
    if shown == "lobby":
        raise not_a_game(link.address)
    try:
        state = _State.model_validate(shown)
    except ValidationError:
        if by_look := page.look(tab):
            return by_look
        raise failures.changed(link.url) from None
    return _game(link, state, tab.run(_READ_AGE, game_id) if state.untouched else None)


def _look(tab: "Tab") -> object:
    """By the known layout, which may arrive while the page is measured, or else by its look."""
    return tab.run(_READ_PAGE) or ((by_look := page.look(tab)) and (tab.run(_READ_PAGE) or by_look))


def _game_id(link: Link) -> str:
    """The site decodes an id in the path, but not one in the fragment."""
    in_path = unquote(link.path)
    if in_path in _RESERVED or "/" in in_path:
        raise not_a_game(link.address)
    return in_path or link.fragment


def _game(link: Link, state: _State, age: float | None) -> LiveGame:
    cards = tuple(
        Card(word, "assassin" if color == "black" else color, revealed)
        for word, color, revealed in zip(state.words, state.layout, state.revealed, strict=True)
    )
    second: Team = "blue" if state.starting_team == "red" else "red"
    just_created = state.untouched and age is not None and age < _JUST_CREATED_SECONDS
    warning = (
        f"The game {_game_id(link)!r} was created just now, perhaps by this look-up: horsepaste "
        "deals a new board for any unknown id. If these are not your cards, check the link."
    )
    return LiveGame(
        keys=(cards,),
        turn=second if state.round % 2 else state.starting_team,
        winner=state.winning_team,
        over=state.winning_team is not None,
        warnings=(warning,) if just_created else (),
    )


SITE = Site(
    "horsepaste", ("https://www.horsepaste.com", "https://horsepaste.com"), _read_api, _read_page
)
