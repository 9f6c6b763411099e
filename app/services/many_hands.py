"""Many hands scored at once: how each came out, and a spreadsheet with a row for each."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from ..._asking import Asking, Look
from ...engine.errors import TilesightError
from ...engine.options.values import tidy
from ...engine.scoring.assumptions import source_name
from ...engine.scoring.ruleset import RuleSet
from ...engine.scoring.situation import Situation
from ...engine.scoring.verdict import Verdict
from ...engine.text import COMMA, Joined, Text, joined
from ...engine.text.languages import ENGLISH, language_for, languages
from ...engine.tiles.seats import seat_name
from .photos import picture_uri
from .sets import table_set

OUTCOMES = {
    "not_sure": Text("not sure"),
    "not_read": Text("not read"),
    "won": Text("won"),
    "not_won": Text("did not win"),
}

_THUMBNAIL = (192, 192)
_INPUT, _RESULT, _WHY, _TILES = Text("Input"), Text("Result"), Text("Why"), Text("Tiles")
_TOTAL, _UNIT, _PATTERNS = Text("Total"), Text("Unit"), Text("Patterns")
_WINNER, _HOW, _ASSUMED = Text("Winner"), Text("How it was won"), Text("Assumed")
_ALWAYS = (_INPUT, _RESULT, _WHY, _TILES, _TOTAL, _UNIT, _PATTERNS, _WINNER, _HOW, _ASSUMED)

Row = Mapping[str, str | int | float]
"""Cells by the titles of their columns."""


class Scored(NamedTuple):
    """What became of one input."""

    result: Verdict | TilesightError

    @property
    def outcome(self) -> str:
        if isinstance(self.result, TilesightError):
            return "not_read"
        return "not_sure" if not self.result.sure else "won" if self.result.win else "not_won"

    @property
    def why(self) -> Sequence[Text]:
        """Its error, or else its doubts and its reasons for not winning."""
        if isinstance(self.result, TilesightError):
            return [self.result.text]
        return [each.text for each in (*getattr(self.result, "doubts", ()), *self.result.reasons)]

    def row(self, language: str) -> Row:
        cells = [(_RESULT, OUTCOMES[self.outcome]), (_WHY, joined(self.why, " ")), *_cells(self.result)]
        return {title.say(language): cell.say(language) if isinstance(cell, Text) else cell for title, cell in cells}

    def to_json(self) -> dict[str, object]:
        """With its row in every language, since the page may change language before it asks for the spreadsheet."""
        return {
            "outcome": self.outcome,
            "why": [each.to_json() for each in self.why],
            "verdict": self.result.to_json() if isinstance(self.result, Verdict) else None,
            "rows": {language: self.row(language) for language in languages()},
        }


def _cells(verdict: Verdict | TilesightError) -> Iterator[tuple[Text, Text | str | float]]:
    if isinstance(verdict, TilesightError):
        return
    yield _TILES, verdict.rules.deck.written(verdict.hand)
    yield _ASSUMED, joined((each.text for each in verdict.assumed), " ")
    if not verdict.win:
        return
    situation = verdict.situation
    yield _TOTAL, verdict.total
    yield _UNIT, verdict.rules.unit_name
    names = (Joined(each.name, f" ×{each.times}" * (each.times > 1)) for each in verdict.patterns)
    yield _PATTERNS, joined(names, COMMA)
    yield _WINNER, seat_name(situation.winner, situation.players)
    yield _HOW, source_name(situation)
    if breakdown := verdict.breakdown:
        yield breakdown.name, breakdown.total
    if verdict.rules.uses_round_wind:
        yield Text("Round wind"), situation.round_wind.name
    for seat, (code, points) in enumerate(verdict.payments.items()):
        yield seat_name(seat, situation.players), tidy(points + verdict.side_payments.get(code, 0))


def score_photo(file: bytes, rules: RuleSet, situation: Situation) -> dict[str, object]:
    """With the table's set. A photo that gets no score is answered too; `has_tiles` says that it could be mended."""
    from PIL import Image

    looks: list[Look] = []
    used = table_set()
    try:
        scored = Scored(
            Asking(set=used.name if used.taught else None, on_look=looks.append).score(file, rules, situation)
        )
    except TilesightError as error:
        scored = Scored(error)
    if not looks:
        return scored.to_json()
    image = Image.fromarray(looks[0].picture.pixels)
    image.thumbnail(_THUMBNAIL)
    return scored.to_json() | {"thumbnail": picture_uri(image), "has_tiles": bool(looks[0].reading.tiles)}


def spreadsheet(rows: Iterable[tuple[str, Row]], language: str) -> bytes:
    """Of inputs' names and their rows. After the columns that are always there come the game's own, and the seats."""
    from ...engine.referee.ledger.spreadsheet import as_csv  # slow to import

    # A file's name need not be valid Unicode.
    named = [{**row, _INPUT.say(language): name.encode(errors="replace").decode()} for name, row in rows]
    titles = dict.fromkeys([*(each.say(language) for each in _ALWAYS), *(title for row in named for title in row)])
    return as_csv([titles, *([row.get(title, "") for title in titles] for row in named)])


def scores_csv(results: Mapping[str, Verdict | TilesightError], language: str = ENGLISH) -> bytes:
    """What `tilesight score --csv` writes, from each input's name and what `score` gave or raised for it."""
    language = language_for(language)
    return spreadsheet(((str(name), Scored(result).row(language)) for name, result in results.items()), language)
