"""Trains the picture reader's networks on drawn cells, and writes their weights. scripts/train runs it.

It takes about 45 minutes on two cores. The seed is fixed and each network has one thread, though another processor
may round differently. Cells are drawn with line remnants, show-through, creases, highlights, textures, blur and JPEG
noise, and some are past reading. Handwriting comes from fonts and from the strokes in pen.py.

Network        Input   Drawn cells   Weights   Held-out drawn cells right
Digits         32x32   520,000       173 KB    96.1%
Pencil marks   48x48   160,000        25 KB    87.2%, all marks of a cell
Clues          40x40   200,000       100 KB    82.8%, all eight answers
Sums           32x32   240,000       117 KB    88.5%
"""

import argparse
from collections.abc import Iterator
from functools import partial
from multiprocessing import Pool
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import Tensor

from cells import Artist
from glyphs import load_fonts
from lessons import LESSONS, Lesson
from networks import Network

HERE = Path(__file__).parent
WEIGHTS = HERE.parent / "crates/photo/weights"
HELD_OUT = 5000
BATCH = 128


def draw(lesson: Lesson, artist: Artist, count: int) -> tuple[Tensor, Tensor]:
    cells, answers = zip(*(lesson.example(artist) for _ in range(count)), strict=True)
    return torch.from_numpy(np.array(cells, np.float16))[:, None], torch.tensor(answers)


def train(network: Network, lesson: Lesson, artist: Artist) -> Iterator[float]:
    """Gives the share of the held-out cells that are right after each epoch."""
    held_cells, held_answers = draw(lesson, artist, HELD_OUT)
    cells, answers = draw(lesson, artist, lesson.cells)
    # Several times as fast on a CPU.
    network.to(memory_format=torch.channels_last)
    batches = lesson.cells // BATCH
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.03)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 0.006, lesson.epochs * batches, pct_start=0.15)
    for _ in range(lesson.epochs):
        network.train()
        for batch in torch.randperm(batches * BATCH).view(batches, BATCH):
            optimiser.zero_grad()
            torch.autograd.backward(lesson.loss(network(cells[batch].float()), answers[batch]))
            optimiser.step()
            schedule.step()
        network.eval()
        with torch.no_grad():
            right = lesson.is_right(network(held_cells.float()), held_answers)
        yield right.float().mean().item()


def make(name: str, fonts: Path, seed: int) -> None:
    # With one thread, the weights do not depend on the number of cores.
    cv2.setNumThreads(1)
    torch.set_num_threads(1)
    torch.manual_seed(seed)
    artist = Artist(load_fonts(HERE / "fonts.txt", fonts), np.random.default_rng(seed))
    network = Network(LESSONS[name].layers)
    for epoch, right in enumerate(train(network, LESSONS[name], artist), 1):
        print(f"{name}, epoch {epoch}: {right:.2%} of the held-out cells are right", flush=True)
    (WEIGHTS / f"{name}.bin").write_bytes(network.to_bytes())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fonts", type=Path, help="the folder in which the font packages are unpacked")
    parser.add_argument("--only", choices=LESSONS, help="train one network")
    parser.add_argument("--seed", type=int, default=9)
    arguments = parser.parse_args()
    names = [arguments.only] if arguments.only else list(LESSONS)
    with Pool(len(names)) as pool:
        pool.map(partial(make, fonts=arguments.fonts, seed=arguments.seed), names)


if __name__ == "__main__":
    main()
