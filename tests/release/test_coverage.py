"""Nothing that was released lacks a recorded case. The lists are the release's own help and OpenAPI description."""

import json
import re
import shlex
from urllib.parse import parse_qs, urlsplit

from tests.release.corrected import CORRECTED
from tests.release.scenes import SCENES, released

ANSWERS = [(re.sub(r" #\d+$", "", case), answer) for scene in SCENES for case, answer in released(scene).items()]
HELP = {case.removesuffix("--help").strip(): answer["flags"] for case, answer in released("flags").items()}
GAMES = ("sichuan", "changchun", "jinzhou", "hongkong", "mcr", "mhing", "red")


def commands_without_a_case(cases):
    lines = [case.partition(" < ")[0] for case in cases if not case.endswith("--help")]
    missing = []
    for command, flags in HELP.items():
        own = [line for line in lines if f"{line} ".startswith(f"{command} " if command else "-")]
        used = {word for line in own for word in shlex.split(line)} | {"-h", "--help"}
        missing += [command] * (not own) + [f"{command} {flag}" for flag in flags if flag not in used]
    return missing


def routes_without_a_case(answers):
    """A route needs a success. Each thing that it takes needs to have been sent."""
    missing = []
    for route, inputs in released("routes")["openapi"].items():
        pattern = re.compile(re.sub(r"\{\w+\}", "[^/? ]+", route) + r"(\?\S*)?(?: (.*))?")
        used, statuses = set(), []
        for case, answer in answers:
            if found := pattern.fullmatch(case):
                body = json.loads(found[2] or "{}")
                used |= {f"?{name}" for name in parse_qs(urlsplit(found[1] or "").query)}
                used |= set(body) if isinstance(body, dict) else set()
                statuses.append(answer["status"])
        missing += [route] * all(status >= 300 for status in statuses)
        missing += [f"{route} {name}" for name in inputs if name not in used]
    return missing


def test_every_command_and_flag_has_a_case():
    assert commands_without_a_case(case for case, _ in ANSWERS) == []


def test_every_route_and_input_has_a_case():
    assert routes_without_a_case(ANSWERS) == []


def test_a_missing_case_is_noticed():
    left = [(case, answer) for case, answer in ANSWERS if not re.search("ruling pool|--drew-at|/chart|last=", case)]
    assert commands_without_a_case(case for case, _ in left) == [
        "ruling claim --drew-at",
        "ruling claim --clock",
        *("ruling pool", "ruling pool --json", "ruling pool --lang"),
    ]
    assert routes_without_a_case(left) == ["GET /api/games/{name}/history ?last", "GET /api/games/{name}/chart"]


def test_every_game_is_scored_and_kept():
    cases = [case for case, answer in ANSWERS if isinstance(answer, dict) and answer.get("status") == 0]
    for game in GAMES:
        for command in ("score", "waits", "game new"):
            assert any(case.startswith(command) and f"--rules {game} " in case for case in cases), (command, game)


def test_each_corrected_answer_names_a_case_a_field_and_a_reason():
    cases = {case for scene in SCENES for case in released(scene)}
    assert [row for row in CORRECTED if not (row[0] in cases and all(row))] == []
