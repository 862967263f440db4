"""Chromium, and our own site served to it under a sub-path."""

import pytest
from playwright.sync_api import expect, sync_playwright

from browsing import Host, launch, watched_page

expect.set_options(timeout=20_000)  # A busy machine is slow, not wrong.


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="session")
def url(site):
    """The address of our own compendium, ending in /compendium/."""
    with Host(site) as host:
        yield host.url


@pytest.fixture
def open_page(browser):
    """Make pages with Playwright's context options. A script error or a foreign request fails."""
    opened, faults = [], []

    def make(**options):
        opened.append(watched_page(browser, faults, **options))
        return opened[-1]

    yield make
    for page in opened:
        page.context.close()
    assert faults == []


@pytest.fixture
def page(open_page):
    return open_page()
