"""Whole games, and the advice along the way, on real vectors."""

import json
import statistics
from dataclasses import replace
from itertools import islice

import pytest

from cluewise.bench.hunt.quality import TopList, guesses_taken
from cluewise.errors import BadInput
from cluewise.hunt import contexto, semantle
from cluewise.hunt.guesses import RankGuess, ScoreGuess, Story
from cluewise.hunt.practice.oracles import ContextoOracle, SemantleOracle, secrets
from cluewise.hunt.practice.steps import solver, steps
from cluewise.hunt.words import headword
from cluewise.language.english import ENGLISH

SECRETS = ["ladder", "justice", "violin", "market", "dolphin", "winter"]
PROBES = ["water", "music", "animal", "money", "house", "idea", "metal", "child"]
SOLVERS = {"contexto": (contexto, ContextoOracle), "semantle": (semantle, SemantleOracle)}


def words(chances):
    return [chance.word for chance in chances]


def median_is_at_most(most, solve, sites):
    """Plays each game only that far, and only until more than half are won."""
    wins = (any(s.advice.solved for s in islice(steps(solve, site), most)) for site in sites)
    needed = len(sites) // 2 + 1
    return len(list(islice(filter(None, wins), needed))) == needed


@pytest.mark.parametrize("game", SOLVERS)
def test_games_on_the_solvers_own_vectors_take_about_three_guesses(real_models, game):
    oracles = [SOLVERS[game][1](real_models, secret) for secret in SECRETS]
    assert statistics.mean(guesses_taken(solver(real_models, game), o) for o in oracles) <= 3.5


def test_contexto_on_other_vectors_is_still_won(real_models):
    solve = solver(real_models, "contexto", model="companion")
    assert median_is_at_most(50, solve, [ContextoOracle(real_models, w) for w in SECRETS[:3]])


def test_real_semantle_scores_without_word2vec(real_models, site_models):
    solve = solver(real_models, "semantle")
    assert median_is_at_most(24, solve, [SemantleOracle(site_models, w) for w in SECRETS[:5]])


@pytest.mark.parametrize("game", SOLVERS)
def test_a_rare_secret_is_found(real_models, game):
    assert guesses_taken(solver(real_models, game), SOLVERS[game][1](real_models, "ocarina")) <= 45


@pytest.mark.parametrize("game", SOLVERS)
@pytest.mark.parametrize("wrong", [0, 3, 7])
def test_one_wrong_row_is_named_and_does_not_lose_the_game(real_models, game, wrong):
    module, oracle = SOLVERS[game]
    rows = [oracle(real_models, "violin").answer(word) for word in PROBES]
    slip = {"rank": 4} if game == "contexto" else {"similarity": 71.5}
    rows[wrong] = replace(rows[wrong], **slip)
    given = module.next_guess(real_models, rows)
    assert (given.suggestions[0].word, given.doubtful) == ("violin", [PROBES[wrong]])


def test_rounded_scores_still_lead_to_the_secret(real_models):
    oracle = SemantleOracle(real_models, "violin")
    rows = [ScoreGuess(word, round(oracle.answer(word).similarity)) for word in PROBES]
    given = semantle.next_guess(real_models, rows)
    assert (given.candidates[0].word, given.doubtful) == ("violin", [])


@pytest.mark.parametrize(("game", "uncertainty"), [("contexto", 3), ("semantle", 10)])
def test_uncertainty_overrides_the_inferred_noise(real_models, game, uncertainty):
    module, oracle = SOLVERS[game]
    rows = [oracle(real_models, "violin").answer(word) for word in PROBES[:4]]
    assert module.next_guess(real_models, rows).candidates[0].probability > 0.9
    unsure = module.next_guess(real_models, rows, uncertainty=uncertainty, limit=100)
    assert unsure.candidates[0].probability < 0.5
    assert "violin" in words(unsure.candidates)


def test_a_bound_counts_against_the_words_near_it(real_models):
    def fruit(*rows):
        given = contexto.next_guess(real_models, [RankGuess("tree", 30), *rows], limit=100)
        return {"apple", "cherry", "peach", "lemon", "pear"} & set(words(given.candidates))

    assert len(fruit(RankGuess("fruit", worse_than=500))) < len(fruit())


@pytest.mark.parametrize("strategy", contexto.STRATEGIES)
def test_contexto_suggests_only_what_the_site_accepts(real_models, strategy):
    rows = [RankGuess("dogs", 9), RankGuess("walk", 30), RankGuess("bitch", 14)]
    given = contexto.next_guess(real_models, rows, rejected=["Puppy"], strategy=strategy, limit=100)
    assert len(given.suggestions) == 100
    for word in words(given.suggestions):
        assert word not in {"dog", "dogs", "walk", "walking", "puppy"}
        assert headword(word) == word
        assert not ENGLISH.is_stop_word(word)
        assert not ENGLISH.is_offensive(word)


def test_a_noun_is_found_after_the_verb_that_it_comes_from(real_models):
    oracle = ContextoOracle(real_models, "painting")
    rows = [oracle.answer(word) for word in ["paint", *PROBES]]
    assert contexto.next_guess(real_models, rows).suggestions[0].word == "painting"


@pytest.mark.parametrize("secret", ["about", "reading"])
def test_semantle_secrets_may_be_stop_words_or_inflected(real_models, secret):
    assert guesses_taken(solver(real_models, "semantle"), SemantleOracle(real_models, secret)) <= 4


