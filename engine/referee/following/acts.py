"""Puts the pieces in order as things that hands did, each with the evidence of whose hand it was."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from ...tiles.sights import SIDES, Reach
from .pieces import AT_ONCE, RIM, SQUARE, WELL_INSIDE, Piece, as_seen_from, depth, touching

WRONG_ARM = 4.0
"""A cost, like all in this package, is about the negative logarithm of a chance."""
_WRONG_ROW, _WRONG_CORNER, _WRONG_SIDE = 4.0, 2.5, 12.0
_CORNER = 4.5  # a place this near the diagonal may belong to either neighbour
_IN_STEPS = 15.0  # seconds within which the tiles of one set or hand are laid
_SAME_INSTANT = 0.03
_MOST_UNORDERED = 3
_LONG_GAP = 1.5
_WALL_WIDTH = 3.0
EVERY_SIDE = frozenset(range(SIDES))

Gap = tuple[float, float]


@dataclass(frozen=True)
class Act:
    """A tile `put` in the pool, tiles `laid` before a player, a `flower`, or any of those `gone` again.

    `costs` says, by side, how badly the evidence fits that side's having done it. Since the last discard, `reached`
    are the sides whose arms went out and changed nothing, and `suspects` those that may have discarded unseen.
    It is `blind` if the view was lost meanwhile, and `found` if there is no telling when it happened.
    """

    kind: Literal["put", "laid", "flower", "gone"]
    time: float
    pieces: tuple[Piece, ...]
    costs: tuple[float, ...] = (0.0,) * SIDES
    reached: frozenset[int] = frozenset()
    suspects: frozenset[int] = frozenset()
    blind: bool = False
    found: bool = False

    @property
    def piece(self) -> Piece:
        return self.pieces[0]


Step = tuple[Act, ...]
"""Acts whose order is not known."""


def steps_of(
    pieces: Iterable[Piece], reaches: Sequence[Reach], gaps: Sequence[Gap], has_indicators: bool = False
) -> list[Step]:
    everything = sorted(_without_sweeps(list(pieces)), key=lambda piece: piece.came)
    everything = [each for each in everything if not (each.found and each.went is not None and not each.pooled)]
    everything = [each for each in everything if not _was_a_trick_of_the_light(each)]
    everything = [_as_placed(each, everything) if each.is_flower() else each for each in everything]
    pool = [each for each in everything if each.pooled and each.tile and not each.is_flower()]
    outside = [each for each in everything if not each.pooled and not each.is_flower()]
    apart = _on_the_wall(outside, pool) if has_indicators else []
    groups = [*_layings([each for each in outside if each not in apart], pool), *([each] for each in apart)]
    acts = [*_puts(pool), *(_laid(group, pool) for group in groups)]
    for flower in filter(Piece.is_flower, everything):
        if flower.went is None or flower.went > flower.came + _IN_STEPS / 3:
            acts.append(Act("flower", flower.came, (flower,), _owner_costs([flower]), found=flower.found))
    acts += [gone for act in acts if (gone := _gone(act))]
    acts.sort(key=lambda act: (not act.found, act.time))
    return _in_steps(_with_arms(acts, everything, reaches, gaps))


def _was_a_trick_of_the_light(piece: Piece) -> bool:
    """It came by itself, was never read plainly, and soon went."""
    is_brief = piece.went is not None and piece.went < piece.came + _IN_STEPS / 3
    return is_brief and not piece.pooled and not piece.sure and piece.arm is None


def _as_placed(flower: Piece, pieces: Sequence[Piece]) -> Piece:
    """Among the discards, or in a set or a hand, a flower is likelier to be a tile that looks like one."""
    others = [tile for tile in flower.others if not tile.is_flower]
    company = (each for each in pieces if abs(each.came - flower.came) < AT_ONCE and not each.is_flower())
    is_in_row = not flower.found and any(each.touches(flower, 1.4) for each in company)
    if others and (is_in_row or depth(flower.place) < WELL_INSIDE):
        return flower._replace(tile=others[0], sure=False, others=tuple(others[1:]))
    return flower


def _without_sweeps(pieces: Sequence[Piece]) -> list[Piece]:
    """Discards that go several at a time were not claimed or taken back. Those that were only found never counted."""
    times = [piece.went for piece in pieces if piece.pooled and piece.went is not None]

    def is_swept(piece: Piece) -> bool:
        went = piece.went
        return went is not None and piece.pooled and sum(abs(time - went) < AT_ONCE for time in times) > 2

    return [
        piece._replace(went=None, taker=None) if is_swept(piece) else piece
        for piece in pieces
        if not (piece.found and is_swept(piece))
    ]


def _row_side(piece: Piece) -> int | None:
    """The side in whose rows a discard lies, if it lies as they do."""
    for side in range(SIDES):
        place = as_seen_from(side, piece.place)
        if abs(as_seen_from(side, piece.upright).real) > SQUARE and place.real > max(abs(place.imag) - 0.7, 1):
            return side
    return None


def _puts(pool: Sequence[Piece]) -> list[Act]:
    acts, orderly = [], 0
    for count, piece in enumerate(pool):
        row = _row_side(piece)
        by_row = 0.0 if orderly < 0.75 * count else _WRONG_ROW * min(1, (count + 1) / 4)
        orderly += row is not None and piece.arm in (None, row)
        costs = (
            WRONG_ARM * (piece.arm not in (None, side)) + by_row * (row not in (None, side)) for side in range(SIDES)
        )
        company = sum(abs(each.came - piece.came) < _SAME_INSTANT for each in pool[max(count - 4, 0) : count + 4])
        acts.append(Act("put", piece.came, (piece,), tuple(costs), found=piece.found or company > _MOST_UNORDERED))
    return acts


def _on_the_wall(outside: Sequence[Piece], pool: Sequence[Piece]) -> list[Piece]:
    """A face that lies by itself as play begins, and those that are later turned up beside it. They make no set."""
    faces = [each for each in outside if each.tile]
    row = [first for first in faces[:1] if sum(each.came < first.came for each in pool) < 2]
    for piece in faces[1:] if row else ():
        if piece.touches(row[0]) and piece.came < row[0].came + AT_ONCE:
            return []
        if piece.is_next_on_the_wall(row):
            row.append(piece)
    return row


def _layings(outside: Sequence[Piece], pool: Sequence[Piece]) -> list[list[Piece]]:
    """The tiles before the players, in the groups that were laid together, be it in one go or in several."""
    groups = touching(each for each in outside if each.found)
    batches: list[list[Piece]] = []
    for piece in (each for each in outside if not each.found):
        if batches and piece.came - batches[-1][0].came < AT_ONCE:
            batches[-1].append(piece)
        else:
            batches.append([piece])
    for part in (part for batch in batches for part in touching(batch)):
        home = next((group for group in reversed(groups) if _continues(group, part, pool)), None)
        if home is None:
            groups.append(part)
        else:
            home += part
    # A tile that was picked up again before the rest came was never one of them.
    return [[each for each in group if (each.went or group[-1].came) >= group[-1].came] for group in groups]


def _continues(group: Sequence[Piece], part: Sequence[Piece], pool: Sequence[Piece]) -> bool:
    last, now = group[-1].came, part[0].came
    if group[0].found or now - last > _IN_STEPS or all((each.went or now) < now for each in group):
        return False
    if not any(piece.touches(each, 2.7) for piece in part for each in group):
        return False
    discards = sum(last < each.came < now for each in pool)
    if len(group) + len(part) <= 4 and len(group) < 3:
        return discards < 2
    if len(group) == 3 and len(part) == 1:
        return not discards and len({each.tile for each in (*group, *part)} - {None}) < 2
    return now - last < AT_ONCE and len(group) + len(part) > 4


def _owner_costs(pieces: Sequence[Piece]) -> tuple[float, ...]:
    """In a corner, the arm and the way that the tiles point tell the two neighbours apart."""
    middle = sum(piece.place for piece in pieces) / len(pieces)
    arms = {piece.arm for piece in pieces} - {None}
    costs = []
    for side in range(SIDES):
        behind = depth(middle) - as_seen_from(side, middle).real
        across = sum(abs(as_seen_from(side, piece.upright).real) < 0.7 for piece in pieces) / len(pieces)
        if pieces[0].pooled:
            cost = min(behind / 4, _WRONG_CORNER)
        else:
            cost = min(behind / 3 + 2 * max(behind - _CORNER, 0), _WRONG_SIDE) + _WRONG_CORNER * (across > 0.6)
        costs.append(cost + WRONG_ARM * bool(arms and side not in arms))
    return tuple(round(cost - min(costs), 1) for cost in costs)


def _laid(group: Sequence[Piece], pool: Sequence[Piece]) -> Act:
    """A set is timed by the discard that was fetched for it, since an arm may hide it for a while."""
    time, names = group[0].came, {piece.tile for piece in group}
    fetched = [
        (abs(each.went - time), each.came, each.went)
        for each in pool
        if each.went is not None and each.tile in names and -AT_ONCE * 3 < time - each.went < _IN_STEPS / 2
    ]
    if fetched and len(group) in (3, 4) and not group[0].found:
        _, came, went = min(fetched)
        time = min(max(time, came + 2 * _SAME_INSTANT), went + 2 * _SAME_INSTANT)
    return Act("laid", time, tuple(group), _owner_costs(group), found=group[0].found)


def _gone(act: Act) -> Act | None:
    times = [piece.went for piece in act.pieces if piece.went is not None]
    if act.kind == "flower" or len(times) < len(act.pieces):
        return None
    # One hand may put down the right tile just before it picks up the wrong one.
    return Act("gone", max(max(times) - AT_ONCE / 2, act.time + 2 * _SAME_INSTANT), act.pieces)


def _with_arms(
    acts: Sequence[Act], pieces: Sequence[Piece], reaches: Sequence[Reach], gaps: Sequence[Gap]
) -> list[Act]:
    moments = [(piece.came, piece.arm) for piece in pieces]
    moments += [(piece.went, piece.taker) for piece in pieces if piece.went is not None]
    moments.sort(key=lambda moment: moment[0])
    times, ends = [time for time, _ in moments], [reach.end for reach in reaches]

    def is_idle(reach: Reach) -> bool:
        during = moments[bisect_left(times, reach.start - 0.1) : bisect_left(times, reach.end + 0.2)]
        return all(None not in (arm, reach.side) and arm != reach.side for _, arm in during)

    told, since = [], -1.0
    for act in acts:
        if act.kind in ("put", "laid") and not act.found:
            nearby = reaches[bisect_left(ends, since) : bisect_left(ends, act.time + 1)]
            idle = [reach for reach in nearby if since - AT_ONCE < reach.start < act.time and is_idle(reach)]
            lost = [end - start for start, end in gaps if start <= act.time and end > since]
            suspects = EVERY_SIDE if lost else _suspects(idle)
            reached = frozenset(reach.side for reach in idle if reach.side is not None and _may_have_drawn(reach))
            act = replace(act, reached=reached, suspects=suspects, blind=sum(lost) > _LONG_GAP)
        if act.kind == "put" and not act.found:
            since = act.time
        told.append(act)
    return told


def _may_have_drawn(reach: Reach) -> bool:
    return not reach.stops or any(depth(stop) < RIM + _WALL_WIDTH for stop in reach.stops)


def _suspects(idle: Sequence[Reach]) -> frozenset[int]:
    """An arm that stopped among the discards, or went out twice, may have left one that was not seen."""
    sides: set[int] = set()
    for reach in idle:
        may_have_put = not reach.stops or any(depth(stop) < RIM - 0.5 for stop in reach.stops)
        if may_have_put or sum(each.side in (None, reach.side) for each in idle) > 2 - (reach.side is not None):
            sides |= EVERY_SIDE if reach.side is None else {reach.side}
    return frozenset(sides)


def _in_steps(acts: Sequence[Act]) -> list[Step]:
    steps: list[Step] = []
    for act in acts:
        last = steps[-1] if steps else ()
        is_unordered = all(each.kind in ("put", "laid") and not each.found for each in (*last, act))
        if last and is_unordered and act.time - last[0].time < _SAME_INSTANT and len(last) <= _MOST_UNORDERED:
            steps[-1] += (act,)
        else:
            steps.append((act,))
    return steps
