"""Where the rules depart from the two texts or fill their gaps, as `rules` prints it. Figures are the defaults."""

RULINGS = {
    "The week and the map": [
        (
            "A week opens with its money and launches, before orders. Then come the yards, movement, supply, battles "
            "and captures."
        ),
        "An empire that sends no orders keeps its courses and postures, and goes on paying for what is on order.",
        "Monthly orders may be sent in any week, and are carried out in the next of weeks 1, 5, 9 and so on.",
        (
            "Empires are opposed unless both have agreed a peace or an alliance. Allies share supply and sight, and "
            "fight as one side."
        ),
        "A planet has 1 to 7 hexes. Ocean cannot be entered, and a hex belongs to whoever last held it alone.",
    ],
    "Forces": [
        "An empire builds its own classes and the common ones. Another's plans must be captured, stolen or given.",
        "A carrier that changes a fighter group's type pays for the new group in full, and gets nothing for the old.",
        (
            "A squadron is any list of ships up to 1,000 points without fighters (squadron-points), unarmed ones "
            "included. A dearer ship sails alone. Squadrons in one hex may swap ships."
        ),
        (
            "A base is a squadron that cannot move. Yards, sensors, gates and capitals belong to colonies, and need "
            "no base."
        ),
        (
            "A ship's value is its list price x hull left / hull. A squadron's strength is the list price of its "
            "armed ships when it was last organised."
        ),
        (
            "A squadron or brigade is damaged at 75% of its strength or less. A squadron in supply, with no enemy in "
            "its hex and no hull lost, is organised afresh as the week opens."
        ),
        (
            "Militia is 2,100 Dirtside points, a Regular brigade 6,000 and an Elite one 9,000, and 60 of them cost 1 "
            "(ds-per-ft). A group's own brigade is within 20% of its type."
        ),
        "A colony may raise at most its size in Militia, and no troops while it is invaded.",
        (
            "A Regular brigade needs 24 mass of troop space and an Elite one 32. Troops aboard lose the share of that "
            "space that their ships lose."
        ),
    ],
    "Movement": [
        (
            "Speed is half the slowest ship's present thrust, rounded down, and at most 3 (max-speed). Thrust 1 still "
            "gives speed 1."
        ),
        "Of two squadrons of one speed, the one with the better admiral always moves first.",
        (
            "A step needs FTL unless both hexes are in one system. It costs 2 for a squadron with any ship that has "
            "none, and a half-paid step carries over."
        ),
        "A squadron that enters an enemy's hex stops that enemy too (pinning).",
        (
            "It takes 250 points of armed ships to stop a fleet, cut supply or bar a landing (blockade-points). "
            "Smaller forces still fight whoever ends a move there. Raiders bar no landing."
        ),
        (
            "A squadron that starts with an enemy may leave, under one die from each enemy squadron in normal posture "
            "that is at least as fast, scored as at a raider. A brigade that leaves takes one die."
        ),
        (
            "Landing and embarking take a brigade's whole move. Ships wait a week for troops who embark where they "
            "start, and end their move at a place on their course where troops board or land."
        ),
        (
            "A squadron with no orders patrols its system for raiders, unless it was told to hold. One that is "
            "unarmed, carries or awaits troops, has builders at work or has an enemy in its hex stays where it is."
        ),
    ],
    "Supply": [
        (
            "A line runs by any path to a friendly planetary hex with no enemy brigade in it. It takes the place of "
            "LightYear's range and refuelling."
        ),
        "A unit's own hex never blocks, but the source's does: a blockaded planet feeds only its own hex.",
        (
            "Out of supply means no repairs or reloads, and dice that score as against one more level of screen, for "
            "brigades too."
        ),
    ],
    "Battles by dice": [
        (
            "A naval hit costs half the firer's strength, which counts as at most twice its present value. What is "
            "left over passes to the strongest enemy in the same posture."
        ),
        "The loss falls on ships drawn at random, and one that survives it rolls its threshold checks.",
        (
            "Admirals add at most one die for each full squadron's worth of the side's strength, to the nearest, and "
            "at least one."
        ),
        (
            "Fire that has no ordered target is spread evenly, strongest first. There is one round a week unless all "
            "sides order more. Two forces of raiders do not fight."
        ),
        (
            "A ground hit costs half the target's full strength. A firer below half strength does less, in "
            "proportion: half a hit at quarter strength. What is left over passes on."
        ),
        "A squadron or brigade that dice bring to 10% of its strength or less is destroyed.",
        "Dice go by ships alone, and take no account of fighters.",
        "LightYear's own combat, scouting, bombardment and ship devices are not used.",
    ],
    "Battles on the table": [
        (
            "The result names who holds the hex. Beaten ships fall back to the enemy-free hex next door with the "
            "shortest supply line, or stay and fight again if they cannot."
        ),
        "A beaten brigade falls back a planetary hex, or re-embarks, or else surrenders. Beaten Militia surrenders.",
        (
            "Initiative gains the best admiral's rating and a tenth of morale, +1 for mostly Crack or Elite crews, -1 "
            "for mostly Green and -1 out of supply (campaign-effects)."
        ),
        (
            "A brigade out of supply starts one confidence level lower, and a general improves the leadership of as "
            "many units as the rating."
        ),
        (
            "If a side has over 12,000 Dirtside points (table-limit) or 3,000 Full Thrust points (naval-table-limit), "
            "all field the same share. Those left off lose half the share lost on the table (off-table-losses)."
        ),
        (
            "A destroyed element is lost. One knocked out counts as half lost for the side that holds the field, and "
            "one immobilised as a quarter; the other side loses both. A damaged one counts as a quarter. The worst "
            "hit are struck off first."
        ),
        (
            "Ships keep their damage, spent ordnance and lost fighters until repaired or reloaded. A side's points "
            "include its living fighters."
        ),
        "Troops may storm a base, whose garrison is worth half its present value.",
        "A battle that is called off leaves everybody in place, and a landing under it goes on as if nobody had won.",
        "A landing under a naval battle waits for its result, and is raised as soon as that is in.",
        (
            "A carried battle freezes every unit in its system hex, and no other may enter. A colony there earns and "
            "supplies, but its launches wait. Dice settle it after 2 turns (carry-limit)."
        ),
        (
            "A battle at 5 to 1 or worse (overrun) counts for neither experience nor upkeep. One in which nobody lost "
            "anything earns no experience; spent ordnance is no loss."
        ),
    ],
    "Scenarios and missions": [
        (
            "A battle gets a scenario when it is raised, with terrain, a turn limit and a mission for each side "
            "(scenarios). Dice draw one that fits, avoiding each player's last two, and the referee may choose "
            "another. An overrun and the storming of a base have none."
        ),
        "Both sides may succeed, or neither. Dice combat wins no missions.",
        (
            "A side gets at most 4 orbital strikes and fighter missions a pass (orbital-limit), the heaviest first. "
            "Each adds 5% to its weight."
        ),
        (
            "Delay: the enemy's landing waits a week. With no landing, the invader's forces in the battle sit out the "
            "next move, and its troops take no colony that week. They may still leave an enemy's hex, or embark."
        ),
        (
            "Through: the side's ships keep their orders, do not fall back, and take no parting fire on their next "
            "move. Ashore: its troops land, whoever holds the hex."
        ),
        "Spoil: the enemy's yard builds, upgrades and repairs nothing for a week. Troops are still raised.",
        (
            "Salvage is 5 for each size of the winner's colonies. Plunder is the same for the poorer side, and comes "
            "out of the enemy's treasury as far as that goes."
        ),
        "Intelligence is one roll on the spies' table. Morale is +1 for the side and -1 for its enemies.",
        (
            "With missions and campaign-effects, a Green or Raw crew has -1 on damage control. A Veteran one re-rolls "
            "one threshold check a game and a Crack one two. An Elite one re-rolls two, and has +1 on damage control."
        ),
        "A battle is a chase only if the raiders face one side. Otherwise they set up apart from the fleet action.",
    ],
    "Side games": [
        (
            "When a week's orders have run, two enemies with no battle worth playing are offered a convoy raid "
            "(side-games). It is off the map, at about 600 points each (side-game-points), and uses no secret class."
        ),
        (
            "Whoever is behind raids. The winner gets a tenth of the richer one's monthly income, which the convoy's "
            "owner pays if the raider wins. Under fog both are worked out from the size of their colonies alone."
        ),
        (
            "Dice never settle a side game. It lapses when the next week's orders are run, unless a result has been "
            "sent and waits to be confirmed."
        ),
    ],
    "Money": [
        (
            "Income and the cost of colonies and capitals are ten times LightYear's. Ships, research and spies are "
            "not. Costs round up and all else down, once, at the end."
        ),
        "A month opens with the political modifier, the political roll, income, raid debts and upkeep, in that order.",
        "Income is total colony size x 100 x (1 + tech level^1.2 / 10) x policy x economy.",
        (
            "Upkeep is a tenth of list price, rounded up; then halved, rounded up, unless the empire is mobilised or "
            "the unit fought last month. The oldest are paid first, unless ordered otherwise."
        ),
        (
            "An unpaid ship loses a hull box a week and an unpaid brigade a tenth, down to half. Both are out of "
            "supply until paid. No arrears pass to the next month."
        ),
        "The treasury covers what a stockpile lacks (budget-lock). Money in a stockpile never comes back.",
        "A gift of money or technology takes an order from each side.",
    ],
    "Building and repair": [
        (
            "A yard holds ships in build or repair up to its capacity, at list price. The rest wait in order, unpaid. "
            "Capacity costs 1 point for 5."
        ),
        (
            "A unit is ready two weeks after its last payment. An early launch needs half paid, and its missing hull "
            "costs its full share (build-time)."
        ),
        (
            "A ship given under a tenth of its cost in a month loses a tenth of its cost from the sum paid "
            "(missed-payment)."
        ),
        (
            "The 15% design fee is paid with an empire's first order for a class, and is no part of upkeep, repair or "
            "scrap. Book ships and its own starting classes have none."
        ),
        "An upgrade costs new - old + 10% of new, and keeps the mass and hull boxes. Less than nothing is a refund.",
        (
            "A repair is done at once, at half price. Armour and systems come free with it, and with no hull lost it "
            "costs as one box. A tender cannot mend a ship that has lost half its hull."
        ),
        (
            "A repair order for a squadron mends the ships that there is room and money for, in the order listed. "
            "Fighters and ordnance cost extra, and take no yard capacity."
        ),
        (
            "Scrapping returns half the cost, whatever the damage, and cancelling half the sum paid. A ship may be "
            "scuttled anywhere, for nothing."
        ),
        (
            "Mothballing and waking each cost one full upkeep. Waking takes two weeks. Stored ships are lost with "
            "their colony."
        ),
        (
            "Colonies are founded only at the setup's sites, by a builder that stays a week. They gain one size a "
            "month at most, up to 10 (colony-limit)."
        ),
        (
            "Builders spend their rating each month on works, and each week on mending a base. A gate passes its "
            "capacity in hull boxes each week, the lower of the two ends."
        ),
    ],
    "Politics and research": [
        (
            "A policy's start or end shows in the next month's income. War and the squeeze cost 10% of this month's "
            "income, figured without any policy. Naming another enemy is free."
        ),
        (
            "A policy changes the modifier when declared, and then at its interval. A month at war without a battle "
            "adds 1, six months with no policy take 1 off, and it never goes below 0."
        ),
        "A surge lasts one month. A roll under 10 eases a depression or ends a recession (economy).",
        (
            "Exhaustion takes exactly 16, at war and in recession or worse (exhaustion). It lasts until the modifier "
            "is 0 and the roll is under 10."
        ),
        "Good fortune is the one breakthrough on a further 4 to 6, and otherwise a tenth of the month's income.",
        (
            "The capital never separates. A coup with no admiral counts as a separation, and a separation with no "
            "colony as a slump. Rebels hold still (pirates-and-rebels)."
        ),
        (
            "Pirates are four 100-point destroyers, Trained and always in supply, who raid one colony until "
            "destroyed. No more come meanwhile."
        ),
        (
            "A month's first research die costs 25 x the level sought, and each other 50 x (research). A total of 41 "
            "gains one level, with nothing left over. Partners each pay, and their totals weigh 1, 1/2, 1/4 and so "
            "on."
        ),
        (
            "Tech level bears only on income, sensor range and the devices allowed. Given or captured technology "
            "jumps to its level once paid for, and keeps the research total."
        ),
    ],
    "Crews, officers and raids": [
        (
            "Each ship has its own crew, from Raw to Elite. It bears only on raiding and on play at the table. "
            "Brigades keep the grade that they were bought at."
        ),
        (
            "A ship trains in any week that it stays in one system without raiding, fighting or being repaired. "
            "Counts restart on promotion. The tests for losses of 50% and 75% use one battle's loss."
        ),
        (
            "New, captured and woken ships are Green. A refitted ship or base is Green until it has trained for two "
            "weeks."
        ),
        (
            "Officers are rolled as Fleet Thrust's leaders, and die with their unit. Ratings 0, 1 and 2 start as "
            "Trained, Veteran and Elite, and promotion to Veteran or Elite adds 1. The referee grants the legend."
        ),
        "An officer takes a command anywhere in the same system at once; outside a system, only in the same hex.",
        "Morale starts at 0. Kills and losses each carry over towards the next 500 points.",
        (
            "Raiders anywhere in a colony's system roll once a month against its full output, with an attack of hull "
            "boxes left / 3, rounded up. What the treasury lacks is due next month, x 1.1. Patrols help only by "
            "forcing battle."
        ),
    ],
    "Fog and spies": [
        (
            "Being in the same hex or system shows classes and troops. A secret design takes a battle, a capture or "
            "spies."
        ),
        (
            "Command range is only sensor range: tech level in hexes, or half as much again from the imperial "
            "capital. Sensors show any squadron that takes an FTL step in range."
        ),
        (
            "One attempt may be made on each empire a month, and word comes a week later. The chance is the d20s' "
            "total, less 10 for sabotage, and at most 75. Spies roll again for a 6 or an empty result."
        ),
        (
            "Sabotage knocks out a random system of a random ship, or takes d6 hull boxes: at most half the hull, and "
            "never the last box."
        ),
    ],
    "Start and victory": [
        (
            "Neither text gives a start or an end. A generated start has tech level 3, colonies of size 6 and 2, no "
            "political roll in week 1, and 24 turns (turn-limit). A neutral colony with a Regular brigade lies between "
            "every two neighbours, and a side fields at most 2,500 Full Thrust or 8,000 Dirtside points."
        ),
        (
            "In a generated start, an empire earns 30% more for each size that its colonies trail its largest "
            "enemy's, up to triple (catch-up). Pirates, rebels and neutrals do not count."
        ),
        (
            "A colony changes hands when an invader is on the planet and no defender is. Its yard is taken, and what "
            "is on the slips is lost."
        ),
        (
            "A capital falls when an enemy has held it for 4 turns (capital-hold). Its owner moves to another colony "
            "or, with none, becomes the captor's ally."
        ),
        "The last side with an original capital wins. At the turn limit: total colony size, then fleet value.",
    ],
}
