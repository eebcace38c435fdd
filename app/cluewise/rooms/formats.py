"""Reading a stored room, in this release's format or an earlier one."""

import json
from typing import Any

from pydantic import ValidationError

from cluewise.errors import Unavailable
from cluewise.rooms.room import Room
from cluewise.rooms.seats import KeyHolder


def read_room(state: str) -> Room:
    try:
        return Room.model_validate_json(state)
    except ValidationError:
        stored = json.loads(state)
        if stored["format"] == 1:
            return _from_format_1(stored)
        if stored["format"] > Room.model_fields["format"].default:
            message = "This room was saved by a newer Cluewise. Upgrade this server to open it."
            raise Unavailable(message, code="newer_room") from None
        raise


def _from_format_1(stored: dict[str, Any]) -> Room:
    """Format 1 had no packs, no score, and only its log to say who had seen the key."""
    words = stored["words"] or []
    changes = {"format": 2, "words": words, "packs": [] if words else ["standard"]}
    room = Room.model_validate(stored | changes)
    if room.game.phase == "over":
        room.score.add(room.game)
    for seat in room.seats:
        # The name under which the shared screen sat down.
        seat.is_shared = seat.name == "Table" and not seat.place.holds_key
    holders = {(s.name, s.place.team): s.token_hash for s in room.seats if s.place.holds_key}
    room.key_holders = [
        KeyHolder(name=e.name, team=e.team, token_hash=holders.get((e.name, e.team)))
        for e in room.entries
        if e.name and e.team and e.type == "seat" and e.text.endswith("saw the key.")
    ]
    return room
