"""Models that are tiny, narrow, or not English at all."""

import numpy as np
import pytest

from cluewise.bench.hunt.quality import guesses_taken
from cluewise.errors import BadInput, Unavailable
from cluewise.hunt import contexto, semantle
from cluewise.hunt.guesses import RankGuess
from cluewise.hunt.practice.oracles import ContextoOracle, SemantleOracle, secrets
from cluewise.hunt.practice.steps import STRATEGIES, solver
from cluewise.hunt.warm import warm_up
from cluewise.vectors.models import Models

WORDS = """apple pear bread cheese milk horse tiger mouse eagle shark table chair window door roof
river lake hill forest desert piano violin drum flute guitar doctor teacher farmer pilot judge train
truck boat wagon plane shirt boot glove scarf coat hammer rope nail brush ladder . 42 New_York the
dogs""".split()  # noqa: SIM905


def vectors(count, dimensions=25):
    return np.random.default_rng(0).normal(size=(count, dimensions)).astype(np.float32)


@pytest.fixture(scope="module")
def small(tmp_path_factory, install):
    models = install(tmp_path_factory.mktemp("home"), "small", WORDS, vectors(len(WORDS)))
    warm_up(models)
    return models


@pytest.mark.parametrize(
    ("game", "oracle"), [("contexto", ContextoOracle), ("semantle", SemantleOracle)]
)
def test_fifty_words_serve_every_strategy(small, game, oracle):
    for strategy in STRATEGIES[game]:
        solve = solver(small, game, strategy=strategy)
        taken = [guesses_taken(solve, oracle(small, word)) for word in secrets(small, game)[::9]]
        assert max(taken) <= (len(WORDS) if strategy == "discovery" else 8)


@pytest.mark.parametrize("module", [contexto, semantle])
def test_running_out_of_words_is_said_plainly(small, module):
    given = module.next_guess(small, [], rejected=WORDS)
    assert given.suggestions == []
    assert "larger model" in given.warnings[0]


def test_the_last_word_left_is_certain(small):
    given = contexto.next_guess(small, [RankGuess("apple", 7)], rejected=WORDS[2:])
    (last,) = given.suggestions
    assert (last.word, last.probability) == ("pear", pytest.approx(1))


def test_a_zero_vector_and_twins_do_no_harm(tmp_path, install):
    matrix = vectors(len(WORDS), 3)
    matrix[0], matrix[1] = 0, matrix[2]
    models = install(tmp_path, "flawed", WORDS, matrix)
    given = contexto.next_guess(models, [RankGuess(word, 9) for word in WORDS[:3]])
    assert all(0 <= chance.probability <= 1 for chance in given.candidates)


@pytest.mark.parametrize("words", [["the", "of", ". . ."], [f"w{n}" for n in range(300)]])
@pytest.mark.parametrize("module", [contexto, semantle])
def test_a_model_with_no_english_is_passed_over(tmp_path, install, module, words):
    models = install(tmp_path, "foreign", words, vectors(len(words)))
    warm_up(models)
    with pytest.raises(BadInput, match="too few English words"):
        module.next_guess(models, [])
    models = install(tmp_path, "small", WORDS, vectors(len(WORDS)))
    assert module.next_guess(models, []).model == "small"


def test_no_model_at_all(tmp_path):
    warm_up(Models(tmp_path))
    with pytest.raises(Unavailable):
        contexto.next_guess(Models(tmp_path), [])
