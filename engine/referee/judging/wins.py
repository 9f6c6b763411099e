"""Judges a win: who may win now, on whose tile, and what it pays."""

from dataclasses import replace
from math import isclose

from ...options.values import tidy
from ...scoring.facts import FIRST_TURN_FACTS
from ...scoring.situation import Payments
from ...text import Text
from ...tiles.hand import Hand
from ...tiles.tile import Tile
from ..entries.moves import Kong, Win
from ..entries.questions import NeedToKnowError, Question, refusal
from ..entries.values import FactValues
from .play import Judgement, Play
from .played import Move
from .records import Counted, Record, Result, Transfer, paid_back, paid_by, paid_to
from .shown_kongs import fifth_copies
from .valuing import Valued, value_win
from .without_tiles import facts_of

WIN = Text("win")
ROBBING, KONG_DISCARD = "robbing_kong", "kong_discard"
_MARKS = {
    None: "",
    "no_tiles": Text(", entered without tiles"),
    "overruled": Text(", by the table's own ruling"),
}


def judge_win(play: Play, win: Win) -> Judgement:
    table = play.table
    if win.before:
        raise refusal("contradiction", Text("A whole hand is in the order given; move this win to its place in it."))
    doubts: list[Text] = []
    if win.same_discard:
        win, doubts = _on_same_discard(play, win)
    play.require_active(win.winner, win.discarder)
    play.require_alive(win.winner)
    _check_source(play, win)
    win = table.evidence.completed(play, win)
    if kong := table.evidence.kong_told_by(play, win):
        play.amend(kong)
    facts = facts_of(play.rules, win)
    robbed = _robbed(play, win, facts.get(ROBBING, False))
    if robbed and ROBBING in play.rules.fact_by_id:
        facts = {**facts, ROBBING: True}
    _check_first_turn(play, facts)
    valued = value_win(play, win, facts)
    transfers = _win_transfers(play, win.winner, play.rules.pay(valued.score, valued.situation))
    if robbed:
        transfers += paid_back(robbed.transfers, Text("robbed kong"))
    besides = table.side_payments.with_win(play, replace(win, facts=facts))
    breakdown = play.rules.breakdown(valued.score, valued.situation)
    notes = [*([breakdown.sentence] if breakdown and breakdown.lines else ()), *valued.notes, *besides.notes]
    notes += doubts
    if facts.get(KONG_DISCARD) and win.discarder and table.side_payments.kongs_pay:
        unpaid = Text(
            "The kong that {player} made before discarding is not in the log; add it to this hand to have it paid."
        )
        notes += [] if play.of_kind(Kong, win.discarder) else [unpaid.format(player=win.discarder)]
    if not (win.hand or win.same_discard or win.later_discard) and (first := may_share_with(play, win)):
        play.offers.append(_ask_if_shared(win, first))
    if win.hand and not robbed:
        notes += fifth_copies(play, win.winner, win.hand)
    text, result = _line(play, win, valued), _result(play, valued, robbed)
    return Judgement(text, [*transfers, *besides.transfers], None, notes, result, replace(win, shown={}))


def _how_won(discarder: str | None) -> Text:
    if discarder is None:
        return Text("by self-draw")
    return Text("on {player}'s discard").format(player=discarder)


def _check_source(play: Play, win: Win) -> None:
    winner, discarder = win.winner, win.discarder
    if discarder and win.self_draw:
        raise refusal("contradiction", Text("A win is either self-drawn or on a discard; give only one."))
    if discarder == winner:
        raise refusal(
            "contradiction",
            Text("{player} cannot win on their own discard; name the player who discarded, or say self-draw."),
            player=winner,
        )
    if not discarder and not win.self_draw:
        answers = [replace(win, self_draw=True).as_answer(_how_won(None), {"self_draw": True})]
        others = [name for name in play.active if name != winner]
        answers += [replace(win, discarder=name).as_answer(_how_won(name), {"from": name}) for name in others]
        question = Text("How did {player} win?").format(player=winner)
        raise NeedToKnowError(Question("from", question, tuple(answers)))


def may_share_with(play: Play, win: Win) -> Win | None:
    """The last win, if for all that the log and the tiles show it could have been on this very discard."""
    last = last_win(play)
    if not (play.forms.shared_discards and last and win.discarder and last.entry.discarder == win.discarder):
        return None
    tile = last.entry.hand.winning if last.entry.hand else None
    return last.entry if not (win.hand and tile) or _could_win_on(win.hand, tile) else None


def _could_win_on(hand: Hand, tile: Tile) -> bool:
    return hand.winning in (None, tile) and tile in hand.loose


