"""Explanations of tiles as a whole hand, laid down at once or in parts."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...tiles.tile import COPIES
from .acts import Act
from .claiming import was_fetched
from .pieces import Piece
from .shown import shown_tiles, signature
from .story import SET, Move, Story, Stray
from .turns import (
    MISFIT,
    Setting,
)


def with_strays(story: Story, seat: int, pieces: Sequence[Piece], cost: float) -> Story:
    strays = (Stray(seat, piece, cost / len(pieces)) for piece in pieces)
    return story._replace(strays=(*story.strays, *strays)).dearer(cost)


def shown(story: Story, seat: int, act: Act, setting: Setting) -> Iterator[Story]:
    """A hand may be laid down in parts, and its winning tile before or after the rest."""
    last = story.moves[-1] if story.moves else None
    if last and last.kind in ("chow", "pung") and last.seat == seat and len(act.pieces) > 1:
        # Nobody draws after a claim, so that set was made with the winning tile.
        story = with_strays(last.before._replace(cost=story.cost), seat, last.pieces, 0)
    since = max((move.time for move in story.moves if move.kind != "shown" and move.kind != "flower"), default=-1.0)
    earlier = next((move for move in story.of_kind("shown", seat=seat) if move.time >= since), None)
    strays = [each for each in story.strays if each.seat == seat and each.piece.came >= since]
    parts = [each.piece for each in strays]
    pieces = [*(earlier.pieces if earlier else ()), *parts, *(piece for piece in act.pieces if piece.tile)]
    if earlier and all(piece.went is not None and piece.went < act.time for piece in earlier.pieces):
        pieces, earlier = pieces[len(earlier.pieces) :], None
    size = setting.policy.rules.hand_size
    before = earlier.before if earlier else story
    count = len(shown_tiles(before, seat, pieces, size).loose) + SET * len(before.melds_of(seat))
    if len(pieces) == len(earlier.pieces if earlier else ()) or (len(pieces) <= COPIES and count < size - 1):
        return
    first = earlier.act if earlier else replace(act, pieces=tuple(pieces))
    refund = sum(each.cost for each in strays) + (_misfit(earlier, size) if earlier else 0.0)
    move = Move("shown", seat, first, before, pieces=tuple(pieces))
    moves = tuple(move if each is earlier else each for each in story.moves) if earlier else (*story.moves, move)
    told = story._replace(moves=moves, strays=tuple(each for each in story.strays if each not in strays))
    told = told.dearer(_misfit(move, size) - refund)
    if signature(move) not in setting.no_wins:
        yield _after_showing(told, move, count == size, setting, is_new=earlier is None)
        return
    offer, others = before.offer, tuple(each for each in told.out if each != seat or seat in before.out)
    yield told._replace(out=others, excused=3, offer=offer, turn=before.turn, is_offer_won=offer is not None)
    if len(others) + 1 < setting.play.forms.most_winners:  # it may have been a win that was misread
        yield _after_showing(told, move, count == size, setting, is_new=earlier is None).dearer(1.0)


def _misfit(move: Move, size: int) -> float:
    story = move.before
    if len(story.out) or move.act.found:
        return 0.0
    count = len(shown_tiles(story, move.seat, move.pieces, size).loose) + SET * len(story.melds_of(move.seat))
    offer = story.offer
    is_whole = count == size or (count == size - 1 and offer is not None and offer.seat != move.seat)
    return 0.0 if is_whole and len(move.pieces) > COPIES else 1.0 if is_whole else MISFIT


def _after_showing(story: Story, move: Move, is_full: bool, setting: Setting, is_new: bool) -> Story:
    seat, offer = move.seat, move.before.offer
    if setting.is_over(move.before) or seat in move.before.out:
        return story
    is_passed_on = move.before.is_offer_won and bool(move.before.out)
    is_on_offer = bool(offer and offer.seat != seat and (not is_full or (was_fetched(offer) and not is_passed_on)))
    story = story._replace(out=(*story.out, seat) if seat not in story.out else story.out)
    if is_new or seat == story.out[-1]:
        story = story._replace(extra_tiles=move.before.extra_tiles + (not is_on_offer))
    if offer and is_on_offer and offer.kind != "discard":
        story = story._replace(melds=offer.before.melds, extra_tiles=offer.before.extra_tiles + 1)
    return story._replace(
        turn=story.after(seat), began="draw", offer=offer if is_on_offer else None, is_offer_won=True, excused=1
    )
