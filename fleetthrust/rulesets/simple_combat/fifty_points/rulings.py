"""How Fifty Points is read, where players might read it otherwise."""

RULINGS = [
    "doctrines: a power is diplomatic, military or covert, and the materials are ore and crystal.",
    "fifty-map: three sectors side by side, with systems placed by dice, and an entry square on the edge for each of "
    "one to three powers. One square a turn, diagonals allowed. A turn is calamity, move, contact, combat, talks, "
    "building. Where several powers would act in one square, dice say who is first.",
    "rivals: powers fight only when one orders it, and a rival's system can be taken only by force.",
    "falling back: a fleet that leaves or is beaten goes back a square, the way it came or else towards its entry, "
    "and holds. Local ships and installations never leave: if a power beats them, they are lost. So is a captured "
    "installation.",
    "yard-materials: three yards are free. Each later one takes five loads with at least one of each material, or by "
    "the setting five of each.",
    "yards: one can stand in any square outside a rival's system. It repairs ships and restores their parties.",
    "ship-materials: a load of each material makes 15 units, and a yard opens with 15. A CV costs 15, a CA 5, a DD 3, "
    "and an FR or CS nothing. A yard builds one ship at a time, and no other class. There is no upkeep.",
    "refineries: one load a turn, in a system of yours with materials. A freighter carries one load.",
    "survey: one roll on first contact, with four finds in each sector, each of both materials. The last systems "
    "succeed if that is needed to make four.",
    "convoy: freighters that leave your entry square together, reach a system of yours and return count as one.",
    "pirates: d3 ships from the chart, with 2 and 12 rolled again. Their make changes nothing. Work other than "
    "building a yard is tested on its even turns. Beating them clears the system, and they dominate one where they "
    "win or find no defender.",
    "hijack: beat the escort and take the freighters, which cannot fall back with it. Pirates then attack a system of "
    "yours 1 time in 6, or by the setting n times in 6 on the nth.",
    "calamity: each power rolls. Lost contact stops a colony's output for a turn, a revolt makes it neutral, and "
    "satellites go wrong only where there are some. One with no valid target has no effect.",
    'defence-rating: 2d6 - 1, with 12 rolled again, fixed on first contact. "Less than six" is d5 and "any number" '
    "d3, and other choices are at even odds. Ships fight first, then installations.",
    "planet-assault: the planet never fires. Each turn a fleet may bombard, killing a team for each full 4 points, and "
    "then board with all its parties. With no team left it is taken. After 50 deaths by bombardment the claim waits 5 "
    "turns.",
    "negotiation: any fleet can negotiate. Tries run on consecutive turns, and leaving restarts them. Beating the "
    "pirates there makes each try 5 in 6. Failure and closure bind only that power. The forces of a system that is "
    "won over stand down.",
    "off-doctrine: talks and subterfuge are 1 in 6 worse, and never under 1. A military power's failure raises the "
    "rating by 1. A conquest by any other power makes its next negotiation 1 in 6 worse.",
    "sector-control: 12 of 17 systems, conquered, or won over and free of pirates. They count together, unless the "
    "setting asks for 12 of one kind.",
    "heavy-combat: played at the table or, unless the setting says not, with multipliers of 30 on each side. Only "
    "there can ships be captured.",
    "experience: 1 for each battle won. Elite captains, logs and privateers are the referee's entries.",
    "fifty-victory: 2 sectors, 12 convoys, 17 experience, 5 heavy wins, 2 gains off doctrine, and the logs that the "
    "setting asks for, which in a generated start is none. A tie goes to the most systems.",
]
