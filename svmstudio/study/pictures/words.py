"""Words as bars, each pointing to the class that it speaks for."""

from typing import NamedTuple

import numpy as np

from svmstudio.language import tr
from svmstudio.study.learning.explanation import Weight
from svmstudio.study.notation import number
from svmstudio.study.pictures import style
from svmstudio.study.pictures.charts import SMALL, Area
from svmstudio.study.pictures.shapes import Path, Shape, Text, rectangle

LINE = 19.0


class Side(NamedTuple):
    name: str
    colour: style.Colour


def lines_in(height: float) -> int:
    """Return how many words fit below the heading."""
    return max(0, int(height // LINE) - 1)


def _signed(value: float) -> str:
    return "+" * (value > 0) + number(float(f"{value:.3g}" if abs(value) >= 1 else f"{value:.3f}"))


def _bar(start: float, end: float, y: float, side: Side) -> Path:
    return Path(rectangle(start, y - 7, end, y + 7), fill=style.faded(side.colour, 0.8))


def _headings(area: Area, sides: tuple[Side, Side]) -> list[Shape]:
    left, top, width, _ = area
    middle, y, room = left + width / 2, top + LINE / 2, width / 2 - 16
    return [
        Text(f"← {sides[0].name}", middle - 8, y, (1, 0.5), 12, style.MUTED, room=room),
        Text(f"{sides[1].name} →", middle + 8, y, (0, 0.5), 12, style.MUTED, room=room),
    ]


def pulls(area: Area, weights: list[Weight], sides: tuple[Side, Side]) -> list[Shape]:
    """Draw a line for each word, with the word on the other side of the axis from its bar."""
    left, top, width, height = area
    middle, reach = left + width / 2, width / 2 - 62
    scale = reach / (max(abs(each.value) for each in weights) or 1.0)
    shapes = _headings(area, sides)
    if len(weights) > lines_in(height):
        shown = max(0, lines_in(height) - 1)
        rest = tr("and {count:,} lighter words", count=len(weights) - shown)
        shapes.append(Text(rest, middle, top + LINE * (shown + 1.5), size=SMALL, colour=style.MUTED))
        weights = weights[:shown]
    for line, (word, value) in enumerate(weights, 1):
        y, way, end = top + LINE * (line + 0.5), 1 if value > 0 else -1, middle + value * scale
        shapes += [
            _bar(middle, end, y, sides[value > 0]),
            Text(word, middle - 7 * way, y, (way > 0, 0.5), room=width / 2 - 16),
            Text(_signed(value), end + 5 * way, y, (way < 0, 0.5), SMALL, style.MUTED),
        ]
    axis = np.array([[middle, top + 2], [middle, top + LINE * (len(weights) + 1)]])
    return [*shapes, Path(axis, style.RULE)]


def extremes(area: Area, lists: tuple[list[Weight], list[Weight]], sides: tuple[Side, Side]) -> list[Shape]:
    """Draw the two lists back to back, on one scale."""
    left, top, width, _ = area
    middle, reach = left + width / 2, 0.4 * (width / 2 - 62)
    scale = reach / max((abs(each.value) for weights in lists for each in weights), default=1.0)
    shapes = _headings(area, sides)
    for weights, side, way in zip(lists, sides, (-1, 1), strict=True):
        for line, (word, value) in enumerate(weights, 1):
            y, start = top + LINE * (line + 0.5), middle + way * (reach + 8)
            shapes += [
                _bar(middle + way, middle + way + value * scale, y, side),
                Text(word, start, y, (way < 0, 0.5), room=width / 2 - reach - 62),
                Text(_signed(value), middle + way * (width / 2 - 12), y, (way > 0, 0.5), SMALL, style.MUTED),
            ]
    return shapes
