"""Accuracy against labels spent."""

import numpy as np

from svmstudio.engine.arrays import Floats
from svmstudio.language import tr
from svmstudio.study.learning.active import Curves
from svmstudio.study.pictures import style
from svmstudio.study.pictures.charts import SMALL, Area, Chart, Frame, span
from svmstudio.study.pictures.shapes import Markers, Path, Shape, Text

_KEY = 18.0  # The height of a line of the key.


def active_chart(curves: Curves, own: Floats, area: Area) -> Chart:
    left, top, width, height = area
    own, seeds = own * (1, 100), len(curves.nearest)
    nearest, random = (
        np.column_stack([curves.counts, 100 * each.mean(axis=0)]) for each in (curves.nearest, curves.random)
    )
    every = np.vstack([own, nearest, random])
    frame = Frame.within((left, top, width, height - 3 * _KEY - 8), (*span(every[:, 0]), *span(every[:, 1])))
    lines = (
        (nearest, style.ACCENT, False, tr("Nearest the boundary: mean of {seeds} starts", seeds=seeds)),
        (random, style.MUTED, True, tr("Picked at random: mean of {seeds} starts", seeds=seeds)),
        (own, style.YOURS, False, tr("Your labels")),
    )
    inside: list[Shape] = []
    key: list[Shape] = []
    for k, (points, colour, dashed, name) in enumerate(lines[: 2 + bool(len(own))]):
        y = top + height - (2.5 - k) * _KEY - 2
        sample, weight = np.array([[left + 12, y], [left + 38, y]]), 1.2 if points is own else 2.2
        inside.append(Path(frame.viewport.to_pixels(points), colour, weight, dashed))
        key += [Path(sample, colour, weight, dashed), Text(name, left + 46, y, (0, 0.5), SMALL, room=width - 52)]
    inside.append(Markers(frame.viewport.to_pixels(own), "circle", 2.5, style.YOURS))
    key += [Markers(sample.mean(axis=0)[None], "circle", 2.5, style.YOURS)] * bool(len(own))
    title = tr("Accuracy on the test rows") if curves.on_test else tr("Accuracy on all points, labelled or not")
    title = tr("{title} (a sample)", title=title) if curves.sampled else title
    return frame.chart(title, (tr("Labels spent"), tr("Accuracy, %")), inside, lambda *_: None) + Chart(key)
