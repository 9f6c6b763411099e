"""Ray-trace rounded boxes. Tiles, cards, dice, racks and fingers are all one shape with different measures."""

import math

import numpy as np
from numba import njit

# Columns of one solid's row.
CENTRE, AXES, HALF, ROUNDING, CORNER, COLOUR, UNDER_COLOUR, SPLIT, GLOSS, RELIEF, TEXTURE, WRAPPED = (
    0, 3, 12, 15, 16, 17, 20, 23, 24, 25, 26, 27,
)  # fmt: skip
COLUMNS = 28


@njit(fastmath=True, inline="always")
def _distance(s: np.ndarray, x: float, y: float, z: float) -> tuple[float, float, float, float]:
    """Distance to the solid and the surface's direction, in the solid's own axes."""
    across = max(abs(x) - s[HALF] + s[CORNER], 0.0)
    along = max(abs(y) - s[HALF + 1] + s[CORNER], 0.0)
    flat = math.sqrt(across * across + along * along) + 1e-9
    out = max(flat - s[CORNER] + s[ROUNDING], 0.0)
    up = max(abs(z) - s[HALF + 2] + s[ROUNDING], 0.0)
    reach = math.sqrt(out * out + up * up) + 1e-9
    side = out / reach / flat
    return (
        reach - s[ROUNDING],
        math.copysign(across * side, x),
        math.copysign(along * side, y),
        math.copysign(up / reach, z),
    )


@njit(fastmath=True, inline="always")
def _slab(origin: float, way: float, half: float) -> tuple[float, float]:
    inverse = 1.0 / (way if abs(way) > 1e-9 else 1e-9)
    return -origin * inverse - half * abs(inverse), -origin * inverse + half * abs(inverse)


@njit(fastmath=True, inline="always")
def _texel(texture: np.ndarray, u: float, v: float, channel: int) -> float:
    x = min(max(u * texture.shape[1] - 0.5, 0.0), texture.shape[1] - 1.001)
    y = min(max(v * texture.shape[0] - 0.5, 0.0), texture.shape[0] - 1.001)
    column, row = int(x), int(y)
    x, y = x - column, y - row
    top = texture[row, column, channel] * (1 - x) + texture[row, column + 1, channel] * x
    return top * (1 - y) + (texture[row + 1, column, channel] * (1 - x) + texture[row + 1, column + 1, channel] * x) * y


@njit(fastmath=True)
def trace(
    solids: np.ndarray,
    views: np.ndarray,
    bounds: np.ndarray,
    textures: np.ndarray,
    lighting: np.ndarray,
    picture: np.ndarray,
    depth: np.ndarray,
    owner: np.ndarray,
) -> None:
    """Draw `solids` over `picture`, and note in `owner` whose face each pixel shows.

    `views` holds, in each solid's own axes: the eye, the ray through pixel (0, 0), its change per column and per row,
    the way to the light, and up. `lighting` is the ambient and direct strengths, and the highlight's sharpness.
    """
    for number in range(len(solids)):
        s, view = solids[number], views[number]
        ox, oy, oz = view[0, 0], view[0, 1], view[0, 2]
        lx, ly, lz = view[4, 0], view[4, 1], view[4, 2]
        texture = textures[max(int(s[TEXTURE]), 0)]
        for row in range(bounds[number, 1], bounds[number, 3]):
            for column in range(bounds[number, 0], bounds[number, 2]):
                dx = view[1, 0] + column * view[2, 0] + row * view[3, 0]
                dy = view[1, 1] + column * view[2, 1] + row * view[3, 1]
                dz = view[1, 2] + column * view[2, 2] + row * view[3, 2]
                scale = 1 / math.sqrt(dx * dx + dy * dy + dz * dz)
                dx, dy, dz = dx * scale, dy * scale, dz * scale
                (x0, x1), (y0, y1), (z0, z1) = (
                    _slab(ox, dx, s[HALF]),
                    _slab(oy, dy, s[HALF + 1]),
                    _slab(oz, dz, s[HALF + 2]),
                )
                t, leave = max(x0, y0, z0), min(x1, y1, z1, depth[row, column])
                if t <= 0 or t > leave:
                    continue
                gap = x = y = z = nx = ny = nz = 1.0
                for _ in range(24):
                    x, y, z = ox + t * dx, oy + t * dy, oz + t * dz
                    gap, nx, ny, nz = _distance(s, x, y, z)
                    if gap < 0.002 or t > leave:
                        break
                    t += gap
                if gap > 0.01 or t > leave:
                    continue
                depth[row, column] = t
                on_face = nz > 0.35
                owner[row, column] = number if on_face else -1
                base = COLOUR if z > s[SPLIT] else UNDER_COLOUR
                red, green, blue = s[base], s[base + 1], s[base + 2]
                if s[TEXTURE] >= 0 and (on_face or s[WRAPPED] > 0):
                    u, v = 0.5 + x / (2 * s[HALF]), 0.5 - y / (2 * s[HALF + 1])
                    if s[WRAPPED] > 0 and abs(nz) < 0.6:
                        u, v = (u if abs(ny) > abs(nx) else v), 0.5 - z / (2 * s[HALF + 2])
                    alpha = _texel(texture, u, v, 3)
                    if alpha > 0.004:
                        red = red * (1 - alpha) + _texel(texture, u, v, 0)
                        green = green * (1 - alpha) + _texel(texture, u, v, 1)
                        blue = blue * (1 - alpha) + _texel(texture, u, v, 2)
                        nx += s[RELIEF] * (_texel(texture, u + 0.012, v, 3) - _texel(texture, u - 0.012, v, 3))
                        ny -= s[RELIEF] * (_texel(texture, u, v + 0.009, 3) - _texel(texture, u, v - 0.009, 3))
                        scale = 1 / math.sqrt(nx * nx + ny * ny + nz * nz)
                        nx, ny, nz = nx * scale, ny * scale, nz * scale
                sky = 0.78 + 0.22 * (nx * view[5, 0] + ny * view[5, 1] + nz * view[5, 2])
                lit = nx * lx + ny * ly + nz * lz
                light = lighting[0] * sky + lighting[1] * max(lit, 0.0)
                mirrored = 2 * lit * -(nx * dx + ny * dy + nz * dz) + (lx * dx + ly * dy + lz * dz)
                shine = s[GLOSS] * 0.6 * math.exp((mirrored - 1) * lighting[2]) if mirrored > 0.6 else 0.0
                picture[row, column, 0] = red * light + shine
                picture[row, column, 1] = green * light + shine
                picture[row, column, 2] = blue * light + shine
