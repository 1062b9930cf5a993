"""Forces as players read them, and the orders that they could give."""

from dataclasses import asdict
from typing import Any

from fleetthrust.core.output.sections import Cell, Description, Section, Table
from fleetthrust.core.problems import Problems
from fleetthrust.core.ruleset import Choice
from fleetthrust.rulesets.galactic import flights, organising, production, roster
from fleetthrust.rulesets.galactic.catalogue import CREW, STAFF
from fleetthrust.rulesets.galactic.force_state import Craft, Force
from fleetthrust.rulesets.galactic.war import War


def notes(war: War, craft: Craft) -> list[str]:
    found = [*roster.roles(war, craft), *(each.name for each in roster.leaders_on(war, craft)), *craft.posts]
    if craft.carrier:
        found.append(f"aboard {war.forces.craft[craft.carrier].name}")
    if craft.passengers:
        found.append(f"carries {roster.in_words(craft.passengers)}")
    if short := roster.short_of(war, craft):
        found.append(f"short of {roster.in_words(short)}")
    return found


def _section(war: War, force: Force) -> Section:
    where = (
        f"bound for {force.voyage.to}, due at hour {force.voyage.arrives}"
        if force.voyage
        else f"{force.planet}, {force.zone}"
    )
    classed = force.kind in ("fleet", "defence")
    letter = f"class {roster.fleet_class(war, roster.ships_of(war, force))[0]} " if classed else ""
    lines = [f"{force.team}'s {letter}{force.kind}: {where}; {roster.action_points(war, force)} AP."]
    lines += [f"On foot: {roster.in_words(force.people)}."] * bool(force.people)
    rows: list[list[Cell]] = []
    for craft in roster.craft_of(war, force):
        its, guns = roster.rating(war, craft), roster.design_of(war, craft).guns
        rows.append(
            [
                craft.name,
                craft.design,
                its.ucr,
                f"{its.dur - craft.damage}/{its.dur}",
                f"{guns} x {its.dmg}",
                its.ap,
                "; ".join(notes(war, craft)),
            ]
        )
    return Section(
        force.name, lines, Table(["Unit", "Design", "UCR", "DUR", "DMG", "AP", "Notes"], rows) if rows else None
    )


def sections(war: War, team: str) -> list[Section]:
    found = [_section(war, each) for each in war.groups(team)]
    rows: list[list[Cell]] = [
        [each.what, each.count, each.planet, each.due] for each in war.forces.works if each.team == team
    ]
    return found + [
        Section(f"{team}: building and training", [], Table(["What", "Count", "At", "Ready at hour"], rows))
    ] * bool(rows)


def data(war: War, team: str) -> dict[str, Any]:
    groups = [
        asdict(force)
        | {"ap": roster.action_points(war, force), "units": [asdict(each) for each in roster.craft_of(war, force)]}
        for force in war.groups(team)
    ]
    return {"forces": groups, "works": [asdict(each) for each in war.forces.works if each.team == team]}


def yards(war: War, team: str | None) -> Description:
    table, found, offers = war.tables.galactic_units, [], []
    for name in [team] if team else war.state.teams:
        for planet in war.holdings(name):
            rows: list[list[Cell]] = []
            for title, design in table.designs.items():
                if not production.cannot_build(war, name, title, planet):
                    rows.append(
                        [title, *production.price(war, name, design, planet), production.build_days(war, design)]
                    )
            if "academy" in planet.centres:
                rows += [[who, table.hire.crew, 0, production.training_days(war, name, who, planet)] for who in CREW]
            rows += [[who, table.hire.staff, 0, 0] for who in STAFF]
            centres = f"Centres: {', '.join(planet.centres) or 'none'}."
            found.append(Section(f"{name}: {planet.name}", [centres], Table(["What", "GC", "% off", "Days"], rows)))
            offers += [
                {"empire": name, "at": planet.name, "what": row[0], "price": row[1], "days": row[3]} for row in rows
            ]
    return Description(
        found or [Section("Yards", ["No system can build until the campaign's picks are made."])], offers
    )


