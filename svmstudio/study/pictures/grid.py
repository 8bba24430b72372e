"""The comparison grid: where its plots go, and what each says of its model."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from svmstudio.engine.arrays import Floats
from svmstudio.language import listed, tr
from svmstudio.study.learners.table import Setup, parameters_of
from svmstudio.study.notation import duration, model_name, number, parameter_texts
from svmstudio.study.pictures import style
from svmstudio.study.pictures.charts import SMALL, notice
from svmstudio.study.pictures.shapes import Path, Shape, Text, rectangle

if TYPE_CHECKING:
    from svmstudio.study.live.frames import Frame

_GAP = 10


@dataclass(frozen=True)
class Grid:
    """Each cell has two lines above its plot and two below, and a third for a table's slice."""

    count: int
    width: float
    height: float
    sliced: bool = False
    line: float = 15.0

    @cached_property
    def columns(self) -> int:
        def room(columns: int) -> float:
            return min(self.width / columns / 1.25, self.height / math.ceil(self.count / columns) - 4 * self.line)

        return max(range(1, self.count + 1), key=room)

    @cached_property
    def _step(self) -> tuple[int, int]:
        return int((self.width - _GAP) / self.columns), int(self.height / math.ceil(self.count / self.columns))

    @property
    def plot_size(self) -> tuple[float, float]:
        return max(8, self._step[0] - _GAP), max(8, round(self._step[1] - (4 + self.sliced) * self.line - _GAP - 6))

    @property
    def marker_scale(self) -> float:
        """Markers of the one plot's size would bury a small one."""
        return min(1.0, max(0.5, round(min(self.plot_size) / 330, 1)))

    def corner(self, place: int) -> Floats:
        """Return the top left of that plot."""
        row, column = divmod(place, self.columns)
        return np.array([_GAP + column * self._step[0], row * self._step[1] + round(2 * self.line) + 6.0])

    def place_at(self, pixel: Floats) -> int | None:
        column, row = int((pixel[0] - _GAP / 2) // self._step[0]), int(pixel[1] // self._step[1])
        place = row * self.columns + column
        return place if 0 <= column < self.columns and 0 <= place < self.count else None

    def border(self, place: int, chosen: bool) -> Path:
        (left, top), (width, height) = self.corner(place) - 0.5, self.plot_size
        edge = rectangle(left, top, left + width + 1, top + height + 1)
        return Path(edge, style.ACCENT, 3.0) if chosen else Path(edge, style.RULE)

    def words(self, place: int, settings: Setup, frame: Frame | None, chosen: bool = False) -> list[Shape]:
        """Return what is said above and below a plot."""
        (left, top), (width, height) = self.corner(place), self.plot_size
        numbers = parameter_texts(parameters_of(settings))
        if settings.form.has_kernel and settings.kernel.name == "rbf" and settings.kernel.gamma:
            numbers[-1] += f" (σ = {number((2 * settings.kernel.gamma) ** -0.5)})"
        ink = style.ACCENT if chosen else style.INK
        shapes: list[Shape] = [
            Text(
                model_name(settings),
                left,
                top - 2 * self.line - 3,
                (0, 0),
                12,
                ink,
                room=width,
            ),
            Text(listed(numbers), left, top - self.line - 2, (0, 0), SMALL, style.MUTED, room=width),
        ]
        for k, (words, colour) in enumerate(_findings(frame)):
            shapes.append(Text(words, left, top + height + 3 + k * self.line, (0, 0), SMALL, colour, room=width))
        return shapes

    def veil(self, frame: Frame | None) -> list[Shape]:
        """Return, in the plot's own pixels, the reason why it has no model."""
        if not (frame and frame.remark) or frame.analysis:
            return []
        veil = Path(rectangle(0, 0, *self.plot_size), fill=style.faded(style.PAPER, 0.85))
        return [veil, *notice((0, 0, *self.plot_size), frame.remark).shapes]


def _findings(frame: Frame | None) -> list[tuple[str, style.Colour]]:
    if not (frame and frame.final):
        return [(tr("Still solving…"), style.MUTED)]
    if not frame.analysis:
        return []
    from svmstudio.study.live.summary import Score

    size, score = frame.readings[0], [reading for reading in frame.readings if isinstance(reading, Score)][-1]
    lines = [
        (f"{score.name} {score.value}  ·  {duration(frame.seconds)}", style.INK),
        (f"{size.name} {size.value}", style.MUTED),
    ]
    if not frame.analysis.fit.converged:
        lines[1] = (tr("Not converged: this is not the optimum."), style.ALERT)
    return lines + [(frame.analysis.caption or "", style.MUTED)] * bool(frame.analysis.caption)
