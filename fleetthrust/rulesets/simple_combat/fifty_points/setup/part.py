"""The setup file, and the zone that it makes: the powers, their opening groups, and the systems."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any

from pydantic import Field

from fleetthrust.core.dice import Dice
from fleetthrust.core.engine.context import Context
from fleetthrust.core.forms.base import AnyCase, Name, OneOrMore
from fleetthrust.core.forms.names import fold, match, unused
from fleetthrust.core.output.introduction import Introduction
from fleetthrust.core.problems import Problems, Refused
from fleetthrust.core.ruleset import EmpireEntry, Setup, SetupForm
from fleetthrust.rulesets.simple_combat.combat.dice import by_lot
from fleetthrust.rulesets.simple_combat.fifty_points import grid
from fleetthrust.rulesets.simple_combat.fifty_points.settings import FiftyPointsSettings
from fleetthrust.rulesets.simple_combat.fifty_points.state import (
    DOCTRINES,
    LOCALS,
    PIRATES,
    Doctrine,
    Fleet,
    Power,
    Settlement,
    System,
)
from fleetthrust.rulesets.simple_combat.fifty_points.war import ENTRY, War
from fleetthrust.space.planet_list import read_planet_list


class PowerForm(EmpireEntry):
    """A power. Without a doctrine it takes the first that is free."""

    doctrine: Annotated[Doctrine, AnyCase] | None = None
    ship_names: Annotated[list[Name], Field(max_length=500), OneOrMore] = Field(default_factory=list)


class FiftyPointsSetupForm(SetupForm):
    attachments = ("planet_list",)

    settings: FiftyPointsSettings = Field(default_factory=lambda: FiftyPointsSettings.model_validate({}))
    empires: list[PowerForm]
    sectors: Annotated[list[Name], Field(min_length=3, max_length=3)] = ["West", "Middle", "East"]  # noqa: RUF012
    planet_list: str | None = None


SEATS = "Fifty Points is for 1 to 3 players, not {}."


class FiftyPointsSetup(Setup[Settlement]):
    introduction = Introduction(
        "Explore and settle 51 systems by talks, subterfuge or force, and guard your convoys from pirates. A long "
        "game of quick turns, good for one player alone.",
        range(1, 4),
        "70 quick turns or more",
        "Not needed. Quick dice settle a fight, or you can play it with any starships.",
        {"verdant-march": "Three players race to settle the zone: one by talks, one by force and one by stealth."},
    )

    def generate(self, players: Sequence[str], dice: Dice) -> dict[str, Any]:
        """Two players get the doctrines that are alike. Three draw for them."""
        if not 1 <= len(players) <= len(DOCTRINES):
            raise Refused(SEATS.format(len(players)))
        doctrines = dice.draw("doctrines", DOCTRINES) if len(players) == len(DOCTRINES) else ["diplomatic", "covert"]
        empires = [{"name": name, "doctrine": doctrine} for name, doctrine in zip(players, doctrines, strict=False)]
        return {"empires": empires, "settings": {"logs-needed": 0}}

    def places(self, setup: dict[str, Any], state: Settlement) -> list[str]:
        return [each.name for each in state.systems]

    def rename(self, setup: dict[str, Any], state: Settlement, names: Mapping[str, str]) -> dict[str, Any]:
        # Only the names in a planet list matter here.
        listed = enumerate((names.get(each.name, each.name) for each in state.systems), 1)
        return setup | {"planet_list": "\n".join(f"{number}. {name} (I.1) -- Commercial" for number, name in listed)}

    def start(self, setup: FiftyPointsSetupForm, ctx: Context) -> Settlement:
        size, problems = self.rules.tables.fifty_points.zone, Problems()
        state = Settlement(size.sector_width * len(setup.sectors), size.sector_height, list(setup.sectors), {}, [])
        war = self.rules.war(state)
        entries = by_lot(usual_entries(state, len(setup.empires)), "entries", ctx)
        _seat(war, setup, entries, problems)
        if len({fold(name) for name in state.sectors}) < len(state.sectors):
            problems.at("sectors").add("Each sector needs a name of its own.")
        names = iter(_planet_names(war, setup, problems))
        problems.refuse()
        kept_clear = {*usual_entries(state, 2), *usual_entries(state, 3)}  # for latecomers too
        for number, sector in enumerate(state.sectors):
            columns = range(number * size.sector_width, (number + 1) * size.sector_width)
            free = [each for each in war.squares if grid.position(each)[0] in columns and each not in kept_clear]
            for count in range(size.systems):
                square = free.pop(ctx.dice.roll(f"sector {number + 1}/system {count + 1}", len(free)) - 1)
                state.systems.append(System(next(names), square, sector))
        for power in state.powers.values():
            opening_group(war, power)
        return state


def usual_entries(state: Settlement, powers: int) -> list[str]:
    """Two face each other from the sides. Of three, none is hemmed in between the others."""
    width, height = state.width, state.height
    if powers <= 2:
        return [grid.square(0, height // 2), grid.square(width - 1, height // 2)][:powers]
    return [grid.square(width // 4, 0), grid.square(width - 1 - width // 4, 0), grid.square(width // 2, height - 1)]


def opening_group(war: War, power: Power) -> Fleet:
    fleet = war.form_fleet(power.name, power.entry, [], "First Fleet")
    for kind, count in war.table.opening_group.items():
        for _ in range(count):
            fleet.ships.append(war.commission(power.name, kind))
    return fleet


def _seat(war: War, setup: FiftyPointsSetupForm, entries: list[str], problems: Problems) -> None:
    if not 1 <= len(setup.empires) <= len(DOCTRINES):
        problems.at("empires").add(SEATS.format(len(setup.empires)))
        return
    powers = war.state.powers
    free = [each for each in DOCTRINES if all(each != form.doctrine for form in setup.empires)]
    for (form, place), entry in zip(problems.each("empires", setup.empires), entries, strict=False):
        if match(form.name, (PIRATES, LOCALS)):
            place.at("name").add(f'"{form.name}" is what the game calls its own forces. Choose another name.')
        elif match(form.name, powers):
            place.at("name").add(f"{form.name} is listed twice.")
        doctrine = form.doctrine or free.pop(0)
        if any(each.doctrine == doctrine for each in powers.values()):
            place.at("doctrine").add(f"Only one power can have the {doctrine} doctrine.")
        powers[form.name] = Power(form.name, doctrine, entry, list(form.ship_names))


def _planet_names(war: War, setup: FiftyPointsSetupForm, problems: Problems) -> list[str]:
    """The group's own first. The bundled ones make up a short list."""
    place, wanted = problems.at("planet_list"), war.table.zone.systems * len(war.state.sectors)
    names = [] if setup.planet_list is None else [each.name for each in read_planet_list(setup.planet_list, place)]
    if len(names) > wanted:
        place.add(f"The list has {len(names)} planets, but the zone has room for {wanted}.")
    for name in names:
        if match(name, (ENTRY, *war.squares)):
            place.add(f'A planet cannot be called "{name}", which orders use for a square.')
    for name in war.table.planet_names:
        if not match(name, names):
            names.append(name)
    while len(names) < wanted:
        names.append(unused("System", names))
    return names
