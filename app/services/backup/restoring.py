"""Restoring a backup. It only ever adds: where this computer has something else of the same name, both are kept."""

import json
import os
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from itertools import count
from pathlib import Path
from typing import IO, Any, Literal, NamedTuple
from zlib import crc32

from ...._game import album, exports
from ...._rule_files import saved_file
from ...._rules import rules_folder
from ...._sets import set_path
from ...._whole_files import write_whole
from ....engine.errors import TilesightError
from ....engine.referee.entries.values import clean_name, name_key
from ....engine.referee.ledger.scorebook import Change, Scorebook
from ....engine.referee.ledger.stored import dump_setup
from ....engine.text import Text
from ...storage.all_at_once import all_at_once
from ...storage.group_rows import merge_rows
from ..games.keeping import GameStore
from . import archive
from .archive import Backup, GameListed

_LONGEST_STEM = 34  # leaves room for a number within any name's limit

Outcome = Literal["added", "extended", "same", "both"]

_SAID = {
    "extended": Text("{name} has gained the later entries that the backup had."),
    "both": Text("{name} differs from the one here, so both are kept: the backup's is called {kept_as}."),
}
_MARKS = Text("Marked payments and merged names brought up to date: {count}.")
_TWINS = Text("Payments that were marked alike on both computers, and count once: {count}.")
_COUNTED_TWICE = Text("Two versions of one game both count in the standings until you delete one.")


class _Restored(NamedTuple):
    """`extended` is for a game that the backup carries further, and `both` for a namesake that differs."""

    name: str
    outcome: Outcome
    kept_as: str


def restore(file: str | os.PathLike[str]) -> dict[str, Any]:
    """Merge a backup into what is kept here, and say what became of each thing. Doing it again adds nothing."""
    try:
        if not os.path.isfile(file):
            raise FileNotFoundError(0, "no such file")
        opened = open(file, "rb")  # noqa: SIM115 (a later OSError is not this file's)
    except OSError as error:
        message = Text("{path} cannot be read ({why}); check its name.")
        raise TilesightError("cannot_read", message.format(path=os.fspath(file), why=error.strerror)) from None
    with opened:
        return restore_from(opened)


def restore_from(file: IO[bytes]) -> dict[str, Any]:
    """All is checked first. Then the games come in one transaction, and a failure takes the new files away again."""
    backup = Backup(file)
    _check(backup)
    with ExitStack() as on_failure:
        with all_at_once() as (store, connection):
            merge = _Merge(backup, store, on_failure)
            games = [merge.game(number, listed) for number, listed in enumerate(backup.contents.games)]
            marks, twins = merge_rows(connection, backup.contents.group, merge.uids)
            rules = [
                merge.file(archive.rules_file(n), name, _rules_path)
                for n, name in enumerate(backup.contents.house_rules)
            ]
            sets = [merge.file(archive.set_file(n), name, set_path) for n, name in enumerate(backup.contents.sets)]
        on_failure.pop_all()
    notes = [text.format(count=count) for text, count in ((_MARKS, marks), (_TWINS, twins)) if count]
    notes += [_COUNTED_TWICE] * merge.has_split_a_game
    return _report({"games": games, "house_rules": rules, "sets": sets}, merge.photos, notes)


def _check(backup: Backup) -> None:
    """Games are parsed again as they are stored, so that only one is ever in memory."""
    try:
        for number, listed in enumerate(backup.contents.games):
            clean_name(listed.name, Text("a game's name"))
            _book(backup, number)
    except ValueError as error:
        if isinstance(error, TilesightError) and error.id == "newer_version":
            raise
        raise archive.damaged() from None


def _book(backup: Backup, number: int) -> Scorebook:
    return exports.from_json(backup.read(archive.game_file(number)))[0]


def _journal(book: Scorebook) -> list[object]:
    """What was entered and when, but not its wording, which another release may have put differently."""

    def entered(change: Change) -> object:
        return change.terms.to_json() if change.terms else [record.said for record in change.hand.records]

    return [dump_setup(book), *([each.action, each.number, each.at, entered(each)] for each in book.changes)]


def _numbered(name: str, wording: str) -> Iterator[str]:
    yield name
    yield from (wording.format(name[:_LONGEST_STEM].rstrip(), number) for number in count(2))


def _rules_path(name: str) -> Path:
    return saved_file(name, rules_folder()) or rules_folder() / f"{name}.toml"


