import pytest

from cluewise.bench.loopback import serving
from cluewise.bench.scrape.horsepaste import Horsepaste, new_game
from cluewise.settings import Settings
from cluewise.web.app import create_app
from tests.support.pastes import EVERYDAY


@pytest.fixture
def client_with(tmp_path):
    """Makes a client of an app with no model and these environment variables."""

    def make(**environ):
        return create_app(Settings.load({"CLUEWISE_HOME": str(tmp_path), **environ})).test_client()

    return make


@pytest.fixture(scope="session")
def horsepaste():
    """A replica of the site. At `link` is the everyday board, with blue to move."""
    site = Horsepaste()
    board = {
        "words": [card.word for card in EVERYDAY],
        "layout": [card.color.replace("assassin", "black") for card in EVERYDAY],
        "starting_team": "red",
        "round": 1,
        "created_at": "2020-01-01T00:00:00Z",
    }
    site.put("everyday", new_game() | board)
    with serving(site.app) as site.address:
        site.link = f"{site.address}/everyday"
        yield site


@pytest.fixture(scope="session")
def linked_app(horsepaste, new_home):
    """The app on both real models, with the replica as a listed site."""
    return create_app(Settings(home=new_home(), sites=f"horsepaste={horsepaste.address}"))
