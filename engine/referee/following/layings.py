"""Explanations of tiles that were laid before a player: a claim, a kong, a flower, or a whole hand."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...scoring.patterns import Reason
from ...text import Text
from ...tiles.groups import sets_holding
from ...tiles.tile import COPIES, JOKER, Tile
from ..procedure import legality
from .acts import Act
from .pieces import AT_ONCE, RIM, WELL_INSIDE, Piece, as_seen_from, depth, in_a_row
from .shown import shown_tiles, signature
from .story import Laid, Move, Story, Stray
from .turns import FOUL, MISSED, Setting, coming_to, discards, indicator, missed, renamed, seats_for

_STRAY, _MISFIT, _UNREAD = 4.0, 3.0, 3.0
_SET = 3
_FETCHING, _PICKED_UP = 3.0, 5.0  # seconds

Tiles = tuple[Tile, ...]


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
            yield from turned_up or [story.dearer(_STRAY)]
            return
        yield from turned_up
        if not (act.found or setting.is_over(story)):
            far = MISSED + 0.6 * max(depth(act.piece.place) - RIM, 0)
            yield from (
                each.dearer(far) for each in discards(story, act, setting, early=depth(act.piece.place) > RIM + 2)
            )
    for seat, cost in seats_for(story, act):
        so_far = story.dearer(cost)
        yield from _shown(so_far, seat, act, setting)
        if setting.is_over(story) or seat in story.out or not faces:
            yield so_far.dearer(_STRAY * (len(act.pieces) == COPIES and not faces and not setting.is_over(story)))
        else:
            yield _with_strays(so_far, seat, faces, _stray_cost(faces))
        if setting.is_over(story) or seat in story.out:
            continue
        if act.found or len(act.pieces) > COPIES:
            yield from _split(so_far, seat, act, act.pieces, setting)
        if not act.found:
            yield from _one_set(so_far, seat, act, setting)


def _stray_cost(pieces: Sequence[Piece]) -> float:
    """One face that no arm brought, or that is hard to read, may be no tile at all."""
    if len(pieces) == 1:
        return _STRAY - (pieces[0].arm is None) - (not pieces[0].sure)
    return _STRAY + (len(pieces) > COPIES) * _MISFIT


def _with_strays(story: Story, seat: int, pieces: Sequence[Piece], cost: float) -> Story:
    strays = (Stray(seat, piece, cost / len(pieces)) for piece in pieces)
    return story._replace(strays=(*story.strays, *strays)).dearer(cost)


def _names(pieces: Sequence[Piece], wanted: Sequence[Tile] = ()) -> Iterator[tuple[Tiles, float]]:
    """The faces as they were read, and with one of them read otherwise."""
    read = tuple(piece.tile for piece in pieces if piece.tile)
    yield read, 0.0
    for place, piece in enumerate(pieces):
        for other in dict.fromkeys((*piece.others, *(() if piece.sure else (*read, *wanted)))):
            if other is not piece.tile:
                cost = _UNREAD if other not in piece.others else MISSED if piece.sure else 1.0
                yield (*read[:place], other, *read[place + 1 :]), cost


def _kind(tiles: Sequence[Tile]) -> str | None:
    groups = sets_holding(tuple(sorted(tile for tile in tiles if tile is not JOKER)), len(tiles))
    return groups[0].kind if groups else None


def _one_set(story: Story, seat: int, act: Act, setting: Setting) -> Iterator[Story]:
    faces = [piece for piece in act.pieces if piece.tile and not piece.was_hidden]
    backs, offer = len(act.pieces) - len(faces), _claimable(story, seat)
    if len(act.pieces) > COPIES + 1:
        return
    if backs:
        for tiles, cost in _names(faces):
            if len(set(tiles)) < 2 and len(act.pieces) > 1:
                cost += (0.0, 1.5, _STRAY - 0.5 + MISSED * (not faces))[abs(len(act.pieces) - COPIES)]
                yield _concealed_kong(story, seat, act, tiles, setting).dearer(cost)
        return
    wanted = [offer.tile] if offer and offer.tile else []
    found = False
    for tiles, cost in _names(faces, wanted + [meld.tiles[0] for meld in story.melds_of(seat) if meld.is_pung]):
        for each in _as_named(story, seat, act, tiles, setting):
            found = found or (len(tiles) > 2 and _kind(tiles) is not None)
            yield each.dearer(cost)
    if offer and not found and len(faces) in (_SET, COPIES) and _was_fetched(offer):
        yield _no_set(story, seat, act, offer)


def _claimable(story: Story, seat: int) -> Move | None:
    offer = story.offer
    return offer if offer and offer.kind == "discard" and offer.seat != seat and not story.is_offer_won else None


def _was_fetched(discard: Move) -> bool:
    return bool(discard.pieces) and discard.pieces[0].went is not None


def _as_named(story: Story, seat: int, act: Act, tiles: Tiles, setting: Setting) -> Iterator[Story]:
    yield from _own_move(story, seat, act, tiles, setting)
    offer, is_alike = _claimable(story, seat), len(set(tiles)) == 1
    if len(tiles) == 1:
        yield from _added_kong(story, seat, act, tiles[0], setting)
    if is_alike and len(tiles) != _SET and not story.face_up()[tiles[0]]:
        # The backs beside one or two faces may have gone unseen.
        is_plain = story.turn == seat and all(piece.sure and piece.arm == story.sides[seat] for piece in act.pieces)
        cost = {1: _STRAY + (-0.5 if is_plain else 1.5), 2: MISSED}.get(len(tiles), 0.5)
        is_picked_up = all(piece.went is not None and piece.went < act.time + _PICKED_UP for piece in act.pieces)
        yield _concealed_kong(story, seat, act, tiles, setting).dearer(cost + _MISFIT * is_picked_up)
    if len(tiles) == 2 and offer and offer.tile and _kind((*tiles, offer.tile)):
        cost = 1.0 if _was_fetched(offer) else 2.0
        yield _claim(story, seat, act, (*tiles, offer.tile), offer, offer.tile, setting).dearer(cost)
    if len(tiles) > 2 and _kind(tiles):
        yield from _claims(story, seat, act, tiles, setting)


def _claims(story: Story, seat: int, act: Act, tiles: Tiles, setting: Setting) -> Iterator[Story]:
    offer, late = _claimable(story, seat), _taken_late(story, act, tiles)
    if offer and offer.tile and offer.tile in tiles:
        yield _claim(story, seat, act, tiles, offer, offer.tile, setting).dearer(0.0 if _was_fetched(offer) else 1.0)
        return
    if offer and _was_fetched(offer):
        piece = offer.pieces[0]
        tile = next((other for other in piece.others if other in tiles), None)
        cost = 1.0 if tile else _UNREAD + piece.sure
        yield _claim(story, seat, act, tiles, offer, tile or _turned(act, tiles, story.sides[seat]), setting).dearer(
            cost
        )
    if late and late.tile and late.seat != seat:
        yield _claim(story, seat, act, tiles, late, late.tile, setting, _not_the_last(seat, setting)).dearer(1.5)
        return
    tile = _turned(act, tiles, story.sides[seat])
    for feeder in range(story.players):
        if feeder != seat and feeder not in story.out:
            came, foul = coming_to(story, feeder, act, setting)
            if foul is None:
                unseen = Move("discard", feeder, act, came, tile, guessed=True)
                came = came.plus(unseen)._replace(discards=came.discards + 1, unanchored=came.unanchored + 1)
                is_suspect = story.sides[feeder] in act.suspects or story.turn is None
                yield _claim(came, seat, act, tiles, unseen, tile, setting).dearer(MISSED if is_suspect else FOUL - 0.5)
    if story.offer and len(tiles) == _SET and not act.suspects and not _was_fetched(story.offer):
        claimed = _claim(story, seat, act, tiles, None, tile, setting, _not_the_last(seat, setting))
        yield claimed.dearer(_STRAY - 0.5)


def _taken_late(story: Story, act: Act, tiles: Tiles) -> Move | None:
    """An older discard that was picked up for this set."""
    last = max(piece.came for piece in act.pieces)
    taken = {each.key for each in story.pool if each.went and act.time - _FETCHING < each.went < last + _FETCHING}
    older = (move for move in story.of_kind("discard") if move is not story.offer and move.tile in tiles)
    return next((move for move in older if move.key[0] in taken), None)


def _not_the_last(seat: int, setting: Setting) -> Reason:
    text = Text("{player}'s set does not use the last discard, and only that one can be claimed.")
    return Reason("not_last_discard", text.format(player=setting.name(seat)))


def _turned(act: Act, tiles: Tiles, side: int) -> Tile:
    """The tile that lies sideways, or else the one that was laid last."""
    pairs = zip(act.pieces, tiles, strict=False)
    return max(pairs, key=lambda pair: (abs(as_seen_from(side, pair[0].upright).real) < 0.5, pair[0].came))[1]


def _claim(
    story: Story,
    seat: int,
    act: Act,
    tiles: Tiles,
    discard: Move | None,
    tile: Tile,
    setting: Setting,
    foul: Reason | None = None,
) -> Story:
    kind = _kind(tiles) or ("kong" if len(tiles) == COPIES else "chow" if len(set(tiles)) == _SET else "pung")
    feeder, cost = discard.seat if discard else None, 0.0
    if foul is None and feeder is not None:
        if kind == "chow":
            foul = legality.against_chow(setting.play, setting.name(seat), setting.name(feeder), None, None)
        elif kind == "kong":
            foul = legality.against_any_kong(setting.play, None)
        cost = _STRAY - 0.5 if foul else 0.0
    is_seen = discard is None or not discard.guessed
    may_grow = kind == "pung" and any(_is_on_its_way(each, act) for each in (discard.pieces if discard else ()))
    is_early = len(act.pieces) < len(tiles) or may_grow
    how, tiles = "claimed" if kind == "kong" else None, tuple(sorted(tiles))
    move = Move(
        kind, seat, act, story, tile, tiles, feeder, how, act.pieces, foul, not is_seen, is_early or not discard
    )
    taken = {piece.key for piece in discard.pieces} if discard else set()
    story = renamed(story, discard, move) if discard else story
    return story.plus(move)._replace(
        cost=story.cost + cost,
        melds=(*story.melds, Laid(seat, tiles, act.pieces, feeder)),
        pool=tuple(piece for piece in story.pool if piece.key not in taken),
        turn=seat,
        began=kind,
        offer=None,
        extra_tiles=story.extra_tiles + (kind == "kong"),
        excused=3 if foul else story.excused,
        unanchored=0 if kind == "chow" else story.unanchored,
    )


def _is_on_its_way(discard: Piece, act: Act) -> bool:
    """Whether the tile that was claimed has yet to join the others."""
    return discard.went is None or all(piece.came < discard.went - AT_ONCE for piece in act.pieces)


def _no_set(story: Story, seat: int, act: Act, offer: Move) -> Story:
    """The discard was fetched, and the tiles make no set however they are read."""
    tiles = tuple(sorted(piece.tile for piece in act.pieces if piece.tile))
    after = story._replace(unclear=story.unclear | {seat}, pool=story.pool[:-1], turn=seat, offer=None, excused=3)
    if offer.tile not in tiles or not all(piece.sure for piece in act.pieces):
        return missed(after, seat, act, 0).dearer(_UNREAD + 0.5)
    kind = "kong" if len(tiles) == COPIES else "chow" if len(set(tiles)) == _SET else "pung"
    foul = Reason("not_a_set", Text("The tiles that were laid make no chow, pung or kong."))
    move = Move(
        kind, seat, act, story, offer.tile, tiles, offer.seat, "claimed" if kind == "kong" else None, act.pieces
    )
    melds = (*story.melds, Laid(seat, tiles, act.pieces, offer.seat))
    return after.plus(replace(move, foul=foul))._replace(melds=melds, began=kind, unclear=story.unclear).dearer(MISSED)


def _own_kong(story: Story, move: Move, setting: Setting) -> tuple[Story, Move]:
    came, foul = coming_to(story, move.seat, move.act, setting)
    play, name = setting.play, setting.name(move.seat)
    against = legality.against_any_kong(play, None)
    against = against or legality.against_own_kong(play, name, move.how or "", came.began, None, None)
    move = replace(move, before=came, foul=foul or against)
    told = came.plus(move)._replace(began="kong", offer=None, is_offer_won=False, extra_tiles=came.extra_tiles + 1)
    return told.dearer(1.0 if against else 0.0), move


def _concealed_kong(story: Story, seat: int, act: Act, faces: Tiles, setting: Setting) -> Story:
    tile, is_whole = next(iter(faces), None), len(act.pieces) >= _SET
    tiles = (tile,) * COPIES if tile else ()
    # Before the first discard, four backs may be a block of the deal.
    is_early = len(act.pieces) < COPIES or (not faces and story.is_untouched)
    move = Move("kong", seat, act, story, tile, tiles, None, "concealed", act.pieces, None, not is_whole, is_early)
    told, _ = _own_kong(story, move, setting)
    return told._replace(melds=(*story.melds, Laid(seat, tiles, act.pieces, concealed=True)))


def _added_kong(story: Story, seat: int, act: Act, tile: Tile, setting: Setting) -> Iterator[Story]:
    for pung in story.melds_of(seat):
        if pung.is_pung and pung.tiles[0] is tile:
            tiles = (tile,) * COPIES
            told, move = _own_kong(
                story, Move("kong", seat, act, story, tile, tiles, None, "added", act.pieces), setting
            )
            kong = pung._replace(tiles=tiles, pieces=pung.pieces + act.pieces, added=True)
            is_beside = any(act.piece.touches(piece, 4) for piece in pung.pieces)
            melds = tuple(kong if meld is pung else meld for meld in story.melds)
            yield told._replace(melds=melds, offer=move).dearer(0.0 if is_beside else MISSED)


def _own_move(story: Story, seat: int, act: Act, tiles: Tiles, setting: Setting) -> Iterator[Story]:
    if (own := setting.policy.own_move(story, seat, tuple(sorted(tiles)))) is None:
        return
    came, foul = coming_to(story, seat, act, setting) if own.needs_turn and not act.found else (story, None)
    tile = tiles[0] if len(tiles) == 1 else None
    move = Move(own.kind, seat, act, came, tile, tuple(sorted(tiles)), pieces=act.pieces, foul=foul, text=own.text)
    told = came.plus(move)._replace(extra_tiles=came.extra_tiles + own.replacements)
    if own.meld:
        meld = own.meld._replace(pieces=own.meld.pieces + act.pieces)
        told = told._replace(melds=(*(each for each in told.melds if each is not own.replaces), meld))
    if own.replacements and told.turn == seat:
        told = told._replace(began=own.kind, offer=move if own.can_be_robbed else None, is_offer_won=False)
    yield told.dearer(0.7)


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
        ways = list(_own_move(story, seat, part, tiles, setting)) if len(tiles) == len(pieces) else []
        if act.found or act.blind:
            ways += _found_set(story, seat, part, tiles)
        for way in ways:
            yield from _split(way, seat, act, others, setting)


def _sets_with(end: Piece, pieces: Sequence[Piece]) -> list[list[Piece]]:
    """The groups of three and four that a tile at the end of a row may belong to."""
    nearest = sorted(pieces, key=lambda piece: abs(piece.place - end.place))
    in_line = [piece for piece in nearest if abs(((piece.place - end.place) / _along(pieces)).imag) < 0.7]
    alike = [piece for piece in nearest if piece.tile in (end.tile, None)]
    groups = [some[:size] for some in (in_line, alike) for size in (_SET, COPIES) if len(some) >= size]
    return list({frozenset(piece.key for piece in group): group for group in groups}.values())


def _along(pieces: Sequence[Piece]) -> complex:
    """The direction of the side at which most of these point."""
    return 1 if 2 * sum(abs(piece.upright.imag) > 0.7 for piece in pieces) > len(pieces) else 1j


def _found_set(story: Story, seat: int, act: Act, tiles: Tiles) -> Iterator[Story]:
    is_hidden = len(tiles) < len(act.pieces)
    if (len(act.pieces) < COPIES or len(set(tiles)) > 1) if is_hidden else not _kind(tiles):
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


def _shown(story: Story, seat: int, act: Act, setting: Setting) -> Iterator[Story]:
    """A hand may be laid down in parts, and its winning tile before or after the rest."""
    last = story.moves[-1] if story.moves else None
    if last and last.kind in ("chow", "pung") and last.seat == seat and len(act.pieces) > 1:
        # Nobody draws after a claim, so that set was made with the winning tile.
        story = _with_strays(last.before._replace(cost=story.cost), seat, last.pieces, 0)
    since = max((move.time for move in story.moves if move.kind != "shown" and move.kind != "flower"), default=-1.0)
    earlier = next((move for move in story.of_kind("shown", seat=seat) if move.time >= since), None)
    strays = [each for each in story.strays if each.seat == seat and each.piece.came >= since]
    parts = [each.piece for each in strays]
    pieces = [*(earlier.pieces if earlier else ()), *parts, *(piece for piece in act.pieces if piece.tile)]
    if earlier and all(piece.went is not None and piece.went < act.time for piece in earlier.pieces):
        pieces, earlier = pieces[len(earlier.pieces) :], None
    size = setting.policy.rules.hand_size
    before = earlier.before if earlier else story
    count = len(shown_tiles(before, seat, pieces, size).loose) + _SET * len(before.melds_of(seat))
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
    count = len(shown_tiles(story, move.seat, move.pieces, size).loose) + _SET * len(story.melds_of(move.seat))
    offer = story.offer
    is_whole = count == size or (count == size - 1 and offer is not None and offer.seat != move.seat)
    return 0.0 if is_whole and len(move.pieces) > COPIES else 1.0 if is_whole else _MISFIT


def _after_showing(story: Story, move: Move, is_full: bool, setting: Setting, is_new: bool) -> Story:
    seat, offer = move.seat, move.before.offer
    if setting.is_over(move.before) or seat in move.before.out:
        return story
    is_passed_on = move.before.is_offer_won and bool(move.before.out)
    is_on_offer = bool(offer and offer.seat != seat and (not is_full or (_was_fetched(offer) and not is_passed_on)))
    story = story._replace(out=(*story.out, seat) if seat not in story.out else story.out)
    if is_new or seat == story.out[-1]:
        story = story._replace(extra_tiles=move.before.extra_tiles + (not is_on_offer))
    if offer and is_on_offer and offer.kind != "discard":
        story = story._replace(melds=offer.before.melds, extra_tiles=offer.before.extra_tiles + 1)
    return story._replace(
        turn=story.after(seat), began="draw", offer=offer if is_on_offer else None, is_offer_won=True, excused=1
    )
