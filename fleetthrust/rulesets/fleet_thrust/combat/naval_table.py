"""Which ships go on the table, and what becomes of those left off."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction

from fleetthrust.core.battle.model import Fate, Outcome, Side, Track, Unit
from fleetthrust.core.battle.result_words import value_left
from fleetthrust.core.battle.table_limit import Piece, left_off
from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import News
from fleetthrust.core.output.sections import Section
from fleetthrust.core.output.wording import listed
from fleetthrust.rulesets.fleet_thrust.combat.engagements import squadrons_in
from fleetthrust.rulesets.fleet_thrust.state import Engagement
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.ships import ship as hulls
from fleetthrust.ships.combat import suffer
from fleetthrust.ships.ship import Ship
from fleetthrust.ships.squadron import Squadron

CREWS = {
    "raw": "its damage-control dice are at -1",
    "green": "its damage-control dice are at -1",
    "veteran": "re-roll one threshold check a game",
    "crack": "re-roll two threshold checks a game",
    "elite": "re-roll two threshold checks a game, and its damage-control dice are at +1",
}


def naval_sides(war: War, engagement: Engagement) -> list[Side]:
    forces = squadrons_in(war, engagement)
    pieces = [[piece for squadron in side for piece in _pieces(war, squadron, engagement)] for side in forces]
    off_table = left_off(pieces, war.settings.naval_table_limit)
    units = [[unit for squadron in side for unit in _units(war, squadron, off_table)] for side in forces]
    return list(map(Side, engagement.sides, units, engagement.roles))


def _pieces(war: War, squadron: Squadron, engagement: Engagement) -> list[Piece]:
    def value(ship: Ship) -> Fraction:
        design, tables = war.design_of(ship), war.tables.full_thrust
        return hulls.battle_value(ship, design, tables) if engagement.cut_counts_fighters else hulls.value(ship, design)

    return [
        Piece(
            ship.id,
            ship.design,
            value(ship),
            next((place for place, id in enumerate(engagement.first) if id in (ship.id, squadron.id)), None),
        )
        for ship in squadron.ships
    ]


def _units(war: War, squadron: Squadron, off_table: set[str]) -> list[Unit]:
    tables = war.tables.full_thrust
    units = [hulls.as_unit(each, war.design_of(each), squadron.owner, squadron.name, tables) for each in squadron.ships]
    crews_count = war.settings.campaign_effects and war.settings.scenarios == "missions"
    for unit, ship in zip(units, squadron.ships, strict=True):
        unit.off_table = unit.id in off_table
        if ship.crew != "trained":
            unit.notes.append(f"{ship.crew.title()} crew{f': {CREWS[ship.crew]}' if crews_count else ''}.")
    if squadron.admiral is not None:
        flagship = max(units, key=lambda unit: (not unit.off_table, unit.points))
        flagship.tracks.append(Track("leader", 1, label=f"Admiral {squadron.admiral:+}"))
    return units


def describe_cut(war: War, sides: list[Side]) -> list[Section]:
    off = [unit for side in sides for unit in side.units if unit.off_table]
    if not off:
        return []
    lines = [
        f"This battle is cut to {war.settings.naval_table_limit:,} points a side, at the same odds. Ships left off the "
        f"table lose {war.settings.off_table_losses:.0%} of the share that their side loses on it, by dice."
    ]
    for empire in dict.fromkeys(unit.empire for unit in off):
        classes = Counter(unit.design for unit in off if unit.empire == empire)
        lines.append(f"{empire} leaves off {listed(f'{count} x {design}' for design, count in classes.items())}.")
    return [Section("Cut to fit the table", lines)]


def off_table_losses(war: War, engagement: Engagement, outcome: Outcome, ctx: Context) -> Outcome:
    """Those left off lose part of the share lost on the table, taken as dice losses are."""
    fates, empires = dict(outcome.fates), engagement.empires
    for side, squadrons in zip(naval_sides(war, engagement), squadrons_in(war, engagement), strict=True):
        fielded, off = [unit for unit in side.units if not unit.off_table], {u.id for u in side.units if u.off_table}
        if not off:
            continue
        left = sum(value_left(unit, outcome.fates.get(unit.id, Fate())) for unit in fielded)
        share = (1 - left / sum((unit.value for unit in fielded), Fraction(0))) * war.settings.off_table_share
        ships = [ship for squadron in squadrons for ship in squadron.ships if ship.id in off]
        rest = Squadron("", f"The force that {listed(side.empires)} left off the table", "", engagement.hex, ships)
        if share:
            loss, purpose = share * war.value([rest]), f"{engagement.id}/off table"
            taken = suffer(rest, loss, war.designs, war.tables.full_thrust, ctx.dice, purpose)
            fates |= taken.fates
            for line in taken.log:
                ctx.tell(line, empires, News.DICE, battle=engagement.id)
    return replace(outcome, fates=fates)
