"""Servers that stand in for the game sites. horsepaste's is in `cluewise.bench`."""

import json

from flask import Flask, Response, request

from cluewise.bench.scrape.horsepaste import new_game

WORDS = (  # noqa: SIM905
    "WHALE SHIP BEACH FISH WAVE MOON STAR ROCKET APPLE PIANO DOCTOR HORSE CASTLE TRAIN PAPER "
    "KNIFE SNOW CHURCH BANK SHOE CLOCK TOOTH ROBOT CHAIR DESERT"
).split()
LAYOUT = ["red"] * 9 + ["blue"] * 8 + ["neutral"] * 7 + ["black"]
COLORS = [*LAYOUT[:-1], "assassin"]
# Greens: 0-8 on A's key and 6-14 on B's. Assassins: 9, 15, 16 on A's and 0, 16, 17 on B's.
KEY_A = "gggggggggbtttttbbtttttttt"
KEY_B = "btttttgggggggggtbbttttttt"


def classic(revealed=(), **changes):
    """A horsepaste game from long ago, which red starts."""
    return new_game() | {
        "words": WORDS,
        "layout": LAYOUT,
        "revealed": [index in revealed for index in range(25)],
        "starting_team": "red",
        "created_at": "2020-01-01T00:00:00.123456789Z",
        "round_started_at": "2020-01-01T00:00:00.123456789Z",
        **changes,
    }


def duet(*moves):
    """A Green game. "a7" is a guess by side A at card 7, and "a" ends A's turn."""
    events = [
        {
            "number": number,
            "type": "guess" if move[1:] else "end_turn",
            "team": "ab".index(move[0]) + 1,
            "index": int(move[1:] or 0),
        }
        for number, move in enumerate(moves, start=1)
    ]
    return {
        "state": {"seed": "2337447073798898459", "events": events},
        "words": WORDS,
        "one_layout": list(KEY_A),
        "two_layout": list(KEY_B),
    }


class Green:
    """Codenames Green's API. `moves` records whatever would have changed a game."""

    def __init__(self):
        self.games, self.moves = {}, []
        self.app = Flask(__name__)
        self.app.post("/<route>")(self.answer)

    def answer(self, route):
        body = request.get_json(force=True)
        game = self.games.get(body.get("game_id"))
        if route == "events":
            return self.events(body, game)
        if route != "new-game" or not game or body.get("prev_seed") == game["state"]["seed"]:
            self.moves.append(route)
        return game or duet()

    def events(self, body, game):
        if not body.get("player_id") or not isinstance(body.get("seed"), str):
            return refusal(400, "malformed_body")
        if not game:
            return refusal(404, "not_found")
        if body["seed"] == game["state"]["seed"]:
            self.moves.append("join")
        return game["state"]


def refusal(status, code):
    return Response(json.dumps({"code": code, "message": code}), status, mimetype="text/plain")


class Scripted:
    """A server that records its calls and gives `replies[path]`, which may be a function."""

    def __init__(self):
        self.replies, self.calls = {}, []
        self.app = Flask(__name__)
        self.app.before_request(self.answer)

    def answer(self):
        self.calls.append((request.method, request.path))
        reply = self.replies.get(request.path, ("404 page not found\n", 404))
        return reply() if callable(reply) else reply


def true_cards(stage, with_key=True):
    """A captured classic board as Cluewise should give it."""
    return [
        {
            "word": card["word"],
            "color": card["color"] if with_key or card["revealed"] else None,
            "revealed": card["revealed"],
        }
        for card in stage["truth"]["cards"]
    ]


def true_duet_cards(stage, side, role):
    """A captured Duet board as Cluewise should give it to one side."""
    names = {"green": "green", "tan": "neutral", "black": "assassin", None: None}
    guesser = side if role == "guesser" else "ba"["ab".index(side)]

    def seen(card):
        closed = guesser.upper() in card["guessed_by"]
        own = card[f"key_{side}"] if role == "spymaster" else None
        color = card["exposed"] or ("tan" if closed else own)
        revealed = closed or card["exposed"] is not None
        return {"word": card["word"], "color": names[color], "revealed": revealed}

    return list(map(seen, stage["truth"]["cards"]))
