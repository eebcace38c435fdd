"""What a player does in a browser."""

from selenium.webdriver import Keys

from tests.support.axe import color_scheme, serious_faults
from tests.support.browser import find, find_all, wait


def click(browser, selector):
    """A poll may replace a button between finding it and clicking it."""
    wait(browser, lambda: find(browser, selector).click() or True)


def shows(browser, selector, text):
    wait(browser, lambda: text in find(browser, selector).get_attribute("textContent"))


def texts(browser, selector):
    script = "return [...document.querySelectorAll(arguments[0])].map((e) => e.textContent)"
    return browser.execute_script(script, selector)


def hidden_cards(browser, color):
    """The places on the board of the cards that this browser is shown in a colour."""
    script = "return [...document.querySelectorAll(arguments[0])].map((e) => e.dataset.key)"
    return browser.execute_script(script, f"#board .card[data-color={color}]:not(.covered)")


def open_room(browser, server, variant="classic"):
    browser.get(f"{server}/play")
    click(browser, f"[value={variant}]")
    click(browser, "#open")
    return find(browser, "#link").get_attribute("value")


def sit(browser, name, place):
    find(browser, "#name").clear()
    find(browser, "#name").send_keys(name)
    click(browser, f"#places [data-key='{place}']")
    shows(browser, "#teams", "Leave")


def give_clue(browser, text):
    find(browser, "#clue-form input").send_keys(text, Keys.ENTER)


def touch(browser, place):
    click(browser, f".card[data-key='{place}'][aria-pressed]")
    click(browser, ".touch")
    wait(browser, lambda: not find_all(browser, ".touch"))


def assert_accessible(browser):
    for scheme in ("light", "dark"):
        with color_scheme(browser, scheme):
            assert serious_faults(browser) == []
