"""A Fleet Thrust campaign as it grows tenfold, and as it ages.

A sector holds 30 systems, 300 ships in 60 squadrons, and 80 brigades, shared among eight empires. The large campaign
is ten sectors side by side. The week measured is the fourth, whose end opens a month: every empire hands in orders,
five squadrons in six sail, troops land, and the yards build.
"""

import shutil
import time

import tomli_w

from fleetthrust.rulesets.fleet_thrust.rules import FleetThrust
from fleetthrust.space.hexes import hex_at
from ftbridge import Campaign, Source
from ftbridge.commands.new import bundled_tables
from ftbridge.store import FILE_NAME
from tests.benchmarks.measure import Figure, command
from tests.benchmarks.packs import FTBRIDGE

EMPIRES = ["Red", "Blue", "Green", "Gold", "Grey", "Violet", "Black", "White"]
SYSTEMS, SQUADRONS, COLONIES, NEUTRALS = 30, 60, 16, 6  # to a sector; its other systems have a site
LINE = {"Paladin": 1, "Ranger": 1, "Sabre": 2, "Terrier": 1}
LIFT = {"Drover": 2, "Terrier": 3}


def turn_growth(folder):
    small, large = ready_to_turn(folder / "small", 1), ready_to_turn(folder / "large", 10)
    # A baseline is timed from outside, so its fresh copy is made here, while the other's clock is stopped.
    ready = []

    def measured():
        ready[:] = [_copy(small)]
        campaign, start = _copy(large), time.perf_counter()
        _whole_week(campaign)
        return time.perf_counter() - start

    return Figure(
        "a week with 300 systems and 3,000 ships: orders, moves, battles by dice and a month's opening",
        measured,
        "that week with 30 systems and 300 ships",
        lambda: _whole_week(ready[0]),
        limit=12,
        times_itself=True,
    )


def large_turn(folder):
    name = "`turn` with 300 systems and 3,000 ships, as far as its battles"
    return _against_status(name, ready_to_turn(folder / "large", 10))


def large_quiet_turn(folder):
    """With no battle to stop at, one command does the whole week and opens the month."""
    name = "`turn` with 300 systems and 3,000 ships, at peace, right through to a month's opening"
    return _against_status(name, ready_to_turn(folder / "large", 10, peace=True))


def old_status(folder):
    young, old = aged(folder / "young", 2), aged(folder / "old", 200)
    return Figure(
        name="status at turn 200, with 30 systems and 300 ships",
        measured=command(*FTBRIDGE, "-C", old, "status"),
        baseline_name="status at turn 2, with the same forces",
        baseline=command(*FTBRIDGE, "-C", young, "status"),
        limit=1.3,
    )


def ready_to_turn(folder, sectors, peace=False):
    """The folder of a campaign in its fourth week, with every empire's orders in."""
    campaign = _started(folder, sectors, peace)
    while campaign.turn_number < 4:
        campaign.turn()
    campaign.submit_orders(orders(sectors, peace))
    return folder


def aged(folder, turn):
    """The squadrons sail out and back, month after month, at peace so that none is lost."""
    campaign = _started(folder, 1, peace=True, politics=False)
    while campaign.turn_number < turn:
        if campaign.turn_number % 4 == 1:
            post = _goal if campaign.turn_number % 8 == 1 else _home
            moves = {empire: {"move": _moves(empire, 1, post)} for empire in EMPIRES}
            campaign.submit_orders([_source(empire, each) for empire, each in moves.items()])
        campaign.turn()
    return folder


def orders(sectors, peace=False):
    return [
        _source(
            empire,
            {
                "move": _moves(empire, sectors, _goal),
                "land": [
                    {"unit": _name("Marines", sector, 2 * seat + n), "at": _name("Star", sector, _target(seat, peace))}
                    for sector in range(sectors)
                    for n in range(2)
                ],
                "build": [
                    {"design": design, "at": _name("Star", sector, seat)}
                    for sector in range(sectors)
                    for design in ("Sabre", "regular")
                ],
            },
        )
        for seat, empire in enumerate(EMPIRES)
    ]


