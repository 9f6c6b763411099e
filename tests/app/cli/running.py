"""Runs the command line in this process, as a user would type it."""

import json
from typing import NamedTuple

from typer.testing import CliRunner

from tilesight.app.cli import build_app


class Ran(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def objects(self):
        return [json.loads(line) for line in self.out.splitlines()]


def run(*arguments, stdin=""):
    arguments = [str(argument) for argument in arguments]
    app = build_app(arguments[0] if arguments else None)
    result = CliRunner().invoke(app, arguments, input=stdin, env={"TILESIGHT_LANG": "en"}, catch_exceptions=False)
    return Ran(result.exit_code, result.stdout, result.stderr)
