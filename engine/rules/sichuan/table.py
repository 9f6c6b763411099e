"""A Sichuan game: the blood battle, kongs paid as they are made, and the checks when the wall runs out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import Annotated

from ...referee.entries.entry import Field
from ...referee.entries.moves import Kong, Win
from ...referee.entries.questions import NeedToKnowError, Question, refusal
from ...referee.entries.values import FactValues
from ...referee.judging.kongs import judge_kong
from ...referee.judging.play import Judges, Policies
from ...referee.judging.played import Played
from ...referee.judging.policies import Claims, Dealing, Ending, Evidence, Paid, SidePayments, WithoutTiles
from ...referee.judging.records import Deal, Transfer, net
from ...scoring.demands import Demand
from ...scoring.facts import FIRST_TURN_FACTS
from ...scoring.patterns import Score
from ...scoring.situation import Situation
from ...text import Term, Text
from .._demands import each_group_holds, ranks, usual_demands
from .end_of_wall import WallRanOut, check_hands
from .game import FLUSH_FORMS, KongKind, Sichuan, against_passed_win
from .patterns import EXTRAS, HANDS

_HAND_IDS = [pattern.id for pattern in HANDS]
_LAST_FOUR = 4
_TRANSFER = Text("kong transfer")


@dataclass(frozen=True, kw_only=True)
class SichuanKong(Kong):
    """An added kong may be unpaid if it was made late."""

    late: Annotated[
        bool,
        Field(
            Text("Added late"),
            Text("The fourth tile of an added kong was not drawn this turn."),
            when=lambda forms: forms.rules.option["late_added_kong"] == "unpaid",
        ),
    ] = False


class _Dealing(Dealing):
    def next_deal(self, play: Played) -> Deal:
        shared = [win.discarder for win, _ in play.of_kind(Win) if win.same_discard and win.discarder]
        return play.deal._replace(dealer=[*shared, *play.winners, play.dealer][0])


class _SidePayments(SidePayments):
    rules: Sichuan
    kongs_pay = True

    def for_kong(self, play: Played, kong: Kong, others: Sequence[str]) -> Mapping[str, float]:
        if isinstance(kong, SichuanKong) and kong.late and kong.how == "added":
            return {}
        seats = play.seats
        how: KongKind = "claimed" if kong.feeder else "concealed" if kong.concealed else "added"
        feeder = seats.index(kong.feeder) if kong.feeder else None
        return play.by_name(self.rules.kong_shares(how, feeder, map(seats.index, others)))

    def with_win(self, play: Played, win: Win) -> Paid:
        if not (self.option["kong_transfer"] and win.facts.get("kong_discard") and (discarder := win.discarder)):
            return Paid()
        if not (kongs := play.of_kind(Kong, discarder)):
            raise refusal(
                "kong_not_in_log",
                Text("That kong's income passes to the winner, so record {player}'s kong first."),
                player=discarder,
            )
        kong = kongs[-1].record
        moves = [each for _, record in play.of_kind(Win) for each in record.transfers if each.about == kong.id]
        holder = moves[-1].payee if moves else discarder
        order = play.in_turn_from(discarder)
        if holder != discarder and not (win.same_discard and holder in order[order.index(win.winner) :]):
            return Paid()
        income = net([kong]).get(discarder)
        return Paid([Transfer(holder, win.winner, income, _TRANSFER, kong.id)] if income else [])


class _Ending(Ending):
    def most_winners(self, players: int) -> int:
        return players - 1 if self.option["blood_battle"] else 1


class _Claims(Claims):
    def wins_that_stand(self, claimed: int) -> int:
        return claimed

    def must_win(self, wall: int) -> bool:
        return bool(self.option["last_four"]) and wall <= _LAST_FOUR

    def after_passing(self) -> Text:
        return Text("Until their next draw they may then win on a discard only for more fan.")


class _Evidence(Evidence):
    rules: Sichuan

    def known_facts(self, play: Played, win: Win) -> FactValues:
        known = {"already_won": play.winners, "kong_fed_by": []}
        if not self.rules.bloom_may_be_discard(win.facts):
            return known
        return known | {"bloom_fed_by": win.facts.get("bloom_fed_by") or _feeder_of_bloom(play, win)}


def _feeder_of_bloom(play: Played, win: Win) -> str:
    """Who fed the winner's last kong, or the winner if nobody did. Kongs that only the hand showed have no order."""
    kongs = play.of_kind(Kong, win.winner)
    if all(kong.record.implied_by is None for kong in kongs):
        kongs = kongs[-1:]
    feeders = [name for name in play.active if name in (kong.entry.feeder or win.winner for kong in kongs)]
    if len(feeders) < 2:
        return feeders[0] if feeders else win.winner
    answers = []
    for name in feeders:
        label, fact = Text("nobody") if name == win.winner else Term("player", name), {"bloom_fed_by": name}
        answers.append(replace(win, facts={**win.facts, **fact}).as_answer(label, {"facts": fact}))
    raise NeedToKnowError(Question("bloom_fed_by", Text("Who fed the kong that bloomed?"), tuple(answers)))


class _WithoutTiles(WithoutTiles):
    exclusive_patterns = tuple(product(FIRST_TURN_FACTS, ("golden_hook", "kong_bloom")))

    def demands(self, picked: Mapping[str, int], situation: Situation) -> Mapping[str, Demand]:
        usual = usual_demands()
        hands = {
            "terminal_in_each_set": each_group_holds(ranks(1, 9)),
            "pungs_258": usual["all_pungs"]._replace(only=ranks(2, 5, 8)),
            "dragon_seven_pairs": usual["seven_pairs"],
            "golden_hook": usual["all_pungs"],
            "kong_bloom": Demand(pungs=1),
            "root": Demand(most=self.rules.sets),
        }
        demands = usual | hands
        flushes = {flush: demands.get(id, Demand()) for id, flush in FLUSH_FORMS.items()}
        return demands | {id: each._replace(kinds=usual["full_flush"].kinds) for id, each in flushes.items()}

    def counted(self, picked: Mapping[str, int], situation: Situation) -> Mapping[str, int]:
        hands = [id for id in _HAND_IDS if id in picked or id == "plain"]
        if "full_flush" in picked:
            hands += [FLUSH_FORMS[id] for id in hands if id in FLUSH_FORMS]
        played = {pattern.id for pattern in self.rules.patterns if self.rules.plays(pattern)}
        highest = max((id for id in reversed(hands) if id in played), key=self.rules.values.__getitem__)
        return {highest: 1} | {id: times for id, times in picked.items() if id in played and id not in _HAND_IDS}

    def against(self, score: Score, situation: Situation) -> Text | None:
        values = self.rules.values
        extras = sum(values[extra.id] * (self.rules.sets if extra.repeats else 1) for extra in EXTRAS)
        extras += sum(values[id] for id in self.rules.bonuses)
        if score.total > max(values[id] for id in _HAND_IDS) + extras:
            too_much = Text("No hand has {total} fan; give the fan, not the points or the multiplier.")
            return too_much.format(total=score.total)
        passed = against_passed_win(score, situation)
        return passed.text if passed else None


_ENTRIES: Judges = {SichuanKong: judge_kong, WallRanOut: check_hands}
TABLE = Policies(_Dealing, _SidePayments, _Ending, _Claims, _Evidence, _WithoutTiles, _ENTRIES)
