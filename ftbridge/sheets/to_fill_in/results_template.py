"""A result file that lists every unit of a battle as it came to the table."""

from typing import Any

from fleetthrust.core.battle.brigade_results import STATES
from fleetthrust.core.battle.credit import enemies_on_table
from fleetthrust.core.battle.mission_results import aim_in_words, missions_of, with_missions
from fleetthrust.core.battle.model import NOBODY, Battle, Platoon, Track, Unit
from fleetthrust.core.battle.results import typed_names
from ftbridge.result_boxes import enemies, in_pack_order, platoons_in_play
from ftbridge.sheets.to_fill_in.toml_lines import explanation, inline, pair, switched_off, values_line


def results_template(campaign: str, battle: Battle) -> str:
    lines = [
        *explanation(f"{campaign}: the result of {battle.id}, the {battle.kind} battle at {battle.place}."),
        *explanation("Remove the # from each line that you need and change its value. The rest stays as it was."),
        *explanation("Try it with: ftbridge results check FILE. Hand it in with: ftbridge results submit FILE."),
        "",
        pair("battle", battle.id),
        "",
        *explanation(f"Who holds {battle.place} at the end? This line is always needed."),
        *values_line("held_by", [*battle.empires, NOBODY]),
        switched_off(pair("held_by", battle.empires[0])),
        "",
        *_missions(battle),
        *explanation('A status is "destroyed" or "withdrew".'),
        *explanation("If you like, name under destroyed_by the enemy that gets the credit for a loss or a capture."),
    ]
    if any(unit.kind == "ship" for unit in battle.units):
        lines += explanation("Give a ship's sheet as it stands at the end, earlier damage included.")
    if any(unit.platoons for unit in battle.units):
        lines += explanation(
            "Give a brigade's losses either as points_lost or under its platoons. A platoon takes how many of its "
            'elements ended in each state (destroyed = 2), or which (destroyed = ["B1", "B3"]), or its own '
            'points_lost, or one state for them all (status = "knocked-out").'
        )
    names = typed_names(battle)
    for empire in battle.empires:
        for unit in in_pack_order(battle, empire):
            about = ", ".join(filter(None, (empire, unit.group, unit.design)))
            lines += ["", *explanation(about), f"[[{unit.kind}s]]", pair("name", names[unit.id])]
            lines += _key("status", "destroyed")
            if victors := enemies_on_table(unit, battle):
                lines += _key("destroyed_by", names[victors[0].id])
            lines += _ship(unit, battle) if unit.kind == "ship" else _brigade(unit)
    return "\n".join(lines) + "\n"


def _missions(battle: Battle) -> list[str]:
    if not (missions := missions_of(battle)):
        return []
    return [
        *explanation("Whose missions succeeded? List each, or write [] for none. A mission left out wins nothing."),
        *(line for each in missions for line in explanation(f"{aim_in_words(each)} {each.test}", "  ")),
        *values_line("achieved", with_missions(battle)),
        switched_off(pair("achieved", missions[0].empires)),
        "",
    ]


def _ship(unit: Unit, battle: Battle) -> list[str]:
    lines = _key("hull_lost", unit.life.lost, f"of {unit.life.size}")
    if len(layers := unit.tracks_of("armour")) > 1:
        sizes = [layer.size for layer in layers]
        lines += _key("armour_lost", [layer.lost for layer in layers], f"of {sizes}, inner layer first")
    elif layers:
        lines += _key("armour_lost", layers[0].lost, f"of {layers[0].size}")
    if systems := unit.tracks_of("system"):
        lines += _key("systems_out", [track.id for track in systems if track.lost]) + _ids(systems)
    counted = {
        "spent": unit.tracks_of("ordnance"),
        "fighters_lost": unit.tracks_of("fighters"),
        "fighter_hits": unit.tracks_of("tally"),
    }
    for key, tracks in counted.items():
        if tracks:
            lines += _key(key, {track.id: track.lost for track in tracks}) + _ids(tracks)
    if unit.tracks_of("leader"):
        lines += _key("admiral_killed", True)
    captors = enemies(unit, battle)
    return lines + (_key("captured_by", captors[0]) if captors else [])


def _brigade(unit: Unit) -> list[str]:
    left = unit.can_lose
    lines = _key("points_lost", 0, f"in this battle, of the {left:,} that it came with; or give points_left instead")
    lines += _key("general_killed", True) if unit.tracks_of("leader") else []
    if platoons := platoons_in_play(unit):
        # One list and not a table each, so that a brigade with no line switched on has nothing under `platoons`.
        lines += ["platoons = [", *(line for platoon in platoons for line in _platoon(platoon)), "]"]
    return lines


def _platoon(platoon: Platoon) -> list[str]:
    designs: dict[str, list[str]] = {}
    for element in platoon.elements:
        designs.setdefault(element.design, []).append(element.id)
    about = "; ".join(f"{' '.join(ids)} {design}" for design, ids in designs.items())
    entry = inline({"name": platoon.id, **dict.fromkeys(STATES, 0)})
    return [*explanation(f"{platoon.name}: {about}", "  "), switched_off(f"{entry},")]


def _key(key: str, value: Any, hint: str = "") -> list[str]:
    return [switched_off(pair(key, value)) + (f"  ## {hint}" if hint else "")]


def _ids(tracks: list[Track]) -> list[str]:
    each = (f"{track.id} {track.label}" + (f" ({track.size})" if track.size > 1 else "") for track in tracks)
    return explanation(", ".join(each), "  ")
