"""Something that the game's log should have, in every way that it may have happened, and the weighing of those."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from types import MappingProxyType
from typing import NamedTuple

from ...errors import TilesightError
from ...scoring.patterns import Reason
from ...text import Text
from ...tiles.tile import FACES, Tile
from ..entries.questions import Json, NeedToKnowError, Question
from ..judging.play import Play
from ..judging.records import Record, net
from ..judging.valuing import NoWinError
from .pieces import Piece
from .story import Key

_MOST_ANSWERS = len(FACES)
_AFTERTHOUGHTS = ("shown",)  # questions about other entries of the hand, which leave this one's payment as it is


class Unseen(NamedTuple):
    """One more tile of a fact, with too many names to try each in every way. `tiles` has each answer's notation."""

    fact: str
    question: Text
    tiles: Mapping[Text, str]


class Way(NamedTuple):
    """One entry that may be true, or None for nothing at all.

    `choices` has this way's answer to each question that tells the ways apart, and `names` the pieces that it reads
    otherwise than the camera did. A way that is `guessed` is never taken without asking.
    """

    entry: Json | None
    choices: Mapping[Text, Text] = MappingProxyType({})
    guessed: bool = False
    names: Mapping[int, Tile] = MappingProxyType({})
    barred: Reason | None = None
    unseen: tuple[Unseen, ...] = ()
    last_resort: bool = False
    """It counts only where no other way is allowed."""


class Due(NamedTuple):
    """`ways` has the likeliest first. `doubt` is the question to ask where no other tells them apart.

    It is `like` the entry that a player would make of it. What follows does not wait for one that is `optional`.
    """

    key: Key
    time: float
    ways: Sequence[Way]
    doubt: Text
    pieces: tuple[Piece, ...] = ()
    seat: int | None = None
    like: Json | None = None
    optional: bool = False


class Reply(NamedTuple):
    """An answer that the table can give. It leaves these ways; with none, the table enters it by hand."""

    label: Text
    ways: tuple[Way, ...]
    names: Mapping[int, Tile] = MappingProxyType({})


class Asked(NamedTuple):
    text: Text
    replies: tuple[Reply, ...]


class Weighed(NamedTuple):
    """`way` is the likeliest that the rules allow. Where there is none, `against` may say why the first is no win."""

    way: Way | None
    sure: bool = False
    asked: Asked | None = None
    against: Reason | None = None


class _Tried(NamedTuple):
    way: Way
    outcome: object
    needs: Question | None = None
    offers: Sequence[Question] = ()


BY_HAND = Reply(Text("We will enter it ourselves"), ())


def with_entry(play: Play, entry: Json) -> Play:
    """The hand after one more entry. This one is not touched."""
    after = _with_records(play, play.records)
    after.add(after.forms.read(entry))
    return after


def cut_short(play: Play, record: Record) -> Play:
    """The hand as it was before one of its records."""
    place = [each.id for each in play.records].index(record.id)
    return _with_records(play, [each for each in play.records[:place] if each.implied_by != record.id])


def _with_records(play: Play, records: Sequence[Record]) -> Play:
    next_id = max((record.id for record in play.records), default=0) + 1
    return Play(play.table, play.deal, records, play.pot_before, next_id, play.totals_before)


