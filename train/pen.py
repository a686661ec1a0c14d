"""Digits as a pen draws them, in the forms that handwriting fonts lack: a footed 1, an open 4, a crossed 7."""

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from glyphs import Mask

HEIGHT = 64

# For each digit, its forms. A form is strokes parted by "|", and a stroke is a curve through "x,y" points,
# where y runs from 0 at the top to 100.
FORMS = [
    [
        "30,0 30,50 30,100",
        "34,0 30,50 28,100",
        "8,28 22,14 34,0 | 34,0 33,50 32,100",
        "0,50 20,26 38,0 | 38,0 37,50 36,100",
        "8,26 22,14 34,0 | 34,0 33,50 32,98 | 2,100 32,98 62,98",
        "4,38 22,20 36,0 | 36,0 35,50 34,96 | 0,100 34,97 70,95",
    ],
    [
        "6,22 28,0 54,18 38,58 2,98 | 2,98 32,97 66,97",
        "8,14 30,0 50,20 34,66 2,98 | 2,98 30,92 68,100",
        "8,18 32,0 52,28 34,82 10,100 0,86 18,76 42,90 68,98",
        "4,8 30,0 52,6 30,52 4,96 | 4,96 34,100 66,94",
    ],
    [
        "6,12 30,0 52,18 24,45 | 24,45 56,66 36,98 2,90",
        "8,8 32,0 46,18 20,42 | 20,42 54,56 48,88 6,100",
        "6,2 30,1 54,0 | 54,0 38,22 22,42 | 22,42 56,62 38,97 2,90",
        "4,20 28,0 52,20 32,48 | 32,48 58,74 30,100 2,80",
    ],
    [
        "46,0 22,36 0,68 | 0,68 34,68 68,67 | 46,0 46,50 46,100",
        "14,0 8,30 2,60 | 2,60 34,60 66,58 | 48,6 47,50 46,100",
        "30,0 14,36 0,70 | 0,70 34,69 70,66 | 44,38 43,70 42,100",
        "22,0 6,42 6,66 36,68 72,62 | 46,36 43,68 40,100",
        "6,0 4,32 20,50 52,42 | 54,0 53,50 52,100",
        "34,0 20,26 10,48 | 10,48 36,50 60,44 | 40,10 40,55 39,100",
        "36,0 12,44 6,62 30,62 58,56 | 38,30 36,66 34,100",
        "24,0 14,34 18,54 44,48 | 44,26 42,62 38,100",
        "44,0 20,30 4,54 | 4,54 30,56 52,52 | 44,0 43,50 40,100",
    ],
    [
        "14,0 11,22 8,44 | 8,44 34,38 56,66 34,98 2,90 | 14,0 36,0 60,0",
        "12,4 9,24 8,42 | 8,42 38,42 56,70 38,97 6,96 | 12,6 38,2 68,0",
        "60,0 36,2 14,4 | 14,4 10,34 42,48 54,76 30,100 2,92",
        "14,2 12,24 10,46 | 10,46 36,40 54,64 36,96 4,88 | 22,6 46,2 70,0",
    ],
    [
        "48,2 20,22 4,66 26,100 56,76 36,50 6,68",
        "40,0 14,36 4,76 28,100 54,78 38,56 14,74",
        "56,8 34,0 8,36 8,82 34,100 60,72 36,48 8,62",
        "36,0 10,44 10,88 40,98 58,72 40,58 22,80 24,98",
    ],
    [
        "0,2 30,1 62,0 | 62,0 42,48 22,100",
        "0,4 32,2 64,0 | 64,0 38,46 28,100",
        "0,2 30,1 60,0 | 60,0 42,50 26,100 | 14,54 40,52 68,50",
        "2,22 3,12 4,2 | 4,2 32,2 60,0 | 60,0 46,50 34,100",
        "0,8 28,6 54,0 | 54,0 48,50 38,100 | 20,56 46,53 70,52",
    ],
    [
        "50,12 30,0 8,18 30,46 54,76 28,100 4,78 30,46 50,12",
        "52,8 26,0 8,22 34,50 50,82 24,100 6,80 32,44 60,8",
        "30,0 8,20 30,44 52,20 30,0 | 30,44 2,72 30,100 58,72 30,44",
        "44,4 22,2 12,22 40,54 52,84 26,100 4,80 26,46 46,20 44,4",
    ],
    [
        "52,12 28,0 2,24 24,46 52,20 | 54,6 52,54 50,100",
        "54,10 30,0 4,24 22,44 54,16 | 56,8 44,54 30,100",
        "54,22 30,0 4,24 26,50 54,30 | 54,18 54,64 34,98 6,90",
        "48,4 20,4 2,28 22,40 50,18 | 50,4 52,52 56,100",
    ],
]


def write(digit: int, rng: Generator) -> Mask:
    """One digit in an unsteady hand, cut to its ink."""
    forms = FORMS[digit - 1]
    strokes = [_points(stroke) for stroke in forms[rng.integers(len(forms))].split("|")]
    # One smooth distortion for all the strokes, so that those that meet stay together.
    waves, phases, sway = rng.normal(0, 3.5, (2, 2)), rng.uniform(0, 2 * np.pi, 2), rng.uniform(0.02, 0.08, 2)
    thickness = int(rng.integers(2, 9))
    image = np.zeros((2 * HEIGHT, 2 * HEIGHT), np.uint8)
    for stroke in strokes:
        points = stroke + sway * np.sin(stroke @ waves + phases) + rng.normal(0, 0.018, stroke.shape)
        path = (_curve(points) + 0.5) * HEIGHT
        cv2.polylines(image, [(path * 16).astype(np.int32)], False, 255, thickness, cv2.LINE_AA, shift=4)
    left, top, width, height = cv2.boundingRect(image)
    return (image[top : top + height, left : left + width] / 255).astype(np.float32)


def _points(stroke: str) -> NDArray[np.float64]:
    return np.array([point.split(",") for point in stroke.split()], dtype=np.float64) / 100


def _curve(points: NDArray[np.float64]) -> NDArray[np.float64]:
    """A Catmull-Rom spline through the points."""
    padded = np.vstack([2 * points[0] - points[1], points, 2 * points[-1] - points[-2]])
    a, b, c, d = (padded[start : start + len(points) - 1, None] for start in range(4))
    t = np.linspace(0, 1, 6)[None, :, None]
    curve = b + t * ((c - a) + t * ((2 * a - 5 * b + 4 * c - d) + t * (3 * (b - c) + d - a))) / 2
    return np.asarray(curve).reshape(-1, 2)
