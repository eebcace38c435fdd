"""The published methods behave as their authors describe."""

import numpy as np
import pytest

from cluewise.hunt import contexto, semantle
from cluewise.hunt.guesses import RankGuess, ScoreGuess
from cluewise.hunt.practice.oracles import SemantleOracle
from cluewise.hunt.solver import strategies
from cluewise.language.english import ENGLISH
from cluewise.vectors.arrays import unit


@pytest.mark.parametrize("pair_count", [1, 7, 130])
def test_discovery_ranks_as_qdrant_does(pair_count):
    qdrant = pytest.importorskip("qdrant_client")
    api, rng = qdrant.models, np.random.default_rng(pair_count)
    points, target, pairs = (unit(rng.normal(size=(*n, 16))) for n in [[200], [], [pair_count, 2]])
    client = qdrant.QdrantClient(":memory:")
    client.create_collection("words", api.VectorParams(size=16, distance=api.Distance.COSINE))
    client.upsert("words", api.Batch(ids=list(range(200)), vectors=points.tolist()))
    context = [api.ContextPair(positive=better, negative=worse) for better, worse in pairs.tolist()]
    query = api.DiscoverQuery(discover=api.DiscoverInput(target=target.tolist(), context=context))
    theirs = client.query_points("words", query, limit=200).points

    ours = strategies.discovery_scores(points, target, pairs)
    assert np.argsort(-ours).tolist() == [point.id for point in theirs]
    assert np.sort(ours)[::-1] == pytest.approx([point.score for point in theirs], abs=1e-4)


def test_each_guess_is_paired_with_the_best_before_it():
    leaders, pairs = strategies.context(-np.array([500, 900, 40, 40, 7]))
    assert leaders == [0, 2, 4]
    assert pairs.tolist() == [[0, 1], [2, 0], [2, 3], [4, 2]]


def test_discovery_takes_the_commonest_of_four_results(real_models):
    rows = [RankGuess("car", 900), RankGuess("violin", 5)]
    given = contexto.next_guess(real_models, rows, strategy="discovery", limit=4)
    found = [chance.word for chance in given.suggestions]
    assert "cello" in found
    assert found == sorted(found, key=ENGLISH.zipf, reverse=True)


@pytest.mark.parametrize("uncertainty", [None, 5])
def test_filter_suggests_words_that_give_every_score(real_models, uncertainty):
    row = SemantleOracle(real_models, "violin").answer("water")
    given = semantle.next_guess(
        real_models, [row], strategy="filter", uncertainty=uncertainty, limit=5
    )
    scores = [SemantleOracle(real_models, c.word).answer("water") for c in given.suggestions]
    worst = max(abs(score.similarity - row.similarity) for score in scores)
    assert 0.02 < worst <= 5 if uncertainty else worst < 0.02


def test_filter_goes_on_when_no_word_fits(real_models):
    rows = [ScoreGuess("win", 90), ScoreGuess("winning", -40)]
    assert semantle.next_guess(real_models, rows, strategy="filter").suggestions
