"""The solvers' routes and benchmarks, from outside."""

import json

import pytest

from cluewise.hunt.guesses import MOST_GUESSES, WORST_RANK

RANKED = {"word": "water", "rank": 5}
SCORED = {"word": "water", "similarity": 5}


@pytest.mark.parametrize(
    ("game", "body", "named"),
    [
        ("contexto", {"guesses": [RANKED | {"rank": 0}]}, "rank"),
        ("contexto", {"guesses": [RANKED | {"rank": True}]}, "rank"),
        ("contexto", {"guesses": [RANKED | {"worse_than": 500}]}, "either"),
        ("contexto", {"guesses": [{"word": "water"}]}, "either"),
        ("contexto", {"guesses": [RANKED | {"word": " "}]}, "word"),
        ("contexto", {"guesses": [RANKED] * (MOST_GUESSES + 1)}, "2000"),
        ("contexto", {"guesses": [RANKED], "text": "cake 9"}, "not both"),
        ("contexto", {"strategy": "filter"}, "discovery"),
        ("contexto", {"uncertainty": 0.5}, "uncertainty"),
        ("contexto", {"model": "missing"}, "missing"),
        ("semantle", {"guesses": [SCORED | {"similarity": 250}]}, "similarity"),
        ("semantle", {"guesses": [SCORED | {"similarity": float("nan")}]}, "similarity"),
        ("semantle", {"guesses": [SCORED | {"percentile": 1001}]}, "percentile"),
        ("semantle", {"story": {"nearest": 20, "tenth": 50, "thousandth": 80}}, "story"),
        ("semantle", {"uncertainty": -1}, "uncertainty"),
    ],
)
def test_impossible_values_get_a_clear_error(client, game, body, named):
    response = client.post(f"/api/v1/{game}/next", json=body)
    assert response.status_code == 422
    assert named in response.json["error"]["message"]


def test_a_win_keeps_the_sites_count_when_only_some_rows_are_pasted(client):
    text = "9 cat 10.10 (cold)\n7 prevail 100.00 FOUND!"
    assert client.post("/api/v1/semantle/next", json={"text": text}).json["solved_in"] == 7


@pytest.mark.filterwarnings("error::RuntimeWarning")
@pytest.mark.parametrize(
    ("game", "body"),
    [
        ("contexto", {"guesses": [RANKED | {"rank": WORST_RANK}]}),
        ("contexto", {"guesses": [{"word": "water", "worse_than": 1}], "uncertainty": 1}),
        ("contexto", {"guesses": [{"word": "water", "worse_than": WORST_RANK}]}),
        ("contexto", {"guesses": [RANKED | {"rank": n} for n in range(2, 300)]}),
        ("contexto", {"guesses": [RANKED | {"word": "🙂 <b>"}], "strategy": "discovery"}),
        ("semantle", {"guesses": [SCORED | {"similarity": -100, "percentile": 999}]}),
        ("semantle", {"guesses": [SCORED | {"similarity": 99.9, "cold": True}], "uncertainty": 0}),
        ("semantle", {"story": {"nearest": -100, "tenth": -100, "thousandth": -100}}),
    ],
)
def test_extreme_values_still_get_advice(ask, game, body):
    reply = ask(game, **body)
    chances = [chance["probability"] for chance in reply["candidates"]]
    assert len(reply["next"]) == 10
    assert chances == sorted(chances, reverse=True)
    assert 0 < sum(chances) <= 1.0001


def test_the_longest_history_is_answered(ask, real_models):
    tried = real_models.get("glove-test").words[:MOST_GUESSES]
    rows = [{"word": word, "rank": 2 + 7 * at} for at, word in enumerate(tried)]
    reply = ask("contexto", guesses=rows, limit=3)
    assert len(reply["next"]) == 3
    assert not set(reply["next"]) & set(tried)


def test_a_story_is_taken_from_the_paste_or_the_field(ask):
    line = (
        "The nearest word has a similarity of 81.82, the tenth-nearest has a similarity of 49.99 "
        "and the one thousandth nearest word has a similarity of 26.89."
    )
    told = ask("semantle", story={"nearest": 81.82, "tenth": 49.99, "thousandth": 26.89})
    assert told == ask("semantle", text=line) != ask("semantle")


def test_the_reply_names_the_model(ask):
    assert ask("contexto")["model"] == "glove-test"
    assert ask("semantle", model="companion")["model"] == "companion"


def test_without_a_model_the_reply_says_how_to_get_one(bare_client):
    response = bare_client.post("/api/v1/semantle/next", json={})
    assert response.status_code == 503
    assert "model fetch" in response.json["error"]["message"]


def test_the_benchmark_puts_the_solver_beside_the_published_method(run):
    result = run("bench", "semantle", "--games", "3", "--no-speed", "--json")
    rows = json.loads(result.stdout)["results"]
    assert [(row["strategy"], row["games"]) for row in rows] == [("bayes", 3), ("filter", 3)]
    assert all(row["mean"]["low"] <= row["mean"]["value"] <= 5 for row in rows)


def test_the_benchmark_on_recorded_games(run, data, monkeypatch):
    monkeypatch.setattr("cluewise.bench.hunt.quality.MOST_GUESSES", 3)
    result = run("bench", "contexto", "--data", str(data), "--games", "1", "--no-speed")
    assert result.exit_code == 0
    assert all(word in result.stdout for word in ("top-500", "companion", "discovery", "Own"))


def test_the_benchmark_names_a_missing_file(run, tmp_path):
    result = run("bench", "contexto", "--data", str(tmp_path))
    assert result.exit_code == 1
    assert "top500.jsonl" in result.output
