"""How near, straight and alike tiles must lie. Lengths are in tile widths, unless they are said to be heights."""

# Neighbours
SNUG = 0.14  # as tiles lie that were pushed together
CLOSE = 0.3
TOUCHING = 0.45
WIDEST_GAP = 2.8  # beyond it a row has ended
ONE_TILE_GAP, EXACT_TILE_GAP = (0.8, 1.4), (0.85, 1.25)
ABREAST = 0.35  # heights out of line, for two that lie side by side
PARALLEL = 24.0  # degrees
SQUARE_ON = 60.0  # degrees from which two tiles are at right angles

# A row's next tile
LEAST_STEP = 0.3
MOST_OFFSET = 0.68  # heights out of line: a stacked tile may be this far, the next row is further
MOST_OFFSET_OF_A_TWIN = 0.82
OFFSET_MISFIT = 1.5  # what a height out of line counts, against a width along it
MOST_DRIFT = 0.12  # heights by which one tile may lead its row astray
SAME_HEADING = 0.12  # the sine between two edges in the picture
WIDTHS, HEIGHTS = (0.3, 3.3), (0.4, 2.5)  # of a tile, measured by the one before
WIDER, FAR_WIDER, LOWER, FAR_LOWER = 1.12, 1.22, 0.95, 0.85  # the shape of a sideways tile

# Partings between runs
PARTING = 0.26  # how much wider than its row's usual gap a gap must be
PARTING_GROWTH = 1.2  # and this many usual gaps besides
NARROW_PARTING = 0.09  # enough where there are several
BARELY = 0.15
MOST_USUAL_GAP = 0.8  # in a long row that is evenly spaced

# Tiles that rest on others
RIDER_OFFSET = (0.7, 0.92)  # widths and heights from the tile below
FLOATING_OFFSET = (0.8, 1.3)  # the same, seen from low down
RIDER_RISE = 0.2  # heights
LEAST_SHIFT = 0.08
USUAL_SHIFTS = (0.2, 0.36)  # out of line, for the tidiest player and the least tidy
MOST_GROWTH, TELLING_GROWTH = 0.08, 0.11  # in size, from being nearer the camera
LIKELY_STACKED, STACKED_ON_WHITES, SURELY_STACKED = 0.8, 1.3, 2.2  # see `Table.raised`

# The winning tile at the end of a row
APART = 0.2
ASKEW = 12.0  # degrees
OUT_OF_LINE = 0.3  # heights
SQUAT = 0.3  # the logarithm of a ratio of shapes: a sideways tile whose face does not show it
STANDS_OUT = 2.0  # times the most that any other tile of the row shows
UNCLEARLY_APART = (0.75, 1.15)  # shares of the above

# Around a hand
AGAINST = 0.8
BESIDE = 1.5
NEAR = 3.0
TILE_REACH = 7.0
SET_REACH = 12.0
FLOWER_REACH = 5.0
FLOWER_LEEWAY = 2.2  # how much nearer to other tiles a hand's flower may lie
SAME_SIZE = 0.12  # the logarithm of a ratio of widths
SAME_POSE = 0.22  # the logarithm of a ratio of shapes: standing and lying tiles are foreshortened differently
SAME_LEAN = 0.3  # widths for each height
FANNED = 0.15  # how far the ends of a standing row lean apart, in widths for each height
EVEN_GAPS = 1.4  # a ratio
