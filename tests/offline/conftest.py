from tests.browser.conftest import browser, complaints, page  # noqa: F401
