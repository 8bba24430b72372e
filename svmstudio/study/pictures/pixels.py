"""The loops that touch every pixel. A pixel is a 32-bit 0xAARRGGBB with its colour multiplied by its alpha."""

from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numpy.typing import NDArray

from svmstudio.engine.arrays import Floats
from svmstudio.engine.jit import inline, jit
from svmstudio.engine.lanes import lowest_bit, primitive, spread

Pixels = NDArray[np.uint32]
_RUN = 8  # pixels
_WHOLE = 256  # The cover of a whole pixel.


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
def recolour(image: Pixels, blend: NDArray[np.int32]) -> Pixels:
    """Map opaque pixels affinely. A row of `blend` gives a channel from red, green, blue and 1, in 4096ths."""
    source = image.ravel()
    out = np.empty(len(source), np.uint32)
    reds = blend[0, 0], blend[0, 1], blend[0, 2], blend[0, 3]
    greens = blend[1, 0], blend[1, 1], blend[1, 2], blend[1, 3]
    blues = blend[2, 0], blend[2, 1], blend[2, 2], blend[2, 3]
    for k in range(len(source)):
        pixel = source[k]
        out[k] = 0xFF000000 | _channel(pixel, reds) << 16 | _channel(pixel, greens) << 8 | _channel(pixel, blues)
    return out.reshape(image.shape)


@inline
def _channel(pixel: np.uint32, weights: tuple[int, int, int, int]) -> np.int32:
    total = weights[0] * (pixel >> 16 & 255) + weights[1] * (pixel >> 8 & 255) + weights[2] * (pixel & 255)
    level = np.int32(np.int32(total + weights[3] + 2048) >> 12)
    return min(max(level, np.int32(0)), np.int32(255))


@inline
def _scaled(pixel: np.uint32, share: np.uint32) -> np.uint32:
    """Multiply each channel by share / 255, two at a time."""
    pairs, half, byte = np.uint32(0x00FF00FF), np.uint32(0x00800080), np.uint32(8)
    even, odd = (pixel & pairs) * share + half, (pixel >> byte & pairs) * share + half
    return np.uint32(((even + (even >> byte & pairs)) >> byte & pairs) | ((odd + (odd >> byte & pairs)) & ~pairs))


@inline
def _over(colour: np.uint32, under: np.uint32) -> np.uint32:
    return np.uint32(colour + _scaled(under, np.uint32(255) - (colour >> np.uint32(24))))


@primitive(types.none, types.Array, types.int64, types.Array, types.int64, types.int64)
def _run_over(builder: Any, colours: Any, at: Any, image: Any, to: Any, count: Any) -> None:
    """`_over` on a run of pixels at once, of which only the first `count` change. LLVM would go one by one."""
    pixels = ir.VectorType(ir.IntType(32), _RUN)
    narrow, wide = (ir.VectorType(ir.IntType(bits), 4 * _RUN) for bits in (8, 16))
    source, target = (
        builder.bitcast(builder.gep(a, [k]), pixels.as_pointer()) for a, k in ((colours, at), (image, to))
    )
    wanted = builder.icmp_signed(
        "<", pixels(list(range(_RUN))), spread(builder, builder.trunc(count, pixels.element), _RUN)
    )
    colour = builder.select(wanted, builder.load(source, align=4), pixels(None))
    rest = builder.bitcast(builder.not_(colour), narrow)
    alphas = ir.VectorType(ir.IntType(32), 4 * _RUN)([k | 3 for k in range(4 * _RUN)])
    share = builder.zext(builder.shuffle_vector(rest, rest, alphas), wide)
    under = builder.zext(builder.bitcast(builder.load(target, align=4), narrow), wide)
    product, byte = builder.add(builder.mul(under, share), wide([128] * 4 * _RUN)), wide([8] * 4 * _RUN)
    scaled = builder.trunc(builder.lshr(builder.add(product, builder.lshr(product, byte)), byte), narrow)
    builder.store(builder.add(colour, builder.bitcast(scaled, pixels)), target, align=4)


@jit
def stamp(image: Pixels, sprites: Pixels, centres: Floats) -> None:
    """Paint a sprite at each centre. `sprites[a, b]` is drawn a / n of a pixel lower, and b / n to the right."""
    height, width = image.shape
    phases, size = sprites.shape[0], sprites.shape[2]
    colours, under = sprites.reshape(-1), image.reshape(-1)
    for k in range(len(centres)):
        x, y = centres[k, 0] + size / 2 + 0.5 / phases, centres[k, 1] + size / 2 + 0.5 / phases
        if not (0 <= x < width + size and 0 <= y < height + size):
            continue
        a, b = int((y - int(y)) * phases), int((x - int(x)) * phases)
        left, top = int(x) - size, int(y) - size
        first, last = max(0, -left), min(size, width - left)
        for i in range(max(0, -top), min(size, height - top)):
            to, at = (top + i) * width + left, ((a * phases + b) * size + i) * size
            for j in range(first, last, _RUN):
                if to + j + _RUN <= len(under) and at + j + _RUN <= len(colours):
                    _run_over(colours, at + j, under, to + j, last - j)
                else:
                    for n in range(j, min(j + _RUN, last)):
                        under[to + n] = _over(colours[at + n], under[to + n])


