"""Fit the weights of one question's features."""

from collections.abc import Mapping

import numpy as np

# The networks do better on renders than on a stranger's table, so a fit to renders alone would trust them and slight
# the warnings. Each weight is drawn towards what is expected of it, and may not take the other sign.
_COLOUR = {"other_colour": -1.5, "darker": -1.5, "nothing_to_compare": 0}
_THERE = {
    "finder": 0.8, "namer": 0.6, "nameable": 0.3, "strange": -1.5, "card_index": 0.5, "larger": -2, "smaller": -1,
    "narrow": -2, "beside_a_tile": 1.5, "beside_a_piece": 1, "far_from_tiles": -0.3, "far_and_of_another_size": -1.5,
    "far_and_of_another_colour": -2.5, "far_and_strange": -1.5, "overlap": -1.5, "outside": -1.5, "darker_middle": -2.5,
    "plain_and_in_line": 1.8,
    "no_edge": -2.5, "neither_face_nor_back": -2.5, "strange_and_edgeless": -3, "strange_and_off_size": -2,
    **_COLOUR,
}  # fmt: skip
EXPECTED: dict[str, Mapping[str, float]] = {
    "face_is_there": _THERE,
    "blank_is_there": _THERE | {"darker": -3},
    "blank_is_white": {
        "namer": 0.5, "finder": 0.5, "framed": 2, "framed_elsewhere": -3, "more_than_four": -3, "coloured": -4,
        "finder_sees_a_back": -2.5, "in_a_wall": -3, "glaring": -3,
        "backs_of_another_colour": 2, "colour_of_the_faces": 3,
        "beside_a_face_of_its_colour": 1.5, **_COLOUR,
    },
    "name_is_right": {
        "margin": 0.3, "certainty": 0.8, "may_be_no_tile": -0.1, "finder": 0.1, "strange": -1.5,
        "strange_picture": -0.5, "pictorial": 0, "card_index": 0, "unlike_plainer_twin": -4,
        "unlike_stranger_twin": -2, "few_pixels": -1,
        "off_size": -1.5, "off_shape": -2, "overlap": -1.5, "overlapping_pips": -12, "outside": -2,
        "rival_outline": -4, "rival_for_its_pips": -2.5,
    },
    "lesson_is_same_face": {
        "looks_apart": -1.5, "nearer_than_the_models_own": 1.5, "read_alike": 1.5, "plainly_read": -1,
        "pixels_apart": -1, "one_place_apart": -0.5, "unknown_and_pixels_apart": -2.5,
    },
    "five_is_red": {"red_at_both_ends": 12, "one_end_less_red": -6, "whole_suit_red": -8},
    "slot_holds_a_tile": {
        "paper": 2, "strokes_on_paper": 4, "table_like_paper": -1, "blank": 1, "enclosed": 1, "blank_and_enclosed": 4,
        "blank_at_the_edge": 5,
    },
}  # fmt: skip
PULL = 4.0
PHANTOM_WEIGHT = 1.5  # a room holds more things that look like tiles than a render does
# These stand for what is common in real photos and rare among the examples, so the fit may hardly move them.
FIRM = {"plain_and_in_line", "rival_for_its_pips", "overlapping_pips", "blank_at_the_edge", "unknown_and_pixels_apart"}
BASE_PULLS = {"blank_is_white": 3 * PULL}  # its examples are nearly all plain, so they cannot say where the line lies


def fitted(question: str, features: Mapping[str, np.ndarray], answers: np.ndarray) -> dict[str, float]:
    """Logistic regression by Newton's method. A weight that would change its sign is fixed at nothing."""
    table = np.column_stack([np.ones(len(answers)), *features.values()])
    expected = np.array([0, *(EXPECTED[question][name] for name in features)], float)
    pull, weights, free = (
        np.array([BASE_PULLS.get(question, 0.01)] + [PULL * (100 if name in FIRM else 1) for name in features]),
        np.zeros(len(expected)),
        np.ones(len(expected), bool),
    )
    counts = np.where(answers | (not question.endswith("is_there")), 1, PHANTOM_WEIGHT)
    while True:
        for _ in range(20):
            chances = 1 / (1 + np.exp(-table @ weights))
            slope = table.T @ (counts * (answers - chances)) - pull * (weights - expected)
            curvature = table.T * (counts * chances * (1 - chances)) @ table + np.diag(pull)
            weights[free] += np.linalg.solve(curvature[np.ix_(free, free)], slope[free])
        if not (crossed := weights * expected < 0).any():
            break
        free[crossed], weights[crossed] = False, 0
    print(f"{question}: {len(answers)} examples, {answers.sum()} yes, {((chances > 0.5) != answers).sum()} misjudged")
    return {name: round(float(weight), 3) for name, weight in zip(["base", *features], weights, strict=True)}
