"""A family's own options and values, kept under a name in a TOML file or frozen into a game's record."""

import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ..errors import TilesightError, quoted, unknown_name
from ..rules import game, game_class, game_names
from ..scoring.ruleset import RuleSet
from ..text import Text
from ..whole_files import write_whole
from .toml_files import read_toml, toml_text
from .values import word

FORMAT = 1

_SECTIONS = ("options", "values", "tables")
_KEYS = ("format", "rules", "preset", *_SECTIONS)
_FILE_NAME = re.compile(r"(.+?)(?:\.toml)+(?:\.txt)?", re.IGNORECASE)  # Notepad adds .txt unless it is stopped
_SAVEABLE_NAME = re.compile(r"\w[\w -]{0,39}")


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
    saved = _saved_files(folder)
    looks_like_path = Path(typed).name != typed or _FILE_NAME.fullmatch(typed)
    path = {word(label): path for label, path in saved.items()}.get(word(_label(typed)))
    if allow_paths and looks_like_path and (os.path.exists(typed) or not path):
        path = Path(os.path.expanduser(typed))
    if path is None:
        raise unknown_name("unknown_rules", Text("rule set", "规则"), typed, [*game_names(), *saved])
    try:
        rules = _from_data(read_toml(path), _label(path.name))
    except TilesightError as error:
        message = Text("{file}: {problem}", "{file}：{problem}").format(file=path.name, problem=error.text)
        raise TilesightError("house_rules", message) from None
    return rules.with_options(options or {})


def house_rule_names(folder: Path | None) -> list[str]:
    return list(_saved_files(folder))


def save_house_rules(rules: RuleSet, name: str, folder: Path, *, overwrite: bool = False) -> Path:
    """Write what differs from the game's defaults to NAME.toml in the folder."""
    if not _SAVEABLE_NAME.fullmatch(name) or word(name) in game_names():
        message = Text(
            "House rules cannot be called {name}; use up to 40 letters, digits and spaces, and not a game's own name.",
            "自定规则不能叫 {name}；请用不超过 40 个字母、汉字、数字或空格，且不要与内置规则同名。",
        )
        raise TilesightError("house_rules", message.format(name=quoted(name)))
    existing = {word(label): path for label, path in _saved_files(folder).items()}.get(word(name))
    if existing and not overwrite:
        message = Text(
            "House rules called {name} exist already; choose another name, or edit {path}.",
            "已有名为 {name} 的自定规则；请换个名字，或直接编辑 {path}。",
        )
        raise TilesightError("house_rules_exist", message.format(name=quoted(name), path=existing))
    defaults = type(rules)().chosen_options()
    options = {id: value for id, value in rules.chosen_options().items() if value != defaults[id]}
    data = {
        "format": FORMAT,
        "rules": rules.id,
        "options": options,
        "values": rules.replaced_values,
        "tables": rules.replaced_tables,
    }
    path = existing or folder / f"{name}.toml"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        write_whole(path, toml_text(data).encode())
    except OSError:
        message = Text(
            "{path} cannot be written; check that the disk has room and the folder is not read-only.",
            "无法写入 {path}；请确认磁盘有空间且文件夹不是只读的。",
        )
        raise TilesightError("house_rules", message.format(path=path)) from None
    return path


def freeze(rules: RuleSet) -> dict[str, Any]:
    """Every option, value and table as JSON data, so that neither an edited file nor a new default changes a game."""
    tables = {id: {str(total): points for total, points in rows.items()} for id, rows in rules.tables.items()}
    return {
        "format": FORMAT,
        "rules": rules.id,
        "label": rules.label,
        "options": rules.chosen_options(),
        "values": dict(rules.values),
        "tables": tables,
    }


def thaw(frozen: Mapping[str, Any]) -> RuleSet:
    """The rule set that `freeze` was given."""
    if not isinstance(frozen, Mapping):
        raise _no_game()
    data = {key: value for key, value in frozen.items() if key != "label"}
    rules = _from_data(data, str(frozen.get("label") or "") or None)
    # Only what differs from today's tables counts as replaced, since a game may tell players when that is so.
    plain = type(rules)(rules.chosen_options())
    values = {id: value for id, value in rules.values.items() if value != plain.values[id]}
    tables = {id: rows for id, rows in rules.tables.items() if rows != plain.tables[id]}
    return type(rules)(rules.chosen_options(), values, tables, rules.label)


def _from_data(data: Mapping[str, Any], label: str | None) -> RuleSet:
    data = {word(key): value for key, value in data.items()}
    _check_format(data.get("format", FORMAT))
    if "rules" not in data and set(data) <= set(_KEYS):
        raise _no_game()
    rules = game_class(data["rules"]) if "rules" in data else RuleSet
    homes = {pattern.id: "values" for pattern in rules.patterns} | {option.id: "options" for option in rules.options}
    for key, value in data.items():
        if key not in _KEYS and key in homes:
            message = Text(
                "'{key}' is in the wrong place; put it under a line that says [{section}].",
                "'{key}' 的位置不对；请把它写在 [{section}] 这一行下面。",
            )
            raise TilesightError("house_rules", message.format(key=key, section=homes[key]))
        if key not in _KEYS:
            raise unknown_name("house_rules", Text("key", "键"), key, _KEYS)
        if key in _SECTIONS and not isinstance(value, Mapping):
            message = Text(
                "'{key}' is a section; write [{key}] on a line of its own.",
                "'{key}' 是一个小节；请单独写一行 [{key}]。",
            )
            raise TilesightError("house_rules", message.format(key=key))
    options = {"preset": data["preset"]} if "preset" in data else {}
    return rules(options | data.get("options", {}), data.get("values"), data.get("tables"), label)


def _check_format(format: object) -> None:
    if str(format).strip() == str(FORMAT):
        return
    if isinstance(format, int) and format > FORMAT:
        message = Text(
            "These rules were saved by a newer Tilesight; update Tilesight to use them.",
            "这份规则由更新版本的 Tilesight 保存；请先升级。",
        )
    else:
        message = Text("'format' cannot be {format}; write format = 1.", "'format' 不能是 {format}；请写 format = 1。")
    raise TilesightError("house_rules", message.format(format=quoted(format)))


def _no_game() -> TilesightError:
    message = Text(
        'No game is named; put a line like rules = "sichuan" at the top.',
        '没有指明玩法；请在开头写一行，例如 rules = "sichuan"。',
    )
    return TilesightError("house_rules", message)


def _saved_files(folder: Path | None) -> dict[str, Path]:
    try:
        paths = sorted(folder.iterdir()) if folder else []
    except OSError:
        return {}
    files = [path for path in paths if _FILE_NAME.fullmatch(path.name) and not path.name.startswith(".")]
    return {_label(path.name): path for path in files if word(_label(path.name)) not in game_names()}


def _label(file_name: str) -> str:
    match = _FILE_NAME.fullmatch(file_name)
    return match[1] if match else file_name
