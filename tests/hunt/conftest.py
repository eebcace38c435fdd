"""Models and clients for the solvers' tests."""

import pytest

from cluewise.bench.records import Records
from cluewise.settings import Settings
from cluewise.vectors.models import Models
from cluewise.vectors.store import Store, save
from cluewise.web.app import create_app


@pytest.fixture(scope="session")
def install():
    """Builds a model in a home, and gives that home's models."""

    def build(home, name, words, vectors):
        with Store(home).building(name) as draft:
            save(draft, words, vectors, source="a test", licence="none")
        return Models(home)

    return build


@pytest.fixture(scope="session")
def records(data):
    return Records(data)


@pytest.fixture(scope="session")
def site_models(records, new_home, install):
    """GloVe, the companion, and Semantle's own vectors under a name that gives nothing away."""
    return install(new_home(), "zebra", records.word2vec.words, records.word2vec.raw)


@pytest.fixture
def ask(client):
    """Posts to a solver on GloVe and the companion, and gives the reply."""
    return lambda game, **body: _reply(client, game, body)


@pytest.fixture(scope="session")
def ask_site(site_models):
    """The same for Semantle, with the site's vectors installed too."""
    client = create_app(Settings(home=site_models.store.folder.parent)).test_client()
    return lambda **body: _reply(client, "semantle", body)


def _reply(client, game, body):
    response = client.post(f"/api/v1/{game}/next", json=body)
    assert response.status_code == 200, response.json
    reply = response.json
    return reply | {
        "next": [chance["word"] for chance in reply["suggestions"]],
        "likely": [chance["word"] for chance in reply["candidates"]],
    }
