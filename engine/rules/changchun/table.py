"""A Changchun game: ready declarations, the treasure tile, and eggs settled when the hand ends."""

from collections.abc import Iterable, Sequence
from itertools import product
from typing import Any

from ...errors import TilesightError
from ...options.values import OneTile
from ...referee.entries import EntryKind, Judgement
from ...referee.fields import Field
from ...referee.kongs import tile_of
from ...referee.log import Entry, Record, Transfer, paid_to
from ...referee.play import Play
from ...referee.questions import Answer, NeedToKnowError, Question, refusal
from ...referee.table import Table
from ...scoring.patterns import Reason, Score
from ...scoring.situation import Situation
from ...text import Text
from ...tiles.hand import Hand
from ...tiles.tile import Tile
from .egg_entries import egg_kinds, eggs_fit_log, log_eggs_of, special_eggs_value
from .eggs import BIG_EGGS
from .facts import NOT_DECLARED
from .game import Changchun
from .ready import against_kong, kongs_that_changed_waits, ready_kind

_WAITS = ("closed_wait", "edge_wait", "pair_wait")
_TREASURES = ("treasure", "matching_treasure")


class ChangchunTable(Table):
    rules: Changchun
    rounds = 4
    kongs_pay = True
    last_meld_needs_no_chow = True
    ready_hands_claim = False
    exclusive_patterns = (
        _TREASURES,
        ("all_pungs", "closed_wait"),
        ("all_pungs", "edge_wait"),
        *product(("seven_pairs", "dragon_seven_pairs"), (*_WAITS, "all_pungs", "concealed_hand")),
    )

    def own_kinds(self) -> Iterable[EntryKind]:
        about = Text("Which tile is it? It may be left out.", "是哪张牌？可以不填。")
        tile = Field("tile", Text("Tile", "牌"), about, OneTile(), secret=True)
        return [
            *(egg_kinds(self) if self.option["special_eggs"] else ()),
            ready_kind(self),
            EntryKind("treasure", Text("Treasure tile", "宝牌"), (tile,), _set_treasure),
        ]

    def has_declared_ready(self, play: Play, player: str) -> bool:
        return bool(play.of_kind("ready", player))

    def against_kong(self, play: Play, player: str, tile: Tile, hand: Hand) -> Reason | None:
        return against_kong(self.rules, tile, hand) if self.has_declared_ready(play, player) else None

    def complete_win(self, play: Play, entry: Entry) -> None:
        hand, treasure, facts = _hand_of(entry), _treasure(play), entry.get("facts", {})
        # A self-draw with the treasure among its tiles turns on which tile won.
        if not hand or hand.winning or not treasure or "from" in entry or treasure not in hand.loose:
            return
        tiles = [treasure] if facts.get("treasure") else sorted(set(hand.loose))
        ways = [entry | {"hand": hand.with_winning(tile).notation(doubts=True)} for tile in tiles]
        if len(ways) > 1:
            answers = [Answer(tile.name, way, f"--win-tile {tile}") for tile, way in zip(tiles, ways, strict=True)]
            raise NeedToKnowError(Question("win_tile", Text("Which tile won?", "和的是哪张牌？"), tuple(answers)))
        entry.update(ways[0])

    def possible_totals(self, situation: Situation) -> set[float]:
        rules = self.rules
        plain_shapes = product(("plain", *_WAITS), ("plain", "all_pungs"), self._standing)
        pairs = [("seven_pairs",), ("dragon_seven_pairs",)] * self.option["seven_pairs"]
        treasures = ("plain", *_TREASURES * situation.self_draw)
        hands = product([*plain_shapes, *pairs], ("plain", "full_flush"), treasures)
        return {rules.score_of([*map(rules.award, (*shape, *more))], situation).total for shape, *more in hands}

    @property
    def _standing(self) -> tuple[str, ...]:
        return ("plain",) if self.option["must_open"] else ("plain", "concealed_hand")

    def against_win(self, score: Score, situation: Situation) -> Text | None:
        return next((reason.text for reason in self.rules.against_declaration(situation)), None)

    def known_facts(self, play: Play, entry: Entry) -> dict[str, Any]:
        given, known = entry.get("facts", {}), dict[str, Any]()
        for ready in play.of_kind("ready", entry["winner"]):
            if "declared" in ready.entry:
                known["declared"] = ready.entry["declared"]
            elif given.get("declared") == list(NOT_DECLARED):
                raise _disagrees("declared", ready)
            if "declared" in known and given.get("declared", known["declared"]) != known["declared"]:
                raise _disagrees("declared", ready)
        if "from" in entry and self.has_declared_ready(play, entry["from"]):
            known["discarder_declared"] = True
        hand, treasure = _hand_of(entry), _treasure(play)
        if hand and hand.winning and treasure and "from" not in entry:
            if hand.winning is treasure:
                known["treasure"] = given.get("treasure") or ("matched" if self.rules.is_complete(hand) else "drawn")
            elif given.get("treasure"):
                raise _disagrees("treasure", play.of_kind("treasure")[-1])
        return known

    def fits_log(self, play: Play, player: str, hand: Hand) -> bool:
        return eggs_fit_log(play, player, hand)

    def log_what_hand_shows(self, play: Play, player: str, hand: Hand) -> Sequence[Text]:
        log_eggs_of(play, player, hand)
        return kongs_that_changed_waits(play, player, hand)

    def robbable(self, play: Play) -> list[Record]:
        return super().robbable(play) + play.of_kind("egg_tile")

    @property
    def big_kongs(self) -> tuple[Tile, ...]:
        return tuple(sorted(BIG_EGGS[self.option["big_eggs"]]))

    def kongs_count(self, ending: Entry) -> bool:
        return bool(ending["kind"] == "win" or self.option["eggs_on_draw"] == "paid")

    def settle_hand(self, play: Play) -> tuple[Sequence[Transfer], Sequence[Text]]:
        values = {player: self._eggs_value(play, player) for player in self.players}
        if not self.kongs_count(play.records[-1].entry):
            return (), [Text("Nobody won, so the eggs are void.", "荒庄，蛋不计分。")] * any(values.values())
        transfers = []
        for player, value in values.items():
            shares = self.rules.egg_shares(value, play.seats.index(player), dealer=0)
            transfers += paid_to(player, play.by_name(shares), Text("eggs", "蛋"))
        return transfers, ()

    def _eggs_value(self, play: Play, player: str) -> int:
        kongs = [kong.entry for kong in play.of_kind("kong", player)]
        of_kongs = sum(self.rules.kong_value(tile_of(kong), kong["how"] == "concealed") for kong in kongs)
        return of_kongs + special_eggs_value(play, player)

    def dealer_stays(self, play: Play) -> bool:
        return play.winners == [play.dealer]

    @property
    def wall_kept_from_kongs(self) -> int:
        return int(self.option["dead_wall"])


