"""Which links are read, and as which game. Nothing here is fetched."""

import pytest

from cluewise.errors import BadInput
from cluewise.settings import Settings
from cluewise.sites.adapters.green import api_addresses
from cluewise.sites.listed import contexto_api, find_game, page_origins
from cluewise.web.app import create_app


def listing(sites):
    return Settings.load({"CLUEWISE_SITES": sites})


@pytest.mark.parametrize(
    "pasted",
    [
        "https://www.horsepaste.com/Maple-harbor",
        "http://horsepaste.com/Maple-harbor/",
        "horsepaste.com/Maple-harbor?utm=1",
        "HTTPS://WWW.HorsePaste.com:443/Maple-harbor#other",
        "//www.horsepaste.com/Maple-harbor",
        "\ufeff <https://www.horsepaste.com/Maple-harbor>\u200b\r\n",
        "“horsepaste.com/Maple-harbor”\xa0",
    ],
)
def test_a_link_is_read_however_it_is_pasted(pasted):
    site, link = find_game(Settings(), pasted)
    assert (site.name, link.url) == ("horsepaste", "https://www.horsepaste.com/Maple-harbor")


@pytest.mark.parametrize(
    ("pasted", "code"),
    [
        ("", "bad_link"),
        ("file:///notes.txt", "bad_link"),
        ("javascript:alert(1)", "bad_link"),
        ("http://[horsepaste.com/a", "bad_link"),
        ("horsepaste.com:99999/a", "bad_link"),
        ("horsepaste.com.example/a", "unlisted_site"),
        ("nothorsepaste.com/a", "unlisted_site"),
        ("https://horsepaste.com@other.example/a", "unlisted_site"),
        ("horsepaste.com:8443/a", "unlisted_site"),
        ("horsepaste.com", "not_a_game"),
        ("horsepaste.com/#", "not_a_game"),
        ("horsepaste.com/debug/pprof", "not_a_game"),
        ("codenames.game/r/radun-kapuf", "needs_bookmarklet"),
        ("ninjabunny.github.io/KodeNames/", "needs_bookmarklet"),
    ],
)
def test_other_links_are_refused_with_a_reason(pasted, code):
    with pytest.raises(BadInput) as refusal:
        find_game(Settings(), pasted)
    assert (refusal.value.code, refusal.value.field) == (code, "url")


def test_a_copy_may_live_in_a_folder():
    settings = listing("horsepaste=https://games.example/words/")
    assert find_game(settings, "games.example/words/a")[1].url == "https://games.example/words/a"
    with pytest.raises(BadInput, match="does not open"):
        find_game(settings, "games.example/wordsmith")


def test_an_unknown_site_name_stops_the_server(tmp_path):
    with pytest.raises(BadInput, match=r"CLUEWISE_SITES.*'horsepast'.*horsepaste"):
        create_app(Settings(home=tmp_path, sites=(("horsepast", "https://games.example"),)))


def test_origins_are_written_as_browsers_send_them():
    origins = page_origins(listing("plus=https://Games.example:443/plus"))
    assert {"https://games.example", "https://ninjabunny.github.io"} <= set(origins)


@pytest.mark.parametrize(
    ("origin", "status"),
    [("https://www.horsepaste.com", 422), ("https://contexto.me", 422), ("null", 403)],
)
def test_only_listed_pages_may_call(bare_client, origin, status):
    reply = bare_client.post("/api/v1/boards/scrape", json={"url": ""}, headers={"Origin": origin})
    assert reply.status_code == status
    assert (reply.headers.get("Access-Control-Allow-Origin") == origin) == (status == 422)


@pytest.mark.parametrize(
    ("sites", "api"),
    [
        ("", "https://api.contexto.me/machado/en"),
        ("contexto=http://mock.example", "http://mock.example/machado/en"),
        ("contexto=http://mock.example/machado/en/", "http://mock.example/machado/en"),
    ],
)
def test_contextos_api_can_be_replaced(sites, api):
    assert contexto_api(listing(sites)) == api


@pytest.mark.parametrize(
    ("page", "apis"),
    [
        ("https://www.codenamesgreen.com", ["https://api.codenamesgreen.com"]),
        ("https://duet.example", ["https://duet.example", "https://api.duet.example"]),
        ("http://localhost:3000", ["http://localhost:3000", "http://localhost:8080"]),
        ("http://127.0.0.1:9092", ["http://127.0.0.1:9092"]),
    ],
)
def test_greens_api_is_found_from_its_page(page, apis):
    assert api_addresses(page) == apis
