"""What the namer is given and what it can answer. Training and the product both take these from here."""

from .seen import BACK

NOT_A_TILE = "none"
FACES = tuple(
    f"{rank}{suit}" for suit, ranks in zip("mpszfj", (9, 9, 9, 7, 8, 1), strict=True) for rank in range(1, ranks + 1)
)
CLASSES = (*FACES, BACK, NOT_A_TILE)
BONUS = slice(FACES.index("1f"), FACES.index("8f") + 1)

CROP_SIDE = 64
CROP_REACH = 1.2  # a crop shows this much of the face's width and height, so that its edges are in view
