"""Draws whole puzzles of every kind in many styles, with a truth.tsv, for the reader to be measured on.

Usage: whole_grids.py NINEFOLD FONTS FOLDER
"""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

Colour = tuple[int, int, int]
Pixels = NDArray[np.uint8]
Puzzle = dict[str, Any]

CELL = 120
MARGIN = 70
EACH = 20
# A set's name, and what `ninefold generate` is asked for.
SETS = {
    "killer": ["--kind=killer"],
    "tinted": ["--kind=killer"],
    "jigsaw": ["--kind=jigsaw"],
    "diagonal": ["--kind=diagonal"],
    "small": ["--size=4", "--size=6", "--size=6 --kind=killer", "--size=6 --kind=jigsaw"],
    "large": ["--size=12", "--size=16"],
}
TINTS = [(255, 240, 170), (200, 232, 200), (200, 222, 250), (248, 205, 205), (225, 205, 240), (255, 215, 165)]
BOXES = {4: (2, 2), 6: (2, 3), 9: (3, 3), 12: (3, 4), 16: (4, 4)}


class Sheet:
    """One puzzle in a style of its own."""

    def __init__(self, puzzle: Puzzle, font: Path, rng: Generator) -> None:
        self.puzzle, self.font, self.rng = puzzle, font, rng
        self.side = round(len(puzzle["puzzle"]) ** 0.5)
        self.image = Image.new("RGB", (self.side * CELL + 2 * MARGIN,) * 2, "white")
        self.pen = ImageDraw.Draw(self.image)

    def corner(self, cell: int) -> tuple[int, int]:
        return MARGIN + cell % self.side * CELL, MARGIN + cell // self.side * CELL

    def shade(self, cell: int, colour: Colour) -> None:
        x, y = self.corner(cell)
        self.pen.rectangle((x, y, x + CELL, y + CELL), colour)

    def neighbour(self, cell: int, rows: int, columns: int) -> int | None:
        row, column = cell // self.side + rows, cell % self.side + columns
        return row * self.side + column if 0 <= row < self.side and 0 <= column < self.side else None

    def tint(self, groups: list[list[int]]) -> None:
        tints: dict[int | None, Colour] = {}
        for group in groups:
            ways = [(0, 1), (1, 0), (0, -1), (-1, 0)]
            taken = {tints.get(self.neighbour(cell, *way)) for cell in group for way in ways}
            tint = next((tint for tint in TINTS if tint not in taken), (230, 230, 230))
            for cell in group:
                tints[cell] = tint
                self.shade(cell, tint)

    def diagonals(self) -> None:
        last, end = self.side - 1, MARGIN + self.side * CELL
        if self.rng.random() < 0.5:
            grey = int(self.rng.integers(190, 235))
            for row in range(self.side):
                for column in (row, last - row):
                    self.shade(row * self.side + column, (grey, grey, min(255, grey + int(self.rng.integers(3)))))
        else:
            colour, width = (140, 150, 190), int(self.rng.integers(2, 8))
            self.pen.line((MARGIN, MARGIN, end, end), colour, width)
            self.pen.line((MARGIN, end, end, MARGIN), colour, width)

    def lines(self) -> None:
        rows, columns = BOXES[self.side]
        boxes = [(cell // self.side // rows, cell % self.side // columns) for cell in range(self.side**2)]
        blocks = self.puzzle.get("regions", boxes)
        grey, thin, bold = int(self.rng.integers(0, 190)), int(self.rng.integers(2, 4)), int(self.rng.integers(6, 11))
        for is_bold in (False, True):
            for cell in range(self.side**2):
                x, y = self.corner(cell)
                for way, line in [
                    ((0, 1), (x + CELL, y, x + CELL, y + CELL)),
                    ((1, 0), (x, y + CELL, x + CELL, y + CELL)),
                ]:
                    other = self.neighbour(cell, *way)
                    if is_bold == (other is None or blocks[other] != blocks[cell]):
                        self.pen.line(line, (0, 0, 0) if is_bold else (grey,) * 3, bold if is_bold else thin)
        self.pen.rectangle((MARGIN - 3, MARGIN - 3, *[MARGIN + self.side * CELL + 3] * 2), None, "black", bold)

    def outlines(self, inset: int) -> None:
        period, width = int(self.rng.integers(8, 22)), int(self.rng.integers(2, 4))
        for cells in (cage["cells"] for cage in self.puzzle["cages"]):
            inside = np.zeros(self.image.size, np.uint8)
            for x, y in map(self.corner, cells):
                inside[y : y + CELL, x : x + CELL] = 1
            inner = cv2.erode(inside, np.ones((2 * inset + 1,) * 2, np.uint8))
            for contour in cv2.findContours(inner, cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)[0]:
                points = [(int(x), int(y)) for x, y in contour[:, 0]]
                for start in range(0, len(points), period):
                    self.pen.line(points[start : start + period * 3 // 5], (50, 50, 60), width)

    def sums(self, inset: int, are_outlined: bool) -> None:
        font = ImageFont.truetype(self.font, int(self.rng.integers(25, 36)))
        is_inside = are_outlined and self.rng.random() < 0.5
        for cage in self.puzzle["cages"]:
            x, y = (start + (inset + 5 if is_inside else 8) for start in self.corner(min(cage["cells"])))
            if are_outlined and not is_inside:
                left, top, right, bottom = self.pen.textbbox((x, y), str(cage["sum"]), font, "lt")
                self.pen.rectangle((left - 1, top - 1, right + 3, bottom + 3), "white")
            self.pen.text((x, y), str(cage["sum"]), "black", font, "lt")

    def digits(self) -> None:
        share = self.rng.uniform(0.5, 0.62) if "cages" in self.puzzle or self.side > 9 else self.rng.uniform(0.6, 0.85)
        font, in_letters = ImageFont.truetype(self.font, int(CELL * share)), self.rng.random() < 0.5
        for cell, digit in enumerate(self.puzzle["puzzle"]):
            x, y = self.corner(cell)
            if digit != ".":
                self.pen.text(
                    (x + CELL / 2, y + CELL * 0.54), digit if in_letters else str(int(digit, 17)), "black", font, "mm"
                )

    def draw(self, is_tinted: bool) -> Image.Image:
        inset = int(self.rng.integers(9, 16))
        if is_tinted:
            self.tint([cage["cells"] for cage in self.puzzle["cages"]])
        if self.puzzle.get("diagonals"):
            self.diagonals()
        self.lines()
        if "cages" in self.puzzle:
            if not is_tinted:
                self.outlines(inset)
            self.sums(inset, not is_tinted)
        self.digits()
        return self.image


def as_screenshot(image: Image.Image, cells: int, rng: Generator) -> Pixels:
    side = cells * int(rng.integers(42, 110))
    pixels = cv2.resize(np.asarray(image), (side, side), interpolation=cv2.INTER_AREA)
    return np.asarray(235 - pixels // 8 * 7 if rng.random() < 0.25 else pixels, np.uint8)


def as_photo(image: Image.Image, rng: Generator) -> Pixels:
    square = np.array([[0, 0], [1, 0], [1, 1], [0, 1]], np.float32)
    seen = (square * 0.8 + 0.1 + rng.uniform(-0.05, 0.05, (4, 2))).astype(np.float32) * 1200
    warp = cv2.getPerspectiveTransform(square * image.width, seen)
    pixels = cv2.warpPerspective(np.asarray(image), warp, (1200, 1200), borderValue=(110, 95, 80))
    light = cv2.resize(rng.uniform(0.6, 0.85, (3, 3)), (1200, 1200), interpolation=cv2.INTER_CUBIC)[..., None]
    blurred = cv2.GaussianBlur(pixels, (0, 0), rng.uniform(0.7, 1.4)) * 0.82 + 40
    return np.clip(blurred * light + rng.normal(0, 3, (1200, 1200, 1)), 0, 255).astype(np.uint8)


def main() -> None:
    ninefold, fonts, folder = sys.argv[1], sorted(Path(sys.argv[2]).rglob("*.ttf")), Path(sys.argv[3])
    rng, truths = np.random.default_rng(1), []
    folder.mkdir(exist_ok=True)
    for name, requests in SETS.items():
        for seed in range(EACH):
            flags = requests[seed // 2 % len(requests)].split()
            made = subprocess.check_output([ninefold, "generate", "--format=json", f"--seed={seed}", *flags])
            sheet = Sheet(json.loads(made)[0], fonts[rng.integers(len(fonts))], rng)
            image = sheet.draw(is_tinted=name == "tinted")
            file = f"{name}_{seed}.jpg" if seed % 2 else f"{name}_{seed}.png"
            Image.fromarray(as_photo(image, rng) if seed % 2 else as_screenshot(image, sheet.side, rng)).save(
                folder / file
            )
            truths.append(f"{file}\t{json.dumps(sheet.puzzle)}\n")
    (folder / "truth.tsv").write_text("".join(truths))


if __name__ == "__main__":
    main()
