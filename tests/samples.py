"""Where the sample pictures are, and their right answers."""

import json
from pathlib import Path

SAMPLES = Path(__file__).parents[1] / "sample_images"
ANSWERS = json.loads((SAMPLES / "answers.json").read_text())
