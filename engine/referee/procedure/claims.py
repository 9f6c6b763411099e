"""Who gets a discard, given the calls that were made on it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ...scoring.patterns import Reason
from ...text import Text, listed
from ...tiles.hand import Hand
from ...tiles.tile import Tile
from ..entries.values import FactValues
from ..judging.play import Play
from ..judging.wins import ROBBING
from . import legality
from .clocks import Clocks

CLAIMS = {
    "win": Text("win", context="call"),
    "kong": Text("kong"),
    "pung": Text("pung"),
    "chow": Text("chow"),
    "pass": Text("pass"),
}
SOURCES = {
    "discard": Text("A discard"),
    "added_kong": Text("A tile being added to a pung"),
    "concealed_kong": Text("A concealed kong"),
}
_RANK = {"win": 0, "kong": 1, "pung": 1, "chow": 2}


@dataclass(frozen=True)
class Call:
    """`at` is in seconds after the discard. With a `hand`, the call is also checked against its tiles."""

    player: str
    claim: str
    at: float | None = None
    hand: Hand | None = None
    facts: FactValues = field(default_factory=dict)


@dataclass(frozen=True)
class Discard:
    """The tile on offer. `wall` counts the tiles left, and `next_drew_at` is when the next player drew."""

    player: str
    tile: Tile | None = None
    source: str = "discard"
    wall: int | None = None
    next_drew_at: float | None = None


class Ruling(NamedTuple):
    """The calls that stand, and who draws from the wall next. It is not `final` while a better call could come."""

    granted: Sequence[Call]
    refused: Sequence[tuple[Call, Reason]]
    text: Text
    draws_next: str | None
    final: bool


def rule_on_claims(
    play: Play, discard: Discard, calls: Sequence[Call], clocks: Clocks, now: float | None = None
) -> Ruling:
    play.require_active(discard.player)
    refused: list[tuple[Call, Reason]] = []
    legal = []
    for call in calls:
        if call.claim == "pass":
            if call.hand and (reason := legality.against_passing(play, discard.wall)):
                win = replace(call, claim="win", at=None)
                if not _against(play, discard, win):
                    refused.append((call, reason))
                    legal.append(win)
        elif reason := _against(play, discard, call):
            refused.append((call, reason))
        else:
            legal.append(call)
    lateness = [(call, _too_late(call, legal, discard, clocks)) for call in legal]
    refused += [(call, reason) for call, reason in lateness if reason]
    order = play.in_turn_from(discard.player)
    standing = sorted(
        {(call.player, call.claim): call for call, reason in lateness if not reason}.values(),
        key=lambda call: (_RANK[call.claim], order.index(call.player)),
    )
    granted = standing[:1]
    if granted and granted[0].claim == "win":
        wins = [call for call in standing if call.claim == "win"]
        granted = wins[: play.table.claims.wins_that_stand(len(wins))]
    answered = {call.player for call in calls} >= set(play.active) - {discard.player}
    final = now is None or answered or (clocks.claim is not None and now >= clocks.claim)
    if standing and not granted:
        why = Reason("too_many_winners", Text("So many wins on one discard end the hand as a draw."))
        return Ruling([], [*refused, *((call, why) for call in standing)], why.text, None, final)
    refused += [(call, _outranked(call, granted[0], discard)) for call in standing if call not in granted]
    return Ruling(granted, refused, *_outcome(play, discard, granted), final)


def _against(play: Play, discard: Discard, call: Call) -> Reason | None:
    if call.player == discard.player:
        return Reason("own_tile", Text("Nobody may claim their own tile."))
    if reason := legality.has_left(play, call.player):
        return reason
    facts = call.facts
    if discard.source != "discard":
        if discard.source == "concealed_kong" or not play.table.claims.kongs_can_be_robbed:
            return Reason("cannot_rob", Text("That kong cannot be robbed."))
        if call.claim != "win":
            return Reason("only_to_win", Text("A kong may be robbed only to win."))
        facts = {**facts, ROBBING: True} if ROBBING in play.rules.fact_by_id else facts
    if call.claim == "win":
        return legality.against_win(play, call.player, discard.player, discard.tile, call.hand, facts)
    if call.claim == "chow":
        return legality.against_chow(play, call.player, discard.player, discard.tile, call.hand)
    if call.claim == "kong" and (reason := legality.against_any_kong(play, discard.wall)):
        return reason
    return legality.against_set(play, call.player, call.claim, discard.tile, call.hand)


def _too_late(call: Call, legal: Sequence[Call], discard: Discard, clocks: Clocks) -> Reason | None:
    """A chow is meant to be called slowly, so the claim clock does not run against it."""
    if call.at is None or not clocks.is_late(call.at):
        return None
    rivals = [
        other
        for other in legal
        if other.player != call.player
        and (not clocks.is_late(other.at) or (other.claim == "chow" and (other.at or 0) <= call.at))
    ]
    if discard.next_drew_at is not None and discard.next_drew_at <= call.at:
        why = Text("the next player had drawn")
    elif rivals and call.claim != "chow":
        why = Text("{name} called in time").format(name=rivals[0].player)
    else:
        return None
    text = Text("It came after {at} seconds, past the {limit} allowed, and {why}.")
    return Reason("late", text.format(at=call.at, limit=clocks.claim, why=why))


def _outranked(call: Call, best: Call, discard: Discard) -> Reason:
    if _RANK[call.claim] == _RANK[best.claim]:
        text = Text("{name} is nearer in turn after {discarder}.")
        return Reason("further", text.format(name=best.player, discarder=discard.player))
    text = Text("A {best} comes before a {claim}.")
    return Reason("outranked", text.format(best=CLAIMS[best.claim], claim=CLAIMS[call.claim]))


def _outcome(play: Play, discard: Discard, granted: Sequence[Call]) -> tuple[Text, str | None]:
    """What happens now, and who draws from the wall next."""
    names = tuple(call.player for call in granted)
    claim = granted[0].claim if granted else None
    if claim == "win" and len(play.winners) + len(names) >= play.forms.most_winners:
        draws = None
    else:
        draws = legality.next_after(play, names[-1] if names else discard.player, names if claim == "win" else ())
    if claim == "win":
        won = Text("{names} wins") if len(names) == 1 else Text("{names} win, and {payer} pays each")
        won = won.format(names=listed(names), payer=discard.player)
        void = Text(" The kong is void.") if discard.source != "discard" else ""
        then = Text("Play goes on, and {next} draws.") if draws else Text("The hand is over.")
        text = Text("{won}.{void} {then}").format(won=won, void=void, then=then.format(next=draws))
        return text, draws
    if claim == "kong":
        text = Text("{name} makes the kong, takes a replacement and discards; then {next} draws.")
    elif claim:
        text = Text("{name} takes it for a {claim} and discards; then {next} draws.")
    elif discard.source == "discard":
        text = Text("Nobody takes it, and {next} draws.")
    else:
        text = Text("The kong stands, and {maker} takes a replacement.")
    fields = {"name": listed(names), "claim": CLAIMS.get(claim or ""), "next": draws, "maker": discard.player}
    return text.format(**fields), draws
