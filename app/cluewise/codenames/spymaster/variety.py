"""A list of clues that is not more of the same."""

from collections import Counter
from collections.abc import Callable

from cluewise.codenames.spymaster.candidates import Candidates, Pick
from cluewise.vectors import lexicon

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
    names, names_left = lexicon.word_list("names"), _SHARE_OF_NAMES * limit
    close_behind = ranked[: _DEPTH * limit]
    for repeats, picks in ((_REPEATS, close_behind), (2 * _REPEATS, close_behind), (limit, ranked)):
        for pick in picks:
            if len(chosen) == limit:
                break
            word, aim = found.words[pick[0]], frozenset(found.targets(*pick))
            is_new = aimed_at[aim] < repeats and _idea(word) not in chosen
            if is_new and (names_left > 0 or word not in names) and is_fit(word):
                chosen[_idea(word)] = pick
                aimed_at[aim] += 1
                names_left -= word in names
    return sorted(chosen.values(), key=ranked.index)


def _idea(word: str) -> str:
    """The same for `mark` and `marking`, or `music` and `musician`."""
    return lexicon.stem(word)[:5]
