"""Rooms on a database that has frozen, and on a server that is too busy for their bots."""

from contextlib import contextmanager, nullcontext

import pytest
import sqlalchemy as sa

from cluewise.errors import Busy, Unavailable
from cluewise.rooms import database
from cluewise.rooms.evening import new_room
from cluewise.rooms.service import Rooms
from cluewise.settings import Settings


def test_a_silent_postgres_fails_a_request_and_is_used_again_later(postgres_url, models):
    settings = Settings(database_url=postgres_url)
    rooms = Rooms(settings, models)
    room_id, _ = rooms.open(new_room("classic", rooms.rng))
    other = sa.create_engine(database.address(settings))
    with other.begin() as connection:
        # The statement gets no answer, just as from a server that has stopped.
        connection.exec_driver_sql("LOCK TABLE cluewise_rooms")
        with pytest.raises(Unavailable, match="not answering"):
            rooms.look(room_id, None)
    assert rooms.look(room_id, None)
    other.dispose()
    rooms.store.close()


def test_a_bot_on_a_busy_server_moves_at_a_later_look(real_models, tmp_path, clock):
    @contextmanager
    def busy():
        raise Busy("No room.")
        yield

    rooms = Rooms(Settings(home=tmp_path), real_models, clock, busy)
    bots = [(team, "spymaster", "hard") for team in ("red", "blue")]
    room_id, _ = rooms.open(new_room("classic", rooms.rng), bots)
    for team in ("red", "blue"):
        rooms.sit(room_id, team * 10, team, team, "guesser")
    clock.now += 60
    rooms.look(room_id, None)
    assert rooms.store.get(room_id).game.phase == "clue"
    rooms.thinking = nullcontext
    rooms.look(room_id, None)
    assert len(rooms.store.get(room_id).game.clues) == 1
