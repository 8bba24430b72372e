"""Marching squares that returns the edges that a border crosses, since the caller will search along them."""

import numpy as np

from svmstudio.engine.arrays import Indices, Mask
from svmstudio.engine.jit import inline, jit

BREAK = -1


def crossed_edges(inside: Mask) -> Indices:
    """Return, in order along each border, rows of (x, y of the node inside, x, y of the node outside).

    A row of BREAK follows each border. A closed one repeats its first edge.
    """
    flat = inside.reshape(-1)
    # Every closed border crosses some row. The false starts, from one row's end to the next, are skipped.
    starts = (flat[1:] != flat[:-1]).nonzero()[0]
    count = len(starts) + int(np.count_nonzero(inside[1:] != inside[:-1]))
    return _march(inside, starts, count)


@inline
def _is_on(inside: Mask, x: int, y: int) -> bool:
    return 0 <= x < inside.shape[1] and 0 <= y < inside.shape[0]


@inline
def _follow(inside: Mask, seen: Mask, edges: Indices, count: int, ax: int, ay: int, bx: int, by: int) -> int:
    """Walk from the edge between a, inside, and b, until the lattice ends or the border closes."""
    while True:
        edges[count, 0], edges[count, 1], edges[count, 2], edges[count, 3] = ax, ay, bx, by
        count += 1
        if ay == by:
            if seen[ay, min(ax, bx)]:
                break
            seen[ay, min(ax, bx)] = True
        dx, dy = ay - by, bx - ax
        if not _is_on(inside, ax + dx, ay + dy):
            break
        if not inside[ay + dy, ax + dx]:
            bx, by = ax + dx, ay + dy
        elif inside[by + dy, bx + dx]:
            ax, ay = bx + dx, by + dy
        else:
            ax, ay, bx, by = ax + dx, ay + dy, bx + dx, by + dy
    edges[count, 0] = edges[count, 1] = edges[count, 2] = edges[count, 3] = BREAK
    return count + 1


@jit
def _march(inside: Mask, starts: Indices, crossings: int) -> Indices:
    height, width = inside.shape
    edges, count = np.empty((2 * crossings + 2, 4), np.int64), 0
    seen = np.zeros((height, width), np.bool_)
    # First the borders that enter from the rim, going once round it.
    x = y = 0
    for dx, dy, steps in ((1, 0, width), (0, 1, height), (-1, 0, width), (0, -1, height)):
        for _ in range(steps - 1):
            if inside[y, x] and not inside[y + dy, x + dx]:
                count = _follow(inside, seen, edges, count, x, y, x + dx, y + dy)
            x, y = x + dx, y + dy
    for start in starts:
        y, x = divmod(start, width)
        if x < width - 1 and not seen[y, x]:
            a = x if inside[y, x] else x + 1
            count = _follow(inside, seen, edges, count, a, y, 2 * x + 1 - a, y)
    return edges[:count]
