import pytest

from tests.pages.assistant import CARDS, Assistant
from tests.support.browser import script_errors


@pytest.fixture(scope="session")
def warm_models(app):
    """The first answers open the models, which on a busy machine outlasts a wait in the browser."""
    for route in ("clues", "map"):
        app.test_client().post(f"/api/v1/codenames/{route}", json={"cards": CARDS, "team": "red"})


@pytest.fixture
def page(browser, server, warm_models):
    """The assistant, which must get through the test without a script error."""
    yield Assistant(browser, server)
    assert script_errors(browser) == []
