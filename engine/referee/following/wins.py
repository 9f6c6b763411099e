"""Every way that a hand which was laid down may have won: its tiles, whose tile it took, and the facts."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice, product
from typing import NamedTuple

from ...errors import TilesightError
from ...options.values import Choice
from ...scoring.facts import Fact
from ...text import Term, Text, listed
from ...tiles.hand import Hand
from ...tiles.tile import COPIES, FACES, FIVES, FLOWERS, Tile
from ..entries.moves import ORDINARY
from ..entries.questions import Json
from ..judging.play import Play
from .dues import Way
from .pieces import Piece
from .policy import Following, Possible, Won
from .shown import ShownTiles, may_have_won, shown_tiles
from .story import Move, Story

_MOST_WAYS = 240
_WHO, _WHICH_WON = Text("Who won?"), Text("Which tile won?")
_WHICH_HAND = Text("Which of these is the winning hand?")
_SELF_DRAW = Text("by self-draw")


class _Source(NamedTuple):
    """With no `tile`, the winning tile is among those that were laid down. `left` is one that is not."""

    discarder: int | None
    move: Move | None = None
    tile: Tile | None = None
    left: Piece | None = None
    guessed: bool = False


class _Reading(NamedTuple):
    names: Mapping[int, Tile]
    choices: Mapping[Text, Text]
    guessed: bool = False


def ways_to_win(story: Story, move: Move, play: Play, policy: Following, is_clear: bool) -> list[Way]:
    """`is_clear` says that the last discard's place is in view, so that we know whether it was fetched."""
    shown = shown_tiles(move.before, move.seat, move.pieces, policy.rules.hand_size)
    flowers = [each.act.piece for each in story.flowers if each.seat == move.seat]
    ways = (
        way
        for source in _sources(move, shown, policy, is_clear)
        for reading in _readings([*shown.loose, *flowers, *([source.left] if source.left else ())], story)
        for way in _ways(story, move, shown, flowers, source, reading, play, policy)
    )
    found = list(islice(ways, _MOST_WAYS + 1))
    is_cut_short = len(found) > _MOST_WAYS
    return [way._replace(guessed=True) for way in found] if is_cut_short else found


def lacks(move: Move, policy: Following) -> int:
    """How many tiles the hand is short of a whole one."""
    shown = shown_tiles(move.before, move.seat, move.pieces, policy.rules.hand_size)
    return policy.rules.hand_size - len(shown.loose) - 3 * len(shown.melds)


def has_drawn(move: Move) -> bool:
    """Whether the player may have taken a tile from the wall since the last discard."""
    story = move.before
    return story.turn in (move.seat, None) and story.sides[move.seat] in move.act.reached


def _sources(move: Move, shown: ShownTiles, policy: Following, is_clear: bool) -> Iterator[_Source]:
    story, seat, short = move.before, move.seat, lacks(move, policy)
    offer = story.offer if story.offer and story.offer.seat != seat else None
    piece = offer.pieces[0] if offer and offer.pieces else None
    is_blind = move.act.blind or move.act.found or story.turn is None
    is_blind = is_blind or bool(offer and story.unanchored and offer.before.excused and not offer.before.is_offer_won)
    is_taken = bool(piece and piece.went is not None and not (story.is_offer_won and story.out))
    if short == 1 and offer and piece:
        yield _Source(offer.seat, offer, left=piece, guessed=is_blind)
    if short:
        return
    is_held = bool(offer and any(each.tile is offer.tile for each in shown.loose))
    is_in_turn = policy.may_draw(story, seat)
    # The discard may have been fetched unnoticed, if it is the very tile that won and no plain draw was seen.
    is_twin = bool(offer and [each.tile for each in may_have_won(shown.loose)] == [offer.tile])
    is_clear = is_clear and not (
        is_twin and is_in_turn and (story.sides[seat] in move.act.suspects or not has_drawn(move))
    )
    if offer and is_held and (is_taken or not is_in_turn or not is_clear):
        is_sure = is_taken or (is_clear and not move.act.suspects and story.sides[seat] not in move.act.reached)
        yield _Source(offer.seat, offer, offer.tile, guessed=is_blind or not is_sure)
        if is_sure and not is_blind:
            return
    is_drawn = is_in_turn and not (is_taken or is_blind or (is_held and not is_clear))
    if offer and is_taken and not is_held:
        yield _Source(offer.seat, offer, guessed=True)
    yield _Source(None, guessed=not is_drawn)
    for other in range(story.players) if not is_drawn else ():
        if other != seat and other not in story.out and not (offer and other == offer.seat and (is_held or is_taken)):
            yield _Source(other, guessed=True)


