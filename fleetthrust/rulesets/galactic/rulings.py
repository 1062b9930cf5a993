"""How the rules are read, where players might read them otherwise."""

RULINGS = {
    "The clock": [
        "Hour 0 is an Action Day that pays nothing. Another falls every 168 hours.",
        "Within an hour: arrivals, completions, SV changes, reversions, the Action Day, victory.",
        "A turn runs to the next arrival, completion, neutralisation, reversion, battle or Action Day.",
    ],
    "Capture": [
        "A blockade and an army add up. Their cuts vanish 24 hours after the attacker leaves.",
        "Diplomacy first tells after 24 hours, and enemy ground units halt it. Its cuts are permanent.",
        "Neutralising and governing each score once for a system, team and campaign.",
    ],
    "Winning": [
        "Both targets must be held at once. Two dead leaders, or all of a smaller team, lose.",
        "Wins at the same moment draw, with no prestige or spoils. The series goes to the team with more wins.",
        "A win gives one spoil. A gamble gives 4 in all on a win, or 2 to the rival on a loss.",
    ],
}
