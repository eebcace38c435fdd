import pytest

from tests.pages.assistant import CACHE_SECONDS, CARDS, Assistant
from tests.photos.memory import remember_print
from tests.support.browser import script_errors


@pytest.fixture(scope="session")
def warm_models(app):
    """The first answers open the models, which on a busy machine outlasts a wait in the browser."""
    for route in ("clues", "map"):
        app.test_client().post(f"/api/v1/codenames/{route}", json={"cards": CARDS, "team": "red"})


@pytest.fixture
def page(browser, app, server, warm_models, monkeypatch):
    """The assistant, which must get through the test without a script error."""
    monkeypatch.setitem(app.config, "SEND_FILE_MAX_AGE_DEFAULT", CACHE_SECONDS)
    remember_print(monkeypatch)
    yield Assistant(browser, server)
    # Or a page that follows a game could save it again after the storage has been cleared.
    browser.execute_script("Storage.prototype.setItem = () => {}")
    assert script_errors(browser) == []
