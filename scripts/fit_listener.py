"""Fit the listener and the speaker to recorded human turns, and write them into the package.

    python scripts/fit_listener.py DATA

Needs GloVe and the companion installed. Uses the half of the games that `cluewise bench
codenames` does not report on.
"""

import random
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path

import numpy as np
from scipy.optimize import brentq, minimize
from scipy.special import expit, logsumexp, softmax

from cluewise.bench.codenames.turns import recorded_turns
from cluewise.codenames.listener import Listener
from cluewise.codenames.spymaster.speaker import speaker_features
from cluewise.codenames.weights import Weights
from cluewise.engine import Engine, listener_on
from cluewise.library import open_models
from cluewise.vectors.arrays import Floats, Ints

# What one pick counts for. The larger records repeat each clue many times.
RECORDS = {"duet": 1.0, "prescott": 0.15, "connector": 0.25, "connector_online": 0.25}
# Each kind of pick has a sharpness of its own, and the first kind sets the scale of the weights.
KINDS = ["first guess in Duet", *RECORDS]
# What one clue counts for. Connector has many clues for the same few pairs of cards.
CLUE_RECORDS = {"duet": 1.0, "prescott": 1.0, "connector": 0.3}
LARGEST_BOARD = 25
# A pull towards zero that keeps the correlated features from cancelling each other.
RIDGE = 4.0
# A person's clue is compared with this many of the words that pull its targets most.
RIVAL_CLUES = 800


@dataclass(frozen=True)
class Picks:
    """One row for each card that people picked, followed by the cards that it was preferred to."""

    clues: list[str]
    cards: list[str]
    clue_of: Ints  # picks × 1, among `clues`
    cards_of: Ints  # picks × LARGEST_BOARD, among `cards`; -1 past the board's end
    kinds: Ints
    counts: Floats

    @property
    def absent(self) -> Floats:
        return np.where(self.cards_of < 0, -1e9, 0)

    def features(self, listener: Listener) -> tuple[dict[str, Floats], Ints]:
        """As `Listener.features`, but picks × LARGEST_BOARD."""
        heard = [listener.language.speller.meant(clue) for clue in self.clues]
        features, knowing = listener.features(heard, self.cards)
        places = self.clue_of, self.cards_of
        spread = {name: np.broadcast_to(f, knowing.shape)[places] for name, f in features.items()}
        return spread, knowing[places]


def recorded_picks(data: Path) -> Picks:
    found: Counter[tuple[str, str, tuple[str, ...]]] = Counter()
    for record in RECORDS:
        for turn in recorded_turns(data, record, held_out=False):
            for place, guess in enumerate(turn.guesses):
                taken = turn.guesses[: place + 1] if record == "duet" else turn.guesses
                passed_over = (word for word in turn.board if word not in taken)
                kind = KINDS[0] if (record, place) == ("duet", 0) else record
                found[kind, turn.clue, (guess, *passed_over)] += 1
    clues = sorted({clue for _, clue, _ in found})
    cards = sorted({card for _, _, board in found for card in board})
    cards_of = np.full((len(found), LARGEST_BOARD), -1)
    for row, (_, _, board) in zip(cards_of, found, strict=True):
        row[: len(board)] = np.searchsorted(cards, board)
    return Picks(
        clues=clues,
        cards=cards,
        clue_of=np.searchsorted(clues, [[clue] for _, clue, _ in found]),
        cards_of=cards_of,
        kinds=np.array([KINDS.index(kind) for kind, _, _ in found]),
        counts=np.array([RECORDS.get(kind, 1.0) * count for (kind, _, _), count in found.items()]),
    )


def likeliest(features: Floats, absent: Floats, counts: Floats, kinds: Ints) -> Floats:
    """Weights under which each row's first option is chosen. `features` is rows × options × n."""
    size = features.shape[2]

    def loss(values: Floats) -> tuple[float, Floats]:
        weights, sharpness = values[:size], np.append(1.0, values[size:])[kinds, None]
        plain = features @ weights
        scores = plain * sharpness + absent
        surprise = logsumexp(scores, axis=1) - scores[:, 0]
        excess = counts[:, None] * (softmax(scores, axis=1) - np.eye(1, scores.shape[1]))
        by_weight = np.tensordot(excess * sharpness, features, axes=2) + 2 * RIDGE * weights
        by_sharpness = np.bincount(kinds, (excess * plain).sum(axis=1))[1:]
        return counts @ surprise + RIDGE * weights @ weights, np.append(by_weight, by_sharpness)

    start = np.append(np.full(size, 0.05), np.ones(kinds.max()))
    best = minimize(loss, start, jac=True, method="L-BFGS-B")
    print(f"{best.fun / counts.sum():.3f} nats a choice")
    weights: Floats = best.x[:size]
    return weights


def fit_whole(listener: Listener, picks: Picks) -> Floats:
    """The pulls of a listener that has every source, fitted to the picks where all of them know."""
    features, knowing = picks.features(listener)
    is_whole = knowing == 2 ** len(listener.sources) - 1
    absent = np.where(is_whole, picks.absent, -1e9)
    counts = picks.counts * is_whole[:, 0]
    stacked = np.stack(list(features.values()), axis=2)
    pulls = stacked @ likeliest(stacked, absent, counts, picks.kinds)
    first = picks.kinds == 0
    pulls *= calibrating_scale((pulls + absent)[first], counts[first])
    # Zero is the pull of an ordinary card that has nothing to do with the clue.
    return np.where(absent == 0, pulls - np.median(pulls[absent == 0]), -np.inf)


