"""From tiles seen to a reading: lay the hand out, hold it to the deck, and gather the doubts."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..engine.errors import TilesightError
from ..engine.text import Text
from ..engine.tiles.deck import Deck
from ..engine.tiles.hand import Hand, Meld
from ..engine.tiles.tile import COPIES, FIVES, FLOWERS, tile
from .doubt.arrangement import layout_doubts
from .doubt.reasons import Doubt, Flaw, doubt
from .layout import Arrangement, Table, arrange, arrange_any_size
from .layout.arrangement import Laid
from .layout.indicators import indicator_rows
from .layout.rows import WHITE, is_stated
from .naming import steering
from .reading import FaceDownError, Reading, TileGroup
from .seen import BACK, SeenTile, is_flower

ANY_GAME = Deck(flowers=len(FLOWERS), jokers=8)

_UNCLEAR_COLOUR = "red_or_plain"
_NO_TILES = Text("No tiles were found in the picture; photograph them face up, from close by and in good light.")
_NO_HAND = Text("The tiles in the picture do not lie as one hand; lay the hand in a row, away from other tiles.")


def interpret(
    table: Table, size: tuple[int, int], deck: Deck | None, flaws: Sequence[Flaw] = (), hand_size: int | None = None
) -> Reading:
    deck = deck or ANY_GAME
    reasons: dict[int, str] = {}

    def apply(changes: steering.Changes, reason: str) -> bool:
        table.tiles = [changes.get(index, seen) for index, seen in enumerate(table.tiles)]
        reasons.update(dict.fromkeys(changes if reason else (), reason))
        return bool(changes)

    apply(steering.split_tiles(table), "")
    apply(steering.white_walls(table), "white_backs")
    found, hand_size = (arrange(table, deck, hand_size), hand_size) if hand_size else arrange_any_size(table, deck)
    if found:
        apply(steering.white_flanks(table.tiles, found), "white_backs")
        if apply(steering.within_deck(table.tiles, found, deck), "steered_tile"):
            found = arrange(table, deck, hand_size)
    if found:
        apply(steering.distinct_flowers(table.tiles, found, deck), "")

    tiles = tuple(table.tiles)
    own = set(found.tiles if found else ())
    doubts = [*_tile_doubts(tiles, reasons, own), *(layout_doubts(table, found, hand_size) if found else ())]
    flaws = _with_unclear_colours(flaws, tiles, own, deck)
    lacking = hand_size - found.size if found else None
    doubts += _flaw_doubts(list(_bearing(flaws, tiles, own, lacking)), doubts, own, explain=not tiles)
    hand, problem = None, None
    try:
        hand = _hand(tiles, found, doubts, deck)
    except TilesightError as error:
        problem = error.with_traceback(None)
    others = [seen for index, seen in enumerate(tiles) if index not in own and not seen.doubtful]
    return Reading(
        tiles,
        size,
        hand,
        _groups(found) if found else (),
        tuple(doubts),
        problem,
        laid_down=bool(hand and found and found.tidy and hand_size - found.size in (0, 1)),
        discards=tuple(sorted(tile(seen.tile) for seen in others if seen.tile != BACK and not is_flower(seen.tile))),
        indicators=indicator_rows(table, own) if hand and deck.indicators else (),
        flaws=tuple(flaws),
        deck=deck,
    )


def _hand(tiles: Sequence[SeenTile], found: Arrangement | None, doubts: Sequence[Doubt], deck: Deck) -> Hand:
    if all(seen.tile == BACK for seen in tiles):
        why = next((each.text for each in doubts if not each.tiles), None)
        both = Text("No tiles were found. {why}").format(why=why)
        raise TilesightError("no_tiles", both if why else _NO_TILES)
    if found is None:
        raise TilesightError("no_hand", _NO_HAND)
    hidden = [index for index in found.loose if tiles[index].tile == BACK]
    hidden += [meld.set.tiles[1] for meld in found.melds if all(tiles[i].tile == BACK for i in meld.set.tiles)]
    if hidden:
        raise FaceDownError(hidden[0], hidden[0] + 1)
    hand = Hand(
        tuple(tile(tiles[index].tile) for index in found.standing),
        tuple(_meld(tiles, laid) for laid in found.melds),
        tuple(tile(tiles[index].tile) for index in found.flowers),
        None if found.winning is None else tile(tiles[found.winning].tile),
        found.melds_known,
        tuple(tile(tiles[index].tile) for index in found.tiles if tiles[index].red),
        found.winning is not None and tiles[found.winning].red,
    )
    # One of four fives is the red one, though it be face down at the end of a kong.
    unseen = tuple(five for five in FIVES if hand.all_counts[five] == COPIES and five not in hand.red_fives)
    return replace(hand, red_fives=hand.red_fives + unseen) if unseen and deck.red_fives else hand


def _meld(tiles: Sequence[SeenTile], laid: Laid) -> Meld:
    faces = [tile(tiles[index].tile) for index in laid.set.tiles if tiles[index].tile != BACK]
    concealed = laid.set.kind == "concealed_kong"
    if concealed or laid.set.raised:
        faces += [min(faces)] * (COPIES - len(faces))
    red = any(tiles[index].red for index in laid.set.tiles)
    return Meld(tuple(faces), concealed, laid.set.kind == "egg", laid.certain, red)


def _groups(found: Arrangement) -> tuple[TileGroup, ...]:
    groups = [TileGroup(meld.set.kind, tuple(sorted(meld.set.tiles))) for meld in found.melds]
    groups.append(TileGroup("standing", tuple(sorted(found.standing))))
    groups.append(TileGroup("winning", () if found.winning is None else (found.winning,)))
    groups.append(TileGroup("flowers", tuple(sorted(found.flowers))))
    return tuple(group for group in groups if group.tiles)


def _tile_doubts(tiles: Sequence[SeenTile], reasons: dict[int, str], own: set[int]) -> Iterator[Doubt]:
    whites = {index for index, reason in reasons.items() if reason == "white_backs"}
    copies = Counter(seen.tile for seen in tiles if seen.tile not in (BACK, "1j"))
    if copies.pop(WHITE, 0) > COPIES and max(copies.values(), default=0) <= COPIES and own:
        whites |= {index for index, seen in enumerate(tiles) if seen.tile == WHITE and not is_stated(seen)}
    for of_hand, group in ((True, whites & own), (False, whites - own)):
        if group:
            yield doubt("white_backs", tuple(sorted(group)), of_hand)
    for index, seen in enumerate(tiles):
        if seen.doubtful and index not in whites:
            yield doubt(reasons.get(index, "doubtful_tile"), (index,), index in own, seen)


def _with_unclear_colours(flaws: Sequence[Flaw], tiles: Sequence[SeenTile], own: set[int], deck: Deck) -> list[Flaw]:
    """Only a five of the hand is asked about, where red ones count, until a person has named it."""
    unclear = (Flaw(_UNCLEAR_COLOUR, (index,)) for index, seen in enumerate(tiles) if seen.colour_unclear)
    fives = [index for index in own if deck.red_fives and tiles[index].tile in map(str, FIVES)]
    asked = {(index,) for index in fives if not is_stated(tiles[index])}
    return [flaw for flaw in dict.fromkeys([*flaws, *unclear]) if flaw.id != _UNCLEAR_COLOUR or flaw.tiles in asked]


def _bearing(flaws: Sequence[Flaw], tiles: Sequence[SeenTile], own: set[int], lacking: int | None) -> Iterator[Flaw]:
    """The flaws that matter, given how many tiles the hand is `lacking`.

    A whole hand may fill the picture from edge to edge, and a person may vouch that nothing beside it was missed.
    """
    for flaw in flaws:
        at_hand = bool(flaw.tiles) and own.issuperset(flaw.tiles)
        if flaw.id == "cut_off" and flaw.mild:
            if at_hand and (lacking or 0) > 1:
                yield replace(flaw, mild=False)
        elif not (at_hand and lacking == 0 and (flaw.id == "cut_off" or is_stated(tiles[flaw.tiles[0]]))):
            yield flaw


def _flaw_doubts(flaws: Sequence[Flaw], others: Sequence[Doubt], own: set[int], explain: bool) -> list[Doubt]:
    told = {(each.id, each.tiles) for each in others}
    flaws = list(dict.fromkeys(flaws))
    found = [
        doubt(flaw.id, flaw.tiles, not flaw.mild and (not flaw.tiles or bool(own.intersection(flaw.tiles))))
        for flaw in flaws
        if (flaw.tiles or not flaw.mild) and (flaw.id, flaw.tiles) not in told
    ]
    explained = [each for each in (*others, *found) if each.id != "which_hand"]
    if explain or explained:
        of_hand = explain or any(each.of_hand for each in explained)
        found += [doubt(flaw.id, flaw.tiles, of_hand) for flaw in flaws if flaw.mild and not flaw.tiles]
    return found