def _ask_if_shared(win: Win, first: Win) -> Question:
    answers = (
        replace(win, same_discard=True).as_answer(Text("The same one"), {"same_discard": True}),
        replace(win, later_discard=True).as_answer(Text("A later one"), {"later_discard": True}),
    )
    text = Text("The same discard that {name} won on?").format(name=first.winner)
    return Question("same_discard", text, answers, pressing=True)


def last_win(play: Play) -> Move[Win] | None:
    """The latest win, if nothing has happened since that its own tiles did not show."""
    last = play.last_move
    return Move(last.entry, last.record) if last and isinstance(last.entry, Win) else None


def _on_same_discard(play: Play, win: Win) -> tuple[Win, list[Text]]:
    """The win with what the one before it says of their tile, and a note if an edit has left them at odds."""
    last = last_win(play)
    discarder = last.entry.discarder if last else None
    if not last or not discarder or win.self_draw or win.discarder not in (None, discarder):
        raise refusal(
            "not_same_discard",
            Text(
                "The last entry is not a win on that player's discard, so this is not the same one; "
                "check who discarded, or add it to its hand as a forgotten entry."
            ),
        )
    first, hand, doubts = last.entry, win.hand, []
    if not play.table.claims.shared_discards:
        nearest = min(first.winner, win.winner, key=play.in_turn_from(discarder).index)
        stands = Text("so that win stands alone")
        undo = Text("so undo the last win and record this one")
        raise refusal(
            "one_winner",
            Text("In {game} only one player wins on a discard: {player} is first in turn after {discarder}, {then}."),
            game=play.rules.name,
            player=nearest,
            discarder=discarder,
            then=stands if nearest == first.winner else undo,
        )
    if hand and first.hand and (tile := first.hand.winning):
        differs = Text("{player} won on {tile}, and this hand does not; check the winning tile.")
        if _could_win_on(hand, tile):
            hand = hand.with_winning(tile)
        elif play.editing:
            doubts.append(differs.format(player=first.winner, tile=tile.name))
        else:
            raise refusal("not_same_discard", differs, player=first.winner, tile=tile.name)
    # How the tile came is true for everyone who wins on it.
    shared = {id: True for id in (ROBBING, KONG_DISCARD) if facts_of(play.rules, first).get(id)}
    if last.record.result and last.record.result.robbed:
        shared[ROBBING] = True
    facts = {**win.facts, **shared}
    return replace(win, discarder=discarder, hand=hand, facts=facts, later_discard=False), doubts


def _robbed(play: Play, win: Win, said: bool) -> Record | None:
    """The record that this win undoes. Nobody else can hold a kong's tile, so winning on it is robbing it."""
    if not (last := play.last_move) or not (offered := play.table.claims.robbable(last.entry)):
        return None
    player, tile = offered
    if win.hand and win.hand.winning and tile:
        said = win.hand.winning is tile and (said or isinstance(last.entry, Kong))
    return last.record if said and player == win.discarder else None


def _check_first_turn(play: Play, facts: FactValues) -> None:
    for id in filter(facts.get, FIRST_TURN_FACTS):
        if any(
            (isinstance(entry, Kong) and not entry.concealed) or (id == "heavenly_win" and entry.bars_heavenly_win)
            for entry, _ in play.moves
        ):
            raise refusal(
                "contradiction",
                Text(
                    "The fact {fact} cannot be true after what has already happened in this hand; "
                    "drop it or correct that."
                ),
                fact=play.rules.fact_by_id[id],
            )


def _win_transfers(play: Play, winner: str, payments: Payments) -> list[Transfer]:
    """The winner gets just what the others pay, unless the rules award more, as where only winners score."""
    gains = play.by_name(payments)
    shares = {name: -gain for name, gain in gains.items() if name != winner}
    won, paid = gains.get(winner, 0), sum(shares.values())
    return [*paid_to(winner, shares, WIN), *paid_by(None, [winner], 0 if isclose(won, paid) else won - paid, WIN)]


def _result(play: Play, valued: Valued, robbed: Record | None) -> Result:
    patterns = tuple(
        Counted(each.id, each.name, tidy(each.value), each.op, each.times, tuple(play.seats[n] for n in each.seats))
        for each in valued.score.awards
    )
    hand, total = play.rules.deck.written(valued.hand) if valued.hand else None, tidy(valued.score.total)
    return Result(hand, patterns, total, play.rules.unit, valued.marked, robbed.id if robbed else None)


def _line(play: Play, win: Win, valued: Valued) -> Text:
    how = _how_won(win.discarder)
    if win.same_discard:
        how = Text("on the same discard by {player}").format(player=win.discarder)
    line = Text("{winner} won {how}: {amount}{mark}")
    amount = play.rules.worth(valued.score, valued.situation)
    return line.format(winner=win.winner, how=how, amount=amount, mark=_MARKS[valued.marked])
