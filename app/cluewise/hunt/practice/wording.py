"""Rows and games put into words: for the terminal, and for sharing."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import Literal

from cluewise.hunt.guesses import Guess, RankGuess, Story
from cluewise.hunt.practice.game import Practice, rank_of
from cluewise.vectors.models import Models

Zone = Literal["near", "warm", "far"]

# The last rank of Contexto's green and of its yellow, and of Semantle's 900/1000 and 1/1000.
_CONTEXTO_ZONES = (300, 1_500)
_SEMANTLE_ZONES = (101, 1_000)
_SQUARES: dict[Zone, str] = {"near": "🟩", "warm": "🟨", "far": "🟥"}
_MOST_SQUARES = 5


def zone(row: Guess) -> Zone:
    near, warm = _CONTEXTO_ZONES if isinstance(row, RankGuess) else _SEMANTLE_ZONES
    rank = rank_of(row) or math.inf
    return "near" if rank <= near else "warm" if rank <= warm else "far"


def result(row: Guess) -> str:
    """`1,555`, or `41.60, 980/1000, very close`: a middling score can be next to the secret."""
    if isinstance(row, RankGuess):
        return f"{row.rank:,}" if row.rank else f">{row.worse_than:,}"
    if row.percentile and not row.won:
        closeness = "very close" if zone(row) == "near" else "close"
        return f"{row.similarity:.2f}, {row.percentile}/1000, {closeness}"
    return f"{row.similarity:.2f}{', cold' * row.cold}"


def best_first(rows: Sequence[Guess]) -> list[Guess]:
    return sorted(rows, key=_distance)


def _distance(row: Guess) -> float:
    return (row.rank or math.inf) if isinstance(row, RankGuess) else -row.similarity


def plural(count: int, one: str = "guess", many: str = "guesses") -> str:
    return f"{count:,} {one if count == 1 else many}"


def best_so_far(rows: Sequence[Guess]) -> str:
    """A sentence, or nothing before the first guess."""
    best = min(rows, key=_distance, default=None)
    return f"Best so far: {best.word} ({result(best)})." if best else ""


def story_line(story: Story) -> str:
    return (
        f"The nearest word has a similarity of {story.nearest:.2f}, the tenth-nearest has a "
        f"similarity of {story.tenth:.2f} and the one thousandth nearest word has a similarity "
        f"of {story.thousandth:.2f}."
    )


def word2vec_notice(models: Models) -> str | None:
    """What a Semantle player gains by the site's own vectors, unless they are installed."""
    if any(space.is_word2vec for space in models.spaces()):
        return None
    return (
        "With word2vec, the vectors that Semantle scores by, the solver wins in about 3 guesses. "
        "Install it with `cluewise model fetch word2vec`."
    )


def share_text(played: Practice) -> str:
    """In the manner of each site. Only an unfinished game names a word."""
    name = f"{played.game.capitalize()} on Cluewise ({played.date or 'random'})"
    lines = (_contexto_lines if played.game == "contexto" else _semantle_lines)(played, name)
    if played.status == "playing":
        lines.append(best_so_far(played.counted))
    return "\n".join(lines).strip()


def _contexto_lines(played: Practice, name: str) -> list[str]:
    ending = {"won": "and got it in", "gave_up": "and gave up after", "playing": "and have used"}
    hints = f" and {plural(len(played.hinted), 'hint', 'hints')}" if played.hinted else ""
    counts = Counter(map(zone, played.counted))
    bars = [
        f"{square * math.ceil(_MOST_SQUARES * counts[at] / counts.total())} {counts[at]}"
        for at, square in _SQUARES.items()
        if counts[at]
    ]
    return [f"I played {name} {ending[played.status]} {plural(played.count)}{hints}.", "", *bars]


def _semantle_lines(played: Practice, name: str) -> list[str]:
    mark = {"won": "✅", "gave_up": "❌", "playing": "⏳"}[played.status]
    lines = [name, f"{mark} {plural(played.count, 'Guess', 'Guesses')}"]
    if best := min((row for row in played.counted if not row.won), key=_distance, default=None):
        lines += [f"🔝 Guess #{played.counted.index(best) + 1}", f"🥈 {result(best)}"]
    if played.hinted:
        lines.append(f"💡 {plural(len(played.hinted), 'Hint', 'Hints')}")
    return lines
