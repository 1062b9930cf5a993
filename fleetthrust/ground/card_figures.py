"""Looking up what a record card shows: dice, ranges and chits."""

from fleetthrust.core.output.wording import counted
from fleetthrust.ground.build import Build, mobility_label
from fleetthrust.ground.fitting import GRADES, MARKERS, Fitting
from fleetthrust.ground.forces import Band, Weapon
from fleetthrust.ground.pricing import MISSILES
from fleetthrust.ground.tables import GroundTables

BANDS = ("close", "medium", "long")
_SHOWN_ELSEWHERE = ("fire_control", "ecm", "pds", "stealth", "ablative", "reactive", "apsw", *MISSILES, *MARKERS)


def vehicle_facts(build: Build, tables: GroundTables) -> dict[str, str]:
    card, move = tables.card, tables.mobility[build.mobility].move
    stealth = sum(fitting.rating for fitting in build.of_kind("stealth"))
    signature = build.size + (card.walker_signature if build.moves_as("walker") else 0)
    effective = max(signature - stealth, 1)
    special, control = build.first("ablative", "reactive"), build.first("fire_control")
    ecm, pds = build.first("ecm"), build.first("pds")
    return {
        "Size": str(build.size),
        "Mobility": f"{mobility_label(build.mobility)}, {build.power.upper()}",
        "Base move": f'{move}"' if move else "crosses the table",
        "Basic signature": str(signature),
        "Stealth": str(stealth),
        "Effective signature": str(effective),
        "Target die": f"D{card.target_dice[min(effective, len(card.target_dice)) - 1]}",
        "Armour front/side": f"{build.armour}/{max(build.armour - 1, 0)}" + (f" {special.kind}" if special else ""),
        "Fire control": GRADES[control.grade] if control else "none",
        "ECM": f"{GRADES[ecm.grade]} D{card.ecm_dice[ecm.grade + 1]}" if ecm else f"none D{card.ecm_dice[0]}",
        "PDS": f"{GRADES[pds.grade]} D{card.pds_dice[pds.grade]}" if pds else "none",
    }


def vehicle_weapons(build: Build, tables: GroundTables) -> list[Weapon]:
    control = build.first("fire_control")
    dice = tables.card.firer_dice[control.grade if control else 0]
    weapons = []
    for gun in build.guns:
        row = tables.guns[gun.kind]
        bands = [
            Band(BANDS[band], reach, f"D{dice[band]}", f"{gun.rating} {row.chits[min(band, len(row.chits) - 1)]}")
            for band, reach in enumerate(row.ranges[str(gun.rating)])
        ]
        weapons.append(Weapon(gun.counted, gun.mount, bands))
    return weapons + [_missile(fitting, tables) for fitting in build.of_kind(*MISSILES)]


def vehicle_remarks(build: Build, tables: GroundTables) -> list[str]:
    card, guns = tables.card, 1 + build.count("apsw")
    remarks = [f'{counted(guns, "APSW")}, range {card.apsw_range}"']
    for fitting in build.fittings:
        if fitting.kind in ("team", "powered_team", "cargo"):
            remarks.append(f"carries {counted(fitting.count, fitting.label)}")
        elif fitting.kind == "ads":
            remarks.append(f'{fitting.label}: covers friends within {card.ads_cover}", aircraft to {card.ads_range}"')
        elif not fitting.gun and fitting.kind not in _SHOWN_ELSEWHERE:
            remarks.append(fitting.counted)
    if markers := build.of_kind(*MARKERS):
        remarks.append(f"ammunition: {', '.join(marker.counted for marker in markers)}")
    return remarks


def team_facts(troops: str, men: int, tables: GroundTables) -> dict[str, str]:
    team = tables.teams[troops]
    return {"Men": str(men), "Base move": f'{team.move}"', "Damage to kill": str(team.kill)}


def team_weapons(troops: str, fittings: list[Fitting], tables: GroundTables) -> list[Weapon]:
    team = tables.teams[troops]
    small_arms = Weapon("small arms", "", [Band("", team.range, "", counted(team.chits, "chit"))])
    return [small_arms, *(_missile(fitting, tables) for fitting in fittings if fitting.kind in MISSILES)]


def team_remarks(fittings: list[Fitting], tables: GroundTables) -> list[str]:
    card = tables.card
    remarks = [
        f'APSW, range {card.apsw_range}"' if fitting.kind == "apsw" else fitting.counted
        for fitting in fittings
        if fitting.kind not in MISSILES
    ]
    return remarks if fittings else [f'IAVR, range {card.iavr_range}"']


def _missile(fitting: Fitting, tables: GroundTables) -> Weapon:
    missile, die = tables.missiles[MISSILES[fitting.kind]], tables.card.guidance_dice[fitting.grade]
    return Weapon(fitting.counted, "", [Band("", missile.range, f"D{die}", f"{missile.chits} {missile.valid}")])
