import json

import pytest

from cluewise.bench.codenames.partners import word2vec_subset
from cluewise.bench.codenames.quality import refuse_partners_vectors
from cluewise.bench.codenames.turns import recorded_turns
from cluewise.errors import BadInput
from cluewise.vectors.models import Ensemble


def test_no_board_is_both_fitted_and_judged(data):
    fitted, judged = (recorded_turns(data, "prescott", held_out=half) for half in (False, True))
    assert fitted and judged
    assert not {turn.board for turn in fitted} & {turn.board for turn in judged}


def test_the_partners_vectors_cannot_be_the_spymasters(data):
    with pytest.raises(BadInput, match="partner's own"):
        refuse_partners_vectors(Ensemble(word2vec_subset(data)), word2vec_subset(data))


@pytest.fixture
def few_records(data, tmp_path):
    """The partners' data, with only a few of the recorded turns."""
    (tmp_path / "semantle").symlink_to(data / "semantle")
    (tmp_path / "codenames").mkdir()
    for path in (data / "codenames").iterdir():
        lines = path.read_bytes().splitlines(keepends=True)
        step = len(lines) // 12 if path.stem in ("duet", "prescott", "clever") else 1
        (tmp_path / "codenames" / path.name).write_bytes(b"".join(lines[::step]))
    return tmp_path


def test_the_command_plays_both_partners(run, few_records, monkeypatch):
    monkeypatch.setattr("cluewise.bench.codenames.gaps._BOARDS", 2)
    options = ["--games", "1", "--strategy", "listener", "--no-speed"]
    result = run("bench", "codenames", "--data", str(few_records), "--json", *options)
    solo = json.loads(result.stdout)["solo"]
    assert [row["partner"] for row in solo] == ["stand-in", "word2vec"] * 2
    assert all(3 <= row["turns"]["value"] <= 25 for row in solo)
