"""How Sector Assault is read, where players might read it otherwise."""

RULINGS = [
    "assault-map: five systems in a line with an open space between each, and one step a turn. Turn 1 is the fight "
    "for the starting system. Enemies that would pass each other meet in the open space.",
    "random-fleet: d6 less the disadvantage, in heavy cruisers. One meets a side's first arrival in a system, and "
    "each entry to an unheld or unguarded enemy one, before any guard is fought.",
    "random-survivors: victorious random ships join the other side, and restart any unfinished yard for it. Those "
    "that leave a fight are gone. A captured warship joins its captor.",
    "solo play: the side with no player starts with no fleet. Its random survivors stand guard, and never move.",
    "open-space: a convoy (3 in 6), then an enemy fleet (2 in 6), each turn there. Stopping a convoy takes 3 "
    "freighters destroyed or captured and every escort at 10 damage, within 5 volleys. A convoy never leaves early, "
    "and its hunter stays in the open space, however the fight ends.",
    "captured-freighters: every third capture shrinks enemy random fleets by one more, unless the setting says not.",
    "assault-yards: one in each held system, by three ships in three turns running. It builds a cruiser every three "
    "turns. Building a yard or a ship, or repairing in place, draws an attack on 4-6, rolled once for each space. "
    "Fewer ships reset the work. Ships cost nothing, repairs are complete, and line of sight means the same space.",
    "reserves: a side's six soundest ships in a space fight, with its yard. Any others wait for the next fight.",
    "falling back: a side that leaves goes back the way it came, or else towards home, and scuttles its yard there. "
    "The skilled rule never takes a side away from its yard or its reserves.",
    "holding: a system goes to the only side in it at the end of a turn. Falling back into one does not win it.",
    "assault-score: a point for each yard (to 5), fleet ship (to 6) and reserve (to 6). All five systems and 13 "
    "points at the end of a turn win. A side with no ship and no yard loses.",
]
