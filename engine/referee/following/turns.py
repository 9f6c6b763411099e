"""Explanations of whose turn it was, of a discard, and of a tile that was picked up."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from ...scoring.patterns import Reason
from ...text import Term, Text
from ...tiles.tile import COPIES
from ..judging.play import Play
from .acts import WRONG_ARM, Act
from .pieces import RIM, WELL_INSIDE, depth
from .policy import Following
from .story import Move, Story

FOUL, MISSED = 5.0, 2.5
STRAY, MISFIT, UNREAD = 4.0, 3.0, 3.0
_UNSEEN_CLAIM, _VANISHED, _OUT_OF_ORDER = 3.5, 2.0, 1.0
_TAKEN_BACK_WITHIN = 12.0  # seconds


class Setting(NamedTuple):
    """What all the explanations of a hand share. `play` has no entries: it words the rulings.

    `other_dealer` is the cost of someone else's dealing.
    """

    play: Play
    policy: Following
    other_dealer: float
    no_wins: frozenset[object] = frozenset()
    """The hands that were laid down and did not win."""

    def name(self, seat: int) -> str:
        return self.play.deal.players[seat]

    def is_over(self, story: Story) -> bool:
        return len(story.out) >= self.play.forms.most_winners


def seats_for(story: Story, act: Act) -> Iterator[tuple[int, float]]:
    """Each seat that may have done it, with the cost of saying so."""
    return ((seat, act.costs[side]) for seat, side in enumerate(story.sides) if act.costs[side] < 2.2 * WRONG_ARM)


def missed(story: Story, seat: int, act: Act, tiles: int = 1) -> Story:
    """The story with a move of this seat that the camera did not see."""
    told = story.plus(Move("missed", seat, act, story, guessed=True))
    return told._replace(slack=story.slack + tiles, offer=None, began="draw")


def coming_to(story: Story, seat: int, act: Act, setting: Setting) -> tuple[Story, Reason | None]:
    """The story in which this seat is to move from its own hand, and the foul that that would take."""
    offer, turn = story.offer, story.turn
    came = story._replace(turn=seat, began=story.began if seat == turn else "draw")
    if offer and offer.kind == "discard" and not story.is_offer_won and _is_gone(offer, act):
        taker = offer.pieces[0].taker
        if seat == turn and taker is None:
            return came.dearer(_VANISHED), None
        if seat != offer.seat:
            claimed = missed(came, seat, act)._replace(unclear=story.unclear | {seat})
            return claimed.dearer(_UNSEEN_CLAIM + (taker not in (None, story.sides[seat])) * WRONG_ARM / 2), None
    if turn is None or seat == turn:
        return came, None
    if story.is_untouched and story.sides[turn] not in act.suspects:
        return came._replace(dealer=seat).dearer(setting.other_dealer), None
    is_again = bool(offer and offer.seat == seat)
    if story.excused:
        return came.dearer(FOUL if is_again else _OUT_OF_ORDER), None
    skipped = [turn]
    while story.after(skipped[-1]) != seat and len(skipped) < story.players:
        skipped.append(story.after(skipped[-1]))
    unseen = sum(story.sides[each] in act.suspects for each in skipped)
    if unseen or any(offer is None or stray.piece.came > offer.time for stray in story.strays):
        cost = min(MISSED * unseen + FOUL * (len(skipped) - unseen), MISSED + FOUL)
        return missed(came, turn, act, len(skipped)).dearer(cost), None
    # A player who drew, while the one before them never stirred, plainly took the turn.
    has_drawn = story.sides[seat] in act.reached and story.sides[turn] not in act.reached
    text = Text("{player} moved out of turn: {other} was to play.")
    foul = Reason("out_of_turn", text.format(player=setting.name(seat), other=Term("player", setting.name(turn))))
    return came._replace(excused=3).dearer(FOUL - 1.5 * has_drawn + (len(skipped) > 1) + is_again), foul


def _is_gone(offer: Move, act: Act) -> bool:
    return bool(offer.pieces) and offer.pieces[0].went is not None and offer.pieces[0].went < act.time


def discards(story: Story, act: Act, setting: Setting, early: bool = False) -> Iterator[Story]:
    piece = act.piece
    for seat, cost in seats_for(story, act):
        if seat in story.out:
            continue
        came, foul = coming_to(story, seat, act, setting)
        is_anchored = not cost and sorted(act.costs)[1] > 0
        move = Move("discard", seat, act, came, piece.tile, pieces=(piece,), foul=foul, early=early)
        yield came.plus(move)._replace(
            cost=came.cost + cost,
            turn=came.after(seat),
            began="draw",
            offer=move,
            is_offer_won=False,
            pool=(*came.pool, piece),
            discards=came.discards + 1,
            unanchored=0 if is_anchored else came.unanchored + 1,
            excused=max(came.excused - 1, 0),
        )


def indicator(story: Story, act: Act, setting: Setting) -> Iterator[Story]:
    earlier, piece = story.of_kind("indicator"), act.piece
    if len(earlier) < setting.policy.indicators(story) and depth(piece.place) > WELL_INSIDE:
        is_first = story.is_untouched or (depth(piece.place) > RIM and (act.found or story.discards < 2))
        if piece.is_next_on_the_wall([each.act.piece for each in earlier]) if earlier else is_first:
            yield story.plus(Move("indicator", story.dealer, act, story, piece.tile, pieces=(piece,)))


def put(story: Story, act: Act, setting: Setting) -> Iterator[Story]:
    piece = act.piece
    if setting.is_over(story):
        yield story.dearer(0.0 if _has_shown_all(story, setting) else MISSED)
        return
    yield from indicator(story, act, setting)
    if act.found:
        # It may have been the last discard, whose place in the order is all that was lost.
        found = story._replace(pool=(*story.pool, piece), turn=None, offer=None, from_the_start=False)
        yield found.dearer(MISSED / 2 * (len(story.of_kind("indicator")) < setting.policy.indicators(story)))
        if story.is_untouched and not story.slack:  # or it is a die, and the dealer is still to play
            yield story._replace(slack=1).dearer(1.0 if piece.sure else -0.5)
        return
    yield from discards(story, act, setting)
    if piece.arm is None and story.slack and story.of_kind("missed"):
        yield story._replace(pool=(*story.pool, piece), slack=story.slack - 1).dearer(MISSED + 0.1)
    # What no arm was seen to put down may be a die, a reflection, or an old discard that was missed.
    phantom = 8.5 if piece.arm is not None else 5.5 - 1.5 * (not piece.sure) - 2 * (piece.went is not None)
    yield story._replace(slack=story.slack + (piece.went is None)).dearer(phantom)


def _has_shown_all(story: Story, setting: Setting) -> bool:
    """Play goes on after a few tiles that only looked like the start of a hand."""
    size = setting.policy.rules.hand_size
    shown = (move for move in story.of_kind("shown") if len(move.pieces) > COPIES)
    return any(len(move.pieces) + 3 * len(move.before.melds_of(move.seat)) >= size - 1 for move in shown)


def gone(story: Story, act: Act, setting: Setting) -> Iterator[Story]:
    keys = {piece.key for piece in act.pieces}
    strays = tuple(stray for stray in story.strays if stray.piece.key not in keys)
    story, taker = story._replace(strays=strays), act.piece.taker
    last = story.moves[-1] if story.moves else None
    if last and last.key[0] in keys and last.pieces and last.kind != "shown" and not setting.is_over(story):
        is_own = taker == story.sides[last.seat]
        yield story.dearer(WRONG_ARM * is_own)
        if act.time - last.time < _TAKEN_BACK_WITHIN:
            cost = 0.5 if is_own else 2.5 if taker is None else 0.5 + WRONG_ARM
            yield _before(last)._replace(cost=story.cost + cost)
        return
    yield story


def _before(move: Move) -> Story:
    """The table as it was, with the turn back where it belonged if the move took it."""
    story = move.before
    if move.foul and story.offer:
        return story._replace(turn=story.after(story.offer.seat))
    return story


def renamed(story: Story, discard: Move, move: Move) -> Story:
    """The story with a discard read as the tile that it was then claimed as."""
    if move.tile is discard.tile:
        return story
    return story._replace(
        moves=tuple(replace(each, tile=move.tile) if each is discard else each for each in story.moves)
    )
