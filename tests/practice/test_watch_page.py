from selenium.webdriver.support.select import Select

from cluewise.bench.loopback import serving
from cluewise.settings import Settings
from cluewise.web.app import create_app
from tests.support.browser import find, find_all, wait


def test_watching_can_be_paused_and_stepped(page):
    page.open("contexto", "watch")
    page.fill("setup", secret="xqzzyv\n")
    page.shows("errors", "cannot be the secret")
    Select(find(page.browser, "[name=strategy]")).select_by_value("discovery")
    page.fill("setup", secret="gneiss\n")
    page.shows("toggle", "Pause")
    page.browser.refresh()
    page.shows("toggle", "Go on")
    count = len(page.words())
    page.press("step")
    wait(page.browser, lambda: len(page.words()) == count + 1)
    Select(find(page.browser, "[name=strategy]")).select_by_value("bayes")
    page.fill("setup", secret="violin\n")
    page.shows("status", "guesses: violin.")
    page.is_accessible()


def test_the_benchmark_fills_its_table_and_histogram(page):
    page.open("semantle", "benchmark")
    page.fill("setup", games="100\n")
    page.shows("status", "of 200 games")
    page.press("stop")
    page.shows("status", "Stopped")
    page.fill("setup", games="2\n")
    page.shows("status", "4 of 4 games")
    page.browser.refresh()
    assert [row.split()[:2] for row in page.text("table").splitlines()] == [
        ["bayes", "2/2"],
        ["filter", "2/2"],
    ]
    bars = [bar.get_property("textContent") for bar in find_all(page.browser, "#benchmark rect")]
    assert sum(int(bar.rpartition(" ")[2]) for bar in bars) == 4
    page.is_accessible()


def test_the_real_game_goes_on_after_an_outage_and_a_date_beats_its_number(page, site, new_home):
    settings = Settings(home=new_home(), sites=(("contexto", site.address),))
    site.script = [({"error": "This word doesn't count"}, 404), *[("Busy", 503)] * 3]
    page.hurry("setTimeout")
    with serving(create_app(settings)) as page.server:
        page.open("contexto", "live")
        page.fill("setup", number="278\n")
        page.shows("errors", "503")
        page.shows("refused", site.calls[0].rpartition("/")[2])
        page.browser.refresh()
        assert page.find("[name=start]").text == "Go on with #278"
        page.click("[name=start]")
        page.shows("status", "guesses: pear.")
        assert site.calls.count(site.calls[0]) == 1
        assert page.text("title") == "Contexto #278"
        page.fill("setup", number="278", date="03012026\n")
        page.shows("title", "Contexto #1260")
        page.shows("status", "guesses: pear.")
        page.is_accessible()


def test_tabs_are_in_the_address(page):
    page.browser.get(f"{page.server}/semantle#watch")
    page.click("#benchmark-tab")
    assert page.browser.current_url.endswith("/semantle#benchmark")
    page.browser.back()
    page.shows("empty", "Choose a secret")
    assert page.browser.execute_script("return scrollY") == 0
    assert find(page.browser, "nav [href='/play']").text == "Play Codenames"