def _hand_of(entry: Entry) -> Hand | None:
    return Hand.parse(entry["hand"]) if "hand" in entry else None


def _treasure(play: Play) -> Tile | None:
    return next((tile_of(record.entry) for record in reversed(play.of_kind("treasure"))), None)


def _disagrees(fact: str, record: Record) -> TilesightError:
    return refusal(
        "contradiction",
        "The fact '{fact}' disagrees with entry {id} of this hand; drop it or correct that entry.",
        "情况 '{fact}' 与本盘第 {id} 条记录不符；请去掉它或更正那条记录。",
        fact=fact,
        id=record.id,
    )


def _set_treasure(play: Play, entry: Entry) -> Judgement:
    is_change, tile = bool(play.of_kind("treasure")), tile_of(entry)
    masked = Text("The treasure was changed", "换宝") if is_change else Text("The treasure was set", "定下宝牌")
    if tile is None:
        return Judgement(masked)
    if tile not in play.rules.deck.faces:
        raise refusal(
            "tile_not_in_game",
            "{tile} is not a Changchun tile; check it.",
            "长春麻将没有{tile}；请核对。",
            tile=tile.name,
        )
    return Judgement(Text("{what}: {tile}", "{what}：{tile}").format(what=masked, tile=tile.name), masked=masked)


TABLE = ChangchunTable
