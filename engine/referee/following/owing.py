"""What the explanations of a hand owe its log, apart from wins: who dealt, kongs, a game's own entries, and a draw."""

from collections.abc import Iterator, Mapping, Sequence

from ...errors import TilesightError
from ...text import Term, Text
from ...tiles.hand import Hand
from ..judging.play import Play
from .dues import Due, Way
from .logs import Log
from .policy import Following
from .shown import shown_tiles
from .story import Move, Story
from .wins import concealed_kongs

_WHO_DEALT = Text("Who dealt this hand?")


def deal_due(stories: Sequence[Story], play: Play, log: Log) -> Iterator[Due]:
    """The first to discard is the dealer. Nothing on the table shows the round, or how often the deal has stayed."""
    story, names = stories[0], play.deal.players
    seen = [names[each.dealer] for each in stories] if story.from_the_start or log.sound else [play.dealer, *names]
    if not story.from_the_start and log.sound:
        return
    dealers = list(dict.fromkeys(seen[:1] if log.sound and seen[0] == play.dealer else seen))
    is_new_round = play.forms.has_rounds and names.index(dealers[0]) < names.index(play.dealer)
    is_unknown = not log.sound and (play.table.dealing.counts_repeats or (is_new_round and log.keeps))
    if dealers == [play.dealer] and not is_unknown:
        return
    if log.stated:
        dealers = list(dict.fromkeys([play.dealer, *dealers]))
    ways = [
        Way(None if name == play.dealer else {"kind": "deal", "dealer": name}, {_WHO_DEALT: Term("player", name)}, True)
        for name in dealers
    ]
    if len(ways) == 1 and not is_unknown:
        ways = [ways[0]._replace(guessed=False)]
    doubt = Text("The last hand was not recorded. With {player} dealing, are the round and the repeats still right?")
    yield Due(("deal",), -1.0, ways, doubt.format(player=dealers[0]))


def move_dues(stories: Sequence[Story], play: Play, policy: Following, has_ended: bool) -> Iterator[Due]:
    """A move on which the explanations differ waits for them to agree, until a hand is laid down after it."""
    best = stories[0]
    last_shown = max((move.time for move in best.of_kind("shown")), default=-1.0)
    for move in best.moves:
        is_final = has_ended or move.time < last_shown
        ways = policy.entries_for(move, play)
        if not ways or (best.is_unfinished(move) and not is_final):
            continue
        if move.kind == "kong" and not move.tile and not best.discards and not is_final:
            continue
        rivals = [next((each for each in story.moves if each.key == move.key), None) for story in stories]
        others = [each for each in rivals if not each or each.said != move.said]
        if others and not is_final and move is best.moves[-1]:
            continue
        is_paid = move.kind != "kong" or play.table.side_payments.kongs_pay
        if is_paid and (others or move.foul or move.guessed):
            ways = _in_doubt(move, ways, others, play, policy)
        doubt = Text("Did {player} make this move as the camera saw it?").format(player=play.deal.players[move.seat])
        yield Due((move.kind, move.key[0]), move.time, ways, doubt, move.pieces, move.seat)


def _in_doubt(
    move: Move, ways: Sequence[Way], others: Sequence[Move | None], play: Play, policy: Following
) -> list[Way]:
    player = play.deal.players[move.seat]
    stands = Text("Does {player}'s kong count?") if move.kind == "kong" else Text("Does {player}'s move count?")
    stands, fed = stands.format(player=player), Text("Whose discard was it?")
    found = []
    for each, its_ways in ((move, ways), *((each, policy.entries_for(each, play) if each else []) for each in others)):
        feeder = {} if not each or each.feeder is None else {fed: Term("player", play.deal.players[each.feeder])}
        found += [way._replace(choices={**way.choices, stands: Text("Yes"), **feeder}) for way in its_ways]
        found += [] if its_ways else [Way(None, {stands: Text("No")})]
    return [*found, Way(None, {stands: Text("No")})] if move.foul or (move.guessed and move.feeder is None) else found


def draw_due(story: Story, shown: Sequence[Move], play: Play, policy: Following, is_blind: bool, time: float) -> Due:
    """It is sure only if the wall was counted out."""
    entry = policy.draw(story, play, _hands_of(shown, play, policy))
    if (kongs := concealed_kongs(story, None, play)) and entry["kind"] == "draw":
        entry = entry | {"shown": kongs}
    is_sure = is_wall_out(story, policy) and not is_blind and not story.strays
    doubt = Text("The tiles were mixed, and no win was seen. Was the hand drawn?")
    return Due(("draw",), time, [Way(entry, guessed=not is_sure)], doubt)


def is_wall_out(story: Story, policy: Following, kept_back: int = 0) -> bool:
    left = policy.wall_left(story) - policy.flowers_unproven(story) - story.slack
    return left <= policy.drawn_unseen(story.players) + max(kept_back - policy.never_drawn(story.players), 0)


def _hands_of(shown: Sequence[Move], play: Play, policy: Following) -> Mapping[str, Hand]:
    hands = {}
    for move in shown:
        loose, melds, _ = shown_tiles(move.before, move.seat, move.pieces, policy.rules.hand_size)
        try:
            hand = Hand(tuple(piece.tile for piece in loose if piece.tile), tuple(meld.meld() for meld in melds))
        except TilesightError:
            continue
        if hand.size == policy.rules.hand_size - 1 and all(piece.sure for piece in loose):
            hands[play.deal.players[move.seat]] = hand
    return hands
