"""The picture of the lift: the solid, seen through a camera, without perspective.

The planes are parallel, so they cut space into slabs. Painting slabs and planes in turn, from the
far side to the near one, puts everything on its true side of each plane.
"""

from typing import TYPE_CHECKING

import numpy as np

from svmstudio.engine.arrays import Floats, Indices
from svmstudio.language import tr
from svmstudio.study.notation import ticks
from svmstudio.study.pictures import marks, style
from svmstudio.study.pictures.charts import notice, wrapped
from svmstudio.study.pictures.plane import tints
from svmstudio.study.pictures.shapes import Markers, Path, Raster, Shape, Text, segments
from svmstudio.study.view import Camera

if TYPE_CHECKING:
    from svmstudio.study.geometry.solid import Solid
    from svmstudio.study.live.analysis import Analysis
    from svmstudio.study.live.frames import Frame

_LIGHT = np.array([-0.45, -0.35, 0.82])
_SHADES = 10
_HEADER = 48
_SQUAT = 0.7  # The box's least height, at which the camera's elevation is the true one.
_CORNERS = np.array([[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]])


class Lens:
    """Projects the solid's vertices, raised as far as the camera says."""

    def __init__(self, camera: Camera, width: float, height: float) -> None:
        across, down = max(60.0, width - 76), max(60.0, height - _HEADER - 70, 0.62 * height)
        # The box's height, relative to its width, follows the room that there is.
        self.tall = float(np.clip((2.83 * down / across - 0.53) / 2.5, _SQUAT, 1.2))
        scale = camera.zoom * min(across / 2.83, down / (0.53 + 2.5 * self.tall))
        azimuth, elevation = np.radians([camera.azimuth, camera.elevation])
        # The eye rises with the box, so that a plane that is seen along its edge stays so.
        elevation = np.arctan2(self.tall * np.sin(elevation), _SQUAT * np.cos(elevation))
        right = np.array([np.cos(azimuth), np.sin(azimuth), 0.0])
        ahead = np.array([-np.sin(azimuth), np.cos(azimuth), 0.0])
        up = np.sin(elevation) * ahead + np.array([0.0, 0.0, np.cos(elevation)])
        self.raised = camera.raised
        self.towards = np.cross(right, up)  # From the scene to the eye.
        self._matrix = np.column_stack([right, -up]) * scale * [[1.0], [1.0], [self.tall]]
        self._centre = np.array([width / 2 + 10, (height + _HEADER - 16) / 2])

    def box(self, places: Floats) -> Floats:
        return places @ self._matrix + self._centre

    def floor(self, vertices: Floats) -> Floats:
        return vertices[..., :2] @ self._matrix[:2] + (self._centre - self._matrix[2])

    def __call__(self, vertices: Floats) -> Floats:
        t = self.raised
        blend = np.vstack([(1 - t) * self._matrix[:2], t * self._matrix, np.zeros(2)])
        pixels = vertices.reshape(-1, 6) @ blend + (self._centre - (1 - t) * self._matrix[2])
        return pixels.reshape(*vertices.shape[:-1], 2)


