"""A board or a key that the command line was given as a picture."""

from dataclasses import replace
from pathlib import Path

from cluewise.cli.codenames.grid import grid
from cluewise.cli.terminal import notes
from cluewise.codenames.board import Card
from cluewise.codenames.rules.deal import starting_team
from cluewise.errors import BadInput
from cluewise.photos.reading import MOST_BYTES, Kind, Reading, SeenCard
from cluewise.sites.source import Source


def is_picture(data: bytes) -> bool:
    """By its first bytes: JPEG, PNG, WebP or HEIC, or a GIF, which the reader refuses clearly."""
    marked = data.startswith((b"\xff\xd8\xff", b"\x89PNG", b"GIF87a", b"GIF89a"))
    return (
        marked or (data[:4], data[8:12]) == (b"RIFF", b"WEBP") or data[:1] + data[4:8] == b"\0ftyp"
    )


def photographed(board: bytes | Source, key_path: Path | None, quarter_turns: int) -> Source:
    """A board from a picture or from text, under the key of another picture. It is shown too."""
    key = _read_key(key_path, quarter_turns) if key_path else None
    if isinstance(board, bytes):
        reading, warnings = _read(board, "board"), []
    else:
        reading, warnings = _as_reading(board, key.columns if key else 1), board.warnings
    reading = _with_key(reading, key) if key else reading
    notes.print(grid(_as_cards(reading), columns=reading.columns))
    source = _as_source(reading)
    return replace(source, warnings=warnings + source.warnings)


def _read(data: bytes, kind: Kind) -> Reading:
    # Here, so that a board in text never waits for OpenCV.
    from cluewise.photos.reader import read_photo

    return read_photo(data, kind)


def _as_reading(source: Source, columns: int) -> Reading:
    """A board that came as text, row by row."""
    cards = (SeenCard(c.word, c.color, True, (0, 0), c.revealed) for c in source.cards)
    return Reading(columns, tuple(cards))


def _read_key(path: Path, quarter_turns: int) -> Reading:
    with path.open("rb") as file:
        key = _read(file.read(MOST_BYTES + 1), "key")
    for _ in range(quarter_turns):
        key = key.turned()
    return key


def _with_key(board: Reading, key: Reading) -> Reading:
    if (board.columns, len(board.cards)) != (key.columns, len(key.cards)):
        raise BadInput(
            f"The key has {len(key.cards)} squares in rows of {key.columns}, but the board has "
            f"{len(board.cards)} cards in rows of {board.columns}. Check both, and --turn-key."
        )
    cards = (_keyed(card, square, key) for card, square in zip(board.cards, key.cards, strict=True))
    return Reading(board.columns, tuple(cards))


def _keyed(card: SeenCard, square: SeenCard, key: Reading) -> SeenCard:
    # In Duet a tile may lie on any square, since the other side's key may have put it there.
    if card.revealed and key.variant == "duet":
        return replace(card, color="green")
    if card.revealed and not card.word:
        agrees = card.color == square.color or not card.sure
        return replace(card, color=square.color, sure=square.sure and agrees)
    return replace(card, color=square.color, sure=card.sure and square.sure)


def _as_source(reading: Reading) -> Source:
    """The cards whose words were read, with a warning for each doubt."""
    warnings = []
    for place, card in enumerate(reading.cards):
        where = f"row {place // reading.columns + 1}, column {place % reading.columns + 1}"
        if card.color == "assassin" and not card.word:
            raise BadInput(
                f"The assassin is in {where}, where no word was read. Check --turn-key, or take "
                "the board again."
            )
        if not card.word and not card.revealed:
            warnings.append(f"No word was read in {where}, so that card is left out.")
        elif not card.sure:
            read = ", ".join(filter(None, [card.word or "covered", card.color]))
            warnings.append(f"Check {where}, which was read as {read}.")
    cards = tuple(Card(c.word, c.color, c.revealed) for c in reading.cards if c.word)
    is_new = not any(card.revealed for card in reading.cards)
    to_move = starting_team(cards) if is_new and len(cards) == len(reading.cards) else None
    return Source(cards, warnings, to_move, reading.variant or "classic")


def _as_cards(reading: Reading) -> list[Card]:
    """Every place on the grid, to be shown."""
    return [
        Card((card.word or "") + " ?" * (not card.sure), card.color, card.revealed)
        for card in reading.cards
    ]
