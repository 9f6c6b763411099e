"""The entries of play that every game has."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, TypeGuard

from ...options.values import Choice, Kind, Number, OneTile, word
from ...scoring.ruleset import RuleSet
from ...text import Text
from ...tiles.hand import Hand
from ...tiles.tile import Tile
from .entry import WHOLE_HAND, Entry, Field, Forms, a_player, player_field
from .values import POINTS, Entries, Facts, FactValues, Patterns, Player, Tiles, as_mapping

ORDINARY = "ordinary"
WAYS = {
    "claimed": Text("Claimed from a discard", "点杠"),
    "added": Text("Added to a pung", "补杠"),
    "concealed": Text("Concealed", "暗杠"),
    "exposed": Text("Claimed or added", "明杠"),
}


@dataclass(frozen=True, kw_only=True)
class Kong(Entry):
    """Record a kong."""

    kind, title, bars_heavenly_win = "kong", Text("Kong", "杠"), True

    player: Annotated[str, player_field(Text("Who made the kong?", "谁开的杠？"))]
    how: Annotated[str, Field(Text("Kind", "杠法"), Text("How was the kong made?", "是怎么杠的？"), Choice(WAYS))] = ""
    feeder: Annotated[
        str | None, Field(Text("Fed by", "放杠者"), Text("Whose discard was it?", "是谁打的？"), a_player, id="from")
    ] = None
    tile: Annotated[
        Tile | None,
        Field(
            Text("Tile", "牌"),
            Text("Which tile? A concealed kong's may be left out.", "杠的是哪张牌？暗杠可以不填。"),
            OneTile(),
            secret=True,
        ),
    ] = None
    ordinary: Annotated[
        bool,
        Field(
            Text("An ordinary tile", "普通牌"),
            Text("The tile is not one that earns more.", "不是分值更高的那几种牌。"),
            when=lambda forms: forms.has_big_kongs,
            secret=True,
            advanced=True,
        ),
    ] = False
    after_wins: Annotated[
        int | None,
        Field(
            Text("Wins before it", "此前和牌人数"),
            Text("How many had won before this kong?", "开杠前已有几家和牌？"),
            lambda forms: Number(0, forms.most_winners - 1),
            when=lambda forms: forms.shared_discards or forms.most_winners > 1,
            advanced=True,
        ),
    ] = None

    @classmethod
    def is_played(cls, rules: RuleSet) -> bool:
        return rules.deck.kongs

    @property
    def involved(self) -> tuple[str | None, ...]:
        return self.player, self.feeder

    @property
    def concealed(self) -> bool:
        return self.how == "concealed"


class _ShownTiles(Kind):
    """For each player, the tiles of their concealed kongs in order, each a tile or `ordinary`."""

    id = "answers"

    def __init__(self, forms: Forms) -> None:
        self.player = Player(forms.players)

    def parse(self, typed: object, players: int) -> Mapping[str, Sequence[Tile | str]]:
        return {
            self.player.parse(name): [
                ORDINARY if word(each) == ORDINARY else OneTile().parse(each, players)
                for each in (tiles if isinstance(tiles, list) else [tiles])
            ]
            for name, tiles in as_mapping(typed).items()
        }


Shown = Annotated[
    Mapping[str, Sequence[Tile | str]],
    Field(
        Text("Concealed kongs", "亮出的暗杠"),
        Text("The tiles of concealed kongs that were left out.", "先前没有填的暗杠是哪张牌。"),
        _ShownTiles,
        when=lambda forms: forms.has_big_kongs,
        advanced=True,
    ),
]
UnloggedKongs = Annotated[
    tuple[Mapping[str, object], ...],
    Field(
        Text("Kongs", "杠"),
        Text("How the kongs that the log lacks were made.", "记录里还没有的杠是怎么开的。"),
        Entries((Kong.kind,), dict),
        advanced=True,
    ),
]
"""Each is only part of a kong's entry, and is read once the hand that shows it says whose it is."""


