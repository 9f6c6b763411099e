"""`tilesight standings`, `tilesight paid` and `tilesight people`."""

from .people import people_app as people_app
from .standings import paid as paid
from .standings import show_standings as show_standings