def _readings(pieces: Sequence[Piece], story: Story) -> Iterator[_Reading]:
    """The tiles as they were read, and then with each in turn read otherwise."""
    flowers = Counter(move.tile for move in story.flowers)

    def otherwise(piece: Piece) -> list[Tile]:
        tiles = FLOWERS if piece.is_flower() and flowers[piece.tile] > 1 else piece.others
        return [tile for tile in tiles if tile.is_flower == piece.is_flower() and tile not in flowers]

    others = {piece: otherwise(piece) for piece in pieces}
    question = Text("One tile was read as {tile}. What is it?")
    asked = {piece: question.format(tile=piece.tile) for piece, tiles in others.items() if tiles}
    as_read = {text: piece.tile.term for piece, text in asked.items() if piece.tile}
    yield _Reading({}, as_read)
    for piece, text in asked.items():
        for tile in others[piece]:
            yield _Reading({piece.key: tile}, as_read | {text: tile.term}, piece.sure and not piece.is_flower())


def _ways(
    story: Story,
    move: Move,
    shown: ShownTiles,
    flowers: Sequence[Piece],
    source: _Source,
    reading: _Reading,
    play: Play,
    policy: Following,
) -> Iterator[Way]:
    names, winner = play.deal.players, play.deal.players[move.seat]
    entry: Json = {"kind": "win", "winner": winner}
    entry |= {"self_draw": True} if source.discarder is None else {"from": names[source.discarder]}
    if source.move and any(each.before.offer is source.move for each in _earlier_wins(story, move)):
        entry["same_discard"] = True
    if kongs := concealed_kongs(story, move.seat, play):
        entry["shown"] = kongs
    how = _SELF_DRAW if source.discarder is None else Text("on {player}'s discard").format(player=entry["from"])
    choices = {_WHO: Term("player", winner), Text("How did {player} win?").format(player=winner): how}
    # Seven flowers may win by themselves, and nothing on the table says whether they did.
    guessed = source.guessed or reading.guessed or len(flowers) >= len(FLOWERS) - 1
    strays = (each.piece for each in move.before.strays if each.seat == move.seat and each.piece not in move.pieces)
    guessed = guessed or any(tile.is_flower for piece in strays for tile in piece.others)
    is_blind = (
        shown.hid_a_kong or move.act.blind or move.act.found or bool(source.discarder is not None and not source.move)
    )
    later = [each for each in story.moves if each.time > move.time]
    for hand, told, is_guess in _hands(story, shown, flowers, source, reading, policy.rules.deck.red_fives):
        is_supposed = source.guessed or any(not tile.is_flower for tile in reading.names.values())
        if is_supposed and not policy.rules.is_complete(hand):
            continue
        won = Won(move.before, play, move.seat, hand, source.discarder, source.move, is_blind, later)
        possible = _allowed(policy.facts(won), won, policy)
        barred = policy.against_win(won)
        for values in product(*possible.values()):
            facts = [(policy.rules.fact_by_id[id], value) for id, value in zip(possible, values, strict=True)]
            stated = {fact.id: value for fact, value in facts if value or not (fact.rare and fact.offered)}
            asked = {fact.question: _label(fact, value) for fact, value in facts}
            whole = entry | {"hand": policy.rules.deck.written(hand), "facts": stated}
            answers = {**choices, **reading.choices, **told, **asked, _WHICH_HAND: hand.term}
            unseen = tuple(policy.unseen(won, stated))
            yield Way(whole, answers, guessed or is_guess, reading.names, barred, unseen, reading.guessed)