@pytest.mark.parametrize("game", SOLVERS)
def test_nouns_only(real_models, game):
    module, oracle = SOLVERS[game]
    rows = [oracle(real_models, "happy").answer("glad")]
    given = module.next_guess(real_models, rows, nouns_only=True, limit=50)
    assert all("NOUN" in ENGLISH.readings(w) for w in words(given.suggestions + given.candidates))


@pytest.mark.parametrize(
    ("word", "lemma"),
    [
        ("apples", "apple"),
        ("colours", "color"),
        ("coloured", "color"),
        ("children", "child"),
        ("limited", "limit"),
        ("burgers", "burger"),
        ("building", "building"),
        ("news", "news"),
        ("species", "species"),
        ("texas", "texas"),
    ],
)
def test_headwords(word, lemma):
    assert headword(word) == lemma


def test_the_oracles_answer_as_the_sites_do(real_models):
    ranks, scores = ContextoOracle(real_models, "pear"), SemantleOracle(real_models, "color")
    assert ranks.answer("Pears") == RankGuess("pear", 1)
    assert [ranks.answer(ranks.word_at(rank)).rank for rank in (2, 3, 300)] == [2, 3, 300]
    assert scores.answer("colour").won
    nearest = scores.answer(scores.word_at(2))
    assert (nearest.percentile, nearest.similarity) == (999, scores.story.nearest)
    assert scores.answer("senate").cold
    for oracle, word in [(ranks, "however"), (ranks, "zzqx"), (scores, "zzqx")]:
        with pytest.raises(BadInput):
            oracle.answer(word)


def test_every_neighbour_in_semantle_can_be_guessed(real_models):
    oracle = SemantleOracle(real_models, "color")
    assert all(oracle.answer(oracle.word_at(n)).percentile == 1001 - n for n in range(2, 200))


@pytest.mark.parametrize("game", SOLVERS)
def test_secrets_are_common_base_forms(real_models, game):
    found = secrets(real_models, game)
    assert len(found) > 1_000
    assert all(headword(word) == word and not ENGLISH.is_offensive(word) for word in found)


def test_real_contexto_lists(real_models, records):
    solve = solver(real_models, "contexto")
    assert median_is_at_most(20, solve, [TopList(t) for t in records.top_lists[:11]])


def test_real_contexto_logs(real_models, records):
    found = 0
    for secret, ranks in records.logs:
        rows = [RankGuess(word, rank) for word, rank in ranks.items() if rank > 1][:40]
        given = contexto.next_guess(real_models, rows, limit=25)
        found += secret in words(given.candidates)
        assert given.doubtful == []
    assert found >= 2 / 3 * len(records.logs)


def test_a_wrong_row_in_a_real_log_is_named(real_models, records):
    for _, log in records.logs[:4]:
        ranks = dict(list(log.items())[:40])
        farthest = max(ranks, key=ranks.get)
        rows = [RankGuess(word, rank) for word, rank in (ranks | {farthest: 3}).items() if rank > 1]
        assert contexto.next_guess(real_models, rows).doubtful == [farthest]


def test_word2vec_under_any_name_gives_exact_play(site_models, records):
    oracles = [SemantleOracle(site_models, secret) for secret in records.secrets[::50]]
    assert {oracle.model for oracle in oracles} == {"zebra"}
    taken = [guesses_taken(solver(site_models, "semantle"), oracle) for oracle in oracles]
    assert max(taken) <= 4
    assert statistics.mean(taken) <= 2.8


def test_semantle_takes_the_model_that_fits_the_scores(real_models, site_models):
    rows = [SemantleOracle(real_models, "violin").answer(word) for word in PROBES[:3]]
    given = semantle.next_guess(site_models, rows)
    assert (given.model, given.suggestions[0].word) == ("glove-test", "violin")


def test_the_story_alone_often_gives_the_secret_away(site_models, records):
    stories = {secret: records.stories[secret] for secret in records.secrets[::50]}
    first = [semantle.next_guess(site_models, [], story=s).suggestions[0] for s in stories.values()]
    assert len(set(words(first)) & set(stories)) >= len(stories) / 3


def test_a_frank_word_is_named_only_when_exact_scores_point_to_it(site_models, records):
    space = records.word2vec
    secret = space.raw[space.index["sexual"]]
    rows = [
        ScoreGuess(w, round(100 * float(space.raw[space.index[w]] @ secret), 2)) for w in PROBES
    ]
    assert "sexual" not in words(semantle.next_guess(site_models, rows[:1], limit=100).candidates)
    assert semantle.next_guess(site_models, rows[:2]).suggestions[0].word == "sexual"


def test_a_wrong_story_does_not_lose_the_game(site_models):
    solve = solver(site_models, "semantle", story=Story(81.82, 49.99, 26.89))
    assert guesses_taken(solve, SemantleOracle(site_models, "prevail")) <= 5


def test_recorded_semantle_games(site_models, data):
    for line in (data / "semantle/games.jsonl").read_text().splitlines():
        game = json.loads(line)
        rows = [ScoreGuess(w, s) for w, s in game["similarities"].items() if w != game["secret"]]
        given = semantle.next_guess(site_models, rows)
        assert (given.suggestions[0].word, given.doubtful) == (game["secret"], [])
