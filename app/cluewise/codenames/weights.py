"""What was fitted to people's recorded turns, by scripts/fit_listener.py."""

import json
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import Self

FILE = Path(__file__).with_name("weights.json")


@dataclass(frozen=True)
class Weights:
    """`listener` has a set of weights for each set of sources that may know a clue and a card.

    A set is named by its sources, as in `companion card_entry spelling`, and has a `bias`.
    `literal` has the pull of a spread of plain closeness in each model, when nothing else counts.
    `speaker` weighs what makes a person choose a clue.
    """

    listener: dict[str, dict[str, float]]
    literal: dict[str, float]
    speaker: dict[str, float]

    @classmethod
    def read(cls) -> Self:
        return cls(**json.loads(FILE.read_text(encoding="utf-8")))

    def write(self) -> None:
        FILE.write_text(json.dumps(vars(self), indent=1) + "\n", encoding="utf-8")

    def stamp(self) -> str:
        return f"{zlib.crc32(repr((self.listener, self.literal)).encode()):x}"
