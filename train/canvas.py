"""One cell of a grid while it is being drawn, with what a reader should see in it."""

from dataclasses import dataclass, field

import cv2
import numpy as np
from numpy.typing import NDArray

from glyphs import Mask

Pair = NDArray[np.float64]
"""An x and a y."""

SIDE = 88
CELL = 80
"""The cell's own side. The rest is margin, as in crates/photo/src/cut.rs."""


@dataclass
class Cell:
    ink: Mask = field(default_factory=lambda: np.zeros((SIDE, SIDE), np.float32))
    """0 is the background, and 1 the ink of the grid's usual digit."""
    is_paper: bool = False
    symbol: str = ""
    """Its full-size digit, number or letter."""
    is_handwritten: bool = False
    marks: list[int] = field(default_factory=list)
    cage_sides: list[bool] = field(default_factory=lambda: [False] * 4)
    """Its top, right, bottom and left."""
    cage_sum: int = 0
    diagonals: list[bool] = field(default_factory=lambda: [False] * 2)
    """The falling one and the rising one."""
    has_line_or_dot: bool = False
    """Of any other rule."""
    has_blob: bool = False
    """A disc, a ring or a square, which may be a rule's or an app's highlight."""


def embolden(glyph: Mask, pixels: int) -> Mask:
    return np.asarray(cv2.dilate(np.pad(glyph, pixels // 2), np.ones((pixels, pixels), np.uint8)), np.float32)


def stamp(cell: Cell, glyph: Mask, centre: Pair, height: float, stretch: float, lean: Pair) -> None:
    """Puts a glyph into the cell. `centre` and `height` are shares of the cell's side."""
    rows = max(4, round(height * CELL))
    columns = max(1, round(glyph.shape[1] * rows / glyph.shape[0] * stretch))
    small = cv2.resize(glyph, (columns, rows), interpolation=cv2.INTER_AREA)
    shear = np.array([[1, lean[0]], [lean[1], 1]])
    shift = (SIDE - CELL) / 2 + centre * CELL - shear @ (columns / 2, rows / 2)
    np.maximum(cell.ink, cv2.warpAffine(small, np.column_stack([shear, shift]), (SIDE, SIDE)), out=cell.ink)
