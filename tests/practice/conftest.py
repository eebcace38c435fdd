import time

import pytest
from flask import Flask, request

from cluewise.bench.loopback import serving
from cluewise.errors import BadInput
from cluewise.hunt.practice.oracles import ContextoOracle
from cluewise.sites import contexto
from tests.practice.page import Page
from tests.support.browser import script_errors


class MockContexto:
    """Contexto's API. `script` holds replies to give before those of the real game."""

    def __init__(self, oracle):
        self.oracle = oracle
        self.script = []
        self.calls = []
        self.times = []
        self.app = Flask("contexto")
        self.app.before_request(self.reply)

    def reply(self):
        self.calls.append(request.path)
        self.times.append(time.monotonic())
        if self.script:
            return self.script.pop(0)
        word = request.path.rpartition("/")[2]
        try:
            row = self.oracle.answer(word)
        except BadInput:
            return {"error": "I'm sorry, I don't know this word"}, 404
        return {"distance": row.rank - 1, "lemma": row.word, "word": word}


@pytest.fixture
def site(real_models, monkeypatch):
    """A mock whose secret is `pear`, called without the pause that the real site is given."""
    monkeypatch.setattr(contexto, "SECONDS_BETWEEN_CALLS", 0)
    mock = MockContexto(ContextoOracle(real_models, "pear"))
    with serving(mock.app) as mock.address:
        monkeypatch.setenv("CLUEWISE_SITES", f"contexto={mock.address}")
        yield mock


@pytest.fixture
def page(browser, server):
    opened = Page(browser, server)
    # The page looks at the date once a second.
    opened.hurry("setInterval")
    yield opened
    opened.restore_clock()
    assert script_errors(browser) == []
