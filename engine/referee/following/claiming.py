"""Explanations of a set that was made with a discard."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...scoring.patterns import Reason
from ...text import Text
from ...tiles.groups import sets_holding
from ...tiles.tile import COPIES, JOKER, Tile
from ..procedure import legality
from .acts import Act
from .pieces import AT_ONCE, Piece, as_seen_from
from .story import SET, Laid, Move, Story, Tiles
from .turns import (
    FOUL,
    MISSED,
    STRAY,
    UNREAD,
    Setting,
    coming_to,
    missed,
    renamed,
)

_FETCHING = 3.0  # seconds


def kind_of(tiles: Sequence[Tile]) -> str | None:
    groups = sets_holding(tuple(sorted(tile for tile in tiles if tile is not JOKER)), len(tiles))
    return groups[0].kind if groups else None


def claimable(story: Story, seat: int) -> Move | None:
    offer = story.offer
    return offer if offer and offer.kind == "discard" and offer.seat != seat and not story.is_offer_won else None


def was_fetched(discard: Move) -> bool:
    return bool(discard.pieces) and discard.pieces[0].went is not None


def claims(story: Story, seat: int, act: Act, tiles: Tiles, setting: Setting) -> Iterator[Story]:
    offer, late = claimable(story, seat), _taken_late(story, act, tiles)
    if offer and offer.tile and offer.tile in tiles:
        yield claim(story, seat, act, tiles, offer, offer.tile, setting).dearer(0.0 if was_fetched(offer) else 1.0)
        return
    if offer and was_fetched(offer):
        piece = offer.pieces[0]
        tile = next((other for other in piece.others if other in tiles), None)
        cost = 1.0 if tile else UNREAD + piece.sure
        yield claim(story, seat, act, tiles, offer, tile or _turned(act, tiles, story.sides[seat]), setting).dearer(
            cost
        )
    if late and late.tile and late.seat != seat:
        yield claim(story, seat, act, tiles, late, late.tile, setting, _not_the_last(seat, setting)).dearer(1.5)
        return
    tile = _turned(act, tiles, story.sides[seat])
    for feeder in range(story.players):
        if feeder != seat and feeder not in story.out:
            came, foul = coming_to(story, feeder, act, setting)
            if foul is None:
                unseen = Move("discard", feeder, act, came, tile, guessed=True)
                came = came.plus(unseen)._replace(discards=came.discards + 1, unanchored=came.unanchored + 1)
                is_suspect = story.sides[feeder] in act.suspects or story.turn is None
                yield claim(came, seat, act, tiles, unseen, tile, setting).dearer(MISSED if is_suspect else FOUL - 0.5)
    if story.offer and len(tiles) == SET and not act.suspects and not was_fetched(story.offer):
        claimed = claim(story, seat, act, tiles, None, tile, setting, _not_the_last(seat, setting))
        yield claimed.dearer(STRAY - 0.5)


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


def claim(
    story: Story,
    seat: int,
    act: Act,
    tiles: Tiles,
    discard: Move | None,
    tile: Tile,
    setting: Setting,
    foul: Reason | None = None,
) -> Story:
    kind = kind_of(tiles) or ("kong" if len(tiles) == COPIES else "chow" if len(set(tiles)) == SET else "pung")
    feeder, cost = discard.seat if discard else None, 0.0
    if foul is None and feeder is not None:
        if kind == "chow":
            foul = legality.against_chow(setting.play, setting.name(seat), setting.name(feeder), None, None)
        elif kind == "kong":
            foul = legality.against_any_kong(setting.play, None)
        cost = STRAY - 0.5 if foul else 0.0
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


def no_set(story: Story, seat: int, act: Act, offer: Move) -> Story:
    """The discard was fetched, and the tiles make no set however they are read."""
    tiles = tuple(sorted(piece.tile for piece in act.pieces if piece.tile))
    after = story._replace(unclear=story.unclear | {seat}, pool=story.pool[:-1], turn=seat, offer=None, excused=3)
    if offer.tile not in tiles or not all(piece.sure for piece in act.pieces):
        return missed(after, seat, act, 0).dearer(UNREAD + 0.5)
    kind = "kong" if len(tiles) == COPIES else "chow" if len(set(tiles)) == SET else "pung"
    foul = Reason("not_a_set", Text("The tiles that were laid make no chow, pung or kong."))
    move = Move(
        kind, seat, act, story, offer.tile, tiles, offer.seat, "claimed" if kind == "kong" else None, act.pieces
    )
    melds = (*story.melds, Laid(seat, tiles, act.pieces, offer.seat))
    return after.plus(replace(move, foul=foul))._replace(melds=melds, began=kind, unclear=story.unclear).dearer(MISSED)
