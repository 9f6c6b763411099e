"""A Chinese Official match: the deal always passes for four rounds, and by option seats change and a false win pays."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from ...options.values import Choice
from ...referee.entries.entry import Field
from ...referee.entries.moves import FalseWin
from ...referee.entries.questions import NeedToKnowError, Question
from ...referee.judging.no_wins import FALSE_WIN, judge_false_win
from ...referee.judging.play import Judgement, Play, Policies
from ...referee.judging.played import Played
from ...referee.judging.policies import Dealing, FourRounds, Scoreboard
from ...referee.judging.records import Deal, paid_by
from ...scoring.ruleset import RuleSet
from ...text import Term, Text, listed
from .without_tiles import FansWithoutTiles

_FAULTS = {"too_few": Text("A winning shape, but too few fan"), "no_shape": Text("No winning shape")}
_PENALTIES = {"too_few": 10, "no_shape": 20}
_SEATS_AFTER = ((1, 0, 3, 2), (3, 2, 0, 1), (1, 0, 3, 2), (2, 3, 1, 0))
"""After each round, the seats whose players become East to North."""


def _is_official(rules: RuleSet) -> bool:
    return bool(rules.option["false_win"] == "official")


@dataclass(frozen=True, kw_only=True)
class OfficialFalseWin(FalseWin):
    """A false win, whose official penalty depends on what was wrong."""

    fault: Annotated[
        str,
        Field(
            Text("What was wrong"),
            Text("What was wrong with the hand?"),
            Choice(_FAULTS),
            when=lambda forms: _is_official(forms.rules),
        ),
    ] = ""

    def leaves_hand_dead(self, rules: RuleSet) -> bool:
        return _is_official(rules)


def _judge_false_win(play: Play, entry: OfficialFalseWin) -> Judgement:
    judgement = judge_false_win(play, entry)
    if not _is_official(play.rules) or entry.penalty is not None:
        return judgement
    if not entry.fault:
        answers = (replace(entry, fault=id).as_answer(label, {"fault": id}) for id, label in _FAULTS.items())
        raise NeedToKnowError(Question("fault", Text("What was wrong with the hand?"), tuple(answers), "fault"))
    paid = paid_by(entry.player, play.others(entry.player), _PENALTIES[entry.fault], FALSE_WIN)
    return judgement._replace(transfers=paid)


def _changes_seats(play: Played) -> bool:
    return bool(play.rules.option["change_seats"]) and len(play.seats) == len(_SEATS_AFTER)


class _Dealing(Dealing):
    def next_deal(self, play: Played) -> Deal:
        deal = super().next_deal(play)
        if deal.round == play.deal.round or not _changes_seats(play):
            return deal
        players = tuple(deal.players[seat] for seat in _SEATS_AFTER[play.deal.round % len(_SEATS_AFTER)])
        return deal._replace(players=players, dealer=players[0], listed_from=0)


class _Scoreboard(Scoreboard):
    def counters(self, play: Played) -> Sequence[Text]:
        if not (_changes_seats(play) and play.deal.round % len(_SEATS_AFTER)):
            return ()
        names = listed(Term("player", name) for name in play.deal.players)
        return [Text("Seats this round: {names}").format(names=names)]


TABLE = Policies(
    dealing=_Dealing,
    ending=FourRounds,
    without_tiles=FansWithoutTiles,
    scoreboard=_Scoreboard,
    entries={OfficialFalseWin: _judge_false_win},
)
