"""Which games count: by name, rules and dates."""

import re
import unicodedata
from collections.abc import Collection, Sequence
from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from ...errors import quoted, unknown_name
from ...options.values import word
from ...scoring.games import game_names
from ...text import Text
from ..entries.questions import refusal
from ..entries.values import name_key, unknown_game
from .summary import Evening

_ONE_EVENING = timedelta(hours=12)
_DAY = re.compile(r"(\d{4})[-/.年](\d\d?)[-/.月](\d\d?)日?|(\d{4})(\d\d)(\d\d)")


class Choice(NamedTuple):
    """As a user gave it. No `games` means all, and both dates are included.

    The `last_evening` is the latest of the games that the rest choose, with those begun shortly before it.
    """

    games: Sequence[str] = ()
    rules: str | None = None
    since: date | str | None = None
    until: date | str | None = None
    last_evening: bool = False

    def among(self, evenings: Sequence[Evening], saved_rules: Collection[str] = ()) -> list[Evening]:
        """A game's name stands for all house rules that are built on it too."""
        since, until = _day(self.since) or date.min, _day(self.until) or date.max
        if since > until:
            text = Text("{since} is after {until}, so no day lies between them; swap the dates.")
            raise refusal("wrong_value", text, since=since, until=until)
        if self.rules:
            known = {*game_names(), *saved_rules, *(evening.summary.rules for evening in evenings)}
            if word(self.rules) not in map(word, known):
                raise unknown_name("unknown_rules", Text("rule set"), self.rules, sorted(known))
        chosen = self._named(evenings) if self.games else evenings
        if self.rules:
            chosen = [each for each in chosen if word(self.rules) in (word(each.summary.rules), each.summary.game)]
        chosen = sorted((each for each in chosen if since <= each.day <= until), key=lambda each: each.started)
        if self.last_evening:
            return [each for each in chosen if chosen[-1].start - each.start <= _ONE_EVENING]
        return chosen

    def _named(self, evenings: Sequence[Evening]) -> list[Evening]:
        by_key = {name_key(evening.name): evening for evening in evenings}
        for name in self.games:
            if name_key(name) not in by_key:
                raise unknown_game(name, [evening.name for evening in evenings])
        return [by_key[key] for key in dict.fromkeys(map(name_key, self.games))]


def _day(typed: date | str | None) -> date | None:
    if not typed:
        return None
    if isinstance(typed, date):
        return date(typed.year, typed.month, typed.day)
    if found := _DAY.fullmatch("".join(unicodedata.normalize("NFKC", str(typed)[:40]).split())):
        with suppress(ValueError):
            return date(*(int(part) for part in found.groups() if part))
    text = Text("{typed} is not a date; write the year, the month and the day, like 2026-03-14.")
    raise refusal("wrong_value", text, typed=quoted(typed))
