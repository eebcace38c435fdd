"""Whether nudges help without spoiling, and whether any secret can be found, on real games."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from cluewise.bench import intervals
from cluewise.bench.hunt.quality import TopList, real_semantle_games, site_models
from cluewise.bench.intervals import Estimate
from cluewise.bench.records import Records
from cluewise.errors import BadInput
from cluewise.hunt.guesses import Game, Guess
from cluewise.hunt.nudge.ladder import nudge_for
from cluewise.hunt.practice.game import rank_of
from cluewise.hunt.practice.oracles import SemantleOracle
from cluewise.hunt.practice.steps import solver
from cluewise.hunt.vocabulary import usable_spaces
from cluewise.hunt.words import family
from cluewise.progress import Progress
from cluewise.vectors.models import Models

# A player who is stuck has this many rows, drawn from these ranks.
STUCK_ROWS, STUCK_RANKS = 8, range(60, 501)
NEAREST_ROWS, CANDIDATES = 9, 50
# Semantle has many more recorded secrets than Contexto has games.
MOST_SEMANTLE_GAMES = 250

Site = TopList | SemantleOracle


@dataclass(frozen=True)
class Share:
    """The share of games in which `claim` held."""

    claim: str
    model: str
    games: int
    share: Estimate


def measure(
    game: Game, models: Models, records: Records, most: int | None, progress: Progress
) -> list[Share]:
    """On every held-out game, or the first `most`."""
    if game == "contexto":
        lists = [TopList(words) for words in records.top_lists[:most]]
        return _shares(game, models, usable_spaces(models)[0].name, lists, progress)
    with site_models(records) as site:
        real = real_semantle_games(site, records, most or MOST_SEMANTLE_GAMES)
        shares = _shares(game, site, "word2vec", real, progress)
        for other in [space for space in usable_spaces(models) if not space.is_word2vec][:1]:
            shares += _shares(game, models, other.name, real, progress)
        return shares


def _shares(
    game: Game, models: Models, model: str, sites: Sequence[Site], progress: Progress
) -> list[Share]:
    outcomes = []
    for at, site in enumerate(sites):
        outcomes.append(_outcome(game, models, model, site, random.Random(at)))
        progress(f"Nudges on {model}", at + 1, len(sites))
    return [
        Share(claim, model, len(sites), intervals.share([each[claim] for each in outcomes]))
        for claim in outcomes[0]
    ]


def _outcome(
    game: Game, models: Models, model: str, site: Site, chance: random.Random
) -> dict[str, bool]:
    secret, ranks = site.word_at(1), chance.sample(STUCK_RANKS, STUCK_ROWS)
    stuck, nearest = _rows(site, ranks), _rows(site, range(2, 2 + NEAREST_ROWS))
    first, third = (nudge_for(models, game, stuck, level, model=model).word for level in (1, 3))
    listed = solver(models, game, model=model, limit=CANDIDATES)(nearest, ()).candidates
    is_kin = family(secret)
    return {
        "The first nudge is closer than the best guess": _is_closer(site, first, min(ranks)),
        "The first nudge is the secret or a form of it": is_kin(first or ""),
        "The third nudge is closer than the best guess": _is_closer(site, third, min(ranks)),
        "The third nudge is the secret or a form of it": is_kin(third or ""),
        f"From its {NEAREST_ROWS} nearest words, the secret is among {CANDIDATES} candidates": any(
            candidate.word == secret for candidate in listed
        ),
    }


def _rows(site: Site, ranks: Sequence[int]) -> list[Guess]:
    return [site.answer(site.word_at(rank)) for rank in ranks]


def _is_closer(site: Site, word: str | None, best: int) -> bool:
    """No word, or one that the site refuses, is no help."""
    try:
        return word is not None and (rank_of(site.answer(word)) or best) < best
    except BadInput:
        return False
