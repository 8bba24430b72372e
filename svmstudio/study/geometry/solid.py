"""The model in three dimensions, where it is a plane: the solid's geometry, before any camera.

With a lift kernel the space is the kernel's own. With any other it is (x₁, x₂, f(x)), in which the
plane is f = 0. Each axis is scaled to a box from −1 to 1. A vertex is a row of six: its place on
the floor, its place when raised, and f.
"""

from dataclasses import dataclass

import numpy as np

from svmstudio.engine.arrays import Floats
from svmstudio.engine.expression import X1, X2
from svmstudio.engine.jit import jit
from svmstudio.engine.kernels import Kernel
from svmstudio.language import listed, tr
from svmstudio.study.geometry.plane import Geometry, survey
from svmstudio.study.live.analysis import Analysis
from svmstudio.study.notation import lift_axes, linear_form
from svmstudio.study.view import Bounds, Viewport, data_bounds

RAISED, F = slice(2, 5), 5
_FLOOR_PIXELS = 320
_CLEARANCE = 0.3  # Between the floor and the surface, relative to the surface's height.
_MESH = 20  # Quads along a side; twice as many at rest, for a surface that may be rough.


@dataclass(frozen=True, eq=False)
class Solid:
    floor: Geometry | None  # The plane's own picture, where the floor is that plane.
    names: list[str]  # Of the three axes.
    low: Floats  # The box, in their units.
    high: Floats
    normal: Floats  # f rises this way, in the box.
    levels: tuple[int, ...]
    planes: dict[int, Floats]  # Each level's polygon in the box.
    shadows: dict[int, Floats]  # Each level's contour on the floor.
    curves: dict[int, Floats]  # Where the surface meets each plane.
    slabs: list[Floats]  # The surface's polygons between one level and the next, from the lowest f up.
    points: Floats
    sideways: bool  # Whether points leave the vertical as they rise.
    caption: tuple[str, str]


