"""Draws one cell of a grid, on paper or on a screen."""

import cv2
import numpy as np
from numpy.random import Generator

import clues
import pen
from canvas import CELL, SIDE, Cell, Pair, embolden, stamp
from glyphs import Face, Fonts, Mask

LARGE_SYMBOLS = ["10", "11", "12", "13", "14", "15", "16", "A", "B", "C", "D", "E", "F", "G", "0"]
"""What only 12 by 12 and 16 by 16 grids have."""


class Artist:
    def __init__(self, fonts: Fonts, rng: Generator) -> None:
        self.fonts = fonts
        self.rng = rng

    def draw(self, digit_share: float, marks_share: float, cage_share: float = 0, clue_share: float = 0) -> Cell:
        """A cell that holds a digit, pencil marks or, for the rest of the time, nothing."""
        cell = Cell(is_paper=self._chance(0.5))
        choice = self.rng.random()
        if cell.is_paper:
            self._stains(cell)
        elif self._chance(0.18):
            self._texture(cell)
        if self._chance(clue_share):
            clues.draw_other(cell, self.rng)
        if self._chance(cage_share):
            clues.draw_cage(cell, self._face(), self.rng)
        if choice < digit_share:
            self._digit(cell)
        elif choice < digit_share + marks_share:
            self._pencil_marks(cell)
        if not cell.is_paper and self._chance(0.05 if cell.cage_sum else 0.2):
            self._highlight(cell)
        elif not cell.is_paper and not any(cell.cage_sides) and self._chance(0.2):
            self._bevel(cell)
        self._lines(cell)
        if self._chance(clue_share / 2):
            clues.draw_on_edge(cell, self._face(), self.rng)
        return cell

    def _digit(self, cell: Cell) -> None:
        rng = self.rng
        digit = int(rng.integers(1, 10))
        cell.symbol = str(digit)
        cell.is_handwritten = cell.is_paper and self._chance(0.6)
        if cell.is_handwritten:
            if self._chance(0.3):
                self._written_marks(cell, self._some_digits(3), strength=rng.uniform(0.1, 0.7))
            centre = rng.normal(0.5, 0.06, 2)
            self._write(cell, self._hand_glyph(digit), centre, rng.uniform(0.45, 0.95), rng.uniform(0.22, 1.1))
            return
        if self._chance(0.22):
            cell.symbol = LARGE_SYMBOLS[rng.integers(len(LARGE_SYMBOLS))]
        glyph, centre = self._face()[cell.symbol], rng.normal(0.5, 0.04, 2)
        height = min(rng.triangular(0.32, 0.55, 0.9), 0.62 if cell.cage_sum else 1, 0.82 * len(glyph) / len(glyph[0]))
        strength = rng.uniform(0.75, 1.2) if self._chance(0.75) else rng.uniform(0.25, 0.75)
        if not cell.is_paper and self._chance(0.15):
            # A shadow or an outline, in the other shade.
            behind = Cell()
            stamp(behind, embolden(glyph, 3), centre + rng.normal(0, 0.025, 2), height * 1.05, 1, np.zeros(2))
            cell.ink -= rng.uniform(-0.3, 0.8) * cv2.GaussianBlur(behind.ink, (0, 0), rng.uniform(0.5, 2.5))
        self._print(cell, glyph, centre + (0.04 if cell.cage_sum else 0), height, strength)

    def _texture(self, cell: Cell) -> None:
        """Wood, a gradient, or a picture behind the grid."""
        rng = self.rng
        for _ in range(rng.integers(1, 3)):
            grain = rng.normal(0, rng.uniform(0.01, 0.09), rng.choice([2, 2, 3, 6, 14, 30], 2)).astype(np.float32)
            cell.ink += cv2.resize(grain, (SIDE, SIDE), interpolation=cv2.INTER_CUBIC)

    def _bevel(self, cell: Cell) -> None:
        """A raised tile, lit from one corner."""
        rng = self.rng
        tile, edge = np.zeros((SIDE, SIDE), np.float32), int(rng.integers(5, 15))
        tile[edge:-edge, edge:-edge] = 1
        cv2.GaussianBlur(tile, (0, 0), rng.uniform(0.6, 4), dst=tile)
        light = tile - np.roll(tile, int(rng.integers(2, 7)), (0, 1))
        cell.ink += rng.uniform(-0.7, 0.7) * light + rng.uniform(-0.5, 0.8) * (1 - tile)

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
            self._print(cell, face[digit], middle + pitch * place, height, strength)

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
            self._print(cell, face[digit], place, height, strength)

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
            glyph = embolden(self._hand_glyph(digit), int(rng.integers(1, 6)))
            self._write(cell, glyph, centre, height * rng.uniform(0.88, 1.08), strength)

    def _stains(self, cell: Cell) -> None:
        """What shows through from the back, what was rubbed out, specks, wrinkles and creases."""
        rng = self.rng
        if self._chance(0.35):
            stain = Cell()
            for _ in range(rng.integers(1, 5)):
                glyph = self._face()[int(rng.integers(1, 10))][:, :: rng.choice([-1, -1, 1])]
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
        radius = int(CELL * rng.uniform(0.34, 0.49))
        thickness = cv2.FILLED if self._chance(0.6) else int(rng.integers(2, 7))
        if self._chance(0.6):
            cell.has_blob = True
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
        wander = (0.035 if cell.is_paper else 0.02) / (2 if cell.cage_sum or any(cell.cage_sides) else 1)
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
            glyph = embolden(glyph, int(rng.integers(2, 4)))
        elif not cell.is_paper and self._chance(0.12):
            glyph = _pixelated(glyph, int(rng.integers(7, 15))) if self._chance(0.5) else embolden(glyph, 5)
        lean = rng.normal(0, 0.025 if cell.is_paper else 0.005, 2)
        if not cell.is_paper and self._chance(0.06):
            lean[0] = -rng.uniform(0.1, 0.25)
        stamp(cell, glyph * np.float32(strength), centre, height, rng.uniform(0.75, 1.25), lean)

    def _write(self, cell: Cell, glyph: Mask, centre: Pair, height: float, strength: float) -> None:
        rng = self.rng
        pressure = cv2.resize(rng.uniform(0.55, 1.15, (4, 4)).astype(np.float32), glyph.shape[::-1])
        lean = rng.normal((-0.06, 0), (0.14, 0.08))
        stamp(cell, glyph * pressure * np.float32(strength), centre, height, rng.uniform(0.75, 1.3), lean)

    def _hand_glyph(self, digit: int) -> Mask:
        if self._chance(0.75):
            return pen.write(digit, self.rng)
        return self._one_of(self.fonts.handwritten)[digit]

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


def _pixelated(glyph: Mask, rows: int) -> Mask:
    """As in an old game, or small type without smoothing."""
    small = cv2.resize(glyph, (max(2, len(glyph[0]) * rows // len(glyph)), rows), interpolation=cv2.INTER_AREA)
    return np.kron(small > 0.45 * small.max(), np.ones((5, 5))).astype(np.float32)
