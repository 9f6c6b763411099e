"""A Changchun game: ready declarations, the treasure tile, and eggs settled when the hand ends."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import Annotated

from ...errors import TilesightError
from ...options.values import OneTile
from ...referee.entries.entry import Entry, Field
from ...referee.entries.moves import Kong, Win
from ...referee.entries.questions import NeedToKnowError, Question, refusal
from ...referee.entries.values import FactValues
from ...referee.judging.play import Judgement, Judges, Play, Policies
from ...referee.judging.played import Played
from ...referee.judging.policies import (
    Claims,
    Dealing,
    Evidence,
    FourRounds,
    Paid,
    Scoreboard,
    SidePayments,
    WithoutTiles,
)
from ...referee.judging.records import Record, paid_to
from ...scoring.arrangements import arrangements
from ...scoring.facts import Fact
from ...scoring.patterns import Reason, Score
from ...scoring.situation import Situation
from ...text import Text
from ...tiles.hand import Hand
from ...tiles.tile import Tile
from .dice import ChangchunDice
from .egg_entries import Egg, EggTile, eggs_fit_log, judge_egg, judge_egg_tile, special_eggs_value, unlogged_eggs
from .eggs import BIG_EGGS
from .facts import EVERYTHING, NOT_DECLARED
from .game import Changchun
from .ready import Ready, against_kong, judge_ready, kongs_that_changed_waits

_WAITS = ("closed_wait", "edge_wait", "pair_wait")
_TREASURES = ("treasure", "matching_treasure")


@dataclass(frozen=True, kw_only=True)
class Treasure(Entry):
    """Changchun: record the treasure tile, or a change of it."""

    kind, title = "treasure", Text("Treasure tile")

    tile: Annotated[
        Tile | None,
        Field(Text("Tile"), Text("Which tile is it? It may be left out."), OneTile(), secret=True),
    ] = None


def _judge_treasure(play: Play, entry: Treasure) -> Judgement:
    is_change, tile = bool(play.of_kind(Treasure)), entry.tile
    masked = Text("The treasure was changed") if is_change else Text("The treasure was set")
    if tile is None:
        return Judgement(masked)
    if tile not in play.rules.deck.faces:
        raise refusal("tile_not_in_game", Text("{tile} is not a Changchun tile; check it."), tile=tile.name)
    return Judgement(Text("{what}: {tile}").format(what=masked, tile=tile.name), masked=masked)


def _treasure(play: Played) -> Tile | None:
    return next((move.entry.tile for move in reversed(play.of_kind(Treasure))), None)


class _Dealing(Dealing):
    def dealer_stays(self, play: Played) -> bool:
        return play.winners == [play.dealer]


class _Eggs(SidePayments):
    rules: Changchun
    kongs_pay = True

    def big_kongs(self) -> tuple[Tile, ...]:
        return tuple(sorted(BIG_EGGS[self.option["big_eggs"]]))

    def kongs_count(self, ending: Entry) -> bool:
        return isinstance(ending, Win) or self.option["eggs_on_draw"] == "paid"

    def at_end_of_hand(self, play: Played) -> Paid:
        values = {player: self._value(play, player) for player in play.deal.players}
        if not self.kongs_count(play.moves[-1].entry):
            return Paid(notes=[Text("Nobody won, so the eggs are void.")] * any(values.values()))
        transfers = []
        for player, value in values.items():
            shares = self.rules.egg_shares(value, play.seats.index(player), dealer=0, players=len(values))
            transfers += paid_to(player, play.by_name(shares), Text("eggs"))
        return Paid(transfers)

    def _value(self, play: Played, player: str) -> int:
        of_kongs = sum(self.rules.kong_value(kong.tile, kong.concealed) for kong, _ in play.of_kind(Kong, player))
        return of_kongs + special_eggs_value(play, player)


class _Scoreboard(Scoreboard):
    def mark(self, play: Played, player: str) -> Text | None:
        return super().mark(play, player) or (
            Text("Ready", context="declared") if play.of_kind(Ready, player) else None
        )


class _Claims(Claims):
    last_meld_needs_no_chow = True

    def robbable(self, entry: Entry) -> tuple[str, Tile | None] | None:
        return (entry.player, entry.tile) if isinstance(entry, EggTile) else super().robbable(entry)

    def wall_kept_from_kongs(self, players: int) -> int:
        return int(self.option["dead_wall"])

    def against_chow_or_pung(self, play: Played, player: str) -> Reason | None:
        text = Text("{player} has declared ready, and may no longer chow or pung.")
        return Reason("declared_ready", text.format(player=player)) if play.of_kind(Ready, player) else None

    def against_kong(self, play: Played, player: str, tile: Tile, hand: Hand) -> Reason | None:
        return against_kong(self.rules, tile, hand) if play.of_kind(Ready, player) else None

    def kong_proviso(self, play: Played, player: str) -> Text | None:
        text = Text("After declaring ready it must leave the waits unchanged.")
        return text if play.of_kind(Ready, player) else None


class _Evidence(Evidence):
    def completed(self, play: Played, win: Win) -> Win:
        hand, treasure = win.hand, _treasure(play)
        # A self-draw with the treasure among its tiles turns on which tile won.
        if not hand or hand.winning or not treasure or win.discarder or treasure not in hand.loose:
            return win
        has_shape = any(map(self.rules.is_complete, arrangements(self.rules, hand, self.rules.hand_size)))
        tiles = sorted(set(hand.loose)) if has_shape and not win.facts.get("treasure") else [treasure]
        ways = {tile: replace(win, hand=hand.with_winning(tile)) for tile in tiles}
        if len(ways) > 1:
            answers = tuple(way.as_answer(tile.name, {"win_tile": tile}) for tile, way in ways.items())
            raise NeedToKnowError(Question("win_tile", Text("Which tile won?"), answers))
        return ways[tiles[0]]

    def known_facts(self, play: Played, win: Win) -> FactValues:
        given, known = win.facts, dict[str, object]()
        for ready, record in play.of_kind(Ready, win.winner):
            if ready.declared:
                known["declared"] = list(ready.declared)
                if given.get("declared", known["declared"]) != known["declared"]:
                    raise _disagrees(play.rules.fact_by_id["declared"], record)
            elif given.get("declared") == list(NOT_DECLARED):
                raise _disagrees(play.rules.fact_by_id["declared"], record)
        if win.discarder and play.of_kind(Ready, win.discarder):
            known["discarder_declared"] = True
        hand, treasure = win.hand, _treasure(play)
        if hand and hand.winning and treasure and not win.discarder:
            if hand.winning is treasure:
                known["treasure"] = given.get("treasure") or ("matched" if self.rules.is_complete(hand) else "drawn")
            elif given.get("treasure"):
                raise _disagrees(play.rules.fact_by_id["treasure"], play.of_kind(Treasure)[-1].record)
        return known

    def unrecorded(self, play: Played, win: Win) -> Question | None:
        if "declared" in win.facts or win.overrule or play.of_kind(Ready, win.winner):
            return None
        answers = (
            replace(win, facts={**win.facts, "declared": said}).as_answer(label, {"facts": {"declared": said}})
            for label, said in ((Text("Yes"), list(EVERYTHING)), (Text("No"), list(NOT_DECLARED)))
        )
        text = Text("No declaration is on record. Had {player} declared ready?")
        return Question("declared", text.format(player=win.winner), tuple(answers))

    def fits_log(self, play: Played, player: str, hand: Hand) -> bool:
        return eggs_fit_log(play, player, hand)

    def implied_by(self, play: Played, player: str, hand: Hand, editing: bool) -> Iterable[Entry]:
        return unlogged_eggs(play, player, hand, editing)

    def notes_on(self, play: Played, player: str, hand: Hand) -> Sequence[Text]:
        return kongs_that_changed_waits(play, player, hand)


def _disagrees(fact: Fact, record: Record) -> TilesightError:
    return refusal(
        "contradiction",
        Text("The fact {fact} disagrees with entry {id} of this hand; drop it or correct that entry."),
        fact=fact,
        id=record.id,
    )


class _WithoutTiles(WithoutTiles):
    rules: Changchun
    exclusive_patterns = (
        _TREASURES,
        _WAITS,
        ("all_pungs", "closed_wait"),
        ("all_pungs", "edge_wait"),
        *product(("seven_pairs", "dragon_seven_pairs"), (*_WAITS, "all_pungs", "concealed_hand")),
    )

    def possible_totals(self, situation: Situation) -> set[float] | None:
        rules = self.rules
        if any(rules.against_declaration(situation)):
            return None  # it is no win at any total, which is the thing to say
        standing = ("plain",) if self.option["must_open"] else ("plain", "concealed_hand")
        plain_shapes = product(("plain", *_WAITS), ("plain", "all_pungs"), standing)
        pairs = [("seven_pairs",), ("dragon_seven_pairs",)] * self.option["seven_pairs"]
        treasures = ("plain", *_TREASURES * situation.self_draw)
        hands = product([*plain_shapes, *pairs], ("plain", "full_flush"), treasures)
        return {rules.score_of([*map(rules.award, (*shape, *more))], situation).total for shape, *more in hands}

    def against(self, score: Score, situation: Situation) -> Text | None:
        return next((reason.text for reason in self.rules.against_declaration(situation)), None)


_ENTRIES: Judges = {Egg: judge_egg, EggTile: judge_egg_tile, Ready: judge_ready, Treasure: _judge_treasure}
TABLE = Policies(_Dealing, _Eggs, FourRounds, _Claims, _Evidence, _WithoutTiles, _ENTRIES, ChangchunDice, _Scoreboard)
