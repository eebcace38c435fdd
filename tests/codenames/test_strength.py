"""Floors on playing strength. All is seeded, and each floor is a little under what is met."""

import random
from itertools import combinations

import pytest

from cluewise.bench.codenames.people import measure_clues, measure_guesses
from cluewise.bench.codenames.quality import measure_solo
from cluewise.codenames.guesser import rank_guesses
from cluewise.codenames.rules.deal import deal
from cluewise.codenames.spymaster.advice import give_clues
from cluewise.codenames.weights import Weights
from cluewise.progress import silent
from tests.support.boards import FILLER, board


def test_peoples_guesses_are_foreseen(both, data):
    people = measure_guesses(both, "with", data)
    assert people.duet_first_guess.value >= 0.70
    assert people.calibration_gap <= 0.08
    assert people.prescott_overlap.value >= 0.695
    assert people.clever_on_top.value >= 0.78
    assert people.clever_touched.value >= 0.5


def test_peoples_clues_are_among_ours(both, data):
    clues = measure_clues(both, "with", data)
    assert min(clues.duet.value, clues.prescott.value) >= 0.42


def test_solo_games_are_won_quickly(both, data):
    stand_in, word2vec = measure_solo(both, "with", data, ["listener"], 80, silent)
    assert stand_in.turns.value <= 7.9
    assert word2vec.turns.value <= 9.5


def test_a_guesser_on_other_evidence_finds_the_targets(both, real_models):
    """This floor needs no recorded games: the guesser has only GloVe, and no lexicon."""
    glove = real_models.listener_without(
        real_models.ensemble("glove-test"), set(both.language.lexicon)
    )
    promised = found = 0
    for seed in range(60):
        cards = deal(random.Random(seed))
        clue = give_clues(both, cards, "red", limit=1).clues[0]
        picks = rank_guesses(glove, cards, clue.word, clue.number).guesses[: clue.number]
        promised += clue.number
        found += len({guess.word for guess in picks} & set(clue.targets))
    assert promised >= 2.3 * 60
    assert found >= 0.7 * promised


@pytest.mark.parametrize(
    ("clue", "card", "rivals"),
    [
        ("tooth", "PASTE", "SPOON"),
        ("green", "GRASS", "ORANGE"),
        ("gollum", "RING", "WITCH"),
        ("vampire", "BAT", "DOG"),
    ],
)
def test_compounds_properties_and_names_are_heard(mix, clue, card, rivals):
    assert rank_guesses(mix, board(unknown=f"{card} {rivals} {FILLER}"), clue, 1).plan == [card]


def test_a_category_comes_before_a_sibling(mix):
    cards = board(red="SHARK KANGAROO", neutral=FILLER, blue="GLUE TENT", assassin="OPERA")
    offered = [clue.word for clue in give_clues(mix, cards, "red").clues]
    assert "turtle" not in offered
    assert {"animal", "australia"} & set(offered[:3])


def test_every_set_of_sources_has_weights_for_all_of_its_features(both):
    features = {each.name: each.features for each in both.sources}
    fitted = Weights.read().listener
    entries = ([], ["card_entry"], ["clue_entry"], ["card_entry", "clue_entry", "paths"])
    for count in range(3):
        for models in combinations(["words", "companion"], count):
            for names in ([*models, *known, "spelling"] for known in entries):
                wanted = {f"{name}.{feature}" for name in names for feature in features[name]}
                assert set(fitted[" ".join(names)]) == {"bias", *wanted}
