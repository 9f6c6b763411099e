"""A Taiwanese game: the dealer's repeats, the broken wall, and several winners on one discard."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Annotated

from ...referee.entries.entry import Entry, player_field
from ...referee.entries.moves import Win
from ...referee.entries.questions import refusal
from ...referee.entries.values import FactValues
from ...referee.judging.play import Judgement, Play, Policies
from ...referee.judging.played import Move, Played
from ...referee.judging.policies import (
    Claims,
    Dealing,
    Dice,
    Evidence,
    Paid,
    Roll,
    Scoreboard,
    SidePayments,
    WithoutTiles,
    counted_round,
)
from ...referee.judging.records import paid_back
from ...referee.judging.wins import WIN
from ...scoring.demands import Demand
from ...scoring.patterns import Score
from ...scoring.situation import Situation
from ...text import Text
from ...tiles.tile import SUITED, WINDS
from .._demands import CONCEALED, concealed_pungs, pungs_of, usual_demands
from .facts import BREAK_SEAT, EIGHTH_FLOWER_FROM, REPEATS
from .finding import of_the_situation
from .game import NO_PAYER, Taiwan

_ALREADY_BROKEN = Text("{player}'s wall was already broken in this hand; correct that entry if it is wrong.")
_WAITS_ITS_TURN = Text("only the first in turn wins")
_KONGS = ("exposed_kong", "concealed_kong")
_CONCEALED_PUNGS = ("three_concealed_pungs", "four_concealed_pungs", "five_concealed_pungs")
_GREAT_HONOURS = ("little_three_dragons", "big_three_dragons", "little_four_winds", "big_four_winds")
_WITH_FLOWERS = ("own_flower", "flower", "flower_set", "eight_flowers", "seven_rob_one")


@dataclass(frozen=True, kw_only=True)
class BreakWall(Entry):
    """Record whose wall the dice broke: that player is East for winds and flowers."""

    kind, title = "break_wall", Text("Broken wall")

    player: Annotated[str, player_field(Text("Whose wall was broken?"))]


def _judge_break(play: Play, entry: BreakWall) -> Judgement:
    if earlier := play.of_kind(BreakWall):
        raise refusal("contradiction", _ALREADY_BROKEN, player=earlier[0].entry.player)
    return Judgement(Text("{player}'s wall was broken, so they have the East wind").format(player=entry.player))


def _in_turn(play: Played) -> list[Move[Win]]:
    wins = play.of_kind(Win)
    order = play.in_turn_from(wins[0].entry.discarder or play.dealer) if wins else []
    return sorted(wins, key=lambda win: order.index(win.entry.winner))


class _ThreeDice(Dice):
    count = 3

    def rolls(self) -> Sequence[Roll]:
        def broken(total: int, players: Sequence[str]) -> Mapping[str, object]:
            return BreakWall(player=counted_round(total, players)).to_json()

        return [wall._replace(entry=broken) for wall in super().rolls()]


class _Claims(Claims):
    def wins_that_stand(self, claimed: int) -> int:
        winners = self.option["winners"]
        return claimed if winners == "all" or (winners == "three" and claimed == 3) else 1


class _Dealing(Dealing):
    counts_repeats = True

    def dealer_stays(self, play: Played) -> bool:
        if self.option["max_repeats"] is not None and play.deal.repeats >= self.option["max_repeats"]:
            return False
        wins = _in_turn(play)
        standing = wins[: _Claims(self.rules).wins_that_stand(len(wins))]
        return not wins or any(win.entry.winner == play.dealer for win in standing)


class _SidePayments(SidePayments):
    def at_end_of_hand(self, play: Played) -> Paid:
        """Where only three may share a discard, the later of two gives the payment back until the third has won."""
        wins = _in_turn(play)
        if self.option["winners"] != "three" or len(wins) < 2:
            return Paid()
        if len(wins) == 3:
            held_back = [each for each in play.of_kind(Win)[1].record.transfers if each.why != WIN]
            return Paid(paid_back(held_back, Text("three win on one discard")))
        note = Text("{player} is paid only if the third player also wins on this tile.")
        return Paid(paid_back(wins[1].record.transfers, _WAITS_ITS_TURN), [note.format(player=wins[1].entry.winner)])


def _whose_wall(play: Played) -> str | None:
    """As it was recorded, or as the hand's first winner to say so has said."""
    said = [move.entry.player for move in play.of_kind(BreakWall)]
    said += [str(seat) for move in play.of_kind(Win) if (seat := move.entry.facts.get(BREAK_SEAT.id))]
    return said[0] if said else None


