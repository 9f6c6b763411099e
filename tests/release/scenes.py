"""Every scene: a run of cases in a fresh data folder, whose released answers are in answers/NAME.json."""

import json
from collections import Counter
from functools import partial

from tests.release import command_cases, library_cases, route_cases, stored_cases
from tests.release.running import HERE, scratch

SCENES = {
    "flags": command_cases.flags,
    **{name: partial(command_cases.answers_to, name) for name in command_cases.SCRIPTS},
    "routes": route_cases.without_a_camera,
    "routes-camera": route_cases.with_a_camera,
    "library-names": library_cases.names,
    "library-hands": library_cases.typed_hands,
    "library-examples": library_cases.printed_examples,
    "library-photos": library_cases.photos,
    "library-game": library_cases.keeping,
    "stored-database": stored_cases.database,
    "stored-exports": stored_cases.exports,
    "stored-rules-and-set": stored_cases.rules_and_set,
}


def played(scene):
    """The installed product's answers by case. A case that comes again is numbered."""
    answers, times = {}, Counter()
    with scratch():
        for case, answer in SCENES[scene]():
            times[case] += 1
            answers[case if times[case] == 1 else f"{case} #{times[case]}"] = json.loads(json.dumps(answer))
    return answers


def answers_file(scene):
    return HERE / "answers" / f"{scene}.json"


def released(scene):
    return json.loads(answers_file(scene).read_text(encoding="utf-8"))