def weigh(play: Play, doubt: Text, ways: Sequence[Way]) -> Weighed:
    """Try every way. It is sure only if all that the rules allow pay the same, and no guess was needed to find one."""
    tried, against = [], None
    for way in ways:
        try:
            if way.barred:
                against = against or way.barred
            else:
                tried.append(_try(play, way))
        except NoWinError as error:
            against = against or (None if way.guessed else error.verdict.reasons[0])
        except TilesightError:
            continue
    if not tried:
        return Weighed(None, asked=Asked(doubt, (BY_HAND,)), against=against)
    tried = [each for each in tried if not each.way.last_resort] or tried
    seen = [each for each in tried if not each.way.guessed]
    if any(all(tile.is_flower for tile in each.way.names.values()) for each in seen):
        tried, against = seen, None
    else:  # the wish for a win must not choose a reading
        tried = [each._replace(way=each.way._replace(guessed=True)) for each in seen or tried]
    first = tried[0]
    if asked := _telling_apart(tried):
        return Weighed(first.way, False, asked, against)
    if any(each.outcome != first.outcome for each in tried):
        return Weighed(first.way, False, Asked(doubt, (BY_HAND,)), against)
    if first.way.guessed:
        return Weighed(first.way, False, Asked(doubt, (_reply(Text("Yes"), [first]), BY_HAND)), against)
    if asked := _about_the_unseen(play, tried):
        return Weighed(first.way, False, asked)
    question = first.needs or next(iter(sorted(first.offers, key=lambda offer: offer.id in _AFTERTHOUGHTS)), None)
    if question is None:
        return Weighed(first.way, True)
    replies = (Reply(answer.label, (Way(answer.entry),)) for answer in question.answers)
    return Weighed(first.way, question.id in _AFTERTHOUGHTS, Asked(question.text, (*replies, BY_HAND)))


def _try(play: Play, way: Way) -> _Tried:
    if way.entry is None:
        return _Tried(way, None)
    try:
        after = with_entry(play, way.entry)
    except NeedToKnowError as need:
        return _Tried(way, need.question.id, need.question)
    gains = {party: gain for party, gain in net(after.records, less=play.records).items() if gain}
    entry = way.entry
    return _Tried(way, (gains, after.deal, entry.get("winner") or entry.get("player"), way.unseen), None, after.offers)


def _about_the_unseen(play: Play, tried: Sequence[_Tried]) -> Asked | None:
    """Answers that the hand rules out are not offered, and the last tile is asked for only if it changes the pay."""
    if not (unseen := tried[0].way.unseen):
        return None
    replies, outcomes = [], []
    for label, tile in unseen[0].tiles.items():
        ways = tuple(_with_tile(each.way, tile) for each in tried)
        with suppress(TilesightError):
            outcomes += [_try(play, way).outcome for way in ways]
            replies.append(Reply(label, ways))
    matters = len(unseen) > 1 or any(outcome != outcomes[0] for outcome in outcomes)
    return Asked(unseen[0].question, (*replies, BY_HAND)) if matters else None


def _with_tile(way: Way, tile: str) -> Way:
    entry, fact = dict(way.entry or {}), way.unseen[0].fact
    entry["facts"] = {**entry["facts"], fact: (entry["facts"].get(fact) or "") + tile or None}
    return way._replace(entry=entry, unseen=way.unseen[1:])


def _telling_apart(tried: Sequence[_Tried]) -> Asked | None:
    """The question that leaves the least open, where the ways differ in what they pay or all rest on guesses."""
    if not tried[0].way.guessed and all(each.outcome == tried[0].outcome for each in tried):
        return None
    splits = []
    for text in dict.fromkeys(text for each in tried for text in each.way.choices):
        groups: dict[Text, list[_Tried]] = {}
        for each in tried:
            if text in each.way.choices:
                groups.setdefault(each.way.choices[text], []).append(each)
        if 1 < len(groups) <= _MOST_ANSWERS:
            still_open = sum(each.outcome != group[0].outcome for group in groups.values() for each in group)
            replies = (_reply(label, group) for label, group in groups.items())
            splits.append((still_open + len(tried) - sum(map(len, groups.values())), Asked(text, (*replies, BY_HAND))))
    return min(splits, key=lambda split: split[0])[1] if splits else None


def _reply(label: Text, tried: Sequence[_Tried]) -> Reply:
    """A reading that all of them share is the table's word from now on."""
    ways = [each.way for each in tried]
    agreed = {key: tile for key, tile in ways[0].names.items() if all(way.names.get(key) is tile for way in ways)}
    return Reply(label, tuple(way._replace(guessed=False, names={} if agreed else way.names) for way in ways), agreed)
