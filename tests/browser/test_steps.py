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
from steps_support import sample_book
from support import built

DEATH, COLLAPSE, HERO = (
    f"rules/{name}/" for name in ("death-and-dismemberment", "tunnel-collapse", "3d6-in-order")
)


@pytest.fixture(scope="module")
def sample(tmp_path_factory):
    with Host(built(sample_book(tmp_path_factory.mktemp("steps")))) as host:
        yield host


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def region(page, name):
    return page.locator(f"[data-region={name}]").first


def type_scores(page, *scores):
    for field, score in zip(region(page, "scores").locator("input").all(), scores, strict=True):
        field.fill(str(score))


def test_injuries_add_up_until_one_kills(page, url):
    visit(page, url + DEATH)
    expect(region(page, "odds")).to_contain_text("41.7%")
    page.select_option("[name=loss]", "d6")
    expect(region(page, "odds")).to_contain_text("58.3%")
    load_dice(page, [6, 5, 5, 1])
    button(page, "Drop to 0 hit points").press("Enter")
    page.keyboard.press("Tab")
    page.keyboard.press("Tab")
    page.keyboard.type("No left ear")
    button(page, "Drop to 0 hit points").press("Space")

    visit(page, url + DEATH)
    expect(page.locator("[name=bonuses]")).to_have_value("1,2,3,4,4,1")
    expect(region(page, "odds")).to_contain_text(f"{(6 + 5 + 4 + 3 + 3 + 6) / 36:.1%}")
    expect(page.get_by_label("Item slot 1: CHA −5")).to_have_value("No left ear")
    expect(page.get_by_label("Item slot 2: WIS −1")).to_have_value("")

    load_dice(page, [6, 1])
    button(page, "Drop to 0 hit points").press("Enter")
    expect(log_entries(page).last).to_contain_text("from 11/1 to 10/0. That means death.")
    expect(button(page, "Drop to 0 hit points")).to_be_disabled()
    page.keyboard.press("Enter")
    expect(page.locator("[name=bonuses]")).to_have_value("1,2,3,4,5,6")
    expect(page.locator("[name=injury]")).to_have_count(0)


def test_starting_over_keeps_bonuses_typed_since(page, url):
    visit(page, url + DEATH)
    button(page, "Drop to 0 hit points").click()
    page.fill("[name=bonuses]", "9,9,9,9,9,9")
    button(page, "Start over").click()
    expect(page.locator("[name=bonuses]")).to_have_value("9,9,9,9,9,9")


def test_a_collapse_takes_each_victims_own_saves(page, url):
    visit(page, url + COLLAPSE)
    page.fill("[name=rounds]", "2")
    button(page, "Add a victim").press("Enter")
    for typed in ("Hog", "5", "21"):
        page.keyboard.type(typed)
        page.keyboard.press("Tab")
    # 0.8 × 13.75 + 0.2 × 28 + 3.5 × 3.5 is 28.85, and halves round up.
    expect(page.locator(".outlook").last).to_have_text(
        "Half damage 80.0% · pinned 100.0% · mean damage 28.9"
    )
    load_dice(page, [5, *[1] * 8, 14, 5, *[2] * 7, 3, 20, 2, 6, 5])
    button(page, "Bring down the roof").press("Enter")
    expect(log_entries(page).last).to_have_attribute("data-total", "19")

    visit(page, url + COLLAPSE)
    for words in ("30'", "Victim 1 takes 8 damage.", "Hog takes 19 damage and is pinned."):
        expect(region(page, "outcome")).to_contain_text(words)
    button(page, "Remove Victim 1").click()
    expect(page.get_by_label("Victim 1: name")).to_have_value("Hog")
    button(page, "Start over").click()
    expect(region(page, "outcome")).to_be_empty()


@pytest.mark.parametrize(
    ("path", "field", "action"),
    [(DEATH, "bonuses", "blow"), (COLLAPSE, "rounds", "strike"), (COLLAPSE, "hold", "strike")],
)
def test_a_bad_field_gets_a_message_and_no_roll(page, url, path, field, action):
    visit(page, url + path)
    for typed in ("", "lots", "1e99", "1,2,3,4,5,99999"):
        page.fill(f"[name={field}]", typed)
        page.click(f"[data-action={action}]")
        expect(page.locator(".complaint")).to_contain_text("whole number")
        expect(page.locator(".widget")).not_to_contain_text("NaN")
    expect(log_entries(page)).to_have_count(0)


def test_rolled_scores_become_a_character_to_copy(open_page, url):
    page = open_page(permissions=["clipboard-read", "clipboard-write"])
    visit(page, url + HERO)
    load_dice(page, [2, 3, 3, 6, 5, 3, 6, 6, 4, 3, 3, 3, 5, 4, 4, 1, 1, 1, 4, 1, 2, 3])
    button(page, "Roll the scores").press("Enter")
    expect(region(page, "classes")).to_contain_text("Needs STR 9 (you have 8).")
    expect(page.locator(".class-row", has_text="Woodwose")).to_contain_text("+5% XP")
    for name in ("Woodwose", "Curupira", "Woodwose"):
        button(page, f"Choose {name}").press("Enter")
    page.keyboard.press("Tab")
    page.keyboard.type("Old Moss")

    visit(page, url + HERO)
    button(page, "Copy text").click()
    expect(page.locator(".copied")).to_have_text("Copied.")
    lines = page.evaluate("navigator.clipboard.readText()").split("\n")
    assert lines[:6] == [
        "Old Moss, Level 1 Woodwose",
        "STR 8 (-1), INT 14 (+1), WIS 16 (+2), DEX 9 (+0), CON 13 (+1), CHA 3 (-3)",
        "Hit points: 5 (rolled 4 on 1d4, +1 for CON)",
        "THAC0: 19",
        "Gold: 60 gp",
        "XP bonus: +5%",
    ]
    assert "Death ray or poison 12; Wands 13; Paralysis or stone 13; Breath 15" in lines[6]
    assert lines[-2] == "Spells per day: 1 of level 1"
    assert len(lines[-1].split("; ")) == 12

    button(page, "Start over").click()
    expect(page.locator("[name=str]")).to_have_value("")
    expect(page.locator(".complaint, .character-sheet *")).to_have_count(0)


