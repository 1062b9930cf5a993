"""Sending, replacing and withdrawing a dispatch."""

import unicodedata

from fleetthrust.core.engine.journal import Dispatch
from fleetthrust.core.problems import Refused
from ftbridge.commands.change import Done, step_of
from ftbridge.commands.saving import OpenCampaign
from ftbridge.queries.dispatches import LONGEST_DISPATCH, dispatches
from ftbridge.store import DISPATCH


def send_dispatch(campaign: OpenCampaign, battle_id: str, empire: str, typed: str | None) -> Done:
    text = "" if typed is None else _checked(typed)
    with campaign.changing() as change:
        found, last = change.settled(battle_id), change.last
        # One answer for all three faults, so that it tells nobody of another's battle.
        if found is None or empire not in found[0].battle.empires:
            raise Refused(f"{empire} has fought no battle {battle_id} that has a result. A dispatch follows a result.")
        battle = found[0].battle
        before = dispatches(change.store, last.number).get((battle.id, battle.place, empire))
        if not (text or before):
            raise Refused(f"{empire} has no dispatch on {battle.id} to withdraw.")
        if before and before.text == text:
            return Done(f"The gazette already has that dispatch from {empire}.")
        what = "is withdrawn" if not text else "is replaced" if before else "goes to the gazette"
        done = Done(f"The dispatch from {empire} on {battle.id} {what}.", changed=True)
        done.lines += [f"It was: {before.text}"] if before else []
        change.play(Dispatch(battle.id, battle.place, empire, last.turn, text))
        # Undo passes over it, to the referee's last step.
        change.store.add(*step_of(change.runner, last.number + 1, DISPATCH, done.summary, last.number, last.previous))
    return campaign.backed_up(done)


def _checked(typed: str) -> str:
    text = unicodedata.normalize("NFC", " ".join(typed.split()))
    if not text:
        raise Refused("The dispatch is empty. Write something, or withdraw it.")
    if len(text) > LONGEST_DISPATCH:
        raise Refused(f"A dispatch has at most {LONGEST_DISPATCH} characters, and this has {len(text):,}. Shorten it.")
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in text):
        raise Refused("The dispatch holds a control character. Type it again as plain text.")
    return text
