"""Every way to explain tiles that were laid before a player: a flower, a set, a hand, or strays."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...tiles.tile import COPIES, Tile
from .acts import Act
from .claiming import claim, claimable, claims, kind_of, no_set, was_fetched
from .own_sets import added_kong, concealed_kong, own_move
from .pieces import RIM, WELL_INSIDE, Piece, depth, in_a_row
from .showing import shown, with_strays
from .story import SET, Laid, Move, Story, Tiles
from .turns import (
    MISFIT,
    MISSED,
    STRAY,
    UNREAD,
    Setting,
    discards,
    indicator,
    seats_for,
)

_PICKED_UP = 5.0  # seconds


def flower(story: Story, act: Act, setting: Setting) -> Iterator[Story]:
    if not setting.policy.rules.deck.flowers:
        yield story
        return
    if depth(act.piece.place) < WELL_INSIDE and not (act.found or setting.is_over(story)):
        yield from discards(story, act, setting)  # some games let a flower be thrown away
        story = story.dearer(MISSED)
    for seat, cost in seats_for(story, act):
        move = Move("flower", seat, act, story, act.piece.tile, pieces=act.pieces)
        is_drawn = seat == story.turn and story.discards > 0
        cost += 1.5 * (story.turn not in (None, seat) and story.discards > story.players)
        yield story.plus(move)._replace(
            cost=story.cost + cost,
            flowers=(*story.flowers, move),
            extra_tiles=story.extra_tiles + 1,
            began="flower" if is_drawn else story.began,
        )


def laid(story: Story, act: Act, setting: Setting) -> Iterator[Story]:
    faces = [piece for piece in act.pieces if piece.tile and not piece.was_hidden]
    if len(faces) == 1 == len(act.pieces):
        turned_up = list(indicator(story, act, setting))
        if act.piece.is_next_on_the_wall([each.act.piece for each in story.of_kind("indicator")]):
            yield from turned_up or [story.dearer(STRAY)]
            return
        yield from turned_up
        if not (act.found or setting.is_over(story)):
            far = MISSED + 0.6 * max(depth(act.piece.place) - RIM, 0)
            yield from (
                each.dearer(far) for each in discards(story, act, setting, early=depth(act.piece.place) > RIM + 2)
            )
    for seat, cost in seats_for(story, act):
        so_far = story.dearer(cost)
        yield from shown(so_far, seat, act, setting)
        if setting.is_over(story) or seat in story.out or not faces:
            yield so_far.dearer(STRAY * (len(act.pieces) == COPIES and not faces and not setting.is_over(story)))
        else:
            yield with_strays(so_far, seat, faces, _stray_cost(faces))
        if setting.is_over(story) or seat in story.out:
            continue
        if act.found or len(act.pieces) > COPIES:
            yield from _split(so_far, seat, act, act.pieces, setting)
        if not act.found:
            yield from _one_set(so_far, seat, act, setting)


def _stray_cost(pieces: Sequence[Piece]) -> float:
    """One face that no arm brought, or that is hard to read, may be no tile at all."""
    if len(pieces) == 1:
        return STRAY - (pieces[0].arm is None) - (not pieces[0].sure)
    return STRAY + (len(pieces) > COPIES) * MISFIT


def _names(pieces: Sequence[Piece], wanted: Sequence[Tile] = ()) -> Iterator[tuple[Tiles, float]]:
    """The faces as they were read, and with one of them read otherwise."""
    read = tuple(piece.tile for piece in pieces if piece.tile)
    yield read, 0.0
    for place, piece in enumerate(pieces):
        for other in dict.fromkeys((*piece.others, *(() if piece.sure else (*read, *wanted)))):
            if other is not piece.tile:
                cost = UNREAD if other not in piece.others else MISSED if piece.sure else 1.0
                yield (*read[:place], other, *read[place + 1 :]), cost


def _one_set(story: Story, seat: int, act: Act, setting: Setting) -> Iterator[Story]:
    faces = [piece for piece in act.pieces if piece.tile and not piece.was_hidden]
    backs, offer = len(act.pieces) - len(faces), claimable(story, seat)
    if len(act.pieces) > COPIES + 1:
        return
    if backs:
        for tiles, cost in _names(faces):
            if len(set(tiles)) < 2 and len(act.pieces) > 1:
                cost += (0.0, 1.5, STRAY - 0.5 + MISSED * (not faces))[abs(len(act.pieces) - COPIES)]
                yield concealed_kong(story, seat, act, tiles, setting).dearer(cost)
        return
    wanted = [offer.tile] if offer and offer.tile else []
    found = False
    for tiles, cost in _names(faces, wanted + [meld.tiles[0] for meld in story.melds_of(seat) if meld.is_pung]):
        for each in _as_named(story, seat, act, tiles, setting):
            found = found or (len(tiles) > 2 and kind_of(tiles) is not None)
            yield each.dearer(cost)
    if offer and not found and len(faces) in (SET, COPIES) and was_fetched(offer):
        yield no_set(story, seat, act, offer)


def _as_named(story: Story, seat: int, act: Act, tiles: Tiles, setting: Setting) -> Iterator[Story]:
    yield from own_move(story, seat, act, tiles, setting)
    offer, is_alike = claimable(story, seat), len(set(tiles)) == 1
    if len(tiles) == 1:
        yield from added_kong(story, seat, act, tiles[0], setting)
    if is_alike and len(tiles) != SET and not story.face_up()[tiles[0]]:
        # The backs beside one or two faces may have gone unseen.
        is_plain = story.turn == seat and all(piece.sure and piece.arm == story.sides[seat] for piece in act.pieces)
        cost = {1: STRAY + (-0.5 if is_plain else 1.5), 2: MISSED}.get(len(tiles), 0.5)
        is_picked_up = all(piece.went is not None and piece.went < act.time + _PICKED_UP for piece in act.pieces)
        yield concealed_kong(story, seat, act, tiles, setting).dearer(cost + MISFIT * is_picked_up)
    if len(tiles) == 2 and offer and offer.tile and kind_of((*tiles, offer.tile)):
        cost = 1.0 if was_fetched(offer) else 2.0
        yield claim(story, seat, act, (*tiles, offer.tile), offer, offer.tile, setting).dearer(cost)
    if len(tiles) > 2 and kind_of(tiles):
        yield from claims(story, seat, act, tiles, setting)


def _split(story: Story, seat: int, act: Act, rest: Sequence[Piece], setting: Setting) -> Iterator[Story]:
    """Sets that lie in one row, or in rows one behind the other, and were found or laid all at once."""
    if not rest:
        yield story
        return
    if len(story.melds_of(seat)) >= setting.policy.rules.sets:
        return
    end = in_a_row(rest)[0]
    for pieces in _sets_with(end, rest):
        part, others = replace(act, pieces=tuple(pieces)), [piece for piece in rest if piece not in pieces]
        tiles = tuple(sorted(piece.tile for piece in pieces if piece.tile and not piece.was_hidden))
        ways = list(own_move(story, seat, part, tiles, setting)) if len(tiles) == len(pieces) else []
        if act.found or act.blind:
            ways += _found_set(story, seat, part, tiles)
        for way in ways:
            yield from _split(way, seat, act, others, setting)


def _sets_with(end: Piece, pieces: Sequence[Piece]) -> list[list[Piece]]:
    """The groups of three and four that a tile at the end of a row may belong to."""
    nearest = sorted(pieces, key=lambda piece: abs(piece.place - end.place))
    in_line = [piece for piece in nearest if abs(((piece.place - end.place) / _along(pieces)).imag) < 0.7]
    alike = [piece for piece in nearest if piece.tile in (end.tile, None)]
    groups = [some[:size] for some in (in_line, alike) for size in (SET, COPIES) if len(some) >= size]
    return list({frozenset(piece.key for piece in group): group for group in groups}.values())


def _along(pieces: Sequence[Piece]) -> complex:
    """The direction of the side at which most of these point."""
    return 1 if 2 * sum(abs(piece.upright.imag) > 0.7 for piece in pieces) > len(pieces) else 1j


def _found_set(story: Story, seat: int, act: Act, tiles: Tiles) -> Iterator[Story]:
    is_hidden = len(tiles) < len(act.pieces)
    if (len(act.pieces) < COPIES or len(set(tiles)) > 1) if is_hidden else not kind_of(tiles):
        return
    tiles = tiles[:1] * COPIES if is_hidden else tiles
    is_kong = len(act.pieces) == COPIES
    if is_kong:
        how = "concealed" if is_hidden else "exposed"
        story = story.plus(Move("kong", seat, act, story, next(iter(tiles), None), tiles, None, how, act.pieces))
    yield story._replace(
        melds=(*story.melds, Laid(seat, tiles, act.pieces, concealed=is_hidden)),
        extra_tiles=story.extra_tiles + is_kong,
        from_the_start=False,
        turn=None,
        offer=None,
        slack=story.slack + (not act.found),
    )
