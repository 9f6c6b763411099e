"""For each command that records something, a function that turns its flags into an entry, and judges nothing."""

import json
from collections.abc import Callable, Iterable, Mapping
from inspect import Parameter
from typing import Annotated, Any, get_origin, get_type_hints

from typer import Argument, BadParameter, Option

from ....engine.errors import quoted
from ....engine.options.values import Number, word
from ....engine.referee.entries.entry import Entry, a_player
from ....engine.referee.entries.housekeeping import End, Penalty, PlayOn, SetDealer
from ....engine.referee.entries.moves import DeadHand
from ....engine.referee.entries.questions import Json
from ...services.games.keeping import own_entries
from ...services.games.recording import Unread
from ...services.games.refusals import flag_for
from ...services.hands import is_picture
from .. import flags
from .recording import with_parameters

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


def _kongs(kongs: list[str] | None, times: list[str] | None) -> list[Json]:
    found: dict[str, Json] = {}
    for tile, feeder in each_once("--kong", kongs, player_last=True).items():
        found[tile] = (
            {"how": "added"} if word(feeder) in ("added", "补杠", "補槓", "加杠", "加槓") else {"from": feeder}
        )
    for tile, wins in each_once("--kong-after", times).items():
        found.setdefault(tile, {})["after_wins"] = wins
    return [{"tile": tile, **kong} for tile, kong in found.items()]


def _shown(typed: list[str] | None) -> Json:
    shown: dict[str, list[str]] = {}
    for player, tile in _pairs("--shown", typed):
        shown.setdefault(player, []).append(tile)
    return {"shown": shown}


def _given(kind: str, fields: dict[str, Any]) -> Json:
    """Only what was typed, since not every game has every field."""
    return {"kind": kind} | {id: value for id, value in fields.items() if value not in (None, False, [], {})}


def win(
    winner: Annotated[str, Option("--winner", metavar="PLAYER", help="Who won.")],
    hand: Annotated[str | None, Argument(metavar="[PHOTO | HAND]", help="Or give --pattern or --total.")] = None,
    discarder: Annotated[str | None, Option("--from", metavar="PLAYER", help="Who discarded the winning tile.")] = None,
    self_draw: flags.SelfDraw = False,
    same_discard: Annotated[bool, Option("--same-discard", help="The last win was on this same tile.")] = False,
    later_discard: Annotated[bool, Option("--later-discard", help="The last win was on an earlier tile.")] = False,
    fact: flags.Facts = None,
    pattern: Annotated[
        list[str] | None, Option("--pattern", metavar="ID", help="A pattern of a win without tiles. May be repeated.")
    ] = None,
    total: Annotated[str | None, Option("--total", metavar="N", help="The fan, faan or credits of such a win.")] = None,
    overrule: Annotated[
        bool, Option("--overrule", help="The table allows this win, or sets its value, whatever the tiles say.")
    ] = False,
    before: Annotated[
        str | None, Option("--before", metavar="ENTRY", help="Sichuan: the entry that a forgotten win came before.")
    ] = None,
    kong: Kongs = None,
    kong_after: KongTimes = None,
    shown: Shown = None,
    win_tile: flags.WinTile = None,
    melds: flags.Melds = None,
    fix: flags.Fixes = None,
    add: flags.Added = None,
    set: flags.TaughtSet = None,
) -> Json:
    """Record a win, from a photo, typed tiles, its patterns or its total."""
    fields = {
        "winner": winner,
        "from": discarder,
        "self_draw": self_draw,
        "same_discard": same_discard,
        "later_discard": later_discard,
        "hand": None if hand is None else Unread(hand, flags.read_corrections(fix, add, melds, win_tile), set),
        "facts": flags.named_values(fact),
        "patterns": ",".join(pattern) if pattern else None,
        "total": total,
        "overrule": overrule,
        "before": before,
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
) -> Json:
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
) -> Json:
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
) -> Json:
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
) -> Json:
    """Changchun: record a ready declaration."""
    return _given("ready", {"player": by, "declared": named})


def treasure(
    tile: Annotated[str | None, Argument(metavar="[TILE]", help="It is not shown until the hand ends.")] = None,
) -> Json:
    """Changchun: record the treasure tile, or a change of it."""
    return _given("treasure", {"tile": tile})


