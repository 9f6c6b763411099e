"""Special eggs in a kept game: laying one, adding a tile to one, and squaring a winning hand's with the log."""

from collections import Counter
from collections.abc import Sequence

from ...options.values import Choice, Number, OneTile
from ...referee.entries import EntryKind, Judgement, player_field
from ...referee.fields import Field, Remark
from ...referee.kongs import tile_of
from ...referee.log import Entry
from ...referee.play import Play
from ...referee.questions import Answer, NeedToKnowError, Question, refusal
from ...referee.table import Table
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


def egg_kinds(table: Table) -> list[EntryKind]:
    laying = (
        player_field(table.players, Text("Who laid the egg?", "谁下的蛋？")),
        Field("family", Text("Egg", "蛋"), Text("Which egg is it?", "是哪种蛋？"), Choice(_NAMES)),
        Field(
            "added",
            Text("Tiles added", "补蛋张数"),
            Text("Tiles beyond the first three.", "前三张之外又补了几张。"),
            Number(0, _MOST_ADDED),
        ),
        Field(
            "tiles",
            Text("Tiles", "牌"),
            Text("The egg's tiles, in place of both.", "也可以直接给出蛋的牌。"),
            Remark(),
            advanced=True,
        ),
    )
    adding = (
        player_field(table.players, Text("Who added a tile to an egg?", "谁补的蛋？")),
        Field(
            "tile", Text("Tile", "牌"), Text("Which tile? It may be left out.", "补的是哪张牌？可以不填。"), OneTile()
        ),
    )
    return [
        EntryKind("egg", Text("Special egg", "下蛋"), laying, _lay, stored=frozenset({"family"})),
        EntryKind("egg_tile", Text("Add to an egg", "补蛋"), adding, _add_tile),
    ]


def special_eggs_value(play: Play, player: str) -> int:
    eggs = play.of_kind("egg", player)
    return len(eggs) * special_egg_value(EGG_SIZE) + _added(play, player)


def _added(play: Play, player: str) -> int:
    with_eggs: int = sum(egg.entry.get("added", 0) for egg in play.of_kind("egg", player))
    return with_eggs + len(play.of_kind("egg_tile", player))


def _family(tiles: Sequence[Tile]) -> str:
    real = set(tiles) - {CHICK}
    return next(id for id, family in _FAMILIES.items() if real <= family)


def _lay(play: Play, entry: Entry) -> Judgement:
    player = entry["player"]
    if "tiles" in entry:
        tiles = parse_tiles(entry.pop("tiles").strip("{}"))
        egg = Meld(tuple(tiles), egg=True)
        if not is_special_egg(tiles, play.rules.option["flying_chick"]) or max(Counter(tiles).values()) > COPIES:
            raise not_an_egg(egg)
        entry.update(family=_family(tiles), added=len(tiles) - EGG_SIZE)
    if "family" not in entry:
        answers = tuple(Answer(name, entry | {"family": id}, id) for id, name in _NAMES.items())
        raise NeedToKnowError(Question("family", Text("Which egg is it?", "是哪种蛋？"), answers))
    if len(play.of_kind("egg", player)) + len(play.of_kind("kong", player)) >= play.rules.sets:
        raise refusal(
            "too_many_eggs",
            "{name} already has four eggs in this hand; check who laid this one.",
            "{name} 这一盘已经有四个蛋了；请核对是谁下的蛋。",
            name=player,
        )
    name = _NAMES[entry["family"]]
    text = Text("{player} laid a {egg}{added}", "{player} 下{egg}{added}")
    added = Text(" with {count} more", "，补 {count} 张").format(count=entry["added"]) if entry.get("added") else ""
    return Judgement(text.format(player=player, egg=Text(name.en.lower(), name.zh), added=added))


def _add_tile(play: Play, entry: Entry) -> Judgement:
    player, tile = entry["player"], tile_of(entry)
    families = [_FAMILIES[egg.entry["family"]] for egg in play.of_kind("egg", player)]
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


def _unlogged(play: Play, player: str, hand: Hand) -> tuple[Counter[str], int]:
    """The eggs and the added tiles that the hand has beyond the log's. A negative count means that it lacks some."""
    eggs = [meld for meld in hand.melds if meld.egg]
    families = Counter(_family(egg.tiles) for egg in eggs)
    families.subtract(egg.entry["family"] for egg in play.of_kind("egg", player))
    return families, sum(len(egg.tiles) - EGG_SIZE for egg in eggs) - _added(play, player)


def eggs_fit_log(play: Play, player: str, hand: Hand) -> bool:
    families, added = _unlogged(play, player, hand)
    return min([added, *families.values()]) >= 0


def log_eggs_of(play: Play, player: str, hand: Hand) -> None:
    if not eggs_fit_log(play, player, hand):
        if play.editing:
            return
        raise refusal(
            "egg_not_in_hand",
            "The log has eggs by {name} that this hand does not show; check the hand, or correct those entries.",
            "记录里 {name} 的蛋在这手牌里对不上；请核对手牌，或更正那些记录。",
            name=player,
        )
    families, added = _unlogged(play, player, hand)
    for family in families.elements():
        play.imply({"kind": "egg", "player": player, "family": family, "added": added})
        added = 0
    for _ in range(added):
        play.imply({"kind": "egg_tile", "player": player})