def designs(war: War, typed: str | None = None) -> Description:
    """The whole catalogue, or the one design named."""
    table, problems = war.tables.galactic_units.designs, Problems()
    if typed is not None:
        named = problems.name(typed, table, "design")
        problems.refuse()
        table = {str(named): table[str(named)]}
    rows: list[list[Cell]] = [
        [
            name,
            f"{each.size} {each.kind}".replace("-craft", ""),
            each.cost,
            each.ucr,
            each.dur,
            f"{each.guns} x {each.dmg}",
            ", ".join(f"{count} {who}" for who, count in each.crew.items()),
            each.transport,
            each.hangar,
            "yes" if each.hyperdrive else "no",
        ]
        for name, each in table.items()
    ]
    columns = ["Design", "Kind", "GC", "UCR", "DUR", "DMG", "Crew", "Berths", "Hangar", "Jumps"]
    lines = ["The campaign's text gives no unit statistics: the bundled designs are this program's own."]
    return Description(
        [Section("Designs", lines, Table(columns, rows))],
        [{"name": name, **asdict(each)} for name, each in table.items()],
    )


def choices(war: War, team: str, money: int) -> list[Choice]:
    found: list[Choice] = []

    def offer(order: str, about: str, **options: list[str]) -> None:
        if all(options.values()):
            example: dict[str, Any] = {
                key: values[:1] if key == "ships" else values[0] for key, values in options.items()
            }
            found.append(Choice(order, about, example.get(order, example), options))

    table, held = war.tables.galactic_units, war.holdings(team)
    for planet in held:
        open_to = [
            name
            for name, each in table.designs.items()
            if not production.cannot_build(war, team, name, planet)
            and production.price(war, team, each, planet)[0] <= money
        ]
        offer("build", f"Build at {planet.name}.", design=open_to * war.is_action_day, at=[planet.name])
        offer("hire", f"Hire at {planet.name}.", who=[*CREW * ("academy" in planet.centres), *STAFF], at=[planet.name])
    free = [each for each in war.groups(team) if each.planet and not roster.engaged(war, each)]
    craft = [each for force in free for each in roster.craft_of(war, force)]
    units, kinds = [each.name for each in craft], {each.name: roster.design_of(war, each).kind for each in craft}
    fleets = [each for each in free if each.zone != "ground"]
    pools = roster.spare(war, free)
    spare = [who for who in roster.PEOPLE if roster.count_in(pools, who)]
    if ships := [each.name for each in craft if roster.design_of(war, each).flies]:
        example = {
            "fleet": next((each.name for each in fleets if each.kind != "flight"), "New Fleet"),
            "ships": ships[:1],
        }
        found.append(Choice("organise", "Put ships into a fleet, or name a new one.", example, {"ships": ships}))
    offer(
        "lay_up",
        "Base a unit planetside.",
        lay_up=[
            each.name
            for force in fleets
            if any(force.planet == planet.name for planet in held)
            for each in roster.craft_of(war, force)
        ],
    )
    offer("crew", "Crew a unit.", crew=[each.name for each in craft if roster.short_of(war, each)])
    offer(
        "load",
        "Load a hangar.",
        unit=[name for name in units if kinds[name] not in ("capital", "emplacement")],
        onto=[each.name for each in craft if roster.free_bays(war, each) > 0],
    )
    for who in spare:
        if who in organising.POSTS:
            offer(
                "post",
                f"Post your {who}.",
                who=[who],
                unit=[each.name for each in craft if organising.seat_for(war, who, each) is not None],
            )
    offer(
        "board",
        "Put a leader or passengers aboard.",
        who=[*(each.name for each in war.leaders(team)), *spare],
        unit=units,
    )
    for zone in ("orbit", "deep-space"):
        elsewhere = (each for each in craft if war.forces.groups[each.force].zone != zone)
        able = [each.name for each in elsewhere if not flights.cannot_fly(war, each)]
        offer("fly", f"Fly a small craft to {zone.replace('-', ' ')}.", unit=able, zone=[zone])
    over = [each for each in fleets if each.zone == "orbit" and war.state.planets[each.planet or ""].ground]
    offer("land", "Land an army.", fleet=[each.name for each in over])
    offer("embark", "Take up an army.", embark=[each.name for each in over if organising.army_below(war, each)])
    offer(
        "negotiate",
        "Send down the Consular Ship.",
        negotiate=[
            force.name
            for force in over
            if any("consular-ship" in roster.roles(war, each) for each in roster.craft_of(war, force))
        ],
    )
    if war.is_action_day and roster.unit_count(war, team) > war.unit_limit(team):
        offer("release", "Pick what goes, to meet the unit limit.", what=[*spare, *units])
    return found