def test_typed_scores_are_judged_as_they_change(page, url):
    visit(page, url + HERO)
    type_scores(page, 9, 9, 9, 9, 9, 9)
    button(page, "Choose Basajaun").click()
    expect(region(page, "sheet")).to_contain_text("Spells per day none yet")
    page.fill("[name=wis]", "8")
    expect(region(page, "classes")).to_contain_text("none of the classes")
    expect(region(page, "sheet")).to_be_hidden()
    for typed in ("", "19", "wise"):
        page.fill("[name=wis]", typed)
        expect(page.locator(".complaint")).to_have_text("Type a whole number from 3 to 18.")


def test_the_sheet_prints_alone_and_the_page_comes_back(page, url):
    visit(page, url + HERO)
    type_scores(page, 9, 9, 9, 9, 9, 9)
    button(page, "Choose Curupira").click()
    page.evaluate("() => { window.print = () => {} }")
    button(page, "Print sheet").click()
    page.emulate_media(media="print")

    on_paper = page.locator("body").inner_text().strip()
    assert on_paper.startswith("Level 1 Curupira")
    assert on_paper.endswith("Equipment and notes")

    page.evaluate("dispatchEvent(new Event('afterprint'))")
    expect(page.locator("h1")).to_be_visible()
    expect(region(page, "sheet")).to_be_visible()


def test_the_knockers_turn_up_in_a_mood(page, url):
    visit(page, url + "monsters/knocker/")
    load_dice(page, [1, 8, 7, 1, 2, 51])
    button(page, "Roll encounter").press("Enter")
    expect(log_entries(page).last).to_contain_text("Malicious")

    visit(page, url + "monsters/knocker/")
    for words in ("2 turn up.", "(2d8): 15 3", "Mood (51 on 1d100): Malicious"):
        expect(region(page, "outcome")).to_contain_text(words)
    button(page, "Start over").first.click()
    expect(region(page, "outcome")).to_be_empty()


def test_a_mood_table_out_of_reach_is_admitted(page, url):
    page.route("**/tables/knocker-mood/", lambda route: route.abort())
    visit(page, url + "monsters/knocker/")
    button(page, "Roll encounter").click()
    expect(region(page, "outcome")).to_contain_text("roll on it by hand")


def test_an_unclear_number_waits_for_the_gm_and_a_horde_is_capped(page, sample):
    visit(page, sample.url + "monsters/wolf/")
    button(page, "Roll encounter").click()
    expect(page.locator(".complaint")).to_have_text("Choose which to roll.")
    expect(log_entries(page)).to_have_count(0)
    page.select_option("[name=no_appearing]", label="Lair 3d4")
    expect(page.locator(".complaint")).to_have_count(0)
    button(page, "Roll encounter").click()
    expect(log_entries(page)).to_have_attribute("data-notation", "3d4")

    visit(page, sample.url + "monsters/ant/")
    button(page, "Roll encounter").click()
    expect(region(page, "outcome")).to_contain_text(",000 turn up.")
    expect(region(page, "outcome").locator(".face")).to_have_count(100)


def test_the_manuals_games_play_in_their_own_words(page, sample):
    visit(page, sample.url + "rules/storm-damage/")
    load_dice(page, [3, 2, 2])
    button(page, "Take the wave").click()
    expect(region(page, "outcome")).to_contain_text("from 6 to 2. That means shipwreck.")

    visit(page, sample.url + "rules/spore-cloud/")
    load_dice(page, [3, 4, 9, 9, 4, 5, 1, 3])
    button(page, "Burst it").click()
    expect(region(page, "outcome")).to_contain_text("takes 3 damage and is choking")

    visit(page, sample.url + "rules/lucky-heroes/")
    type_scores(page, *[12] * 6, 18)
    button(page, "Choose Bare <b>").click()
    expect(region(page, "sheet")).to_contain_text("Hit points not given")
    load_dice(page, [1])
    button(page, "Choose Woodwose").click()
    expect(region(page, "sheet")).to_contain_text("4 (rolled 1 on 1d4, +3 for Luck)")


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize(
    ("path", "faces", "actions"),
    [
        (DEATH, [6, 1, 1, 4], ["blow", "blow"]),
        ("monsters/knocker/", [], ["roll", "add", "strike"]),
        (HERO, [1, 1, 1, *[5] * 15], ["roll", "choose"]),
    ],
)
def test_a_game_in_progress_suits_a_phone(open_page, url, scheme, path, faces, actions):
    page = open_page(**PHONE, color_scheme=scheme)
    visit(page, url + path)
    load_dice(page, faces)
    for action in actions:
        page.locator(f".widget [data-action={action}]").first.tap()
    # A field that has scrolled half under the masthead would count as too small a target.
    page.evaluate("scrollTo({top: 0, behavior: 'instant'})")

    assert accessibility_violations(page) == []
    assert not scrolls_sideways(page)
    controls = page.locator(".widget :is(button, input, select):visible").all()
    assert min(control.bounding_box()["height"] for control in controls) >= 44
