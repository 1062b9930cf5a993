"""Plays the past again with one result changed. The caretaker and the dice adapt; what people put in must still fit."""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import fields, replace

from fleetthrust.core.battle.model import Battle, Outcome, Unit
from fleetthrust.core.engine import journal
from fleetthrust.core.engine.context import Settled
from fleetthrust.core.engine.runner import Runner
from fleetthrust.core.output.wording import listed
from fleetthrust.core.problems import Refused
from fleetthrust.core.ruleset import ORDERS, Ask
from ftbridge.commands.change import game_adapter, snapshot_of
from ftbridge.history.past import Identity, Moment, Past, Played, identities, identity, moment_of, turn_and_number
from ftbridge.result_boxes import missions_digest


class Replay:
    """After `run`, either there are `misfits`, or the runner holds the amended game."""

    def __init__(self, runner: Runner, past: Past, amended: Settled) -> None:
        self.runner = runner
        self.misfits: list[tuple[str, str]] = []  # an input, and why it no longer fits
        self.notes: list[str] = []
        self.rewritten: dict[str, list[int]] = {}  # the turns of the caretaker's fresh orders, by empire
        self._past = past
        self._unused = dict(past.raised)
        self._numbered = dict(past.numbered)
        settled = [each for played in past.played for each in played.settled]
        self._by_hand = {each.battle.id: each for each in (*settled, amended) if not each.by_dice}
        # Results that stand in for the dice at a deadline, and so are part of running a turn.
        self._at_deadline = [
            self._by_hand[each.battle.id].outcome
            for played in past.played
            for each in played.settled
            if isinstance(played.entry, journal.Turn) and each.battle.id in self._by_hand
        ]

    def run(self) -> None:
        for played in self._past.played:
            try:
                self._catch_up(played.moment)
                self._again(played)
            except Refused as refusal:
                self.misfits.append((_named(played), " ".join(each.message for each in refusal.problems)))
                if isinstance(played.entry, journal.Turn):
                    return  # nothing after it could be judged
        self._catch_up(moment_of(self._past.runner))
        now = {each.battle.id: each for each in self.runner.record.settled}
        for was in (self._by_hand[each.battle] for each in self._at_deadline):
            if was.battle.id not in now or now[was.battle.id].by_dice:
                self.misfits.append((f"the result of {was.battle.id}", _not_fought(was.battle)))

    def _again(self, played: Played) -> None:
        match entry := played.entry:
            case journal.Orders():
                self._orders(played, entry)
            case journal.Turn():
                if self._is_at(played.moment):
                    self._turn(entry, played.unanswered)
            case journal.Result() | journal.Resolve():
                battle_id = played.settled[0].battle.id
                if battle_id in self._by_hand:
                    self._result(self._by_hand[battle_id], played)
                elif battle_id in self.runner.pending:
                    self._play(entry)
            case journal.CallOff() if entry.battle not in self.runner.playable:
                self.notes.append(f"{entry.battle}, which was called off, would not have been raised.")
            case journal.ChooseScenario():
                self._choose_scenario(entry)
            case _:
                self._play(entry)

    def _choose_scenario(self, entry: journal.ChooseScenario) -> None:
        try:
            self._play(entry)
        except Refused:  # only a result that was played by it need stand in the way, and that speaks for itself
            self.notes.append(f"The scenario that the referee chose for {entry.battle} would not have been on offer.")

    def _is_at(self, moment: Moment) -> bool:
        return moment_of(self.runner) == moment and self.runner.winners is None

    def _catch_up(self, moment: Moment) -> None:
        """Through battles and decisions that there were not before."""
        while moment_of(self.runner) < moment and self.runner.winners is None:
            self._turn(journal.Turn(), [])

    def _orders(self, played: Played, entry: journal.Orders) -> None:
        runner, ask = self.runner, Ask(entry.orders["empire"], entry.orders.get("ask", ORDERS))
        if played.replaced:
            return
        if self._is_at(played.moment) and ask in runner.game.asks:
            try:
                runner.play(entry)  # refused orders have changed nothing
            except Refused:
                if not entry.by_caretaker:
                    raise
                runner.play(runner.caretaker_orders(ask))
                self.rewritten.setdefault(ask.empire, []).append(played.turn)
        elif not entry.by_caretaker:
            if ask.name == ORDERS:
                over = runner.winners is not None
                raise Refused("The campaign would be over." if over else f"{ask.empire} would not be asked for any.")
            self.notes.append(f'{ask.empire} is no longer asked for its "{ask.name}" decision of turn {played.turn}.')

    def _turn(self, entry: journal.Turn, left_unanswered: list[Ask]) -> None:
        runner = self.runner
        while not entry.carry and (holding := runner.holding_the_turn):
            self._play(journal.Resolve(holding[0]))
        if runner.winners is not None:
            return
        failed = bool(self.misfits)
        for ask in runner.unanswered:
            if ask not in left_unanswered:
                if ask in runner.waiting and not failed:
                    self.notes.append(
                        f'{ask.empire} now has a "{ask.name}" decision in turn {runner.game.turn}, '
                        "which the caretaker makes."
                    )
                runner.play(runner.caretaker_orders(ask))
        waiting = [each for each in self._at_deadline if each.battle in runner.pending]
        instead = [_fitted(self._by_hand[each.battle], runner.battle(each.battle)) for each in waiting]
        self._play(replace(entry, instead_of_dice=instead))

    def _result(self, was: Settled, played: Played) -> None:
        runner, battle_id = self.runner, was.battle.id
        # It may now wait on a new battle, which nobody has played.
        while battle_id not in runner.playable and (new := [b for b in runner.holding_the_turn if self._is_new(b)]):
            if played.turn == self._past.runner.game.turn and battle_id not in runner.rules.combat.expected(
                runner.game.state
            ):
                break
            self._play(journal.Resolve(new[0]))
        if battle_id not in runner.playable or identity(battle := runner.battle(battle_id)) != identity(was.battle):
            raise Refused(_not_fought(was.battle))
        played_as = was.battle.plan.scenario if was.battle.plan else None
        redrawn = battle.plan and battle.plan.scenario != played_as
        if played_as and redrawn and played_as in runner.rules.combat.scenarios(runner.game.state, battle_id):
            self._play(journal.ChooseScenario(battle_id, played_as))  # what was on the table beats a new draw
            battle = runner.battle(battle_id)
        self._play(journal.Result(_fitted(was, battle)))

    def _is_new(self, battle_id: str) -> bool:
        turn, number = turn_and_number(battle_id)
        return number > self._past.numbered.get(turn, number)

    def _play(self, entry: journal.Entry) -> None:
        """Tries it first, to see what battles it raises, so that each can have the id that it had before."""
        runner, go_back, before = self.runner, self._checkpoint(), len(self.runner.raised)
        try:
            self._play_with([], entry)
            if raised := runner.raised[before:]:
                ids = list(map(self._id_for, raised, identities(runner, raised)))
                go_back()
                self._play_with(ids, entry)
        except Refused:
            go_back()
            raise

    def _play_with(self, ids: list[str], entry: journal.Entry) -> None:
        turns = (str(self.runner.game.turn), str(self.runner.game.turn + 1))
        self.runner.play(journal.BattleIds(ids, {turn: n for turn, n in self._numbered.items() if turn in turns}))
        self.runner.play(entry)

    def _id_for(self, trial_id: str, battle: Identity | None) -> str:
        turn, _ = turn_and_number(trial_id)
        for old, was in self._unused.items():
            if was == battle and turn_and_number(old)[0] == turn:
                del self._unused[old]
                return old
        self._numbered[turn] = self._numbered.get(turn, 0) + 1
        return f"T{turn}-{self._numbered[turn]}"

    def _checkpoint(self) -> Callable[[], None]:
        runner = self.runner
        snapshot, rules, rulebook = snapshot_of(runner), runner.rules, runner.rulebook
        lists = [runner.raised, *(getattr(runner.record, each.name) for each in fields(runner.record))]
        lengths = [len(each) for each in lists]

        def go_back() -> None:
            runner.game = game_adapter(type(rules)).validate_json(snapshot)
            runner.rules, runner.rulebook = rules, rulebook
            for each, length in zip(lists, lengths, strict=True):
                del each[length:]

        return go_back


