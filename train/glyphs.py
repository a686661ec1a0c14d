"""The digits and letters of real fonts, as masks."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

Mask = NDArray[np.float32]
"""Ink from 0 to 1."""

FONT_SIZE = 80
# Outlined, ruled and symbol faces, whose digits no puzzle uses.
UNUSED = (
    "guides",
    "outline",
    "_k.",
    "libertine_i.",
    "d050000l",
    "standardsymbols",
    "cmunui",
    "cmunbbx",
    "ocrbx",
    "ocrbs",
    "tirekv",
)


class Face:
    def __init__(self, font: ImageFont.FreeTypeFont) -> None:
        self._font = font
        self._drawn: dict[str, NDArray[np.uint8]] = {}

    def __getitem__(self, text: int | str) -> Mask:
        """A number or a letter, cut to its ink. It is empty if the font has none for it."""
        text = str(text)
        if text not in self._drawn:
            image = Image.new("L", (3 * FONT_SIZE, 3 * FONT_SIZE))
            ImageDraw.Draw(image).text((FONT_SIZE // 2, FONT_SIZE // 2), text, font=self._font, fill=255)
            self._drawn[text] = np.asarray(image.crop(image.getbbox() or (0, 0, 0, 0)))
        return np.divide(self._drawn[text], 255, dtype=np.float32)


@dataclass(frozen=True)
class Fonts:
    """Faces grouped by package, so that a large family weighs no more than a small one."""

    printed: list[list[Face]]
    handwritten: list[list[Face]]


def load_fonts(listing: Path, folder: Path) -> Fonts:
    """Reads the packages that `listing` names, each unpacked in `folder`."""
    fonts = Fonts([], [])
    for line in listing.read_text().splitlines():
        if line.startswith("#"):
            continue
        package, look = line.split()
        paths = sorted(path for path in (folder / package).rglob("*.[ot]tf") if _is_used(path))
        faces = [face for path in paths if (face := _load_face(path))]
        if not faces:
            raise SystemExit(f"{package} has no font with digits in {folder}")
        (fonts.printed if look == "printed" else fonts.handwritten).append(faces)
    return fonts


def _is_used(path: Path) -> bool:
    return not path.is_symlink() and not any(word in path.name.lower() for word in UNUSED)


def _load_face(path: Path) -> Face | None:
    font = ImageFont.truetype(path, FONT_SIZE)
    # Half of all faces are italic, and hardly any puzzle is.
    if any(style in str(font.getname()[1]) for style in ("Italic", "Oblique", "Slanted")):
        return None
    face = Face(font)
    # A font without digits draws nothing, or the same box for each.
    return (
        face
        if all(face[text].size for text in "0123456789ABCDEFGVX") and not np.array_equal(face[1], face[2])
        else None
    )
