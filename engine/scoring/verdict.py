"""The answer for one hand."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from ..options.values import tidy
from ..text import Text
from ..tiles.deck import Deck
from ..tiles.hand import Hand
from ..tiles.seats import seat_code
from .assumptions import Assumption, about_the_facts, source_name
from .patterns import Award, Breakdown, Reason
from .ruleset import RuleSet
from .situation import Situation
from .trials import Judge, Trial
from .waits import Waits, find_waits


@dataclass(frozen=True)
class Alternative:
    """Another result that what was given allows; `label` says when it holds."""

    label: Text
    trial: Trial

    def to_json(self, deck: Deck = Deck()) -> dict[str, Any]:  # noqa: B008 (frozen)
        situation = self.trial.situation
        return {
            **self.label.to_json(),
            "hand": deck.written(self.trial.hand),
            **_source_json(situation),
            "patterns": [_award_json(award, situation) for award in self.trial.score.awards if self.trial.win],
            **self.trial.summary(),
        }


@dataclass(frozen=True, repr=False)
class Verdict:
    """Whether a hand wins, and either its patterns and payments or every reason why not.

    `hand` is the hand as it was given, and `scored_hand` has the winning tile and melds that were assumed.
    `source` and `sure` are for a hand that was read from a picture.
    """

    rules: RuleSet
    hand: Hand
    trial: Trial
    asked: Situation
    candidates: Sequence[Hand] = ()
    """Each hand that was tried: one for every winning tile and choice of melds that was left open."""
    open_points: tuple[Assumption, ...] = ()
    """What was assumed about those, and about where the tile came from."""
    alternatives: tuple[Alternative, ...] = ()
    source: str | None = field(default=None, kw_only=True)
    sure: bool = field(default=True, kw_only=True)

    @property
    def scored_hand(self) -> Hand:
        return self.trial.hand

    @property
    def situation(self) -> Situation:
        return self.trial.situation

    @property
    def win(self) -> bool:
        return self.trial.win

    @property
    def reasons(self) -> tuple[Reason, ...]:
        return self.trial.score.reasons

    @property
    def patterns(self) -> tuple[Award, ...]:
        return self.trial.score.awards if self.win else ()

    @property
    def total(self) -> float:
        return self.trial.total

    @property
    def unit(self) -> str:
        return self.rules.unit

    @property
    def points(self) -> float:
        """What the total is worth before it is shared out."""
        return self.trial.score.points if self.win else 0

    @property
    def breakdown(self) -> Breakdown | None:
        """What the points depend on besides the total, in a game that has a second count."""
        return self.rules.breakdown(self.trial.score, self.situation) if self.win else None

    @property
    def payments(self) -> dict[str, float]:
        """Each seat's gain or loss from the win alone."""
        return self.trial.payments

    @property
    def side_payments(self) -> dict[str, float]:
        """Each seat's gain or loss from the kongs and eggs in the winning hand."""
        return self.trial.side_payments

    @property
    def notes(self) -> tuple[Text, ...]:
        return self.trial.score.notes

    @property
    def notice(self) -> Text | None:
        return self.rules.notice

    @cached_property
    def assumed(self) -> tuple[Assumption, ...]:
        """Everything that was not given and changes the result. The facts are tried when this is first read."""
        if not self.candidates:  # an unfinished hand has no result but its waits
            return tuple(each for each in self.waits.assumed if each.kind == "hand") if self.waits else ()
        return (*self.open_points, *about_the_facts(Judge(self.rules), self.candidates, self.trial))

    @cached_property
    def waits(self) -> Waits | None:
        """For a hand that does not win: what it waits for, without its winning tile if it names one."""
        if self.win:
            return None
        hand = self.hand
        if hand.winning and self.candidates:
            # Where the hand as given hides a kong, the scored hand has it laid out.
            hand = (hand if hand.size == self.rules.hand_size else self.scored_hand).without(hand.winning)
        return find_waits(self.rules, hand, self.asked)

    def to_json(self) -> dict[str, Any]:
        situation, split, deck = self.situation, self.trial.score.split, self.rules.deck
        hand = deck.written(self.hand)
        report = {
            "source": self.source or hand,
            "hand": hand,
            "rules": self.rules.label,
            "win": self.win,
            "reasons": [reason.to_json() for reason in self.reasons],
            "patterns": [_award_json(award, situation) for award in self.patterns],
            "total": self.total,
            "unit": self.unit,
            **self.rules.unit_name.to_json("unit_name"),
            **(self.breakdown.to_json() if self.breakdown else {}),
            "points": self.points,
            "payments": self.payments,
            "side_payments": self.side_payments,
            "assumed": [assumption.to_json() for assumption in self.assumed],
            "alternatives": [alternative.to_json(deck) for alternative in self.alternatives],
            "sure": self.sure,
            "scored_hand": deck.written(self.scored_hand),
            "groups": split.to_json() if split else [],
            "winner": seat_code(situation.winner, situation.players),
            "dealer": seat_code(situation.dealer, situation.players),
            **_source_json(situation),
            "notes": [note.to_json() for note in self.notes],
            **(self.notice.to_json("notice") if self.notice else {}),
        }
        if self.waits:
            report |= self.waits.outlook_json()
            report["waits_assumed"] = [assumption.to_json() for assumption in self.waits.assumed]
        return report

    def __repr__(self) -> str:
        outcome = f"{self.total} {self.unit}, {source_name(self.situation)}" if self.win else "no win"
        return f"<Verdict {self.hand}: {outcome}>"


def _source_json(situation: Situation) -> dict[str, Any]:
    seat = situation.discarder
    return {"self_draw": seat is None, "discarder": None if seat is None else seat_code(seat, situation.players)}


def _award_json(award: Award, situation: Situation) -> dict[str, Any]:
    return {
        "id": award.id,
        **award.name.to_json("name"),
        "value": tidy(award.value),
        "op": award.op,
        "times": award.times,
        "in_total": award.pattern.in_total,
        "seats": [seat_code(seat, situation.players) for seat in award.seats],
    }
