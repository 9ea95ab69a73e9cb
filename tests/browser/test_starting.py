"""A page that cannot start says why."""

from playwright.sync_api import expect

from tests.browser.playground import take_out


def test_the_note_goes_once_the_page_has_started(ui):
    ui.expect("#loading").to_have_count(0)


def test_a_script_that_does_not_load_is_blamed(page, service, complaints):
    page.route("**/views/table.js", lambda route: route.abort())
    page.goto(service.url)
    expect(page.get_by_role("alert")).to_contain_text("Part of the page did not load.")
    take_out(complaints, "ERR_FAILED")


def test_with_no_script_at_all_the_page_says_what_it_needs(page, service, complaints):
    page.route("**/*.js", lambda route: route.abort())
    page.goto(service.url)
    expect(page.locator("body")).to_contain_text("Firefox 121")
    take_out(complaints, "ERR_FAILED")


def test_an_old_browser_is_told_so(page, service):
    page.add_init_script("delete AbortSignal.timeout")
    page.goto(service.url)
    expect(page.get_by_role("alert")).to_contain_text("This browser is too old")
    expect(page.get_by_role("alert")).to_contain_text("Safari 16.2")
