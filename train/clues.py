"""What the rules of other kinds put into a cell: a cage with its sum, diagonals, lines, dots and signs."""

import cv2
import numpy as np
from numpy.random import Generator

from canvas import CELL, SIDE, Cell, Pair, stamp
from glyphs import Face, Mask

MIDDLE = np.array([0.5, 0.5])
WAYS = [np.array(way) for way in [(0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1)]]
"""To the four sides, clockwise from the top, and then to the corners."""


def draw_cage(cell: Cell, face: Face, rng: Generator) -> None:
    """A cell of a Killer. Its cage has dashes, dots or a thin line, or else only a tint, which is not seen here."""
    has_sum = rng.random() < 0.55
    sides = [has_sum or rng.random() < 0.6, rng.random() < 0.6, rng.random() < 0.6, has_sum or rng.random() < 0.6]
    outline, inset = _empty(), rng.uniform(0.05, 0.15)
    if rng.random() < 0.85:
        cell.cage_sides = sides
        period = rng.uniform(0.05, 0.22)
        dash = period * (rng.uniform(0.3, 0.75) if rng.random() < 0.87 else 1)
        width = rng.uniform(0.009, 0.03) if dash < period else rng.uniform(0.008, 0.018)
        for side in range(4):
            _cage_side(outline, side, sides, inset, (dash, period, width), rng)
    if has_sum:
        cell.cage_sum = int(rng.integers(1, 46) if rng.random() < 0.6 else rng.integers(3, 22))
        glyph, height, stretch = face[cell.cage_sum], rng.triangular(0.12, 0.18, 0.29), rng.uniform(0.82, 1.1)
        height = min(height, 0.4 * len(glyph) / len(glyph[0]) / stretch)
        size = np.array([height * stretch * len(glyph[0]) / len(glyph), height])
        is_inside = rng.random() < 0.5
        corner = np.minimum(
            inset + rng.uniform(0.015, 0.06, 2) if is_inside else rng.uniform(0.035, 0.11, 2), 0.54 - size
        )
        if not is_inside and rng.random() < 0.9:
            right, bottom = _pixels(corner + size + rng.uniform(0.01, 0.06, 2)) // 16
            outline[:bottom, :right] = 0
        stamp(
            cell,
            glyph * np.float32(rng.uniform(0.55, 1.2)),
            corner + size / 2,
            height,
            stretch,
            rng.normal(0, 0.015, 2),
        )
    np.maximum(cell.ink, outline * np.float32(rng.uniform(0.35, 1.2)), out=cell.ink, where=outline > 0.02)


def _cage_side(
    outline: Mask, side: int, sides: list[bool], inset: float, pen: tuple[float, float, float], rng: Generator
) -> None:
    """The side itself or, where the cage turns a corner outside this cell, the two stubs that show of that."""
    dash, period, width = pen
    along = (np.arange(SIDE, dtype=np.float32) + 0.5 - (SIDE - CELL) / 2) / CELL
    across = np.clip((width / 2 - abs(along - inset)) * CELL + 0.5, 0, min(1, width * CELL))
    inked = np.clip((dash / 2 - abs((along + rng.random()) % period - period / 2)) * CELL + 0.5, 0, 1)
    before, after = sides[side - 1], sides[(side + 1) % 4]
    if sides[side]:
        inked *= (along > (inset if before else -1)) & (along < (1 - inset if after else 2))
    else:
        inked *= ((along < inset) & (not before and rng.random() < 0.5)) | (
            (along > 1 - inset) & (not after and rng.random() < 0.5)
        )
    turned = np.rot90(outline, side)
    np.maximum(turned, np.outer(across, inked), out=turned)