def follow(red: Annotated[bool, Option("--red", help="The lap was of red dragons.")] = False) -> Json:
    """Jinzhou: record one lap of following the dealer."""
    return _given("follow", {"red": red})


def false_win(
    by: By,
    penalty: Annotated[
        str | None, Option("--penalty", metavar="N", help="Points to each other player, if not what the rules say.")
    ] = None,
    fault: Annotated[
        str | None, Option("--fault", metavar="WHAT", help="With Chinese Official's penalty: too_few or no_shape.")
    ] = None,
) -> Json:
    """Record a false win."""
    return _given("false_win", {"player": by, "penalty": penalty, "fault": fault})


def adjust(
    points: Annotated[list[str], Argument(metavar="PLAYER=POINTS...", help="Like Ann=5 Bo=-5.")],
    reason: Annotated[str, Option("--reason", metavar="TEXT", help="Why, for the history.")],
) -> Json:
    """Add or take away points, with a reason."""
    return {"kind": "adjust", "points": each_once("PLAYER=POINTS", points), "reason": reason}


def record(
    kind: Annotated[str, Argument(metavar="KIND", help="`tilesight game entries NAME` lists the kinds and fields.")],
    fields: Annotated[list[str] | None, Argument(metavar="[FIELD=VALUE]...")] = None,
) -> Json:
    """Record any kind of entry by its fields."""
    return field_values(fields) | {"kind": kind}


def field_values(typed: Iterable[str] | None) -> Json:
    """FIELD=VALUE pairs. A value may be JSON, and an empty one clears its field."""
    return {word(id): _json_or_text(value) for id, value in flags.named_values(typed).items()}


def _json_or_text(value: object) -> object:
    try:
        return json.loads(value) if isinstance(value, str) and value.startswith(('{"', '["', "[{")) else value
    except (ValueError, RecursionError):
        return value


def _from_fields(*kinds: type[Entry]) -> Callable[..., Json]:
    """A flag for each field of a kind of entry, or of several games' kinds that share an id."""
    parameters, mappings = {}, set()
    for kind in kinds:
        hints = get_type_hints(kind)
        for name, field in kind.fields().items():
            flag, help = flag_for(field.id), str(field.description)
            metavar = (
                "PLAYER"
                if field.kind is a_player or field.id == "player"
                else "N"
                if isinstance(field.kind, Number)
                else "VALUE"
            )
            annotation: object = Annotated[str | None, Option(flag, metavar=metavar, help=help)]
            if hints[name] is bool:
                annotation = Annotated[bool, Option(flag, help=help)]
            elif get_origin(hints[name]) is Mapping:
                annotation = Annotated[list[str] | None, Option(flag, metavar="NAME=VALUE", help=help)]
                mappings.add(field.id)
            default = Parameter.empty if field.required and len(kinds) == 1 else None
            parameters[field.id] = Parameter(
                f"the_{field.id}", Parameter.KEYWORD_ONLY, default=default, annotation=annotation
            )

    def build(**typed: Any) -> Json:
        given = {id: typed[parameter.name] for id, parameter in parameters.items()}
        return _given(kinds[0].kind, given | {id: each_once(flag_for(id), given[id]) for id in mappings})

    with_parameters(build, list(parameters.values()), kinds[0].__doc__)
    return build


# These four belong to one game each, and are here because their flags were released.
_FRONTS = (egg, ready, treasure, follow)
ENTRIES: dict[str, Callable[..., Json]] = {
    **{build.__name__: build for build in (win, kong, draw, *_FRONTS)},
    "false-win": false_win,
    "dead-hand": _from_fields(DeadHand),
    "adjust": adjust,
    "penalty": _from_fields(Penalty),
    **{kind.kind.replace("_", "-"): _from_fields(kind) for kind in (SetDealer, End, PlayOn)},
    "record": record,
}


def games_own() -> dict[str, Callable[..., Json]]:
    """The same for every other kind of entry that a game has. It is slow, so ask only for a name not in `ENTRIES`."""
    by_name: dict[str, list[type[Entry]]] = {}
    for kind in own_entries():
        by_name.setdefault(kind.kind.replace("_", "-"), []).append(kind)
    return {name: _from_fields(*kinds) for name, kinds in by_name.items() if name not in ENTRIES}
