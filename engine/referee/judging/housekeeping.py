"""Judges the entries that are about the game and not its play."""

from ...text import Text
from ..entries.housekeeping import Adjust, End, PlayOn, SetDealer, Substitute
from ..entries.questions import refusal
from ..entries.values import check_distinct, name_key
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


def _set_dealer(play: Play, entry: SetDealer) -> Judgement:
    deal = play.deal._replace(
        dealer=entry.dealer,
        round=entry.round - 1 if entry.round else play.deal.round,
        repeats=play.deal.repeats if entry.dealer == play.dealer else 0,
    )
    return Judgement(Text("The table gave the deal to {player}").format(player=entry.dealer), deal=deal)


def _substitute(play: Play, entry: Substitute) -> Judgement:
    """The seat goes on as it was, with its deal. Someone who comes back has the points that they left with."""
    if play.moves:
        raise refusal("hand_in_play", Text("Players change between hands; record this hand's win or its draw first."))
    deal = play.deal
    newcomer = next((name for name in deal.left if name_key(name) == name_key(entry.newcomer)), entry.newcomer)
    check_distinct((*deal.players, newcomer))
    deal = deal._replace(
        players=tuple(newcomer if name == entry.player else name for name in deal.players),
        dealer=newcomer if deal.dealer == entry.player else deal.dealer,
        left=(*(name for name in deal.left if name != newcomer), entry.player),
    )
    text = Text("{newcomer} took {player}'s seat")
    return Judgement(text.format(newcomer=newcomer, player=entry.player), deal=deal)


def _end(play: Play, entry: End) -> Judgement:
    return Judgement(Text("The table ended the game"))


def _play_on(play: Play, entry: PlayOn) -> Judgement:
    return Judgement(Text("The table plays on until it chooses to stop"))


HOUSEKEEPING: Judges = {
    Adjust: _adjust,
    SetDealer: _set_dealer,
    Substitute: _substitute,
    End: _end,
    PlayOn: _play_on,
}
