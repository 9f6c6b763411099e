"""Explanations of tiles from a player's own hand: a kong, or a move that only their game has."""

from collections.abc import Iterator
from dataclasses import replace

from ...tiles.tile import COPIES, Tile
from ..procedure import legality
from .acts import Act
from .story import SET, Laid, Move, Story, Tiles
from .turns import MISSED, Setting, coming_to


def _own_kong(story: Story, move: Move, setting: Setting) -> tuple[Story, Move]:
    came, foul = coming_to(story, move.seat, move.act, setting)
    play, name = setting.play, setting.name(move.seat)
    against = legality.against_any_kong(play, None)
    against = against or legality.against_own_kong(play, name, move.how or "", came.began, None, None)
    move = replace(move, before=came, foul=foul or against)
    told = came.plus(move)._replace(began="kong", offer=None, is_offer_won=False, extra_tiles=came.extra_tiles + 1)
    return told.dearer(1.0 if against else 0.0), move


def concealed_kong(story: Story, seat: int, act: Act, faces: Tiles, setting: Setting) -> Story:
    tile, is_whole = next(iter(faces), None), len(act.pieces) >= SET
    tiles = (tile,) * COPIES if tile else ()
    # Before the first discard, four backs may be a block of the deal.
    is_early = len(act.pieces) < COPIES or (not faces and story.is_untouched)
    move = Move("kong", seat, act, story, tile, tiles, None, "concealed", act.pieces, None, not is_whole, is_early)
    told, _ = _own_kong(story, move, setting)
    return told._replace(melds=(*story.melds, Laid(seat, tiles, act.pieces, concealed=True)))


def added_kong(story: Story, seat: int, act: Act, tile: Tile, setting: Setting) -> Iterator[Story]:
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


def own_move(story: Story, seat: int, act: Act, tiles: Tiles, setting: Setting) -> Iterator[Story]:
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
