"""Fixtures that drive the Chrome or Chromium on this computer against a server on loopback."""

import os

import pytest
from django.conf import settings
from django.db import connections
from django.test import Client

from tools.chrome import find_chrome

from .logins import make_login

DESKTOP, PHONE = (1280, 800), (360, 740)


@pytest.fixture(scope="session")
def browser(django_db_setup):
    chrome = find_chrome()
    if not chrome:
        missing = "No Chrome or Chromium was found. Install one, or set UPCARD_CHROME, to run the browser tests."
        (pytest.fail if os.environ.get("CI") else pytest.skip)(missing)
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=15_000)
    # Playwright keeps an event loop in this thread, which Django would take for async code.
    os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "true"
    connections.close_all()
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chrome, args=["--disable-gpu", "--disable-quic"])
        connections.close_all()


@pytest.fixture
def open_page(browser, live_server, transactional_db):
    """Opens a page in a browser of its own. A script error or a breach of the security policy fails the test."""
    contexts, faults = [], []

    def open_one(size=DESKTOP, login=None, **options):
        viewport = dict(zip(("width", "height"), size, strict=True))
        context = browser.new_context(base_url=live_server.url, viewport=viewport, **options)
        context.set_default_timeout(15_000)
        contexts.append(context)
        if login:
            client = Client()
            client.force_login(login, "django.contrib.auth.backends.ModelBackend")
            name = settings.SESSION_COOKIE_NAME
            context.add_cookies([{"name": name, "value": client.cookies[name].value, "url": live_server.url}])
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        return page

    yield open_one
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def page(open_page):
    return open_page()


@pytest.fixture
def phone(open_page):
    return open_page(PHONE, has_touch=True)


@pytest.fixture
def desk_page(open_page):
    """A director's laptop."""
    return open_page(login=make_login())
