"""Scripts use these commands and flags, so none may go. Append new ones to fixtures/flags.txt once released."""

from pathlib import Path

from typer.main import get_command

from tilesight.app.cli import build_app

PINNED = Path(__file__).parent / "fixtures" / "flags.txt"


def current_flags(command, name="tilesight"):
    flags = {name: [flag for each in command.params for flag in each.opts if flag.startswith("-")]}
    for word, subcommand in getattr(command, "commands", {}).items():
        flags |= current_flags(subcommand, f"{name} {word}")
    return flags


def test_no_command_or_flag_is_lost():
    flags = current_flags(get_command(build_app()))
    pinned = dict(line.split(":") for line in PINNED.read_text(encoding="utf-8").splitlines())
    assert pinned.keys() <= flags.keys()
    assert not [(name, flag) for name, line in pinned.items() for flag in line.split() if flag not in flags[name]]
