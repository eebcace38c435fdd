"""Recorded human Codenames turns, split by game into those for fitting and those for judging."""

import zlib
from dataclasses import dataclass
from pathlib import Path

from cluewise.bench.records import Records


@dataclass(frozen=True)
class Turn:
    """`guesses` are in order for Duet, and a set otherwise. Some clues are a program's."""

    board: tuple[str, ...]
    clue: str
    number: int
    guesses: tuple[str, ...]
    targets: tuple[str, ...]
    is_by_person: bool


def recorded_turns(data: Path, source: str, *, held_out: bool, language: str = "en") -> list[Turn]:
    """Half of the games in `codenames/<source>.jsonl`, less the turns with no guess."""
    turns = []
    for row in Records(data).objects(f"codenames/{source}.jsonl"):
        board = tuple(row["board"])
        guesses = tuple(word for word in dict.fromkeys(row["guesses"]) if word in board)
        targets = tuple(word for word in dict.fromkeys(row.get("targets") or ()) if word in board)
        is_by_person = row.get("giver", "human") == "human"
        is_wanted = guesses and row["clue"] and row.get("language", "en") == language
        if is_wanted and zlib.crc32(row["game"].encode()) % 2 == held_out:
            turns.append(Turn(board, row["clue"], row["number"], guesses, targets, is_by_person))
    return turns
