from pathlib import Path

from .faces import all_faces

FOLDER = Path(__file__).resolve().parents[2] / "app" / "web" / "static" / "tiles"

for name, drawing in all_faces().items():
    (FOLDER / f"{name}.svg").write_text(drawing, encoding="utf-8", newline="\n")
print(f"Wrote the tile faces to {FOLDER}")
