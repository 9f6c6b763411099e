"""Judges a kong, and asks how and when it was made."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...text import Term, Text
from ...tiles.tile import Tile
from ..entries.moves import Kong
from ..entries.questions import NeedToKnowError, Question, refusal
from .play import Judgement, Play
from .played import Played
from .records import Transfer, paid_to

_LINES = {
    "claimed": Text("{player} made a kong{of} from {feeder}'s discard"),
    "added": Text("{player} added to a pung to make a kong{of}"),
    "concealed": Text("{player} made a concealed kong{of}"),
    "exposed": Text("{player} made an exposed kong{of}"),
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
        answers.append(replace(kong, ordinary=True).as_answer(Text("Another tile"), {"ordinary": True}))
        raise NeedToKnowError(Question("tile", Text("Which tile is the kong?"), tuple(answers)))
    masked = _line(kong, None) if kong.concealed else None
    return Judgement(_line(kong, kong.tile), _payments(play, kong), masked, entry=kong)


def _line(kong: Kong, shown: Tile | None) -> Text:
    of = Text(" of {name}").format(name=shown.name) if shown else ""
    return _LINES[kong.how].format(player=kong.player, feeder=kong.feeder, of=of)


def tile_is_open(play: Played, kong: Kong) -> bool:
    """The kong's tile is not known, and could change what it earns."""
    return play.forms.has_big_kongs and not kong.tile and not kong.ordinary


def _payments(play: Play, kong: Kong) -> list[Transfer]:
    others = [player for player in play.active_after(kong.after_wins) if player != kong.player]
    return paid_to(kong.player, play.table.side_payments.for_kong(play, kong, others), Text("kong"))


def _check(play: Play, kong: Kong) -> None:
    player, feeder, face = kong.player, kong.feeder, kong.tile
    if (kong.after_wins or 0) > len(play.winners):
        raise refusal(
            "contradiction",
            Text("Fewer than {count} have won in this hand so far; record the kong after those wins."),
            count=kong.after_wins,
        )
    play.require_active(*(name for name in (player, feeder) if name not in play.active_after(kong.after_wins)))
    if feeder == player or (feeder and kong.how in ("added", "concealed")):
        raise refusal(
            "contradiction", Text("A kong is claimed from another player, added or concealed; give just one of these.")
        )
    if face and face not in play.rules.deck.faces:
        raise refusal(
            "tile_not_in_game",
            Text("There is no kong of {tile} in {game}; check the tile."),
            tile=face.name,
            game=play.rules.name,
        )
    if face and not play.rules.deck.jokers and face in (each.entry.tile for each in play.of_kind(Kong)):
        raise refusal(
            "kong_twice",
            Text("This hand already has a kong of {tile}; check the tile, or correct the earlier entry."),
            tile=face.name,
        )
    if len(play.of_kind(Kong, player)) >= play.rules.sets:
        raise refusal(
            "too_many_kongs",
            Text("{player} already has {count} kongs in this hand; check who made this one."),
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
        "added": Text("nobody: it was added to a pung"),
        "concealed": Text("nobody: it is concealed"),
    }
    answers = tuple(
        way.as_answer(Term("player", way.feeder), {"from": way.feeder})
        if way.feeder
        else way.as_answer(unfed[way.how], {"how": way.how})
        for way in ways
    )
    return Question("feeder", Text("Who fed {kong}?").format(kong=_name(kong)), answers)


def _name(kong: Kong) -> Text:
    if kong.tile:
        return Text("{player}'s kong of {tile}").format(player=kong.player, tile=kong.tile.name)
    return Text("{player}'s kong").format(player=kong.player)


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
        label = Text("after {player} won") if wins else Text("before {player} won")
        answers.append(each.as_answer(label.format(player=play.winners[max(wins - 1, 0)]), {"after_wins": wins}))
    question = Text("When was {kong} made?").format(kong=_name(kong))
    raise NeedToKnowError(Question("kong_time", question, tuple(answers)))