def _fitted(was: Settled, battle: Battle) -> Outcome:
    """By name, since a ship built in the meantime may now have another id."""
    if was.outcome.achieved and missions_digest(battle) != missions_digest(was.battle):
        raise Refused("That battle would not have the missions that were played.")
    before = {unit.id: unit for unit in was.battle.units}
    fates, absent = {}, []
    for unit_id, fate in was.outcome.fates.items():
        old = before[unit_id]
        if (unit := _same_unit(old, battle)) is None:
            absent.append(old.name)
            continue
        fates[unit.id] = fate = deepcopy(fate)
        if fate.destroyed_by:  # a game that was played stands, even if the unit with the credit would not be there
            victor = _same_unit(before[fate.destroyed_by], battle)
            fate.destroyed_by = victor.id if victor else None
        # A ship's result is its sheet at the end, but a brigade's is what it lost in that game.
        if unit.kind == "brigade" and unit.life.key in fate.marks:
            fate.marks[unit.life.key] = min(unit.life.size, fate.marks[unit.life.key] - old.life.lost + unit.life.lost)
    if absent:
        raise Refused(f"{listed(absent)} would not be in that battle.")
    return replace(was.outcome, fates=fates)


def _same_unit(old: Unit, battle: Battle) -> Unit | None:
    same = [
        each for each in battle.units if (each.empire, each.name, each.design) == (old.empire, old.name, old.design)
    ]
    return next((each for each in same if each.id == old.id), same[0] if same else None)


def _not_fought(battle: Battle) -> str:
    return f"That battle, between {listed(battle.empires)} at {battle.place}, would not take place."


def _named(played: Played) -> str:
    match entry := played.entry:
        case journal.Orders():
            return f"{entry.orders['empire']}'s orders for turn {played.turn}"
        case journal.Result() | journal.Resolve():
            return f"the result of {played.settled[0].battle.id}"
        case journal.Adjust():
            return f'the adjustment "{entry.reason}" in turn {played.turn}'
        case journal.CallOff():
            return f"the calling off of {entry.battle}"
        case journal.HouseRule():
            return f"the house rule of turn {played.turn}"
        case journal.Join():
            return f"{entry.empire}'s joining in turn {played.turn}"
        case journal.Leave():
            return f"{entry.empire}'s leaving in turn {played.turn}"
        case _:
            return f"the running of turn {played.turn}"
