"""Special eggs in a kept game: laying one, adding a tile to one, and squaring a winning hand's with the log."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from ...options.values import Choice, Number, OneTile
from ...referee.entries.entry import Entry, Field, player_field
from ...referee.entries.moves import Kong
from ...referee.entries.questions import NeedToKnowError, Question, refusal
from ...referee.entries.values import Remark
from ...referee.judging.play import Judgement, Play
from ...referee.judging.played import Played
from ...scoring.ruleset import RuleSet
from ...text import Text
from ...tiles.hand import Hand, Meld
from ...tiles.notation import parse_tiles
from ...tiles.tile import COPIES, Tile
from .eggs import CHICK, EGG_SIZE, FAMILIES, is_special_egg, not_an_egg, special_egg_value

_NAMES = {
    "winds": Text("Wind egg"),
    "dragons": Text("Dragon egg"),
    "ones": Text("Ones egg"),
    "nines": Text("Nines egg"),
}
_IN_A_SENTENCE = {
    "winds": Text("wind egg"),
    "dragons": Text("dragon egg"),
    "ones": Text("ones egg"),
    "nines": Text("nines egg"),
}
_FAMILIES = dict(zip(_NAMES, FAMILIES, strict=True))
_MOST_ADDED = COPIES * (max(map(len, FAMILIES)) + 1) - EGG_SIZE
_WHICH = Text("Which egg is it?")


class _OfSpecialEggs(Entry):
    @classmethod
    def is_played(cls, rules: RuleSet) -> bool:
        return bool(rules.option["special_eggs"])


@dataclass(frozen=True, kw_only=True)
class Egg(_OfSpecialEggs):
    """Changchun: record a special egg."""

    kind, title = "egg", Text("Special egg")

    player: Annotated[str, player_field(Text("Who laid the egg?"))]
    family: Annotated[str, Field(Text("Egg"), _WHICH, Choice(_NAMES))] = ""
    added: Annotated[
        int | None,
        Field(Text("Tiles added"), Text("Tiles beyond the first three."), Number(0, _MOST_ADDED)),
    ] = None
    tiles: Annotated[
        str,
        Field(Text("Tiles", context="egg"), Text("The egg's tiles, in place of both."), Remark(), advanced=True),
    ] = ""


@dataclass(frozen=True, kw_only=True)
class EggTile(_OfSpecialEggs):
    """Changchun: record a tile that was added to an egg."""

    kind, title = "egg_tile", Text("Add to an egg")

    player: Annotated[str, player_field(Text("Who added a tile to an egg?"))]
    tile: Annotated[Tile | None, Field(Text("Tile"), Text("Which tile? It may be left out."), OneTile())] = None


def special_eggs_value(play: Played, player: str) -> int:
    return len(play.of_kind(Egg, player)) * special_egg_value(EGG_SIZE) + _added(play, player)


def _added(play: Played, player: str) -> int:
    return sum(egg.entry.added or 0 for egg in play.of_kind(Egg, player)) + len(play.of_kind(EggTile, player))


def _family(tiles: Sequence[Tile]) -> str:
    real = set(tiles) - {CHICK}
    return next(id for id, family in _FAMILIES.items() if real <= family)


def judge_egg(play: Play, entry: Egg) -> Judgement:
    player = entry.player
    if entry.tiles:
        tiles = parse_tiles(entry.tiles.strip("{}"))
        egg = Meld(tuple(tiles), egg=True)
        if not is_special_egg(tiles, play.rules.option["flying_chick"]) or max(Counter(tiles).values()) > COPIES:
            raise not_an_egg(egg)
        entry = replace(entry, family=_family(tiles), added=len(tiles) - EGG_SIZE, tiles="")
    if not entry.family:
        answers = tuple(replace(entry, family=id).as_answer(name, {"family": id}) for id, name in _NAMES.items())
        raise NeedToKnowError(Question("family", _WHICH, answers))
    if len(play.of_kind(Egg, player)) + len(play.of_kind(Kong, player)) >= play.rules.sets:
        raise refusal(
            "too_many_eggs",
            Text("{player} already has four eggs in this hand; check who laid this one."),
            player=player,
        )
    text = Text("{player} laid a {egg}{added}")
    added = Text(" with {count} more").format(count=entry.added) if entry.added else ""
    return Judgement(text.format(player=player, egg=_IN_A_SENTENCE[entry.family], added=added), entry=entry)


def judge_egg_tile(play: Play, entry: EggTile) -> Judgement:
    player, tile = entry.player, entry.tile
    families = [_FAMILIES.get(egg.entry.family, ()) for egg in play.of_kind(Egg, player)]
    fits_any = tile is None or (tile is CHICK and play.rules.option["flying_chick"])
    if not any(fits_any or tile in family for family in families):
        raise refusal(
            "no_such_egg",
            Text("{player} has no special egg in this hand that the tile could join; record the egg first."),
            player=player,
        )
    what = tile.name if tile else Text("a tile")
    return Judgement(Text("{player} added {what} to an egg").format(player=player, what=what))


def _unlogged(play: Played, player: str, hand: Hand) -> tuple[Counter[str], int]:
    """The eggs and the added tiles that the hand has beyond the log's. A negative count means that it lacks some."""
    eggs = [meld for meld in hand.melds if meld.egg]
    families = Counter(_family(egg.tiles) for egg in eggs)
    families.subtract(egg.entry.family for egg in play.of_kind(Egg, player))
    return families, sum(len(egg.tiles) - EGG_SIZE for egg in eggs) - _added(play, player)


def eggs_fit_log(play: Played, player: str, hand: Hand) -> bool:
    families, added = _unlogged(play, player, hand)
    return min([added, *families.values()]) >= 0


def unlogged_eggs(play: Played, player: str, hand: Hand, editing: bool) -> list[Entry]:
    if not eggs_fit_log(play, player, hand):
        if editing:
            return []
        raise refusal(
            "egg_not_in_hand",
            Text(
                "The log has eggs by {player} that this hand does not show; check the hand, or correct those entries."
            ),
            player=player,
        )
    families, added = _unlogged(play, player, hand)
    if first := next(families.elements(), None):
        rest = [Egg(player=player, family=family, added=0) for family in families.elements()][1:]
        return [Egg(player=player, family=first, added=added), *rest]
    return [EggTile(player=player)] * added
