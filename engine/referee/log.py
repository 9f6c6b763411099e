"""What a game stores. Points and wording are fixed when an entry is judged, so replaying needs no rule."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, NamedTuple

from ..options.values import tidy
from ..text import Text

Entry = dict[str, Any]
"""What the table says happened, as JSON data: `{"kind": "kong", "player": "Bo", "from": "Ann"}`."""


class Deal(NamedTuple):
    """Who deals a hand, and in which round, counting from 0."""

    dealer: str
    round: int = 0


class Transfer(NamedTuple):
    """Points that change hands. A side is None where nobody pays or collects; `about` is the kong's or egg's entry."""

    payer: str | None
    payee: str | None
    points: float
    why: Text
    about: int | None = None

    def to_json(self) -> dict[str, Any]:
        sides = {"from": self.payer, "to": self.payee, "points": tidy(self.points)}
        return {**sides, **self.why.to_json("why"), "about": self.about}

    @staticmethod
    def from_json(data: Mapping[str, Any]) -> "Transfer":
        return Transfer(data["from"], data["to"], data["points"], _text(data, "why"), data["about"])


@dataclass(frozen=True)
class Record:
    """An entry as it was judged.

    `masked` stands in for `text` until the hand ends, where the entry names a tile that is not to be seen yet.
    `result` is a win's hand, patterns and total. `implied_by` is the entry whose tiles showed that this one happened.
    """

    id: int
    entry: Entry
    text: Text
    transfers: tuple[Transfer, ...] = ()
    masked: Text | None = None
    notes: tuple[Text, ...] = ()
    result: Mapping[str, Any] | None = None
    implied_by: int | None = None

    @property
    def kind(self) -> str:
        return str(self.entry["kind"])

    def to_json(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "entry": self.entry,
            **self.text.to_json(),
            **(self.masked.to_json("masked") if self.masked else {}),
            "transfers": [transfer.to_json() for transfer in self.transfers],
            "notes": [note.to_json() for note in self.notes],
            "result": self.result,
            "implied_by": self.implied_by,
        }

    @staticmethod
    def from_json(data: Mapping[str, Any]) -> "Record":
        return Record(
            data["id"],
            data["entry"],
            _text(data, "text"),
            tuple(map(Transfer.from_json, data["transfers"])),
            _text(data, "masked") if "masked" in data else None,
            tuple(_text(note, "text") for note in data["notes"]),
            data["result"],
            data["implied_by"],
        )


@dataclass(frozen=True)
class HandLog:
    """One hand: who really dealt it, what happened, and once it has ended the deal that follows."""

    deal: Deal
    records: tuple[Record, ...] = ()
    next_deal: Deal | None = None

    @property
    def ended(self) -> bool:
        return self.next_deal is not None

    @property
    def transfers(self) -> list[Transfer]:
        return [transfer for record in self.records for transfer in record.transfers]

    def to_json(self) -> dict[str, Any]:
        return {
            **self.deal._asdict(),
            "records": [record.to_json() for record in self.records],
            "next": self.next_deal._asdict() if self.next_deal else None,
        }

    @staticmethod
    def from_json(data: Mapping[str, Any]) -> "HandLog":
        records = tuple(map(Record.from_json, data["records"]))
        return HandLog(Deal(data["dealer"], data["round"]), records, Deal(**data["next"]) if data["next"] else None)


@dataclass(frozen=True)
class Change:
    """One step of the log: hand `number` becomes `hand`. Nothing is erased, so an undo is a change too.

    `action` is record, insert, correct, delete or undo. `request` is the caller's own id, so that a retry is known.
    """

    action: str
    number: int
    hand: HandLog
    at: str
    request: str | None = None

    def to_json(self) -> dict[str, Any]:
        heading = {"action": self.action, "number": self.number, "at": self.at, "request": self.request}
        return heading | {"hand": self.hand.to_json()}

    @staticmethod
    def from_json(data: Mapping[str, Any]) -> "Change":
        return Change(data["action"], data["number"], HandLog.from_json(data["hand"]), data["at"], data["request"])


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


def net(players: Iterable[str], transfers: Iterable[Transfer]) -> dict[str, float]:
    """What each player gains or loses by these transfers."""
    gains: dict[str, float] = dict.fromkeys(players, 0)
    for transfer in transfers:
        if transfer.payer is not None:
            gains[transfer.payer] -= transfer.points
        if transfer.payee is not None:
            gains[transfer.payee] += transfer.points
    return {player: tidy(gain) for player, gain in gains.items()}


def paid_to(payee: str, shares: Mapping[str, float], why: Text, about: int | None = None) -> list[Transfer]:
    """Each of these players pays `payee` their share."""
    return [Transfer(payer, payee, tidy(share), why, about) for payer, share in shares.items() if share]


def paid_by(payer: str, payees: Iterable[str], each: float, why: Text) -> list[Transfer]:
    """`payer` pays each of these players the same amount."""
    return [Transfer(payer, payee, tidy(each), why) for payee in payees if each]


def paid_back(transfers: Iterable[Transfer], why: Text) -> list[Transfer]:
    return [Transfer(each.payee, each.payer, each.points, why, each.about) for each in transfers]


def _text(data: Mapping[str, Any], key: str) -> Text:
    return Text(data[key], data[f"{key}_zh"])
