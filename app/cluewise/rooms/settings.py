"""What the host may change during a game. The log tells everyone."""

from cluewise.codenames.referee import HouseRule
from cluewise.rooms import log
from cluewise.rooms.room import Room

_HOUSE_RULES: dict[HouseRule, str] = {
    "names": "names of several words",
    "compounds": "compounds that share a part with a card",
}


def adjust(
    room: Room,
    now: float,
    *,
    timer_seconds: int | None = None,
    referee: bool | None = None,
    house_rules: list[HouseRule] | None = None,
    spymaster_help: bool | None = None,
) -> None:
    """Change whichever are given. A timer of 0 is none."""
    if timer_seconds is not None:
        room.timer_seconds, room.timer_waits, room.since = timer_seconds or None, False, now
        _tell(room, f"set the timer {f'to {timer_seconds} seconds' if timer_seconds else 'off'}")
    if referee is not None:
        room.referee = referee
        _tell(room, f"switched the referee {'on' if referee else 'off'}")
    if house_rules is not None:
        for rule, clues in _HOUSE_RULES.items():
            if (rule in house_rules) != (rule in room.house_rules):
                _tell(room, f"{'allowed' if rule in house_rules else 'barred'} {clues}")
        room.house_rules = sorted(set(house_rules))
    if spymaster_help is not None:
        room.spymaster_help = spymaster_help
        _tell(room, f"switched help for spymasters {'on' if spymaster_help else 'off'}")


def _tell(room: Room, what: str) -> None:
    room.record(log.note(f"The host {what}."))
