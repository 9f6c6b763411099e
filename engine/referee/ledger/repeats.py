"""Knows an entry that the table camera has already made, when a player enters it too."""

from collections import Counter
from collections.abc import Iterable, Mapping
from datetime import UTC, datetime, timedelta

from ...errors import TilesightError
from ...text import Text
from ...tiles.hand import Hand
from ...tiles.tile import Tile
from ..entries.moves import WholeHand
from ..entries.questions import Json, refusal
from ..entries.values import as_mapping
from ..judging.records import Record
from .scorebook import Change, Scorebook

CAMERA = "camera:"
"""How the ids of its requests begin."""
_SOON_AFTER = timedelta(minutes=2)  # no hand is dealt and played in less
_RECENT_CHANGES, _MOST_MISREAD = 12, 2


def is_from_camera(request: str | None) -> bool:
    return request is not None and request.startswith(CAMERA)


def are_alike(one: Json, other: Json) -> bool:
    """Whether two entries of one hand may tell of the same thing."""
    if (one["kind"], one.get("winner"), one.get("player")) != (other["kind"], other.get("winner"), other.get("player")):
        return False
    return not (one.get("tile") and other.get("tile")) or str(one["tile"]) == str(other["tile"])


def is_among(hand: str, tiles: Iterable[Tile]) -> bool:
    """But for a misread tile or two, and kongs that may lie face down."""
    parsed = Hand.parse(hand)
    hidden = Counter(tile for meld in parsed.melds if meld.concealed for tile in meld.tiles)
    return (Counter(parsed.tiles) - hidden - Counter(tiles)).total() <= _MOST_MISREAD


def check_not_repeated(book: Scorebook, typed: Mapping[str, object] | None) -> None:
    """A player is about to record this in the hand in play."""
    for change, before in zip(book.changes[-_RECENT_CHANGES:], book.replaced[-_RECENT_CHANGES:], strict=True):
        if is_from_camera(change.request) and change.number >= book.number - 1:
            standing = {record.id for record in book.latest(change.number)} - {each.id for each in before.records}
            for record in change.hand.records:
                if record.id in standing and any(_repeats(book, each, change, record) for each in _read(book, typed)):
                    raise _already(book, record)


def _read(book: Scorebook, typed: Mapping[str, object] | None) -> list[Json]:
    """What cannot be read is refused later, with its reason."""
    typed = as_mapping(typed)
    entries = typed.get("entries") if typed.get("kind") == WholeHand.kind else [typed]
    try:
        return (
            [book.play.forms.read(as_mapping(each)).to_json() for each in entries] if isinstance(entries, list) else []
        )
    except TilesightError:
        return []


def _repeats(book: Scorebook, entry: Json, change: Change, record: Record) -> bool:
    if record.kind not in ("win", "kong", "draw") or not are_alike(entry, record.said):
        return False
    if entry.get("hand") and record.said.get("hand"):
        return is_among(record.said["hand"], Hand.parse(entry["hand"]).tiles)
    is_this_hand = change.number == book.number
    is_soon = datetime.now(UTC) - datetime.fromisoformat(change.at) < _SOON_AFTER
    return is_soon and (is_this_hand or not book.play.moves)


def _already(book: Scorebook, record: Record) -> TilesightError:
    text = Text(
        "The camera has already recorded this, as entry {id}; correct that entry if it is wrong. If this is another,"
        " add it to hand {number} from the history."
    )
    return refusal("already_recorded", text, id=record.id, number=book.number)
