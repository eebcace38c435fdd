import datetime
import json
import re
from pathlib import Path

import pytest

from cluewise.hunt.guesses import ScoreGuess
from cluewise.hunt.practice.game import Practice
from cluewise.hunt.practice.oracles import ORACLES
from cluewise.hunt.practice.wording import result, share_text
from cluewise.settings import Settings
from cluewise.web.app import create_app

KEY = "k" * 32
DAY = datetime.date(2024, 3, 1)
both_games = pytest.mark.parametrize("game", ["contexto", "semantle"])


@pytest.fixture(scope="module")
def worker(new_home):
    def start(*models, key=KEY):
        client = create_app(Settings(home=new_home(*models), secret=key)).test_client()
        return lambda route, **body: client.post(f"/api/v1/{route}", json=body)

    return start


@pytest.fixture(scope="module")
def post(worker):
    return worker()


def daily(models, game):
    return Practice.new(models, KEY, game, DAY)


def guesses(*words):
    return [{"type": "guess", "word": word} for word in words]


@both_games
def test_another_worker_takes_the_game_over(worker, post, real_models, game):
    secret = daily(real_models, game).oracle.secret
    started = post("practice/games", game=game, date=f"{DAY}").json
    other = worker()
    midway = other("practice/moves", id=started["id"], moves=guesses("gravel")).json
    assert not re.search(rf"\b{secret}\b", f"{[*started.values(), *midway.values()]}")
    assert (midway["secret"], midway["nearest"]) == (None, [])
    won = other("practice/moves", id=started["id"], moves=guesses("gravel", secret.upper())).json
    assert (won["status"], won["count"], won["secret"]) == ("won", 2, secret)


def test_the_secret_depends_on_the_key_and_on_the_game(real_models):
    by_key = {Practice.new(real_models, key * 32, "contexto", DAY).oracle.secret for key in "abcd"}
    by_chance = {Practice.new(real_models, KEY, "contexto").oracle.secret for _ in range(5)}
    assert len(by_key) > 1 < len(by_chance)


def test_a_game_does_not_change_unnoticed(worker, post):
    game_id = post("practice/games", game="contexto").json["id"]
    replies = [
        worker("companion")("practice/moves", id=game_id),
        worker(key="j" * 32)("practice/moves", id=game_id),
        post("practice/moves", id=game_id.replace("v1", "v2")),
        post("practice/moves", id="v1.contexto.é.é"),
        post("practice/moves", id="nonsense"),
    ]
    assert {(r.status_code, r.json["error"]["code"]) for r in replies} == {(409, "game_gone")}


def test_next_weeks_game_is_not_out(post):
    date = datetime.date.today() + datetime.timedelta(days=7)
    assert post("practice/games", game="contexto", date=f"{date}").json["error"]["field"] == "date"


def test_repeats_and_refusals_cost_nothing(post):
    game_id = post("practice/games", game="contexto", date=f"{DAY}").json["id"]
    view = post("practice/moves", id=game_id, moves=guesses("pebble", "Pebbles ")).json
    assert (view["count"], view["repeat"], view["latest"]["word"]) == (1, True, "pebble")
    for word in ("the", "xqzzyv"):
        assert post("practice/moves", id=game_id, moves=guesses(word)).status_code == 422


@both_games
def test_guesses_after_the_win_leave_its_count(real_models, game):
    played = daily(real_models, game)
    for word in ("gravel", played.oracle.secret):
        played.guess(word)
    shared = share_text(played)
    played.guess("violin")
    played.give_up()
    assert (played.status, played.count, len(played.rows)) == ("won", 2, 3)
    assert share_text(played) == shared
    assert "2 guesses" in shared.lower() and played.secret not in shared


@both_games
def test_the_secret_is_no_win_after_giving_up(real_models, game):
    played = daily(real_models, game)
    played.give_up()
    assert played.guess(played.secret).won
    assert (played.status, played.count, len(played.nearest)) == ("gave_up", 0, 10)


def test_contextos_hints_halve_the_distance_and_never_win(real_models):
    played = daily(real_models, "contexto")
    assert [played.hint().rank for _ in range(11)] == [300, 150, 75, 38, 19, 10, 5, 3, 2, 4, 6]
    assert share_text(played).startswith(
        "I played Contexto on Cluewise (2024-03-01) and have used 0 guesses and 11 hints.\n\n🟩"
    )


def test_semantles_hints_climb_and_a_low_place_is_shared(real_models):
    played = daily(real_models, "semantle")
    first = played.hint()
    assert "1/1000" in share_text(played)
    assert f"Best so far: {first.word}" in share_text(played)
    assert [first.percentile, played.hint().percentile, played.hint().percentile] == [1, 251, 439]


def test_a_middling_score_can_be_very_close():
    assert result(ScoreGuess("capitulate", 41.6, 980)) == "41.60, 980/1000, very close"
    assert result(ScoreGuess("pray", 26.35, 60)) == "26.35, 60/1000, close"


@both_games
def test_the_solver_plays_in_steps(post, game):
    run = {"game": game, "secret": "Violin"}
    for count in range(1, 12):
        run |= post("practice/steps", **run).json
        assert len(run["guesses"]) == count
        if run["solved"]:
            break
    assert run["guesses"][-1]["word"] == run["candidates"][0]["word"] == run["secret"] == "violin"


@pytest.mark.parametrize(
    ("route", "body", "field"),
    [
        ("practice/steps", {"secret": "xqzzyv"}, "secret"),
        ("practice/steps", {"secret": "pear", "strategy": "filter"}, "strategy"),
        ("practice/steps", {"secret": "pear", "steps": 1000}, "steps"),
        (
            "practice/steps",
            {"secret": "pear", "guesses": [{"word": "a", "similarity": 3}]},
            "guesses",
        ),
        ("practice/secrets", {"count": 101}, "count"),
        ("guesses/parse", {"text": "pear 0"}, "text"),
    ],
)
def test_bad_requests_name_their_field(post, route, body, field):
    reply = post(route, game="contexto", **body)
    assert (reply.status_code, reply.json["error"]["field"]) == (422, field)


@both_games
def test_without_a_model_the_page_opens_and_a_game_says_why_not(bare_client, game):
    assert bare_client.get(f"/{game}").status_code == 200
    reply = bare_client.post("/api/v1/practice/games", json={"game": game})
    assert (reply.status_code, reply.json["error"]["code"]) == (503, "no_model")


@pytest.mark.parametrize("old", json.loads((Path(__file__).parent / "games-1.json").read_text()))
def test_games_of_the_first_release_keep_their_secrets(real_models, old):
    played = Practice.open(real_models, KEY, old["id"])
    assert (played.oracle.secret, played.hint().word) == (old["secret"], old["hint"])
    assert old["gravel"] in vars(played.guess("gravel")).values()


@both_games
@pytest.mark.parametrize(
    ("secret", "forms"),
    [
        ("violin", "violins violinist"),
        ("teach", "taught teaches teaching teacher"),
        ("mouse", "mice"),
        ("city", "cities"),
        ("happy", "happier happiest happily happiness unhappy"),
    ],
)
def test_no_hint_is_a_form_of_the_secret(real_models, game, secret, forms):
    played = Practice("id", game, None, ORACLES[game](real_models, secret))
    played.guess(played.oracle.word_at(30))
    hints = {played.hint().word for _ in range(30)}
    assert hints.isdisjoint([secret, *forms.split()])
