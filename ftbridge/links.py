"""The secret links: whose each is, and the address that they start with."""

import hmac
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal
from urllib.parse import urlsplit

from fleetthrust.core.battle.model import Battle
from fleetthrust.core.forms.names import match
from fleetthrust.core.problems import Refused
from ftbridge import network
from ftbridge.queries.overview import history
from ftbridge.queries.pack import Pack
from ftbridge.store import FILE_NAME, NEVER_UNDONE, Step, Store
from ftbridge.store.backup_folder import backups
from ftbridge.store.side import Side

Kind = Literal["referee", "player", "battle", "muster"]
START = "start/"  # what the keys of a start's draft begin with
_LINK = "link/"
_ADDRESS = "address"
_ELSEWHERE = "address/elsewhere"  # it was another machine's when it was given, as a proxy's or a virtual host's is
_PICKED = "address/picked"  # which of this machine's addresses the referee prefers
_CAMPAIGN = "campaign"  # the seal of the first step of the campaign that the links are for
_NONE_YET = -1
_REFEREES = (f"{_LINK}referee/", _ADDRESS, START)  # these outlast starting over


@dataclass(frozen=True)
class Visitor:
    kind: Kind
    empire: str | None = None
    battle: str | None = None
    seat: str | None = None  # in a campaign that has not begun


class Links:
    """A link is made when it is first asked for, and stays the same until it is replaced."""

    def __init__(self, folder: Path | str) -> None:
        self._folder = Path(folder)
        self._side = Side(folder)

    def referee(self) -> str:
        return self._secret(_key("referee", ""))

    def player(self, empire: str) -> str:
        return self._secret(self._seat_key(empire))

    def muster(self, seat: str) -> str:
        return self._secret(_key("muster", seat))

    def battle(self, battle: Battle, step: int) -> str:
        """`step` is the one at which the battle is as given."""
        key = _key("battle", battle.id)
        with self._side.changing():
            self._take_up()
            if not self.still_opens(battle, step):
                made = {"secret": _new_secret(), "step": self._steps_in_force(step)[-1]}
                self._side.put(key, made | _marks(battle))
            return str(self._side.get(key)["secret"])

    def withdraw(self, kind: Kind, name: str = "") -> None:
        """The link stops working, and the next one asked for is new."""
        self._side.delete(self._seat_key(name) if kind == "player" else _key(kind, name))

    def withdraw_all(self) -> None:
        with self._side.changing():
            for key, _ in self._side.items(_LINK):
                self._side.delete(key)

    def start_afresh(self, seated: Mapping[str, str] = {}) -> list[str]:
        """For a campaign that is new to the folder: no link, draft or result of an earlier one may reach it.

        The link of each seat in `seated` becomes that empire's.
        """
        if not self._side.path.exists():
            return []
        try:
            with self._side.changing():
                # The link that a referee started it from goes on working.
                kept = [_CAMPAIGN, *(_REFEREES if self._side.get(_CAMPAIGN) == _NONE_YET else [_ADDRESS])]
                handed = {}
                for seat, empire in seated.items():
                    if link := self._side.get(_key("muster", seat)):
                        self._side.delete(_key("muster", seat))
                        handed[_key("player", empire)] = link
                old = [key for key, _ in self._side.items() if not key.startswith(tuple(kept))]
                aside = self._side.keep_copy() if old else None
                for key in old:
                    self._side.delete(key)
                for key, value in (handed | {_CAMPAIGN: self._campaign()}).items():
                    self._side.put(key, value)
        except Refused as refusal:
            return [str(refusal)]
        return [f"The earlier campaign's links open nothing. They are kept with its drafts in {aside}."] if old else []

    def change_campaign(self, held: Sequence[tuple[str, Any]] = ()) -> None:
        """The referee has put the campaign aside, or has got back the one that `held` was kept with."""
        with self._side.changing():
            for key, _ in self._side.items():
                if not key.startswith(_REFEREES):
                    self._side.delete(key)
            for key, value in held:
                if not key.startswith(_REFEREES):
                    self._side.put(key, value)
            self._side.put(_CAMPAIGN, self._campaign())

    def made_for_this_campaign(self) -> bool:
        return bool(self._side.get(_CAMPAIGN) == self._campaign())

    def _fit(self) -> bool:
        """Links of format 1 do not say which campaign they were made for."""
        made_for = self._side.get(_CAMPAIGN)
        return made_for is None or self._campaign() in (made_for, None)

    def holder(self, secret: str) -> Visitor | None:
        """Whose link this is. Every link is compared, and in constant time."""
        offered = secret.encode(errors="replace")
        keys = [key for key, kept in self._side.items(_LINK) if hmac.compare_digest(kept["secret"].encode(), offered)]
        if not keys or not self._fit():
            return None
        _, kind, name = keys[0].split("/", 2)
        if kind == "referee":
            return Visitor("referee")
        if kind == "muster":
            return Visitor("muster", seat=name)
        if kind == "battle":
            return Visitor("battle", battle=name)
        return Visitor("player", empire=name) if keys[0] == self._seat_key(name) else None

    def still_opens(self, battle: Battle, step: int) -> bool:
        """Whether the battle that has this id now is the one that its link was made for.

        Forces may change as play goes on. Once play has been undone, only the same forces make it the same battle.
        """
        kept, now = self._side.get(_key("battle", battle.id)), _marks(battle)
        if kept is None or kept["where"] != now["where"]:
            return False
        return kept["forces"] == now["forces"] or kept["step"] in self._steps_in_force(step)

    def on_pack(self, pack: Pack, step: int, base_url: str | None) -> Pack:
        # With no other to hand, a lost address stands: packs are printed at home for the club's network.
        base = self.base() or base_url or self.address()
        return replace(pack, link=link_url(base, self.battle(pack.battle, step))) if base else pack

    def address(self) -> str | None:
        """Where players reach the pages, if the referee has said."""
        address: str | None = self._side.get(_ADDRESS)
        return address

    def base(self, lan_port: int | None = None) -> str | None:
        """What links start with, if anything beyond this machine can reach it."""
        if (address := self.address()) and not self.lost_address():
            return address
        if lan_port is None or not (own := network.own_addresses()):
            return None
        picked = self._side.get(_PICKED)
        return f"http://{picked if picked in own else own[0]}:{lan_port}"

    def lost_address(self) -> str | None:
        """The remembered address, if it was this machine's on a network that it has left."""
        address = self.address()
        return address if address and not self._side.get(_ELSEWHERE) and is_another_machines(address) else None

    def remember_address(self, typed: str) -> None:
        """An empty one forgets it."""
        address = typed.strip() and checked_address(typed.strip())
        with self._side.changing():
            for key in (_ADDRESS, _ELSEWHERE, _PICKED):
                self._side.delete(key)
            if address:
                self._side.put(_ADDRESS, address)
                self._side.put(_ELSEWHERE, is_another_machines(address))

    def pick(self, own_address: str) -> None:
        """It takes the place of a remembered address, and counts whenever the machine has it."""
        with self._side.changing():
            self.remember_address("")
            self._side.put(_PICKED, own_address)

    def _secret(self, key: str) -> str:
        if (kept := self._side.get(key)) is None or not self.made_for_this_campaign():
            with self._side.changing():
                self._take_up()
                kept = self._side.get(key) or {"secret": _new_secret()}
                self._side.put(key, kept)
        return str(kept["secret"])

    def _take_up(self) -> None:
        if not self._fit():
            self.start_afresh()
        elif (campaign := self._campaign()) is not None:
            self._side.put(_CAMPAIGN, campaign)

    def _campaign(self) -> int | None:
        """None if it cannot be told, so that damage costs nobody a link."""
        if not (self._folder / FILE_NAME).exists() and not backups(self._folder):
            return _NONE_YET
        try:
            with Store.reading(self._folder) as store:
                return store.origin()
        except Refused:
            return None

    def _steps_in_force(self, step: int) -> list[int]:
        with Store.reading(self._folder) as store:
            return _in_force(store.steps()[:step])

    def _seat_key(self, empire: str) -> str:
        """Each person who takes an empire over has a link of their own, so undo gives the seat back with its link."""
        if not (self._folder / FILE_NAME).exists():
            return _key("player", empire)
        with Store.reading(self._folder) as store:
            joins = [step for step in store.of_kind("join") if match(empire, [store.part(step, "entries")[0].empire])]
            in_force = _in_force(store.steps()) if joins else []
            # Format 1 kept one link for each empire, under the plain key: its last holder's.
            plain = max((step.number for step in joins if store.format_of(step) == 1), default=1)
        seat = max((step.number for step in joins if step.number in in_force), default=1)
        return _key("player", empire) if seat == plain else f"{_LINK}player-{seat}/{empire}"


