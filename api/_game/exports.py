"""A game as JSON that imports back whole."""

import json
from base64 import b64decode, b64encode
from collections.abc import Mapping

from ..engine.errors import TilesightError
from ..engine.referee.entries.questions import Json, refusal
from ..engine.referee.entries.seating import Seating
from ..engine.referee.entries.values import check_distinct
from ..engine.referee.judging.records import POT, HandLog, Record, net
from ..engine.referee.ledger import stored
from ..engine.referee.ledger.planning import read_terms
from ..engine.referee.ledger.scorebook import Change, Scorebook
from ..engine.referee.ledger.takeovers import takeover
from ..engine.text import Text

FORMAT, VERSION = "tilesight-game", 2
LARGEST_IMPORT = 50_000_000
"""Bytes."""


def to_json(book: Scorebook, name: str | None = None) -> Json:
    """The whole log with its amendments. Tiles that are still secret are in it, but not for the eye to catch.

    Version 1 has each change's hand whole. Version 2 gives a record that a change left alone by its id.
    """
    version = 1 if _suits_version_1(book) else VERSION
    heading = {"format": FORMAT, "version": version, "name": name, "started": book.started, **stored.dump_setup(book)}
    changes = [
        _sealed(book, change, before.records if version > 1 else ())
        for change, before in zip(book.changes, book.replaced, strict=True)
    ]
    return heading | {"totals": stored.dump_points(book.totals), "changes": changes}


def _suits_version_1(book: Scorebook) -> bool:
    """Whether the first release knew all that is in it, and it would stay well within what can be imported."""
    if book.stake is not None or any(change.terms or change.hand.deal.waiting for change in book.changes):
        return False
    size = 0
    for record in (record for change in book.changes for record in change.hand.records):
        size += len(json.dumps(stored.dump_record(record)))
        if size > LARGEST_IMPORT // 2 or issubclass(book.table.kinds[record.kind], Seating):
            return False
    return True


def _sealed(book: Scorebook, change: Change, known: tuple[Record, ...]) -> Json:
    data = stored.dump_change(change, book, known)
    if change.number < book.number or not any(record.masked for record in change.hand.records):
        return data
    return {"sealed": b64encode(json.dumps(data).encode()).decode()}


def from_json(source: str | bytes | Mapping[str, object]) -> tuple[Scorebook, str | None]:
    """A game and its name from what `to_json` gave. Its points are taken as they were awarded, and not judged anew."""
    from . import export_format

    if not isinstance(source, Mapping) and len(source) > LARGEST_IMPORT:
        raise refusal(
            "too_large",
            Text("The file is over {most} MB, which is too large for a game; check that it is the right file."),
            most=LARGEST_IMPORT // 1_000_000,
        )
    try:
        text = json.dumps(source) if isinstance(source, Mapping) else source
        values = sum(map(text.count, ",[{")) if isinstance(text, str) else sum(map(text.count, b",[{"))
        _require(values < LARGEST_IMPORT // 8)  # a game has far fewer, and each costs memory to parse
        data = json.loads(text.removeprefix("\ufeff") if isinstance(text, str) else text)
        if export_format.Heading.model_validate(data).version <= VERSION:
            export = export_format.Export.model_validate(data)
            book = stored.load_setup(data)
            for each in data["changes"]:
                change = json.loads(b64decode(each["sealed"], validate=True)) if "sealed" in each else each
                (export_format.ChangeOfTerms if "terms" in change else export_format.Change).model_validate(change)
                _apply(book, stored.load_change(change, book))
            _require(list(book.setup.players) == export.players and _adds_up(book, export.totals))
            book.started_by(export.started)
            return book, export.name
    except (ValueError, KeyError, TypeError, OverflowError, RecursionError) as error:
        detail = Text(" ({why})").format(why=error.text) if isinstance(error, TilesightError) else ""
        raise refusal(
            "not_a_game",
            Text(
                "This is not a game as Tilesight exports it, or it was damaged or edited{detail}; "
                "export it again as JSON."
            ),
            detail=detail,
        ) from None
    raise refusal("newer_version", Text("This game was exported by a newer Tilesight; upgrade to import it."))


def _require(holds: object) -> None:
    if not holds:
        raise ValueError


def _apply(book: Scorebook, change: Change) -> None:
    """Check what a schema cannot: that a change fits the journal before it, and names only its own players."""
    step = book.last_step
    if change.action == "undo":
        _require(step and (step.number, step.terms) == (change.number, change.terms))
        _require(change.terms or (step and step.before.records == change.hand.records))
    elif terms := change.terms:
        _require((terms.kind, book.number, read_terms(book, terms.to_json())) == (change.action, change.number, terms))
    else:
        _require(change.number <= max(book.number, book.revision))
    if not change.terms:
        _check_hand(book, change.hand)
    book.apply(change)


def _check_hand(book: Scorebook, hand: HandLog) -> None:
    _require(len({record.id for record in hand.records}) == len(hand.records))
    everyone = hand.deal.everyone
    _require(net(hand.records).keys() <= {*everyone, POT, None})
    for deal in filter(None, (hand.deal, hand.next_deal)):
        _require(deal.dealer in deal.players and len(deal.players) in book.rules.players)
        _require(deal.listed_from < len(deal.players) and set(deal.everyone) == set(everyone))
        check_distinct(deal.everyone)
    seated, anyone = book.table.forms(hand.deal.players), book.table.forms(everyone)
    for record in hand.records:
        (seated if book.table.kinds[record.kind].in_play else anyone).restore(record.said)
        _require(set(takeover(record) or ()) <= set(everyone))


def _adds_up(book: Scorebook, totals: Mapping[str, float]) -> bool:
    """A file may have been added up in floating point, where one huge payment swallows the small ones."""
    records = (record for change in book.changes for record in change.hand.records)
    slack = 1e-5 + 1e-12 * max((float(each.points) for record in records for each in record.transfers), default=0)
    return totals.keys() == book.totals.keys() and all(
        abs(book.totals[name] - totals[name]) <= slack for name in totals
    )
