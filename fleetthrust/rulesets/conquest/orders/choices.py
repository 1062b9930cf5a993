"""The orders to fleets that an empire could give now."""

from typing import get_args

from fleetthrust.core.ruleset import Choice
from fleetthrust.rulesets.conquest.combat.engagements import in_contact, scan_words
from fleetthrust.rulesets.conquest.movement import speed
from fleetthrust.rulesets.conquest.state import FULL_ROSTER, Fleet, Stance, Standing, Wing
from fleetthrust.rulesets.conquest.war import War
from fleetthrust.space.hexes import distance


def monthly_choices(war: War, empire: str) -> list[Choice]:
    choices = []
    for fleet in (each for each in war.fleets_of(empire) if not war.is_base(each)):
        name, world, who = fleet.name, war.world_at(fleet.hex), {"fleet": fleet.name}
        if reach := speed(war, fleet):
            worlds = sorted(war.state.worlds.values(), key=lambda each: distance(each.hex, fleet.hex))
            places = [each.name for each in worlds if each is not world]
            places += [
                hex for hex in war.state.hexes if 0 < distance(hex, fleet.hex) <= reach and not war.world_at(hex)
            ]
            about = f"Move {name} from {war.place(fleet.hex)}, up to {reach} a turn."
            choices.append(Choice("move", about, who | {"to": places[0]}, {"to": places}))
        about = f"Give {name} a standing choice, so that the turn need not wait for you."
        choices.append(Choice("stance", about, who | {"choice": "attack"}, {"choice": list(get_args(Standing))}))
        if world and world.owner == empire and world.marines and any(war.room_in(ship) for ship in fleet.ships):
            choices.append(Choice("embark", f"Embark marines from the {world.marines} at {world.name}.", who))
        choices += _landing(war, fleet)
        if len(ships := [ship.name for ship in fleet.ships]) > 1:
            example = {"fleet": f"{name[:60]} Detachment", "ships": ships[-1:]}
            choices.append(Choice("organise", f"Detach ships from {name}.", example, {"ships": ships}))
        here = (each for each in war.fleets_at(fleet.hex) if each.owner == empire and not war.is_base(each))
        if others := [each.name for each in here if each is not fleet]:
            merger = {"fleet": name, "merge": others[:1]}
            choices.append(Choice("organise", f"Merge fleets into {name}.", merger, {"merge": others}))
    for ship, _ in war.ships_of(empire):
        for group in war.design(ship).groups if war.settings.fighter_quality else ():
            if (pilots := war.state.wings.get(f"{ship.id}/{group}", Wing()).pilots) < FULL_ROSTER:
                about = f"Add to the {pilots} pilots of {group} on {ship.name}."
                choices.append(Choice("pilots", about, {"ship": ship.name, "group": group, "add": 1}))
    return choices


def scan_choices(war: War, empire: str) -> list[Choice]:
    choices = []
    for fleet in in_contact(war, empire):
        seen = "; ".join(f"{each.owner}: {scan_words(each.scan)}" for each in war.fleets_at(fleet.hex) if each.scan)
        about = f"{fleet.name} at {war.place(fleet.hex)} scans {seen or 'no ships'}. Attack, retreat or loiter."
        example = {"fleet": fleet.name, "choice": fleet.stance}
        choices += [Choice("stance", about, example, {"choice": list(get_args(Stance))}), *_landing(war, fleet)]
    return choices


def _landing(war: War, fleet: Fleet) -> list[Choice]:
    about = f"Land the {war.marines_in(fleet)} marines of {fleet.name} on the world where its move ends."
    return [Choice("land", about, {"fleet": fleet.name})] if war.marines_in(fleet) else []
