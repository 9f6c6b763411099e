"""Judges the entries that are about the game and not its play."""

from ...text import Text
from ..entries.housekeeping import Adjust, End, Penalty, PlayOn, SetDealer
from ..entries.questions import refusal
from .play import Judgement, Judges, Play
from .records import Transfer, as_number, exact


def _adjust(play: Play, entry: Adjust) -> Judgement:
    gains = {name: exact(gain) for name, gain in entry.points.items() if gain}
    if play.table.side_payments.losers_pay() and (excess := sum(gains.values())):
        raise refusal(
            "unbalanced",
            Text(
                "These points add up to {excess}, not 0; in this game what one player gains another loses, so say who."
            ),
            excess=as_number(excess),
        )
    why = Text("adjustment")
    transfers = [
        Transfer(None, name, gain, why) if gain > 0 else Transfer(name, None, -gain, why)
        for name, gain in gains.items()
    ]
    return Judgement(Text("Adjustment: {reason}").format(reason=entry.reason), transfers)


def _penalise(play: Play, entry: Penalty) -> Judgement:
    if not exact(entry.points):
        raise refusal("wrong_value", Text("A penalty of 0 changes nothing; give the points that are lost."))
    text = Text("{player} was penalised: {reason}") if entry.reason else Text("{player} was penalised")
    lost = Transfer(entry.player, None, exact(entry.points), Text("penalty"))
    return Judgement(text.format(player=entry.player, reason=entry.reason), [lost])


def _set_dealer(play: Play, entry: SetDealer) -> Judgement:
    deal = play.deal._replace(
        dealer=entry.dealer,
        round=entry.round - 1 if entry.round else play.deal.round,
        repeats=play.deal.repeats if entry.dealer == play.dealer else 0,
    )
    return Judgement(Text("The table gave the deal to {player}").format(player=entry.dealer), deal=deal)


def _end(play: Play, entry: End) -> Judgement:
    return Judgement(Text("The table ended the game"))


def _play_on(play: Play, entry: PlayOn) -> Judgement:
    return Judgement(Text("The table plays on until it chooses to stop"))


HOUSEKEEPING: Judges = {
    Adjust: _adjust,
    Penalty: _penalise,
    SetDealer: _set_dealer,
    End: _end,
    PlayOn: _play_on,
}
