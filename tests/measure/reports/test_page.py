"""The HTML page, in a real browser."""

import shutil

import pytest
from support.runs import run_of, trial

from callwright.measure.reports import render

pytestmark = pytest.mark.browser


@pytest.fixture(scope="module")
def browser():
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if program is None:
        pytest.skip("needs Chromium on the PATH")
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def visit(browser, tmp_path):
    """Opens a report. Any request for another file, and any error in the console, fails the test."""
    context, faults = browser.new_context(offline=True), []
    file = tmp_path / "report.html"

    def open_page(*runs):
        file.write_text(render(runs, "html"), encoding="utf-8")
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: faults.append(message.text))
        page.on("request", lambda request: request.url == file.as_uri() or faults.append(request.url))
        page.goto(file.as_uri())
        return page

    yield open_page
    context.close()
    assert faults == []


def listed(page):
    return page.locator(".trial .id").all_text_contents()


def test_two_runs_are_ranked_compared_and_drawn(visit, before, after):
    page = visit(before, after)
    best, second = page.locator("#leaderboard tbody tr").all_inner_texts()
    assert all(text in best for text in ("after", "80.0%", "4/5", "2 s"))
    assert all(text in second for text in ("25.0% as delivered", "$0.2500", "3 GB", "2B"))
    assert page.locator(".tile .value").all_text_contents() == ["50.0%", "75.0%", "+25.0", "2 / 1"]
    slow_and_right, fast = (page.locator(f"#latency .series-{rank} circle").bounding_box() for rank in (1, 2))
    assert slow_and_right["x"] > fast["x"]
    assert slow_and_right["y"] < fast["y"]
    assert page.locator("#survival polyline").count() == 2
    assert page.locator(".confusions td").all_text_contents() == ["files.read", "files.move", "1"]


def test_search_filters_and_links_narrow_the_cases(visit, before, after):
    page = visit(before, after)
    page.get_by_label("Search").fill("QUINCE files.move")
    assert listed(page) == ["move"]
    page.locator(".trial summary").press("Enter")
    assert 'files.move {"path": "notes.txt"}' in page.locator(".transcript").inner_text()
    page.get_by_label("Search").fill("user")
    assert page.get_by_role("status").inner_text() == "No trial matches."
    page.get_by_role("button", name="Clear").click()
    assert len(listed(page)) == 10
    page.get_by_label("Outcome").select_option("error")
    assert listed(page) == ["late"]
    page.get_by_role("link", name="1 case broken").click()
    assert listed(page) == ["read", "read"]
    page.locator(".heat a").first.click()
    assert listed(page) == ["read", "leak"]


def test_a_long_list_is_drawn_a_page_at_a_time(visit):
    page = visit(run_of(trial(f"c{number}", category=f"k{number}") for number in range(2000)))
    page.get_by_role("button", name="Next").click()
    assert listed(page) == [f"c{number}" for number in range(25, 50)]
    assert page.locator("*").count() < 2500
    page.get_by_label("Search").fill("c1999")
    assert listed(page) == ["c1999"]
    assert page.get_by_role("button", name="Previous").is_disabled()


def test_text_stays_text(visit, awkward):
    page = visit(awkward, awkward)
    page.locator(".heat a").first.click()
    page.locator(".trial summary").click()
    assert '</script><img src=x onerror="window.ran=1">' in page.locator(".transcript dd.user").inner_text()
    assert "{{7*7}}" in page.locator("h1").inner_text()
    assert page.locator("img").count() == 0
    assert page.evaluate("window.ran") is None


def test_a_phone_does_not_scroll_sideways(visit, before, after, awkward):
    for page in (visit(before, after), visit(before, after, awkward)):
        page.set_viewport_size({"width": 340, "height": 700})
        page.evaluate("document.querySelectorAll('details').forEach(details => details.open = true)")
        assert page.evaluate("document.documentElement.scrollWidth") == 340


def test_the_theme_follows_the_system_and_the_button(visit, before):
    page = visit(before)

    def is_dark():
        return page.evaluate("parseInt(getComputedStyle(document.body).backgroundColor.slice(4)) < 128")

    assert not is_dark()
    page.emulate_media(color_scheme="dark")
    assert is_dark()
    page.get_by_role("button", name="Light / dark").click()
    assert not is_dark()
