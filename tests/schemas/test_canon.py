"""Our own records keep the counts, numbers and secrets of the material they were written from."""

import re

import pytest

from brewbook_schemas.players import players_edition

AUTHORS = {"sources/monsters-and-manuals", "sources/unidentified-blog"}
CAPTAINS = {
    "bloodwave": "bloody-bertha-harding",
    "broken-shackle": "hodric-red-bragg",
    "fierce-sharai": "dasharah-ransom-kalkaran",
    "freerunner": "seth-breezer-tallow",
    "seventh-chance": "jenny-fishnet-shemmer",
}
BERTHA, BRAGG, DASHARAH, TALLOW, SHEMMER = (f"people/{id}" for id in CAPTAINS.values())


def record(compendium, key):
    return compendium.entries[key].record


def records(compendium, kind):
    """Only those authors' records, so that a contributor's new file fails no count here."""
    return {e.id: e.record for e in compendium.by_kind[kind] if AUTHORS & set(e.record.source)}


def levels(compendium, id):
    character_class = record(compendium, f"classes/{id}")
    return character_class.levels(record(compendium, character_class.ruleset))


def ties(compendium):
    return {
        (f"people/{id}", tie.to, tie.rumor, tie.gm_only)
        for id, person in records(compendium, "people").items()
        for tie in person.ties
    }


def words(value):
    """Every piece of text in a record, however deep it lies."""
    if isinstance(value, str):
        return value
    if isinstance(value, list):
        return "\n".join(map(words, value))
    if isinstance(value, dict):
        return words(list(value.values()))
    return words(vars(value)) if hasattr(value, "model_fields_set") else ""


def test_the_three_classes_cast_eighty_spells_between_them(compendium):
    cast = {
        key
        for id in ("curupira", "basajaun", "woodwose")
        for keys in record(compendium, f"classes/{id}").spells.values()
        for key in keys
    }

    assert len(cast) == 80
    assert cast == {f"spells/{id}" for id in records(compendium, "spells")}


@pytest.mark.parametrize(
    ("id", "total", "by_level"),
    [
        ("curupira", 30, {1: 4, 2: 5, 3: 6, 4: 8, 5: 7}),
        ("basajaun", 24, {1: 6, 2: 6, 3: 6, 4: 6}),
        ("woodwose", 62, {1: 12, 2: 12, 3: 12, 4: 10, 5: 10, 6: 6}),
    ],
)
def test_a_class_has_all_its_spells_each_at_its_level_in_the_book(compendium, id, total, by_level):
    spells = record(compendium, f"classes/{id}").spells

    assert {level: len(keys) for level, keys in spells.items()} == by_level
    assert len({key for keys in spells.values() for key in keys}) == total
    for level, keys in spells.items():
        for key in keys:
            assert level in record(compendium, key).lists.values(), key


def test_the_spells_that_are_easy_to_get_wrong(compendium):
    spells = records(compendium, "spells")

    assert spells["hold-person"].lists == {"Cleric": 2, "Magic-user": 3}
    assert spells["anti-plant-shell"].lists == {"Druid": 5}
    assert "Speak With Animals" in spells["speak-with-animal"].aliases
    assert "Protection from Normal Missiles" in spells["protection-from-missiles"].aliases
    assert {id: spell.reverse_of for id, spell in spells.items() if spell.reverse_of} == {
        "cause-light-wounds": "Cure Light Wounds",
        "cause-serious-wounds": "Cure Serious Wounds",
        "cause-critical-wounds": "Cure Critical Wounds",
        "curse": "Remove Curse",
    }


def test_no_spell_claims_a_number_that_only_the_book_can_give(compendium):
    for id, spell in records(compendium, "spells").items():
        assert (spell.range, spell.duration, spell.damage) == (None, None, None), id
        assert not re.search(r"\d", spell.summary), id


@pytest.mark.parametrize(
    ("id", "primes", "minimums", "top"),
    [
        ("curupira", ["WIS", "DEX"], {"DEX": 9, "WIS": 9, "INT": 9}, 10),
        ("basajaun", ["STR", "WIS"], {"STR": 9, "WIS": 9}, 12),
        ("woodwose", ["INT", "WIS"], {"INT": 9, "WIS": 9}, 12),
    ],
)
def test_what_a_class_asks_for_and_how_far_it_goes(compendium, id, primes, minimums, top):
    found = record(compendium, f"classes/{id}")

    assert (found.prime_requisites, found.minimums) == (primes, minimums)
    assert [(bonus.at_least, bonus.percent) for bonus in found.xp_bonus] == [(14, 5), (16, 10)]
    assert len(levels(compendium, id)) == top


@pytest.mark.parametrize(
    ("id", "level", "xp", "hit_dice", "thac0", "saves", "spells"),
    [
        ("curupira", 1, 0, "1d6", 19, [12, 13, 13, 15, 15], [1]),
        ("curupira", 7, 120_000, "7d6", 15, [4, 7, 7, 7, 7], [3, 2, 2, 1]),
        ("curupira", 10, 600_000, "10d6", 13, [2, 4, 4, 3, 3], [3, 3, 3, 3, 2]),
        ("basajaun", 1, 0, "1d8", 19, [8, 9, 10, 13, 12], []),
        ("basajaun", 5, 17_000, "5d8", 17, [5, 6, 7, 9, 8], [2, 2]),
        ("basajaun", 8, 140_000, "8d8", 15, [2, 3, 4, 5, 4], [3, 3, 2, 1]),
        ("basajaun", 12, 660_000, "12d8", 13, [2, 3, 4, 5, 4], [3, 3, 2, 1]),
        ("woodwose", 2, 2_500, "2d4", 19, [12, 13, 13, 15, 15], [2]),
        ("woodwose", 6, 40_000, "6d4", 17, [8, 10, 10, 11, 11], [2, 2, 2]),
        ("woodwose", 12, 750_000, "12d4", 13, [2, 4, 4, 3, 3], [4, 4, 4, 3, 2, 1]),
    ],
)
def test_a_row_of_a_level_table(compendium, id, level, xp, hit_dice, thac0, saves, spells):
    row = levels(compendium, id)[level - 1]

    assert (row.xp, row.hit_dice, row.thac0) == (xp, hit_dice, thac0)
    assert (row.saves, row.spells) == (saves, spells)


