"""Says each move once the explanations agree on it, takes back what they drop, and calls fouls and clocks."""

from collections.abc import Sequence

from ...text import Term, Text, one_after_another
from ..procedure.clocks import Clocks
from .events import Event, Voice, code
from .explaining import Explainer
from .policy import Remark
from .story import CLAIMS, Key, Move, Story

_FOR_AGREEMENT, _FOR_THE_REST, _FOR_A_WIN = 0.5, 3.0, 3.0  # seconds waited
_LATELY, _CONFUSED = 4, 6.0  # so many moves, and the cost of explaining them
_STILL_LIKELY = 0.8  # a move is not taken back while an explanation this near the best has it
_LINES = {
    "discard": Text("{player} discards {tiles}."),
    "chow": Text("{player} chows {tiles} from {feeder}."),
    "pung": Text("{player} pungs {tiles} from {feeder}."),
    "claimed": Text("{player} kongs {tiles} from {feeder}."),
    "added": Text("{player} adds {tiles} to a pung."),
    "flower": Text("{player} sets aside {tiles}."),
    "indicator": Text("{tiles} is turned up on the wall."),
}
_CONCEALED = Text("{player} lays a concealed kong.")
_UNFED = Text("{player} lays a set with {tiles}.")
_MISSED = Text("A move of {player}'s was not seen. Play on.")


