"""Who is who across games."""

from collections.abc import Iterable, Mapping
from functools import cache

from ...errors import unknown_name
from ...text import Text
from ..entries.questions import refusal
from ..entries.values import name_key
from .summary import Evening


class People:
    """Names that differ only in case or width are one person's, and so is a spelling that is the `same` as another."""

    def __init__(self, evenings: Iterable[Evening], same: Mapping[str, str]) -> None:
        self._evenings = sorted(evenings, key=lambda evening: evening.started)
        self._key = cache(name_key)
        self._same = {name_key(spelling): name for spelling, name in same.items()}
        names = (*same, *same.values(), *(line.name for each in self._evenings for line in each.summary.lines))
        self._latest = {self._key(name): name for name in names}

    def person(self, spelling: str) -> str:
        """The name that someone goes by: the one that theirs was merged into, as it was last written."""
        keys = [self._key(spelling)]
        while keys[-1] in self._same:
            if (key := self._key(self._same[keys[-1]])) in keys:  # two computers merged them in opposite ways
                return self._latest[min(keys[keys.index(key) :])]
            keys.append(key)
        return self._latest.get(keys[-1], spelling)

    def spelling(self, typed: str) -> str:
        if name_key(typed) not in self._latest:
            raise unknown_name("unknown_player", Text("player called"), typed, self._latest.values())
        return self._latest[name_key(typed)]

    def check_could_be_one(self, spelling: str, name: str) -> None:
        both = self.person(spelling), self.person(name)
        if both[0] == both[1]:
            text = Text("{first} and {second} already count as one person; to change that, separate them first.")
            raise refusal("same_person", text, first=spelling, second=name)
        for evening in self._evenings:
            lines = [line for line in evening.summary.lines if self.person(line.name) in both]
            if sum(line.hands for line in lines) > evening.summary.hands:
                text = Text("{first} and {second} sat at one table in {game}, so they are two people; check the names.")
                raise refusal("two_people", text, first=spelling, second=name, game=evening.name)
