"""What a camera or a screenshot makes of a drawn cell, and what the reader then makes of that."""

import cv2
import numpy as np
from numpy.random import Generator

from canvas import SIDE, Cell
from glyphs import Mask

SUM_SHARE = 50 / SIDE
"""How much of a cell's cut, from its top left corner, is looked at for a sum."""
FAINTEST_CLUE = 12


def capture(cell: Cell, side: int, fewest_pixels: int, rng: Generator) -> Mask:
    """The input of the networks that read the middle of a cell."""
    grey, contrast = photograph(cell, fewest_pixels, rng)
    floor = contrast * rng.uniform(0.25 if cell.is_paper else 0.15, 0.55)
    return normalise(_cut(grey, side), side * 3 // 16, floor)


def capture_whole(cell: Cell, side: int, fewest_pixels: int, share: float, rng: Generator) -> Mask:
    """The input of the networks that read clues, which reach to its lines."""
    grey, _ = photograph(cell, fewest_pixels, rng)
    end = round(len(grey) * share)
    return normalise(_cut(grey[:end, :end], side), 0, FAINTEST_CLUE)


def photograph(cell: Cell, fewest_pixels: int, rng: Generator) -> tuple[Mask, float]:
    """A cell that is at least `fewest_pixels` wide in the picture, and the contrast of its usual ink."""
    pixels = int(np.exp(rng.uniform(np.log(fewest_pixels), np.log(SIDE))))
    ink = cv2.resize(cell.ink, (pixels, pixels), interpolation=cv2.INTER_AREA)
    contrast = rng.uniform(30, 140) if cell.is_paper else rng.uniform(70, 140)
    grey = 210 - contrast * ink
    if cell.is_paper:
        blur = rng.uniform(0.3, 0.3 + 0.75 * pixels / fewest_pixels, 2) * rng.uniform(0.4, 1)
        grey = cv2.GaussianBlur(grey, (0, 0), sigmaX=blur[0], sigmaY=blur[1])
        if rng.random() < 0.4:
            # Phones sharpen, which leaves a halo.
            grey = grey + rng.uniform(0.3, 1.5) * (grey - cv2.GaussianBlur(grey, (0, 0), 1.5))
        grey = grey + contrast * cv2.resize(rng.normal(0, 0.04, (3, 3)).astype(np.float32), (pixels, pixels))
        grey = grey + rng.standard_normal((pixels, pixels), np.float32) * rng.uniform(0, 0.06) * contrast
    elif rng.random() < 0.25:
        # A screenshot that was shrunk, and enlarged again.
        grey = cv2.GaussianBlur(grey, (0, 0), rng.uniform(0.3, 0.3 + pixels / 40))
    stored = np.clip(grey, 0, 255).astype(np.uint8)
    if cell.is_paper or rng.random() < 0.4:
        _, jpeg = cv2.imencode(".jpg", stored, [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(35, 95))])
        stored = np.asarray(cv2.imdecode(jpeg, cv2.IMREAD_GRAYSCALE))
    return stored.astype(np.float32), contrast


def _cut(grey: Mask, side: int) -> Mask:
    resampling = cv2.INTER_AREA if len(grey) > side else cv2.INTER_LINEAR
    return np.asarray(cv2.resize(grey, (side, side), interpolation=resampling), np.float32)


def normalise(grey: Mask, edge: int, floor: float) -> Mask:
    """Background to 0 and ink to 1, as `Patch::ink` does in crates/photo/src/patch.rs."""
    inner = np.sort(grey[edge : len(grey) - edge, edge : len(grey) - edge], axis=None)
    tail = len(inner) // 50
    darkest, background, lightest = inner[tail], inner[len(inner) // 2], inner[-1 - tail]
    ink = darkest - background if background - darkest >= lightest - background else lightest - background
    scale = np.copysign(max(abs(ink), floor), ink)
    return np.asarray(np.clip((grey - background) / scale, -1, 1.5), np.float32)
