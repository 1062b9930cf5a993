"""A record card as a few whole lines. A cell for each figure would take twice as long to print."""

from dataclasses import dataclass

from fleetthrust.ground.forces import ElementDesign, Weapon
from fleetthrust.ground.record_card import record_card

MOST_ASKED = ("Base move", "Target die", "Armour front/side", "Damage to kill")
LETTERS_A_COLUMN = 13
SHORT_BANDS = {"medium": "med."}


@dataclass(frozen=True)
class RecordLines:
    name: str
    about: str
    most_asked: str
    facts: str
    weapons: list[tuple[str, str]]  # a bold line and what goes under it; tabs make the columns
    notes: str


def record_lines(design: ElementDesign) -> RecordLines:
    card = record_card(design)
    facts = {label: f"{label} {value}".replace(" ", "\u00a0") for label, value in card.facts.items()}
    about = f"{card.type} · {card.points:,} points"
    if card.kind == "team":  # little enough to say in one breath
        rest = [*facts.values(), *(_weapon(weapon)[0] for weapon in card.weapons), *card.notes]
        return RecordLines(card.name, about, "", " · ".join(rest), [], "")
    return RecordLines(
        card.name,
        about,
        " · ".join(fact for label, fact in facts.items() if label in MOST_ASKED),
        " · ".join(fact for label, fact in facts.items() if label not in MOST_ASKED),
        [_weapon(weapon) for weapon in card.weapons],
        " · ".join(card.notes),
    )


def _weapon(weapon: Weapon) -> tuple[str, str]:
    bands = weapon.bands
    reaches = [f'{SHORT_BANDS.get(band.name, band.name)} {band.range}" {band.die}'.strip() for band in bands]
    if len(bands) == 1:
        return ", ".join(filter(None, (weapon.name, weapon.mount, reaches[0], bands[0].chits))), ""
    chits = [band.chits for band in bands]
    if max(map(len, chits)) > LETTERS_A_COLUMN:
        under = "\n\t".join(f"{band.name}: {band.chits}" for band in bands)
    else:
        under = "\t".join(chits)
    return "\t".join([weapon.name, *reaches]), f"{weapon.mount}\t{under}"
