"""Declaring ready in a kept game, after which a kong must leave the waits as they are."""

from dataclasses import dataclass, replace
from typing import Annotated

from ...referee.entries.entry import Entry, Field, player_field
from ...referee.entries.moves import Kong
from ...referee.entries.questions import refusal
from ...referee.judging.play import Judgement, Play
from ...referee.judging.played import Played
from ...scoring.patterns import Reason
from ...scoring.ruleset import RuleSet
from ...scoring.waits import completing_tiles
from ...text import OR, Text, listed
from ...tiles.hand import Hand, Meld
from ...tiles.tile import COPIES, Tile
from .facts import DECLARATIONS, NOT_DECLARED, Declaration


@dataclass(frozen=True, kw_only=True)
class Ready(Entry):
    """Changchun: record a ready declaration."""

    kind, title = "ready", Text("Declare ready")

    player: Annotated[str, player_field(Text("Who declared ready?"))]
    declared: Annotated[
        tuple[str, ...],
        Field(
            Text("Declared ready as"),
            Text("What did they name?"),
            Declaration({id: name for id, name in DECLARATIONS.items() if id not in NOT_DECLARED}),
        ),
    ] = ()


def judge_ready(play: Play, entry: Ready) -> Judgement:
    player = entry.player
    play.require_alive(player)
    if play.of_kind(Ready, player):
        raise refusal(
            "already_ready",
            Text("{player} has already declared ready in this hand, and a declaration cannot be raised."),
            player=player,
        )
    named = listed(DECLARATIONS[id] for id in entry.declared)
    text = Text("{player} declared ready: {named}") if entry.declared else Text("{player} declared ready")
    return Judgement(text.format(player=player, named=named))


def against_kong(rules: RuleSet, tile: Tile, hand: Hand) -> Reason | None:
    """For a declared player's hand, with or without the kong's fourth tile."""
    before = hand.without(tile) if hand.size == rules.hand_size else hand
    melds = (*(meld for meld in before.melds if set(meld.tiles) != {tile}), Meld((tile,) * COPIES))
    after = Hand(tuple(each for each in before.loose if each is not tile), melds)
    if not before.size == after.size == rules.hand_size - 1:
        raise refusal(
            "tile_count",
            Text("After declaring ready a kong must leave the waits unchanged; give the whole hand to check that."),
        )
    if change := _change(rules, before, after):
        text = Text("After declaring ready a kong must leave the waits unchanged, and this one {change}.")
        return Reason("changes_waits", text.format(change=change))
    return None


def kongs_that_changed_waits(play: Played, player: str, hand: Hand) -> list[Text]:
    """Notes on a winning hand. They are not refusals, since a kong may have been typed later than it was made."""
    declared = play.of_kind(Ready, player)
    if not declared or not hand.winning:
        return []
    since = play.records[play.records.index(declared[0].record) :]
    notes, after = [], hand.without(hand.winning)
    for kong, record in reversed(play.of_kind(Kong, player)):
        meld = next((meld for meld in after.kongs if meld.tiles[0] is kong.tile), None)
        if not meld or record not in since or record.implied_by or kong.how not in ("claimed", "concealed"):
            continue
        others = tuple(each for each in after.melds if each is not meld)
        before = replace(after, standing=after.standing + meld.tiles[1:], melds=others)
        if change := _change(play.rules, before, after):
            note = Text(
                "The kong in entry {id} {change}, which is not allowed if {player} made it after declaring ready."
            )
            notes.append(note.format(id=record.id, change=change, player=player))
        after = before
    return notes


def _change(rules: RuleSet, before: Hand, after: Hand) -> Text | None:
    old, new = completing_tiles(rules, before), completing_tiles(rules, after)
    if old == new:
        return None
    was, now = (listed(waits, OR) if waits else Text("nothing") for waits in (old, new))
    return Text("changes the wait from {was} to {now}").format(was=was, now=now)
