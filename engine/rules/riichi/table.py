"""A riichi game: sticks and honba go from hand to hand, and the dealer stays by winning or by being ready."""

from collections.abc import Sequence

from ...referee.entries.moves import Win
from ...referee.judging.no_wins import FALSE_WIN
from ...referee.judging.play import Policies
from ...referee.judging.played import Played
from ...referee.judging.policies import Claims, Dealing, Paid, Scoreboard, SidePayments
from ...referee.judging.records import Deal, Transfer, as_number, paid_back
from ...scoring.patterns import Reason
from ...text import Text
from . import entries
from .ending import RiichiEnding
from .entries import AbortiveDraw, Chombo, Declaration, ExhaustiveDraw, SetHonba, has_declared
from .payments import STICK
from .wins import STICKS_TAKEN, RiichiEvidence, honba_and_sticks, is_abandoned, judge_riichi_win
from .without_tiles import RiichiWithoutTiles

_HANDS = (Text("East {number}"), Text("South {number}"), Text("West {number}"), Text("North {number}"))


class _Dealing(Dealing):
    counts_repeats = True

    def dealer_stays(self, play: Played) -> bool:
        if draws := play.of_kind(ExhaustiveDraw):
            return play.dealer in draws[0].entry.ready
        return not play.winners or play.dealer in play.winners or is_abandoned(len(play.winners), self.option)

    def next_deal(self, play: Played) -> Deal:
        """The honba grow after a draw even when the deal passes, and stay as they are after a chombo."""
        deal = super().next_deal(play)
        if play.winners:
            return deal
        return deal._replace(repeats=play.deal.repeats + (not play.of_kind(Chombo)))


class _SidePayments(SidePayments):
    def with_win(self, play: Played, win: Win) -> Paid:
        return Paid(honba_and_sticks(play, win))

    def for_false_win(self, play: Played, player: str) -> Sequence[Transfer]:
        if self.option["chombo"] is not None:
            return ()
        return paid_back(entries.mangan_to(play, player, FALSE_WIN), FALSE_WIN)

    def at_end_of_hand(self, play: Played) -> Paid:
        declared = play.of_kind(Declaration) if play.of_kind(Chombo) else []
        return Paid([each for _, record in declared for each in paid_back(record.transfers, STICKS_TAKEN)])


class _Claims(Claims):
    def wins_that_stand(self, claimed: int) -> int:
        if self.option["winners"] == "nearest":
            return 1
        return 0 if is_abandoned(claimed, self.option) else claimed

    def against_chow_or_pung(self, play: Played, player: str) -> Reason | None:
        if not has_declared(play, player):
            return None
        return Reason("declared", Text("After riichi a player may claim a discard only to win."))


class _Scoreboard(Scoreboard):
    def counters(self, play: Played) -> Sequence[Text]:
        deal = play.deal
        hand = _HANDS[deal.round % len(_HANDS)].format(number=deal.players.index(deal.dealer) + 1)
        sticks = Text("{count} riichi stick", plural="{count} riichi sticks")
        return (
            Text("{hand}, all-last").format(hand=hand) if RiichiEnding(self.rules).is_all_last(deal) else hand,
            Text("{count} honba").format(count=deal.repeats),
            sticks.format(count=as_number(play.pot) // STICK),
        )

    def mark(self, play: Played, player: str) -> Text | None:
        return super().mark(play, player) or (Declaration.title if has_declared(play, player) else None)


TABLE = Policies(
    dealing=_Dealing,
    side_payments=_SidePayments,
    ending=RiichiEnding,
    claims=_Claims,
    evidence=RiichiEvidence,
    without_tiles=RiichiWithoutTiles,
    scoreboard=_Scoreboard,
    entries={
        Win: judge_riichi_win,
        Declaration: entries.judge_declaration,
        ExhaustiveDraw: entries.judge_exhaustive_draw,
        AbortiveDraw: entries.judge_abortive_draw,
        Chombo: entries.judge_chombo,
        SetHonba: entries.judge_honba,
    },
)
