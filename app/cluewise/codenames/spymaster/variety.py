"""A list of clues that is not more of the same."""

from collections import Counter
from collections.abc import Callable

import numpy as np

from cluewise.codenames.spymaster.candidates import Candidates, Pick
from cluewise.codenames.spymaster.turn import clean_chances

# How many clues for the same cards are listed before other cards get their turn.
_REPEATS = 2
# How far down the ranking, in lengths of the list, other cards are looked for.
_DEPTH = 12
# CHINA alone would get nothing but countries, and not every teammate knows every name.
_SHARE_OF_NAMES = 0.75


def varied(
    found: Candidates, ranked: list[Pick], is_fit: Callable[[str], bool], limit: int
) -> list[Pick]:
    """The best clues, passing over more of the same while there are others close behind."""
    chosen: dict[str, Pick] = {}
    aimed_at: Counter[frozenset[str]] = Counter()
    language, names_left = found.listener.language, _SHARE_OF_NAMES * limit
    close_behind = ranked[: _DEPTH * limit]
    for repeats, picks in ((_REPEATS, close_behind), (2 * _REPEATS, close_behind), (limit, ranked)):
        for pick in picks:
            if len(chosen) == limit:
                break
            word, aim = found.words[pick[0]], frozenset(found.targets(*pick))
            if aimed_at[aim] >= repeats:
                continue
            # The same for `mark` and `marking`, or `music` and `musician`.
            idea, is_name = language.stem(word)[:5], language.lexicon.is_name(word)
            if idea not in chosen and (names_left > 0 or not is_name) and is_fit(word):
                chosen[idea] = pick
                aimed_at[aim] += 1
                names_left -= is_name
    return sorted(chosen.values(), key=ranked.index)


def surest_first(
    found: Candidates, ranked: list[Pick], is_fit: Callable[[str], bool], limit: int
) -> list[Pick]:
    """For chosen targets: the surest clue of all and the best of the rest, by their chance."""
    sure = clean_chances(found.runs)[-1]
    by_chance = [(int(column), len(found.runs)) for column in np.argsort(-sure, kind="stable")]
    surest = next(([pick] for pick in by_chance if is_fit(found.words[pick[0]])), [])
    picks = varied(found, [*surest, *ranked], is_fit, limit)
    return sorted(picks, key=lambda pick: -sure[pick[0]])
