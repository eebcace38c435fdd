import numpy as np
import pytest

from cluewise.errors import BadInput, Unavailable
from cluewise.vectors.models import Models
from tests.vectors.samples import install


def test_models_come_in_order_of_merit(store, tmp_path):
    filler = [f"w{n}" for n in range(20_000)]
    glove, google_news = ["the", "of", *filler], ["article", "cover", *filler]
    best_first = {
        "glove.42B.300d": (glove[:30], 8),
        "wide": (glove, 120),
        "narrower": (glove, 100),
        "a-news-model": (google_news, 150),
        "thin": (glove, 25),
        "few": (glove[:50], 300),
    }
    for name, (words, dimensions) in best_first.items():
        matrix = np.ones((len(words), dimensions), dtype=np.float32)
        # The cosine that Google News gives `article` and `cover`.
        matrix[:2] = 0
        matrix[:2, :2] = [[1, 0], [0.192, (1 - 0.192**2) ** 0.5]]
        install(store, name, words, matrix)
    assert [space.name for space in Models(tmp_path).spaces()] == list(best_first)


def test_notices_say_what_is_missing(store, tmp_path, new_home):
    install(store, "mine")
    assert "`cluewise model fetch companion`" in Models(tmp_path).notices[0]
    assert "`cluewise model fetch glove.42B.300d`" in Models(new_home("companion")).notices[0]
    assert Models(new_home()).notices == []


def test_no_model_says_how_to_get_one(tmp_path):
    with pytest.raises(Unavailable, match="cluewise model fetch"):
        Models(tmp_path).ensemble()


@pytest.mark.parametrize("name", ["nope", "a+", "a+b", "../a"])
def test_a_mix_that_cannot_be_made_is_refused(store, tmp_path, name):
    install(store, "a")
    install(store, "b")
    with pytest.raises(BadInput) as caught:
        Models(tmp_path).ensemble(name)
    assert caught.value.field == "model"


def test_the_real_companion_encodes_a_word_as_it_was_built(real_models):
    companion = real_models.get("companion")
    words = ["piano", "platypus", "london"]
    built = companion.raw[[companion.row(word) for word in words]]
    assert np.allclose(companion.encoder(words), built, atol=1e-3)


def test_the_real_companion_has_a_vector_for_any_card(real_models):
    companion = real_models.get("companion")
    nearest = np.argsort(-companion.unit @ companion.vectors(["LOCH NESS"])[0])[:30]
    assert "scotland" in [companion.words[row] for row in nearest]
    vectors = companion.vectors(["R2-D2", "🎲", "語" * 2_000, "! " * 2_000, ""])
    assert np.linalg.norm(vectors, axis=1) == pytest.approx([1, 1, 1, 1, 0], abs=1e-3)


def test_the_real_glove_is_glove_840b_in_frequency_order(real_models):
    glove = real_models.get("glove-test")
    assert glove.words[0] == "the"
    assert np.allclose(glove.raw[0, :3], [0.27204, -0.06203, -0.1884])
    assert {"agent", "root", "number", "mark"} <= glove.index.keys()
