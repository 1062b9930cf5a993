"""The readings of the text that players are most likely to ask about, as `rules` prints them."""

RULINGS = {
    "Movement": [
        "Speed is half the slowest ship's present thrust, rounded down; thrust 1 still gives speed 1.",
        "A step needs FTL unless both hexes are in one system. It costs 2 for a squadron with any ship that has none.",
        "A squadron that starts with an enemy may leave, under one die from each enemy squadron at least as fast.",
        "Landing and embarking take a brigade's whole move. Ships wait a week for troops ordered aboard them.",
    ],
    "Supply": [
        "A line runs by any path to a friendly planetary hex with no enemy brigade in it.",
        "A unit's own hex never blocks, but the source's does: a blockaded planet feeds only its own hex.",
        "Out of supply means no repairs or reloads, and dice that score as against one more level of screen.",
    ],
    "Battles": [
        "A ship's value is its list price x hull left / hull. A squadron or brigade is damaged at 75% or less.",
        "By dice, a naval hit costs half the firer's strength, and a ground hit half the target's full strength.",
        "A brigade below half strength does only its share of a hit, or a last platoon could rout a whole brigade.",
        "A landing under a naval battle waits for its result, and is raised as soon as that is in.",
        "A carried battle freezes every unit in its system hex, and no other may enter.",
    ],
    "Money": [
        "Income and upkeep come in weeks 1, 5, 9 and so on. Upkeep is halved, unless mobilised or lately in battle.",
        "A yard holds ships in build or repair up to its capacity, at list price. The rest wait in order, unpaid.",
        "A unit is ready two weeks after its last payment. A repair is done at once, at half price.",
    ],
    "Victory": [
        "A colony changes hands when an invader is on the planet and no defender is.",
        "The last side with an original capital wins. At the turn limit: total colony size, then fleet value.",
    ],
}
