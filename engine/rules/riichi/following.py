"""Following a riichi table: declarations, ippatsu, furiten, the indicators on the wall, and hands that nobody wins."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import cast

from ...referee.entries.moves import Win
from ...referee.entries.questions import Json
from ...referee.following.dues import Due, Unseen, Way
from ...referee.following.policy import EITHER, NO, YES, Following, OwnMove, Possible, Remark, Won
from ...referee.following.story import CLAIMS, Move, Story
from ...referee.judging.played import Played
from ...scoring.facts import Fact
from ...scoring.patterns import Reason
from ...scoring.waits import completing_tiles
from ...text import Text
from ...tiles.hand import Hand
from ...tiles.notation import LooseTiles
from ...tiles.tile import COPIES, DRAGONS, TERMINALS_AND_HONOURS, Tile
from . import pools
from .entries import AbortiveDraw, Declaration, ExhaustiveDraw, has_declared
from .facts import DORA, LIABLE, MOST_INDICATORS, NORTH, NORTHS, ON_RIICHI_DISCARD, RIICHI, URA_DORA
from .game import Riichi
from .options import NAGASHI_MANGAN
from .payments import may_have_been_fed

_DEAD_WALL = 14
_INTERRUPTIONS = (*CLAIMS, "north")
_NINE_TERMINALS = 9
_WHITE = DRAGONS[0]


class _Following(Following):
    replacements_that_bloom = ("kong", "north")

    def never_drawn(self, players: int) -> int:
        return _DEAD_WALL

    def indicators(self, story: Story) -> int:
        """After a win, the tiles beneath them may be turned up too."""
        return _dora_indicators(story) * (2 if story.out else 1)

    def own_move(self, story: Story, seat: int, tiles: tuple[Tile, ...]) -> OwnMove | None:
        if story.players != 3 or set(tiles) != {NORTH}:
            return None
        return OwnMove("north", Text("{player} sets aside {tiles}."), replacements=len(tiles), can_be_robbed=True)

    def remarks(self, story: Story, play: Played) -> Iterator[Remark]:
        for seat, move in pools.declarations(story).items():
            text = Text("{player} declared riichi").format(player=play.deal.players[seat])
            yield Remark((Declaration.kind, seat, move.key), Declaration.kind, text, move)

    def dues(self, story: Story, play: Played) -> Iterator[Due]:
        for seat, move in pools.declarations(story).items():
            player = play.deal.players[seat]
            ways = [Way({"kind": Declaration.kind, "player": player})]
            doubt = Text("Did {player} declare riichi?").format(player=player)
            yield Due((Declaration.kind, seat), move.time, ways, doubt, move.pieces, seat)

    def is_first_turn(self, won: Won) -> bool:
        return super().is_first_turn(won) and not won.story.of_kind("north")

    def facts(self, won: Won) -> Possible:
        story, facts = won.story, dict(super().facts(won))
        norths = sum(len(move.tiles) for move in story.of_kind("north", seat=won.seat))
        if story.players == 3:
            facts[NORTHS.id] = (norths,) if story.from_the_start else range(norths, COPIES + 1)
        if norths:
            facts["heavenly_win"] = NO
        if won.source and won.source.kind == "north":
            facts["robbing_kong"] = NO
        if facts["kong_bloom"][0]:
            facts["last_tile"] = NO
        if self.option["renhou"]:
            facts["renhou"] = (won.seat != story.dealer and self.is_first_turn(won),)
        facts |= {fact.id: (_written(seen),) for fact, seen in _indicators_seen(won).items()}
        return {**facts, LIABLE.id: self._liable(won), **_of_declarations(won)}

    def _liable(self, won: Won) -> Sequence[str | None]:
        """Whoever fed the set that completed the dragons, the winds or the kongs."""
        if not may_have_been_fed(won.hand, self.option):
            return (None,)
        moves = won.story.of_kind("pung", "kong", seat=won.seat)
        sets = [move for move in moves if move.how != "added" and move.tile]
        kinds = (
            ([move for move in sets if move.tile and move.tile.is_dragon], 3),
            ([move for move in sets if move.tile and move.tile.is_wind], 4),
            ([move for move in moves if move.kind == "kong" and self.option["four_kongs_liability"]], 4),
        )
        last = next((found[-1] for found, needed in kinds if len(found) == needed), None)
        if last and not last.guessed and won.story.from_the_start:
            return (None if last.feeder is None else won.name(last.feeder),)
        return (None, *(won.name(seat) for seat in range(won.story.players) if seat != won.seat))

    def unseen(self, won: Won, facts: Json) -> Iterator[Unseen]:
        """Of the 34 tiles that an indicator may be, only those that point into the hand are offered."""
        pointing = sorted(cast(Riichi, self.rules).indicators_for(won.hand))
        tiles = {each.term: str(each) for each in map(_as_loose, pointing)} | {Text("None of these"): ""}
        in_riichi = facts.get(RIICHI.id) or has_declared(won.play, won.name(won.seat))
        due = _dora_indicators(won.story) - _is_robbery(won)
        for fact, seen in _indicators_seen(won).items():
            for number in range(len(seen) + 1, due + 1) if in_riichi or fact is DORA else ():
                question = Text("{fact}: which is tile {number} of {count}?")
                yield Unseen(fact.id, question.format(fact=fact.name, number=number, count=due), tiles)

    def against_win(self, won: Won) -> Reason | None:
        if won.source is None or won.blind:
            return None
        story, player = won.story, won.name(won.seat)
        waits = completing_tiles(self.rules, replace(won.hand, winning=None, red_winning=False))
        declared = pools.declarations(story).get(won.seat) if has_declared(won.play, player) else None
        if own := pools.own_discard_among(story, won.seat, waits):
            text = Text("Furiten: the hand waits on {tile}, which is among the player's own discards.")
            return Reason("furiten", text.format(tile=own.tile))
        if passed := pools.passed_among(story, won.seat, waits, won.source, declared):
            text = Text("Furiten: the hand waits on {tile}, which the player let go by.")
            return Reason("furiten", text.format(tile=passed.tile))
        return None

    def may_show(self, story: Story, move: Move) -> bool:
        return self._abandoned_for(story, move) is not None

    def _abandoned_for(self, story: Story, shown: Move | None) -> str | None:
        if not AbortiveDraw.is_played(self.rules):
            return None
        discards, kongs = story.of_kind("discard"), story.of_kind("kong")
        is_unbroken = story.from_the_start and not story.of_kind(*_INTERRUPTIONS)
        winds = {move.tile for move in discards}
        ends = {piece.tile for piece in shown.pieces if piece.tile in TERMINALS_AND_HONOURS} if shown else set()
        is_first_turn = is_unbroken and shown and not story.of_kind("discard", seat=shown.seat)
        is_one_wind = len(winds) == 1 and all(tile and tile.is_wind for tile in winds)
        reasons = {
            "nine_terminals": is_first_turn and len(ends) >= _NINE_TERMINALS,
            "four_kongs": len(kongs) == 4 and len({move.seat for move in kongs}) > 1,
            "four_winds": is_unbroken and story.players == len(discards) == 4 and is_one_wind,
            "four_riichi": len(pools.declarations(story)) == 4,
        }
        return next((reason for reason, holds in reasons.items() if holds), None)

    def draw(self, story: Story, play: Played, shown: Mapping[str, Hand]) -> Json:
        """A ready hand has to be shown. Whoever is left out here is asked about."""
        if reason := self._abandoned_for(story, next(iter(story.of_kind("shown")), None)):
            return {"kind": AbortiveDraw.kind, "reason": reason}
        showing = {move.seat for move in story.of_kind("shown")} | {stray.seat for stray in story.strays}
        hands = {}
        for seat, player in enumerate(play.deal.players):
            if self.option[NAGASHI_MANGAN.id] and _may_be_nagashi(story, seat):
                continue
            if has_declared(play, player):
                hands[player] = "ready"
            elif player in shown or seat not in showing:
                hands[player] = (
                    "ready" if player in shown and completing_tiles(self.rules, shown[player]) else "not_ready"
                )
        return {"kind": ExhaustiveDraw.kind, "hands": hands}


def _of_declarations(won: Won) -> Possible:
    """The log has the last word on who declared, since a player may have tapped it in or taken it out."""
    story, facts = won.story, dict[str, Sequence[object]]()
    declared = pools.declarations(story)
    if won.source and won.discarder in declared and has_declared(won.play, won.name(won.source.seat)):
        facts[ON_RIICHI_DISCARD.id] = (declared[won.source.seat].key == won.source.key,)
    is_logged, own = has_declared(won.play, won.name(won.seat)), declared.get(won.seat)
    if not is_logged and (own or won.hand.is_open or pools.plainly_never_declared(story, won.seat)):
        return facts | {RIICHI.id: NO, URA_DORA.id: ()}
    discards = story.of_kind("discard", seat=won.seat)
    is_timed = own is not None and not any(move.guessed for move in discards)
    if any(move.before.of_kind(*_INTERRUPTIONS) for move in discards[:1]) or (
        own and own is not pools.seen(story, won.seat)[0]
    ):
        facts["double_riichi"] = NO
    else:
        facts["double_riichi"] = YES if own and is_timed and story.from_the_start and not own.before.slack else EITHER
    return facts | {RIICHI.id: () if is_logged else EITHER, "ippatsu": _ippatsu(won, own, is_timed)}


def _ippatsu(won: Won, declared: Move | None, is_timed: bool) -> Sequence[bool]:
    """With no sideways tile to go by, the declaration may have been the winner's last discard."""
    story = won.story
    start = declared or next(reversed(story.of_kind("discard", seat=won.seat)), None)
    after = pools.since(story, start) if start else ()
    # A kong that is robbed was never made.
    after = [move for move in after if not (won.source and move.key == won.source.key)]
    is_broken = any(move.kind in _INTERRUPTIONS or (move.kind, move.seat) == ("discard", won.seat) for move in after)
    is_seen = not won.blind and not any(move.kind == "missed" or move.act.blind for move in after)
    if is_broken and (declared or is_seen):
        return NO
    return YES if is_timed and is_seen else EITHER


