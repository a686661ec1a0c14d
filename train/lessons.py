"""What each network is shown, and what it must answer."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

import networks
from camera import SUM_SHARE, capture, capture_whole
from cells import LARGE_SYMBOLS, Artist
from glyphs import Mask

UNASKED = -1
SYMBOLS = ["", *"123456789", *LARGE_SYMBOLS]


@dataclass(frozen=True)
class Lesson:
    layers: list[networks.Layer]
    cells: int
    epochs: int
    example: Callable[[Artist], tuple[Mask, list[int]]]
    loss: Callable[[Tensor, Tensor], Tensor]
    is_right: Callable[[Tensor, Tensor], Tensor]


def _digit_example(artist: Artist) -> tuple[Mask, list[int]]:
    """The answers are the digit, its quarter turns clockwise, whether it is handwritten and whether there are marks."""
    cell = artist.draw(digit_share=0.7, marks_share=0.17, cage_share=0.15, clue_share=0.1)
    is_tiny = not cell.is_paper and artist.rng.random() < 0.5
    seen = capture(cell, side=32, fewest_pixels=9 if is_tiny else 20, rng=artist.rng)
    if not cell.symbol:
        return seen, [0, UNASKED, UNASKED, int(bool(cell.marks))]
    if artist.rng.random() < 0.1:
        turns = int(artist.rng.integers(1, 4))
        return np.rot90(seen, -turns), [UNASKED, turns, UNASKED, UNASKED]
    return seen, [SYMBOLS.index(cell.symbol), 0, int(cell.is_handwritten), UNASKED]


def _digit_loss(outputs: Tensor, answers: Tensor) -> Tensor:
    """Outputs 0 to 24 are the symbols, 25 to 28 the turns, 29 handwriting and 30 marks."""
    symbol = cross_entropy(outputs[:, :25], answers[:, 0], ignore_index=UNASKED)
    turns = cross_entropy(outputs[:, 25:29], answers[:, 1], ignore_index=UNASKED)
    flags = answers[:, 2:].float()
    return symbol + 0.2 * turns + binary_cross_entropy_with_logits(outputs[:, 29:31], flags, (flags != UNASKED).float())


def _is_digit_right(outputs: Tensor, answers: Tensor) -> Tensor:
    return (outputs[:, :25].argmax(1) == answers[:, 0])[answers[:, 0] != UNASKED]


def _marks_example(artist: Artist) -> tuple[Mask, list[int]]:
    """The answers are whether each digit is pencilled in."""
    cell = artist.draw(digit_share=0, marks_share=0.93)
    return capture(cell, side=48, fewest_pixels=36, rng=artist.rng), [int(n in cell.marks) for n in range(1, 10)]


def _clues_example(artist: Artist) -> tuple[Mask, list[int]]:
    """The answers are a cage's four sides, the two diagonals, another rule's line or dot, and a blob."""
    cell = artist.draw(digit_share=0.4, marks_share=0.2, cage_share=0.45, clue_share=0.33)
    seen = capture_whole(cell, side=40, fewest_pixels=28 if any(cell.cage_sides) else 16, share=1, rng=artist.rng)
    return seen, [int(flag) for flag in [*cell.cage_sides, *cell.diagonals, cell.has_line_or_dot, cell.has_blob]]


def _flags_loss(outputs: Tensor, answers: Tensor) -> Tensor:
    return binary_cross_entropy_with_logits(outputs[:, : answers.shape[1]], answers.float())


def _are_flags_right(outputs: Tensor, answers: Tensor) -> Tensor:
    return ((outputs[:, : answers.shape[1]] > 0) == answers.bool()).all(1)


def _sum_example(artist: Artist) -> tuple[Mask, list[int]]:
    """The answers are a sum's tens, or 5 if there is no sum, and its units."""
    while True:
        cell = artist.draw(digit_share=0.3, marks_share=0.06, cage_share=0.95, clue_share=0.04)
        if cell.cage_sum or artist.rng.random() < 0.4:
            seen = capture_whole(cell, side=32, fewest_pixels=36, share=SUM_SHARE, rng=artist.rng)
            return seen, list(divmod(cell.cage_sum, 10)) if cell.cage_sum else [5, UNASKED]


def _sum_loss(outputs: Tensor, answers: Tensor) -> Tensor:
    """Outputs 0 to 5 are the tens, and 6 to 15 the units."""
    units = cross_entropy(outputs[:, 6:], answers[:, 1], ignore_index=UNASKED)
    return cross_entropy(outputs[:, :6], answers[:, 0]) + units


def _is_sum_right(outputs: Tensor, answers: Tensor) -> Tensor:
    has_units = (outputs[:, 6:].argmax(1) == answers[:, 1]) | (answers[:, 1] == UNASKED)
    return (outputs[:, :6].argmax(1) == answers[:, 0]) & has_units


LESSONS = {
    "digits": Lesson(networks.DIGITS, 520_000, 5, _digit_example, _digit_loss, _is_digit_right),
    "marks": Lesson(networks.MARKS, 160_000, 4, _marks_example, _flags_loss, _are_flags_right),
    "clues": Lesson(networks.CLUES, 200_000, 4, _clues_example, _flags_loss, _are_flags_right),
    "sums": Lesson(networks.SUMS, 240_000, 5, _sum_example, _sum_loss, _is_sum_right),
}