class Announcer:
    """For one hand."""

    def __init__(self, voice: Voice, explainer: Explainer, clocks: Clocks) -> None:
        self._voice, self._explainer, self._clocks = voice, explainer, clocks
        self._told: dict[Key, tuple[Move, Event]] = {}
        self._called: dict[Key, Event | None] = {}
        self._remarks: dict[Key, Event] = {}
        self._timed: set[Key] = set()
        self.is_waiting = False

    def update(self, clock_started: float | None) -> None:
        """`clock_started` is when the deal was over, if that was seen."""
        best, rivals = self._explainer.stories[0], self._explainer.within()
        self._take_back({move.said for story in self._explainer.within(_STILL_LIKELY) for move in story.moves})
        self.is_waiting = False
        for move in best.moves:
            if move.kind == "shown" or move.act.found:
                continue
            if move.key not in self._told:
                is_agreed = all(any(each.said == move.said for each in story.moves) for story in rivals)
                if not self._is_ripe(move, best, is_agreed):
                    self.is_waiting = True
                    break
                self._told[move.key] = move, self._tell(move, is_agreed)
            if self._told[move.key][0].said == move.said:
                self._call_foul(move, best, rivals)
                self._call_clock(move, rivals, clock_started)

    def remark(self, remarks: Sequence[Remark]) -> None:
        standing = {each.key: each for each in remarks if each.move.key in self._told}
        for key in [key for key in self._remarks if key not in standing]:
            self._voice.retract(self._remarks.pop(key))
        for key, (_, kind, text, move) in standing.items():
            if key not in self._remarks:
                fields = {"seat": code(move.seat, move.before.players), "of": self._told[move.key][1].id}
                self._remarks[key] = self._voice.say(kind, text, fields, at=move.time)

    def dismiss(self, id: int) -> bool:
        for key, event in self._called.items():
            if event and event.id == id:
                self._called[key] = None
                self._voice.retract(event)
                return True
        return False

    def _take_back(self, standing: set[Key]) -> None:
        fouls = {move.key for story in self._explainer.within() for move in story.moves if move.foul}
        for key, (move, event) in reversed(list(self._told.items())):
            is_dropped = move.said not in standing
            if (foul := self._called.get(key)) and (is_dropped or key not in fouls):
                self._voice.retract(foul)
                del self._called[key]
            if is_dropped:
                self._voice.retract(event)
                del self._told[key]

    def _is_ripe(self, move: Move, best: Story, is_agreed: bool) -> bool:
        waited = self._voice.time - max(piece.seen for piece in move.act.pieces)
        if move.kind == "missed":
            return is_agreed or waited > _FOR_AGREEMENT
        if move.kind == "kong" and not move.tile and not best.discards:
            return False
        if best.is_unfinished(move):
            is_one_face = move.how == "concealed" and len(move.pieces) == 1  # or a winning tile, laid first
            return waited > _FOR_THE_REST and not is_one_face
        return is_agreed or waited > _FOR_AGREEMENT

    def _tell(self, move: Move, is_agreed: bool) -> Event:
        setting, players = self._explainer.setting, move.before.players
        player = setting.name(move.seat)
        fields: dict[str, object] = {"seat": code(move.seat, players)}
        if move.kind == "missed":
            return self._voice.say("lost_track", _MISSED.format(player=player), fields, False, move.time)
        fields["tile"] = move.tile and str(move.tile)
        if move.kind in CLAIMS:
            fields["from"] = code(move.feeder, players)
        if move.tiles:
            fields["tiles"] = list(map(str, move.tiles))
        if move.how:
            fields["how"] = "claimed" if move.how == "exposed" else move.how
        if move.kind == "indicator":
            del fields["seat"]
        line = move.text or (_CONCEALED if move.how == "concealed" else _LINES.get(move.how or move.kind, _UNFED))
        if move.feeder is None and (move.how or move.kind) in ("chow", "pung", "claimed"):
            line = _UNFED
        shown = [move.tile] if move.tile else move.tiles
        tiles = one_after_another(tile.term for tile in shown) if shown else ""
        feeder = "" if move.feeder is None else setting.name(move.feeder)
        text = line.format(player=player, tiles=tiles, feeder=feeder)
        is_read = move.kind in CLAIMS or all(piece.sure for piece in move.pieces)
        return self._voice.say(
            move.kind, text, fields, is_agreed and is_read and not move.guessed, move.time, move.pieces
        )

    def _call_foul(self, move: Move, best: Story, rivals: Sequence[Story]) -> None:
        if not move.foul or move.key in self._called or _follows_confusion(move):
            return
        if move not in best.moves[-2 * _LATELY :]:  # hindsight accuses nobody
            return
        if not all(any(each.said == move.said and each.foul for each in story.moves) for story in rivals):
            return
        # Any set may be made with a winning tile, and some lay that set before the rest of their hand.
        waited = self._voice.time - max(piece.seen for piece in move.act.pieces)
        if move.kind in CLAIMS and move is best.moves[-1] and waited < _FOR_A_WIN:
            self.is_waiting = True
            return
        fields = {"seat": code(move.seat, best.players), "reason": move.foul.id, "of": self._told[move.key][1].id}
        player = Term("player", self._explainer.setting.name(move.seat))
        text = Text("Foul by {player}. {why}").format(player=player, why=move.foul.text)
        self._called[move.key] = self._voice.say("foul", text, fields, at=move.time, pieces=move.pieces)

    def _call_clock(self, move: Move, rivals: Sequence[Story], clock_started: float | None) -> None:
        """A turn runs from the last discard to one's own. It is not timed if any of it was missed."""
        story = move.before
        if move.kind != "discard" or move.key in self._timed:
            return
        self._timed.add(move.key)
        last = next((each for each in reversed(story.moves) if each.kind in ("discard", "missed", "shown")), None)
        if last is None:
            since, limit = clock_started if story.from_the_start else None, self._clocks.first_discard
        else:
            since, limit = last.time if last.kind == "discard" else None, self._clocks.turn
        is_plain = not (move.guessed or move.foul or move.act.blind or story.excused)
        if since is None or limit is None or (seconds := round(move.time - since, 1)) <= limit or not is_plain:
            return
        if all(any(each.said == move.said for each in rival.moves) for rival in rivals):
            text = Text("{player} took {seconds} seconds, and {limit} are allowed. There is no penalty.")
            text = text.format(player=self._explainer.setting.name(move.seat), seconds=round(seconds), limit=limit)
            fields = {"seat": code(move.seat, story.players), "seconds": seconds, "of": self._told[move.key][1].id}
            self._called["slow", move.key] = self._voice.say("slow", text, fields, at=move.time)


def _follows_confusion(move: Move) -> bool:
    """Nobody is accused just after moves that made little sense."""
    costs = [each.before.cost for each in move.before.moves[-_LATELY:]]
    return bool(costs) and costs[-1] - costs[0] > _CONFUSED
