"""Riichi's own entries: the declaration, the hands that nobody wins, and the honba."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, cast

from ...options.values import Choice, Number
from ...referee.entries.entry import Entry, Field, Forms, player_field
from ...referee.entries.moves import Draw, FalseWin, Kong
from ...referee.entries.questions import NeedToKnowError, Question, refusal
from ...referee.entries.values import ByPlayer
from ...referee.judging.no_wins import judge_false_win
from ...referee.judging.play import Judgement, Play
from ...referee.judging.played import Played
from ...referee.judging.records import POT, Transfer, as_number, paid_by, paid_to
from ...scoring.ruleset import RuleSet
from ...text import Text, listed
from .game import Riichi
from .options import ABORTIVE_DRAWS, NAGASHI_MANGAN
from .payments import STICK, shares

_STATES = {"ready": Text("Ready", context="riichi"), "not_ready": Text("Not ready")}
_NAGASHI_STATES = {"nagashi_ready": Text("Nagashi mangan, ready"), "nagashi": Text("Nagashi mangan, not ready")}
_READY = ("ready", "nagashi_ready")
_ABORTED_BY = {"nine_terminals": Text("Nine terminals and honours"), "four_kongs": Text("Four kongs")}
_ABORTED_BY_FOUR = {
    "four_winds": Text("Four first discards of one wind"),
    "four_riichi": Text("Four riichi"),
    "three_wins": Text("Three wins on one discard"),
}
_NOT_READY_EACH = 1000


@dataclass(frozen=True, kw_only=True)
class Declaration(Entry):
    """Riichi: record a declaration, which puts a stick on the table."""

    kind, title, one_tap, bars_heavenly_win = "riichi", Text("Riichi", context="riichi"), True, True

    player: Annotated[str, player_field(Text("Who declared riichi?"))]


def has_declared(play: Played, player: str) -> bool:
    return bool(play.of_kind(Declaration, player))


def judge_declaration(play: Play, entry: Declaration) -> Judgement:
    player = entry.player
    play.require_alive(player)
    if has_declared(play, player):
        raise refusal("already_ready", Text("{player} has already declared riichi in this hand."), player=player)
    if any(not kong.concealed for kong, _ in play.of_kind(Kong, player)):
        text = Text("{player} has an exposed kong, and riichi needs a closed hand; check who declared.")
        raise refusal("contradiction", text, player=player)
    is_known = player in play.totals_before and not play.editing
    if play.rules.option["bust"] and is_known and play.total(player) < STICK:
        text = Text("{player} has {points} points and riichi needs 1,000; play on without it.")
        raise refusal("too_few_points", text, player=player, points=as_number(play.total(player)))
    stick = paid_by(player, [POT], STICK, Text("riichi stick"))
    return Judgement(Text("{player} declared riichi").format(player=player), stick)


def _states(rules: RuleSet) -> dict[str, Text]:
    return _STATES | (_NAGASHI_STATES if rules.option[NAGASHI_MANGAN.id] else {})


@dataclass(frozen=True, kw_only=True)
class ExhaustiveDraw(Draw):
    """A draw, with who was ready."""

    hands: Annotated[
        Mapping[str, str],
        Field(
            Text("Ready or not"),
            Text("Who was ready?"),
            lambda forms: ByPlayer(forms.players, Choice(_states(forms.rules))),
        ),
    ] = field(default_factory=dict)

    @property
    def ready(self) -> list[str]:
        return [player for player, state in self.hands.items() if state in _READY]


def judge_exhaustive_draw(play: Play, draw: ExhaustiveDraw) -> Judgement:
    dead = dict.fromkeys(filter(play.dead_by, play.seats), "not_ready")
    declared = [entry.player for entry, _ in play.of_kind(Declaration) if entry.player not in dead]
    draw = replace(draw, hands=dict.fromkeys(declared, "ready") | dict(draw.hands) | dead, shown={})
    for player in play.seats:
        if player not in draw.hands:
            answers = tuple(
                replace(draw, hands={**draw.hands, player: state}).as_answer(name, {"hands": {player: state}})
                for state, name in _states(play.rules).items()
            )
            raise NeedToKnowError(Question("hands", Text("Was {player} ready?").format(player=player), answers))
        if player in declared and player not in draw.ready:
            text = Text("{player} declared riichi and so must be ready; if not, record a chombo.")
            raise refusal("contradiction", text, player=player)
    ready = [player for player in play.seats if player in draw.ready]
    if nagashi := [player for player in play.seats if draw.hands[player] in _NAGASHI_STATES]:
        transfers = [each for player in nagashi for each in mangan_to(play, player, NAGASHI_MANGAN.name)]
        text = Text("The hand was drawn, with a nagashi mangan for {names}").format(names=listed(nagashi))
        return Judgement(text, transfers, entry=draw)
    text = Text("The hand was drawn; ready: {names}") if ready else Text("The hand was drawn, with nobody ready")
    return Judgement(text.format(names=listed(ready)), _for_being_ready(play.seats, ready), entry=draw)


def _for_being_ready(players: list[str], ready: list[str]) -> list[Transfer]:
    """Each side shares the whole evenly."""
    payers, whole = [player for player in players if player not in ready], _NOT_READY_EACH * (len(players) - 1)
    why = Text("not ready at a draw")
    if len(payers) == len(ready):
        return [Transfer(payer, payee, whole // len(ready), why) for payer, payee in zip(payers, ready, strict=True)]
    return [Transfer(payer, payee, _NOT_READY_EACH, why) for payer in payers for payee in ready]


def mangan_to(play: Played, player: str, why: Text) -> list[Transfer]:
    """As for a self-draw."""
    mangan = cast(Riichi, play.rules).mangan
    return paid_to(player, play.by_name(shares(mangan, play.situation(player, None, {}))), why)


def _reasons(forms: Forms) -> Choice:
    return Choice(_ABORTED_BY | (_ABORTED_BY_FOUR if len(forms.players) == 4 else {}))


@dataclass(frozen=True, kw_only=True)
class AbortiveDraw(Draw):
    """Riichi: record a hand that was abandoned. Nobody pays, and the dealer stays."""

    kind, title, minor = "abortive_draw", Text("Abortive draw"), True

    reason: Annotated[str, Field(Text("Reason"), Text("What ended the hand?"), _reasons)] = ""

    @classmethod
    def is_played(cls, rules: RuleSet) -> bool:
        return bool(rules.option[ABORTIVE_DRAWS.id])


def judge_abortive_draw(play: Play, draw: AbortiveDraw) -> Judgement:
    if not draw.reason:
        return Judgement(Text("The hand was abandoned"))
    return Judgement(abandoned(draw.reason))


def abandoned(reason: str) -> Text:
    return Text("The hand was abandoned: {why}").format(why=(_ABORTED_BY | _ABORTED_BY_FOUR)[reason])


@dataclass(frozen=True, kw_only=True)
class Chombo(FalseWin):
    """A false win, or another foul that spoils the hand."""

    title = Text("Chombo (false win)")


def judge_chombo(play: Play, entry: Chombo) -> Judgement:
    judgement, cost = judge_false_win(play, entry), play.rules.option["chombo"]
    note = Text("{cost} comes off {player}'s result.").format(cost=cost, player=entry.player)
    text = Text("{player} made a chombo, and the hand is dealt again").format(player=entry.player)
    return judgement._replace(text=text, notes=[note] if cost and entry.penalty is None else [])


@dataclass(frozen=True, kw_only=True)
class SetHonba(Entry):
    """Riichi: say how many honba this hand really has."""

    kind, title, in_play, minor, redeals = "honba", Text("Set the honba"), False, True, True

    count: Annotated[int, Field(Text("Honba"), Text("How many honba are there?"), Number(0, 1000))]


def judge_honba(play: Play, entry: SetHonba) -> Judgement:
    if play.ended:
        text = Text("The hand has ended by then; put this entry earlier in it, or in the next hand.")
        raise refusal("hand_over", text)
    text = Text("The table set the honba to {count}").format(count=entry.count)
    return Judgement(text, deal=play.deal._replace(repeats=entry.count))
