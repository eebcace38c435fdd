"""A board in the terminal."""

from collections.abc import Mapping, Sequence

from rich.table import Table
from rich.text import Text

from cluewise.codenames.board import Card, Color
from cluewise.text import tidy

STYLES: dict[Color, str] = {
    "red": "red",
    "blue": "bright_blue",
    "green": "green",
    "neutral": "yellow",
    "assassin": "bold magenta",
}


def grid(cards: Sequence[Card], remarks: Mapping[str, str] = {}, columns: int = 5) -> Table:
    """The cards as they lie on the table. `remarks` go under the cards that they name."""
    table = Table(show_header=False, show_lines=True)
    for _ in range(columns):
        table.add_column(justify="center", overflow="fold")
    cells = [_cell(card, remarks.get(card.word)) for card in cards]
    for start in range(0, len(cells), columns):
        table.add_row(*cells[start : start + columns])
    return table


def _cell(card: Card, remark: str | None) -> Text:
    """The colour is also spelt out, for a terminal or a reader that has none."""
    color = "bystander" if card.color == "neutral" else card.color
    lines = [tidy(card.word), color and color + " ✓" * card.revealed, remark]
    style = STYLES[card.color] if card.color else "bold"
    return Text("\n".join(filter(None, lines)), f"dim {style}" if card.revealed else style)
