"""What a player does in a browser."""

import re

from selenium.common.exceptions import WebDriverException
from selenium.webdriver import Keys

from tests.support.axe import color_scheme, serious_faults
from tests.support.browser import find, wait

# Waiting within the page spares the driver a round trip for every look.
_HELPERS = """
    const visible = (selector) =>
      [...document.querySelectorAll(selector)].find((each) => each.checkVisibility());
    const until = async (found, what) => {
      for (const began = Date.now(); Date.now() - began < 25_000; ) {
        if (found()) return found();
        await new Promise((wake) => setTimeout(wake, 20));
      }
      throw new Error(`Waited in vain for ${what}`);
    };
    const appears = (selector) => until(() => visible(selector), selector);
"""


def in_page(browser, script, *arguments):
    """Runs `script`, and runs it again if the browser goes to another page in the meantime."""
    while True:
        try:
            return browser.execute_script(_HELPERS + script, *arguments)
        except WebDriverException as error:
            if not re.search("unloaded|navigat|context", error.msg):
                raise


def click(browser, selector):
    """A poll may replace a button between finding it and clicking it."""
    script = "return appears(arguments[0])"
    wait(browser, lambda: in_page(browser, script, selector).click() or True)


def shows(browser, selector, text):
    script = """const [selector, text] = arguments;
        const hasText = () => visible(selector)?.textContent.includes(text);
        await until(hasText, `${text} in ${selector}`)"""
    in_page(browser, script, selector, text)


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
    box = find(browser, "#name")
    box.clear()
    box.send_keys(name)
    click(browser, f"#places [data-key='{place}']")
    shows(browser, "#teams", "Leave")


def give_clue(browser, text):
    find(browser, "#clue-form input").send_keys(text, Keys.ENTER)


def touch(browser, place):
    click(browser, f".card[data-key='{place}'][aria-pressed]")
    click(browser, ".touch")
    in_page(browser, "await until(() => !visible('.touch'), 'the touch')")


def touch_all(browser, places):
    """The same buttons as `touch`, pressed by a script: the driver's clicks are slow."""
    script = """for (const place of arguments[0]) {
          (await appears(`.card[data-key="${place}"][aria-pressed]`)).click();
          (await appears(".touch")).click();
          await until(() => !visible(".touch"), "the touch");
        }"""
    in_page(browser, script, places)


def assert_accessible(browser):
    for scheme in ("light", "dark"):
        with color_scheme(browser, scheme):
            assert serious_faults(browser) == []
