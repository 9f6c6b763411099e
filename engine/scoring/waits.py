"""How far a hand is from ready, what it waits for, and what to discard."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from ..errors import TilesightError
from ..text import Text
from ..tiles.hand import Hand
from ..tiles.notation import LooseTiles
from ..tiles.tile import JOKER, Tile
from .arrangements import arrangements, wrong_count
from .patterns import Reason, Score
from .ruleset import RuleSet
from .situation import Situation
from .trials import Judge, Trial, ways_to_win


@dataclass(frozen=True)
class Wait:
    """A tile that completes the shape, with the result for each way that it could come, a self-draw first."""

    tile: Tile
    left: int
    """Copies that are neither in the hand nor among the visible tiles."""
    trials: tuple[Trial, ...]

    @property
    def trial(self) -> Trial:
        """The first way that wins, or else the first."""
        return next((trial for trial in self.trials if trial.win), self.trials[0])

    @property
    def win(self) -> bool:
        return self.trial.win

    @property
    def total(self) -> float:
        return self.trial.total

    @property
    def reasons(self) -> tuple[Reason, ...]:
        """Why this tile would not win, without the questions that only a finished hand can answer."""
        reasons = self.trial.score.reasons
        return tuple(reason for reason in reasons if reason.remedy is None) or reasons

    @property
    def self_drawn(self) -> Trial | None:
        return next((trial for trial in self.trials if trial.situation.self_draw), None)

    @property
    def on_discard(self) -> Trial | None:
        return next((trial for trial in self.trials if not trial.situation.self_draw), None)

    def to_json(self) -> dict[str, Any]:
        return {
            "tile": str(self.tile),
            **self.trial.summary(),
            "left": self.left,
            "patterns": [award.id for award in self.trial.score.awards if self.win],
            "reasons": [reason.to_json() for reason in self.reasons],
            "self_drawn": self.self_drawn.summary() if self.self_drawn else None,
            "on_discard": self.on_discard.summary() if self.on_discard else None,
        }


@dataclass(frozen=True)
class Waits:
    """`away` is 0 for a ready hand. A hand further off has no `waits`, and `useful` tiles bring it nearer.

    A hand of full size has `discards`, best first, and its `away` and `waits` are those after the nearest;
    it is `complete` if it has a winning shape already. Each discard is itself a Waits, with the tile as `discard`.
    """

    rules: RuleSet
    hand: Hand
    away: int
    waits: tuple[Wait, ...] = ()
    useful: tuple[tuple[Tile, int], ...] = ()
    discards: tuple["Waits", ...] = ()
    discard: Tile | None = None
    complete: bool = False
    source: str | None = None
    sure: bool = True

    @property
    def chances(self) -> int:
        """How many unseen tiles would win, or bring the hand nearer."""
        return sum(wait.left for wait in self.waits if wait.win) + sum(left for _, left in self.useful)

    @property
    def notice(self) -> Text | None:
        return self.rules.notice

    def _outlook_json(self) -> dict[str, Any]:
        return {
            "away": self.away,
            "waits": [wait.to_json() for wait in self.waits],
            "useful": [{"tile": str(tile), "left": left} for tile, left in self.useful],
            "chances": self.chances,
        }

    def to_json(self) -> dict[str, Any]:
        hand = self.rules.deck.written(self.hand)
        return {
            "source": self.source or hand,
            "hand": hand,
            "rules": self.rules.label,
            "unit": self.rules.unit,
            **self._outlook_json(),
            "complete": self.complete,
            "discards": [{"tile": str(after.discard), **after._outlook_json()} for after in self.discards],
            "sure": self.sure,
            **(self.notice.to_json("notice") if self.notice else {}),
        }

    def __repr__(self) -> str:
        return f"<Waits {self.hand}: {self.away} away, on {[wait.tile for wait in self.waits]}>"


def find_waits(rules: RuleSet, hand: Hand, situation: Situation | None = None, visible: Iterable[Tile] = ()) -> Waits:
    """The outlook for a hand that is one tile short, or of full size. `visible` are tiles seen outside the hand."""
    situation = situation or rules.situation()
    rules = rules.for_players(situation.players)
    rules.deck.check_tiles(hand, rules.name)
    # Tiles that a fact names may be among the visible ones too.
    named = Counter(tile for fact in situation.facts.values() if isinstance(fact, LooseTiles) for tile in fact.tiles)
    outlook = _Outlook(rules, situation, (Counter(visible) | named) + Counter(map(_as_tile, hand.tiles)))
    hand = replace(hand, standing=hand.loose, winning=None)
    full = arrangements(rules, hand, rules.hand_size)
    short = arrangements(rules, hand, rules.hand_size - 1)
    rules.deck.check_melds((full or short or [hand])[0], rules.name)
    if not (full or short):
        raise wrong_count(rules, hand)
    # Four alike among 14 tiles are more likely two pairs, or a pung and part of a chow, than a kong not declared.
    if not full:
        return replace(outlook.of(short), hand=hand)
    choices = {
        tile: [each.without(tile) for each in full if tile in each.standing]
        for tile in sorted({tile for each in full for tile in each.standing})
    }
    discards = outlook.best_discards(choices)
    nearest = min(discards, key=lambda after: after.away)
    return replace(nearest, hand=hand, discard=None, discards=discards, complete=any(map(rules.is_complete, full)))


def distance(rules: RuleSet, hand: Hand) -> int:
    """Tiles from ready by shape alone: 0 for a ready hand, and -1 for a complete one."""
    limits = rules.deck.limits(hand)
    return min(shape.missing(hand, limits) for shape in rules.shapes) - 1


def completing_tiles(rules: RuleSet, hand: Hand) -> list[Tile]:
    """Each tile that gives a hand that is one short a winning shape. A fifth copy is not one."""
    return [tile for tile in _drawable(rules, hand) if rules.is_complete(hand.plus(tile))]


def _drawable(rules: RuleSet, hand: Hand) -> list[Tile]:
    held = Counter(map(_as_tile, hand.tiles))
    return [tile for tile, copies in rules.deck.copies.items() if held[tile] < copies and not tile.is_flower]


def _as_tile(tile: Tile) -> Tile:
    return JOKER if tile.is_joker else tile


class _Outlook:
    """Works out the waits of hands that are one tile short, at one table."""

    def __init__(self, rules: RuleSet, situation: Situation, seen: Counter[Tile]) -> None:
        self._rules = rules
        self._judge = Judge(rules)
        self._ways = ways_to_win(rules, situation)
        self._seen = seen

    def _away(self, hand: Hand) -> int:
        return max(0, distance(self._rules, hand))

    def _legal_distance(self, hands: Iterable[Hand]) -> int:
        """Like `distance`, but not counting on tiles that the game would make the hand give up."""
        return min(distance(self._rules, plan) for hand in hands for plan in self._rules.plans(hand, self._ways[0]))

    def best_discards(self, choices: Mapping[Tile, Sequence[Hand]]) -> tuple[Waits, ...]:
        """The discards that leave the hand nearest to ready or to a legal win, given the hands that each leaves."""
        by_shape = {tile: min(map(self._away, hands)) for tile, hands in choices.items()}
        by_rules = {tile: self._legal_distance(hands) for tile, hands in choices.items()}
        nearest, nearest_legal = min(by_shape.values()), min(by_rules.values())
        tiles = [tile for tile in choices if by_shape[tile] == nearest or by_rules[tile] == nearest_legal]
        found = {tile: self.of(choices[tile]) for tile in tiles}
        if not any(after.chances for after in found.values()):
            # Ready on nothing that can win: a step back is the better play.
            found |= {tile: self.of(choices[tile]) for tile in choices if by_shape[tile] == nearest + 1}

        def order(tile: Tile) -> tuple[float, ...]:
            after = found[tile]
            return (
                not after.chances,
                by_rules[tile],
                -after.chances,
                -max((wait.trial.gain for wait in after.waits), default=0),
            )

        return tuple(replace(found[tile], discard=tile) for tile in sorted(found, key=order))

    def of(self, hands: Sequence[Hand]) -> Waits:
        """The outlook over several arrangements of the same tiles."""
        distances = [self._away(hand) for hand in hands]
        away = min(distances)
        hands = [hand for hand, each in zip(hands, distances, strict=True) if each == away]
        tiles = _drawable(self._rules, hands[0])
        if away:
            now = self._legal_distance(hands)
            useful = [tile for tile in tiles if self._legal_distance(hand.plus(tile) for hand in hands) < now]
            return Waits(self._rules, hands[0], away, useful=tuple((tile, self._left(tile)) for tile in useful))
        waits = []
        for tile in tiles:
            if completed := [full for hand in hands if self._rules.is_complete(full := hand.plus(tile))]:
                waits.append(Wait(tile, self._left(tile), self._trials(completed)))
        return Waits(self._rules, hands[0], 0, tuple(waits))

    def _left(self, tile: Tile) -> int:
        return max(0, self._rules.deck.copies[tile] - self._seen[tile])

    def _trials(self, hands: Sequence[Hand]) -> tuple[Trial, ...]:
        trials: dict[bool, Trial] = {}
        refusals = []
        for way in self._ways:
            try:
                if way.self_draw not in trials:
                    trials[way.self_draw] = self._judge.try_lowest(hands, way)
            except TilesightError as refusal:
                refusals.append(refusal)
        if not trials:
            reason = Reason(refusals[0].id, refusals[0].text)
            return (self._judge.settle(hands[0], self._ways[0], Score(reasons=(reason,))),)
        return tuple(trials.values())
