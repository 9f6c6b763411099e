"""A family's house rules, kept under a name in a TOML file."""

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from ._whole_files import write_whole
from .engine.errors import TilesightError, quoted, unknown_name
from .engine.options.values import word
from .engine.rules import game, game_names
from .engine.scoring.games import rules_from
from .engine.scoring.ruleset import RuleSet
from .engine.text import Text

_FILE_NAME = re.compile(r"(.+?)(?:\.toml)+(?:\.txt)?", re.IGNORECASE)  # Notepad adds .txt unless it is stopped
_SAVEABLE_NAME = re.compile(r"\w[\w '’-]{0,39}")


def load_rules(
    name: str | os.PathLike[str],
    options: Mapping[str, object] | None = None,
    folder: Path | None = None,
    *,
    allow_paths: bool = True,
) -> RuleSet:
    """A built-in game, or house rules by their name in `folder` or by their path, with `options` on top.

    A server passes `allow_paths=False`, so that a request cannot name a file.
    """
    typed = os.fspath(name)
    if word(typed) in game_names():
        return game(typed, options)
    looks_like_path = Path(typed).name != typed or _FILE_NAME.fullmatch(typed)
    path = saved_file(_label(typed), folder)
    if allow_paths and looks_like_path and (os.path.exists(typed) or not path):
        path = Path(os.path.expanduser(typed))
    if path is None:
        raise unknown_name("unknown_rules", Text("rule set"), typed, [*game_names(), *saved_files(folder)])
    from ._toml_files import read_toml  # slow to import, and a built-in game needs none

    try:
        rules = rules_from(read_toml(path), _label(path.name))
    except TilesightError as error:
        message = Text("{file}: {problem}").format(file=path.name, problem=error.text)
        raise TilesightError("house_rules", message) from None
    return rules.with_options(options or {})


def house_rule_names(folder: Path | None) -> list[str]:
    return list(saved_files(folder))


def save_house_rules(rules: RuleSet, name: str, folder: Path, *, overwrite: bool = False) -> Path:
    """Write what differs from the game's defaults to NAME.toml in the folder, keeping any comments there."""
    name = name.strip()
    if not _SAVEABLE_NAME.fullmatch(name) or word(name) in game_names():
        message = Text(
            "House rules cannot be called {name}; use up to 40 letters, digits and spaces, and not a game's own name."
        )
        raise TilesightError("house_rules", message.format(name=quoted(name)))
    existing = saved_file(name, folder)
    if existing and not overwrite:
        message = Text("House rules called {name} exist already; choose another name, or edit {path}.")
        raise TilesightError("house_rules_exist", message.format(name=quoted(name), path=existing))
    from ._rule_editing import rewritten  # slow to import, and seldom needed

    with _writing(path := existing or folder / f"{name}.toml"):
        folder.mkdir(parents=True, exist_ok=True)
        write_whole(path, rewritten(rules, _text_to_edit(path, rules.id)).encode())
    return path


def remove_house_rules(name: str, folder: Path) -> Path:
    if not (path := saved_file(name, folder)):
        raise unknown_name("unknown_rules", Text("house rules"), name, saved_files(folder))
    with _writing(path):
        path.unlink(missing_ok=True)
    return path


def _text_to_edit(path: Path, game: str) -> str | None:
    """None for a file that is missing, has a mistake in it, or is for another game."""
    from ._toml_files import bytes_of, toml_in

    try:
        text, data = toml_in(bytes_of(path))
        return text if rules_from(data, None).id == game else None
    except TilesightError:
        return None


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError:
        message = Text("{path} cannot be written; check that the disk has room and the folder is not read-only.")
        raise TilesightError("house_rules", message.format(path=path)) from None


def saved_file(name: str, folder: Path | None) -> Path | None:
    return {word(label): path for label, path in saved_files(folder).items()}.get(word(name))


def saved_files(folder: Path | None) -> dict[str, Path]:
    try:
        paths = sorted(folder.iterdir()) if folder else []
    except OSError:
        return {}
    files = [path for path in paths if _FILE_NAME.fullmatch(path.name) and not path.name.startswith(".")]
    return {_label(path.name): path for path in files if word(_label(path.name)) not in game_names()}


def _label(file_name: str) -> str:
    match = _FILE_NAME.fullmatch(file_name)
    return match[1] if match else file_name
