"""What each network is shown, and what it must answer."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

import networks
from camera import capture
from cells import Artist
from glyphs import Mask

UNASKED = -1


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
    cell = artist.draw(digit_share=0.7, marks_share=0.2)
    seen = capture(cell, side=32, fewest_pixels=20, rng=artist.rng)
    if not cell.digit:
        return seen, [0, UNASKED, UNASKED, int(bool(cell.marks))]
    if artist.rng.random() < 0.12:
        turns = int(artist.rng.integers(1, 4))
        return np.rot90(seen, -turns), [UNASKED, turns, UNASKED, UNASKED]
    return seen, [cell.digit, 0, int(cell.is_handwritten), UNASKED]


def _digit_loss(outputs: Tensor, answers: Tensor) -> Tensor:
    """Outputs 0 to 9 are blank and the digits, 10 to 13 the turns, 14 handwriting and 15 marks."""
    digit = cross_entropy(outputs[:, :10], answers[:, 0], ignore_index=UNASKED)
    turns = cross_entropy(outputs[:, 10:14], answers[:, 1], ignore_index=UNASKED)
    flags = answers[:, 2:].float()
    return digit + 0.2 * turns + binary_cross_entropy_with_logits(outputs[:, 14:], flags, (flags != UNASKED).float())


def _is_digit_right(outputs: Tensor, answers: Tensor) -> Tensor:
    return (outputs[:, :10].argmax(1) == answers[:, 0])[answers[:, 0] != UNASKED]


def _marks_example(artist: Artist) -> tuple[Mask, list[int]]:
    """The answers are whether each digit is pencilled in."""
    cell = artist.draw(digit_share=0, marks_share=0.93)
    return capture(cell, side=48, fewest_pixels=36, rng=artist.rng), [int(n in cell.marks) for n in range(1, 10)]


def _marks_loss(outputs: Tensor, answers: Tensor) -> Tensor:
    return binary_cross_entropy_with_logits(outputs[:, :9], answers.float())


def _are_marks_right(outputs: Tensor, answers: Tensor) -> Tensor:
    return ((outputs[:, :9] > 0) == answers.bool()).all(1)


LESSONS = {
    "digits": Lesson(networks.DIGITS, 320_000, 5, _digit_example, _digit_loss, _is_digit_right),
    "marks": Lesson(networks.MARKS, 160_000, 4, _marks_example, _marks_loss, _are_marks_right),
}