def build_solid(analysis: Analysis, layers: frozenset[str], density: int = 1, moving: bool = False) -> Solid:
    document, kernel = analysis.document, analysis.kernel or Kernel()
    form = kernel.form
    sideways = bool(form.lift) and form.lift[:2] != (X1, X2)
    left, right, bottom, top = bounds = _floor_bounds(analysis, sideways)
    floor = survey(analysis, Viewport(bounds, _FLOOR_PIXELS * density, _FLOOR_PIXELS * density), layers, moving)
    assert floor.lattice is not None

    def vertices(points: Floats, f: Floats | float) -> Floats:
        rows = np.empty((len(points), 6))
        rows[:, 0] = (2 * points[:, 0] - left - right) / (right - left)
        rows[:, 1] = (2 * points[:, 1] - bottom - top) / (top - bottom)
        rows[:, F] = f
        rows[:, RAISED] = kernel.lift(document.inputs(points)) if form.lift else np.c_[points, rows[:, F]]
        return rows

    quads = _MESH if form.lift or form.is_linear or moving else 2 * _MESH
    nodes = np.arange(quads + 1) * (_FLOOR_PIXELS * density // quads)
    heights = floor.lattice.values[np.ix_(nodes // floor.lattice.step, nodes // floor.lattice.step)]
    mesh = vertices(
        floor.viewport.to_data(np.stack(np.meshgrid(nodes, nodes), axis=-1).reshape(-1, 2)), heights.ravel()
    )
    points = vertices(document.points, analysis.f)
    levels = tuple(floor.lines)
    # A line that is straight on the floor may bend as it rises, so it is taken with all its vertices.
    traced = floor.traced if form.lift else floor.lines
    curves = {level: vertices(line, level) for level, line in traced.items()}

    shadows = {level: vertices(line, level) for level, line in floor.lines.items()}

    low, high = mesh[:, RAISED].min(axis=0), mesh[:, RAISED].max(axis=0)
    if form.lift:
        normal, offset = analysis.expansion.normals[0], float(analysis.expansion.offsets[0])
        names = lift_axes(form)
        equation = linear_form(
            [*normal, offset], [name if name.isalnum() and name[0] == "x" else f"({name})" for name in names] + [""]
        )
        mapped = f"Φ(x) = ({listed(names)})"
        mapped = mapped if document.scaling.is_identity else tr("{map}, on standardised columns", map=mapped)
        caption = (mapped, tr("Learnt plane: {equation} = 0", equation=equation))
    else:
        normal, offset = np.array([0.0, 0.0, 1.0]), 0.0
        names = [*document.columns, "f(x)"]
        reason = tr("This kernel needs no lift.") if form.is_linear else tr("This kernel has no 3-D map.")
        caption = (tr("The height is f(x)."), reason * analysis.learner.has_kernel)
    # The plane's far corners rise much higher than the points, and would flatten them: the surface is cut off.
    cropped = range(3) if sideways else range(2, 3)
    for axis in cropped:
        reach = np.append(points[:, 2 + axis], () if form.lift else levels)
        room = 0.25 * np.ptp(reach) or 1.0
        low[axis] = min(max(low[axis], reach.min() - room), reach.min())
        high[axis] = max(min(high[axis], reach.max() + room), reach.max())
    span = np.where(high > low, high - low, 1.0)
    low[2] -= _CLEARANCE * span[2]
    span[2] *= 1 + _CLEARANCE
    for rows in (mesh, points, *curves.values()):
        for axis in range(3):
            rows[:, 2 + axis] = 2 * (rows[:, 2 + axis] - low[axis]) / span[axis] - 1
    offset, normal = offset + float(normal @ (low + span / 2)), normal * span / 2

    grid = mesh.reshape(quads + 1, quads + 1, 6)
    surface = np.stack([grid[:-1, :-1], grid[1:, :-1], grid[1:, 1:], grid[:-1, 1:]], axis=2).reshape(-1, 4, 6)
    for axis in cropped:
        column, least = RAISED.start + axis, -1.0 + 2 * _CLEARANCE / (1 + _CLEARANCE) * (axis == 2)
        surface = clip(surface, column, least - 1e-9, 1 + 1e-9)
        curves = {level: _within(curve, column, least - 1e-9, 1 + 1e-9) for level, curve in curves.items()}
    cuts = (-np.inf, *map(float, levels), np.inf)
    slabs = [clip(surface, F, cuts[k], cuts[k + 1]) for k in range(len(levels) + 1)]
    planes = {} if analysis.is_constant else {level: plane_in_box(normal, offset - level) for level in levels}
    return Solid(
        floor, names, low, low + span, normal, levels, planes, shadows, curves, slabs, points, sideways, caption
    )


def _within(line: Floats, column: int, low: float, high: float) -> Floats:
    outside = (line[:, column] < low) | (line[:, column] > high)
    return np.where(outside[:, None], np.nan, line)


def _floor_bounds(analysis: Analysis, folds: bool) -> Bounds:
    """Return round bounds, so that the box holds still while a point moves inside it."""
    document = analysis.document
    bounds = data_bounds(document, 0.2 if len(document) <= 8 else 0.06)
    low, high = np.array(bounds[::2]), np.array(bounds[1::2])
    step = 2 ** np.floor(np.log2((high - low) / 16))
    low, high = np.floor(low / step) * step, np.ceil(high / step) * step
    origin = np.array(document.scaling.offset)
    if folds and np.all((low < origin) & (origin < high)):
        # x and −x go to one place. On an even floor the two sheets coincide, and are painted as one.
        reach = np.maximum(high - origin, origin - low)
        low, high = origin - reach, origin + reach
    (left, bottom), (right, top) = (np.maximum(low, 0) if analysis.is_quadrant else low).tolist(), high.tolist()
    return left, right, bottom, top


def plane_in_box(normal: Floats, offset: float) -> Floats:
    """Return the part of the plane normal·p + offset = 0 that is in the box."""
    length = float(np.linalg.norm(normal))
    if not abs(offset) < 2 * length:
        return np.empty((0, 6))
    unit = normal / length
    u = np.cross(unit, np.eye(3)[np.argmin(np.abs(unit))])
    u, v = 2 * u / np.linalg.norm(u), 2 * np.cross(unit, u) / np.linalg.norm(u)
    corners = np.array([u + v, u - v, -u - v, v - u]) - unit * offset / length
    polygon = np.column_stack([corners[:, :2], corners, np.zeros(4)])[None]
    for column in range(RAISED.start, RAISED.stop):
        polygon = clip(polygon, column, -1 - 1e-9, 1 + 1e-9)
    return polygon.reshape(-1, 6)


@jit
def clip(polygons: Floats, column: int, low: float, high: float) -> Floats:
    """Keep the part of each polygon in which a column is above `low` and at most `high`.

    Polygons with fewer corners than others repeat their last.
    """
    count, corners, width = polygons.shape
    out, kept, most = np.empty((count, 3 * corners, width)), 0, 3
    for polygon in polygons:
        size = 0
        for k in range(corners):
            a, b = polygon[k], polygon[(k + 1) % corners]
            start, end = a[column], b[column]
            repeated = k > 0 and a[0] == polygon[k - 1, 0] and a[1] == polygon[k - 1, 1] and a[4] == polygon[k - 1, 4]
            if low < start <= high and not repeated:
                for c in range(width):
                    out[kept, size, c] = a[c]
                size += 1
            for cut in (low, high) if start < end else (high, low):
                if (start > cut) != (end > cut):
                    for c in range(width):
                        out[kept, size, c] = a[c] + (b[c] - a[c]) * (cut - start) / (end - start)
                    size += 1
        if size >= 3:
            for k in range(size, 3 * corners):
                for c in range(width):
                    out[kept, k, c] = out[kept, size - 1, c]
            kept, most = kept + 1, max(most, size)
    return out[:kept, :most].copy()