def _earlier_wins(story: Story, move: Move) -> list[Move]:
    return [each for each in story.of_kind("shown") if each.seat != move.seat and each.seat in move.before.out]


def _hands(
    story: Story, shown: ShownTiles, flowers: Sequence[Piece], source: _Source, reading: _Reading, counts_red: bool
) -> Iterator[tuple[Hand, Mapping[Text, Text], bool]]:
    """Each with the answers that lead to it, and whether a kong's tile had to be guessed."""

    def named(pieces: Sequence[Piece]) -> list[Tile]:
        return [reading.names.get(piece.key, piece.tile) for piece in pieces if piece.tile]

    left = [source.left] if source.left else []
    loose = named([*shown.loose, *left])
    pieces = [*shown.loose, *left, *(piece for meld in shown.melds for piece in meld.pieces if piece.went is None)]
    winning = [source.tile] if source.tile else named(left or may_have_won(shown.loose))
    unseen: list[Tile | None] = [None]
    if hidden := sum(not meld.tiles for meld in shown.melds):
        seen = {*story.face_up(), *loose}
        unseen = [tile for tile in FACES if tile not in seen] if hidden == 1 else []
    for kong, tile, (reds, colours) in product(unseen, dict.fromkeys(winning), _colours(pieces, counts_red)):
        try:
            melds = [
                meld._replace(tiles=meld.tiles or (kong,) * COPIES if kong else meld.tiles) for meld in shown.melds
            ]
            # One of four fives is the red one, though it may lie face down.
            reds += tuple(five for five in FIVES if five not in reds and any(m.tiles.count(five) > 3 for m in melds))
            hand = Hand(tuple(loose), tuple(each.meld() for each in melds), tuple(named(flowers)), red_fives=reds)
            told = {Text("Which tile is the kong?"): kong.term} if kong else {}
            yield hand.with_winning(tile), {_WHICH_WON: tile.term, **told, **colours}, kong is not None
        except TilesightError:
            continue


def _colours(pieces: Sequence[Piece], counts_red: bool) -> Iterator[tuple[tuple[Tile, ...], Mapping[Text, Text]]]:
    """The red fives as they were read, and every other way where a colour was unclear."""
    red = tuple(piece.tile for piece in pieces if piece.red and piece.tile in FIVES and piece.tile)
    unclear = [five for five in FIVES if counts_red and any(p.colour_unclear and p.tile is five for p in pieces)]
    for are_red in product(*((five in red, five not in red) for five in unclear)):
        said = dict(zip(unclear, are_red, strict=True))
        question = Text("Does the hand have the red {tile}?")
        answers = {question.format(tile=five): Text("Yes") if is_red else Text("No") for five, is_red in said.items()}
        yield (*(five for five in red if five not in said), *filter(said.get, said)), answers


def _allowed(possible: Possible, won: Won, policy: Following) -> Possible:
    wrong_way = "discard" if won.discarder is None else "self_draw"
    facts = (fact for fact in policy.rules.facts if fact.id in possible and fact.how != wrong_way)
    return {fact.id: possible[fact.id] for fact in facts if possible[fact.id]}


def _label(fact: Fact, value: object) -> Text:
    if value is True or not value:
        return Text("Yes") if value else Text("No")
    items = value if isinstance(value, list | tuple) else [value]
    return listed(
        fact.kind.choices[str(item)] if isinstance(fact.kind, Choice) else Term("player", str(item)) for item in items
    )


def concealed_kongs(story: Story, winner: int | None, play: Play) -> dict[str, list[str]]:
    """What is known by now of the kongs that were laid face down, where some tiles earn more."""
    big, known = play.table.side_payments.big_kongs(), dict[str, list[str]]()
    seen = {*story.face_up(), *(piece.tile for move in story.of_kind("shown") for piece in move.pieces)}
    for meld in story.melds if big else ():
        if not meld.tiles and meld.seat != winner:
            face = next((str(piece.tile) for piece in meld.pieces if piece.tile and piece.sure), None)
            if face or seen.issuperset(big):
                known.setdefault(play.deal.players[meld.seat], []).append(face or ORDINARY)
    return known
