"""A hand's waits and best discards as players see them."""

from ...engine.scoring.ruleset import RuleSet
from ...engine.scoring.trials import Trial, tiles_not_in_game
from ...engine.scoring.waits import Wait, Waits
from ...engine.text import Text
from .hand_view import coloured, spaced, tile_label
from .output import Output, Styled

_MOST_SPELT_OUT = 6
_LEFT = Text("{left} left", "剩 {left} 张")


def show_outlook(out: Output, waits: Waits, most_discards: int | None = None) -> None:
    if waits.away and not waits.discards and (foreign := tiles_not_in_game(waits.rules, waits.hand)):
        out.say(Styled(foreign.text, "yellow"), indent=2)
    if waits.complete:
        complete = Text(
            "These tiles already have a winning shape: `tilesight score` judges them. To play on:",
            "这些牌已经成和牌的牌型，可用 `tilesight score` 算分。如果继续打：",
        )
        out.say(complete, indent=2)
    if waits.discards:
        _show_discards(out, waits, most_discards)
    elif waits.away:
        out.say(Styled(_distance(waits.away), "bold"), indent=2)
        out.say(Text("Nearer with ", "有用的牌："), _useful(waits), indent=4)
    else:
        _show_waits(out, waits)


def _distance(away: int) -> Text:
    return Text("{away} {tiles} from ready", "离听牌还差 {away} 张").format(
        away=away, tiles="tile" if away == 1 else "tiles"
    )


def _useful(waits: Waits) -> list[object]:
    tiles = [tile for tile, _ in waits.useful] or [wait.tile for wait in waits.waits if wait.win]
    if not tiles and waits.waits:
        return [Text("no legal win. ", "和不了。"), waits.waits[0].reasons[0].text]
    return [
        spaced(coloured(tiles) if len(tiles) > _MOST_SPELT_OUT else (coloured([tile]) for tile in tiles)),
        Styled([" (", _LEFT.format(left=waits.chances), ")"], "dim"),
    ]


def _show_waits(out: Output, waits: Waits) -> None:
    if any(wait.win for wait in waits.waits):
        out.say(Styled(Text("Ready, waiting for:", "已听牌，等："), "bold green"), indent=2)
    else:
        heading = Text("One tile from a winning shape, but not from a legal win:", "只差一张成型，但不符合和牌条件：")
        out.say(Styled(heading, "bold yellow"), indent=2)
    rows = [[tile_label(wait.tile), _LEFT.format(left=wait.left), _worth(waits.rules, wait)] for wait in waits.waits]
    out.table(rows, indent=4)


def _worth(rules: RuleSet, wait: Wait) -> list[object]:
    if not wait.win:
        return [Styled(Text("no win. ", "不能和。"), "red"), spaced(reason.text for reason in wait.reasons)]
    ways = [(wait.self_drawn, Text("self-drawn", "自摸")), (wait.on_discard, Text("on a discard", "点炮"))]
    return spaced((_way(rules, trial, how) for trial, how in ways if trial), Text("; ", "；"))


def _way(rules: RuleSet, trial: Trial, how: Text) -> Text:
    if not trial.win:
        return Text("no win {how}", "{how}不能和").format(how=how)
    wording = Text("{amount} {how} (+{gain})", "{how} {amount}（+{gain}）")
    return wording.format(amount=rules.amount(trial.total), how=how, gain=trial.gain)


def _show_discards(out: Output, waits: Waits, most: int | None) -> None:
    away = waits.discards[0].away
    state = _distance(away) if away else Text("Ready", "可以听牌")
    out.say(Styled([state, Text(" after a discard. Best first:", "，最好的打法依次是：")], "bold"), indent=2)
    discards = [(after.discard, after) for after in waits.discards[:most] if after.discard]
    out.table(([[Text("discard ", "打 "), tile_label(tile)], _then(after, away)] for tile, after in discards), indent=4)


def _then(after: Waits, away: int) -> list[object]:
    """What a discard leaves. Its distance is told where that differs from the heading's."""
    further = [_distance(after.away), Text(", ", "，")] if after.away not in (0, away) else []
    verb = Text("nearer with ", "进张 ") if after.away else Text("waits for ", "听 ")
    return [further, verb if after.away or any(wait.win for wait in after.waits) else "", _useful(after)]
