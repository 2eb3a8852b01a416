"""What the tests of the HTML pages have in common: real Chromium."""

import contextlib

import pytest
from playwright.sync_api import sync_playwright
from reporting import program

PHONE = {"width": 360, "height": 740}


@pytest.fixture(scope="module")
def browser():
    path = program("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@contextlib.contextmanager
def watched(browser, address):
    """A tab for this page, which must ask for no other file, and raise, log and pop up nothing."""
    page, events = browser.new_page(offline=True), []
    for name in ("pageerror", "console", "dialog"):
        page.on(name, lambda event: events.append(event))
    page.on("request", lambda request: request.url == address or events.append(request))
    yield page
    page.close()
    assert events == []


@pytest.fixture
def show(browser, project):
    """Opens what a command renders."""
    address = (project.folder / "r.html").as_uri()
    with watched(browser, address) as page:

        def show_page(*words):
            project.repro(*words, "--html", "r.html")
            page.goto(address)
            return page

        yield show_page


def toggle(page, name):
    return page.locator("#filters").get_by_role("button", name=name)


def clipped(locator):
    """The elements whose text is cut, broken inside a word, or off the screen."""
    return locator.evaluate_all("""elements => elements.filter(element => {
        const text = new Range();
        text.selectNodeContents(element);
        const [inner, outer] = [text, element].map(each => each.getBoundingClientRect());
        const isBroken = element.localName === "b" && text.getClientRects().length > 1;
        return isBroken || inner.right > Math.min(outer.right, innerWidth) + 1;
    }).map(element => element.textContent)""")
