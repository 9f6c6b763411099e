"""One hand, followed from its first tile to its mixing."""

from collections.abc import Iterable, Mapping

from ...text import Text
from ...tiles.sights import Look, Lying, Reach
from ...tiles.tile import Tile
from ..judging.play import Play
from ..procedure.clocks import Clocks
from .acts import Gap, steps_of
from .announcing import Announcer
from .clerk import Clerk
from .dues import Due
from .events import Voice
from .explaining import Explainer, seatings
from .logs import Log
from .owing import deal_due, draw_due, is_wall_out, move_dues
from .pieces import Tabletop
from .policy import following_for
from .showdown import Showdown
from .story import Move, Story
from .turns import FOUL, Setting

_OTHER_DEALER = {True: 2.0, False: 0.5}  # by whether the deal was stated
_LOOK_AGAIN, _READ_THE_LOG = 0.2, 1.0  # seconds
_MOST_REACHES = 2000
_BLOCKED = Text("The game's last hand is not finished, so this one is not recorded yet. Finish that one by hand.")
_NO_SENSE = Text("The camera has lost track of this hand. Enter it by hand; the next one will be followed.")


class FollowedHand:
    """`near` is the seat at the bottom of the picture, or None if the dealer's first discard has to show that.

    The tiles that are already `lying` were not seen to come.
    """

    def __init__(self, voice: Voice, log: Log, near: int | None, clocks: Clocks, lying: Iterable[Lying] = ()) -> None:
        self._voice, self.log = voice, log
        self.clerk = Clerk(voice, log)
        play = self.clerk.play
        self.deal, self.policy = play.deal, following_for(play.rules)
        dealer = play.deal.players.index(play.dealer)
        count = len(play.deal.players)
        nears = range(count) if near is None else [near]
        ways = {sides: cost for each in nears for sides, cost in seatings(count, each, play.rules.clockwise).items()}
        setting = Setting(Play(play.table, play.deal), self.policy, _OTHER_DEALER[log.stated] + FOUL * (near is None))
        self._explainer = Explainer(setting, [Story(sides, dealer, dealer, cost) for sides, cost in ways.items()])
        self._announcer = Announcer(voice, self._explainer, clocks)
        self._showdown = Showdown(voice, self._explainer, self.clerk)
        self.tabletop = Tabletop(play.rules.deck.copies, lying, voice.time)
        self._reaches: list[Reach] = []
        self._gaps: list[Gap] = []
        self._looked_at = self._read_at = -_READ_THE_LOG
        self._is_stale = bool(self.tabletop.pieces)
        self._began, self.has_ended, self._has_said_blocked = voice.time, False, False
        self._explain()
        shown = [play.deal.players[move.seat] for move in self.story.of_kind("shown")]
        self._is_recorded = log.ended_with(shown, [each.tile for each in self.tabletop.pieces.values() if each.tile])

    @property
    def story(self) -> Story:
        return self._explainer.stories[0]

    @property
    def is_won(self) -> bool:
        return self._explainer.setting.is_over(self.story) or self._is_paid()

    @property
    def is_decided(self) -> bool:
        """Whether nothing is left to do but mix the tiles."""
        is_over = self.is_won or self._showdown.has_false_win or self._explainer.is_hopeless
        return is_over or is_wall_out(self.story, self.policy)

    @property
    def is_leavings(self) -> bool:
        """Whether these tiles were only left over from a hand that ended before we looked."""
        return self._is_recorded or not (self.story.discards or self.clerk.dues or self.clerk.play.moves)

    @property
    def has_begun(self) -> bool:
        return bool(self.story.discards or self.story.pool or self.story.of_kind("shown"))

    def is_swept(self, was_hidden: bool) -> bool:
        """Whether the tiles have been cleared away. `was_hidden` says that that could have gone unseen."""
        pieces = [piece for piece in self.tabletop.pieces.values() if piece.tile and piece.came < self._voice.time - 2]
        kept = {piece.key for piece in self.story.pool} | {
            each.key for move in self.story.of_kind("shown") for each in move.pieces
        }
        gone = [piece.went is not None for piece in pieces if piece.key in kept]
        is_mostly_gone = sum(gone) > 1 and sum(gone) > 0.6 * len(gone)
        return self.tabletop.is_swept or (is_mostly_gone and (was_hidden or self._is_paid()))

    def lost_sight(self, gap: Gap) -> None:
        self._gaps.append(gap)

    def take(self, look: Look) -> None:
        self._reaches = sorted([*self._reaches[-_MOST_REACHES:], *look.reaches], key=lambda reach: reach.end)
        self._showdown.unread = look.unread
        if look.changes:
            self.tabletop.take(look)
        self._is_stale = self._is_stale or bool(look.changes or look.reaches)

    def think(self, at_once: bool = False) -> None:
        """Say whatever can be said by now."""
        now, is_waiting = self._voice.time, self._announcer.is_waiting or self._showdown.is_waiting
        has_news = self._is_stale and not self.has_ended
        if has_news:
            self._explain()
        if has_news or at_once or now - self._read_at >= _READ_THE_LOG:
            self._read_at = now
            shown = [self.clerk.play.deal.players[seat] for seat in self._showdown.shown]
            has_news |= self.log.has_changed(self.story.discards + self.has_ended, shown)
        if has_news or (is_waiting and not self.has_ended and now - self._looked_at >= _LOOK_AGAIN):
            self._is_stale, self._looked_at = False, now
            self._take_fixed() if self.has_ended else self._speak(is_final=False)

    def end(self, mixed_from: float | None) -> None:
        """What was seen before the mixing stands as it is. Only answers and the players' entries count from now on."""
        was_mixed = mixed_from is not None
        if mixed_from is not None:
            self.tabletop.rewind(mixed_from)
        self._explain()
        self._speak(is_final=True)
        is_open = not self.clerk.play.ended and not self._showdown.has_false_win and not self.is_won
        if is_open and not self.is_leavings and (was_mixed or is_wall_out(self.story, self.policy)):
            self._draw()
        for due in self.clerk.dues:
            self.clerk.fix(due.key)
        self.has_ended = True

    def answer(self, id: int, number: int) -> Mapping[int, Tile] | None:
        if (names := self.clerk.answer(id, number)) is not None:
            self._take_fixed() if self.has_ended else self._speak(is_final=False)
        return names

    def dismiss(self, id: int) -> bool:
        found = self._announcer.dismiss(id) or self._showdown.dismiss(id)
        self._is_stale = self._is_stale or found
        return found

    def correct(self, key: int, tile: Tile) -> None:
        self.tabletop.correct(key, tile)
        self._is_stale = True

    def take_back(self) -> None:
        """None of it was play."""
        self._explainer.explain([])
        self._speak(is_final=False)

    def _explain(self) -> None:
        if self._explainer.is_hopeless:
            return
        pieces, deck = self.tabletop.pieces.values(), self.policy.rules.deck
        self._explainer.explain(steps_of(pieces, self._reaches, self._gaps, deck.indicators))
        if self._explainer.is_hopeless and not self._is_paid():
            self._voice.say("lost_track", _NO_SENSE, {"reason": "no_sense"}, sure=False)

    def _draw(self) -> None:
        story, last = self.story, max((move.time for move in self.story.moves), default=0.0)
        is_blind = any(end > last for _, end in self._gaps) or self.clerk.has_question or self._explainer.is_hopeless
        shown = [move for seat, move in self._showdown.shown.items() if seat not in story.out]
        due = draw_due(story, shown, self.clerk.play, self.policy, is_blind, self._voice.time)
        if self.log.keeps or not due.ways[0].guessed:
            if self.log.insist():
                self._speak(is_final=True)
            self._take_fixed()
            self.clerk.take(due)

    def _take_fixed(self) -> None:
        dues = self.clerk.dues
        self.clerk.begin([due.key for due in dues])
        for due in dues:
            self.clerk.take(due)

    def _speak(self, is_final: bool) -> None:
        if self._is_recorded:
            return
        if self._explainer.is_hopeless:
            self._take_fixed()
            return
        for _ in range(2 * self.story.players):  # each hand that is no win changes the explanations
            was_blocked = self.log.is_blocked
            if not self._is_paid():
                self._announcer.update(self._clock_started())
                self._announcer.remark(list(self.policy.remarks(self.story, self.clerk.play)))
            if self._settle(is_final) and was_blocked == self.log.is_blocked:
                break
        has_result = (is_final and self.has_begun) or any(due.key[0] == "win" for due in self.clerk.dues)
        if self.log.is_blocked and has_result and not self._has_said_blocked:
            self._has_said_blocked = True
            self._voice.say("not_recorded", _BLOCKED, {"reason": "last_hand_open"})

    def _is_paid(self) -> bool:
        """Tiles that are pushed about after the last win change nothing."""
        fixed = sum(self.clerk.is_fixed(("win", seat)) for seat in range(self.story.players))
        return fixed >= self.clerk.play.forms.most_winners

    def _settle(self, is_final: bool) -> bool:
        stories, play, shown = self._explainer.within(), self.log.play(), self.story.of_kind("shown")
        known = {due.key: due for due in self.clerk.dues if self._is_paid() or self.clerk.is_fixed(due.key)}
        dues: dict[object, Due] = {}
        if not self._is_paid():
            owed = [
                *move_dues(stories, play, self.policy, is_final),
                *self.policy.dues(self.story, play),
            ]
            is_dealt = not self.log.is_blocked and (self.story.discards > 1 or bool(shown or owed))
            dues = {due.key: due for due in (*(deal_due(stories, play, self.log) if is_dealt else ()), *owed)}
        wins = [("win", move.seat) for move in shown]
        dues |= {key: due for key, due in known.items() if key not in wins}
        self.clerk.begin([*(due.key for due in dues.values()), *self._showdown.keys])
        self._showdown.is_waiting = False
        in_order: list[Due | Move] = [*dues.values(), *shown]
        for each in sorted(in_order, key=lambda each: each.time):
            if isinstance(each, Due):
                self.clerk.take(each)
            elif not self._showdown.settle(each, is_final):
                return False
            elif self.clerk.is_fixed(("win", each.seat)):
                for due in self.clerk.dues:
                    if due.time <= each.time:
                        self.clerk.fix(due.key)
            elif self._showdown.is_waiting and not any(due.key == ("win", each.seat) for due in self.clerk.dues):
                break
        if any(due.key == ("deal",) for due in self.clerk.dues):
            self.clerk.fix(("deal",))
        return True

    def _clock_started(self) -> float | None:
        """The deal is over when the others' arms have come to rest."""
        first = next(iter(self.story.of_kind("discard")), None)
        if first is None:
            return None
        dealer = self.story.sides[first.seat]
        others = [reach.end for reach in self._reaches if reach.side != dealer and reach.end < first.time - 1]
        return max(others, default=self._began)
