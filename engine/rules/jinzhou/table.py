"""A Jinzhou game: kongs paid as they are made, following the dealer, and the dealer's cost of a drawn hand."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from ...referee.entries import EntryKind, Judgement
from ...referee.fields import Field
from ...referee.kongs import tile_is_open, tile_of
from ...referee.log import Entry, Record, Transfer, paid_by
from ...referee.play import Play
from ...referee.questions import refusal
from ...referee.table import Table
from ...scoring.situation import Situation
from ...text import Text
from ...tiles.tile import RED, Tile
from .patterns import CLASSES, HANDS
from .side_payments import DRAW_PAYMENT, kong_shares, lap_payment

_FOLLOWING = Text("Following the dealer", "跟庄")
_LOSERS_OPENED = Text("Assumed: all three losers had opened.", "默认：三个输家都已开门。")
_ALL_OPENED = Text("Assumed: everyone had opened, the winner too.", "默认：四家都已开门，包括和牌者。")
_UNDRAWN_AND_SHARED_OUT = 20
_MOST_LAPS = 10  # the wall holds no more before the share-out


class JinzhouTable(Table):
    rounds = 4
    kongs_pay = True
    last_meld_needs_no_chow = True
    exclusive_patterns = (("seven_pairs", "all_pungs"), ("seven_pairs", "one_in_hand"))

    def own_kinds(self) -> Iterable[EntryKind]:
        red = Field("red", Text("Red dragons", "红中"), Text("The lap was of red dragons.", "这一圈跟的是红中。"))
        return [EntryKind("follow", _FOLLOWING, (red,), _follow)] if self.option["follow_dealer"] else []

    def kong_shares(self, play: Play, kong: Entry, tile: Tile | None, others: Sequence[str]) -> Mapping[str, float]:
        seats = play.seats
        feeder = seats.index(kong["from"]) if "from" in kong else None
        concealed = kong["how"] == "concealed"
        return play.by_name(
            kong_shares(list(map(seats.index, others)), concealed=concealed, red=tile is RED, feeder=feeder)
        )

    @property
    def big_kongs(self) -> tuple[Tile, ...]:
        return (RED,)

    def complete_win(self, play: Play, entry: Entry) -> None:
        kong = _kong_before(play, entry)
        if kong and tile_is_open(play, kong.entry) and "red_kong" in entry["facts"] and "from" in entry:
            play.amend(kong, {"tile": str(RED)} if entry["facts"]["red_kong"] else {"ordinary": True})

    def known_facts(self, play: Play, entry: Entry) -> dict[str, Any]:
        facts = entry.get("facts", {})
        for name in facts.get("closed", ()):
            if any(kong.entry["how"] != "concealed" for kong in play.of_kind("kong", name)):
                raise refusal(
                    "contradiction",
                    "{name} made an exposed kong in this hand, and so had opened; check who was closed.",
                    "{name} 这一盘有明杠，已经开门；请核对谁是闭门。",
                    name=name,
                )
        known: dict[str, Any] = {"kong_fed_by": []}
        if (kong := _kong_before(play, entry)) and not tile_is_open(play, kong.entry):
            known["red_kong"] = tile_of(kong.entry) is RED
            if facts.get("red_kong", known["red_kong"]) != known["red_kong"]:
                raise refusal(
                    "contradiction",
                    "The fact 'red_kong' disagrees with the kong in entry {id}; drop it or correct that entry.",
                    "情况 'red_kong' 与第 {id} 条记录的杠不符；请去掉它或更正那条记录。",
                    id=kong.id,
                )
        return known

    def counted_patterns(self, picked: Mapping[str, int], situation: Situation) -> Mapping[str, int]:
        if "closed_loser" in picked and not set(situation.facts["closed"]) - {situation.winner}:
            raise refusal(
                "contradiction",
                "A loser's closed door doubles that player's share, so say who it was with the fact 'closed'.",
                "输家闭门只算在那一家身上；请用情况 'closed' 说明是谁。",
            )
        return {"all_pungs": 1, **picked} if "one_in_hand" in picked else picked

    def possible_totals(self, situation: Situation) -> set[float]:
        hands = [[self.rules.award(pattern.id)] for pattern in (*HANDS, *CLASSES.values())]
        return {self.rules.score_of(awards, situation).total for awards in hands}

    def with_win(self, play: Play, entry: Entry) -> tuple[Sequence[Transfer], Sequence[Text]]:
        told = {*entry["facts"], *entry.get("patterns", ())}
        if ("total" in entry or "patterns" in entry) and told.isdisjoint(("closed", "four_closed", "heavenly_win")):
            return (), [_LOSERS_OPENED if "patterns" in entry else _ALL_OPENED]
        return (), ()

    def draw(self, play: Play, entry: Entry) -> Judgement:
        transfers = paid_by(play.dealer, play.others(play.dealer), DRAW_PAYMENT, Text("drawn hand", "荒庄"))
        return Judgement(Text("The hand was drawn, and the dealer pays", "荒庄，庄家赔分"), transfers)

    def dealer_stays(self, play: Play) -> bool:
        return play.winners in ([], [play.dealer])

    @property
    def wall_kept_from_kongs(self) -> int:
        return _UNDRAWN_AND_SHARED_OUT


def _kong_before(play: Play, entry: Entry) -> Record | None:
    """The kong that a bloom or tears came after, if the log can tell which."""
    facts = entry.get("facts", {})
    maker = entry["winner"] if facts.get("kong_bloom") else entry.get("from") if facts.get("kong_discard") else None
    kongs = play.of_kind("kong", maker) if maker else []
    in_order = len(kongs) == 1 or all(kong.implied_by is None for kong in kongs)
    return kongs[-1] if kongs and in_order else None


def _follow(play: Play, entry: Entry) -> Judgement:
    laps, red = play.of_kind("follow"), entry.get("red", False)
    if len(laps) >= _MOST_LAPS or (red and any(lap.entry.get("red") for lap in laps)):
        raise refusal(
            "contradiction",
            "There are not enough tiles for another such lap in this hand; check the laps already recorded.",
            "这一盘的牌不够再这样跟一圈；请核对已经记下的跟庄。",
        )
    notes = []
    if play.of_kind("kong"):
        note = Text(
            "A kong ends the run, so this lap counts only if it came before this hand's kongs.",
            "有人开杠后就不能再跟庄；这一圈须在本盘的杠之前才算。",
        )
        notes.append(note)
    text = Text("Everyone followed the dealer in lap {lap}{red}", "第 {lap} 圈跟庄{red}")
    text = text.format(lap=len(laps) + 1, red=Text(", with red dragons", "，跟的是红中") if red else "")
    each = lap_payment(len(laps) + 1, red)
    return Judgement(text, paid_by(play.dealer, play.others(play.dealer), each, Text("following", "跟庄")), notes=notes)


TABLE = JinzhouTable
