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
    "winds": Text("Wind egg", "风蛋"),
    "dragons": Text("Dragon egg", "喜蛋"),
    "ones": Text("Ones egg", "幺蛋"),
    "nines": Text("Nines egg", "九蛋"),
}
_FAMILIES = dict(zip(_NAMES, FAMILIES, strict=True))
_MOST_ADDED = COPIES * (max(map(len, FAMILIES)) + 1) - EGG_SIZE
_WHICH = Text("Which egg is it?", "是哪种蛋？")


class _OfSpecialEggs(Entry):
    @classmethod
    def is_played(cls, rules: RuleSet) -> bool:
        return bool(rules.option["special_eggs"])


@dataclass(frozen=True, kw_only=True)
class Egg(_OfSpecialEggs):
    """Changchun: record a special egg."""

    kind, title = "egg", Text("Special egg", "下蛋")

    player: Annotated[str, player_field(Text("Who laid the egg?", "谁下的蛋？"))]
    family: Annotated[str, Field(Text("Egg", "蛋"), _WHICH, Choice(_NAMES))] = ""
    added: Annotated[
        int | None,
        Field(
            Text("Tiles added", "补蛋张数"),
            Text("Tiles beyond the first three.", "前三张之外又补了几张。"),
            Number(0, _MOST_ADDED),
        ),
    ] = None
    tiles: Annotated[
        str,
        Field(
            Text("Tiles", "牌"),
            Text("The egg's tiles, in place of both.", "也可以直接给出蛋的牌。"),
            Remark(),
            advanced=True,
        ),
    ] = ""


@dataclass(frozen=True, kw_only=True)
class EggTile(_OfSpecialEggs):
    """Changchun: record a tile that was added to an egg."""

    kind, title = "egg_tile", Text("Add to an egg", "补蛋")

    player: Annotated[str, player_field(Text("Who added a tile to an egg?", "谁补的蛋？"))]
    tile: Annotated[
        Tile | None,
        Field(Text("Tile", "牌"), Text("Which tile? It may be left out.", "补的是哪张牌？可以不填。"), OneTile()),
    ] = None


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
            "{name} already has four eggs in this hand; check who laid this one.",
            "{name} 这一盘已经有四个蛋了；请核对是谁下的蛋。",
            name=player,
        )
    name = _NAMES[entry.family]
    text = Text("{player} laid a {egg}{added}", "{player} 下{egg}{added}")
    added = Text(" with {count} more", "，补 {count} 张").format(count=entry.added) if entry.added else ""
    return Judgement(text.format(player=player, egg=Text(name.en.lower(), name.zh), added=added), entry=entry)


def judge_egg_tile(play: Play, entry: EggTile) -> Judgement:
    player, tile = entry.player, entry.tile
    families = [_FAMILIES.get(egg.entry.family, ()) for egg in play.of_kind(Egg, player)]
    fits_any = tile is None or (tile is CHICK and play.rules.option["flying_chick"])
    if not any(fits_any or tile in family for family in families):
        raise refusal(
            "no_such_egg",
            "{name} has no special egg in this hand that the tile could join; record the egg first.",
            "{name} 这一盘没有能补这张牌的蛋；请先记下蛋。",
            name=player,
        )
    what = tile.name if tile else Text("a tile", "一张")
    return Judgement(Text("{name} added {what} to an egg", "{name} 补蛋{what}").format(name=player, what=what))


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
            "The log has eggs by {name} that this hand does not show; check the hand, or correct those entries.",
            "记录里 {name} 的蛋在这手牌里对不上；请核对手牌，或更正那些记录。",
            name=player,
        )
    families, added = _unlogged(play, player, hand)
    if first := next(families.elements(), None):
        rest = [Egg(player=player, family=family, added=0) for family in families.elements()][1:]
        return [Egg(player=player, family=first, added=added), *rest]
    return [EggTile(player=player)] * added
