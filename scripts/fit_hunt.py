"""Fit the Contexto and Semantle solvers to recorded games, and write the weights into the package.

    python scripts/fit_hunt.py DATA HOME

HOME holds a GloVe model and the companion. Only the games that the benchmarks leave out are used.
"""

import json
import sys
from collections.abc import Sequence
from dataclasses import asdict, astuple, dataclass, replace
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit, log_expit, logsumexp

from cluewise.bench.records import Records
from cluewise.hunt.solver import closeness, fitted
from cluewise.hunt.solver.closeness import TERMS, Probes
from cluewise.hunt.solver.fitted import SiteFit, StoryFit
from cluewise.hunt.solver.story import STORY_RANKS, crowding
from cluewise.hunt.vocabulary import Vocabulary, vocabulary
from cluewise.hunt.words import TRAITS, is_plain, traits
from cluewise.vectors.arrays import Flags, Floats, Ints
from cluewise.vectors.models import Models
from cluewise.vectors.space import Space

ROWS_A_GAME = 40
NO_FIT = SiteFit(
    dict.fromkeys(TERMS, 0.0), merges_forms=False, noise=1, shared=0, kindred=0, common=0
)


@dataclass(frozen=True)
class Sample:
    """Guesses at one secret, and their closeness on the site (a bound where vague)."""

    secret: int
    guesses: Ints
    closeness: Floats
    vague: Flags


def fit_prior(space: Space, secrets: Sequence[str]) -> dict[str, float]:
    """A softmax over the vocabulary, with a unit normal prior on each weight."""
    words = [word for word in space.words if is_plain(word)]
    found = traits(space, words).astype(float)
    chosen = found[np.isin(words, secrets)]

    def loss(weights: Floats) -> tuple[float, Floats]:
        odds = found @ weights
        total = logsumexp(odds)
        value = len(chosen) * total - (chosen @ weights).sum() + weights @ weights / 2
        return value, len(chosen) * np.exp(odds - total) @ found - chosen.sum(axis=0) + weights

    weights = minimize(loss, np.zeros(len(TRAITS)), jac=True, method="L-BFGS-B").x
    return dict(zip(TRAITS, weights.round(2).tolist(), strict=True))


def terms(words: Vocabulary, fit: SiteFit, sample: Sample) -> Floats:
    """Guesses × TERMS, read from the solver's own formula with one weight on at a time."""
    probes, secret = Probes.at_places(words, sample.guesses), np.array([sample.secret])
    fits = [replace(fit, weights=NO_FIT.weights | {term: 1.0}) for term in TERMS]
    return np.hstack([closeness.compare(words, one, probes, secret)[1] for one in fits])


def fit_weights(words: Vocabulary, fit: SiteFit, samples: Sequence[Sample]) -> SiteFit:
    """Regression with logistic errors, in which a vague row counts as a bound."""
    found = np.vstack([terms(words, fit, sample) for sample in samples]).astype(float)
    shown = np.concatenate([sample.closeness for sample in samples])
    vague = np.concatenate([sample.vague for sample in samples])

    def loss(guess: Floats) -> tuple[float, Floats]:
        scale = np.exp(guess[-1])
        error = (shown - found @ guess[:-1]) / scale
        value = -log_expit(error) + ~vague * (guess[-1] - log_expit(-error))
        slope = ~vague * expit(error) - expit(-error)
        return value.mean(), np.append(
            -slope @ found / scale, (~vague - slope * error).sum()
        ) / len(shown)

    start = np.append(np.linalg.lstsq(found[~vague], shown[~vague])[0], 0)
    weights = minimize(loss, start, jac=True).x[:-1]
    return replace(fit, weights=dict(zip(TERMS, weights.round(4).tolist(), strict=True)))


def fit_errors(words: Vocabulary, fit: SiteFit, samples: Sequence[Sample]) -> SiteFit:
    """The size of the errors, and how guesses share them, by Gaussian likelihood."""
    errors = [s.closeness - terms(words, fit, s) @ list(fit.weights.values()) for s in samples]
    probes = [Probes.at_places(words, sample.guesses) for sample in samples]
    parts = [replace(NO_FIT, shared=1), replace(NO_FIT, kindred=1), replace(NO_FIT, common=1)]
    kinships = [np.dstack([closeness.kinship(words, part, p, p) for part in parts]) for p in probes]

    def loss(logs: Floats) -> float:
        total = 0.0
        for error, kinship in zip(errors, kinships, strict=True):
            covariance = np.exp(2 * logs[0]) * (kinship @ np.exp(logs[1:]) + np.eye(len(error)))
            total += error @ np.linalg.solve(covariance, error) + np.linalg.slogdet(covariance)[1]
        return total / len(errors)

    start = np.log([np.concatenate(errors).std() / 2, 0.3, 2, 0.1])
    logs = minimize(loss, start, method="L-BFGS-B", options={"eps": 1e-5}).x
    return SiteFit(fit.weights, fit.merges_forms, *np.exp(logs).round(3).tolist())