def test_the_knocker_has_its_stats_and_no_invented_ones(compendium):
    knocker = record(compendium, "monsters/knocker")
    given = (knocker.no_appearing, knocker.hit_dice, knocker.thac0, knocker.attacks, knocker.damage)
    mood = record(compendium, knocker.mood)

    assert list(given) == ["1d12+1", "2", "18", "2", "2d2"]
    for stat in ("armor_class", "movement", "morale", "saves", "treasure", "xp"):
        assert getattr(knocker, stat) is None, stat
    assert [(row.low, row.high, row.cells[0].split(".")[0]) for row in mood.rows] == [
        (1, 50, "Helpful"),
        (51, 100, "Malicious"),
    ]


def test_five_crews_lie_at_haulshore_and_all_want_the_shield(compendium):
    crews = records(compendium, "crews")

    assert {id: crew.captain for id, crew in crews.items()} == {
        id: f"people/{captain}" for id, captain in CAPTAINS.items()
    }
    for crew in crews.values():
        assert (crew.port, crew.wants) == ("places/haulshore", ["items/sarreks-voyage"])
    assert {id: crew.ship.masts for id, crew in crews.items() if crew.ship.masts} == {
        "broken-shackle": "3",
        "seventh-chance": "2",
    }


@pytest.mark.parametrize(
    ("id", "scores", "level"),
    [
        ("jasper-de-verne", "9 17 13 8 13 15", "12"),
        ("lucas-the-loved", "13 14 9 12 13 16", "3"),
        ("walrus", "18/67 8 9 13 11 10", None),
    ],
)
def test_the_scores_of_an_npc(compendium, id, scores, level):
    person = record(compendium, f"people/{id}")
    abilities = ("STR", "INT", "WIS", "DEX", "CON", "CHA")

    assert [person.scores[ability] for ability in abilities] == scores.split()
    assert person.level == level


def test_the_campaign_seeds_fill_a_d8(compendium):
    seeds = record(compendium, "tables/campaign-seeds")

    assert (seeds.dice, [row.low for row in seeds.rows]) == ("d8", [1, 2, 3, 4, 5, 6, 7, 8])
    assert "sources/e-t-smith" in seeds.source


@pytest.mark.parametrize(
    ("id", "author", "licence"),
    [
        ("monsters-and-manuals", "noisms", None),
        ("abominable-fancy", None, None),
        ("unidentified-blog", None, None),
        ("e-t-smith", "E. T. Smith", None),
        ("rules-cyclopedia", None, None),
        ("compendium", None, "MIT"),
    ],
)
def test_a_source_claims_no_author_or_licence_that_is_not_known(compendium, id, author, licence):
    source = record(compendium, f"sources/{id}")

    assert (source.author, source.license) == (author, licence)


def test_players_see_the_open_ties_and_the_gm_sees_four_more(compendium):
    seen = {
        *((rival, BERTHA, False, False) for rival in (BRAGG, DASHARAH, TALLOW, SHEMMER)),
        (SHEMMER, DASHARAH, True, False),
        ("people/lorne", DASHARAH, True, False),
    }
    secret = {
        *((BERTHA, child, True, True) for child in (BRAGG, TALLOW, SHEMMER)),
        (TALLOW, SHEMMER, False, True),
    }

    assert ties(players_edition(compendium)) == seen
    assert ties(compendium) == seen | secret


@pytest.mark.parametrize(
    ("key", "secret"),
    [
        (BRAGG, "ambrosia"),
        (BRAGG, "redder"),
        (BRAGG, "relapsed"),
        ("crews/broken-shackle", "ambrosia"),
        ("crews/broken-shackle", "mutiny"),
        (TALLOW, "conned"),
        (TALLOW, "marks"),
        (BERTHA, "child"),
        (BERTHA, "mother"),
    ],
)
def test_a_secret_is_kept_from_every_crew_and_person_the_players_see(compendium, key, secret):
    players = players_edition(compendium)
    word = re.compile(rf"\b{secret}\b", re.IGNORECASE)
    shown = records(players, "crews") | records(players, "people")

    assert word.search(words(record(compendium, key)))
    assert [id for id, found in shown.items() if word.search(words(found))] == []


def test_no_record_in_the_players_edition_gives_a_secret_away(compendium):
    giveaway = re.compile(
        r"bragg.*(ambrosia|redder|relapse)|ambrosia.*bragg|(tallow|breezer).*\bconned\b"
        r"|bertha.*(mother of|own child)",
        re.IGNORECASE | re.DOTALL,
    )

    def telling(edition):
        return {key for key, e in edition.entries.items() if giveaway.search(words(e.record))}

    assert telling(compendium) >= {BRAGG, TALLOW, BERTHA, "crews/broken-shackle"}
    assert telling(players_edition(compendium)) == set()
