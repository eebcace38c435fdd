"""Recorded human Codenames turns, split by game into those for fitting and those for judging."""

import zlib
from dataclasses import dataclass
from pathlib import Path

from cluewise.bench.records import Records


@dataclass(frozen=True)
class Turn:
    """`guesses` are in order for Duet, and a set otherwise."""

    board: tuple[str, ...]
    clue: str
    number: int
    guesses: tuple[str, ...]


def recorded_turns(data: Path, source: str, *, held_out: bool) -> list[Turn]:
    """Half of the games in `codenames/<source>.jsonl`, less the turns with no guess."""
    turns = []
    for row in Records(data).objects(f"codenames/{source}.jsonl"):
        guesses = tuple(word for word in dict.fromkeys(row["guesses"]) if word in row["board"])
        if guesses and row["clue"] and zlib.crc32(row["game"].encode()) % 2 == held_out:
            turns.append(Turn(tuple(row["board"]), row["clue"], row["number"], guesses))
    return turns
