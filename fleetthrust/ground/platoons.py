"""A brigade's platoons: its order of battle, less what it has lost, each with its command marker."""

from collections.abc import Mapping
from string import ascii_uppercase
from typing import TYPE_CHECKING

from fleetthrust.core.battle.model import Element, Platoon
from fleetthrust.core.dice import Dice
from fleetthrust.core.output.wording import listed
from fleetthrust.ground.brigade import Brigade
from fleetthrust.ground.forces import BrigadeDesign, ElementDesign, PlatoonDesign

if TYPE_CHECKING:
    from fleetthrust.ground.tables import GroundTables

QUALITY = {"G": "green", "R": "regular", "V": "veteran"}  # by a marker's letter

Elements = Mapping[str, ElementDesign]


def platoons_of(brigade: Brigade, design: BrigadeDesign, elements: Elements) -> list[Platoon]:
    """Those with an element left."""
    platoons = []
    for (letter, plan), marker in zip(_lettered(design).items(), brigade.markers, strict=True):
        if living := [each for each in _elements(letter, plan, elements) if each.id not in brigade.lost]:
            quality, leadership = QUALITY[marker[0]], int(marker[1])
            platoons.append(Platoon(letter, plan.name, quality, leadership, living, plan.command, plan.drop))
    return platoons


def full_strength(design: BrigadeDesign, elements: Elements) -> dict[str, int]:
    """Every element's points, by its id."""
    plans = _lettered(design).items()
    return {each.id: each.points for letter, plan in plans for each in _elements(letter, plan, elements)}


def draw_markers(design: BrigadeDesign, tables: "GroundTables", dice: Dice, purpose: str) -> list[str]:
    """The qualities are dealt out in the brigade's mix. Leadership is drawn blind from that colour's markers."""
    letters = list(_lettered(design))
    dealt = dict(zip(dice.draw(f"{purpose}/quality", letters), _mix(design.quality, len(letters)), strict=True))
    markers = []
    for letter in letters:
        counts = tables.leadership[dealt[letter]]
        bag = [leadership for leadership, count in enumerate(counts, 1) for _ in range(count)]
        markers.append(f"{dealt[letter][0].upper()}{bag[dice.roll(f'{purpose}/leadership/{letter}', len(bag)) - 1]}")
    return markers


def waves_title(empires: list[str]) -> str:
    """Of the part of a briefing that says when this side's platoons land."""
    return f"Landing waves of {listed(empires)}"


def _mix(shares: Mapping[str, int], platoons: int) -> list[str]:
    """As near the shares as whole platoons come: each goes to the quality that is furthest short."""
    whole, mix = sum(shares.values()), list[str]()
    for _ in range(platoons):
        mix.append(max(QUALITY.values(), key=lambda each: shares[each] * platoons - mix.count(each) * whole))
    return mix


def _lettered(design: BrigadeDesign) -> dict[str, PlatoonDesign]:
    return dict(zip(ascii_uppercase, design.platoons, strict=False))


def _elements(letter: str, plan: PlatoonDesign, elements: Elements) -> list[Element]:
    return [Element(f"{letter}{number}", name, elements[name].points) for number, name in enumerate(plan.elements, 1)]
