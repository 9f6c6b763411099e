"""The entries of play that every game has."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, TypeGuard

from ...options.values import Choice, Number, OneTile, word
from ...scoring.ruleset import RuleSet
from ...text import Text
from ...tiles.hand import Hand
from ...tiles.tile import Tile
from .entry import WHOLE_HAND, Entry, Field, Forms, a_player, player_field
from .values import POINTS, Entries, Facts, FactValues, Naming, Patterns, Player, Tiles, as_mapping

ORDINARY = "ordinary"
WAYS = {
    "claimed": Text("Claimed from a discard"),
    "added": Text("Added to a pung"),
    "concealed": Text("Concealed", context="kong"),
    "exposed": Text("Claimed or added"),
}


@dataclass(frozen=True, kw_only=True)
class Kong(Entry):
    """Record a kong."""

    kind, title, bars_heavenly_win = "kong", Text("Kong"), True

    player: Annotated[str, player_field(Text("Who made the kong?"))]
    how: Annotated[str, Field(Text("Kind"), Text("How was the kong made?"), Choice(WAYS))] = ""
    feeder: Annotated[str | None, Field(Text("Fed by"), Text("Whose discard was it?"), a_player, id="from")] = None
    tile: Annotated[
        Tile | None,
        Field(Text("Tile"), Text("Which tile? A concealed kong's may be left out."), OneTile(), secret=True),
    ] = None
    ordinary: Annotated[
        bool,
        Field(
            Text("An ordinary tile"),
            Text("The tile is not one that earns more."),
            when=lambda forms: forms.has_big_kongs,
            secret=True,
            advanced=True,
        ),
    ] = False
    after_wins: Annotated[
        int | None,
        Field(
            Text("Wins before it"),
            Text("How many had won before this kong?"),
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


class _ShownTiles(Naming):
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
        Text("Concealed kongs"),
        Text("The tiles of concealed kongs that were left out."),
        _ShownTiles,
        when=lambda forms: forms.has_big_kongs,
        advanced=True,
    ),
]
UnloggedKongs = Annotated[
    tuple[Mapping[str, object], ...],
    Field(Text("Kongs"), Text("How the kongs that the log lacks were made."), Entries((Kong.kind,)), advanced=True),
]
"""Each is only part of a kong's entry, and is read once the hand that shows it says whose it is."""


@dataclass(frozen=True, kw_only=True)
class Win(Entry):
    """Record a win, by its tiles, its patterns or its total."""

    kind, title, bars_heavenly_win = "win", Text("Win"), True

    winner: Annotated[str, Field(Text("Winner"), Text("Who won?"), a_player)]
    discarder: Annotated[str | None, Field(Text("Discarder"), Text("Whose tile won?"), a_player, id="from")] = None
    self_draw: Annotated[bool, Field(Text("Self-draw"), Text("The winner drew the tile."))] = False
    same_discard: Annotated[bool, Field(Text("Same discard"), Text("The last win was on this same tile."))] = False
    hand: Annotated[
        Hand | None,
        Field(
            Text("Hand", context="tiles"), Text("The winning hand."), lambda forms: Tiles(forms.rules.deck.red_fives)
        ),
    ] = None
    facts: Annotated[
        FactValues,
        Field(Text("Facts"), Text("What the tiles do not show."), lambda forms: Facts(forms.rules, forms.players)),
    ] = field(default_factory=dict)
    patterns: Annotated[
        tuple[str, ...],
        Field(Text("Patterns"), Text("For a win without tiles."), lambda forms: Patterns(forms.rules)),
    ] = ()
    total: Annotated[
        float | None,
        Field(Text("Total ({unit})"), Text("For a win without tiles or patterns."), Number(0, 10_000, whole=False)),
    ] = None
    overrule: Annotated[
        bool,
        Field(
            Text("Overrule"),
            Text("The table allows the win, or sets its value, whatever the tiles say."),
            advanced=True,
        ),
    ] = False
    later_discard: Annotated[
        bool,
        Field(
            Text("A later discard"),
            Text("The last win was on the same player's discard, but on an earlier one."),
            when=lambda forms: forms.shared_discards,
            advanced=True,
        ),
    ] = False
    before: Annotated[
        int | None,
        Field(
            Text("Before entry"),
            Text("For a forgotten win: the number of the entry that it came before."),
            Number(1, 10**9),
            when=lambda forms: forms.most_winners > 1,
            advanced=True,
        ),
    ] = None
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

    kind, title = "draw", Text("Drawn hand")

    shown: Shown = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class FalseWin(Entry):
    """Record a false win."""

    kind, title, minor = "false_win", Text("False win"), True

    player: Annotated[str, player_field(Text("Who called the false win?"))]
    penalty: Annotated[
        float | None,
        Field(
            Text("Penalty"),
            Text("Points to each other player, if not what the rules say."),
            Number(0, POINTS.most, whole=False),
        ),
    ] = None


@dataclass(frozen=True, kw_only=True)
class DeadHand(Entry):
    """Record that a player cannot win this hand, for a wrong set or too many or too few tiles."""

    kind, title, minor = "dead_hand", Text("Dead hand"), True

    player: Annotated[str, player_field(Text("Whose hand is dead?"))]

    def leaves_hand_dead(self, rules: RuleSet) -> bool:
        return True


@dataclass(frozen=True, kw_only=True)
class WholeHand(Entry):
    """Several entries as one change. Each is read when the hand is judged, and gets its own record."""

    kind, title = WHOLE_HAND, Text("Whole hand")

    entries: Annotated[
        tuple[Mapping[str, object], ...],
        Field(
            Text("Entries"),
            Text("What happened, in order."),
            lambda forms: Entries(tuple(id for id, kind in forms.kinds.items() if kind.in_play)),
        ),
    ] = ()

    @classmethod
    def adapted(cls, field: Field, forms: Forms) -> Field:
        return field._replace(required=True)
