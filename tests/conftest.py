"""Fixtures for every test. Whatever a test needs from outside, it skips without."""

import os
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner
from threadpoolctl import threadpool_limits

from cluewise.bench.loopback import serving
from cluewise.cli.groups import cluewise
from cluewise.engine import Engine
from cluewise.settings import Settings, dotenv_path
from cluewise.web.app import create_app
from tests.support.browser import start_browser

ROOT = Path(__file__).parents[1]
SETTING_NAMES = [field.alias for field in Settings.model_fields.values()]

# Tests run side by side, where BLAS's waiting threads would only take the others' time.
threadpool_limits(1)


@pytest.fixture(autouse=True)
def clean_environment(monkeypatch):
    """Keep the developer's own settings out of the tests."""
    for name in SETTING_NAMES:
        monkeypatch.delenv(name, raising=False)
    own = ROOT.resolve() / ".env"
    monkeypatch.setattr(
        "cluewise.settings.dotenv_path", lambda: None if dotenv_path() == own else dotenv_path()
    )


@pytest.fixture(scope="session")
def data():
    """The folder of recorded games."""
    folder = os.environ.get("CLUEWISE_TEST_DATA")
    if not folder or not Path(folder).is_dir():
        pytest.skip("no recorded games: set CLUEWISE_TEST_DATA")
    # Chromium refuses to upload a file whose path has ".." in it.
    return Path(folder).resolve()


@pytest.fixture(scope="session")
def real_models():
    """The real GloVe, as `glove-test`, and the real companion. Only to be read."""
    models = Engine(Path(os.environ.get("CLUEWISE_TEST_HOME", ROOT / ".cache" / "test-home")))
    if not {"glove-test", "companion"} <= set(models.names):
        pytest.skip("no real models: run scripts/test-models")
    return models


@pytest.fixture(scope="session")
def new_home(real_models, tmp_path_factory):
    """Makes a home folder that links to the named real models, or to both."""

    def make(*names):
        home = tmp_path_factory.mktemp("home")
        (home / "models").mkdir()
        for name in names or ("glove-test", "companion"):
            (home / "models" / name).symlink_to(real_models.store.folder.resolve() / name)
        # Spares a server on both models the check of their tables.
        if (mark := real_models.store.folder / ".prepared").exists():
            shutil.copy(mark, home / "models")
        return home

    return make


@pytest.fixture(scope="session")
def app(new_home):
    """The app on both real models."""
    return create_app(Settings(home=new_home()))


@pytest.fixture
def client(app):
    return app.test_client()


@pytest.fixture
def bare_client(tmp_path):
    """A client of an app with no model."""
    return create_app(Settings(home=tmp_path)).test_client()


@pytest.fixture(scope="session")
def server(app):
    """The address of `app`, served on loopback."""
    with serving(app) as address:
        yield address


@pytest.fixture(scope="session")
def shared_browser():
    driver = start_browser()
    yield driver
    driver.quit()


@pytest.fixture
def browser(shared_browser):
    """Headless Chromium at desktop width, with nothing left from an earlier test."""
    shared_browser.set_window_size(1280, 900)
    yield shared_browser
    shared_browser.execute_script("try { localStorage.clear(); sessionStorage.clear() } catch {}")
    shared_browser.get("about:blank")
    shared_browser.get_log("browser")


@pytest.fixture
def run(new_home, monkeypatch):
    """Runs a `cluewise` command on both real models."""
    monkeypatch.setenv("CLUEWISE_HOME", str(new_home()))
    return lambda *words, input=None: CliRunner().invoke(cluewise, words, input=input)
