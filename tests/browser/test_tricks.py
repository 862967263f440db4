import re

import pytest
from playwright.sync_api import expect

from browsing import (
    PHONE,
    Host,
    accessibility_violations,
    load_dice,
    log_entries,
    scrolls_sideways,
    visit,
)
from support import REPO, book, built

PATH = "minigames/duelling-whist/"
# The deck lies in order, clubs first, and a face picks from what is left of it.
FIRST = ["2 of clubs", "ace of hearts", "king of hearts"]
SECOND = ["3 of clubs", "queen of hearts", "4 of clubs"]
DEAL = [1, 51, 50, 1, 48, 1]


def set_up(page, address, **fields):
    visit(page, address)
    table = page.locator("bb-tricks")
    for name, value in fields.items():
        field = table.locator(f"[name={name}]")
        if name in ("opponent", "edge", "length"):
            field.select_option(value)
        else:
            field.fill(value)
    return table


def press(widget, name):
    widget.get_by_role("button", name=name, exact=True).click()


def in_hand(table):
    cards = table.locator(".hand [role=img]").all()
    return sorted(card.get_attribute("aria-label") for card in cards)


def on_the_page(page, cards):
    """Which of these cards the table or the log gives away, shown or not."""
    markup = page.locator("bb-tricks").inner_html() + page.get_by_role("log").inner_html()
    return [card for card in cards if card in markup]


def test_two_people_play_a_duel_without_seeing_each_others_cards(page, url):
    table = set_up(page, url + PATH, first="Ann", second="Bo", opponent="friend", length="1 3")
    table.locator("[name=edge]").select_option(label="Ann names trumps")
    load_dice(page, DEAL)
    press(table, "Deal")
    assert on_the_page(page, FIRST + SECOND) == []

    press(table, "Show Ann's cards")
    assert (in_hand(table), on_the_page(page, SECOND)) == (sorted(FIRST), [])
    page.reload()
    expect(table.get_by_role("status")).to_have_text("Pass the phone to Ann.")
    assert on_the_page(page, FIRST + SECOND) == []

    press(table, "Show Ann's cards")
    press(table, "hearts")
    press(table, "Hide my cards")
    assert on_the_page(page, FIRST) == []
    press(table, "Show Ann's cards")
    press(table, "2 of clubs")
    assert on_the_page(page, FIRST + SECOND) == ["2 of clubs"]
    table.get_by_role("button", name="Show Bo's cards").dispatch_event("click", {"detail": 2})
    assert in_hand(table) == []

    press(table, "Show Bo's cards")
    expect(table.get_by_role("button", name="queen of hearts")).to_be_disabled()
    press(table, "3 of clubs")
    expect(log_entries(page).last).to_contain_text(table.locator(".narration").inner_text())
    for name in ("4 of clubs", "Show Ann's cards", "king of hearts", "ace of hearts"):
        press(table, name)
    press(table, "Show Bo's cards")
    press(table, "queen of hearts")

    expect(table.get_by_role("status")).to_contain_text("Ann wins the duel, 2 to 1.")
    expect(log_entries(page)).to_have_count(4)
    press(table, "New duel")
    expect(table.locator("[name=first]")).to_have_value("Ann")


def test_the_house_answers_and_leads_without_showing_its_hand(page, url):
    table = set_up(page, url + PATH, length="1 3", edge="trumps 1")
    load_dice(page, DEAL)
    press(table, "Deal")

    expect(table).to_contain_text("Rival names clubs as trumps.")
    (led,) = on_the_page(page, SECOND)
    page.reload()
    expect(table.get_by_role("status")).to_contain_text(f"Rival leads the {led}.")
    assert (in_hand(table), on_the_page(page, SECOND)) == (sorted(FIRST), [led])
    press(table, "Start over")
    assert on_the_page(page, FIRST + SECOND) == []


@pytest.mark.parametrize("opponent", ["house", "friend"])
def test_the_enter_key_alone_plays_a_duel_to_its_end(page, url, opponent):
    table = set_up(page, url + PATH, opponent=opponent, edge="start 0")
    table.locator("[name=hands]").focus()

    for _ in range(60):
        page.keyboard.press("Enter")
        if "wins the duel" in table.get_by_role("status").inner_text():
            break

    expect(table.get_by_role("button", name="New duel")).to_be_focused()


