"""Follows a table from hand to hand. Give it every look, and it gives the events."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace

from ...text import Text
from ...tiles.sights import Change, Look, Lying, Trouble
from ...tiles.tile import Tile
from ..entries.questions import Json, refusal
from ..procedure.clocks import Clocks
from .events import Event, Voice
from .hand import FollowedHand
from .logs import Log
from .overview import overview
from .pieces import WELL_INSIDE, depth
from .stirring import Stirring, is_pooled

_SURELY_MIXING, _MIXING_AFTER_A_RESULT, _WORTH_SAYING, _NO_FRAMES = 6.0, 0.5, 1.5, 2.0  # seconds
_TO_NOTICE_MIXING, _TO_DEAL = 1.2, 60.0  # seconds
_A_FEW = 3
_BLINDING = ("too_dark", "covered", "moved")
TROUBLES: Mapping[Trouble, Text] = {
    "no_table": Text("No table with tiles is in view. Point the camera down at it."),
    "too_small": Text("The tiles are too small to read. Bring the camera nearer, or use a sharper one."),
    "too_dark": Text("It is too dark to read the tiles. Turn on more light."),
    "out_of_view": Text("Part of the table is out of view. Move the camera until all four sides show."),
    "covered": Text("Something is in the camera's way."),
    "moved": Text("The camera has moved, and is finding the table again."),
}
_MID_HAND = Text("This hand was not seen from its start, so more may have to be asked.")


class Follower:
    """`near` is the seat at the bottom of the picture."""

    def __init__(self, log: Log, near: int = 0, clocks: Clocks | None = None) -> None:
        self._voice, self._clocks = Voice(log.show), clocks or Clocks()
        self._near: int | None = near
        self._players = log.play().deal.players
        self.hand = FollowedHand(self._voice, log, near, self._clocks)
        self._last: FollowedHand | None = None
        self._lying: dict[int, Lying] = {}
        self._has_seen = False
        self._lost_at: float | None = None
        self._mixing_since: float | None = None
        self._left_over: set[int] | None = None
        """Between hands: the tiles that were face up when the last one ended."""
        self._stirring, self._stirred_from, self._ended_at = Stirring(), math.inf, -math.inf
        self._came_since = 0
        self._unheeded: list[Change] = []
        self._troubled_since = math.inf
        self.trouble: Text | None = None

    def take(self, look: Look) -> list[Event]:
        if self._has_seen and look.time - self._voice.time > _NO_FRAMES and self._lost_at is None:
            self._lost_at = self._voice.time
        self._voice.time = look.time
        for change in look.changes:
            self._lying[change.lying.key] = change.lying
            if change.kind == "went":
                del self._lying[change.lying.key]
        self._unheeded += look.changes
        self._mention(look.trouble and TROUBLES[look.trouble], look.trouble)
        if look.trouble in _BLINDING:
            self._lost_at = look.time if self._lost_at is None else self._lost_at
        elif look.mixing:
            self._mix(look.time - _TO_NOTICE_MIXING)
        elif self._has_seen and self._lost_at is None and self._stirring.see(look, not self._is_young()):
            self._mix(self._stirring.since)
        else:
            self._see(replace(look, changes=_net(self._unheeded)))
            self._unheeded = []
        for hand in filter(None, (self._last, self.hand)):
            hand.think()
        return self._voice.collect()

    def lose_sight(self, why: Text) -> list[Event]:
        """The camera itself has gone."""
        self._lost_at = self._voice.time if self._lost_at is None else self._lost_at
        self._troubled_since = -math.inf
        self._mention(why, "no_camera")
        return self._voice.collect()

    def finish(self) -> list[Event]:
        """There will be no more looks."""
        if self._mixing_since is not None and self.hand.has_begun:
            self._end_hand()
        else:
            self.hand.end(mixed_from=None)
        return self._voice.collect()

    def answer(self, id: int, number: int) -> tuple[list[Event], Mapping[int, Tile]]:
        """Choose one of a question's answers, counting from 0. Also gives the tiles that it names, by their keys."""
        for hand in filter(None, (self._last, self.hand)):
            if (names := hand.answer(id, number)) is not None:
                return self.refresh(), names
        raise _settled()

    def dismiss(self, id: int) -> list[Event]:
        """The table overrules a foul or a clock."""
        if not any(hand.dismiss(id) for hand in filter(None, (self._last, self.hand))):
            raise _settled()
        return self.refresh()

    def correct(self, key: int, tile: Tile) -> list[Event]:
        """The table's word on a tile of the hand in play."""
        if key not in self.hand.tabletop.pieces:
            raise _settled()
        self.hand.correct(key, tile)
        return self.refresh()

    def refresh(self) -> list[Event]:
        """Take in what the players have entered, even while there are no looks."""
        for hand in filter(None, (self._last, self.hand)):
            hand.think(at_once=True)
        return self._voice.collect()

    def overview(self) -> Json:
        return overview(self.hand.story, self.hand.clerk.play, self.hand.is_won)

    def _mention(self, trouble: Text | None, reason: str | None) -> None:
        now = self._voice.time
        if trouble is None:
            if self.trouble:
                self._voice.say("following", Text("The table is in view again."))
            self.trouble, self._troubled_since = None, math.inf
            return
        self._troubled_since = min(self._troubled_since, now)
        if now - self._troubled_since >= _WORTH_SAYING and trouble != self.trouble:
            self.trouble = trouble
            self._voice.say("lost_track", trouble, {"reason": reason}, sure=False)

    def _is_young(self) -> bool:
        """Whether what has been seen of this hand may be only the last one's mixing."""
        story = self.hand.story
        return self._voice.time < self._ended_at + _TO_DEAL and story.discards < _A_FEW and not self.hand.is_won

    def _mix(self, since: float) -> None:
        now = self._voice.time
        if self._mixing_since is None:
            self._mixing_since, self._stirred_from = now, since
        if self._left_over is None and self._is_young() and self.hand.story.moves:
            self.hand.take_back()
            self._await_deal(self.hand.log)
        patience = _MIXING_AFTER_A_RESULT if self.hand.is_decided else _SURELY_MIXING
        if now - self._mixing_since >= patience and self.hand.has_begun:
            self._end_hand()

    def _see(self, look: Look) -> None:
        was_mixing, lost_at = self._mixing_since is not None, self._lost_at
        self._lost_at = None
        if not self._has_seen:
            self._has_seen = True
            self._start(self.hand.log, list(self._lying.values()))
            return
        if self._left_over is not None or (was_mixing and not self.hand.has_begun):
            self._mixing_since = None
            if not self._clear_away(look, was_mixing):
                return
        elif not self.hand.has_begun and not self.hand.story.moves and self.hand.log.play().deal != self.hand.deal:
            self._start(self.hand.log, [each for each in self._lying.values() if each.key in self.hand.tabletop.pieces])
        if lost_at is not None:
            self.hand.lost_sight((lost_at, look.time))
        if self._mixing_since is not None:
            self.hand.lost_sight((self._mixing_since, look.time))
        self.hand.take(look)
        if self.hand.has_begun and self.hand.is_swept(was_mixing or lost_at is not None):
            self._end_hand()
        self._mixing_since = None

    def _clear_away(self, look: Look, was_mixing: bool) -> bool:
        """Between hands. Gives whether the look belongs to the new one."""
        came = [each.lying for each in look.changes if each.kind == "came" and is_pooled(each.lying)]
        pool = [each for each in self._lying.values() if is_pooled(each)]
        if was_mixing or len(came) >= _A_FEW or any(each.kind == "went" for each in look.changes):
            self._came_since = 0
        else:
            self._came_since += len(came)
        self._left_over = (self._left_over or set()) | ({each.key for each in came} if was_mixing else set())
        if self._came_since > _A_FEW:  # play goes on among the tiles that we took for leavings
            self._start(self.hand.log, list(self._lying.values()))
        elif len(pool) < _A_FEW and not any(depth(place) < WELL_INSIDE for place in look.unread if was_mixing):
            new = {each.lying.key for each in look.changes}
            lying = (each for each in self._lying.values() if each.key not in self._left_over and each.key not in new)
            self._start(self.hand.log, [each for each in lying if self._is_dealt_face_up(each)])
            return not was_mixing or not came
        return False

    def _is_dealt_face_up(self, lying: Lying) -> bool:
        is_on_wall = self.hand.policy.rules.deck.indicators and depth(lying.place) > WELL_INSIDE
        return lying.tile is not None and (lying.tile.is_flower or is_on_wall)

    def _start(self, log: Log, lying: list[Lying]) -> None:
        """Players may have changed seats since the last hand."""
        log.has_changed(0, ())
        players = log.play().deal.players
        if any(name in players and players.index(name) != seat for seat, name in enumerate(self._players)):
            self._near = None
        self._players, self._left_over = players, None
        self.hand = FollowedHand(self._voice, log, self._near, self._clocks, lying)
        if sum(map(is_pooled, lying)) >= _A_FEW:
            self._voice.say("lost_track", _MID_HAND, {"reason": "mid_hand"}, sure=False)

    def _end_hand(self) -> None:
        hand = self.hand
        hand.end(mixed_from=self._voice.time - _TO_NOTICE_MIXING if self._mixing_since is None else self._stirred_from)
        if self._near is None and hand.story.from_the_start and hand.story.discards:
            self._near = hand.story.sides.index(0)
        if self._last:
            self._last.clerk.give_up()
        self._voice.say("hand_ended", Text("The tiles were mixed."))
        self._last, self._ended_at = None if hand.is_leavings else hand, self._voice.time
        self._await_deal(hand.log if hand.is_leavings else hand.log.following(hand.clerk.play))

    def _await_deal(self, log: Log) -> None:
        self._start(log, [])
        self._left_over, self._came_since = set(self._lying), 0


def _net(changes: Sequence[Change]) -> tuple[Change, ...]:
    """Without the heaps of tiles that came and went again while they were stirred."""
    came, went = ({each.lying.key for each in changes if each.kind == kind} for kind in ("came", "went"))
    fleeting = came & went
    return tuple(each for each in changes if each.lying.key not in fleeting or len(fleeting) < _A_FEW)


def _settled() -> Exception:
    return refusal("already_settled", Text("That has already been settled, perhaps on another phone."))
