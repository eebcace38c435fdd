import json
import os

import pytest
from click.testing import CliRunner

from cluewise.bench.server import free_port
from cluewise.cli.groups import cluewise
from cluewise.vectors.store import Store
from tests.vectors.samples import install


@pytest.fixture
def doctor(tmp_path):
    """Gives the exit status, and what was found at fault, for a home with one small model."""
    install(Store(tmp_path), "small")

    def run(**environ):
        environ = {"CLUEWISE_HOME": str(tmp_path), "PORT": str(free_port()), **environ}
        result = CliRunner().invoke(cluewise, ["doctor", "--json"], env=environ)
        findings = json.loads(result.stdout)["findings"]
        return result.exit_code, {f["part"]: f["detail"] for f in findings if f["state"] == "fault"}

    return run


def test_a_sound_install_has_no_fault(doctor):
    assert doctor() == (0, {})


@pytest.mark.parametrize(
    ("environ", "part", "remedy"),
    [
        ({"PORT": "http"}, "settings", "PORT"),
        ({"CLUEWISE_SITES": "chess=http://127.0.0.1:1"}, "settings", "CLUEWISE_SITES"),
        ({"CLUEWISE_LOG_FILE": "missing/folder/log"}, "settings", "CLUEWISE_LOG_FILE"),
        ({"CHROME": "missing/chromedriver"}, "browser", "CHROME"),
        ({"DATABASE_URL": "nonsense"}, "database", "DATABASE_URL"),
    ],
)
def test_a_fault_comes_with_its_remedy(doctor, environ, part, remedy):
    status, faults = doctor(**environ)
    assert (status, list(faults)) == (1, [part])
    assert remedy in faults[part]


def test_a_model_with_one_wrong_byte_is_found(doctor, tmp_path):
    [matrix] = (tmp_path / "models" / "small").glob("*.npy")
    matrix.write_bytes(matrix.read_bytes()[:-1] + b"\x01")
    assert "cluewise model" in doctor()[1]["models"]


def test_the_table_says_how_to_get_a_model(tmp_path):
    environ = {"CLUEWISE_HOME": str(tmp_path), "PORT": str(free_port())}
    result = CliRunner().invoke(cluewise, ["doctor"], env=environ)
    assert result.exit_code == 1
    assert "models fault No model is installed. Run `cluewise" in " ".join(result.stdout.split())


def test_a_table_with_wrong_bytes_is_found_never_served_and_mended(doctor, tmp_path):
    sound = Store(tmp_path).load("small")[0].unit.copy()
    table = tmp_path / "models" / "small" / "tables" / "centred" / "unit.npy"

    def damage():
        before = table.stat()
        table.write_bytes(table.read_bytes()[:-8] + b"\xff" * 8)
        os.utime(table, ns=(before.st_atime_ns, before.st_mtime_ns))

    damage()
    assert (Store(tmp_path).load("small")[0].unit == sound).all()
    damage()
    assert "`cluewise prepare`" in doctor()[1]["tables"]
    CliRunner().invoke(cluewise, ["prepare"], env={"CLUEWISE_HOME": str(tmp_path)})
    assert doctor() == (0, {})
