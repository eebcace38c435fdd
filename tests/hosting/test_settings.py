import re
from pathlib import Path

import pytest

from cluewise.errors import BadInput
from cluewise.settings import Settings

ROOT = Path(__file__).parents[2]
NAMES = {field.alias for field in Settings.model_fields.values()}


@pytest.fixture
def with_dotenv(tmp_path, monkeypatch):
    def load(text, encoding="utf-8"):
        (tmp_path / ".env").write_bytes(text.encode(encoding))
        monkeypatch.chdir(tmp_path)
        return Settings.load()

    return load


def test_the_defaults_are_private():
    settings = Settings.load({})
    assert (settings.host, settings.port, settings.allow) == ("127.0.0.1", 5000, ())
    assert not settings.limits_rates


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("PORT=8000\nALLOW=https://a.test,https://b.test\n", "utf-8"),
        ("PORT=8000\r\nALLOW=https://a.test,https://b.test", "utf-8-sig"),
        ("PORT=8000\r\nALLOW=https://a.test,https://b.test\r\n", "utf-16"),
        ("# Café\nexport PORT = 8000 # mine\nALLOW=“https://a.test/, https://b.test”", "cp1252"),
        ("port=8000\u00a0\nHOST=\nALLOW='https://a.test; HTTPS://B.test:443'\nOTHER=1", "utf-8"),
    ],
)
def test_dotenv_as_people_save_it(with_dotenv, text, encoding):
    expected = Settings(port=8000, allow=["https://a.test", "https://b.test"])
    assert with_dotenv(text, encoding) == expected


def test_the_environment_wins_over_dotenv(with_dotenv, monkeypatch):
    monkeypatch.setenv("PORT", "7000")
    assert with_dotenv("PORT=8000").port == 7000


@pytest.mark.parametrize(
    "line",
    [
        "PORT=http",
        "PORT=70000",
        "PORT: 8000",
        "PORT 8000",
        "set PORT=8000",
        'PORT="8000',
        "HOST=http://localhost",
        "HOST=localhost:5000",
        "ALLOW=*",
        "ALLOW=https://a.test:port",
        "CLUEWISE_SITES=horsepaste",
        "CLUEWISE_SECRET=short",
        "CLUEWISE_LOG_LEVEL=loud",
        "CLUEWISE_HOME=.env",
    ],
)
def test_a_bad_value_names_the_variable(with_dotenv, line):
    with pytest.raises(BadInput, match=f"The setting {re.search('[A-Z_]{4,}', line)[0]} "):
        with_dotenv(f"# Mine\n\n{line}\n")


def test_the_example_file_and_the_manual_have_every_setting(with_dotenv):
    example = (ROOT / ".env.example").read_text()
    assert with_dotenv(example) == Settings.load({})
    lines = re.findall(r"^# ([A-Z_]+=.*)", example, re.MULTILINE)
    assert {line.partition("=")[0] for line in lines} == NAMES
    assert with_dotenv("\n".join(lines)).workers == 2
    manual = (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8")
    assert [name for name in NAMES if f"`{name}`" not in manual] == []


def test_the_secret_is_made_once_for_each_home_unless_it_is_set(tmp_path):
    first, second = (Settings(home=tmp_path / name) for name in "ab")
    assert first.secret_key() == first.secret_key() != second.secret_key()
    assert len(first.secret_key()) >= 32
    assert (tmp_path / "a" / "secret.key").stat().st_mode & 0o077 == 0
    assert Settings(home=tmp_path / "a", secret="s" * 32).secret_key() == "s" * 32
