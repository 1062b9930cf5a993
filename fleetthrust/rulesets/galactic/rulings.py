"""Where the rules fill a gap in their text or depart from it. Those that a group may change are settings."""

RULINGS = {
    "The galaxy": [
        "The planets' figures are the text's. Their names, the designs, the infantry's figures and the special "
        "staff's bonuses are this program's own.",
        "There are two teams, and the text's minor factions are neutrals. A moon shares its planet's leg.",
        "A world with no ground turns neutral, or goes back to the team that it is loyal to, when no ship is there. "
        "A haven is never a target or an HQ.",
    ],
    "The clock": [
        "The clock counts whole hours, in place of real time. Hour 0 is an Action Day that pays nothing. Another "
        "falls every 168 hours.",
        "Within an hour: arrivals, completions, SV changes, reversions, the Action Day, victory.",
        "An Action Day brings income, the bank limit, the unit limit and new builds, in that order. Staff and crew "
        "can be hired at any hour.",
        "A turn runs to the next arrival, completion, neutralisation, reversion, battle or Action Day. No time "
        "passes in a battle.",
        "A neutralised system pays nothing and builds nothing. Savings are added to a campaign's starting money, up "
        "to the bank limit.",
    ],
    "Forces": [
        "Centres are chosen at a campaign's start or on capture, and have no limit on work at once. Arsenals give "
        "the Arsenal's discount. Hiring has none.",
        "A design that names no building time takes 7 days. Training takes 7 days before its cuts, and at least 1. "
        "Work is lost with its system.",
        "New craft and people wait in their system's garrison. A unit short of its listed crew cannot act.",
        "A leader who is not aboard a unit is safe at headquarters. The dead are replaced between campaigns, at "
        "prestige 2.",
        "UCR and AP bonuses add. A fleet has one flagship, whose extra DMG is for each gun.",
        "A slot takes its size or smaller, and carried craft fill none. The command ship sets the class. A ship left "
        "with no slot leaves on the next Action Day.",
        "Outside a battle, changing zone is free, and starfighters and auxiliaries may do it alone. They then form a "
        "flight, which is no fleet, acts on its own crews' AP and cannot leave the system.",
        "Each craft, vehicle, staff and crew member counts 1 towards the unit limit. The newest excess goes first, "
        "unless the team picks.",
    ],
    "Combat": [
        "The side already in the zone acts first; if both came together, a die decides. Damage is immediate.",
        "A crew member's AP is his own ship's. Staff's AP are shared by the fleet or army. An Admiral's banked AP do "
        "not count for capture.",
        "Each unit has its own tactical range, 5 at first. Small craft are always at 0. A force's infantry fight as "
        "one body.",
        "Each gun fires once a round. A carried craft's flight AP includes its attack. A force leaves a battle "
        "whole, for 1 AP a unit.",
        "The CPR's top is at least 0 and its bottom at least 1. Damage is rounded once for each attacker and target.",
        "Each crew member may mend once a round, but not on the ground. Dice and the table mend only that battle's "
        "damage. An Action Day mends every crewed unit in full.",
        "A unit at 0 DUR is destroyed, and all aboard are killed. One that is captured at the table counts as "
        "destroyed.",
        "The text puts no limit on a battle's rounds. Here the side that came second breaks off at the round-limit.",
        "A beaten fleet falls back to deep space. A beaten army goes up to a fleet, and what finds no room is lost.",
        "Planetary weapons fight only on the ground. Ships and small craft that are based planetside do not fight.",
    ],
    "Capture": [
        "A blockade and an army add up. Their cuts vanish 24 hours after the attacker leaves.",
        "Diplomacy first tells after 24 hours, and enemy ground units halt it. Its cuts are permanent.",
        "A garrison restores full SV, without an HQ or Support bonus. Where there is no ground it stays aboard.",
        "Neutralising and governing each score once for a system, team and campaign. The referee awards points for "
        "stories.",
    ],
    "Winning": [
        "Both targets must be held at once. Two dead leaders, or all of a smaller team, lose.",
        "Wins at the same moment draw, with no prestige or spoils. The series goes to the team with more wins.",
        "A win gives one spoil. A gamble gives 4 in all on a win, or 2 to the rival on a loss.",
        "No planet rises above class V, and one that drops a class loses its surplus centres. The referee says when "
        "a project has enough build points.",
    ],
}
