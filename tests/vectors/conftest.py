import pytest
from click.testing import CliRunner

from cluewise.bench.loopback import serving
from cluewise.cli.groups import cluewise
from cluewise.vectors.install import download
from cluewise.vectors.install.build import import_model
from cluewise.vectors.store import Store
from tests.vectors.samples import Hub, opened


@pytest.fixture
def store(tmp_path):
    return Store(tmp_path)


@pytest.fixture
def imported(store, tmp_path):
    """Imports a path, or bytes from a file whose name says nothing. Gives the space and report."""

    def run(source, **options):
        if isinstance(source, bytes):
            (tmp_path / "file").write_bytes(source)
            source = tmp_path / "file"
        built = import_model(store, source, "mine", **options)
        return opened(store, "mine"), built

    return run


@pytest.fixture
def hub(monkeypatch):
    monkeypatch.setattr(download, "RETRY_WAITS", (0, 0, 0))
    hub = Hub()
    with serving(hub) as hub.address:
        yield hub


@pytest.fixture
def model_command(tmp_path, hub):
    """Runs `cluewise model …` in an empty home, against the local hub."""
    environ = {"CLUEWISE_HOME": str(tmp_path), "HF_ENDPOINT": hub.address}
    return lambda *words: CliRunner().invoke(cluewise, ["model", *map(str, words)], env=environ)
