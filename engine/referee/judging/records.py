"""What judging gives. Points and wording are fixed then, so replaying needs no rule."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import Enum
from fractions import Fraction
from typing import Literal, NamedTuple

from ...options.values import tidy
from ...text import Text
from ..entries.questions import Json

Points = int | Fraction


def exact(number: float) -> Points:
    """A number from the rules or from JSON, as the decimal that it is written as."""
    return number if isinstance(number, int) else Fraction(str(tidy(number)))


def as_number(points: Points) -> float:
    """Points as JSON has them."""
    return points.numerator if points.denominator == 1 else float(points)


class _Pot(Enum):
    POT = "pot"


POT: Literal[_Pot.POT] = _Pot.POT
"""Holds points in the middle of the table, from hand to hand, until they are paid out of it."""

Party = str | _Pot | None
"""A player, the pot, or nobody."""


class Deal(NamedTuple):
    """What a hand starts from. `players` are in turn order, and a `round`, counted from 0, starts with the first.

    `repeats` is for a game that counts how often the deal has stayed. Those who have `left` keep their points, as do
    those `waiting` for a seat, the longest first. After a change of seats, people name them `listed_from` another.
    """

    players: tuple[str, ...]
    dealer: str
    round: int = 0
    repeats: int = 0
    left: tuple[str, ...] = ()
    waiting: tuple[str, ...] = ()
    listed_from: int = 0

    @property
    def listed(self) -> tuple[str, ...]:
        return self.players[self.listed_from :] + self.players[: self.listed_from]

    @property
    def present(self) -> tuple[str, ...]:
        return self.players + self.waiting

    @property
    def everyone(self) -> tuple[str, ...]:
        return self.present + self.left

    def has_the_people_of(self, other: "Deal") -> bool:
        return (set(self.players), self.waiting) == (set(other.players), other.waiting)

    def renamed(self, old: str, new: str) -> "Deal":
        players, (dealer,), left, waiting = (
            tuple(new if name == old else name for name in names)
            for names in (self.players, (self.dealer,), self.left, self.waiting)
        )
        return self._replace(players=players, dealer=dealer, left=left, waiting=waiting)

    def taking_turns(self, player: str, newcomer: str) -> "Deal":
        """`newcomer` has waited, and takes the seat of `player`, who waits last."""
        waiting = (*(name for name in self.waiting if name != newcomer), player)
        return self.renamed(player, newcomer)._replace(waiting=waiting)

    def after(self, last: "Deal") -> "Deal":
        """A dealer who has just lost the deal gives the seat to whoever has waited longest."""
        has_passed = (self.dealer, self.round) != (last.dealer, last.round)
        return self.taking_turns(last.dealer, self.waiting[0]) if self.waiting and has_passed else self


class Transfer(NamedTuple):
    """Points that change hands. `about` is the entry, such as a kong, that they were first paid for."""

    payer: Party
    payee: Party
    points: Points
    why: Text
    about: int | None = None


class Counted(NamedTuple):
    """A pattern of a win. `players` are the only payers that it affects, if any."""

    id: str
    name: Text
    value: float
    op: str
    times: int
    players: tuple[str, ...]


class Result(NamedTuple):
    """What a win came to. `marked` is `no_tiles` or `overruled`, and `robbed` is the entry that it undid."""

    hand: str | None
    patterns: tuple[Counted, ...]
    total: float
    unit: str
    marked: str | None
    robbed: int | None


@dataclass(frozen=True, slots=True)
class Record:
    """An entry as it was judged. `said` is the entry as it is stored, and is read again only if its hand goes on.

    `masked` stands in for `text` until the hand ends, where the entry names a tile that is not to be seen yet.
    `implied_by` is the entry whose tiles showed that this one happened.
    """

    id: int
    said: Json
    text: Text
    transfers: tuple[Transfer, ...] = ()
    masked: Text | None = None
    notes: tuple[Text, ...] = ()
    result: Result | None = None
    implied_by: int | None = None
    dumped: Json = field(default_factory=dict, init=False, compare=False, repr=False)
    """The whole record as JSON, once that is known: wording it anew would take most of a history's time."""

    @property
    def kind(self) -> str:
        kind: str = self.said["kind"]
        return kind


class HandLog(NamedTuple):
    """One hand: how it was really dealt, what happened, and once it has ended the deal that follows."""

    deal: Deal
    records: tuple[Record, ...] = ()
    next_deal: Deal | None = None

    @property
    def ended(self) -> bool:
        return self.next_deal is not None


def net(records: Iterable[Record], less: Iterable[Record] = ()) -> dict[Party, Points]:
    """What each party gains or loses by these records, once those in `less` are taken back."""
    gains: dict[Party, Points] = {}
    for sign, some in ((1, records), (-1, less)):
        for record in some:
            for payer, payee, points, _, _ in record.transfers:
                gains[payer] = gains.get(payer, 0) - sign * points
                gains[payee] = gains.get(payee, 0) + sign * points
    return gains


def with_gains(points: Mapping[str, Points], records: Iterable[Record]) -> dict[str, Points]:
    """Players' points after these records."""
    gains = net(records)
    return {**points} | {name: points.get(name, 0) + gains[name] for name in gains if isinstance(name, str)}


def paid_to(payee: Party, shares: Mapping[str, float], why: Text) -> list[Transfer]:
    """Each of these players pays `payee` their share."""
    return [Transfer(payer, payee, exact(share), why) for payer, share in shares.items() if share]


def paid_by(payer: Party, payees: Iterable[Party], each: float, why: Text) -> list[Transfer]:
    """`payer` pays each of these the same amount."""
    return [Transfer(payer, payee, exact(each), why) for payee in payees if each]


def paid_back(transfers: Iterable[Transfer], why: Text) -> list[Transfer]:
    return [Transfer(each.payee, each.payer, each.points, why, each.about) for each in transfers]
