"""A small replica of horsepaste, with its routes, its page and its traps."""

import random
import threading
import time
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from flask import Flask, Response, abort, jsonify, render_template_string, request

LONG_POLL_SECONDS = 15

State = dict[str, Any]


class Horsepaste:
    """`games` holds each game as the site sends it. `calls` records every method and path."""

    def __init__(self) -> None:
        self.games: dict[str, State] = {}
        self.calls: list[tuple[str, str]] = []
        self._changed = threading.Condition()
        self.app = Flask(__name__, static_folder=None)
        self.app.before_request(lambda: self.calls.append((request.method, request.path)))
        self.app.add_url_rule("/", view_func=_page)
        self.app.add_url_rule("/<game_id>", view_func=_page)
        self.app.add_url_rule("/game-state", view_func=self._game_state, methods=["GET", "POST"])
        self.app.add_url_rule("/end-turn", view_func=self._end_turn, methods=["POST"])

    @property
    def moves(self) -> list[str]:
        """The calls so far that could have changed a game."""
        return [path for method, path in self.calls if method == "POST" and path != "/game-state"]

    def put(self, game_id: str, state: State) -> None:
        """Store a game, and wake the pages that are waiting for a move."""
        with self._changed:
            self.games[game_id] = state | {"id": game_id, "state_id": str(time.time_ns())}
            self._changed.notify_all()

    def _game_state(self) -> Response:
        body = _body()
        game_id, known = body.get("game_id", ""), body.get("state_id")
        with self._changed:
            if game_id not in self.games:
                self.put(game_id, new_game())
            self._changed.wait_for(
                lambda: self.games.get(game_id, {}).get("state_id") != known, LONG_POLL_SECONDS
            )
            return jsonify(self.games.get(game_id))

    def _end_turn(self) -> Response:
        game = self.games[_body()["game_id"]]
        self.put(game["id"], game | {"round": game["round"] + 1, "round_started_at": _now()})
        return jsonify(self.games[game["id"]])


def new_game() -> State:
    """A board as the site deals it for an id that it does not know."""
    first, second = random.sample(["red", "blue"], 2)
    return {
        "words": [f"CARD {number}" for number in range(1, 26)],
        "layout": random.sample([first, second, "neutral", "black"], 25, counts=[9, 8, 7, 1]),
        "revealed": [False] * 25,
        "starting_team": first,
        "round": 0,
        "created_at": _now(),
        "round_started_at": _now(),
    }


def _page(game_id: str | None = None) -> str:
    page = Path(__file__).with_suffix(".html").read_text(encoding="utf-8")
    return render_template_string(page, game_id=game_id)


def _body() -> State:
    body = request.get_json(force=True, silent=True)
    if not isinstance(body, dict) or not isinstance(body.get("state_id", ""), str):
        abort(Response("Error decoding request body\n", 400, mimetype="text/plain"))
    return body


def _now() -> str:
    return datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%S.%f000Z")
