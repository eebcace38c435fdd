import pytest
from flask import Flask

from cluewise.bench.loopback import serving
from tests.vectors.samples import as_text, sample


@pytest.fixture(scope="session")
def empty_hub():
    """A model hub that has nothing."""
    with serving(Flask("hub")) as address:
        yield address


def with_small_file(home, hub):
    (home / "embeddings").mkdir()
    (home / "embeddings" / "small.txt").write_bytes(as_text(*sample(1500, 20)))
    return {"CLUEWISE_HOME": str(home), "HF_ENDPOINT": hub, "WEB_CONCURRENCY": "1"}


@pytest.fixture
def new_user(tmp_path, empty_hub):
    """The environment of someone with no model yet, and a small file in `embeddings/`."""
    return with_small_file(tmp_path, empty_hub)


@pytest.fixture(scope="session")
def user(tmp_path_factory, empty_hub):
    """The same, but shared between tests, so that its model is built only once."""
    return with_small_file(tmp_path_factory.mktemp("user"), empty_hub)