class _Scoreboard(Scoreboard):
    def east(self, play: Played) -> str:
        return _whose_wall(play) or play.dealer


class _Evidence(Evidence):
    def known_facts(self, play: Played, win: Win) -> FactValues:
        """The broken wall and the last discard are the same for every winner of a hand."""
        known: dict[str, object] = {REPEATS.id: play.deal.repeats}
        if any(move.entry.facts.get("last_tile") for move in play.of_kind(Win)):
            known["last_tile"] = True
        if not (player := _whose_wall(play)):
            return known
        if win.facts.get(BREAK_SEAT.id) not in (None, player):
            raise refusal("contradiction", _ALREADY_BROKEN, player=player)
        return known | {BREAK_SEAT.id: player}


class _WithoutTiles(WithoutTiles):
    rules: Taiwan
    self_draw_patterns = ("self_draw", "concealed_self_draw", "half_claimed", "last_draw")
    discard_patterns = ("all_chows", "all_claimed", "last_discard")
    most_total = 66
    exclusive_patterns = (
        ("all_chows", "single_wait"),
        ("all_chows", "all_claimed"),
        ("eight_flowers", "seven_rob_one"),
        _CONCEALED_PUNGS,
        *product(("eight_and_a_half",), (*_CONCEALED_PUNGS, *_GREAT_HONOURS, "all_chows", "all_pungs", *_KONGS)),
        *product(("all_chows", "bare_hand"), _WITH_FLOWERS),
    )

    def demands(self, picked: Mapping[str, int], situation: Situation) -> Mapping[str, Demand]:
        sets, usual, no_honours = self.rules.sets, usual_demands(), frozenset(SUITED)
        concealed = ("concealed_self_draw", "human_win", "eight_and_a_half", "earthly_ready", "heavenly_ready")
        return usual | {
            **dict.fromkeys(concealed, CONCEALED),
            **dict.fromkeys(("all_claimed", "half_claimed"), Demand(claimed=range(sets, sets + 1))),
            **{id: concealed_pungs(count, sets) for count, id in enumerate(_CONCEALED_PUNGS, 3)},
            "all_chows": usual["all_chows"]._replace(only=no_honours),
            "bare_hand": Demand(only=no_honours),
            "seat_wind": pungs_of(WINDS),  # which one depends on the broken wall
            "round_wind": pungs_of([situation.round_wind]),
            "wind_pung": pungs_of(WINDS, most=len(WINDS)),
            "exposed_kong": Demand(pungs=1, claimed=range(1, sets + 1), most=sets),
            "concealed_kong": concealed_pungs(1, sets)._replace(most=sets),
            "own_flower": Demand(most=2),
            "flower_set": Demand(most=2),
        }

    def counted(self, picked: Mapping[str, int], situation: Situation) -> Mapping[str, int]:
        shown = Counter(picked) | Counter(of_the_situation(situation))
        if shown["eight_flowers"] or shown["seven_rob_one"]:
            shown["self_draw"] = picked.get("self_draw", 0)
        shown["own_flower"] += 0 if self.option["flower_set_adds"] else shown["flower_set"]  # picked beside the set's
        return self.rules.counted(shown.elements())

    def against(self, score: Score, situation: Situation) -> Text | None:
        is_robbery = any(award.id == "seven_rob_one" for award in score.awards)
        has_payer = not situation.self_draw or situation.facts[EIGHTH_FLOWER_FROM.id] is not None
        return NO_PAYER if is_robbery and not has_payer else None


TABLE = Policies(
    dealing=_Dealing,
    side_payments=_SidePayments,
    claims=_Claims,
    dice=_ThreeDice,
    scoreboard=_Scoreboard,
    evidence=_Evidence,
    without_tiles=_WithoutTiles,
    entries={BreakWall: _judge_break},
)
