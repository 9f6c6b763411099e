"""Concealed kongs are shown when the hand ends, and a tile that was left out may turn out to earn more."""

from dataclasses import replace

from ...text import OR, Text, listed
from ...tiles.tile import Tile
from ..entries.moves import ORDINARY, Draw, Kong, Win
from ..entries.questions import Question, refusal
from .kongs import tile_is_open
from .play import Play
from .played import Move


def reveal_kongs(play: Play, ending: Win | Draw) -> list[Text]:
    """Put the tiles that an entry shows into their kongs. Returns a note for each that stays unknown."""
    for player, tiles in ending.shown.items():
        unknown = [kong for kong in play.of_kind(Kong, player) if tile_is_open(play, kong.entry)]
        if len(tiles) > len(unknown):
            raise refusal(
                "contradiction",
                Text("{player} has no concealed kong whose tile is unknown; record the kong itself."),
                player=player,
            )
        for (kong, record), tile in zip(unknown, tiles, strict=False):
            play.amend(
                Move(replace(kong, tile=tile) if isinstance(tile, Tile) else replace(kong, ordinary=True), record)
            )
    notes = []
    for kong, record in play.of_kind(Kong):
        if tile_is_open(play, kong) and play.table.side_payments.kongs_count(ending):
            play.offers.append(_offer(play, ending, kong.player))
            note = Text(
                "{player}'s concealed kong (entry {id}) is counted as an ordinary one; if it is {tiles}, correct its"
                " tile."
            )
            big = listed((tile.name for tile in play.table.side_payments.big_kongs()), OR)
            notes.append(note.format(player=kong.player, id=record.id, tiles=big))
    return notes


def _offer(play: Play, ending: Win | Draw, player: str) -> Question:
    choices: dict[Tile | str, Text] = {tile: tile.name for tile in play.table.side_payments.big_kongs()}
    answers = []
    for tile, label in (*choices.items(), (ORDINARY, Text("Another tile"))):
        shown = {**ending.shown, player: [*ending.shown.get(player, ()), tile]}
        answers.append(replace(ending, shown=shown).as_answer(label, {"shown": {player: tile}}))
    return Question("shown", Text("Which tile is {player}'s concealed kong?").format(player=player), tuple(answers))
