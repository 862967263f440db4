import re
from io import BytesIO
from random import Random

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from browsing import PHONE, Host, accessibility_violations, log_entries, scrolls_sideways, visit
from support import book, built

GUIDE = "guides/tavern-newspaper/"
WHITE = "rgb(255, 255, 255)"


def stories(page):
    return page.locator(".broadsheet article:visible").all_inner_texts()


def printed(page, paper):
    (sheet,) = PdfReader(BytesIO(page.pdf(format=paper))).pages
    return re.sub(r"\s", "", sheet.extract_text())


def test_a_new_edition_is_logged_kept_and_brought_back_by_its_link(open_page, url):
    page, friend = open_page(), open_page()
    visit(page, url + GUIDE)
    first = stories(page)

    page.get_by_role("button", name="New edition").press("Enter")
    page.get_by_label("Printer-friendly").check()
    dealt = stories(page)
    assert dealt != first
    expect(log_entries(page)).to_contain_text([page.locator(".lead h3").inner_text()])

    visit(friend, page.url)
    assert stories(friend) == dealt
    expect(friend.locator(".broadsheet")).to_have_css("background-color", WHITE)
    visit(page, url + GUIDE)
    assert stories(page) == dealt
    page.get_by_role("button", name="Back to the first edition").click()
    assert stories(page) == first
    visit(friend, f"{url}{GUIDE}?edition=NaN&look=%3Cb%3E")
    assert stories(friend) == first


def test_it_reads_and_changes_its_look_without_javascript(open_page, url):
    page = open_page(java_script_enabled=False)
    page.goto(url + GUIDE)
    assert len(stories(page)) >= 7
    expect(page.locator(".broadsheet")).not_to_have_css("background-color", WHITE)

    page.get_by_label("Printer-friendly").check()
    expect(page.locator(".broadsheet")).to_have_css("background-color", WHITE)


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_it_prints_alone_on_one_page(page, url, paper):
    visit(page, url + GUIDE)

    text = printed(page, paper)

    assert text.count("TheHaulshoreCrier") == 1
    assert "vouches" in text
    assert not re.search("spillsomething|Newedition|brewbook", text)


def test_no_number_or_length_of_rumours_overflows_the_page(page, tmp_path):
    random = Random(1)
    kinds = {
        "prose": lambda n: "they say the harbour master keeps a kraken in the well " * n,
        "wide": lambda n: "W" * 40 * n,
        "long": lambda n: "unaccommodating mammon " * 2 * n,
        "brief": lambda n: "No.",
    }
    files = {}
    for tag, words in kinds.items():
        call = f'{{{{ newspaper("{words(9)}", tag="{tag}") }}}}'
        files[f"content/{tag}.md"] = f"# Paper\n\n{call}"
        for n in range(30):
            rumors = [words(random.choice([1, 2, 4, 200])) for _ in range(random.randint(1, 4))]
            name = words(random.randint(1, 3))[: random.randint(2, 150)]
            files[f"data/people/{tag}{n}.yaml"] = f"name: {name}\ntags: {tag}\nrumors: {rumors}"
    with Host(built(book(tmp_path, files))) as host:
        for tag in kinds:
            visit(page, f"{host.url}{tag}/")
            page.emulate_media(media="print")
            for paper, width, height in (("A4", 718, 1046), ("Letter", 740, 980)):
                assert "vouches" in printed(page, paper)
                # Inside its 10 mm margins, the sheet must hold every deal with nothing cut off.
                page.set_viewport_size({"width": width, "height": height})
                assert page.evaluate(_WORST_OVERFLOW) <= 0, (tag, paper)


_WORST_OVERFLOW = """async () => {
  await document.fonts.ready;
  const [paper, sheet] = document.querySelectorAll("bb-newspaper, .broadsheet");
  return Math.max(...Array.from({ length: 40 }, (_, index) => {
    paper.state = index + 1;
    paper.update();
    return sheet.scrollHeight - sheet.clientHeight + sheet.scrollWidth - sheet.clientWidth;
  }));
}"""


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_it_is_accessible_on_a_phone(open_page, url, scheme):
    page = open_page(color_scheme=scheme, **PHONE)
    visit(page, url + GUIDE)
    page.get_by_role("button", name="New edition").tap()

    assert accessibility_violations(page) == []
    assert not scrolls_sideways(page)
