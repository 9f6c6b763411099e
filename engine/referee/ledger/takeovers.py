"""A seat's points pass to whoever takes them over, even if an earlier hand is corrected afterwards."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from ...text import Text
from ..entries.seating import Substitute
from ..judging.records import HandLog, Points, Record, Transfer, with_gains

_WHY = Text("points taken over")


def takeover(record: Record) -> tuple[str, str] | None:
    """Whose points this record passes to whom, if it does."""
    said = record.said
    return (said["player"], said["newcomer"]) if "take_over" in said and record.kind == Substitute.kind else None


def with_points_passed(hands: Iterable[HandLog], before: Mapping[str, Points]) -> Iterator[HandLog]:
    """These hands, with each takeover moving just what its leaver had by then. `before` is what they started from."""
    totals = dict(before)
    for hand in hands:
        records = []
        for record in hand.records:
            records.append(_passing(record, *names, totals.get(names[0], 0)) if (names := takeover(record)) else record)
            totals = with_gains(totals, records[-1:])
        yield hand._replace(records=tuple(records))


def _passing(record: Record, leaver: str, newcomer: str, points: Points) -> Record:
    transfer = Transfer(leaver, newcomer, points, _WHY) if points > 0 else Transfer(newcomer, leaver, -points, _WHY)
    return replace(record, transfers=(transfer,) if points else ())
