"""Codenames Green (Duet), by its API. The site keeps only events, so the game is replayed."""

import re
from dataclasses import dataclass, field
from typing import Annotated, Literal
from urllib.parse import urlsplit

from pydantic import BaseModel, Field

from cluewise.codenames.board import Board, Card, Color, DuetSide
from cluewise.codenames.rules.duet import TIMER_TOKENS
from cluewise.errors import NotFound, RemoteError
from cluewise.sites import failures
from cluewise.sites.fetch import fetch
from cluewise.sites.game import LiveGame
from cluewise.sites.site import Link, Site

_ADDRESSES = ("https://www.codenamesgreen.com", "https://codenamesgreen.com")
_COLORS: dict[str, Color] = {"g": "green", "t": "neutral", "b": "assassin"}
_SIDES: dict[int, DuetSide] = {1: "a", 2: "b"}
_PARTNER: dict[DuetSide, DuetSide] = {"a": "b", "b": "a"}

_Layout = Annotated[list[Literal["g", "t", "b"]], Field(min_length=25, max_length=25)]


class _Event(BaseModel):
    type: str
    team: int
    index: int


class _Log(BaseModel):
    events: list[_Event] | None


class _Deal(BaseModel):
    state: _Log
    words: list[str] = Field(min_length=25, max_length=25)
    one_layout: _Layout
    two_layout: _Layout


class _Probe(BaseModel):
    seed: str | None = None
    code: str | None = None


@dataclass
class _Table:
    """A game being replayed. `turn` is the guessing side, and either may start."""

    keys: dict[DuetSide, list[Color]]
    turn: DuetSide | None = None
    tokens_used: int = 0
    exposed: dict[int, Color] = field(default_factory=dict)
    bystanders_met: set[tuple[DuetSide, int]] = field(default_factory=set)

    def guess(self, side: DuetSide, index: int) -> None:
        # The site logs a guess out of turn, but its pages ignore it.
        if self.turn == _PARTNER[side] or self._closed_to(side, index):
            return
        self.turn = side
        color = self.keys[_PARTNER[side]][index]
        if color == "neutral":
            self.bystanders_met.add((side, index))
        else:
            self.exposed[index] = color
        if color == "neutral" or (color == "green" and not self.has_greens(_PARTNER[side])):
            self.end_turn(side)

    def end_turn(self, side: DuetSide) -> None:
        if self.turn == side:
            self.tokens_used += 1
            self.turn = _PARTNER[side] if self.has_greens(side) else side

    def has_greens(self, side: DuetSide) -> bool:
        key = enumerate(self.keys[side])
        return any(color == "green" and index not in self.exposed for index, color in key)

    def board(self, giver: DuetSide, words: list[str]) -> Board:
        """A bystander covers a card only for the side that guessed it."""
        return tuple(
            Card(word, self.exposed.get(index, color), self._closed_to(_PARTNER[giver], index))
            for index, (word, color) in enumerate(zip(words, self.keys[giver], strict=True))
        )

    def _closed_to(self, side: DuetSide, index: int) -> bool:
        return index in self.exposed or (side, index) in self.bystanders_met


def _replay(deal: _Deal) -> LiveGame:
    layouts = zip(_PARTNER, (deal.one_layout, deal.two_layout), strict=True)
    table = _Table({side: [_COLORS[mark] for mark in layout] for side, layout in layouts})
    for event in deal.state.events or ():
        side = _SIDES.get(event.team)
        if side and event.type == "guess" and 0 <= event.index < len(deal.words):
            table.guess(side, event.index)
        elif side and event.type == "end_turn":
            table.end_turn(side)
    lost = "assassin" in table.exposed.values()
    won = not (lost or table.has_greens("a") or table.has_greens("b"))
    return LiveGame(
        keys=(table.board("a", deal.words), table.board("b", deal.words)),
        turn=table.turn,
        winner="both" if won else None,
        over=won or lost,
        # The site lets play go on past the last token.
        turns_left=max(TIMER_TOKENS - table.tokens_used, 0),
    )


def api_addresses(page: str) -> list[str]:
    """Where the API may be. A self-hosted copy may be listed by its API or by its page."""
    parts = urlsplit(page)
    host = (parts.hostname or "").removeprefix("www.")
    if ":" in host or re.fullmatch(r"[\d.]+", host):
        return [page]
    own_rule = f"{parts.scheme}://" + ("localhost:8080" if host == "localhost" else f"api.{host}")
    return [own_rule] if page in _ADDRESSES else [page, own_rule]


def _api_holding(link: Link, game_id: str) -> str:
    """Reading an unknown id would create it. Asking for events with a wrong seed joins nobody."""
    question = {"game_id": game_id, "seed": "0", "player_id": "cluewise", "last_event": 0}
    for api in api_addresses(link.address):
        reply = fetch(f"{api}/events", question)
        try:
            probe = reply.read(_Probe)
        except RemoteError:
            continue
        if probe.seed:
            return api
        if probe.code == "not_found":
            raise NotFound(
                f"Codenames Green has no game {game_id!r}. Check the link.",
                code="no_such_game",
                field="url",
            )
    raise failures.changed(link.address)


def _read_api(link: Link) -> LiveGame:
    game_id = link.path or link.fragment  # This site decodes neither.
    # Despite its name this route only reads a known game, unless it is sent `prev_seed`.
    reply = fetch(f"{_api_holding(link, game_id)}/new-game", {"game_id": game_id})
    return _replay(reply.read(_Deal))


SITE = Site("green", _ADDRESSES, _read_api)
