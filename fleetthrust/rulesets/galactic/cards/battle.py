"""The orders that a force can take in its round of a battle."""

from collections.abc import Iterator

from fleetthrust.core.output.cards import Action, Option, Pick
from fleetthrust.core.output.wording import counted
from fleetthrust.rulesets.galactic import roster
from fleetthrust.rulesets.galactic.combat.actions import Engagement, Fighter
from fleetthrust.rulesets.galactic.combat.rounds import round_of
from fleetthrust.rulesets.galactic.state import Force
from fleetthrust.rulesets.galactic.war import War

HOLD = Action(
    "hold", "Do nothing this round", {"hold": True}, help="With no order at all, the round is played for you."
)


def round_actions(war: War, force: Force) -> Iterator[Action]:
    field = round_of(war, force.team)
    if field is None or force.id not in field.forces:
        return
    able = [each for each in field.side(force.team) if each.force == force.id and (each.ap or each.trooper)]

    def units(key: str, among: list[Fighter], label: str = "Unit") -> Pick:
        return Pick(key, label, "one", [_option(field, each) for each in among])

    armed = sorted((each for each in able if each.firing), key=field.stowed)
    guns = Pick("guns", "Guns", "number", required=False, least=1, most=max((u.firing for u in armed), default=1))
    about = "Each gun takes 1 action point. All of them fire, unless you say how many."
    yield Action(
        "attack", "Attack", {}, [units("unit", armed), units("target", field.targets(), "Target"), guns], about
    )
    limits = field.table.ranges
    ranges = [Option(str(each), f"Range {each}") for each in range(limits.farthest, limits.nearest - 1, -1)]
    picks = [units("unit", [each for each in able if not each.small]), Pick("range", "To", "one", ranges)]
    about = "Closer, a unit hits harder and is hit harder. In space each step takes 1 action point."
    yield Action("manoeuvre", "Change range", {}, picks, about)
    about = "It takes 1 of the carrier's action points. The craft can then attack in this round."
    yield Action("launch", "Launch a craft", {}, [units("launch", [each for each in able if each.carrier])], about)
    damaged = [each for each in able if each.damage and not each.carrier and field.fight.zone != "ground"]
    most = max((each.crew for each in damaged), default=1)
    points = Pick("points", "Action points", "number", default=1, least=1, most=most)
    yield Action("repair", "Repair", {}, [units("unit", damaged), points])
    if all(field.can_spend(each) for each in field.movers(force)):
        about = "The whole force leaves the battle, for 1 action point a unit."
        yield Action("withdraw", "Withdraw", {"withdraw": force.name}, help=about)
    if not roster.cannot_jump(war, force):
        to = Pick("to", "To", "place", [Option(each, place=each) for each in field.ways_out(force.team)])
        yield Action("hyperspace", "Jump away", {"fleet": force.name}, [to], "It takes all the fleet's action points.")
    yield HOLD


def _option(field: Engagement, unit: Fighter) -> Option:
    facts = [unit.design, f"{unit.left} of {unit.dur} left", f"range {field.range_of(unit)}"]
    if field.stowed(unit):
        facts.append("in its hangar")
    elif unit.team == field.fight.acting:
        facts += [counted(unit.firing, "gun"), counted(field.can_spend(unit), "action point")]
    return Option(unit.name, note=", ".join(facts))