def test_a_bad_field_gets_a_message_and_no_deal(page, url):
    table = set_up(page, url + PATH)
    bad = [("hands", ""), ("hands", "lots"), ("hands", "0"), ("hand_size", "27")]
    for name, value in [*bad, ("first", " "), ("first", "x" * 31), ("second", "hero")]:
        field = table.locator(f"[name={name}]")
        good = field.input_value()
        field.fill(value)
        press(table, "Deal")

        expect(table.get_by_role("alert")).to_have_count(1)
        expect(field).to_be_focused()
        assert "NaN" not in table.inner_text()
        field.fill(good)


def test_the_cards_follow_the_hands_until_the_gm_sets_them(page, url):
    table = set_up(page, url + PATH, edge="trumps 0", hands="9")
    size, terms = table.locator("[name=hand_size]"), table.locator("[data-region=terms]")
    expect(size).to_have_value("9")
    expect(table.locator("[name=length] :checked")).to_have_text("An epic: 9 hands")

    size.fill("1")
    table.locator("[name=hands]").fill("1")
    expect(terms).to_have_text("One hand, of 1 card each. Hero wins 88.2% of the time.")
    table.locator("[name=hands]").fill("4")
    expect(size).to_have_value("1")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_biggest_hand_and_longest_name_fit_a_phone_and_pass_axe(open_page, url, scheme):
    page = open_page(**PHONE, color_scheme=scheme)
    table = set_up(page, url + PATH, first="W" * 30, hands="26", edge="trumps 0")
    press(table, "Deal")
    press(table, "spades")
    table.locator("button.card:enabled").first.tap()
    replay = page.locator("bb-tricks-replay").last
    for _ in range(5):
        replay.locator("[data-action=next]").tap()

    boxes = [card.bounding_box() for card in table.locator("button.card").all()]
    assert len(boxes) == 25
    assert all(box["width"] >= 44 and box["x"] + box["width"] <= 360 for box in boxes)
    assert not scrolls_sideways(page)
    assert accessibility_violations(page) == []


def test_an_example_steps_forward_and_back_and_keeps_its_place(page, url):
    visit(page, url + PATH)
    replay = page.get_by_role("group", name="Replay: Quick draw")
    press(replay, "Replay it step by step")
    said = []
    for _ in range(7):
        press(replay, "Next")
        said.append(replay.get_by_role("status").inner_text())

    assert said[1:5] == [
        "Bert leads the 4 of clubs.",
        "Fred's 7 of clubs beats the 4 of clubs.",
        "Fred leads the ace of spades.",
        "Bert's 6 of clubs trumps the ace of spades.",
    ]
    assert "Bert wins the duel, 2 to 1." in said[-1]
    expect(replay.get_by_role("button", name="Next")).to_be_disabled()
    press(replay, "Back")
    page.reload()
    expect(replay.get_by_role("status")).to_have_text("Bert leads the ace of hearts.")


def test_the_rules_odds_and_examples_read_without_javascript(open_page, url):
    page = open_page(java_script_enabled=False)
    page.goto(url + PATH)

    text = page.locator(".record").inner_text()

    for words in (
        "An epic: 9 or 10 hands.",
        "88.2% of the time (15/17)",
        "Fred holds the king of diamonds, 7 of clubs and ace of spades.",
        "Fred: ace of spades\t6 of clubs\tBert",
        "Bert wins the duel, 2 to 1.",
        "Brannock takes the hand, 3 to 2.",
        "Aldous is knocked out",
    ):
        assert words in text
    expect(page.locator("bb-tricks")).to_be_hidden()


def test_the_manuals_game_gets_its_own_rules_deck_and_narration(page, tmp_path):
    wager = re.search(r"```yaml\n(.*?)```", (REPO / "docs/games-tricks.md").read_text(), re.S)[1]
    files = {
        "data/minigames/wizards-wager.yaml": wager.replace("a toad", "a <b>toad</b>"),
        "content/index.md": '# Home\n\n{{ widget("minigames/wizards-wager") }}\n',
    }
    with Host(built(book(tmp_path, files))) as host:
        visit(page, host.url + "minigames/wizards-wager/")
        for words in ("Take 18 cards", "a head start of 2 tricks", "toss a coin", "(29/34)"):
            expect(page.locator(".record")).to_contain_text(words)

        table = set_up(page, host.url, hands="1", hand_size="1", edge="trumps 0")
        load_dice(page, [18, 1])
        for name in ("Deal", "thorns", "archmage of thorns"):
            press(table, name)

        expect(table.get_by_role("status")).to_contain_text("Rival is a <b>toad</b> until morning.")
