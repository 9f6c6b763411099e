"""The inks and the few SVG shapes that every face is made of."""

RED = "#c2202b"
GREEN = "#12743f"
BLUE = "#1b3f8f"
INK = "#172038"
GOLD = "#d9961a"
PINK = "#e0587e"
BROWN = "#5d3a22"
PURPLE = "#7a3d9c"
IVORY = "#fbf8ee"


def document(*shapes: str) -> str:
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 300 400">{"".join(shapes)}</svg>\n'


def place(x: float, y: float, *shapes: str, scale: float = 1, turn: float = 0) -> str:
    moves = [f"translate({x:.4g} {y:.4g})"] if x or y else []
    moves += [f"rotate({turn:.4g})"] if turn else []
    moves += [f"scale({scale:.4g})"] if scale != 1 else []
    return f'<g transform="{" ".join(moves)}">{"".join(shapes)}</g>' if moves else "".join(shapes)


def around(count: int, shape: str, start: float = 0) -> str:
    """Copies of a shape, evenly turned about the origin."""
    return "".join(place(0, 0, shape, turn=start + 360 * step / count) for step in range(count))


def disc(x: float, y: float, radius: float, colour: str) -> str:
    return f'<circle cx="{x:.4g}" cy="{y:.4g}" r="{radius:.4g}" fill="{colour}"/>'


def ring(radius: float, width: float, colour: str) -> str:
    return f'<circle r="{radius:.4g}" fill="none" stroke="{colour}" stroke-width="{width:.4g}"/>'


def filled(outline: str, colour: str) -> str:
    return f'<path d="{outline}" fill="{colour}"/>'


def line(course: str, width: float, colour: str, fill: str = "none") -> str:
    return (
        f'<path d="{course}" fill="{fill}" stroke="{colour}" stroke-width="{width:.4g}"'
        ' stroke-linecap="round" stroke-linejoin="round"/>'
    )


def petal(length: float, width: float, colour: str, edge: str = IVORY) -> str:
    """A pointed petal or leaf that grows upward from the origin."""
    low, high = -length * 0.25, -length * 0.7
    outline = f"M0 0C{width} {low:.4g} {width} {high:.4g} 0 {-length}C{-width} {high:.4g} {-width} {low:.4g} 0 0Z"
    return line(outline, 2, edge, fill=colour)
