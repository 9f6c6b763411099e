"""Answers that the release got wrong. Correcting one is no break, so its field is no longer compared."""

# Each row is (case, field, reason), with the case and field as the failure prints them: `case -> field: ...`.
# A field covers everything inside it. The right answer needs a test of its own.
CORRECTED = [
    ("score 123m456m789m23p55p+4p --rules sichuan --players 3 --json", field, "Three may play.")
    for field in ("status", "out")
]
