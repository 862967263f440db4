from playwright.sync_api import expect

from browsing import PHONE, accessibility_violations, load_dice, scrolls_sideways, visit


def chart_of(page, notation, *faces):
    load_dice(page, faces)
    page.locator(".tray input").fill(notation)
    page.keyboard.press("Enter")
    entry = page.locator(f'.entry[data-notation="{notation}"]')
    entry.get_by_role("button", name="Odds").click()
    return entry.locator(".chart")


def test_a_roll_in_the_log_shows_where_it_fell(page, url):
    visit(page, url)
    chart = chart_of(page, "2d6", 4, 6)

    expect(chart).to_contain_text("Exactly 10: 8.3%. At least 10: 16.7%.")
    bars = chart.locator(".chart-bars > span")
    expect(bars).to_have_count(11)
    expect(bars.nth(8)).to_have_class("rolled")
    assert bars.nth(5).bounding_box()["height"] > 5 * bars.first.bounding_box()["height"]
    expect(chart_of(page, "2-in-6", 1)).to_contain_text("Failure: 66.7%. Success: 33.3%.")
    expect(chart_of(page, "1000d6")).to_contain_text("too large for exact odds: the limit is")


def test_a_freak_roll_of_many_dice_is_marked_on_a_phone(open_page, url):
    page = open_page(**PHONE)
    visit(page, url)
    page.tap(".dock-toggle")
    chart = chart_of(page, "30d6", *[6] * 30)

    expect(chart).to_contain_text("Exactly 180: under 0.1%")
    expect(chart.locator(".chart-bars > span").last).to_have_class("rolled")
    assert accessibility_violations(page) == []
    assert not scrolls_sideways(page)
