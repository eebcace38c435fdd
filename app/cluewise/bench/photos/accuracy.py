"""Reading labelled pictures, and counting what was right."""

import io
import time
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from statistics import median
from typing import Any

import numpy as np
from PIL import Image

from cluewise.bench.photos.copies import COPIES, as_jpeg
from cluewise.bench.records import Records
from cluewise.errors import BadInput
from cluewise.photos.reader import read_photo
from cluewise.photos.reading import SeenCard
from cluewise.progress import Progress
from cluewise.text import fold

_COLORS = {"R": "red", "B": "blue", "N": "neutral", "A": "assassin", "G": "green"}


@dataclass(frozen=True)
class Labelled:
    """A picture, and its words and colours row by row. A covered card's word is None."""

    name: str
    kind: str
    data: bytes
    columns: int
    words: list[str | None] | None
    colors: list[str] | None


@dataclass(frozen=True)
class Outcome:
    """For each labelled card: what was read there, and whether its word and colour are right."""

    picture: Labelled
    cards: Sequence[SeenCard | None]
    words_right: list[bool]
    colors_right: list[bool]
    seconds: float


@dataclass(frozen=True)
class Figures:
    pictures: int
    words: int
    words_right: int
    keys: int
    keys_right: int
    cards: int
    wrong_yet_sure: int
    doubtful: int
    # Cards that were sure, and wrongly taken for the assassin or wrongly not.
    assassins_wrong_yet_sure: int
    median_board_seconds: float | None


def measure(records: Records, with_copies: bool, progress: Progress) -> dict[str, Figures]:
    """The figures for all the pictures, and for each kind of worse copy."""
    pictures = [_labelled(records, label) for label in records.objects("photos/truth.jsonl")]
    groups = {"all": list(_outcomes(pictures, "Reading pictures", progress))}
    # A screenshot meets no lamp and no shaky hand.
    photos = [picture for picture in pictures if picture.kind != "screenshot"]
    for name in COPIES if with_copies else ():
        copies = [worse_copy(picture, name) for picture in photos]
        groups[name] = list(_outcomes(copies, f"Reading {name} copies", progress))
    return {name: figures(outcomes) for name, outcomes in groups.items()}


def worse_copy(picture: Labelled, name: str) -> Labelled:
    rng = np.random.default_rng(zlib.crc32(picture.name.encode()))
    data = as_jpeg(COPIES[name](Image.open(io.BytesIO(picture.data)).convert("RGB"), rng))
    if name == "turned" and picture.kind == "key":
        colors = np.rot90(np.reshape(picture.colors or [], (-1, picture.columns)), -1)
        return replace(picture, data=data, columns=colors.shape[1], colors=colors.ravel().tolist())
    return replace(picture, data=data)


def outcome(picture: Labelled) -> Outcome:
    """A picture that is refused, or read as a grid of another shape, has every card wrong."""
    count = len(picture.words or picture.colors or ())
    started = time.perf_counter()
    try:
        reading = read_photo(picture.data, "key" if picture.kind == "key" else "board")
    except BadInput:
        return Outcome(picture, [None] * count, [False] * count, [False] * count, _since(started))
    fits = (reading.columns, len(reading.cards)) == (picture.columns, count)
    cards = [*reading.cards, *[None] * count][:count]
    words, colors = [fits] * count, [fits] * count
    for place, card in enumerate(reading.cards if fits else ()):
        if picture.words:
            words[place] = fold(card.word or "") == fold(picture.words[place] or "")
        if picture.colors:
            colors[place] = card.color == picture.colors[place]
        elif card.word:
            colors[place] = card.color is None
    return Outcome(picture, cards, words, colors, _since(started))


def figures(outcomes: Sequence[Outcome]) -> Figures:
    words = [
        right
        for each in outcomes
        for word, right in zip(each.picture.words or (), each.words_right, strict=False)
        if word
    ]
    keys = [all(each.colors_right) for each in outcomes if each.picture.kind == "key"]
    sure = [
        (each, place, card)
        for each in outcomes
        for place, card in enumerate(each.cards)
        if card and card.sure
    ]
    cards = sum(len(each.cards) for each in outcomes)
    seconds = [each.seconds for each in outcomes if each.picture.kind != "key"]
    return Figures(
        pictures=len(outcomes),
        words=len(words),
        words_right=sum(words),
        keys=len(keys),
        keys_right=sum(keys),
        cards=cards,
        wrong_yet_sure=sum(
            not (each.words_right[place] and each.colors_right[place]) for each, place, _ in sure
        ),
        doubtful=cards - len(sure),
        assassins_wrong_yet_sure=sum(
            not each.colors_right[place] and "assassin" in (card.color, each.picture.colors[place])
            for each, place, card in sure
            if each.picture.colors
        ),
        median_board_seconds=round(median(seconds), 2) if seconds else None,
    )


def _outcomes(pictures: list[Labelled], task: str, progress: Progress) -> Iterator[Outcome]:
    for done, picture in enumerate(pictures, start=1):
        yield outcome(picture)
        progress(task, done, len(pictures))


def _labelled(records: Records, label: dict[str, Any]) -> Labelled:
    rows, colors = label.get("rows"), label.get("colors")
    return Labelled(
        name=label["file"],
        kind=label["kind"],
        data=records.path(f"photos/{label['file']}").read_bytes(),
        columns=len((rows or label["colors"])[0]),
        words=[word for row in rows for word in row] if rows else None,
        colors=[_COLORS[letter] for letter in "".join(colors)] if colors else None,
    )


def _since(started: float) -> float:
    return time.perf_counter() - started
