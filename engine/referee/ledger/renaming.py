"""A hand as it would have been recorded if a player had had another name."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, TypeVar

from ...text import Text
from ...text.stored import with_player_renamed
from ..entries.entry import Forms
from ..entries.questions import Json
from ..entries.values import Entries, Naming, name_key
from ..judging.records import HandLog, Record

_Name = TypeVar("_Name")


class Renaming:
    def __init__(self, forms: Forms, old: str, new: str) -> None:
        self._forms, self._old, self._new = forms, old, new

    def name(self, name: _Name) -> _Name | str:
        """An entry may hold a name as it was typed, in another case."""
        return self._new if isinstance(name, str) and name_key(name) == name_key(self._old) else name

    def keys(self, by_name: Mapping[str, Any]) -> dict[str, Any]:
        return {self.name(name): value for name, value in by_name.items()}

    def hand(self, hand: HandLog) -> HandLog:
        deal, records, next_deal = hand
        names = self._old, self._new
        return HandLog(deal.renamed(*names), tuple(map(self._record, records)), next_deal and next_deal.renamed(*names))

    def _record(self, record: Record) -> Record:
        result = record.result
        if result:
            patterns = (each._replace(players=tuple(map(self.name, each.players))) for each in result.patterns)
            result = result._replace(patterns=tuple(patterns))
        transfers = (
            each._replace(payer=self.name(each.payer), payee=self.name(each.payee), why=self._text(each.why))
            for each in record.transfers
        )
        return replace(
            record,
            said=self._said(record.kind, record.said),
            text=self._text(record.text),
            transfers=tuple(transfers),
            masked=record.masked and self._text(record.masked),
            notes=tuple(map(self._text, record.notes)),
            result=result,
        )

    def _text(self, text: Text) -> Text:
        return with_player_renamed(text, self._old, self._new)

    def _said(self, kind: str, said: Json) -> Json:
        """Only in the fields that hold names: a player may be called `added` or `5p`."""
        renamed = dict(said)
        for field in self._forms.kinds[kind].fields().values():
            if said.get(field.id):
                if isinstance(holds := field.kind_in(self._forms), Naming):
                    renamed[field.id] = holds.renamed(said[field.id], self.name)
                elif isinstance(holds, Entries):
                    renamed[field.id] = [self._said(holds.kinds[0], each) for each in said[field.id]]
        return renamed
