"""One function for each command that records something. It turns flags into an entry, and judges nothing."""

import json
from collections.abc import Callable, Iterable
from typing import Annotated, Any, NamedTuple

from typer import Argument, BadParameter, Option

from ...._finding import Corrections, is_picture
from ....engine.errors import quoted
from ....engine.options.values import word
from ....engine.referee.log import Entry
from .. import flags

By = Annotated[str, Option("--by", metavar="PLAYER", help="Who did it.")]
Kongs = Annotated[
    list[str] | None,
    Option("--kong", metavar="TILE=PLAYER", help="Who fed a kong that is not yet recorded, or TILE=added."),
]
KongTimes = Annotated[
    list[str] | None,
    Option("--kong-after", metavar="TILE=N", help="Sichuan: how many had won before such a kong was made."),
]
Shown = Annotated[
    list[str] | None,
    Option("--shown", metavar="PLAYER=TILE", help="The tile of a concealed kong that was left out, or ordinary."),
]


class Unread(NamedTuple):
    """A photo or typed tiles. Reading them has to wait until the game's rules are known."""

    source: str
    corrections: Corrections | None = None
    set: str | None = None


def _pairs(flag: str, typed: Iterable[str] | None, player_last: bool = False) -> list[tuple[str, str]]:
    """The values of a flag that takes NAME=VALUE. A player's name may itself hold `=`."""
    found = []
    for each in typed or ():
        each = each if "=" in each else each.replace("＝", "=")
        name, equals, value = each.partition("=") if player_last else each.rpartition("=")
        if not (equals and name and value):
            raise BadParameter("write it as NAME=VALUE.", param_hint=flag)
        found.append((name, value))
    return found


def each_once(flag: str, typed: Iterable[str] | None, player_last: bool = False) -> dict[str, str]:
    """The same, where a second value for a name would silently replace the first."""
    found: dict[str, str] = {}
    for name, value in _pairs(flag, typed, player_last):
        if name in found:
            raise BadParameter(f"{quoted(name)} is given twice; give it once.", param_hint=flag)
        found[name] = value
    return found


def _kongs(kongs: list[str] | None, times: list[str] | None) -> list[Entry]:
    found: dict[str, Entry] = {}
    for tile, feeder in each_once("--kong", kongs, player_last=True).items():
        found[tile] = {"how": "added"} if word(feeder) in ("added", "补杠") else {"from": feeder}
    for tile, wins in each_once("--kong-after", times).items():
        found.setdefault(tile, {})["after_wins"] = wins
    return [{"tile": tile, **kong} for tile, kong in found.items()]


def _shown(typed: list[str] | None) -> Entry:
    shown: dict[str, list[str]] = {}
    for player, tile in _pairs("--shown", typed):
        shown.setdefault(player, []).append(tile)
    return {"shown": shown}


def _given(kind: str, fields: dict[str, Any]) -> Entry:
    """Only what was typed, since not every game has every field."""
    return {"kind": kind} | {id: value for id, value in fields.items() if value not in (None, False, [], {})}


def win(
    winner: Annotated[str, Option("--winner", metavar="PLAYER", help="Who won.")],
    hand: Annotated[str | None, Argument(metavar="[PHOTO | HAND]", help="Or give --pattern or --total.")] = None,
    discarder: Annotated[str | None, Option("--from", metavar="PLAYER", help="Who discarded the winning tile.")] = None,
    self_draw: flags.SelfDraw = False,
    same_discard: Annotated[bool, Option("--same-discard", help="The last win was on this same tile.")] = False,
    fact: flags.Facts = None,
    pattern: Annotated[
        list[str] | None, Option("--pattern", metavar="ID", help="A pattern of a win without tiles. May be repeated.")
    ] = None,
    total: Annotated[str | None, Option("--total", metavar="N", help="The fan, faan or credits of such a win.")] = None,
    overrule: Annotated[
        bool, Option("--overrule", help="The table allows this win, or sets its value, whatever the tiles say.")
    ] = False,
    kong: Kongs = None,
    kong_after: KongTimes = None,
    shown: Shown = None,
    win_tile: flags.WinTile = None,
    melds: flags.Melds = None,
    fix: flags.Fixes = None,
    add: flags.Added = None,
    set: flags.TaughtSet = None,
) -> Entry:
    """Record a win, from a photo, typed tiles, its patterns or its total."""
    fields = {
        "winner": winner,
        "from": discarder,
        "self_draw": self_draw,
        "same_discard": same_discard,
        "hand": None if hand is None else Unread(hand, flags.read_corrections(fix, add, melds, win_tile), set),
        "facts": flags.named_values(fact),
        "patterns": ",".join(pattern) if pattern else None,
        "total": total,
        "overrule": overrule,
        "kongs": _kongs(kong, kong_after),
    }
    return _given("win", fields | _shown(shown))


