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


def _no(id: str, en: str, zh: str, /, **fields: object) -> Reason:
    return Reason(id, Text(en, zh).format(**fields))


def has_left(play: Play, player: str) -> Reason | None:
    if player in play.winners:
        return _no(
            "left_the_hand",
            "{name} has already won and left this hand.",
            "{name} 已经和牌，退出了这一盘。",
            name=player,
        )
    return None


def next_after(play: Play, player: str, gone: tuple[str, ...] = ()) -> str:
    """The next player in turn who is still in the hand."""
    first, *rest = play.in_turn_from(player)
    return next(name for name in (*rest, first) if name in play.active and name not in gone)


def against_chow(play: Play, player: str, discarder: str, tile: Tile | None, hand: Hand | None) -> Reason | None:
    if not play.rules.deck.chows:
        return _no("no_chows", "There are no chows in {game}.", "{game}不能吃。", game=play.rules.name)
    if not play.table.claims.anyone_may_chow() and player != (next_player := next_after(play, discarder)):
        return _no("not_next", "Only the next player, {name}, may chow.", "只有下家 {name} 可以吃。", name=next_player)
    if tile and tile.is_honour:
        return _no("no_run", "Winds and dragons make no chow.", "字牌不能吃。")
    if tile and hand and not _makes_run(tile, hand):
        return _no("no_run", "The hand has no two tiles that make a run with it.", "手里没有能和它组成顺子的两张牌。")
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
                return _no(
                    "pung_is_exposed",
                    "A discard cannot be added to an exposed pung.",
                    "已经碰出的刻子不能用别人打的牌来杠。",
                )
            needed = _COPIES_NEEDED[claim]
            return _no(
                "too_few_copies",
                "It takes {needed} of that tile in the hand.",
                "手里要有 {needed} 张这种牌。",
                needed=needed,
            )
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
        return _no(
            "one_in_hand",
            "A fourth meld leaves one tile in hand, which is allowed only with no chow.",
            "第四副亮出后只剩一张牌（手把一），有吃就不可以。",
        )
    return None


def against_any_kong(play: Play, wall: int | None) -> Reason | None:
    if not play.rules.deck.kongs:
        return _no(
            "no_kongs", "There are no kongs in {game} at this table.", "本桌的{game}没有杠。", game=play.rules.name
        )
    if wall is not None and wall <= play.table.claims.wall_kept_from_kongs():
        return _no(
            "no_replacement",
            "With {wall} tiles left there is no replacement to draw.",
            "只剩 {wall} 张牌，没有牌可补。",
            wall=wall,
        )
    return None


def against_own_kong(
    play: Play, player: str, how: str, after: str, tile: Tile | None, hand: Hand | None
) -> Reason | None:
    """For an added or a concealed kong. `after` is how the player's turn began, or their last kong."""
    if after in ("chow", "pung"):
        return _no(
            "same_turn",
            "No kong may be made on the turn of a chow or a pung; it must wait until after the player's next draw.",
            "吃或碰的当巡不能杠，要等下一次摸牌之后。",
        )
    if tile and hand:
        held = hand.counts[tile.face] + hand.wild
        has_pung = any(meld.kind == "pung" and meld.groups[0].tile is tile for meld in hand.melds)
        if how == "added" and not (has_pung and held):
            return _no(
                "no_pung",
                "It takes an exposed pung of that tile, and the fourth in hand.",
                "要先碰过这张牌，手里还要有第四张。",
            )
        if how == "concealed" and held <= _COPIES_NEEDED["kong"]:
            return _no("too_few_copies", "It takes all four of that tile in the hand.", "手里要有四张这种牌。")
    last_meld = _against_melding(play, None, hand, is_chow=False) if how == "concealed" else None
    return last_meld or _against_this_kong(play, player, tile, hand)


def against_win(
    play: Play, player: str, discarder: str, tile: Tile | None, hand: Hand | None, facts: FactValues
) -> Reason | None:
    """A win is taken on trust unless the tiles are given."""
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
            "With only {wall} tiles left, a player who can win must.",
            "只剩 {wall} 张牌，能和必须和。",
            wall=wall,
        )
    return None
