"""What each system can build and hire, and at what price."""

from fleetthrust.core.output.sections import Cell, Description, Facts, Json, Section, Table
from fleetthrust.rulesets.galactic.catalogue import CREW, STAFF
from fleetthrust.rulesets.galactic.economy import building
from fleetthrust.rulesets.galactic.war import War


def yards(war: War, team: str | None) -> Description[Json]:
    table, found, offers = war.tables.galactic_units, [], list[Facts]()
    for name in [team] if team else war.state.teams:
        for planet in war.holdings(name):
            rows: list[list[Cell]] = []
            for title, design in table.designs.items():
                if not building.cannot_build(war, name, title, planet):
                    rows.append([title, *building.price(war, name, design, planet), building.build_days(war, design)])
            if "academy" in planet.centres:
                rows += [[who, table.hire.crew, 0, building.training_days(war, name, who, planet)] for who in CREW]
            rows += [[who, table.hire.staff, 0, 0] for who in STAFF]
            centres = f"Centres: {', '.join(planet.centres) or 'none'}."
            found.append(Section(f"{name}: {planet.name}", [centres], Table(["What", "GC", "% off", "Days"], rows)))
            offers += [
                {"empire": name, "at": planet.name, "what": row[0], "price": row[1], "days": row[3]} for row in rows
            ]
    return Description(
        found or [Section("Yards", ["No system can build until the campaign's picks are made."])], offers
    )
