"""The colours and markers of every picture."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

Colour = tuple[int, int, int, int]  # red, green, blue, alpha


def colour(code: str) -> Colour:
    return (int(code[1:3], 16), int(code[3:5], 16), int(code[5:7], 16), 255)


def faded(base: Colour, opacity: float) -> Colour:
    return (base[0], base[1], base[2], round(base[3] * opacity))


def mixed(base: Colour, other: Colour, share: float) -> Colour:
    red, green, blue, alpha = (round(a + (b - a) * share) for a, b in zip(base, other, strict=True))
    return (red, green, blue, alpha)


PAPER = colour("#ffffff")
INK = colour("#1c2530")
MUTED = colour("#5d6875")
RULE = colour("#c5ccd4")
BAND = colour("#eceff2")
ALERT = colour("#b3123f")
DEEP = colour("#12468f")
ACCENT = colour("#2463c4")
YOURS = colour("#7a2fb8")  # What the user has placed, or is being shown, besides the data.
SELECTED = colour("#ffd23f")

# From the palettes of Okabe and Ito, and of Tol, which stay distinct under colour blindness.
_CLASS_COLOURS = "#0072b2 #e6850e #009e73 #cc79a7 #332288 #999933 #56b4e9 #882255 #ddaa33 #44aa99 #8c510a #555f6b"
CLASS_COLOURS = tuple(map(colour, _CLASS_COLOURS.split()))
CLASS_SHAPES = (
    "circle",
    "triangle",
    "square",
    "diamond",
    "wedge",
    "plus",
    "pentagon",
    "star",
    "left",
    "right",
    "hexagon",
    "bowtie",
)


def class_colour(label: int) -> Colour:
    """A negative label stands for all the other classes."""
    return CLASS_COLOURS[label % len(CLASS_COLOURS)] if label >= 0 else colour("#8b95a1")


def class_shape(label: int) -> str:
    """Past the last colour, each round pairs colours and shapes anew."""
    return CLASS_SHAPES[sum(divmod(label, len(CLASS_SHAPES))) % len(CLASS_SHAPES)]


def signed_pixels(values: NDArray[np.float64]) -> NDArray[np.uint32]:
    """Colour values from −1, red, through white to 1, blue."""
    return _SIGNED[np.clip(values * 127 + 127.5, 0, 254).astype(np.uint8)]


def _packed(colours: NDArray[np.float64]) -> NDArray[np.uint32]:
    red, green, blue, _ = np.rint(colours).astype(np.uint32).T
    return np.uint32(0xFF000000) | red << 16 | green << 8 | blue


_SIGNED = _packed(np.array([mixed(PAPER, ALERT if k < 0 else DEEP, abs(k) / 127) for k in range(-127, 128)]))


def signed_values(pixels: NDArray[np.uint32]) -> NDArray[np.float64] | None:
    """Return the values that `signed_pixels` coloured, or None if the pixels are of anything else."""
    order = np.argsort(_SIGNED)
    places = order[np.searchsorted(_SIGNED[order], pixels)]  # White is the largest pixel, and is among them.
    return places / 127 - 1 if np.array_equal(_SIGNED[places], pixels) else None


@lru_cache(maxsize=32)
def field_colours(negative: Colour, positive: Colour, field: bool, band: bool) -> NDArray[np.uint32]:
    """Return the table for `pixels.shade`. The band, |f| < 1, is its middle half."""
    squashed = (np.arange(1024) + 0.5) / 512 - 1
    depth = np.abs(squashed)
    inside = (depth < 0.5) & band
    strength = np.where(inside, 0.03 + 0.13 * depth, 0.08 + 0.24 * depth) * field
    ground = np.where((inside & (not field))[:, None], BAND, PAPER)
    tint = np.where((squashed < 0)[:, None], negative, positive)
    return _packed(ground + (tint - ground) * strength[:, None])
