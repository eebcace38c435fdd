"""`POST boards/photo`: its formats, its limits, and what it loads."""

import base64
import os
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from cluewise.language.registry import language_named
from cluewise.photos.reading import MOST_BYTES
from tests.photos.drawings import CLASSIC, WORDS, board, colors, key_card, saved

HERE = Path(__file__).parent
LOADING = """
import base64, socket, sys
from cluewise.settings import Settings
from cluewise.web.app import create_app

def refuse(*_): raise SystemExit("It tried to reach the network.")
socket.socket.connect = socket.getaddrinfo = refuse
client = create_app(Settings(home=sys.argv[1])).test_client()
client.get("/openapi.json")
print(*sorted({"cv2", "rapidocr", "PIL", "pi_heif"} & set(sys.modules)), "before")
image = base64.b64encode(sys.stdin.buffer.read()).decode()
print(client.post("/api/v1/boards/photo", json={"image": image}).json["cards"][0]["word"])
"""


@pytest.fixture
def send(bare_client):
    def post(data, kind="key", **more):
        image = data if isinstance(data, str) else base64.b64encode(data).decode()
        return bare_client.post("/api/v1/boards/photo", json={"image": image, "kind": kind, **more})

    return post


def colors_of(reply):
    return [card["color"] for card in reply.json["cards"]]


def test_a_reply_has_the_cards_and_their_places(send):
    reply = send(saved(key_card(CLASSIC))).json
    assert (reply["columns"], reply["variant"]) == (5, "classic")
    assert reply["cards"][1] == {
        "word": None,
        "color": "blue",
        "sure": True,
        "revealed": False,
        "place": pytest.approx([0.4, 0.3], abs=0.01),
    }


@pytest.mark.parametrize(
    ("format", "mode"),
    [("JPEG", "RGB"), ("JPEG", "CMYK"), ("PNG", "RGBA"), ("PNG", "P"), ("WEBP", "RGB")],
)
def test_a_key_is_read_after_its_exif_turn(send, format, mode):
    exif = Image.Exif()
    exif[0x0112] = 6
    image = key_card(CLASSIC).rotate(90).convert(mode)
    assert colors_of(send(saved(image, format, exif=exif))) == colors(CLASSIC)


def test_heic_is_turned_once(send):
    assert colors_of(send((HERE / "key.heic").read_bytes())) == colors(CLASSIC)


@pytest.mark.parametrize(
    "encode",
    [
        lambda data: base64.encodebytes(data).decode(),
        lambda data: base64.urlsafe_b64encode(data).decode().rstrip("="),
        lambda data: f"data:image/jpeg;base64,{base64.b64encode(data).decode()}",
    ],
    ids=["in lines", "for URLs", "as a URL"],
)
def test_the_usual_kinds_of_base64(send, encode):
    assert colors_of(send(encode(saved(key_card(CLASSIC))))) == colors(CLASSIC)


def test_the_largest_picture_is_read(send):
    data = saved(key_card(CLASSIC).resize((8160, 6144), Image.Resampling.NEAREST))
    assert colors_of(send(data.ljust(MOST_BYTES, b"\0"))) == colors(CLASSIC)


@pytest.mark.parametrize(
    ("make", "status", "said"),
    [
        (lambda: bytes(MOST_BYTES + 1), 413, "over 20 MB"),
        (lambda: bytes(2 * MOST_BYTES), 413, "over 20 MB"),
        (lambda: saved(Image.new("1", (8000, 6400)), "PNG"), 422, "over 50 megapixels"),
        (lambda: saved(Image.new("1", (15000, 15000)), "PNG"), 422, "over 50 megapixels"),
        (lambda: saved(Image.new("RGB", (9000, 40))), 422, "can show no board"),
        (lambda: saved(key_card(CLASSIC))[:3000], 422, "not a whole JPEG"),
        (lambda: (HERE / "key.heic").read_bytes()[:1500], 422, "not a whole JPEG"),
        (lambda: saved(key_card(CLASSIC), "TIFF"), 422, "not a whole JPEG"),
        (lambda: b"", 422, "not a whole JPEG"),
        (lambda: "café!", 422, "as base64"),
        (lambda: saved(Image.new("RGB", (600, 400), "grey")), 422, "No key card"),
    ],
)
def test_a_refusal_names_its_cause(send, make, status, said):
    reply = send(make())
    assert reply.status_code == status
    assert said in reply.json["error"]["message"]


def test_other_routes_keep_their_small_limit(bare_client):
    reply = bare_client.post("/api/v1/boards/parse", json={"text": "a" * 1_100_000})
    assert reply.status_code == 413
    assert "1 MB" in reply.json["error"]["message"]


def test_the_reader_is_loaded_on_first_use_and_fetches_nothing(tmp_path):
    ran = subprocess.run(
        [sys.executable, "-c", LOADING, str(tmp_path)],
        input=saved(board(WORDS[:9], 3)),
        env=os.environ | {"PYTHONPATH": str(HERE.parents[1] / "app")},
        capture_output=True,
    )
    assert ran.stdout.decode().splitlines() == ["before", "WHALE"], ran.stderr


def test_the_cards_tell_the_language_unless_it_is_sent(send):
    assert send(saved(key_card(CLASSIC))).json["language"] == "en"
    assert send(saved(key_card(CLASSIC)), language="fr").json["language"] == "fr"
    assert send(saved(key_card(CLASSIC)), language="nl").json["error"]["field"] == "language"
    assert send(saved(board(language_named("de").deck[:9], 3)), "board").json["language"] == "de"
