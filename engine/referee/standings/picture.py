"""Standings as a picture for the group's chat, in SVG."""

import re
from html import escape
from unicodedata import east_asian_width

from ...text import Text, joined
from ...text.stored import text_of
from ..entries.questions import Json
from ..ledger.settling import money_text
from .table import BEST_HAND, COLUMNS

MOST_ROWS = 20
_WIDTH, _MARGIN, _ROW = 540, 28, 74
_FELT, _CARD, _TEXT, _MUTED = "#0f4a3a", "#0b382c", "#fbf5e3", "#b5cfc1"
_GOLD, _GAIN, _LOSS = "#f0c05a", "#9bf0c6", "#ffbdb6"
_FONTS = (
    "'Segoe UI', 'Helvetica Neue', Roboto, 'Noto Sans', 'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', "
    "'DejaVu Sans', sans-serif"
)
_UNFIT_FOR_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


class _Sheet:
    """Is written from the top down."""

    def __init__(self, language: str) -> None:
        self.language = language
        self.parts: list[str] = []
        self.top = 0

    def write(self, words: object, x: float, down: float, size: int, fill: str, room: float, style: str = "") -> None:
        said = words.say(self.language) if isinstance(words, Text) else str(words)
        text = escape(_UNFIT_FOR_XML.sub("?", _fitted(said, room / size)))
        self.parts.append(f'<text x="{x}" y="{self.top + down}" font-size="{size}" fill="{fill}" {style}>{text}</text>')

    def box(self, x: float, down: float, width: float, height: float, fill: str, radius: int) -> None:
        place = f'x="{x:.1f}" y="{self.top + down}" width="{width:.1f}" height="{height}"'
        self.parts.append(f'<rect {place} rx="{radius}" fill="{fill}"/>')

    def line(self, words: object, size: int = 16, fill: str = _TEXT, style: str = "") -> None:
        self.top += round(1.6 * size)
        self.write(words, _MARGIN, 0, size, fill, _WIDTH - 2 * _MARGIN, style)

    def heading(self, words: Text) -> None:
        self.top += 14
        self.line(words, 17, _GOLD, 'font-weight="700"')

    def to_svg(self) -> str:
        height = self.top + _MARGIN
        size = f'width="{_WIDTH}" height="{height}"'
        opening = f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {_WIDTH} {height}"'
        return f'{opening} font-family="{_FONTS}"><rect {size} fill="{_FELT}"/>{"".join(self.parts)}</svg>'


def _fitted(words: str, ems: float) -> str:
    """Cut short if need be, by a generous guess at each character's width."""
    for at, char in enumerate(words):
        ems -= 1 if east_asian_width(char) in "WF" else 0.75 if char.isupper() else 0.3 if char in " ,()il" else 0.6
        if ems < 0:
            return words[: max(at - 1, 0)] + "…"
    return words


def to_svg(report: Json, language: str) -> str:
    """`report` is what `Table.to_json` gives."""
    sheet, games, players = _Sheet(language), report["games"], report["players"][:MOST_ROWS]
    days = joined(dict.fromkeys(game["date"] for game in games[:1] + games[-1:]), " – ")
    count = Text("{count} game", plural="{count} games").format(count=len(games))
    sheet.top = 8
    sheet.line(games[0]["name"] if len(games) == 1 else Text("Standings"), 30, _GOLD, 'font-weight="700"')
    measure = report["ranked_by"]
    sheet.line(joined([days] * bool(games) + [count] * (len(games) != 1), " · "), fill=_MUTED)
    sheet.write(COLUMNS[measure], _WIDTH - _MARGIN - 14, 0, 16, _MUTED, 140, 'text-anchor="end"')
    sheet.top += 14
    for row in players:
        _player(sheet, row, measure, max(abs(each[measure]) for each in players))
    if winners := [row for row in players if row["best"]]:
        sheet.heading(BEST_HAND)
        for row in winners:
            sheet.line(Text("{what}: {tile}").format(what=row["name"], tile=text_of(row["best"])), 15)
    if report["settle_up"]:
        sheet.heading(Text("Settle up"))
        for debt in report["settle_up"][:MOST_ROWS]:
            pays = Text("{payer} pays {payee} {points}")
            names = {side: _fitted(debt[key], 11) for side, key in (("payer", "from"), ("payee", "to"))}
            sheet.line(pays.format(**names, points=money_text(debt["money"])))
    if len(report["players"]) > MOST_ROWS:
        sheet.line(Text("Only the first {count} are shown.").format(count=MOST_ROWS), 13, _MUTED)
    return sheet.to_svg()


def _player(sheet: _Sheet, row: Json, measure: str, largest: float) -> None:
    value, right, width = row[measure], _WIDTH - _MARGIN - 14, _WIDTH - 2 * _MARGIN
    ink = _GAIN if value > 0 else _LOSS if value else _MUTED
    shown = ("+" if value > 0 else "−" if value else "") + (money_text if measure == "money" else str)(abs(value))
    counts = (joined([COLUMNS[id], row[id]], " ") for id in ("hands", "wins", "self_draws", "deal_ins"))
    sheet.box(_MARGIN, 0, width, _ROW - 8, _CARD, 10)
    sheet.box(_MARGIN + 10, _ROW - 12, (width - 20) * abs(value) / (largest or 1), 4, ink, 2)
    sheet.write(row["place"], _MARGIN + 24, 39, 22, _GOLD if row["place"] == 1 else _MUTED, 40, 'text-anchor="middle"')
    sheet.write(row["name"], _MARGIN + 48, 28, 20, _TEXT, width - 76 - 15 * len(shown), 'font-weight="700"')
    sheet.write(joined(counts, " · "), _MARGIN + 48, 50, 13, _MUTED, width - 56)
    sheet.write(shown, right, 30, 24, ink, width, 'font-weight="700" text-anchor="end"')
    sheet.top += _ROW