def lift_picture(
    frame: Frame | None, camera: Camera, width: float, height: float, layers: frozenset[str], selection: Indices
) -> list[Shape]:
    if not (frame and frame.analysis and frame.solid):
        reason = frame.unlifted if frame and frame.analysis else tr("There is no model to lift yet.")
        return notice((0, 0, width, height), reason).shapes
    solid, analysis, lens = frame.solid, frame.analysis, Lens(camera, width, height)
    shapes = _floor(solid, analysis, lens, layers) + _axes(solid, lens)
    # Points that travel sideways lie on their own side of the plane only once they have arrived.
    presence = float(np.clip((lens.raised - 0.9) / 0.1 if solid.sideways else lens.raised / 0.3, 0, 1))
    opacity = 1.0 if frame.final else 0.4
    centres, f = lens(solid.points), solid.points[:, -1]
    facing = solid.normal / (1.0, 1.0, lens.tall * max(lens.raised, 1e-6)) @ lens.towards
    way = 1 if facing > 0 else -1
    # A point on a plane is painted after it.
    slab_of = np.searchsorted(solid.levels, f + way * 1e-3)
    for slab in range(len(solid.slabs))[::way]:
        shapes += _surface(solid, analysis, slab, lens)
        crossed = slab - (way > 0)
        if solid.curves and 0 <= crossed < len(solid.levels) and _shown(level := solid.levels[crossed], layers):
            shapes.append(marks.contour(lens(solid.curves[level]), level, opacity, 0.9))
        shapes += marks.draw_points(analysis.document, centres, analysis, layers, selection, slab_of == slab)
        nearer = slab - (way < 0)
        if presence and 0 <= nearer < len(solid.levels) and _shown(level := solid.levels[nearer], layers):
            shapes += _plane(lens(solid.planes.get(level, np.empty((0, 6)))), level, presence * opacity)
    if "slack" in layers and analysis.learner.is_svm and frame.final and lens.raised == 1 and solid.planes:
        shapes.append(_slack(solid, analysis, lens))
    first, second = solid.caption
    ground = style.faded(style.PAPER, 0.8)
    return [
        *shapes,
        Text(first, 12, 8, (0, 0), 14, ground=ground, room=width - 24),
        *(
            Text(line, 12, 29 + 17 * k, (0, 0), 12, style.MUTED, ground, room=width - 20)
            for k, line in enumerate(wrapped(second, width))
        ),
    ]


def _shown(level: int, layers: frozenset[str]) -> bool:
    return ("margins" if level else "boundary") in layers


def _floor(solid: Solid, analysis: Analysis, lens: Lens, layers: frozenset[str]) -> list[Shape]:
    corners = lens.floor(_CORNERS)
    image = solid.floor.image if solid.floor else None
    shapes: list[Shape] = [] if image is None else [Raster(image, corners[[3, 2, 0]], tints=tints(analysis, layers))]
    shapes.append(Path(corners[[0, 1, 2, 3, 0]], style.RULE))
    for level, curve in solid.shadows.items():
        if _shown(level, layers):
            shapes.append(marks.contour(lens.floor(curve), level, 0.6, 0.7))
    document = analysis.document
    if len(document) <= 5000 and lens.raised:
        shadows = lens.floor(solid.points)
        if len(document) <= 150:
            shapes.append(
                Path(segments(shadows, lens(solid.points)), style.faded(style.MUTED, 0.5 / len(document) ** 0.2), 0.8)
            )
        labels = document.labels * (document.task == "classify")
        radius = marks.point_radius(len(document)) * 0.5
        for label in np.flatnonzero(np.bincount(labels)).tolist():
            fill, own = style.faded(style.class_colour(label), 0.5), (labels == label) & ~document.unlabelled
            shapes.append(Markers(marks.take(shadows, own), style.class_shape(label), radius, fill))
    return shapes


def _axes(solid: Solid, lens: Lens) -> list[Shape]:
    """Name and graduate the floor's two near edges and the leftmost upright."""
    shapes: list[Shape] = []
    middle = lens.floor(np.zeros(2))
    x, y = np.where(lens.towards[:2] > 0, 1.0, -1.0)
    post = _CORNERS[np.argmin(lens.floor(_CORNERS)[:, 0])]
    edges = [((-1, y, -1), (1, y, -1)), ((x, -1, -1), (x, 1, -1)), ((*post, -1), (*post, 1))]
    for axis, edge in enumerate(edges):
        start, end = lens.box(np.array(edge, np.float64))
        name, low, high = solid.names[axis], solid.low[axis], solid.high[axis]
        if axis == 2:
            out, end = np.array([-1.0, 0.0]), start + (end - start) * lens.raised
        else:
            out = (start + end) / 2 - middle
            normal = np.array([start[1] - end[1], end[0] - start[0]])
            out = normal * (np.sign(normal @ out) or 1.0) / max(float(np.hypot(*normal)), 1e-9)
            if solid.floor and solid.sideways and lens.raised < 1:
                left, right, bottom, top = solid.floor.viewport.bounds
                name, low, high = f"x{'₁₂'[axis]}", *((left, right), (bottom, top))[axis]
        length = float(np.hypot(*(end - start)))
        if length < 30 or not name:
            continue
        shapes.append(Path(np.array([start, end]), style.MUTED))
        anchor = (0.5 - 0.5 * out[0], 0.5 - 0.5 * out[1])
        between = solid.sideways and 0 < lens.raised < 1
        for value, text in [] if between else ticks(low, high, min(6, length / (38 if axis == 2 else 56))):
            at = start + (end - start) * (value - low) / (high - low)
            if axis == 2 or np.hypot(*(at - lens.floor(post))) > 18:
                shapes += [
                    Path(np.array([at, at + 4 * out]), style.MUTED),
                    Text(text, at[0] + 7 * out[0], at[1] + 7 * out[1], anchor, 11, style.MUTED),
                ]
        at = end + (0, -14) if axis == 2 else (start + end) / 2 + 30 * out
        shapes.append(Text(name, at[0], at[1], (0.5, 0.5) if axis == 2 else anchor, room=140))
    return shapes


