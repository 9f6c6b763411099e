"""Judges a kong, and asks how and when it was made."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...text import Text
from ...tiles.tile import Tile
from ..entries.moves import Kong
from ..entries.questions import NeedToKnowError, Question, refusal
from .play import Judgement, Play
from .played import Played
from .records import Transfer, paid_to

_LINES = {
    "claimed": Text("{player} made a kong{of} from {feeder}'s discard", "{player} 点杠{of}，{feeder} 放杠"),
    "added": Text("{player} added to a pung to make a kong{of}", "{player} 补杠{of}"),
    "concealed": Text("{player} made a concealed kong{of}", "{player} 暗杠{of}"),
    "exposed": Text("{player} made an exposed kong{of}", "{player} 明杠{of}"),
}


def judge_kong(play: Play, kong: Kong) -> Judgement:
    if not kong.how and not kong.feeder:
        raise NeedToKnowError(_ask_how(kong, [*_ways(play, kong), replace(kong, how="concealed")]))
    kong = replace(kong, how=kong.how or "claimed")
    _check(play, kong)
    if kong.feeder:
        kong = replace(kong, how="claimed")
    elif kong.how in ("claimed", "exposed"):
        if _pay_differently(play, ways := list(_ways(play, kong))):
            raise NeedToKnowError(_ask_how(kong, ways))
        kong = replace(kong, how="exposed")
    if not kong.concealed and tile_is_open(play, kong):
        big = play.table.side_payments.big_kongs()
        answers = [replace(kong, tile=tile).as_answer(tile.name, {"tile": tile}) for tile in big]
        answers.append(replace(kong, ordinary=True).as_answer(Text("Another tile", "别的牌"), {"ordinary": True}))
        raise NeedToKnowError(Question("tile", Text("Which tile is the kong?", "杠的是哪张牌？"), tuple(answers)))
    masked = _line(kong, None) if kong.concealed else None
    return Judgement(_line(kong, kong.tile), _payments(play, kong), masked, entry=kong)


def _line(kong: Kong, shown: Tile | None) -> Text:
    of = Text(" of {name}", "{name}").format(name=shown.name) if shown else ""
    return _LINES[kong.how].format(player=kong.player, feeder=kong.feeder, of=of)


def tile_is_open(play: Played, kong: Kong) -> bool:
    """The kong's tile is not known, and could change what it earns."""
    return play.forms.has_big_kongs and not kong.tile and not kong.ordinary


def _payments(play: Play, kong: Kong) -> list[Transfer]:
    others = [player for player in play.active_after(kong.after_wins) if player != kong.player]
    return paid_to(kong.player, play.table.side_payments.for_kong(play, kong, others), Text("kong", "杠"))


def _check(play: Play, kong: Kong) -> None:
    player, feeder, face = kong.player, kong.feeder, kong.tile
    if (kong.after_wins or 0) > len(play.winners):
        raise refusal(
            "contradiction",
            "Fewer than {count} have won in this hand so far; record the kong after those wins.",
            "这一盘还没有 {count} 家和牌；请先记和牌，再记这个杠。",
            count=kong.after_wins,
        )
    play.require_active(*(name for name in (player, feeder) if name not in play.active_after(kong.after_wins)))
    if feeder == player or (feeder and kong.how in ("added", "concealed")):
        raise refusal(
            "contradiction",
            "A kong is claimed from another player, added or concealed; give just one of these.",
            "杠只能是别人点的、补杠或暗杠中的一种；请只给出一种。",
        )
    if face and face not in play.rules.deck.faces:
        raise refusal(
            "tile_not_in_game",
            "There is no kong of {tile} in {game}; check the tile.",
            "{game}里没有{tile}的杠；请核对这张牌。",
            tile=face.name,
            game=play.rules.name,
        )
    if face and not play.rules.deck.jokers and face in (each.entry.tile for each in play.of_kind(Kong)):
        raise refusal(
            "kong_twice",
            "This hand already has a kong of {tile}; check the tile, or correct the earlier entry.",
            "这一盘已经记过{tile}的杠；请核对这张牌，或更正先前的记录。",
            tile=face.name,
        )
    if len(play.of_kind(Kong, player)) >= play.rules.sets:
        raise refusal(
            "too_many_kongs",
            "{player} already has {count} kongs in this hand; check who made this one.",
            "{player} 这一盘已经有 {count} 个杠了；请核对是谁开的杠。",
            player=player,
            count=play.rules.sets,
        )


def _ways(play: Play, kong: Kong) -> Iterator[Kong]:
    """Each way that an exposed kong could have been made."""
    for feeder in play.active_after(kong.after_wins):
        if feeder != kong.player:
            yield replace(kong, how="claimed", feeder=feeder)
    if kong.how != "claimed":
        yield replace(kong, how="added")


def _pay_differently(play: Play, kongs: Sequence[Kong]) -> bool:
    return len({tuple(_payments(play, kong)) for kong in kongs}) > 1


def _ask_how(kong: Kong, ways: Sequence[Kong]) -> Question:
    unfed = {
        "added": Text("nobody: it was added to a pung", "没有人，是补杠"),
        "concealed": Text("nobody: it is concealed", "没有人，是暗杠"),
    }
    answers = tuple(
        way.as_answer(Text(way.feeder, way.feeder), {"from": way.feeder})
        if way.feeder
        else way.as_answer(unfed[way.how], {"how": way.how})
        for way in ways
    )
    return Question("feeder", Text("Who fed {kong}?", "{kong}是谁点的？").format(kong=_name(kong)), answers)


def _name(kong: Kong) -> Text:
    if kong.tile:
        return Text("{player}'s kong of {tile}", "{player} 的{tile}杠").format(player=kong.player, tile=kong.tile.name)
    return Text("{player}'s kong", "{player} 的杠").format(player=kong.player)


def ask_feeder(play: Play, kong: Kong) -> None:
    """For an exposed kong that is entered late: ask who fed it, of all who were in the hand at any time."""
    if kong.how == "exposed" and not kong.feeder:
        ways = list(_ways(play, replace(kong, after_wins=kong.after_wins or 0)))
        if _pay_differently(play, ways):
            raise NeedToKnowError(_ask_how(kong, [replace(way, after_wins=kong.after_wins) for way in ways]))


def timed(play: Play, kong: Kong, wins_since: int = 0) -> Kong:
    """A kong that is entered late, with the wins that came before it. Asks, if that changes who pays.

    The last `wins_since` wins are known to have come after it.
    """
    if kong.after_wins is not None or not play.winners:
        return kong
    times = [
        replace(kong, after_wins=wins)
        for wins in range(min(len(play.winners) - wins_since + 1, play.forms.most_winners))
        if set(kong.involved) <= {*play.active_after(wins), None}
    ]
    if not _pay_differently(play, times):
        return times[-1] if times else kong
    answers = []
    for wins, each in enumerate(times):
        label = Text("after {name} won", "{name} 和牌之后") if wins else Text("before {name} won", "{name} 和牌之前")
        answers.append(each.as_answer(label.format(name=play.winners[max(wins - 1, 0)]), {"after_wins": wins}))
    question = Text("When was {kong} made?", "{kong}是什么时候开的？").format(kong=_name(kong))
    raise NeedToKnowError(Question("kong_time", question, tuple(answers)))
