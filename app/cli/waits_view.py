"""A hand's waits and best discards as players see them."""

from ...engine.scoring.ruleset import RuleSet
from ...engine.scoring.trials import Trial, tiles_not_in_game
from ...engine.scoring.wait import Wait
from ...engine.scoring.waits import Waits
from ...engine.text import Text
from ...engine.tiles.tile import Tile
from .hand_view import coloured, spaced, tile_label
from .output import Output, Styled

_MOST_SPELT_OUT = 6
_LEFT = Text("{left} left")


def show_outlook(out: Output, waits: Waits, most_discards: int | None = None) -> None:
    if waits.away and not waits.discards and (foreign := tiles_not_in_game(waits.rules, waits.hand)):
        out.say(Styled(foreign.text, "yellow"), indent=2)
    if waits.possible:
        _show_way_on(out, waits, most_discards)
    if waits.away and waits.waits and not (waits.discards or waits.sets_missing):
        out.say(Styled(Text("These complete a shape, but not a legal one:"), "yellow"), indent=2)
        _show_wait_rows(out, waits)
    for proviso in waits.provisos:
        out.say(Styled(proviso.text, "yellow"), indent=2)


def _show_way_on(out: Output, waits: Waits, most_discards: int | None) -> None:
    if waits.complete:
        complete = Text("These tiles already have a winning shape: `tilesight score` judges them. To play on:")
        out.say(complete, indent=2)
    if waits.discards:
        _show_discards(out, waits, most_discards)
    elif waits.away:
        out.say(Styled(_distance(waits.away), "bold"), indent=2)
        out.say(Text("Nearer with "), _useful(waits), indent=4)
    else:
        _show_waits(out, waits)


def _distance(away: int) -> Text:
    return Text("{count} tile from ready", plural="{count} tiles from ready").format(count=away)


def _helping(waits: Waits) -> list[Tile]:
    if waits.away:
        return [tile for tile, _ in waits.useful]
    return [wait.tile for wait in waits.waits if wait.win or waits.sets_missing]


def _tiles(tiles: list[Tile]) -> list[object]:
    return spaced(coloured(tiles) if len(tiles) > _MOST_SPELT_OUT else (coloured([tile]) for tile in tiles))


def _useful(waits: Waits) -> list[object]:
    return [_tiles(_helping(waits)), Styled([" (", _LEFT.format(left=waits.chances), ")"], "dim")]


def _show_waits(out: Output, waits: Waits) -> None:
    if _helping(waits):
        out.say(Styled(Text("Ready, waiting for:"), "bold green"), indent=2)
    else:
        heading = Text("One tile from a winning shape, but not from a legal win:")
        out.say(Styled(heading, "bold yellow"), indent=2)
    _show_wait_rows(out, waits)


def _show_wait_rows(out: Output, waits: Waits) -> None:
    rows = [
        [tile_label(wait.tile), _LEFT.format(left=wait.left), "" if waits.sets_missing else _worth(waits.rules, wait)]
        for wait in waits.waits
    ]
    out.table(rows, indent=4)


def _worth(rules: RuleSet, wait: Wait) -> list[object]:
    if not wait.win:
        return [Styled(Text("no win. "), "red"), spaced(reason.text for reason in wait.reasons)]
    ways = [(wait.self_drawn, Text("self-drawn")), (wait.on_discard, Text("on a discard"))]
    return spaced((_way(rules, trial, how) for trial, how in ways if trial), Text("; "))


def _way(rules: RuleSet, trial: Trial, how: Text) -> Text:
    if not trial.win:
        return Text("no win {how}").format(how=how)
    wording = Text("{amount} {how} (+{gain})")
    return wording.format(amount=rules.amount(trial.total), how=how, gain=trial.gain)


def _show_discards(out: Output, waits: Waits, most: int | None) -> None:
    away = waits.discards[0].away
    state = _distance(away) if away else Text("Ready", context="after a discard")
    out.say(Styled([state, Text(" after a discard. Best first:")], "bold"), indent=2)
    worthwhile = [after for after in waits.discards if not after.futile] or waits.discards
    discards = [(after.discard, after) for after in worthwhile[:most] if after.discard]
    out.table(([[Text("discard "), tile_label(tile)], _then(after, away)] for tile, after in discards), indent=4)


def _then(after: Waits, away: int) -> list[object]:
    """What a discard leaves. Its distance is told where that differs from the heading's."""
    clauses: list[object] = [_distance(after.away)] if after.away not in (0, away) else []
    if helping := _helping(after):
        clauses.append([Text("nearer with ") if after.away else Text("waits for "), _useful(after)])
    if drawn := [wait.tile for wait in after.waits if wait.win and wait.on_discard and not wait.on_discard.win]:
        clauses.append([[] if drawn == helping else [_tiles(drawn), " "], Text("only if self-drawn")])
    if not after.away and (failing := [wait for wait in after.waits if wait.tile not in helping]):
        tiles = _tiles([wait.tile for wait in failing])
        clauses.append([tiles, " ", Styled(Text("no win. "), "red"), failing[0].reasons[0].text])
    return spaced(clauses, Text(", ", context="between clauses"))
