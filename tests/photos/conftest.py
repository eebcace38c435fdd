import pytest

from tests.photos.memory import remember_print


@pytest.fixture(autouse=True)
def remembered_print(monkeypatch):
    remember_print(monkeypatch)
