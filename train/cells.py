"""Draws one cell of a grid, on paper or on a screen, with what a reader should see in it."""

from dataclasses import dataclass, field

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

import pen
from glyphs import Face, Fonts, Mask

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
    digit: int = 0
    is_handwritten: bool = False
    marks: list[int] = field(default_factory=list)


class Artist:
    def __init__(self, fonts: Fonts, rng: Generator) -> None:
        self.fonts = fonts
        self.rng = rng

    def draw(self, digit_share: float, marks_share: float) -> Cell:
        """A cell that holds a digit, pencil marks or, for the rest of the time, nothing."""
        cell = Cell(is_paper=self._chance(0.6))
        choice = self.rng.random()
        if cell.is_paper:
            self._stains(cell)
        if choice < digit_share:
            self._digit(cell)
        elif choice < digit_share + marks_share:
            self._pencil_marks(cell)
        if not cell.is_paper and self._chance(0.2):
            self._highlight(cell)
        self._lines(cell)
        return cell

    def _digit(self, cell: Cell) -> None:
        rng = self.rng
        cell.digit = int(rng.integers(1, 10))
        cell.is_handwritten = cell.is_paper and self._chance(0.55)
        if cell.is_handwritten:
            if self._chance(0.25):
                self._written_marks(cell, self._some_digits(3), strength=rng.uniform(0.1, 0.6))
            centre = rng.normal(0.5, 0.06, 2)
            self._write(cell, self._hand_glyph(cell.digit), centre, rng.uniform(0.48, 0.92), rng.uniform(0.3, 1.1))
        else:
            centre = rng.normal(0.5, 0.04, 2)
            strength = rng.uniform(0.75, 1.2) if self._chance(0.75) else rng.uniform(0.35, 0.75)
            self._print(cell, self._face()[cell.digit - 1], centre, rng.triangular(0.34, 0.55, 0.86), strength)

    def _pencil_marks(self, cell: Cell) -> None:
        if cell.is_paper and self._chance(0.7):
            cell.marks = self._some_digits(4)
            self._written_marks(cell, cell.marks, strength=self.rng.uniform(0.35, 1.1))
        elif self._chance(0.75):
            cell.marks = self._some_digits(9)
            self._marks_in_places(cell)
        else:
            cell.marks = self._some_digits(5)
            self._marks_in_a_row(cell)

    def _marks_in_places(self, cell: Cell) -> None:
        """Each digit has its own ninth of the cell."""
        rng = self.rng
        face, pitch, strength = self._face(), rng.uniform(0.25, 0.33), rng.uniform(0.25, 1.0)
        height, middle = rng.uniform(0.5, 0.8) * pitch, rng.normal(0.5, 0.02, 2)
        for digit in cell.marks:
            place = np.array([(digit - 1) % 3 - 1, (digit - 1) // 3 - 1])
            self._print(cell, face[digit - 1], middle + pitch * place, height, strength)

    def _marks_in_a_row(self, cell: Cell) -> None:
        """Centre marks, marks along the top, or one in each corner."""
        rng = self.rng
        face, strength = self._face(), rng.uniform(0.4, 1.0)
        height = min(rng.uniform(0.16, 0.26), 1.05 / len(cell.marks))
        pitch, count = height * rng.uniform(0.75, 0.9), len(cell.marks)
        corners = [(0.2, 0.2), (0.8, 0.2), (0.2, 0.8), (0.8, 0.8), (0.5, 0.2)]
        centred = [(0.5 + pitch * (index - (count - 1) / 2), 0.5) for index in range(count)]
        on_top = [(0.16 + pitch * index, 0.2) for index in range(count)]
        places = (corners, centred, centred, on_top)[rng.integers(4)] + rng.normal(0, 0.02, 2)
        for digit, place in zip(cell.marks, places, strict=False):
            self._print(cell, face[digit - 1], place, height, strength)

    def _written_marks(self, cell: Cell, digits: list[int], strength: float) -> None:
        """Small digits along the top or the bottom, or several across the middle."""
        rng = self.rng
        height = min(rng.uniform(0.22, 0.46), 1.15 / len(digits))
        pitch = height * rng.uniform(0.68, 0.95)
        edge = 0.06 + height / 2 + abs(rng.normal(0, 0.04))
        y = rng.choice([edge, edge, edge, 1 - edge, 0.5 if len(digits) > 1 else edge])
        slack = max(0.0, 0.88 - pitch * len(digits))
        x = 0.07 + pitch / 2 + slack * (rng.random() if self._chance(0.4) else rng.uniform(0, 0.2))
        for index, digit in enumerate(rng.permutation(digits)):
            centre = np.array([x + pitch * index, y]) + rng.normal(0, 0.015, 2)
            glyph = _embolden(self._hand_glyph(digit), int(rng.integers(1, 6)))
            self._write(cell, glyph, centre, height * rng.uniform(0.88, 1.08), strength)

    def _stains(self, cell: Cell) -> None:
        """What shows through from the back, what was rubbed out, specks, wrinkles and creases."""
        rng = self.rng
        if self._chance(0.35):
            stain = Cell()
            for _ in range(rng.integers(1, 5)):
                glyph = self._face()[rng.integers(9)][:, :: rng.choice([-1, -1, 1])]
                self._print(stain, glyph, rng.uniform(0.1, 0.9, 2), rng.uniform(0.25, 0.8), 1)
            cell.ink += rng.uniform(0.02, 0.16) * cv2.GaussianBlur(stain.ink, (0, 0), rng.uniform(0.8, 2.5))
        if self._chance(0.12):
            speck = rng.integers(SIDE, size=2).tolist()
            cv2.circle(cell.ink, speck, int(rng.integers(1, 4)), rng.uniform(0.2, 0.9), cv2.FILLED)
        if self._chance(0.15):
            roughness = rng.normal(0, rng.uniform(0.02, 0.07), rng.integers(3, 12, 2)).astype(np.float32)
            cell.ink += cv2.resize(roughness, (SIDE, SIDE), interpolation=cv2.INTER_CUBIC)
        for _ in range(rng.choice([0, 1, 3], p=[0.82, 0.12, 0.06])):
            across = np.linspace(-1, 1, SIDE, dtype=np.float32)
            angle = rng.choice([0, np.pi / 2, rng.uniform(0, np.pi)]) + rng.normal(0, 0.1)
            distance = across * np.cos(angle) + across[:, None] * np.sin(angle) - rng.uniform(-0.8, 0.8)
            distance /= rng.uniform(0.03, 0.25)
            crease = np.exp(-(distance**2)) if self._chance(0.5) else np.tanh(distance) / 2
            cell.ink += rng.uniform(-0.25, 0.3) * crease

    def _highlight(self, cell: Cell) -> None:
        """A disc or a frame, as apps put round a digit or the chosen cell."""
        rng = self.rng
        shape = np.zeros((SIDE, SIDE), np.float32)
        radius = int(CELL * rng.uniform(0.38, 0.49))
        thickness = cv2.FILLED if self._chance(0.6) else int(rng.integers(2, 7))
        if self._chance(0.6):
            cv2.circle(shape, (SIDE // 2, SIDE // 2), radius, 1, thickness)
        else:
            cv2.rectangle(shape, (SIDE // 2 - radius,) * 2, (SIDE // 2 + radius,) * 2, 1, thickness)
        if thickness == cv2.FILLED:
            cell.ink += (1 - shape) * rng.uniform(-0.5, 1.1)
        else:
            cell.ink = np.maximum(cell.ink, shape * rng.uniform(0.3, 1.1))

    def _lines(self, cell: Cell) -> None:
        """The cell's four sides, a little out of place, and the neighbours beyond them."""
        rng = self.rng
        are_gaps = not cell.is_paper and self._chance(0.3)
        gap = rng.uniform(-0.5, 0.4)
        wander = 0.035 if cell.is_paper else 0.02
        along = np.linspace(-0.5, 0.5, SIDE, dtype=np.float32)
        depth = (np.arange(SIDE // 4, dtype=np.float32)[:, None] - (SIDE - CELL) / 2) / CELL
        for turn in range(4):
            ink = np.rot90(cell.ink, turn)[: len(depth)]
            is_thick = self._chance(0.33)
            width = rng.uniform(0.04, 0.14) if is_thick or are_gaps else rng.uniform(0.01, 0.05)
            strength = gap if are_gaps else rng.uniform(0.5, 1.3) if is_thick else rng.uniform(0.05, 1.0)
            inside = depth - rng.normal(0, wander) - along * rng.normal(0, wander)
            if self._chance(0.2):
                ink += (inside < 0) * np.float32(rng.uniform(-0.4, 0.6))
            if self._chance(0.94):
                ink += np.clip((width / 2 - abs(inside)) * CELL + 0.5, 0, 1) * (strength - ink)

    def _print(self, cell: Cell, glyph: Mask, centre: Pair, height: float, strength: float) -> None:
        rng = self.rng
        if cell.is_paper and self._chance(0.2):
            glyph = _embolden(glyph, int(rng.integers(2, 4)))
        lean = rng.normal(0, 0.025 if cell.is_paper else 0.005, 2)
        if not cell.is_paper and self._chance(0.06):
            lean[0] = -rng.uniform(0.1, 0.25)
        _stamp(cell, glyph * np.float32(strength), centre, height, rng.uniform(0.85, 1.15), lean)

    def _write(self, cell: Cell, glyph: Mask, centre: Pair, height: float, strength: float) -> None:
        rng = self.rng
        pressure = cv2.resize(rng.uniform(0.55, 1.15, (4, 4)).astype(np.float32), glyph.shape[::-1])
        lean = rng.normal((-0.06, 0), (0.14, 0.08))
        _stamp(cell, glyph * pressure * np.float32(strength), centre, height, rng.uniform(0.75, 1.3), lean)

    def _hand_glyph(self, digit: int) -> Mask:
        if self._chance(0.7):
            return pen.write(digit, self.rng)
        return self._one_of(self.fonts.handwritten)[digit - 1]

    def _face(self) -> Face:
        return self._one_of(self.fonts.printed)

    def _one_of(self, packages: list[list[Face]]) -> Face:
        faces = packages[self.rng.integers(len(packages))]
        return faces[self.rng.integers(len(faces))]

    def _some_digits(self, most: int) -> list[int]:
        count = min(self.rng.integers(1, most + 1, 2)) if self._chance(0.7) else min(2, most)
        return sorted(int(digit) + 1 for digit in self.rng.choice(9, count, replace=False))

    def _chance(self, probability: float) -> bool:
        return self.rng.random() < probability


def _embolden(glyph: Mask, pixels: int) -> Mask:
    return np.asarray(cv2.dilate(np.pad(glyph, pixels // 2), np.ones((pixels, pixels), np.uint8)), np.float32)


def _stamp(cell: Cell, glyph: Mask, centre: Pair, height: float, stretch: float, lean: Pair) -> None:
    """Puts a glyph into the cell. `centre` and `height` are shares of the cell's side."""
    rows = max(4, round(height * CELL))
    columns = max(1, round(glyph.shape[1] * rows / glyph.shape[0] * stretch))
    small = cv2.resize(glyph, (columns, rows), interpolation=cv2.INTER_AREA)
    shear = np.array([[1, lean[0]], [lean[1], 1]])
    shift = (SIDE - CELL) / 2 + centre * CELL - shear @ (columns / 2, rows / 2)
    np.maximum(cell.ink, cv2.warpAffine(small, np.column_stack([shear, shift]), (SIDE, SIDE)), out=cell.ink)
