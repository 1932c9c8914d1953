import shutil
from pathlib import Path

import pytest


@pytest.fixture(scope="module")
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        yield browser
        browser.close()


@pytest.fixture
def visit(chromium):
    """Opens a page. Afterwards, there must have been no error, dialog or request for anything else."""
    trouble = []

    def open_page(path, fragment="", **options):
        address, page = Path(path).resolve().as_uri(), chromium.new_page(**options)
        page.on("console", lambda m: m.type in ("error", "warning") and trouble.append(m.text))
        page.on("pageerror", lambda error: trouble.append(error))
        page.on("dialog", lambda dialog: (trouble.append(dialog.message), dialog.dismiss()))
        page.on("request", lambda request: request.url != address and trouble.append(request.url))
        page.goto(address + fragment)
        return page

    yield open_page
    for context in chromium.contexts:
        context.close()
    assert trouble == []
