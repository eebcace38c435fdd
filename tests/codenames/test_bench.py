import json

import pytest

from cluewise.bench.codenames.partners import word2vec_subset
from cluewise.bench.codenames.people import agreement, calibration_gap
from cluewise.bench.codenames.quality import measure_solo
from cluewise.bench.codenames.turns import recorded_turns
from cluewise.bench.intervals import share
from cluewise.errors import BadInput
from cluewise.progress import silent
from cluewise.vectors.models import Mix


def test_the_listener_foresees_people_in_games_that_it_was_not_fitted_to(both, data):
    found = agreement(both, data)
    assert share(found.duet_hits).value > 0.55
    assert calibration_gap(found.duet_claims, found.duet_hits) < 0.1


def test_no_board_is_both_fitted_and_judged(data):
    fitted, judged = (recorded_turns(data, "prescott", held_out=half) for half in (False, True))
    assert fitted and judged
    assert not {turn.board for turn in fitted} & {turn.board for turn in judged}


def test_the_partners_vectors_cannot_be_the_spymasters(data):
    with pytest.raises(BadInput, match="partner's own"):
        measure_solo(Mix(word2vec_subset(data)), data, ["kim"], 1, silent)


def test_the_command_plays_both_partners(run, data):
    options = ["--games", "3", "--strategy", "listener", "--model", "companion", "--no-speed"]
    result = run("bench", "codenames", "--data", str(data), "--json", *options)
    solo = json.loads(result.stdout)["solo"]
    assert [row["partner"] for row in solo] == ["stand-in", "word2vec"]
    assert all(3 <= row["turns"]["value"] <= 25 for row in solo)
