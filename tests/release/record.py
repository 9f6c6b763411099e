"""Records the release's answers. Run it only with an install of the release, from the repository's root:

    mkdir /tmp/release && git archive f860cd7 | tar -x -C /tmp/release
    python -m venv /tmp/release-env && /tmp/release-env/bin/pip install /tmp/release httpx
    /tmp/release-env/bin/python -m tests.release.record [SCENE...]

files/ is written only where it is missing.
"""

import hashlib
import json
import sys
from pathlib import Path

import tilesight
from tests.release.loosening import loosened
from tests.release.running import scratch
from tests.release.scenes import SCENES, answers_file, played
from tests.release.stored_cases import FILES, write_files

RELEASE = "146c508d450d66d4"


def fingerprint():
    """Of the installed sources and models, since a working copy may carry the release's version number."""
    root = Path(tilesight.__file__).parent
    files = sorted((path for path in root.rglob("*") if path.suffix in (".py", ".onnx")), key=Path.as_posix)
    return hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()[:16]


def record(scene):
    def compact(value):
        return json.dumps(value, ensure_ascii=False, separators=(",", ":"))

    cases = [f"{compact(case)}:\n  {compact(loosened(answer))}" for case, answer in played(scene).items()]
    answers_file(scene).write_text("{\n" + ",\n".join(cases) + "\n}\n", encoding="utf-8")
    print(f"{scene}: {len(cases)} cases")


if __name__ == "__main__":
    if fingerprint() != RELEASE:
        sys.exit(f"The installed tilesight is not the release, f860cd7.\n\n{__doc__}")
    if not FILES.exists():
        with scratch():
            write_files()
    for name in sys.argv[1:] or SCENES:
        record(name)