def _dora_indicators(story: Story) -> int:
    return min(1 + len(story.of_kind("kong")), MOST_INDICATORS)


def _is_robbery(won: Won) -> bool:
    return won.source is not None and won.source.kind == "kong"


def _indicators_seen(won: Won) -> dict[Fact, list[Move]]:
    """Those turned up after the win are the ura, if none is missing. What an earlier winner had, the log knows."""
    dora = won.story.of_kind("indicator")
    ura_dora = [move for move in won.later if move.kind == "indicator"]
    is_whole = len(dora) == len(ura_dora) == _dora_indicators(won.story) - _is_robbery(won)
    is_whole = is_whole and all(move.pieces[0].went is None for move in dora)
    known = {id for win, _ in won.play.of_kind(Win) if win.winner != won.name(won.seat) for id in win.facts}
    seen = {DORA: dora, URA_DORA: ura_dora * is_whole}
    return {fact: [move for move in seen[fact] if _is_trusted(move)] for fact in seen if fact.id not in known}


def _is_trusted(indicator: Move) -> bool:
    """A pale back in the wall passes for a white dragon."""
    return indicator.pieces[0].sure and indicator.tile is not _WHITE


def _written(indicators: Sequence[Move]) -> str | None:
    pieces = [move.pieces[0] for move in indicators]
    return "".join(str(_as_loose(piece.tile, piece.red)) for piece in pieces if piece.tile) or None


def _as_loose(tile: Tile, red: bool = False) -> LooseTiles:
    return LooseTiles((tile,), (tile,) * (red and tile.rank == 5))


def _may_be_nagashi(story: Story, seat: int) -> bool:
    was_claimed = any(move.feeder == seat for move in story.of_kind(*CLAIMS))
    return not was_claimed and all(move.tile in TERMINALS_AND_HONOURS for move in story.of_kind("discard", seat=seat))


FOLLOWING = _Following
