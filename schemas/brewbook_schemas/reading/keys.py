"""Field names as people type them: any case, British or American, or the usual abbreviation."""

import re
from collections.abc import Container
from functools import lru_cache

_AMERICAN = {
    "armour": "armor",
    "rumour": "rumor",
    "rumours": "rumors",
    "licence": "license",
    "colour": "color",
    "defence": "defense",
    "defences": "defenses",
}
OTHER_NAMES: dict[str, tuple[str, ...]] = {
    "armor_class": ("ac",),
    "hit_dice": ("hd", "hit_die"),
    "hit_die": ("hd", "hit_dice"),
    "hit_points": ("hp",),
    "no_appearing": ("na", "number_appearing", "num_appearing", "appearing", "no_enc", "no_app"),
    "attacks": ("att", "atk", "at", "attack", "no_of_attacks", "number_of_attacks", "no_attacks"),
    "damage": ("dmg", "dam", "damage_attack", "damage_per_attack"),
    "thac0": ("thaco",),
    "movement": ("mv", "move", "speed"),
    "saves": ("sv", "save", "save_as", "saves_as", "saving_throws", "saving_throw"),
    "morale": ("ml",),
    "alignment": ("al", "align"),
    "intelligence": ("int",),
    "treasure": ("tt", "treasure_type"),
    "xp": ("xp_value", "experience", "experience_points", "exp"),
    "description": ("desc", "text"),
    "text": ("description", "desc"),
    "name": ("title",),
    "aliases": ("alias", "aka", "also_known_as"),
    "source": ("sources",),
    "gm_notes": ("gm_note", "dm_notes", "dm_note"),
    "gm_only": ("dm_only",),
    "abilities": ("ability", "special_abilities"),
    "roll": ("die", "dice"),
}


@lru_cache(maxsize=4096)
def fold(key: str) -> str:
    """`No. Appearing` is `no_appearing`; `Armour Class` is `armor_class`."""
    words = re.findall(r"[^\W_]+", key.lower().replace("'", "").replace("’", ""))
    return "_".join(_AMERICAN.get(word, word) for word in words)


_MEANINGS: dict[str, list[str]] = {}
for _field, _names in OTHER_NAMES.items():
    for _name in _names:
        _MEANINGS.setdefault(_name, []).append(_field)


def field_for(key: str, fields: Container[str]) -> str | None:
    """Which of `fields` the typed key means, if any."""
    if key in fields:
        return str(key)
    folded = fold(key)
    meanings = (folded, *_MEANINGS.get(folded, ()), f"{folded}s")
    return next((field for field in meanings if field in fields), None)
