"""How the work is looked at. It is saved with a project, and is no part of the undo history."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import numpy as np

from svmstudio.engine.arrays import Floats, Indices
from svmstudio.study.document import Document

Point = tuple[float, float]
Bounds = tuple[float, float, float, float]  # left, right, bottom, top

# How a table of many columns is laid out: by default, on the principal plane, or on two of its prepared columns.
Axes = Literal["principal"] | tuple[int, int] | None

LAYERS = ("field", "boundary", "margins", "band", "free", "bounded", "mistakes", "slack", "residuals", "normal")


@dataclass(frozen=True)
class Camera:
    azimuth: float = -25.0  # degrees
    elevation: float = 20.0
    zoom: float = 1.0
    raised: float = 1.0  # From 0, on the floor, to 1, at Φ(x).


@dataclass(frozen=True)
class View:
    layers: frozenset[str] = frozenset(LAYERS) - {"slack"}
    # With many classes, the (negative, positive) classes of the one machine to show.
    machine: tuple[int, int] | None = None
    bounds: Bounds | None = None  # None fits the data.
    lifted: bool = False
    camera: Camera = Camera()
    projected: bool = False  # Whether the lift is a projection of feature space, rather than a map of the plane.
    axes: Axes = None
    comparing: bool = False  # Whether the grid of plots stands in place of the one.
    scored: Literal["training", "test"] | None = None  # The rows that the score charts are open on.
    # The view into the machine that is open, and what the user has placed for it.
    inside: str | None = None
    probe: Point | None = None
    line: tuple[Point, Point] | None = None
    step: int | None = None  # Of the solver's replay; None is its end.

    @property
    def handles(self) -> tuple[Point, ...]:
        """The points that can be dragged, besides the data's."""
        return {"probe": self.probe and (self.probe,), "line": self.line}.get(self.inside or "") or ()


@dataclass(frozen=True)
class Viewport:
    """A rectangle of the plane, and its size in pixels. Pixels count from the top left."""

    bounds: Bounds
    width: float
    height: float

    @cached_property
    def corner(self) -> Floats:
        return np.array([self.bounds[0], self.bounds[3]])

    @cached_property
    def pixel(self) -> Floats:
        """A pixel's step along each axis, in the data's units."""
        left, right, bottom, top = self.bounds
        return np.array([(right - left) / self.width, (bottom - top) / self.height])

    def to_pixels(self, points: Floats) -> Floats:
        pixels = np.empty(points.shape)
        for axis in (0, 1):  # NumPy is slow along a last axis of two.
            pixels[..., axis] = (points[..., axis] - self.corner[axis]) / self.pixel[axis]
        return pixels

    def to_data(self, pixels: Floats | Indices) -> Floats:
        points = np.empty(pixels.shape)
        for axis in (0, 1):
            points[..., axis] = pixels[..., axis] * self.pixel[axis] + self.corner[axis]
        return points


def data_bounds(document: Document, padding: float | None = None) -> Bounds:
    """Return the rectangle round the points, with room to spare."""
    if not len(document):
        return (-2.0, 2.0, -2.0, 2.0)
    low = np.array([column.min() for column in document.points.T])
    high = np.array([column.max() for column in document.points.T])
    span = high - low
    span = np.where(span > 0, span, span.max() or 2.0)
    padding = padding or (0.4 if len(document) <= 8 else 0.12 if len(document) <= 500 else 0.04)
    middle = (low + high) / 2
    half = np.maximum(span * (0.5 + padding), 1e-11 * np.abs(middle) + 1e-60)
    (left, bottom), (right, top) = (middle - half).tolist(), (middle + half).tolist()
    return (left, right, bottom, top)


def needs_framing(framed: Document, new: Document, in_gesture: bool) -> bool:
    """Whether these are other points than those that the view was fitted to, rather than an edit of them."""
    remade = new.recipe not in (None, framed.recipe) and not in_gesture
    rescaled = new.scaling != framed.scaling or new.dimensions != framed.dimensions
    return remade or rescaled or new.source is not framed.source


def aspect(document: Document) -> float | None:
    """Return the data units across that should look as long as one unit up, or None if the axes are free.

    The scales are equal in the model's own units, so that its circles are round and its right angles right.
    """
    if document.dimensions == 1 or not document.equal_axes:
        return None
    ratio = document.scaling.scale[0] / document.scaling.scale[1]
    left, right, bottom, top = data_bounds(document)
    # With equal scales, such data would be a hairline.
    return ratio if 1 / 50 < (right - left) / (top - bottom) / ratio < 50 else None


def framing(document: Document, bounds: Bounds | None, width: float, height: float) -> Viewport:
    """Return a viewport of that size which shows all of `bounds`, or of the data."""
    left, right, bottom, top = bounds or data_bounds(document)
    if ratio := aspect(document):
        pixel = max((right - left) / ratio / width, (top - bottom) / height)
        x, y, across, up = (left + right) / 2, (bottom + top) / 2, pixel * ratio * width / 2, pixel * height / 2
        left, right, bottom, top = x - across, x + across, y - up, y + up
    return Viewport((left, right, bottom, top), width, height)
