"""What wins in Changchun, and for how much."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from itertools import combinations
from typing import NamedTuple

from ...options.values import tidy
from ...scoring.facts import Fact
from ...scoring.patterns import Award, Reason, Score
from ...scoring.ruleset import RuleSet, best_of
from ...scoring.situation import Payments, Situation
from ...shapes.needs import Needs
from ...shapes.special import SEVEN_PAIRS
from ...shapes.usual import STANDARD, Shape, Split
from ...text import Text, listed
from ...tiles.deck import Deck
from ...tiles.hand import Hand, Meld
from ...tiles.tile import COPIES, DRAGONS, FACES, SUIT_NAMES, Tile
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


class _Reading(NamedTuple):
    split: Split
    wait: Award | None
    awards: list[Award]
    faults: tuple[Reason, ...]


class Changchun(RuleSet):
    id = "changchun"
    name = Text("Changchun")
    summary = Text(
        "Declare ready, then win with an open hand of three suits, a terminal and a pung; a treasure tile and eggs."
    )
    players = range(3, 5)
    unit = "multiplier"
    unit_name = Text("× stake")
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
            score = self._as_it_stands(hand, situation)
            if score.reasons:
                return self._near_miss(score, hand, situation)
        notes = () if score.reasons else self._payment_notes(score, situation)
        return score._replace(notes=score.notes + notes) if notes else score

    def _with_drawn_treasure(self, hand: Hand, situation: Situation) -> Score:
        """The best score over every tile that the winning tile could stand for, itself included."""
        scores = []
        for meant in (hand, *self._with_other_waits(hand)):
            score = self._as_it_stands(meant, situation)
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
        others = () if self.against_declaration(situation) else map(self._read, self._with_other_waits(hand))
        return any(not (objections or reading.faults) for objections, readings in others for reading in readings)

    def _near_miss(self, score: Score, hand: Hand, situation: Situation) -> Score:
        """A miss, with what would have made it a win."""
        if hand.winning and could_be_drawn_treasure(hand) and self._wins_on_another_tile(hand, situation):
            if situation.self_draw:
                return score._replace(reasons=(*score.reasons, reasons.treasure_question(hand.winning)), notes=())
            return score._replace(notes=(reasons.DISCARD_NOT_WILD.format(tile=hand.winning.name),))
        switched_off = shapes_switched_off(self, {"seven_pairs": SEVEN_PAIRS}, hand, situation)
        return score._replace(reasons=(*score.reasons, *switched_off), notes=())

    def against_declaration(self, situation: Situation) -> tuple[Reason, ...]:
        if situation.facts["declared"] == NOT_DECLARED:
            return (reasons.NOT_DECLARED_READY,)
        return (reasons.TOO_SOON,) if situation.facts["just_declared"] and self.option["ready_delay"] else ()

    def _as_it_stands(self, hand: Hand, situation: Situation) -> Score:
        objections, readings = self._read(hand)
        objections += self.against_declaration(situation)
        scores = []
        for split, wait, awards, faults in readings:
            if wait and not (self.option["wait_double"] == "only_wait" and self._wins_on_another_tile(hand, situation)):
                awards = [wait, *awards]
            score = self.score_of(awards, situation, split)
            if objections or faults:
                score = Score(*score[:3], objections + faults, split, () if faults else score.notes)
            scores.append(score)
        return best_of(scores) if scores else Score(reasons=(self.no_shape(), *objections))

    @lru_cache(maxsize=64)  # noqa: B019 (one hand is judged again for each fact that nobody gave)
    def _read(self, hand: Hand) -> tuple[tuple[Reason, ...], list[_Reading]]:
        """All that the situation cannot change: the conditions that the tiles fail, and what each split shows."""
        suits = hand.suits
        is_flush = len(suits) == 1 and not hand.has_honours
        needs_opening = self.option["must_open"] and not hand.is_open
        may_be_pairs = self.option["seven_pairs"] and SEVEN_PAIRS.fits(hand)
        objections = []
        if len(suits) < len(SUIT_NAMES) and not is_flush:
            objections.append(northeast.missing_suit(self.name, suits))
        if not northeast.has_terminal_or_honour(hand):
            objections.append(reasons.NO_TERMINAL)
        if needs_opening and not may_be_pairs:
            objections.append(reasons.NOT_OPEN)
        if northeast.has_chow_with_one_in_hand(hand):
            objections.append(northeast.CHOW_WITH_ONE_IN_HAND)
        readings = []
        for split in self.splits(hand):
            readings.append(self._read_split(hand, split, is_flush, needs_opening and may_be_pairs))
        return tuple(objections), readings

    def _read_split(self, hand: Hand, split: Split, is_flush: bool, only_as_pairs: bool) -> _Reading:
        awards = [self.awards["full_flush"]] if is_flush else []
        if split.pair is None:
            pairs = self.awards["dragon_seven_pairs" if COPIES in hand.counts else "seven_pairs"]
            return _Reading(split, None, [pairs, *awards], ())
        wait, chows = None, len(split.chows)
        for _, kind in split.homes(hand.winning):
            if kind in _WAIT_PATTERNS and (wait is None or self.values[_WAIT_PATTERNS[kind]] > wait.value):
                wait = self.awards[_WAIT_PATTERNS[kind]]
        if not self.option["must_open"] and not hand.is_open:
            awards.insert(0, self.awards["concealed_hand"])
        if not chows:
            awards.insert(0, self.awards["all_pungs"])
        has_pung = chows < len(split.sets) or (split.pair.tile.is_dragon and self.option["dragon_pair_is_pung"])
        return _Reading(split, wait, awards, (reasons.NO_PUNG,) * (not has_pung) + (reasons.NOT_OPEN,) * only_as_pairs)

    def score_of(self, awards: Sequence[Award], situation: Situation, split: Split | None = None) -> Score:
        """Adds what the situation earns, and drops what was not declared or is excluded by an earlier award."""
        if treasure := situation.facts["treasure"]:
            awards = [self.award(_TREASURE_PATTERNS[treasure]), *awards]
        by_kind: dict[str, Award] = {}
        for award in awards:
            if award.pattern.in_total and award.id not in self.bonuses and (id := award.pattern.id) != "plain":
                by_kind.setdefault(NAMED_AS.get(id) or id.removeprefix("matching_"), award)
        named = situation.facts["declared"] if self.option["name_the_win"] else EVERYTHING
        lost = []
        if named != EVERYTHING:
            lost = [by_kind.pop(kind).name for kind in list(by_kind) if kind in _NAMEABLE and kind not in named]
        of_hand = self.with_bonuses(list(by_kind.values()) or [self.award("plain")], situation)
        total, notes = tidy(self.total_of(of_hand)), (reasons.not_named(*lost),) if lost else ()
        awards = (*of_hand, *northeast.seat_doubles(self, situation))
        return Score(awards, total, tidy(self.points(total, situation)), (), split, notes)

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
        is_spared = situation.facts["discarder_declared"] and self.option["discarder_pays_all"] == "undeclared"
        return None if is_spared else situation.discarder

    def _payment_notes(self, score: Score, situation: Situation) -> tuple[Text, ...]:
        notes = []
        if unpaid := [*filter(situation.facts.get, _WORTH_NOTHING)]:
            notes.append(reasons.NOTHING_EXTRA.format(facts=listed(self.fact_by_id[id].name for id in unpaid)))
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
        return self.kong_value(meld.tiles[0], meld.concealed) if len(meld.tiles) == COPIES else 0

    def egg_shares(self, value: float, owner: int, dealer: int, players: int) -> dict[int, float]:
        """What each other seat pays the owner of eggs that are worth so much."""
        double = 2 if self.option["dealer_doubles_eggs"] else 1
        seats, each = range(players), value * self.stake
        return {seat: each * (double if dealer in (seat, owner) else 1) for seat in seats if seat != owner}

    def side_payments(self, hand: Hand, situation: Situation) -> Payments:
        if not (value := sum(map(self.egg_value, hand.melds))):
            return {}
        return situation.collect(self.egg_shares(value, situation.winner, situation.dealer, situation.players))

    def needs(self, hand: Hand, situation: Situation) -> Sequence[Needs]:
        return () if northeast.has_chow_with_one_in_hand(hand) else self._needs

    @cached_property
    def _needs(self) -> list[Needs]:
        needs = Needs(terminal=True, pung=True, pung_pairs=DRAGONS if self.option["dragon_pair_is_pung"] else ())
        return [northeast.in_three_suits(needs), *northeast.in_one_suit(needs)]

    def provisos(self, hand: Hand, ready: bool) -> Iterator[Reason]:
        if self.option["must_open"] and not hand.is_open:
            if self.option["seven_pairs"] and not hand.melds:
                yield reasons.OPEN_FIRST_OR_PAIRS
            else:
                yield reasons.OPEN_FIRST if hand.melds_known else reasons.OPEN_FIRST_UNLESS_CLAIMED
        if not ready:
            yield reasons.DECLARE_FIRST

    def possible_eggs(self, hand: Hand) -> Iterable[Meld]:
        return eggs_among(hand.standing, hand.size - (self.hand_size - 1), self.option["flying_chick"])

    def other_values(self, fact: Fact, hand: Hand, situation: Situation, score: Score) -> Iterable[object]:
        if fact.id == "discarder_declared":
            return (True,) if self.option["discarder_pays_all"] == "undeclared" and not situation.self_draw else ()
        awards = score.awards if self.option["name_the_win"] else ()
        true = [NAMED_AS[award.id] for award in awards if award.id in NAMED_AS]
        fewer = [some for size in reversed(range(len(true))) for some in combinations(true, size)]
        return [*(some or PLAIN for some in fewer), NOT_DECLARED]
