"""Recording, correcting, deleting and undoing in a kept game."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ...._finding import Corrections, is_picture
from ...._game.answers import effects
from ...._game.photos import sure_hand
from ...._sets import find_set
from ....engine.errors import TilesightError
from ....engine.referee.entries.moves import Win
from ....engine.referee.entries.questions import Json, refusal
from ....engine.referee.entries.values import is_plain_text, name_key
from ....engine.referee.judging.play import Play
from ....engine.referee.ledger import reports
from ....engine.referee.ledger.planning import Action as Action
from ....engine.referee.ledger.planning import plan
from ....engine.text import Text
from .conflicts import check_unaffected
from .keeping import GameStore
from .photos import keep_photo, remove_undone

LONGEST_REQUEST_ID = 100


def preview(store: GameStore, name: str, action: Action, expect: int | None = None) -> Json:
    """The effects of an action, without storing it. Pass its `revision` to `act` as the one to expect."""
    with store.reading(name) as book:
        check_unaffected(book, action, expect)
        return effects(book, plan(book, action)) | {"revision": book.revision}


def act(store: GameStore, name: str, action: Action, request: str | None = None, expect: int | None = None) -> Json:
    """Store an action and give its effects. Once this returns, the change is on the disk.

    An action whose `request` id was seen before is not stored again. One that a change since the revision that it
    `expect`s bears on is refused.
    """
    if request is not None and (len(request) > LONGEST_REQUEST_ID or not is_plain_text(request)):
        raise refusal(
            "wrong_value", Text("A request id is at most {most} ordinary characters."), most=LONGEST_REQUEST_ID
        )
    with store.writing(name) as (book, changes):
        if request in book.requests:
            return reports.past_effects(book, book.requests[request]) | {"revision": book.revision, "repeated": True}
        check_unaffected(book, action, expect)
        planned = plan(book, action, request)
        changes.append(planned.change)
        done = effects(book, planned) | {"revision": book.revision + 1, "repeated": False}
    if action.do == "undo":
        remove_undone(store, name)
    return done


def with_fields(store: GameStore, name: str, id: int, changes: Json) -> Json:
    """A recorded entry with some fields changed. A new value also clears those that say the same another way."""
    with store.reading(name) as book:
        entry = book.find(id)[1].said
    rivals = {"from": ("self_draw", "how"), "self_draw": ("from",), "how": ("from",), "tile": ("ordinary",)}
    if not (entry.get("overrule") or changes.get("overrule")):
        rivals |= {"hand": ("total", "patterns"), "total": ("hand", "patterns"), "patterns": ("hand", "total")}
    cleared = {rival for id, value in changes.items() if value for rival in rivals.get(id, ())}
    return {id: value for id, value in entry.items() if id not in cleared} | changes


class Unread(NamedTuple):
    """A photo or typed tiles in an entry. Reading them has to wait until the game's rules are known."""

    source: str
    corrections: Corrections | None = None
    set: str | None = None


class PhotoError(Exception):
    """Says which photo its `error` is about."""

    def __init__(self, photo: str, error: TilesightError) -> None:
        self.photo, self.error = photo, error


def with_hands_read(store: GameStore, name: str, action: Action) -> Action:
    """The action with a hand in the place of each `Unread`."""
    if action.entry is None:
        return action
    with store.reading(name) as book:
        number = min(max(action.hand or book.number, 1), book.number) if action.id is None else book.find(action.id)[0]
        hand = book.hand(number)
        # Entries are placed when they are judged; a photo is read with only this much of its hand known.
        play = book.resume(number, hand if number == book.number and action.id is None else hand._replace(records=()))
    return action._replace(entry=_read_hands(play, action.entry))


def keep_photos(store: GameStore, name: str, unread: Action, done: Json) -> None:
    """Keep the photos that an action's wins were read from. `done` is what `act` gave."""
    wins = {name_key(each["entry"]["winner"]): each["id"] for each in done["added"] if each["kind"] == Win.kind}
    for winner, photo in _photos_in(unread.entry or {}):
        if entry := unread.id or wins.get(name_key(winner)):
            keep_photo(store, name, entry, photo, done["revision"])


def _photos_in(entry: Mapping[str, object]) -> Iterator[tuple[object, str]]:
    if isinstance(hand := entry.get("hand"), Unread) and is_picture(hand.source):
        yield entry.get("winner"), hand.source
    for each in entries if isinstance(entries := entry.get("entries"), list) else ():
        yield from _photos_in(each) if isinstance(each, dict) else ()


def _read_hands(play: Play, typed: Mapping[str, object]) -> Json:
    def read(value: object, win: Json | None = None) -> object:
        if not isinstance(value, Unread):
            return value
        try:
            return sure_hand(play, value.source, win, value.corrections, find_set(value.set))
        except TilesightError as error:
            if is_picture(value.source):
                raise PhotoError(value.source, error) from None
            raise

    entry: Json = dict(typed)
    if isinstance(entry.get("hand"), Unread):
        entry["hand"] = read(entry.pop("hand"), entry)
    if isinstance(entry.get("hands"), dict):
        entry["hands"] = {player: read(held) for player, held in entry["hands"].items()}
    if isinstance(entry.get("entries"), list):
        entry["entries"] = [_read_hands(play, each) if isinstance(each, dict) else each for each in entry["entries"]]
    return entry
