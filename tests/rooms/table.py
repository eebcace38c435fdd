"""Playing in a room through its API."""

import pytest

from cluewise.rooms.seats import PLACES

# A seed with which red is dealt the first turn.
RED_STARTS = 1
# No card is a form of this word.
CLUE = "serendipity"

# A room is one row of text, so only the tests that reach each statement need to run on both.
on_both_databases = pytest.mark.parametrize("database_url", ["sqlite", "postgres"], indirect=True)


class Table:
    """A new room. Players go by their seats, such as "red guesser" or "a"; None is a spectator."""

    def __init__(self, client, **options):
        self.client = client
        self.opened = client.post("/api/v1/rooms", json=options).json
        self.id, self.tokens = self.opened["id"], {"host": self.opened["host_token"]}
        self.variant = options.get("variant", "classic")

    def call(self, who, route="", method="POST", **body):
        headers = {"Authorization": f"Bearer {self.tokens[who]}"} if who else {}
        json = body if method in ("POST", "PATCH") else None
        path = f"/api/v1/rooms/{self.id}{route}"
        return self.client.open(path, method=method, headers=headers, json=json)

    def sit(self, who, name="Ann", **details):
        team, role, *_ = [*who.split(), None]
        reply = self.call(None, "/seats", name=name, team=team, role=role, **details)
        if reply.status_code == 201:
            self.tokens[who] = reply.json["token"]
        return reply

    def leave(self, who):
        return self.call(who, f"/seats/{self.look(who)['you']}", "DELETE")

    def log(self):
        return " ".join(entry["text"] for entry in self.look()["log"])

    def fill(self):
        for team, role in PLACES[self.variant]:
            self.sit(f"{team} {role}" if role else team)
        return self

    def look(self, who=None):
        return self.call(who, method="GET").json

    def move(self, who, type, **details):
        return self.call(who, "/moves", **{"version": self.look()["version"], **details}, type=type)

    def clue(self, who, word=CLUE, number=2):
        return self.move(who, "clue", word=word, number=number)

    def guess(self, who, word):
        return self.move(who, "guess", word=word)

    def words(self, color, holder="red spymaster"):
        cards = self.look(holder)["cards"]
        return [card["word"] for card in cards if card["color"] == color and not card["revealed"]]

    def lose(self):
        """Red touches the assassin."""
        self.clue("red spymaster")
        return self.guess("red guesser", self.words("assassin")[0])


def refusal(reply):
    return reply.status_code, reply.json["error"]["code"]