def checked_address(typed: str) -> str:
    refusal = Refused(
        f'"{typed}" will not do as the address. Give http:// or https://, a host and perhaps a port, '
        "with nothing after them: https://campaign.example.org or http://192.168.1.20:8000."
    )
    try:
        parts = urlsplit(typed)
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        raise refusal from None
    extra = parts.path.strip("/") or parts.query or parts.fragment or "@" in parts.netloc
    plain = 0 < len(host) < 254 and all(each.isalnum() or each in ".-:" for each in host)
    if parts.scheme not in ("http", "https") or extra or not plain or port == 0:
        raise refusal
    host = f"[{host}]" if ":" in host else host
    return f"{parts.scheme}://{host}" + ("" if port in (None, 443 if parts.scheme == "https" else 80) else f":{port}")


def is_another_machines(address: str) -> bool:
    return network.is_missing(urlsplit(address).hostname or "")


def lost_address_warning(lost: str) -> str:
    """For packs printed from the terminal."""
    return (
        f"Packs' QR codes start with the remembered address, {lost}, which this machine no longer has. "
        "If it will not have it at the table either, run `ftbridge serve --forget-address` and print them again."
    )


def link_url(base_url: str, secret: str) -> str:
    return f"{base_url.rstrip('/')}/{secret}/"


def _key(kind: Kind, name: str) -> str:
    return f"{_LINK}{kind}/{name}"


def _new_secret() -> str:
    return secrets.token_hex(16)  # no `_` or `-`, which a chat would take for emphasis


def _marks(battle: Battle) -> dict[str, Any]:
    return {
        "where": [battle.kind, battle.place],
        "forces": sorted([unit.empire, unit.id] for unit in battle.units),
    }


def _in_force(steps: list[Step]) -> list[int]:
    return [line.step for line in history(steps) if not line.undone and line.kind not in NEVER_UNDONE]