def setup(sectors, peace=False, **settings):
    lists = {"systems": [], "colonies": [], "sites": [], "squadrons": [], "brigades": []}
    for sector in range(sectors):
        _add_planets(lists, sector)
        _add_forces(lists, sector)
    return {
        "name": "Scale",
        "settings": {"opening-politics": False, **settings},
        "empires": [{"name": name, "treasury": 2000 * sectors} for name in EMPIRES],
        "peace": [EMPIRES] if peace else [],
        "designs": bundled_tables(FleetThrust)["fleet-thrust"]["start"]["designs"],
        **lists,
    }


def _add_planets(lists, sector):
    for number in range(SYSTEMS):
        name, place = _name("Star", sector, number), number * 7 % SYSTEMS  # which scatters each empire's systems
        hex = hex_at(2 + 4 * (sector % 4 * 6 + place % 6), 2 + 4 * (sector // 4 * 5 + place // 6))
        lists["systems"].append({"name": name, "hex": hex})
        if number < COLONIES:
            size, yard, owner = *((6, 1000) if number < 8 else (2, 500)), EMPIRES[number % 8]
            lists["colonies"].append({"name": name, "at": name, "owner": owner, "size": size, "yard": yard})
            lists["brigades"] += [
                {"name": f"{name} Militia {n}", "owner": owner, "type": "militia", "at": f"{name}/{n}"}
                for n in range(1, size + 1)
            ]
        elif number < COLONIES + NEUTRALS:
            lists["colonies"].append({"name": name, "at": name, "size": 2})
        else:
            lists["sites"].append({"name": name, "at": name})


def _add_forces(lists, sector):
    for number in range(SQUADRONS):
        name, owner = _name("Squadron", sector, number), EMPIRES[number % 8]
        ships = [{"design": design, "count": count} for design, count in (LIFT if number < 8 else LINE).items()]
        lists["squadrons"].append(
            {"name": name, "owner": owner, "at": _home(sector, number), "ships": ships, "admiral": "roll"}
        )
        lists["brigades"] += [
            {"name": _name("Marines", sector, 2 * number + n), "owner": owner, "type": "regular", "aboard": name}
            for n in range(2 if number < 8 else 0)
        ]


def _name(kind, sector, number):
    return f"{kind} {sector + 1}-{number + 1}"


def _target(seat, peace):
    """The next empire's second colony, or at peace a neutral one."""
    return COLONIES + seat % NEUTRALS if peace else 8 + (seat + 1) % 8


def _home(sector, number):
    """Each empire's transports, and one escort, wait in a corner of its neighbour's system."""
    if number < 16:
        return f"{_name('Star', sector, _target(number % 8, peace=False))}.N"
    return _name("Star", sector, number % COLONIES)


def _goal(sector, number):
    """Those close in on the planet, and the rest cross the sector."""
    return _name("Star", sector, _target(number % 8, peace=False) if number < 16 else (number * 11 + 1) % SYSTEMS)


def _moves(empire, sectors, post):
    return [
        {"unit": _name("Squadron", sector, number), "to": post(sector, number)}
        for sector in range(sectors)
        for number in range(EMPIRES.index(empire), SQUADRONS, 8)
        if not 24 <= number < 34  # these guard the colonies
    ]


def _source(empire, orders):
    return Source(f"{empire}.toml", tomli_w.dumps({"empire": empire, **orders}))


def _started(folder, sectors, peace, **settings):
    text = tomli_w.dumps(setup(sectors, peace, **settings))
    return Campaign.create(folder, setup=Source("setup.toml", text), seed="benchmark")


def _whole_week(campaign):
    campaign.turn()
    campaign.resolve(all=True)
    campaign.turn()


def _copy(folder):
    copy = folder.with_suffix(".copy")
    copy.mkdir(exist_ok=True)
    shutil.copy(folder / FILE_NAME, copy)
    return Campaign.open(copy)


def _against_status(name, campaign):
    """Putting the campaign back before each run is timed too, which errs on the slow side."""
    sample = campaign.with_name("sample")
    command(*FTBRIDGE, "new", sample, "--sample", "ember-reach")()
    return Figure(
        name=name,
        measured=lambda: command(*FTBRIDGE, "-C", _copy(campaign).folder, "turn")(),
        baseline_name="status on the sample",
        baseline=command(*FTBRIDGE, "-C", sample, "status"),
        limit=5,
        megabytes=300,
    )


FIGURES = [turn_growth, large_turn, large_quiet_turn, old_status]
