"""Squares the kongs in a hand that is shown with those in the log, so that each is paid exactly once."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ...errors import TilesightError
from ...text import Text
from ...tiles.hand import Hand, Meld
from ...tiles.tile import Tile
from ..entries.entry import Entry
from ..entries.moves import Kong, Win, shares_discard
from ..entries.questions import Answer, NeedToKnowError
from .kongs import ask_feeder, timed
from .play import Play
from .played import Move


def _face(meld: Meld) -> Tile:
    return meld.groups[0].tile


def _pair_off(play: Play, player: str, hand: Hand, by_kind: bool) -> tuple[dict[Meld, Move[Kong]], list[Move[Kong]]]:
    """The hand's kongs that the log has, and the player's logged kongs that the hand does not show."""
    spare = play.of_kind(Kong, player)
    found: dict[Meld, Move[Kong]] = {}
    for by_tile in (True, False):
        for meld in hand.kongs:
            for kong in spare:
                same_tile = kong.entry.tile is (_face(meld) if by_tile else None)
                if meld not in found and same_tile and (meld.concealed == kong.entry.concealed or not by_kind):
                    found[meld] = kong
                    spare.remove(kong)
                    break
    return found, spare


def agrees_with_log(play: Play, player: str, hand: Hand) -> bool:
    """Whether the hand shows every kong that the log has for its player."""
    return not _pair_off(play, player, hand, by_kind=True)[1]


def fifth_copies(play: Play, player: str, hand: Hand) -> list[Text]:
    """A note for each tile of a winning hand that another player has all four of, unless that is still secret."""
    message = Text("{player} has a kong of {tile} (entry {id}), so this hand cannot hold one too; check both.")
    return [
        message.format(player=kong.player, tile=kong.tile.name, id=record.id)
        for kong, record in play.of_kind(Kong)
        if kong.player != player and not play.rules.deck.jokers and kong.tile and kong.tile in hand.tiles
        if record.masked is None or len(play.winners) + 1 >= play.forms.most_winners
    ]


def log_kongs_of(
    play: Play, player: str, hand: Hand, shown_by: Entry, told: Sequence[Mapping[str, object]], kinds_known: bool
) -> list[Text]:
    """Fill in the tiles of the player's logged kongs from their hand, and add the kongs that the log lacks.

    `told` is the field `kongs` of the entry that shows the hand. Returns notes.
    """
    logged, missing = _pair_off(play, player, hand, kinds_known)
    if missing:
        text = Text(
            "The log has a kong by {player} (entry {id}) that this hand does not show; check the hand, or correct"
            " that entry."
        ).format(player=player, id=missing[0].record.id)
        if not play.editing:
            raise TilesightError("kong_not_in_hand", text)
        return [text]
    for meld, (kong, record) in logged.items():
        if not kong.tile:
            play.amend(Move(replace(kong, tile=_face(meld)), record))
    for meld in hand.kongs:
        if meld not in logged and play.table.side_payments.kongs_pay:
            answered = [play.forms.read_as(Kong, {"player": player, **each}) for each in told]
            kong = _unlogged(play, player, meld, answered, _fed_by(shown_by, hand, meld))
            _imply(play, kong, shown_by, [each for each in answered if each.tile is not kong.tile])
    return []


def _fed_by(entry: Entry, hand: Hand, meld: Meld) -> str | None:
    """Who fed a kong, if the win says so with the fact that a lone hand uses. Its owner stands for nobody."""
    feeders = entry.facts.get("kong_fed_by") if isinstance(entry, Win) else None
    return dict(zip((kong for kong in hand.kongs if kong.exposed), feeders or (), strict=False)).get(meld)


def _unlogged(play: Play, player: str, meld: Meld, answered: Sequence[Kong], fed_by: str | None) -> Kong:
    kong = {each.tile: each for each in answered}.get(_face(meld)) or play.forms.read_as(Kong, {"player": player})
    how = kong.how or ("added" if fed_by == player else "exposed")
    feeder = kong.feeder or (None if fed_by == player else fed_by)
    if meld.concealed or how == "concealed":
        how, feeder = "concealed" if meld.concealed else "exposed", None
    return replace(kong, player=player, tile=_face(meld), how=how, feeder=feeder)


def _imply(play: Play, kong: Kong, shown_by: Entry, others: Sequence[Kong]) -> None:
    wins_on_same_discard = 1 + play.of_kind(Win)[-1].entry.same_discard if shares_discard(shown_by) else 0
    try:
        ask_feeder(play, kong)
        play.imply(timed(play, kong, wins_on_same_discard))
    except NeedToKnowError as need:
        answers = []
        for label, way, given in need.question.answers:
            entry = shown_by.to_json() | {"kongs": [*map(Kong.to_json, others), way]}
            field = "kong_after" if "after_wins" in given else "kong"
            answers.append(Answer(label, entry, {field: {str(kong.tile): value for value in given.values()}}))
        raise NeedToKnowError(need.question._replace(answers=tuple(answers))) from None