class _Merge:
    """`uids` says which game here each of the backup's has become."""

    def __init__(self, backup: Backup, store: GameStore, on_failure: ExitStack) -> None:
        self._backup, self._store, self._on_failure = backup, store, on_failure
        self._names = {name_key(game["name"]): game["name"] for game in store.games()}
        self._by_uid = {store.find(name).uid: name for name in self._names.values()}
        self.uids: dict[str, str] = {}
        self.photos = 0
        self.has_split_a_game = False

    def game(self, number: int, listed: GameListed) -> _Restored:
        book = _book(self._backup, number)
        restored = self._merged(listed, book)
        self.uids.setdefault(listed.uid, self._store.find(restored.kept_as).uid)
        self._add_photos(number, listed, restored.kept_as)
        return restored

    def _merged(self, listed: GameListed, book: Scorebook) -> _Restored:
        theirs, uid = _journal(book), listed.uid
        here = self._by_uid.get(uid) or self._imported_as(listed.name, book)
        while here:
            with self._store.writing(here) as (kept, changes):
                ours = _journal(kept)
                parting = next((other for own, other in zip(ours, theirs, strict=False) if own != other), None)
                if parting is None:
                    changes += book.changes[kept.revision :]
                    return _Restored(listed.name, "extended" if changes else "same", here)
            if uid not in self._by_uid:
                break
            # It was played on in two places. The copy's uid comes from where they part, so that it is found again.
            self.uids.setdefault(listed.uid, uid)
            uid = f"{uid}+{crc32(json.dumps(parting, sort_keys=True).encode()):08x}"
            here = self._by_uid.get(uid)
        name = next(each for each in _numbered(listed.name, "{} ({})") if name_key(each) not in self._names)
        name = self._names[name_key(name)] = self._by_uid[uid] = self._store.create(name, book, uid)
        self.has_split_a_game |= uid != listed.uid
        return _Restored(listed.name, "added" if name == listed.name and uid == listed.uid else "both", name)

    def _imported_as(self, name: str, book: Scorebook) -> str | None:
        """A game that came by `game import` has another uid, but the same name and the same start."""
        if here := self._names.get(name_key(name)):
            with self._store.reading(here) as kept:
                return here if kept.started == book.started else None
        return None

    def _add_photos(self, number: int, listed: GameListed, name: str) -> None:
        kept = self._store.album(name)
        with self._store.reading(name) as book:
            places = album.standing(book, (album.Place(*place) for place in listed.photos))
        for place in places:
            if not kept.path(place).exists():
                self._write(kept.path(place), self._backup.read(archive.photo_file(number, *place)))
                self.photos += 1

    def file(self, member: str, name: str, path_of: Callable[[str], Path]) -> _Restored:
        """House rules or a taught set."""
        content = self._backup.read(member)
        paths = ((each, path_of(each)) for each in _numbered(_fit_for_a_file(name), "{} {}"))
        kept_as, path = next((each, path) for each, path in paths if not os.path.lexists(path) or _holds(path, content))
        if path.exists():
            return _Restored(name, "same", kept_as)
        self._write(path, content)
        return _Restored(name, "added" if kept_as == name else "both", kept_as)

    def _write(self, path: Path, content: bytes) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, content)
        self._on_failure.callback(path.unlink, missing_ok=True)


def _holds(path: Path, content: bytes) -> bool:
    return path.is_file() and path.stat().st_size == len(content) and path.read_bytes() == content


def _fit_for_a_file(name: str) -> str:
    """A file that someone named by hand on one system may not be allowed on another."""
    try:
        set_path(name)
    except TilesightError:
        return "restored"
    return name


def _report(restored: dict[str, list[_Restored]], photos: int, notes: list[Text]) -> dict[str, Any]:
    everything = [each for some in restored.values() for each in some]
    new = Counter(kind for kind, some in restored.items() for each in some if each.outcome in ("added", "both"))
    added = Text("Games: {games}. Photos: {photos}. House rules: {house_rules}. Taught sets: {sets}.")
    counts = added.format(photos=photos, **{kind: new[kind] for kind in restored})
    nothing = Text("The backup has no new game, photo, house rules or taught set.")
    lines = [Text("Added. {counts}").format(counts=counts) if new or photos else nothing]
    if same := sum(each.outcome == "same" for each in everything):
        lines.append(Text("Already here: {count}.").format(count=same))
    lines += [_SAID[each.outcome].format(**each._asdict()) for each in everything if each.outcome in _SAID]
    listed = {kind: [each._asdict() for each in some] for kind, some in restored.items()}
    return {**listed, "photos": photos, "lines": [line.to_json() for line in lines + notes]}
