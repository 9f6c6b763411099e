"""Whether one player may chow, pung, kong, win or pass now. Each check gives the reason against, or None."""

from ...scoring.patterns import Reason
from ...scoring.score import score_hand
from ...text import Text
from ...tiles.hand import Hand
from ...tiles.tile import FACES, JOKER, Tile
from ..entries.moves import Win
from ..entries.values import FactValues
from ..judging.play import Play
from ..judging.valuing import situation_of

_COPIES_NEEDED = {"pung": 2, "kong": 3}
_RANKS = 9


def _no(id: str, text: Text, /, **fields: object) -> Reason:
    return Reason(id, text.format(**fields))


def has_left(play: Play, player: str) -> Reason | None:
    if player in play.winners:
        return _no("left_the_hand", Text("{player} has already won and left this hand."), player=player)
    return None


def next_after(play: Play, player: str, gone: tuple[str, ...] = ()) -> str:
    """The next player in turn who is still in the hand."""
    first, *rest = play.in_turn_from(player)
    return next(name for name in (*rest, first) if name in play.active and name not in gone)


def against_chow(play: Play, player: str, discarder: str, tile: Tile | None, hand: Hand | None) -> Reason | None:
    if not play.rules.deck.chows:
        return _no("no_chows", Text("There are no chows in {game}."), game=play.rules.name)
    if not play.table.claims.anyone_may_chow() and player != (next_player := next_after(play, discarder)):
        return _no("not_next", Text("Only the next player, {player}, may chow."), player=next_player)
    if tile and tile.is_honour:
        return _no("no_run", Text("Winds and dragons make no chow."))
    if tile and hand and not _makes_run(tile, hand):
        return _no("no_run", Text("The hand has no two tiles that make a run with it."))
    return _against_melding(play, player, hand, is_chow=True)


def _makes_run(tile: Tile, hand: Hand) -> bool:
    for low in (face for face in FACES if face.is_suited and face.rank <= _RANKS - 2):
        run = FACES[low : low + 3]
        if tile is JOKER or tile in run:
            lacking = sum(not hand.counts[face] for face in run if face is not tile)
            if lacking <= hand.wild + (tile is JOKER):
                return True
    return False


def against_set(play: Play, player: str, claim: str, tile: Tile | None, hand: Hand | None) -> Reason | None:
    """For a pung, or a kong of a discard."""
    if tile and hand:
        held = (max(hand.counts) if tile is JOKER else hand.counts[tile.face]) + hand.wild
        if held < _COPIES_NEEDED[claim]:
            if any(meld.kind == "pung" and tile in meld.tiles for meld in hand.melds) and claim == "kong":
                return _no("pung_is_exposed", Text("A discard cannot be added to an exposed pung."))
            needed = _COPIES_NEEDED[claim]
            return _no("too_few_copies", Text("It takes {needed} of that tile in the hand."), needed=needed)
    if claim == "pung":
        return _against_melding(play, player, hand, is_chow=False)
    return _against_melding(play, None, hand, is_chow=False) or _against_this_kong(play, player, tile, hand)


def _against_this_kong(play: Play, player: str, tile: Tile | None, hand: Hand | None) -> Reason | None:
    return play.table.claims.against_kong(play, player, tile, hand) if tile and hand else None


def _against_melding(play: Play, claimant: str | None, hand: Hand | None, is_chow: bool) -> Reason | None:
    table = play.table
    if claimant and (reason := table.claims.against_chow_or_pung(play, claimant)):
        return reason
    is_last = hand is not None and len(hand.melds) == play.rules.sets - 1 and table.claims.last_meld_needs_no_chow
    if hand and is_last and (is_chow or any(meld.kind == "chow" for meld in hand.melds)):
        return _no("one_in_hand", Text("A fourth meld leaves one tile in hand, which is allowed only with no chow."))
    return None


def against_any_kong(play: Play, wall: int | None) -> Reason | None:
    if not play.rules.deck.kongs:
        return _no("no_kongs", Text("There are no kongs in {game} at this table."), game=play.rules.name)
    if wall is not None and wall <= play.table.claims.wall_kept_from_kongs(len(play.seats)):
        return _no(
            "no_replacement",
            Text(
                "With {count} tile left there is no replacement to draw.",
                plural="With {count} tiles left there is no replacement to draw.",
            ),
            count=wall,
        )
    return None


def against_own_kong(
    play: Play, player: str, how: str, after: str, tile: Tile | None, hand: Hand | None
) -> Reason | None:
    """For an added or a concealed kong. `after` is how the player's turn began, or their last kong."""
    if after in ("chow", "pung"):
        return _no(
            "same_turn",
            Text(
                "No kong may be made on the turn of a chow or a pung; it must wait until after the player's next draw."
            ),
        )
    if tile and hand:
        held = hand.counts[tile.face] + hand.wild
        has_pung = any(meld.kind == "pung" and meld.groups[0].tile is tile for meld in hand.melds)
        if how == "added" and not (has_pung and held):
            return _no("no_pung", Text("It takes an exposed pung of that tile, and the fourth in hand."))
        if how == "concealed" and held <= _COPIES_NEEDED["kong"]:
            return _no("too_few_copies", Text("It takes all four of that tile in the hand."))
    last_meld = _against_melding(play, None, hand, is_chow=False) if how == "concealed" else None
    return last_meld or _against_this_kong(play, player, tile, hand)


def against_win(
    play: Play, player: str, discarder: str, tile: Tile | None, hand: Hand | None, facts: FactValues
) -> Reason | None:
    """A win is taken on trust unless the tiles are given."""
    if play.dead_by(player):
        return _no("dead_hand", Text("{player}'s hand is dead, and cannot win."), player=player)
    if hand is None:
        return None
    if tile and hand.winning is None and hand.size < play.rules.hand_size:
        hand = hand.plus(tile)
    elif tile:
        hand = hand.with_winning(tile)
    win = Win(winner=player, discarder=discarder, hand=hand, facts=facts)
    verdict = score_hand(play.rules, hand, situation_of(play, win, facts))
    return None if verdict.win else verdict.reasons[0]


def against_passing(play: Play, wall: int | None) -> Reason | None:
    if wall is not None and play.table.claims.must_win(wall):
        return _no(
            "must_win",
            Text(
                "With only {count} tile left, a player who can win must.",
                plural="With only {count} tiles left, a player who can win must.",
            ),
            count=wall,
        )
    return None
