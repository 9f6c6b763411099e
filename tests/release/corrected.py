"""Answers that the release got wrong. Correcting one is no break, so its field is no longer compared."""

# Each row is (case, field, reason), with the case and field as the failure prints them: `case -> field: ...`.
# A field covers everything inside it. The right answer needs a test of its own.
CORRECTED = [
    ("score 123m456m789m23p55p+4p --rules sichuan --players 3 --json", field, "Three may play.")
    for field in ("status", "out")
]
CORRECTED += [
    (case, f"{within}{field}", "The distance counts to tiles that the game allows.")
    for case, within in [
        ("score 123m456m789p23s55s+4s --rules sichuan --from E --json", "out.0."),
        (
            "score 123m456m789m23p55p+4p 123x 11111m23456789p9s 123m 123m456p789s11z22z+2z --rules sichuan --from E "
            "--json",
            "out.4.",
        ),
        ("score 123m456m789p23s55s+4s sichuan {}", "to_json."),
        ("score 123m456m789p23s55s+4s sichuan {}", "waits."),
        ("game win s 123m456m789p23s55s+4s --winner Bo --self-draw --json", "out.0.verdict."),
        (
            'POST /api/games/friday/actions {"entry": {"kind": "win", "winner": "王芳", "from": "Cy", '
            '"hand": "123m456m789p23s55s+4s"}}',
            "body.verdict.",
        ),
        ("waits 123m456m789p23s55s", ""),
        ("waits 123m456m789p23s55s", "to_json."),
    ]
    for field in ("away", "useful", "chances")
]
CORRECTED += [
    (
        'POST /api/games/friday/calls {"do": "next_drew", "turn": 2}',
        "body.running.ruling.final",
        "With the clock off, calling ends when the next player draws.",
    )
]
