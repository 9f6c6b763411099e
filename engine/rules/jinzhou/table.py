"""A Jinzhou game: kongs paid as they are made, following the dealer, and the dealer's cost of a drawn hand."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import Annotated

from ...referee.entries.entry import Entry, Field
from ...referee.entries.moves import Draw, Kong, Win
from ...referee.entries.questions import refusal
from ...referee.entries.values import FactValues
from ...referee.judging.kongs import tile_is_open
from ...referee.judging.no_wins import judge_draw
from ...referee.judging.play import Judgement, Play, Policies
from ...referee.judging.played import Move, Played
from ...referee.judging.policies import Claims, Dealing, Evidence, FourRounds, Paid, SidePayments, WithoutTiles
from ...referee.judging.records import paid_by
from ...scoring.ruleset import RuleSet
from ...scoring.situation import Situation
from ...text import Text
from ...tiles.tile import RED, Tile
from .patterns import CLASSES, HANDS, HEAVENLY
from .side_payments import DRAW_PAYMENT, kong_shares, lap_payment

_LOSERS_OPENED = Text("Assumed: every loser had opened.")
_ALL_OPENED = Text("Assumed: everyone had opened, the winner too.")
_NEVER_DRAWN = 16
_MOST_LAPS = 10  # the wall holds no more before the share-out


class _Dealing(Dealing):
    def dealer_stays(self, play: Played) -> bool:
        return play.winners in ([], [play.dealer])


class _SidePayments(SidePayments):
    kongs_pay = True

    def big_kongs(self) -> tuple[Tile, ...]:
        return (RED,)

    def for_kong(self, play: Played, kong: Kong, others: Sequence[str]) -> Mapping[str, float]:
        seats = play.seats
        payers, feeder = list(map(seats.index, others)), seats.index(kong.feeder) if kong.feeder else None
        return play.by_name(kong_shares(payers, concealed=kong.concealed, red=kong.tile is RED, feeder=feeder))

    def with_win(self, play: Played, win: Win) -> Paid:
        if win.by_word and {*win.facts, *win.patterns}.isdisjoint(("closed", "four_closed", "heavenly_win")):
            return Paid(notes=[_LOSERS_OPENED if win.patterns else _ALL_OPENED])
        return Paid()


class _Claims(Claims):
    last_meld_needs_no_chow = True

    def wall_kept_from_kongs(self, players: int) -> int:
        return _NEVER_DRAWN + players  # the share-out is one tile each


class _Evidence(Evidence):
    def kong_told_by(self, play: Played, win: Win) -> Move[Kong] | None:
        kong = _kong_before(play, win)
        if not (kong and tile_is_open(play, kong.entry) and "red_kong" in win.facts and win.discarder):
            return None
        told = replace(kong.entry, tile=RED) if win.facts["red_kong"] else replace(kong.entry, ordinary=True)
        return Move(told, kong.record)

    def known_facts(self, play: Played, win: Win) -> FactValues:
        for name in win.facts.get("closed") or ():
            if any(not kong.entry.concealed for kong in play.of_kind(Kong, name)):
                raise refusal(
                    "contradiction",
                    Text("{player} made an exposed kong in this hand, and so had opened; check who was closed."),
                    player=name,
                )
        known: dict[str, object] = {"kong_fed_by": []}
        if (kong := _kong_before(play, win)) and not tile_is_open(play, kong.entry):
            known["red_kong"] = kong.entry.tile is RED
            if win.facts.get("red_kong", known["red_kong"]) != known["red_kong"]:
                raise refusal(
                    "contradiction",
                    Text("The fact {fact} disagrees with the kong in entry {id}; drop it or correct that entry."),
                    fact=play.rules.fact_by_id["red_kong"],
                    id=kong.record.id,
                )
        return known


class _WithoutTiles(WithoutTiles):
    exclusive_patterns = (
        tuple(each.id for each in CLASSES.values()),
        ("red_dragon_pung", "red_dragon_pair"),
        *product(("seven_pairs", HEAVENLY.id), ("one_in_hand", "kong_bloom", "red_bloom")),
        *product(("seven_pairs",), ("all_pungs", "red_dragon_pung")),
        *product(("robbing_kong",), ("all_pungs", "seven_pairs", "one_in_hand")),
    )

    def counted(self, picked: Mapping[str, int], situation: Situation) -> Mapping[str, int]:
        if "closed_loser" in picked and not set(situation.facts["closed"]) - {situation.winner}:
            raise refusal(
                "contradiction",
                Text("A loser's closed door doubles that player's share, so say who it was with the fact {fact}."),
                fact=self.rules.fact_by_id["closed"],
            )
        return {"all_pungs": 1, **picked} if "one_in_hand" in picked else picked

    def possible_totals(self, situation: Situation) -> set[float]:
        hands = [[self.rules.award(pattern.id)] for pattern in (*HANDS, *CLASSES.values())]
        return {self.rules.score_of(awards, situation).total for awards in hands}


def _kong_before(play: Played, win: Win) -> Move[Kong] | None:
    """The kong that a bloom or tears came after, if the log can tell which."""
    maker = win.winner if win.facts.get("kong_bloom") else win.discarder if win.facts.get("kong_discard") else None
    kongs = play.of_kind(Kong, maker) if maker else []
    in_order = len(kongs) == 1 or all(kong.record.implied_by is None for kong in kongs)
    return kongs[-1] if kongs and in_order else None


def _draw(play: Play, draw: Draw) -> Judgement:
    transfers = paid_by(play.dealer, play.others(play.dealer), DRAW_PAYMENT, Text("drawn hand"))
    text = Text("The hand was drawn, and the dealer pays")
    return judge_draw(play, draw)._replace(text=text, transfers=transfers)


@dataclass(frozen=True, kw_only=True)
class Follow(Entry):
    """Jinzhou: record one lap of following the dealer."""

    kind, title, bars_heavenly_win = "follow", Text("Following the dealer"), True

    red: Annotated[bool, Field(Text("Red dragons"), Text("The lap was of red dragons."))] = False

    @classmethod
    def is_played(cls, rules: RuleSet) -> bool:
        return bool(rules.option["follow_dealer"])


def _follow(play: Play, entry: Follow) -> Judgement:
    laps, red = play.of_kind(Follow), entry.red
    if len(laps) >= _MOST_LAPS or (red and any(lap.entry.red for lap in laps)):
        raise refusal(
            "contradiction",
            Text("There are not enough tiles for another such lap in this hand; check the laps already recorded."),
        )
    notes = []
    if play.of_kind(Kong):
        notes.append(Text("A kong ends the run, so this lap counts only if it came before this hand's kongs."))
    text = Text("Everyone followed the dealer in lap {lap}{red}")
    text = text.format(lap=len(laps) + 1, red=Text(", with red dragons") if red else "")
    each = lap_payment(len(laps) + 1, red)
    return Judgement(text, paid_by(play.dealer, play.others(play.dealer), each, Text("following")), notes=notes)


TABLE = Policies(_Dealing, _SidePayments, FourRounds, _Claims, _Evidence, _WithoutTiles, {Follow: _follow, Draw: _draw})