def _surface(solid: Solid, analysis: Analysis, slab: int, lens: Lens) -> list[Shape]:
    """Paint a slab's polygons, in one path for each shade and for each face."""
    polygons = solid.slabs[slab]
    if not (len(polygons) and lens.raised):
        return []
    positive = slab > solid.levels.index(0)
    if analysis.document.task == "classify":
        tint, in_band = style.class_colour(analysis.sides[positive]), 0 < slab < len(solid.levels)
    else:
        tint, in_band = style.class_colour(0 if positive else -1), False
    places = polygons[:, :, 2:5] * (1.0, 1.0, lens.tall * lens.raised)
    normals = np.cross(places[:, 2] - places[:, 0], places[:, 3 % places.shape[1]] - places[:, 1])
    normals /= np.maximum(np.sqrt(np.einsum("ij,ij->i", normals, normals)), 1e-300)[:, None]
    # Where the surface folds over itself, its two faces must not cancel within one path.
    looks = 2 * (np.abs(normals @ _LIGHT) * (_SHADES - 0.01)).astype(np.int64) + (normals @ lens.towards > 0)
    pixels = lens(polygons)
    closed = np.concatenate([pixels, pixels[:, :1], np.full((len(pixels), 1, 2), np.nan)], axis=1)
    opacity = min(1.0, 3 * lens.raised) * (0.26 if in_band else 0.4)
    # A fine mesh's lines would hide it.
    edge = style.faded(tint, 0.3 * opacity) if analysis.kernel and analysis.kernel.form.is_linear else None
    shapes: list[Shape] = []
    for look in np.flatnonzero(np.bincount(looks)).tolist():
        fill = style.faded(style.mixed(tint, style.PAPER, 0.5 * (look // 2) / _SHADES), opacity)
        shapes.append(Path(closed[looks == look].reshape(-1, 2), edge, 0.5, fill=fill, tiled=True))
    return shapes


def _plane(corners: Floats, level: int, opacity: float) -> list[Shape]:
    closed = np.vstack([corners, corners[:1]])
    if level:
        return [
            Path(closed, style.faded(style.MUTED, 0.6 * opacity), 1.0, True, style.faded(style.MUTED, 0.04 * opacity))
        ]
    return [Path(closed, style.faded(style.INK, 0.75 * opacity), 1.2, fill=style.faded(style.MUTED, 0.2 * opacity))]


def _slack(solid: Solid, analysis: Analysis, lens: Lens) -> Path:
    """Join each point that falls short to its margin's plane, at right angles in the space's own units."""
    (rows,) = analysis.slack.nonzero()
    way = solid.normal / (solid.high - solid.low) ** 2
    starts = solid.points[rows, 2:5]
    ends = starts + (analysis.slack * analysis.signs)[rows, None] * way / (way @ solid.normal)
    return Path(
        segments(lens.box(starts), lens.box(ends)), style.faded(style.ALERT, 0.55), 1.2 if len(rows) < 300 else 0.6
    )