@jit
def stroke(
    image: Pixels, cover: NDArray[np.uint8], points: Floats, colour: int, thickness: float, dash: float, gap: float
) -> None:
    """Paint an antialiased line, broken at each NaN, and dashed if there is a gap. Its colour is plain ARGB.

    `cover`, all zeros before and after, first gathers how much of each pixel the line covers, so
    that no pixel is painted twice where segments meet.
    """
    height, width = image.shape
    reach, strongest = max(thickness, 1.0) / 2 + 0.5, (colour >> 24) * min(thickness, 1.0)
    for painting in (False, True):
        run = 0.0
        for k in range(len(points) - 1):
            x, y = points[k, 0] - 0.5, points[k, 1] - 0.5
            dx, dy = points[k + 1, 0] - points[k, 0], points[k + 1, 1] - points[k, 1]
            length = np.sqrt(dx * dx + dy * dy)
            if not 0 < length < 1e12:
                run = run if length == 0 else 0.0
                continue
            ux, uy = dx / length, dy / length
            top, bottom = max(0.0, np.ceil(min(y, y + dy) - reach)), min(height - 1.0, max(y, y + dy) + reach)
            for i in range(int(min(top, height)), int(np.floor(max(bottom, -1.0))) + 1):
                left, right = max(0.0, min(x, x + dx) - reach), min(width - 1.0, max(x, x + dx) + reach)
                if abs(uy) > 1e-9:
                    middle, half = x + (i - y) * ux / uy, reach / abs(uy)
                    left, right = max(left, middle - half), min(right, middle + half)
                for j in range(int(np.ceil(min(left, width))), int(np.floor(max(right, -1.0))) + 1):
                    at = np.uint64(i), np.uint64(j)
                    if painting:
                        if cover[at]:
                            image[at] = _over(_scaled(np.uint32(colour | 0xFF000000), np.uint32(cover[at])), image[at])
                            cover[at] = 0
                        continue
                    along = min(max((j - x) * ux + (i - y) * uy, 0.0), length)
                    share = min(1.0, reach - np.sqrt((j - x - along * ux) ** 2 + (i - y - along * uy) ** 2))
                    if gap:
                        phase = run + along + 0.5
                        phase -= np.floor(phase / (dash + gap)) * (dash + gap)
                        share = min(share, share * min(phase, dash + 1 - phase)) if share > 0 else 0.0
                    cover[at] = max(cover[at], np.uint8(max(share, 0.0) * strongest))
            run += length


@jit
def flood(image: Pixels, edges: NDArray[np.int32], points: Floats, colour: int, smooth: bool, holes: bool) -> None:
    """Fill polygons, parted by NaN, with a plain ARGB colour. Unless `smooth`, a pixel goes by its centre.

    `edges`, two columns wider than the image and all zeros before and after, first gathers how much each pixel's cover
    differs from that of the one to its left.
    """
    height, width = image.shape
    marks = np.zeros((height, (width + 2) // 64 + 1), np.int64)  # A bit for each place in `edges` that is used.
    lines, first = 4 if smooth else 1, 0  # Lines of samples in a row.
    for k in range(len(points)):
        if np.isnan(points[k, 0]):
            first = k + 1
            continue
        after = first if k + 1 == len(points) or np.isnan(points[k + 1, 0]) else k + 1
        x, y, end = points[k, 0], points[k, 1] * lines - 0.5, points[after, 1] * lines - 0.5
        slope, weight = (points[after, 0] - x) / (end - y), (_WHOLE if end > y else -_WHOLE) // lines
        top, bottom = np.ceil(max(min(y, end), 0.0)), np.ceil(min(max(y, end), height * lines))
        for line in range(int(min(top, bottom)), int(bottom)):
            at, i = min(max(0.0, x + (line - y) * slope), width), np.uint64(line >> (2 if smooth else 0))
            j = int(at if smooth else at + 0.5)
            later = int(weight * (at - j)) if smooth else 0
            for column, step in ((j, weight - later), (j + 1, later)):
                edges[i, np.uint64(column)] += step
                marks[i, np.uint64(column >> 6)] |= 1 << (column & 63)
    for y in range(height):
        cover = start = 0
        for word in range(marks.shape[1]):
            bits = marks[y, word]
            while bits:
                j, bits = 64 * word + lowest_bit(bits), bits & (bits - 1)
                share = abs((cover + _WHOLE) % (2 * _WHOLE) - _WHOLE) if holes else min(abs(cover), _WHOLE)
                _paint_span(image[y, start : min(j, width)], colour, (colour >> 24) * share // _WHOLE)
                cover, edges[y, j], start = cover + edges[y, j], 0, j


@inline
def _paint_span(span: Pixels, colour: int, alpha: int) -> None:
    paint = _scaled(np.uint32(colour | 0xFF000000), np.uint32(alpha))
    if alpha == 255:
        for k in range(len(span)):
            span[k] = paint
    elif alpha:
        for k in range(len(span)):
            span[k] = _over(paint, span[k])