def known(words: Vocabulary, secret: str, shown: dict[str, float]) -> Sample:
    """A sample of the guesses that the model knows."""
    pairs = [(words.place(word), near) for word, near in shown.items() if word != secret]
    places, near = zip(*((at, near) for at, near in pairs if at is not None), strict=True)
    return Sample(
        words.place(secret) or 0, np.array(places), np.array(near), np.zeros(len(near), bool)
    )


def fit_contexto(words: Vocabulary, records: Records) -> SiteFit:
    """Top-500 lists give the weights; logs, which have ranks at every depth, give the errors."""
    pool = [
        w for w in map(words.word, np.argsort(-words.contexto_prior)[:6_000]) if w in records.lemmas
    ]
    bound = float(closeness.of_rank(500.5))
    lists = []
    for at, listed in enumerate(records.top_lists):
        near = dict(zip(listed, closeness.of_rank(np.arange(len(listed)) + 1), strict=True))
        if words.place(listed[0]) is not None:
            sample = known(words, listed[0], {w: near.get(w, bound) for w in pool[at % 6 :: 6]})
            lists.append(replace(sample, vague=sample.closeness <= bound))
    logs = [
        known(words, secret, {word: float(closeness.of_rank(rank)) for word, rank in ranks.items()})
        for secret, ranks in records.logs
    ]
    return fit_errors(words, fit_weights(words, replace(NO_FIT, merges_forms=True), lists), logs)


def fit_semantle(words: Vocabulary, records: Records) -> SiteFit:
    """Half of each game's guesses are any common word, and half lean toward the secret."""
    site, rng = vocabulary(records.word2vec), np.random.default_rng(0)
    pool = [
        w
        for w in map(words.word, np.argsort(-words.semantle_prior)[:6_000])
        if w in site.space.index
    ]
    places = np.array([words.place(word) for word in pool])
    theirs = Probes.at_rows(site, [site.space.index[word] for word in pool]).vectors
    ours, samples = words.vectors(places) - words.centre, []
    for secret in sorted(set(pool) & set(records.secrets)):
        at = pool.index(secret)
        # Guesses are drawn by our own cosine: drawing by the site's would bias the fit.
        nearest = np.argsort(-(ours @ ours[at]))[1:]
        depths = np.geomspace(1, len(nearest), 1_000).astype(int) - 1
        drawn = np.union1d(
            rng.choice(nearest, ROWS_A_GAME // 2), nearest[rng.choice(depths, ROWS_A_GAME // 2)]
        )
        near = closeness.of_score(100 * theirs[drawn] @ theirs[at])
        samples.append(Sample(places[at], places[drawn], near, np.zeros(len(near), bool)))
    return fit_errors(words, fit_weights(words, NO_FIT, samples), samples[:200])


def fit_story(words: Vocabulary, records: Records) -> StoryFit:
    secrets = [secret for secret in records.secrets if words.place(secret) is not None]
    places = np.array([words.place(secret) for secret in secrets])
    told = np.array([astuple(records.stories[secret]) for secret in secrets]).T
    ours = [crowding(words, rank)[places] for rank in STORY_RANKS]
    return StoryFit(
        means=told.mean(axis=1).round(1).tolist(),
        deviations=told.std(axis=1).round(1).tolist(),
        agreements=[round(np.corrcoef(pair)[0, 1], 2) for pair in zip(told, ours, strict=True)],
        same_nearest=round(np.isclose(100 * words.nearest[places], told[0], atol=0.005).mean(), 2),
    )


def main(data: str, home: str) -> None:
    records, spaces = Records(Path(data), held_out=False), Models(Path(home)).ensemble().spaces
    found = json.loads(fitted.PATH.read_text())
    secrets = {"contexto": [listed[0] for listed in records.top_lists], "semantle": records.secrets}
    for game, words in secrets.items():
        found[game]["prior"] = fit_prior(spaces[0], words)
    # The vocabulary's order depends on the priors, so they are saved before it is built.
    fitted.PATH.write_text(json.dumps(found, indent=2) + "\n")
    for space in spaces:
        kind = fitted.kind_of(space)
        found["contexto"][kind] = asdict(fit_contexto(vocabulary(space), records))
        found["semantle"][kind] = asdict(fit_semantle(vocabulary(space), records))
    tellers = {"site": records.word2vec, "other": spaces[0]}
    found["story"] = {k: asdict(fit_story(vocabulary(s), records)) for k, s in tellers.items()}
    fitted.PATH.write_text(json.dumps(found, indent=2) + "\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