def draw_other(cell: Cell, rng: Generator) -> None:
    """What lies under a digit."""
    shape, strength, choice = _empty(), rng.uniform(0.12, 0.6), rng.random()
    ways = [WAYS[index] for index in rng.choice(8, rng.integers(1, 3), replace=False)]
    if choice < 0.25:
        cell.diagonals = [[True, False], [False, True], [True, True]][rng.choice(3, p=[0.45, 0.45, 0.1])]
        width, is_dashed = rng.uniform(0.01, 0.07), rng.random() < 0.3
        for way in (way for way, is_drawn in zip([WAYS[5], WAYS[4]], cell.diagonals, strict=True) if is_drawn):
            ends = np.linspace(-0.6, 0.6, rng.integers(8, 20) if is_dashed else 2)
            for start, end in zip(ends[::2], ends[1::2], strict=False):
                _line(shape, MIDDLE + way * start, MIDDLE + way * end, width)
        strength = rng.uniform(0.2, 0.9)
    elif choice < 0.35:
        cell.has_blob = True
        if rng.random() < 0.5:
            _disc(shape, MIDDLE, rng.uniform(0.3, 0.43))
        else:
            edge = int(rng.integers(10, 19))
            shape[edge:-edge, edge:-edge] = 1
    elif choice < 0.4:
        # A cross, with which an app rules a cell out, is no clue.
        for way in WAYS[4:6]:
            _line(shape, MIDDLE - way * 0.28, MIDDLE + way * 0.28, 0.04)
        strength = rng.uniform(0.3, 1)
    else:
        cell.has_line_or_dot = True
        is_thin = rng.random() < 0.45
        width = rng.uniform(0.02, 0.07) if is_thin else rng.uniform(0.1, 0.36)
        for way in ways:
            _line(shape, MIDDLE, MIDDLE + way, width)
        if len(ways) == 1:
            _end(shape, ways[0], width, rng)
        elif is_thin and not (ways[0] + ways[1]).any() and ways[0].all():
            cell.has_line_or_dot, cell.diagonals[int(ways[0][0] != ways[0][1])] = False, True
        strength = rng.uniform(0.3, 1) if is_thin else strength
    cell.ink += shape * np.float32(strength)


def _end(shape: Mask, way: Pair, width: float, rng: Generator) -> None:
    """Where a line stops: plainly, in a bulb, in a ring or in an arrow's head."""
    choice, radius = rng.random(), rng.uniform(0.3, 0.43)
    if choice < 0.55:
        _disc(shape, MIDDLE, radius)
        if width < 0.1:
            _disc(shape, MIDDLE, radius - width, ink=0)
    elif choice < 0.85 and width < 0.1:
        back = way / np.linalg.norm(way) * rng.uniform(0.1, 0.2)
        for aside in (back[::-1] * (1, -1), back[::-1] * (-1, 1)):
            _line(shape, MIDDLE, MIDDLE + back + aside, width)


def draw_on_edge(cell: Cell, face: Face, rng: Generator) -> None:
    """What lies over the lines: dots, X and V, signs of order, and circles on corners."""
    cell.has_line_or_dot = True
    choice, radius, strength = rng.random(), rng.uniform(0.08, 0.16), np.float32(rng.uniform(0.7, 1.2))
    for side in rng.choice(4, rng.integers(1, 3), replace=False):
        centre = MIDDLE + WAYS[side + 4 * (choice > 0.85)] / 2
        radius = rng.uniform(0.2, 0.33) if choice > 0.85 else radius
        cover, shape = _empty(), _empty()
        _disc(cover, centre, radius)
        if 0.55 < choice <= 0.85:
            cell.ink *= 1 - cover
            glyph = face["XV"[rng.integers(2)]]
            stamp(cell, np.rot90(glyph, rng.choice([0, 0, 1, 2, 3])) * strength, centre, 2.2 * radius, 1, np.zeros(2))
            continue
        _disc(shape, centre, radius)
        if choice > 0.28:
            _disc(shape, centre, radius - rng.uniform(0.015, 0.035), ink=0)
        cell.ink += cover * (shape * strength - cell.ink)


def _empty() -> Mask:
    return np.zeros((SIDE, SIDE), np.float32)


def _pixels(point: Pair) -> np.ndarray[tuple[int, ...], np.dtype[np.int32]]:
    """In sixteenths."""
    return (((SIDE - CELL) / 2 + point * CELL - 0.5) * 16).astype(np.int32)


def _line(shape: Mask, start: Pair, end: Pair, width: float) -> None:
    cv2.line(shape, _pixels(start).tolist(), _pixels(end).tolist(), 1, max(1, round(width * CELL)), shift=4)


def _disc(shape: Mask, centre: Pair, radius: float, ink: int = 1) -> None:
    cv2.circle(shape, _pixels(centre).tolist(), round(radius * CELL * 16), ink, cv2.FILLED, shift=4)
