"""Small charts: a frame with axes, and a way to tell which rows lie under a rectangle of pixels."""

import textwrap
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from svmstudio.engine.arrays import Floats
from svmstudio.study.notation import axis_ticks, ticks
from svmstudio.study.pictures import style
from svmstudio.study.pictures.shapes import Inset, Path, Shape, Text, rectangle
from svmstudio.study.view import Bounds, Viewport

Area = tuple[float, float, float, float]  # left, top, width, height
SMALL = 11.0
_LETTER, _LEADING = 7.0, 18.0  # The room, across and down, that a letter of a notice is allowed.


@dataclass(frozen=True, eq=False)
class Chart:
    shapes: list[Shape]
    # Given a rectangle's top left and bottom right, returns what is under it, or None if it misses the chart.
    pick: Callable[[Floats, Floats], Any] = field(default=lambda low, high: None)

    def __add__(self, other: Chart) -> Chart:
        def pick(low: Floats, high: Floats) -> Any:
            found = self.pick(low, high)
            return other.pick(low, high) if found is None else found

        return Chart(self.shapes + other.shapes, pick)


@dataclass(frozen=True, eq=False)
class Frame:
    """The plotting rectangle within an area, below a title."""

    area: Area
    viewport: Viewport
    corner: Floats

    @classmethod
    def within(cls, area: Area, bounds: Bounds, left: float = 50, bottom: float = 38) -> Frame:
        x, y, width, height = area
        viewport = Viewport(bounds, max(10.0, width - left - 12), max(10.0, height - bottom - 26))
        return cls(area, viewport, np.array([x + left, y + 26]))

    def chart(
        self, title: str, names: tuple[str, str], inside: list[Shape], pick: Callable, graded: bool = True
    ) -> Chart:
        """`inside` and `pick` are in the pixels of the plotting rectangle."""
        (left, top), viewport = self.corner, self.viewport
        width, height, x = viewport.width, viewport.height, self.area[0]
        shapes: list[Shape] = [
            Text(title, x + 10, top - 6, (0, 1), 12, room=self.area[2] - 14),
            Inset(inside, left, top, width, height),
            Path(rectangle(left, top, left + width, top + height), style.RULE),
            Text(names[0], left + width / 2, self.area[1] + self.area[3] - 2, (0.5, 1), SMALL, room=width + 20),
            Text(names[1], x + 6, top + height / 2, (0.5, 0), SMALL, upright=True, room=height + 30),
        ]
        for value, text in axis_ticks(*viewport.bounds[:2], width * 1.2, True) if graded else ():
            at = left + viewport.to_pixels(np.array([value, 0.0]))[0]
            shapes.append(Text(text, at, top + height + 3, (0.5, 0), SMALL, style.MUTED))
        for value, text in ticks(*viewport.bounds[2:], height / 36) if graded else ():
            at = top + viewport.to_pixels(np.array([0.0, value]))[1]
            shapes.append(Text(text, left - 4, at, (1, 0.5), SMALL, style.MUTED))

        def picked(low: Floats, high: Floats) -> Any:
            low, high = low - self.corner, high - self.corner
            return pick(low, high) if np.all((high >= 0) & (low <= (width, height))) else None

        return Chart(shapes, picked)


def wrapped(text: str, width: float) -> list[str]:
    """Break a text into lines that fit a chart of that width."""
    return textwrap.wrap(text, max(10, int((width - 16) / _LETTER)))


def notice(area: Area, text: str) -> Chart:
    left, top, width, height = area
    lines = wrapped(text, width)
    x, y = left + width / 2, top + height / 2 - _LEADING * (len(lines) - 1) / 2
    return Chart(
        [Text(line, x, y + _LEADING * k, size=12, colour=style.MUTED, room=width - 16) for k, line in enumerate(lines)]
    )


def span(*values: Floats | float) -> tuple[float, float]:
    """Return a range round all the values."""
    low, high = float(min(map(np.min, values))), float(max(map(np.max, values)))
    room = 0.04 * (high - low) or 0.5 * abs(low) or 1.0
    return low - room, high + room


def under(pixels: Floats, low: Floats, high: Floats) -> Any:
    """Say which pixels are in a rectangle, or within reach of a click."""
    reach = 4.0 if np.all(high - low < 4) else 0.0
    return ((pixels >= low - reach) & (pixels <= high + reach)).all(axis=1)


def boxes(left: Any, top: Any, right: Any, bottom: Any) -> Floats:
    """Return the points of a path of rectangles."""
    left, top, right, bottom = np.broadcast_arrays(left, top, right, bottom)
    gap = np.full(left.shape, np.nan)
    x, y = np.stack([left, right, right, left, left, gap], -1), np.stack([top, top, bottom, bottom, top, gap], -1)
    return np.stack([x, y], -1).reshape(-1, 2)