def calibrating_scale(pulls: Floats, counts: Floats) -> float:
    """The scale at which the likeliest card is picked as often as is claimed for it.

    Likelihood alone comes out too modest, because of people's few wild guesses.
    """
    hits = pulls.argmax(axis=1) == 0
    scale = brentq(lambda by: counts @ (softmax(by * pulls, axis=1).max(axis=1) - hits), 0.5, 2)
    print(f"scaled by {scale:.3f}")
    return float(scale)


def lesser_listeners(whole: Listener) -> Iterator[Listener]:
    """With each set of the models, and with half of the lexicon's entries hidden either way."""
    headwords = list(whole.language.lexicon)
    half = set(random.Random(0).sample(headwords, len(headwords) // 2))
    for hidden in (set(), half, set(headwords) - half):
        vocabulary = whole.vocabulary.without(hidden)
        for count in range(len(whole.models) + 1):
            for models in combinations(whole.models, count):
                yield listener_on(vocabulary, list(models))


def fit_listener(whole: Listener, picks: Picks) -> dict[str, dict[str, float]]:
    """Each set of sources learns to give a card the chance that all of them together give it.

    So a card with no entry is, on the whole, picked as often as it would be with one.
    """
    pulls = fit_whole(whole, picks)
    is_seen = np.isfinite(pulls) & (np.isfinite(pulls).sum(axis=1, keepdims=True) > 1)
    weight = np.exp(pulls)
    others = np.log(np.maximum(weight.sum(axis=1, keepdims=True) - weight, 1e-9))
    samples = defaultdict(list)
    for listener in lesser_listeners(whole):
        features, knowing = picks.features(listener)
        for sources in np.unique(knowing[is_seen]):
            name, pairs = listener.named(sources), is_seen & (knowing == sources)
            used = [key for key in features if key.partition(".")[0] in ["bias", *name.split()]]
            columns = [pulls, others, *(features[key] for key in used)]
            samples[name, tuple(used)].append(np.stack([each[pairs] for each in columns], axis=1))
    return {
        name: dict(zip(used, imitating(np.vstack(rows)).round(3).tolist(), strict=True))
        for (name, used), rows in sorted(samples.items())
    }


def imitating(samples: Floats) -> Floats:
    """Logistic regression. Each row has a card's pull, that of its rivals, and its features."""
    pulls, others, features = samples[:, 0], samples[:, 1], samples[:, 2:]
    chances = expit(pulls - others)

    def loss(weights: Floats) -> tuple[float, Floats]:
        odds = features @ weights - others
        surprise = np.logaddexp(0, odds) - chances * odds
        slope = (expit(odds) - chances) @ features
        return surprise.sum() + 0.1 * weights @ weights, slope + 0.2 * weights

    weights: Floats = minimize(loss, np.zeros(features.shape[1]), jac=True, method="L-BFGS-B").x
    return weights


def fit_literal(listener: Listener, picks: Picks) -> dict[str, float]:
    """For each model, the listener that goes by its plain closeness alone."""
    heard = [listener.language.speller.meant(clue) for clue in picks.clues]
    slopes = {}
    for model in listener.models:
        plain = model.plain_closeness(heard, picks.cards)[picks.clue_of, picks.cards_of]
        (slope,) = likeliest(plain[:, :, None], picks.absent, picks.counts, picks.kinds)
        first = picks.kinds == 0
        scale = calibrating_scale((slope * plain + picks.absent)[first], picks.counts[first])
        slopes[model.name] = round(scale * float(slope), 3)
    return slopes


def fit_speaker(listener: Listener, data: Path) -> dict[str, float]:
    """What makes people choose a clue for their targets, beside its being safe."""
    given = {
        (turn.board, turn.targets, turn.clue): count
        for record, count in CLUE_RECORDS.items()
        for turn in recorded_turns(data, record, held_out=False)
        if turn.is_by_person and turn.targets
    }
    rows, counts = [], []
    for (board, targets, clue), count in given.items():
        said = listener.vocabulary.rows([listener.language.speller.meant(clue)])[0]
        pulls = listener.all_pulls(targets)
        wrong = logsumexp(listener.all_pulls([w for w in board if w not in targets]), axis=0)
        features = speaker_features(listener, targets, pulls)
        columns = [np.broadcast_to(each, pulls.shape).mean(axis=0) for each in features.values()]
        safety = -np.logaddexp(0, wrong - pulls).sum(axis=0)
        merit = safety + pulls.mean(axis=0)
        cards = listener.vocabulary.rows(board)
        merit[cards[cards < len(merit)]] = -np.inf
        rivals = np.argsort(-merit)[:RIVAL_CLUES]
        if said in rivals:
            rows.append(np.stack([*columns, safety], axis=1)[[said, *rivals[rivals != said]]])
            counts.append(count)
    weights = likeliest(np.stack(rows), np.zeros(1), np.array(counts), np.zeros(len(rows), int))
    return dict(zip(features, weights.round(3).tolist(), strict=False))


def main(engine: Engine, data: Path) -> None:
    if len(engine.ensemble().spaces) < 2:
        sys.exit("Install GloVe and the companion first.")
    listener, picks = engine.listener(), recorded_picks(data)
    fitted = fit_listener(listener, picks), fit_literal(listener, picks)
    Weights(*fitted, listener.weights.speaker).write()
    Weights(*fitted, fit_speaker(open_models().listener(), data)).write()


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(open_models(), Path(sys.argv[1]))
