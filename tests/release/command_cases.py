"""The answers of the commands, to the scripts in commands/.

A script has one command to a line. `< FILE` gives it standard input, and `< TEXT|TEXT` lines of it.
"""

import csv
import json
import re
from pathlib import Path

from tests.release.running import HERE, film, run

SCRIPTS = sorted(path.stem for path in (HERE / "commands").glob("*.txt"))


def script(name):
    lines = (HERE / "commands" / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def table(content, language="en"):
    """A CSV export, whose headings and two columns are wording."""
    rows = list(csv.reader(content.removeprefix("\ufeff").splitlines()))
    key = "printed_zh" if language == "zh" else "printed"
    cells = [
        [{key: cell} if column in (3, 5) or (number == 0 and column < 6) else cell for column, cell in enumerate(row)]
        for number, row in enumerate(rows)
    ]
    return {"byte_order_mark": content.startswith("\ufeff"), "rows": cells}


def answer(line):
    command, _, given = line.partition(" < ")
    stdin = Path(given).read_bytes() if given.endswith(".json") else given.replace("|", "\n").encode()
    status, out, err = run(command, stdin)
    out = out.replace(Path.cwd().as_posix(), ".")
    language = "zh" if "--lang zh" in command else "en"
    if not out:
        return {"status": status, "complaint": err}
    if out.startswith("\ufeff"):
        return {"status": status, **table(out, language)}
    if "--json" not in command:
        return {"status": status, "printed_zh" if language == "zh" else "printed": out}
    is_catalogue = command == "rules --json" or (command.startswith("game entries") and status == 0)
    objects = [json.loads(each) for each in out.splitlines()]
    written = [each[key] for each in objects for key in ("annotated", "file") if each.get(key)]
    return {"status": status, "catalogue" if is_catalogue else "out": objects} | (
        {"written": all(Path(path).is_file() for path in written)} if written else {}
    )


def answers_to(name):
    if any("table.avi" in line for line in script(name)):
        film("photos/sichuan.jpg", "table.avi")
    for line in script(name):
        yield line, answer(line)


def flags(command=""):
    """Every command's flags, as its help lists them."""
    status, out, _ = run(f"{command} --help")
    options, _, commands = out.partition("\nOptions:\n")[2].partition("\nCommands:\n")
    named = " ".join(re.findall(r"^  (-[\w-]+(?:, -[\w-]+)*)", options, re.MULTILINE))
    yield f"{command} --help".strip(), {"status": status, "flags": dict.fromkeys(re.findall(r"-[\w-]+", named), True)}
    for word in re.findall(r"^  ([a-z][\w-]*)", commands, re.MULTILINE):
        yield from flags(f"{command} {word}".strip())