def kong(
    by: By,
    tile: Annotated[str | None, Argument(metavar="[TILE]", help="A concealed kong's may be left out.")] = None,
    discarder: Annotated[str | None, Option("--from", metavar="PLAYER", help="Whose discard it was.")] = None,
    added: Annotated[bool, Option("--added", help="A tile was added to a pung.")] = False,
    concealed: Annotated[bool, Option("--concealed", help="All four were drawn.")] = False,
    ordinary: Annotated[
        bool, Option("--ordinary", help="In place of the tile: it is not one that earns more.")
    ] = False,
    late: Annotated[bool, Option("--late", help="Sichuan: the added tile was drawn on an earlier turn.")] = False,
    after_wins: Annotated[
        str | None, Option("--after-wins", metavar="N", help="Sichuan: how many had won by then, if it is typed late.")
    ] = None,
) -> Entry:
    """Record a kong."""
    if added + concealed + (discarder is not None) > 1:
        raise BadParameter("give only one of --from, --added and --concealed.")
    how = "added" if added else "concealed" if concealed else None
    fields = {"player": by, "tile": tile, "from": discarder, "how": how}
    return _given("kong", fields | {"ordinary": ordinary, "late": late, "after_wins": after_wins})


def draw(
    hand: Annotated[
        list[str] | None,
        Option("--hand", metavar="PLAYER=HAND", help="Sichuan: a photo, tiles, pig, not_ready or ready:FAN for each."),
    ] = None,
    void: Annotated[
        list[str] | None, Option("--void", metavar="PLAYER=SUIT", help="Sichuan: a player's declared void suit.")
    ] = None,
    kong: Kongs = None,
    kong_after: KongTimes = None,
    shown: Shown = None,
    set: flags.TaughtSet = None,
) -> Entry:
    """Record that the wall ran out."""
    hands = {
        player: Unread(held, set=set) if is_picture(held) else held
        for player, held in each_once("--hand", hand).items()
    }
    fields = {"hands": hands, "void": each_once("--void", void), "kongs": _kongs(kong, kong_after)}
    return _given("draw", fields | _shown(shown))


def egg(
    by: By,
    tiles: Annotated[
        str | None, Argument(metavar="[EGG | TILE]", help="Its tiles, like 567z, or winds, dragons, ones or nines.")
    ] = None,
    add: Annotated[bool, Option("--add", help="One tile was added to an egg that is already recorded.")] = False,
) -> Entry:
    """Changchun: record a special egg. Kongs go by `game kong`."""
    if add:
        return _given("egg_tile", {"player": by, "tile": tiles})
    is_name = tiles is not None and ((tiles.isascii() and tiles.isalpha()) or tiles.endswith("蛋"))
    return _given("egg", {"player": by, "family" if is_name else "tiles": tiles})


def ready(
    by: By,
    named: Annotated[
        str | None, Option("--as", metavar="PATTERNS", help="What was named: plain, or wait, all_pungs, full_flush.")
    ] = None,
) -> Entry:
    """Changchun: record a ready declaration."""
    return _given("ready", {"player": by, "declared": named})


def treasure(
    tile: Annotated[str | None, Argument(metavar="[TILE]", help="It is not shown until the hand ends.")] = None,
) -> Entry:
    """Changchun: record the treasure tile, or a change of it."""
    return _given("treasure", {"tile": tile})


def follow(red: Annotated[bool, Option("--red", help="The lap was of red dragons.")] = False) -> Entry:
    """Jinzhou: record one lap of following the dealer."""
    return _given("follow", {"red": red})


def false_win(
    by: By,
    penalty: Annotated[
        str | None, Option("--penalty", metavar="N", help="Points to each other player, if not what the rules say.")
    ] = None,
) -> Entry:
    """Record a false win."""
    return _given("false_win", {"player": by, "penalty": penalty})


def adjust(
    points: Annotated[list[str], Argument(metavar="PLAYER=POINTS...", help="Like Ann=5 Bo=-5.")],
    reason: Annotated[str, Option("--reason", metavar="TEXT", help="Why, for the history.")],
) -> Entry:
    """Add or take away points, with a reason."""
    return {"kind": "adjust", "points": each_once("PLAYER=POINTS", points), "reason": reason}


def deal(
    dealer: Annotated[str, Option("--dealer", metavar="PLAYER", help="Who really deals.")],
    round: Annotated[str | None, Option("--round", metavar="N", help="The round, counting from 1.")] = None,
) -> Entry:
    """Say who really deals this hand."""
    return _given("deal", {"dealer": dealer, "round": round})


def end() -> Entry:
    """End the game, and show who pays whom."""
    return {"kind": "end"}


def play_on() -> Entry:
    """Go on past the end of the game."""
    return {"kind": "play_on"}


def record(
    kind: Annotated[str, Argument(metavar="KIND", help="`tilesight game entries NAME` lists the kinds and fields.")],
    fields: Annotated[list[str] | None, Argument(metavar="[FIELD=VALUE]...")] = None,
) -> Entry:
    """Record any kind of entry by its fields."""
    return field_values(fields) | {"kind": kind}


def field_values(typed: Iterable[str] | None) -> Entry:
    """FIELD=VALUE pairs. A value may be JSON, and an empty one clears its field."""
    return {word(id): _json_or_text(value) for id, value in flags.named_values(typed).items()}


def _json_or_text(value: object) -> object:
    try:
        return json.loads(value) if isinstance(value, str) and value.startswith(('{"', '["', "[{")) else value
    except (ValueError, RecursionError):
        return value


ENTRIES: dict[str, Callable[..., Entry]] = {
    build.__name__.replace("_", "-"): build
    for build in (win, kong, draw, egg, ready, treasure, follow, false_win, adjust, deal, end, play_on, record)
}
