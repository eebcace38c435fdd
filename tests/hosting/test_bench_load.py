import json

from cluewise.bench.load.growth import measure_growth
from cluewise.bench.load.hostile import measure_sieges
from cluewise.bench.load.soak import measure_soak
from cluewise.language.english import ENGLISH
from cluewise.progress import silent
from cluewise.settings import Settings
from cluewise.vectors.store import Store
from tests.vectors.samples import install


def test_answers_under_load_equal_those_given_alone(run):
    words = ["--seconds", "2", "--clients", "8", "--requests", "4", "--no-growth", "--no-hostile"]
    result = json.loads(run("bench", "load", *words, "--json").stdout)
    assert (result["errors"], result["different"]) == (0, 0)
    assert result["requests"] >= 8
    assert len(result["alone_ms"]) == 4


def test_a_player_is_served_beside_a_hostile_client(new_home, monkeypatch):
    # Without a browser, the scrapes end as soon as the site has timed out.
    monkeypatch.setenv("CHROME", "missing/chromedriver")
    _, clues, _, scrapes = sieges = measure_sieges(Settings(home=new_home()), silent, seconds=1)
    assert [siege.errors for siege in sieges] == [0] * 4
    assert clues.pest_got[429] > clues.pest_got[200]
    assert scrapes.pest_got[502]


def test_memory_is_read_ten_times_among_new_words(new_home):
    soak = measure_soak(Settings(home=new_home()), silent, requests=20)
    assert (soak.errors, len(soak.memory_mb)) == (0, 10)


def test_growth_is_measured_on_a_model_ten_times_the_size(real_models, tmp_path):
    glove = real_models.get("glove-test")
    words = dict.fromkeys([*glove.words[:1500], *map(str.lower, ENGLISH.deck)])
    known = [word for word in words if word in glove.index]
    install(Store(tmp_path), "small", known, glove.raw[[glove.index[w] for w in known]])
    costs = measure_growth(Settings(home=tmp_path), silent, each=2)
    assert [cost.words // len(known) for cost in costs] == [1, 1, 10]
    assert all(cost.memory_mb > 0 and len(cost.median_ms) == 4 for cost in costs)
