"""The loops that touch every pixel. A pixel is a 32-bit 0xAARRGGBB with its colour multiplied by its alpha."""

import numpy as np
from numpy.typing import NDArray

from svmstudio.engine.arrays import Floats
from svmstudio.engine.jit import jit

Pixels = NDArray[np.uint32]


@jit
def shade(values: Floats, step: int, unit: float, colours: Pixels, width: int, height: int) -> Pixels:
    """Colour a lattice's values at each pixel's centre. The table runs evenly over u / (1 + |u|), u = f / unit."""
    image = np.empty((height, width), np.uint32)
    upper, lower = np.empty(width, np.float32), np.empty(width, np.float32)
    index = np.empty(width, np.uint32)
    half, last, one = np.float32(len(colours) / 2), np.float32(len(colours) - 1), np.float32(1)
    shift = int(np.log2(step))
    for i in range((height + step - 1) // step + 1):
        upper, lower = lower, upper
        for x in range(width):
            j, t = x >> shift, ((x & (step - 1)) + 0.5) / step
            lower[x] = min(max((values[i, j] * (1 - t) + values[i, j + 1] * t) / unit, -1e30), 1e30)
        for y in range(max(0, (i - 1) * step), min(height, i * step)):
            down = np.float32((y + 0.5) / step - (i - 1))
            for x in range(width):
                u = upper[x] + (lower[x] - upper[x]) * down
                index[x] = np.uint32(min(last, half + half * (u / (one + abs(u)))))
            row = image[y]
            for x in range(width):
                row[x] = colours[index[x]]
    return image


@jit
def stamp(image: Pixels, sprites: Pixels, centres: Floats) -> None:
    """Paint a sprite at each centre. `sprites[a, b]` is drawn a / n of a pixel lower, and b / n to the right."""
    height, width = image.shape
    phases, size = sprites.shape[0], sprites.shape[2]
    pairs, rounding, byte = np.uint32(0x00FF00FF), np.uint32(0x00800080), np.uint32(8)
    for k in range(len(centres)):
        x, y = centres[k, 0] + size / 2 + 0.5 / phases, centres[k, 1] + size / 2 + 0.5 / phases
        if not (0 <= x < width + size and 0 <= y < height + size):
            continue
        sprite = sprites[int(y * phases) % phases, int(x * phases) % phases]
        left, top = int(x) - size, int(y) - size
        first, last = np.uint64(max(0, -left)), np.uint64(min(size, width - left))
        for i in range(max(0, -top), min(size, height - top)):
            source, target = sprite[i], image[top + i, max(left, 0) :]
            for j in range(first, last):
                colour = source[j]
                if colour:
                    # Two channels at a time, each times (255 − alpha) / 255.
                    under, rest = target[j - first], np.uint32(255) - (colour >> np.uint32(24))
                    even, odd = (under & pairs) * rest + rounding, (under >> byte & pairs) * rest + rounding
                    even, odd = (
                        even + (even >> byte & pairs) >> byte & pairs,
                        odd + (odd >> byte & pairs) >> byte & pairs,
                    )
                    target[j - first] = colour + (even | odd << byte)
