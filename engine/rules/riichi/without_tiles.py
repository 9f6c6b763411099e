"""A riichi win that is entered by its yaku or its han, and the two questions that its tiles would have answered."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from itertools import combinations_with_replacement

from ...referee.entries.moves import Win
from ...referee.entries.questions import Answer, NeedToKnowError, Question
from ...referee.judging.policies import WithoutTiles
from ...scoring.demands import Demand
from ...scoring.facts import Fact
from ...scoring.patterns import Score
from ...scoring.situation import Situation
from ...text import Text
from ...tiles.tile import COPIES, DRAGONS
from .._demands import each_group_holds, own_winds, pungs_of, pure_chows, ranks, usual_demands
from .facts import FU, LIABLE, MOST_INDICATORS, NORTHS, OPEN_HAND, in_riichi
from .fu import MANGAN_HAN
from .game import NO_YAKU
from .payments import liable_yakuman
from .yaku import LESS_WHEN_OPEN, YAKUMAN_HAN, YAKUMAN_IDS

_AFTER_RIICHI = frozenset({"ippatsu", "ura_dora"})
_CLOSED_ONLY = _AFTER_RIICHI | {
    *("riichi", "double_riichi", "self_draw", "pinfu", "double_chow", "two_double_chows", "seven_pairs", "renhou"),
    *("thirteen_orphans", "four_concealed_pungs", "nine_gates", "heavenly_win", "earthly_win"),
}
_DRAGON_PUNGS = ("white_dragon", "green_dragon", "red_dragon")
_MAY_DOUBLE = ("big_four_winds", "thirteen_orphans", "nine_gates", "four_concealed_pungs")
_USUAL_FU = (20, 25, 30, 40, 50, 60, 70, 80, 90, 100, 110)


def _answer(win: Win, fact: Fact, value: object, label: Text) -> Answer:
    return replace(win, facts={**win.facts, fact.id: value}).as_answer(label, {"facts": {fact.id: value}})


def ask_if_open(win: Win, has_declared: bool) -> None:
    picked = set(win.patterns)
    is_known = has_declared or OPEN_HAND.id in win.facts or picked & (_CLOSED_ONLY | YAKUMAN_IDS)
    if not is_known and (win.self_draw or picked & LESS_WHEN_OPEN):
        answers = (_answer(win, OPEN_HAND, False, Text("No")), _answer(win, OPEN_HAND, True, Text("Yes")))
        raise NeedToKnowError(Question(OPEN_HAND.id, Text("Was a set claimed?"), answers))


def fu_of_patterns(win: Win) -> dict[str, int]:
    if "seven_pairs" in win.patterns:
        return {FU.id: 25}
    return {FU.id: 30 if win.discarder else 20} if "pinfu" in win.patterns else {}


def ask_for_fu(win: Win, han: float) -> None:
    if han < MANGAN_HAN and not win.facts.get(FU.id) and not fu_of_patterns(win):
        possible = (fu for fu in _USUAL_FU if _is_possible(han, fu, win.self_draw))
        answers = tuple(_answer(win, FU, fu, Text("{fu} fu").format(fu=fu)) for fu in possible)
        raise NeedToKnowError(Question(FU.id, Text("How many fu?"), answers))


def _is_possible(han: float, fu: int, self_draw: bool) -> bool:
    """Only a self-drawn pinfu has 20, and only seven pairs 25."""
    return han >= 2 + self_draw if fu == 25 else self_draw and han >= 2 if fu == 20 else not fu % 10


@cache
def _demands() -> dict[str, Demand]:
    usual, twins = usual_demands(), pure_chows((0, 0))
    return usual | {
        **{id: pungs_of([dragon]) for id, dragon in zip(_DRAGON_PUNGS, DRAGONS, strict=True)},
        "pinfu": usual["all_chows"],
        "double_chow": twins,
        "two_double_chows": Demand([[*one, *other] for one, other in combinations_with_replacement(twins.sets, 2)]),
        "straight": pure_chows((0, 3, 6)),
        "pure_outside_hand": each_group_holds(ranks(1, 9)),
        **dict.fromkeys(("dora", "ura_dora"), Demand(most=COPIES * MOST_INDICATORS)),
        **dict.fromkeys(("red_fives", NORTHS.id), Demand(most=COPIES)),
    }


class RiichiWithoutTiles(WithoutTiles):
    self_draw_patterns = ("self_draw", "kong_bloom")
    discard_patterns = ("last_discard",)
    most_total = 6 * YAKUMAN_HAN
    exclusive_patterns = (
        ("outside_hand", "pure_outside_hand", "mixed_terminals"),
        ("double_chow", "two_double_chows"),
    )

    def demands(self, picked: Mapping[str, int], situation: Situation) -> Mapping[str, Demand]:
        demands = _demands() | own_winds(situation)
        if situation.players > 3:  # with three, a North that is set aside has a replacement too
            demands["kong_bloom"] = Demand(pungs=1)
        doubled = _MAY_DOUBLE if self.option["has_double_yakuman"] else ()
        return demands | {id: demands[id]._replace(most=2) for id in doubled}

    def counted(self, picked: Mapping[str, int], situation: Situation) -> Mapping[str, int]:
        counts = dict(picked)
        if situation.self_draw and not situation.facts[OPEN_HAND.id]:
            counts["self_draw"] = 1
        if not situation.self_draw and counts.pop("last_tile", 0):
            counts["last_discard"] = 1
        if "double_riichi" in counts:
            counts.pop("riichi", 0)
        if norths := situation.facts[NORTHS.id] * self.rules.plays(self.rules.pattern_by_id[NORTHS.id]):
            counts[NORTHS.id] = norths
        return counts

    def against(self, score: Score, situation: Situation) -> Text | None:
        ids, facts = {award.id for award in score.awards}, situation.facts
        closed_only = _CLOSED_ONLY | ({"all_simples"} if not self.option["has_open_tanyao"] else set())
        if score.total < 1:
            return NO_YAKU
        if facts[OPEN_HAND.id] and (closed := [award.name for award in score.awards if award.id in closed_only]):
            return Text("{pattern} needs a closed hand.").format(pattern=closed[0])
        if (facts["ippatsu"] or ids & _AFTER_RIICHI) and not in_riichi(situation):
            return Text("Ippatsu and ura dora need riichi.")
        if facts[FU.id] and not _is_possible(score.total, facts[FU.id], situation.self_draw):
            return Text("No such win has {han} han and {fu} fu.").format(han=score.total, fu=facts[FU.id])
        was_fed = not ids.isdisjoint(liable_yakuman(self.option)) if ids else score.total >= YAKUMAN_HAN
        return Text("Nobody is liable for such a hand.") if facts[LIABLE.id] is not None and not was_fed else None
