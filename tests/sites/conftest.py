"""Replicas on loopback, and an app that lists them."""

import json
import shutil
from contextlib import ExitStack

import pytest

from cluewise.bench.loopback import serving
from cluewise.bench.scrape.horsepaste import Horsepaste
from cluewise.settings import Settings
from cluewise.sites import browsers, failures, reader
from cluewise.web.app import create_app
from tests.sites.panel import Tab, bookmarklet, recording_app
from tests.sites.replicas import Green, Scripted


@pytest.fixture(autouse=True)
def offline_uncached_and_patient(monkeypatch):
    """A busy machine must not pass for a slow site."""
    monkeypatch.setattr(failures, "PATIENCE_SECONDS", 60)
    monkeypatch.setattr(browsers, "LONGEST_QUEUE_SECONDS", 300)
    monkeypatch.setenv("SE_OFFLINE", "true")
    monkeypatch.setattr(reader, "FRESH_SECONDS", 0)


@pytest.fixture(scope="module")
def replicas():
    """`odd` is listed as a horsepaste, `clone` as a page, and `unlisted` is not listed."""
    made = {"horsepaste": Horsepaste(), "green": Green()}
    made |= {name: Scripted() for name in ("odd", "clone", "unlisted")}
    with ExitStack() as servers:
        for replica in made.values():
            replica.address = servers.enter_context(serving(replica.app))
        yield made
        browsers.close_all()


@pytest.fixture
def horsepaste(replicas):
    replica = replicas["horsepaste"]
    replica.calls.clear()
    yield replica
    assert replica.moves == []


@pytest.fixture
def green(replicas):
    yield replicas["green"]
    assert replicas["green"].moves == []


@pytest.fixture
def odd(replicas):
    replicas["odd"].replies.clear()
    replicas["odd"].calls.clear()
    return replicas["odd"]


@pytest.fixture
def unlisted(replicas):
    yield replicas["unlisted"]
    assert replicas["unlisted"].calls == []


@pytest.fixture(scope="module")
def settings(replicas, tmp_path_factory):
    names = {"horsepaste": "horsepaste", "green": "green", "odd": "horsepaste", "clone": "page"}
    sites = tuple((site, replicas[name].address) for name, site in names.items())
    return Settings(home=tmp_path_factory.mktemp("home"), sites=sites)


def scraper(settings):
    client = create_app(settings).test_client()
    return lambda url, **more: client.post("/api/v1/boards/scrape", json={"url": url, **more})


@pytest.fixture(scope="module")
def scrape(settings, tmp_path_factory):
    """Calls `boards/scrape` on a server that has no browser."""
    return scraper(settings.model_copy(update={"chrome": tmp_path_factory.mktemp("no") / "driver"}))


@pytest.fixture(scope="module")
def chromedriver():
    return shutil.which("chromedriver") or pytest.skip("no browser: install chromedriver")


@pytest.fixture(scope="module")
def scrape_with_browser(settings, chromedriver):
    return scraper(settings)


@pytest.fixture
def captures(data):
    """The captured stages of a site."""

    def load(site):
        files = sorted((data / "sites").glob(f"{site}-*[0-9]*.json"))
        assert files
        return [json.loads(file.read_text(encoding="utf-8")) for file in files]

    return load


@pytest.fixture(scope="module")
def cluewise(settings, new_home):
    app = recording_app(Settings(home=new_home("glove-test"), sites=settings.sites))
    # So that no test has to wait for the models to load.
    client = app.test_client()
    client.post("/api/v1/codenames/clues", json={"text": "red: sea\nblue: moon", "team": "red"})
    client.post("/api/v1/semantle/next", json={"text": "win 40.28"})
    with serving(app) as app.address:
        app.link = bookmarklet(app.address)
        yield app


@pytest.fixture
def tab(browser, cluewise, odd):
    return Tab(browser, cluewise, odd)


@pytest.fixture
def unadvised(cluewise, monkeypatch):
    """For tests of what the panel sends: every clue is "ocean 2", and no solver runs."""
    monkeypatch.setattr(cluewise, "advises", False)
