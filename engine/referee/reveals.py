"""Concealed kongs are shown when the hand ends, and a tile that was left out may turn out to earn more."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from ..options.values import Kind, OneTile, word
from ..text import OR, Text, listed
from .fields import Field, Player, as_mapping
from .kongs import tile_is_open
from .log import Entry
from .play import Play
from .questions import Answer, Question, refusal

if TYPE_CHECKING:
    from .table import Table

ORDINARY = "ordinary"


@dataclass(frozen=True)
class _ShownTiles(Kind):
    """For each player, the tiles of their concealed kongs in order, each a tile or `ordinary`."""

    names: Sequence[str]
    id = "answers"

    def parse(self, typed: object, players: int) -> dict[str, list[str]]:
        return {
            Player(self.names).parse(name): [_shown(each) for each in (tiles if isinstance(tiles, list) else [tiles])]
            for name, tiles in as_mapping(typed).items()
        }


def _shown(typed: Any) -> str:
    return ORDINARY if word(typed) == ORDINARY else str(OneTile().parse(typed, 0))


def shown_field(table: "Table") -> tuple[Field, ...]:
    about = Text("The tiles of concealed kongs that were left out.", "先前没有填的暗杠是哪张牌。")
    field = Field("shown", Text("Concealed kongs", "亮出的暗杠"), about, _ShownTiles(table.players), advanced=True)
    return (field,) if table.big_kongs else ()


def reveal_kongs(play: Play, entry: Entry) -> list[Text]:
    """Put the tiles that an ending entry shows into their kongs. Returns a note for each that stays unknown."""
    asked = dict(entry)
    shown = entry.pop("shown", {})
    for player, tiles in shown.items():
        unknown = [kong for kong in play.of_kind("kong", player) if tile_is_open(play, kong.entry)]
        if len(tiles) > len(unknown):
            raise refusal(
                "contradiction",
                "{player} has no concealed kong whose tile is unknown; record the kong itself.",
                "{player} 没有未填牌的暗杠；请先记下这个杠。",
                player=player,
            )
        for kong, tile in zip(unknown, tiles, strict=False):
            play.amend(kong, {ORDINARY: True} if tile == ORDINARY else {"tile": tile})
    notes = []
    for kong in play.of_kind("kong"):
        if tile_is_open(play, kong.entry) and play.table.kongs_count(entry):
            play.offers.append(_offer(play, asked, kong.entry["player"]))
            note = Text(
                "{player}'s concealed kong (entry {id}) is counted as an ordinary one; if it is {tiles}, correct its"
                " tile.",
                "{player} 的暗杠（第 {id} 条）按普通杠计分；如果是{tiles}，请更正那条记录的牌。",
            )
            big = listed((tile.name for tile in play.table.big_kongs), OR)
            notes.append(note.format(player=kong.entry["player"], id=kong.id, tiles=big))
    return notes


def _offer(play: Play, entry: Entry, player: str) -> Question:
    shown = entry.get("shown", {})
    choices = {str(tile): tile.name for tile in play.table.big_kongs} | {ORDINARY: Text("Another tile", "别的牌")}
    answers = tuple(
        Answer(label, entry | {"shown": shown | {player: [*shown.get(player, ()), tile]}}, f"--shown {player}={tile}")
        for tile, label in choices.items()
    )
    question = Text("Which tile is {player}'s concealed kong?", "{player} 的暗杠是哪张牌？")
    return Question("shown", question.format(player=player), answers)
