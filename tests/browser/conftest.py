"""One browser for each module, and in it screens that must meet no error."""

import pytest

from tests.browser.screen import Screen
from tools.browser import open_browser


# Not for the whole session: Playwright's event loop would stay in the way of other tests.
@pytest.fixture(scope="module")
def browser():
    with open_browser() as browser:
        yield browser


@pytest.fixture
def screens(browser):
    """Opens an address on a device of its own."""
    opened = []

    def open_screen(url, **options):
        opened.append(Screen(browser, url, **options))
        return opened[-1]

    yield open_screen
    for screen in opened:
        screen.page.context.close()
    # Firefox counts a lost connection among a page's errors.
    assert [it for screen in opened for it in screen.errors if "ws://" not in it.message] == []
