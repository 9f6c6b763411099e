"""What wins in Changchun, and for how much."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import combinations
from typing import Any

from ...scoring.facts import Fact
from ...scoring.patterns import Award, Reason, Score
from ...scoring.ruleset import RuleSet
from ...scoring.situation import Payments, Situation
from ...shapes.special import SEVEN_PAIRS
from ...shapes.usual import STANDARD, Shape, Split
from ...text import Text, listed
from ...tiles.deck import Deck
from ...tiles.hand import Hand, Meld
from ...tiles.tile import COPIES, FACES, SUIT_NAMES, Tile
from .. import _northeast as northeast
from .._near_misses import shapes_switched_off
from . import reasons
from .eggs import BIG_EGGS, EggDeck, eggs_among, special_egg_value
from .facts import EVERYTHING, FACTS, NOT_DECLARED, PLAIN, could_be_drawn_treasure
from .options import LAST_TABLE, OPTIONS
from .patterns import HAND_DOUBLES, NAMED_AS, SHARE_DOUBLES

_WAIT_PATTERNS = {"closed": "closed_wait", "edge": "edge_wait", "pair": "pair_wait"}
_TREASURE_PATTERNS = {"drawn": "treasure", "matched": "matching_treasure"}
_NAMEABLE = frozenset(NAMED_AS.values())
_WORTH_NOTHING = ("kong_bloom", "robbing_kong", "last_tile")


class Changchun(RuleSet):
    id = "changchun"
    name = Text("Changchun", "长春麻将")
    summary = Text(
        "Declare ready, then win with an open hand of three suits, a terminal and a pung; a treasure tile and eggs.",
        "报听后和牌，要开门、三色全、有幺九、有叉；带宝牌和蛋。",
    )
    unit = "multiplier"
    unit_name = Text("× stake", "倍")
    patterns = HAND_DOUBLES + SHARE_DOUBLES
    facts = FACTS
    options = OPTIONS

    def make_deck(self) -> Deck:
        return EggDeck(eggs=self.option["special_eggs"], flying_chick=self.option["flying_chick"])

    def make_shapes(self) -> tuple[Shape, ...]:
        return (STANDARD, SEVEN_PAIRS) if self.option["seven_pairs"] else (STANDARD,)

    def pattern_values(self) -> dict[str, float]:
        return super().pattern_values() | {id: int(self.option[id]) for id in ("all_pungs", "matching_treasure")}

    def judge(self, hand: Hand, situation: Situation) -> Score:
        if situation.facts["treasure"] == "drawn":
            score = self._with_drawn_treasure(hand, situation)
        else:
            score = super().judge(hand, situation)
            if score.reasons:
                return self._near_miss(score, hand, situation)
        return score if score.reasons else score._replace(notes=score.notes + self._payment_notes(score, situation))

    def _with_drawn_treasure(self, hand: Hand, situation: Situation) -> Score:
        """The best score over every tile that the winning tile could stand for, itself included."""
        scores = []
        for meant in (hand, *self._with_other_waits(hand)):
            score = super().judge(meant, situation)
            if meant is not hand and meant.winning and hand.winning:
                stood_for = reasons.STOOD_FOR.format(tile=hand.winning.name, meant=meant.winning.name)
                score = score._replace(notes=(stood_for, *score.notes))
            scores.append(score)
        return max(scores, key=lambda score: (score.split is not None, -len(score.reasons), score.total))

    def _with_other_waits(self, hand: Hand) -> list[Hand]:
        """The hand completed by each tile but its own winning tile."""
        waits = set(northeast.other_waits(hand))
        if self.option["seven_pairs"] and not hand.melds:
            odd = [face for face in FACES if hand.standing.count(face) % 2]
            if len(odd) == 1 and odd[0] is not hand.winning:
                waits.add(odd[0])
        return [replace(hand, winning=tile) for tile in sorted(waits)]

    def _wins_on_another_tile(self, hand: Hand, situation: Situation) -> bool:
        return not any(self.against_declaration(situation)) and any(
            not any(self.objections(other, situation))
            and any(not self._faults(other, split) for split in self.splits(other))
            for other in self._with_other_waits(hand)
        )

    def _near_miss(self, score: Score, hand: Hand, situation: Situation) -> Score:
        """A miss, with what would have made it a win."""
        if hand.winning and could_be_drawn_treasure(hand) and self._wins_on_another_tile(hand, situation):
            if situation.self_draw:
                return score._replace(reasons=(*score.reasons, reasons.treasure_question(hand.winning)), notes=())
            return score._replace(notes=(reasons.DISCARD_NOT_WILD.format(tile=hand.winning.name),))
        switched_off = shapes_switched_off(self, {"seven_pairs": SEVEN_PAIRS}, hand, situation)
        return score._replace(reasons=(*score.reasons, *switched_off), notes=())

    def objections(self, hand: Hand, situation: Situation) -> Iterator[Reason]:
        suits = hand.suits
        if len(suits) < len(SUIT_NAMES) and not _is_full_flush(hand):
            yield northeast.missing_suit(self.name, suits)
        if not northeast.has_terminal_or_honour(hand):
            yield reasons.NO_TERMINAL
        if self.option["must_open"] and not hand.is_open and not self._may_be_seven_pairs(hand):
            yield reasons.NOT_OPEN
        if northeast.has_chow_with_one_in_hand(hand):
            yield northeast.CHOW_WITH_ONE_IN_HAND
        yield from self.against_declaration(situation)

    def against_declaration(self, situation: Situation) -> Iterator[Reason]:
        if situation.facts["declared"] == NOT_DECLARED:
            yield reasons.NOT_DECLARED_READY
        elif situation.facts["just_declared"] and self.option["ready_delay"]:
            yield reasons.TOO_SOON

    def _may_be_seven_pairs(self, hand: Hand) -> bool:
        return SEVEN_PAIRS in self.shapes and SEVEN_PAIRS.fits(hand)

    def _faults(self, hand: Hand, split: Split) -> tuple[Reason, ...]:
        """The conditions that depend on the split. Seven pairs is exempt from both."""
        if split.pair is None:
            return ()
        has_pung = len(split.chows) < len(split.sets) or (
            self.option["dragon_pair_is_pung"] and split.pair.tile.is_dragon
        )
        faults = () if has_pung else (reasons.NO_PUNG,)
        return (*faults, reasons.NOT_OPEN) if self.option["must_open"] and self._may_be_seven_pairs(hand) else faults

    def score(self, hand: Hand, split: Split, situation: Situation) -> Score:
        score = self.score_of([self.award(id) for id in self._true_patterns(hand, split, situation)], situation, split)
        faults = self._faults(hand, split)
        return score._replace(reasons=faults, notes=()) if faults else score

    def _true_patterns(self, hand: Hand, split: Split, situation: Situation) -> list[str]:
        if split.shape == SEVEN_PAIRS.id:
            found = ["dragon_seven_pairs" if COPIES in hand.counts else "seven_pairs"]
        else:
            found = []
            waits = [_WAIT_PATTERNS[kind] for _, kind in split.homes(hand.winning) if kind in _WAIT_PATTERNS]
            if waits and not (
                self.option["wait_double"] == "only_wait" and self._wins_on_another_tile(hand, situation)
            ):
                found.append(max(waits, key=self.values.__getitem__))
            if not split.chows:
                found.append("all_pungs")
            if not self.option["must_open"] and not hand.is_open:
                found.append("concealed_hand")
        return [*found, "full_flush"] if _is_full_flush(hand) else found

    def score_of(self, awards: Sequence[Award], situation: Situation, split: Split | None = None) -> Score:
        """Adds what the situation earns, and drops what was not declared or is excluded by an earlier award."""
        if treasure := situation.facts["treasure"]:
            awards = [self.award(_TREASURE_PATTERNS[treasure]), *awards]
        by_kind: dict[str, Award] = {}
        for award in awards:
            if award.pattern.in_total and award.id != "plain":
                by_kind.setdefault(NAMED_AS.get(award.id) or award.id.removeprefix("matching_"), award)
        named = situation.facts["declared"] if self.option["name_the_win"] else EVERYTHING
        unnamed = () if named == EVERYTHING else [kind for kind in by_kind if kind in _NAMEABLE and kind not in named]
        lost = [by_kind.pop(kind).name for kind in unnamed]
        of_hand = list(by_kind.values()) or [self.award("plain")]
        score = super().score_of(of_hand + northeast.seat_doubles(self, situation), situation, split)
        return score._replace(notes=(reasons.NOT_NAMED.format(patterns=listed(lost)),)) if lost else score

    @cached_property
    def stake(self) -> float:
        """The base times the table's multiplier: every payment is a multiple of this."""
        table = self.option["table"]
        stake: float = self.option["base"] * (20 if table == LAST_TABLE else table // 10 + 1)
        return stake

    def points(self, total: float, situation: Situation) -> float:
        return total * self.stake

    def shares(self, score: Score, situation: Situation) -> dict[int, float]:
        """Each loser's share of a win, whoever pays it."""
        return northeast.shares_of(score.points, northeast.seat_doubles(self, situation), situation)

    def pay(self, score: Score, situation: Situation) -> Payments:
        return northeast.collect_shares(self.shares(score, situation), self._sole_payer(situation), situation)

    def _sole_payer(self, situation: Situation) -> int | None:
        is_spared = self.option["discarder_pays_all"] == "undeclared" and situation.facts["discarder_declared"]
        return None if is_spared else situation.discarder

    def _payment_notes(self, score: Score, situation: Situation) -> tuple[Text, ...]:
        notes = []
        if unpaid := [self.fact_by_id[id].name for id in _WORTH_NOTHING if situation.facts[id]]:
            notes.append(reasons.NOTHING_EXTRA.format(facts=listed(unpaid)))
        if (payer := self._sole_payer(situation)) is not None:
            notes.append(northeast.all_shares_note(payer, tuple(self.shares(score, situation).items())))
        elif not situation.self_draw:
            notes.append(reasons.OWN_SHARES)
        return tuple(notes)

    def kong_value(self, tile: Tile | None, concealed: bool) -> int:
        """A kong's value as an egg. One whose tile is not known is an ordinary one."""
        return (2 if concealed else 1) * (BIG_EGGS[self.option["big_eggs"]].get(tile, 1) if tile else 1)

    def egg_value(self, meld: Meld) -> int:
        """The value of a kong or a special egg; 0 for any other meld."""
        if meld.egg:
            return special_egg_value(len(meld.tiles))
        return self.kong_value(meld.tiles[0], meld.concealed) if meld.kind == "kong" else 0

    def egg_shares(self, value: float, owner: int, dealer: int) -> dict[int, float]:
        """What each other seat pays the owner of eggs that are worth so much."""
        double = 2 if self.option["dealer_doubles_eggs"] else 1
        others = (seat for seat in range(self.players[0]) if seat != owner)
        return {seat: value * self.stake * (double if dealer in (seat, owner) else 1) for seat in others}

    def side_payments(self, hand: Hand, situation: Situation) -> Payments:
        value = sum(map(self.egg_value, hand.melds))
        return situation.collect(self.egg_shares(value, situation.winner, situation.dealer)) if value else {}

    def possible_eggs(self, hand: Hand) -> Iterable[Meld]:
        return eggs_among(hand.standing, hand.size - (self.hand_size - 1), self.option["flying_chick"])

    def other_values(self, fact: Fact, hand: Hand, situation: Situation) -> Iterable[Any]:
        if fact.id == "discarder_declared":
            return (True,) if self.option["discarder_pays_all"] == "undeclared" and not situation.self_draw else ()
        awards = self.judge(hand, situation).awards if self.option["name_the_win"] else ()
        true = [NAMED_AS[award.id] for award in awards if award.id in NAMED_AS]
        fewer = [some for size in reversed(range(len(true))) for some in combinations(true, size)]
        return [*(some or PLAIN for some in fewer), NOT_DECLARED]


def _is_full_flush(hand: Hand) -> bool:
    return not hand.has_honours and len(hand.suits) == 1
