"""A bet goes into the pot, which the next winner takes. A drawn hand is dealt again, and its dealer pays to nobody."""

from dataclasses import dataclass
from typing import Annotated

from tilesight.engine.options.values import Number
from tilesight.engine.referee.entries.entry import Entry, Field, player_field
from tilesight.engine.referee.judging.play import Judgement, Policies
from tilesight.engine.referee.judging.policies import Dealing, Paid, SidePayments
from tilesight.engine.referee.judging.records import POT, Transfer, paid_by
from tilesight.engine.text import Text


@dataclass(frozen=True, kw_only=True)
class SideBet(Entry):
    """Kitty: record a bet."""

    kind, title = "side_bet", Text("Side bet")

    player: Annotated[str, player_field(Text("Who bets?"))]
    points: Annotated[float, Field(Text("Points"), Text("How much?"), Number(0, 9, whole=False))]
    doubled: Annotated[bool, Field(Text("Doubled"), Text("The bet is doubled."))] = False


def _judge_bet(play, bet):
    text = Text("{player} bet").format(player=bet.player)
    return Judgement(text, paid_by(bet.player, [POT], bet.points * (1 + bet.doubled), Text("bet")))


class _Dealing(Dealing):
    counts_repeats = True

    def dealer_stays(self, play):
        return not play.winners


class _SidePayments(SidePayments):
    def at_end_of_hand(self, play):
        if not play.winners:
            return Paid(paid_by(play.dealer, [None], play.deal.repeats, Text("fine")))
        return Paid([Transfer(POT, play.winners[0], play.pot, Text("the pot"))] if play.pot else [])


TABLE = Policies(dealing=_Dealing, side_payments=_SidePayments, entries={SideBet: _judge_bet})
