"""Decides what each hand that is laid down is: a win, a false win, a loser's, or not yet all there."""

from collections.abc import Sequence
from dataclasses import replace

from ...scoring.patterns import Reason
from ...text import Term, Text
from .clerk import Clerk
from .dues import Due, Way, Weighed
from .events import Event, Voice, code
from .explaining import Explainer
from .owing import is_wall_out
from .pieces import Piece
from .shown import signature
from .story import Key, Move, Story
from .wins import has_drawn, lacks, ways_to_win

_PATIENCE = 3.5  # seconds in which more tiles may come, or a doubtful one be read again
_A_MOMENT = 1.6
_DEAD_WALL = 16  # tiles that a table may leave undrawn, whatever its rules say
_SETTLED = 8.0  # after which the tiles may be pushed about
_ONE_SHOWDOWN = 30.0
_WIDER = 3.0  # explanations that cost this much more still count against a payment
_NEAR = 2.5


class Showdown:
    """For one hand. `unread` are the places that cannot be seen just now."""

    def __init__(self, voice: Voice, explainer: Explainer, clerk: Clerk) -> None:
        self._voice, self._explainer, self._clerk = voice, explainer, clerk
        self._fouls: dict[Key, tuple[object, Event | None]] = {}
        self._no_wins: dict[Key, Due] = {}
        self._known: dict[Key, tuple[object, Due, Weighed]] = {}
        self.unread: Sequence[complex] = ()
        self.is_waiting = False
        self.shown: dict[int, Move] = {}
        """Each seat's hand as it last lay."""

    @property
    def keys(self) -> list[Key]:
        """Of the dues that still stand."""
        moves = self._explainer.stories[0].of_kind("shown")
        return [*(("win", move.seat) for move in moves), *self._no_wins]

    @property
    def has_false_win(self) -> bool:
        return any(event for _, event in self._fouls.values())

    def dismiss(self, id: int) -> bool:
        for key, (tiles, event) in self._fouls.items():
            if event and event.id == id:
                self._voice.retract(event)
                self._fouls[key] = tiles, None
                self._no_wins.pop(key, None)
                return True
        return False

    def settle(self, move: Move, is_final: bool) -> bool:
        """False if the hand must be gone through again: it is no win, or the deal has yet to be settled."""
        story, setting, key = self._explainer.stories[0], self._explainer.setting, ("win", move.seat)
        slip = "false_win", move.seat, move.before.discards
        self.shown[move.seat] = move
        if self._clerk.is_fixed(key) and (fixed := next(due for due in self._clerk.dues if due.key == key)):
            self._clerk.take(fixed)
            return True
        if signature(move) in setting.no_wins:
            if slip in self._no_wins:
                # If the others play on without this player, what they win depends on it.
                self._clerk.take(self._no_wins[slip]._replace(optional=self._plays_on(story, move)))
            return True
        is_late = setting.is_over(move.before) or self._others_have_won(move.seat)
        if move.seat in move.before.out or (is_late and not self._may_share(move)):
            return True
        waited = self._voice.time - max(piece.seen for piece in move.pieces)
        is_ripe = is_final or waited > (_PATIENCE if self._may_grow(move) else _A_MOMENT)
        due, weighed = self._weighed(move, is_late)
        if not is_ripe and not self._is_plain(move, weighed):
            self.is_waiting = True
            return True
        follows_another = self._follows_another(story, move)
        is_excused = is_late or follows_another or self._is_shown_at_a_draw(move) or move.act.found
        is_excused = is_excused or setting.policy.may_show(move.before, move)
        is_guess = weighed.way is None or weighed.way.guessed
        if weighed.way and not (is_guess and (is_late or follows_another)):
            self._forgive(slip)
            if self._clerk.log.insist():
                return False
            self._clerk.take(due)
            if weighed.sure or waited > _SETTLED:
                self._clerk.fix(key)
            self.is_waiting = self.is_waiting or not self._clerk.is_fixed(key)
            return True
        self._clerk.withdraw(key)
        if not is_excused and not self._another_wins(story, move):
            self._no_win(move, slip, due, weighed.against)
        self._explainer.rule_out(signature(move))
        return False

    def _may_grow(self, move: Move) -> bool:
        short = lacks(move, self._explainer.setting.policy)
        return bool(self.unread) or short > 1 or (short == 1 and move.before.turn == move.seat)

    def _is_shown_at_a_draw(self, move: Move) -> bool:
        story, policy = move.before, self._explainer.setting.policy
        is_fetched = bool(story.offer and any(piece.went is not None for piece in story.offer.pieces))
        claims_nothing = lacks(move, policy) > 0 and not is_fetched
        return is_wall_out(story, policy, _DEAD_WALL * claims_nothing)

    def _plays_on(self, story: Story, move: Move) -> bool:
        later = (each for each in story.of_kind("discard", seat=move.seat) if each.time > move.time)
        return self._clerk.play.forms.most_winners == 1 or any(later)

    def _others_have_won(self, seat: int) -> bool:
        others = (other for other in range(len(self._clerk.play.deal.players)) if other != seat)
        return sum(self._clerk.is_fixed(("win", other)) for other in others) >= self._clerk.play.forms.most_winners

    def _may_share(self, move: Move) -> bool:
        offer = move.before.offer
        return self._clerk.play.forms.shared_discards and offer is not None and offer.seat != move.seat

    def _is_clear(self, move: Move) -> bool:
        return not (move.before.offer and self._is_hidden(move.before.offer.pieces))

    def _weighed(self, move: Move, is_late: bool) -> tuple[Due, Weighed]:
        """It is asked for several times a second while we wait, and takes long."""
        play = self._clerk.play
        basis = self._explainer.version, is_late, self._is_clear(move), play.deal, [each.said for each in play.records]
        if (known := self._known.get(move.key)) is None or known[0] != basis:
            due = self._due(move, is_late)
            known = self._known[move.key] = basis, due, self._clerk.weigh(due)
        return known[1:]

    def _due(self, move: Move, is_late: bool) -> Due:
        keys, play = {piece.key for piece in move.pieces}, self._clerk.play
        found: dict[str, Way] = {}
        for story in self._explainer.within(_WIDER):
            for twin in story.of_kind("shown"):
                if keys.intersection(piece.key for piece in twin.pieces):
                    for way in ways_to_win(story, twin, play, self._explainer.setting.policy, self._is_clear(twin)):
                        found.setdefault(repr((way.entry, way.guessed, way.names, way.barred)), way)
        ways = [way for way in found.values() if not is_late or (way.entry and way.entry.get("same_discard"))]
        if any(play.deal.players[seat] not in play.winners for seat in move.before.out if not is_late):
            ways = [way._replace(guessed=True) for way in ways]  # someone has stopped playing, for no known reason
        player = play.deal.players[move.seat]
        doubt = Text("Did {player} win with these tiles?").format(player=player)
        return Due(
            ("win", move.seat), move.time, ways, doubt, move.pieces, move.seat, {"kind": "win", "winner": player}
        )

    def _is_hidden(self, pieces: Sequence[Piece]) -> bool:
        return any(abs(piece.place - place) < _NEAR for piece in pieces if piece.went is None for place in self.unread)

    def _is_plain(self, move: Move, weighed: Weighed) -> bool:
        """Whether nothing that may yet be seen would change it."""
        if weighed.way is None or weighed.way.guessed or not (weighed.sure or all(each.sure for each in move.pieces)):
            return False
        is_short = lacks(move, self._explainer.setting.policy) > 0
        may_draw = has_drawn(move) or (move.before.turn == move.seat and self._is_hidden(move.pieces))
        return not (is_short and may_draw)

    def _follows_another(self, story: Story, move: Move) -> bool:
        """Losers show their hands too, once someone has."""
        others = (each for each in story.of_kind("shown") if each.seat != move.seat)
        return any(
            each.before.discards == move.before.discards and 0 <= move.time - each.time < _ONE_SHOWDOWN
            for each in others
        )

    def _another_wins(self, story: Story, move: Move) -> bool:
        """A loser's tiles may be read before the winner's, whose arms are still over them."""
        later = (each for each in story.of_kind("shown") if each.seat != move.seat and each.time >= move.time)
        policy = self._explainer.setting.policy
        for other in later:
            other = replace(other, before=move.before)
            ways = ways_to_win(story, other, self._clerk.play, policy, is_clear=True)
            if self._clerk.weigh(Due(("win", other.seat), other.time, ways, Text("Who won?"))).way:
                return True
        return False

    def _no_win(self, move: Move, slip: Key, due: Due, against: Reason | None) -> None:
        """Only tiles that were all plainly read are called a false win."""
        if slip in self._fouls:
            return
        player = self._clerk.play.deal.players[move.seat]
        offer = move.before.offer
        pieces = (*move.pieces, *(offer.pieces if offer and lacks(move, self._explainer.setting.policy) else ()))
        is_read = all(piece.sure for piece in pieces) and move.seat not in move.before.unclear
        if offer and len(pieces) > len(move.pieces) and any(piece.went is not None for piece in offer.pieces):
            is_read = is_read and all(piece.tile is not offer.tile for piece in move.pieces)  # or one was missed
        turn = move.before.turn
        has_play_gone_on = turn is None or (turn != move.seat and move.before.sides[turn] in move.act.suspects)
        if against is None or not is_read or move.act.blind or (has_play_gone_on and len(pieces) > len(move.pieces)):
            doubt = Text("{player} laid down tiles that could not be read as a win. If it was one, enter it by hand.")
            self._no_wins[slip] = due._replace(key=slip, ways=(), doubt=doubt.format(player=player), optional=True)
        else:
            text = Text("False win by {player}. {why}").format(player=Term("player", player), why=against.text)
            fields = {
                "seat": code(move.seat, move.before.players),
                "reason": "false_win",
                "why": against.id,
                "of": None,
            }
            self._fouls[slip] = signature(move), self._voice.say("foul", text, fields, True, move.time, move.pieces)
            self._no_wins.pop(slip, None)
            if self._clerk.log.keeps:
                ways = [Way({"kind": "false_win", "player": player}, guessed=True)]
                doubt = Text("Record a false win by {player}?").format(player=player)
                self._no_wins[slip] = Due(slip, move.time, ways, doubt, move.pieces, move.seat, optional=True)

    def _forgive(self, slip: Key) -> None:
        """More tiles have come, and make a win after all."""
        self._no_wins.pop(slip, None)
        self._clerk.withdraw(slip)
        if event := self._fouls.pop(slip, (None, None))[1]:
            self._voice.retract(event)
