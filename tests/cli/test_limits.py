"""Past a limit, the refusal names it. Each runs the real command under a 2 GB memory cap."""

import os
import resource

import pytest

from support import book, brewbook

LAUGHS = "name: X\na0: &a0 [ha, ha]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 15)
)
HOSTILE = {
    "size": ("name: X\ndescription: " + "a" * 1_000_001, "1,000,000 bytes"),
    "brackets": ("name: " + "[" * 400_000, "20 levels"),
    "braces": ("name: " + "{a: " * 200_000, "20 levels"),
    "hyphens": ("- " * 400_000, "20 levels"),
    "aliases": (LAUGHS, "200,000 values"),
    "long-aliases": (f"name: X\nsummary: &a {'a' * 500_000}\nhooks: [*a, *a, *a, *a]", "2,000,000"),
    "deep-aliases": (
        "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(99)),
        "20 levels",
    ),
    "own-alias": ("name: X\nhooks: &a [*a]", "quotes"),
    "dice": ("name: X\ndamage: 999999999999d6", "1,000 dice"),
    "prose-dice": ("name: X\ndescription: Roll 5000d6.", "1,000 dice"),
    "sides": ("name: X\ndamage: 1d99999999999", "1,000,000 sides"),
    "digits": ("name: X\ndamage: 1d" + "9" * 9000, "200 characters"),
    "hit-dice": ("name: X\nhit_dice: 99999999999999", "1,000 dice"),
    "includes": ("name: X\nincludes: " + "tables/rows, " * 2000, "0 to 20"),
    "former-ids": ("name: X\nformer_ids: " + "old, " * 2000, "0 to 20"),
    "mistakes": (
        "name: X\nother_stats:\n" + "".join(f" k{n}: [x]\n" for n in range(9000)),
        "can be listed",
    ),
    "name": ("name: " + "a" * 9000, "200 characters"),
}


def capped():
    resource.setrlimit(resource.RLIMIT_AS, (2 * 1024**3, 2 * 1024**3))


def test_each_refusal_names_its_limit(tmp_path):
    files = {f"data/monsters/{name}.yaml": text.encode() for name, (text, _) in HOSTILE.items()}
    files["data/tables/rows.yaml"] = "name: X\nrows:\n" + "  - a\n" * 10_001
    limits = {name: limit for name, (_, limit) in HOSTILE.items()} | {"rows": "10,000 rows"}

    result = brewbook("check", book(tmp_path, files), preexec_fn=capped)

    assert result.returncode == 1
    said = result.stdout.replace("\n  ", " ").splitlines()
    for name, limit in limits.items():
        assert any(f"/{name}.yaml:" in line and limit in line for line in said), name


def test_the_largest_dice_on_a_table_are_checked_without_listing_their_totals(tmp_path):
    rolls = ["1000d1000000", "d1000000xd1000000", "-d1000000", "+".join(["d300"] * 30)]
    files = {
        f"data/tables/t{n}.yaml": f"name: X\nroll: {roll}\nrows:\n  0 or less: a\n  1+: b"
        for n, roll in enumerate(rolls)
    }
    assert brewbook("check", book(tmp_path, files), preexec_fn=capped).returncode == 0


@pytest.mark.parametrize(
    "link",
    ["data/monsters/x.yaml", "data/monsters", "data", "content/x.md", "content/x", "brewbook.yaml"],
)
def test_a_link_out_of_the_compendium_is_refused(tmp_path, link):
    root, outside = book(tmp_path / "book", {}), tmp_path / "outside"
    outside.mkdir()
    (outside / "x.yaml").write_text("name: Private")
    (root / link).parent.mkdir(parents=True, exist_ok=True)
    (root / link).symlink_to(outside / "x.yaml" if "." in link else outside)

    result = brewbook("build", root)

    assert result.returncode == 1
    assert link in result.stderr
    assert "leads out of the compendium" in result.stderr
    assert not (root / "site").exists()


def test_a_pipe_is_refused_and_not_waited_on(tmp_path):
    root = book(tmp_path, {"data/monsters/.keep": ""})
    os.mkfifo(root / "data/monsters/x.yaml")
    assert "isn't a file" in brewbook("check", root).stdout