@dataclass(frozen=True, kw_only=True)
class Win(Entry):
    """Record a win, by its tiles, its patterns or its total."""

    kind, title, bars_heavenly_win = "win", Text("Win", "和牌"), True

    winner: Annotated[str, Field(Text("Winner", "和牌者"), Text("Who won?", "谁和牌？"), a_player)]
    discarder: Annotated[
        str | None, Field(Text("Discarder", "点炮者"), Text("Whose tile won?", "是谁点的炮？"), a_player, id="from")
    ] = None
    self_draw: Annotated[
        bool, Field(Text("Self-draw", "自摸"), Text("The winner drew the tile.", "和的是自己摸的牌。"))
    ] = False
    same_discard: Annotated[
        bool,
        Field(
            Text("Same discard", "一炮多响"), Text("The last win was on this same tile.", "和上一家和的是同一张牌。")
        ),
    ] = False
    hand: Annotated[Hand | None, Field(Text("Hand", "手牌"), Text("The winning hand.", "和牌的牌面。"), Tiles())] = None
    facts: Annotated[
        FactValues,
        Field(
            Text("Facts", "情况"),
            Text("What the tiles do not show.", "牌面看不出的情况。"),
            lambda forms: Facts(forms.rules, forms.players),
        ),
    ] = field(default_factory=dict)
    patterns: Annotated[
        tuple[str, ...],
        Field(
            Text("Patterns", "番种"),
            Text("For a win without tiles.", "不录入牌面时填写。"),
            lambda forms: Patterns(forms.rules),
        ),
    ] = ()
    total: Annotated[
        float | None,
        Field(
            Text("Total ({unit})", "合计（{unit}）"),
            Text("For a win without tiles or patterns.", "不录入牌面和番种时填写。"),
            Number(0, 10_000, whole=False),
        ),
    ] = None
    overrule: Annotated[
        bool,
        Field(
            Text("Overrule", "改判"),
            Text(
                "The table allows the win, or sets its value, whatever the tiles say.",
                "不管牌面如何，由牌桌认定和牌或番数。",
            ),
            advanced=True,
        ),
    ] = False
    kongs: UnloggedKongs = ()
    shown: Shown = field(default_factory=dict)

    @classmethod
    def adapted(cls, field: Field, forms: Forms) -> Field:
        if field.id == "total":
            return field._replace(name=field.name.format(unit=forms.rules.unit_name))
        return field._replace(advanced=not forms.shared_discards) if field.id == "same_discard" else field

    @property
    def by_word(self) -> bool:
        """Whether its value is stated, and not left to its tiles."""
        return bool(self.patterns) or self.total is not None


def shares_discard(entry: Entry) -> TypeGuard[Win]:
    return isinstance(entry, Win) and entry.same_discard


@dataclass(frozen=True, kw_only=True)
class Draw(Entry):
    """Record that the wall ran out."""

    kind, title = "draw", Text("Drawn hand", "流局")

    shown: Shown = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class FalseWin(Entry):
    """Record a false win."""

    kind, title, minor = "false_win", Text("False win", "诈和"), True

    player: Annotated[str, player_field(Text("Who called the false win?", "谁诈和？"))]
    penalty: Annotated[
        float | None,
        Field(
            Text("Penalty", "罚分"),
            Text("Points to each other player, if not what the rules say.", "赔给每家多少分（不按规则时才填）。"),
            Number(0, POINTS.most, whole=False),
        ),
    ] = None


@dataclass(frozen=True, kw_only=True)
class WholeHand(Entry):
    """Several entries as one change. Each gets its own record."""

    kind, title = WHOLE_HAND, Text("Whole hand", "整盘补录")

    entries: Annotated[
        tuple[Entry, ...],
        Field(
            Text("Entries", "记录"),
            Text("What happened, in order.", "按先后顺序列出发生的事。"),
            lambda forms: Entries(tuple(id for id, kind in forms.kinds.items() if kind.in_play), forms.read),
        ),
    ] = ()

    @classmethod
    def adapted(cls, field: Field, forms: Forms) -> Field:
        return field._replace(required=True)
