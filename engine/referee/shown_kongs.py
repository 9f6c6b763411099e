"""Squares the kongs in a hand that is shown with those in the log, so that each is paid exactly once."""

from dataclasses import replace

from ..text import Text
from ..tiles.hand import Hand, Meld
from ..tiles.tile import Tile
from .kongs import ask_feeder, ask_when, tile_of
from .log import Entry, Record
from .play import Play
from .questions import NeedToKnowError, refusal


def _face(meld: Meld) -> Tile:
    return meld.groups[0].tile


def _pair_off(
    play: Play, player: str, hand: Hand, by_kind: bool
) -> tuple[list[tuple[Meld, Record | None]], list[Record]]:
    """Each kong of the hand with its record if it has one, and the player's kongs that the hand does not show."""
    spare = play.of_kind("kong", player)
    found: dict[Meld, Record] = {}
    for by_tile in (True, False):
        for meld in hand.kongs:
            for record in spare:
                same_kind = meld.concealed == (record.entry["how"] == "concealed")
                same_tile = tile_of(record.entry) is (_face(meld) if by_tile else None)
                if meld not in found and same_tile and (same_kind or not by_kind):
                    found[meld] = record
                    spare.remove(record)
                    break
    return [(meld, found.get(meld)) for meld in hand.kongs], spare


def agrees_with_log(play: Play, player: str, hand: Hand) -> bool:
    """Whether the hand shows every kong that the log has for its player."""
    return not _pair_off(play, player, hand, by_kind=True)[1]


def fifth_copies(play: Play, player: str, hand: Hand) -> list[Text]:
    """A note for each tile of a winning hand that another player has all four of, unless that is still secret."""
    message = Text(
        "{other} has a kong of {tile} (entry {id}), so this hand cannot hold one too; check both.",
        "{other} 有{tile}的杠（第 {id} 条），这手牌里不可能再有这张牌；请核对。",
    )
    return [
        message.format(other=kong.entry["player"], tile=tile.name, id=kong.id)
        for kong in play.of_kind("kong")
        if kong.entry["player"] != player and not play.rules.deck.jokers
        if (tile := tile_of(kong.entry)) and tile in hand.tiles
        if kong.masked is None or len(play.winners) + 1 >= play.table.most_winners
    ]


def log_kongs_of(play: Play, player: str, hand: Hand, entry: Entry, kinds_known: bool = True) -> list[Text]:
    """Fill in the tiles of the player's logged kongs from their hand, and add the kongs that the log lacks.

    `entry` is the one that shows the hand; its `kongs` hold the answers so far. Returns notes.
    """
    pairs, missing = _pair_off(play, player, hand, kinds_known)
    if missing:
        text = Text(
            "The log has a kong by {player} (entry {id}) that this hand does not show; check the hand, or correct"
            " that entry.",
            "记录里有 {player} 的一个杠（第 {id} 条），这手牌里却没有；请核对手牌，或更正那条记录。",
        )
        if not play.editing:
            raise refusal("kong_not_in_hand", *text, player=player, id=missing[0].id)
        return [text.format(player=player, id=missing[0].id)]
    for meld, record in pairs:
        if record and "tile" not in record.entry:
            play.amend(record, {"tile": str(_face(meld))})
    for meld, record in pairs:
        if not record and play.table.kongs_pay:
            _add_unlogged(play, player, meld, entry, _fed_by(entry, hand, meld))
    return []


def _fed_by(entry: Entry, hand: Hand, meld: Meld) -> Entry:
    """How a kong was made, if the win says so with the fact that a single hand uses."""
    exposed = [kong for kong in hand.kongs if kong.exposed]
    feeder = dict(zip(exposed, entry.get("facts", {}).get("kong_fed_by", ()), strict=False)).get(meld)
    return {} if feeder is None else {"how": "added"} if feeder == entry["winner"] else {"from": feeder}


def _add_unlogged(play: Play, player: str, meld: Meld, entry: Entry, known: Entry) -> None:
    face = str(_face(meld))
    answers = [play.table.read({"player": player, **kong, "kind": "kong"}) for kong in entry.get("kongs", ())]
    others = [kong for kong in answers if kong.get("tile") != face]
    kong = {"kind": "kong", "how": "concealed" if meld.concealed else "exposed"} | known
    for answer in answers:
        if answer not in others:
            kong |= answer
    kong |= {"player": player, "tile": face}
    if meld.concealed != (kong["how"] == "concealed"):
        kong.pop("from", None)
        kong["how"] = "concealed" if meld.concealed else "exposed"
    try:
        ask_feeder(play, kong)
        ask_when(play, kong, _wins_on_same_discard(play, entry))
        play.imply(kong)
    except NeedToKnowError as need:
        flagged = [
            answer._replace(flag=_flag(face, answer.entry, need.question.id)) for answer in need.question.answers
        ]
        question = replace(need.question, answers=tuple(flagged))
        raise NeedToKnowError(question.within(lambda way: entry | {"kongs": [*others, way]})) from None


def _wins_on_same_discard(play: Play, entry: Entry) -> int:
    if not entry.get("same_discard"):
        return 0
    return 1 + bool(play.of_kind("win")[-1].entry.get("same_discard"))


def _flag(face: str, kong: Entry, question: str) -> str:
    if question == "kong_time":
        return f"--kong-after {face}={kong['after_wins']}"
    return f"--kong {face}={kong.get('from', 'added')}"
