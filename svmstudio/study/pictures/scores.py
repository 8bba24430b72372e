"""Charts of a fit's scores. Each marks the selected rows, and picks rows in its turn."""

from typing import Any

import numpy as np

from svmstudio.engine.arrays import Floats, Indices, Mask
from svmstudio.language import noted, phrase, tr
from svmstudio.study.live.scoring import Curve, Scores
from svmstudio.study.notation import number
from svmstudio.study.pictures import marks, style
from svmstudio.study.pictures.charts import SMALL, Area, Chart, Frame, boxes, notice, span, under
from svmstudio.study.pictures.shapes import Markers, Path, Shape, Text

_BINS = 40
_PICKED = style.mixed(style.SELECTED, style.INK, 0.12)
_ONE_MACHINE = phrase("Pick one machine to see its margins and curves.")


def scores_chart(scores: Scores, selected: Mask, width: float, height: float) -> Chart:
    """Lay out every chart that the task has."""
    task = scores.analysis.document.task
    if task == "detect":
        return margins_chart(scores, selected, (0, 0, width, min(height, 320)))
    if task == "regress":
        upper = min(0.62 * height, width)
        lower = (0, upper + 6, width, min(height - upper - 6, 260))
        return prediction_chart(scores, selected, (0, 0, width, upper)) + margins_chart(scores, selected, lower)
    if scores.analysis.shown is None:
        upper = min(height - 40, width)
        return confusion_chart(scores, selected, (0, 0, width, upper)) + notice((0, upper, width, 40), tr(_ONE_MACHINE))
    third = height / 3
    return (
        confusion_chart(scores, selected, (0, 0, width, third - 4))
        + margins_chart(scores, selected, (0, third, width, third - 4))
        + curve_charts(scores, selected, (0, 2 * third, width, third - 4))
    )


def confusion_chart(scores: Scores, selected: Mask, area: Area) -> Chart:
    names, counts = [str(name) for name in scores.analysis.document.classes], scores.confusion
    size, longest = len(names), max(map(len, names))
    frame = Frame.within(area, (0, size, size, 0), left=28 + min(7.5 * longest, 0.25 * area[2]))
    step = np.array([frame.viewport.width, frame.viewport.height]) / size
    actual, predicted = np.indices(counts.shape)
    depth = np.ceil(8 * np.sqrt(counts / np.maximum(counts.sum(axis=1, keepdims=True), 1)))
    corners = (predicted * step[0], actual * step[1], (predicted + 1) * step[0], (actual + 1) * step[1])
    inside: list[Shape] = []
    for tint, side in ((style.ACCENT, actual == predicted), (style.ALERT, actual != predicted)):
        for level in np.unique(depth[side & (counts > 0)]):
            cells = side & (depth == level)
            inside.append(
                Path(boxes(*(c[cells] for c in corners)), fill=style.mixed(style.PAPER, tint, level / 18), tiled=True)
            )
    marked = np.bincount(scores.cells[selected[scores.rows]], minlength=size**2).reshape(size, size)
    inside.append(
        Path(boxes(*(c[marked > 0] + shift for c, shift in zip(corners, (1, 1, -1, -1), strict=True))), _PICKED, 2.5)
    )
    font = min(14.0, step[1] * 0.8, step[0] / (0.64 * len(str(counts.max()))))
    for i, j in zip(*np.nonzero((counts > 0) | (size <= 4)), strict=True) if font >= 7 else ():
        text = str(counts[i, j])
        if marked[i, j] and step[0] > 130:
            text = tr("{count} ({selected} selected)", count=text, selected=marked[i, j])
        inside.append(Text(text, (j + 0.5) * step[0], (i + 0.5) * step[1], size=font))

    def pick(low: Floats, high: Floats) -> Indices:
        cells = np.column_stack(np.divmod(scores.cells, size)[::-1])
        return scores.rows[((cells >= low // step) & (cells <= high // step)).all(axis=1)]

    title = tr("Confusion matrix: {right:,} of {rows} right", right=np.trace(counts), rows=scores.title)
    chart, (left, top) = frame.chart(title, (tr("Predicted"), tr("Actual")), inside, pick, graded=False), frame.corner
    for k in range(0, size, int(np.ceil(11 / step[1]))):
        below = Text(
            names[k],
            left + (k + 0.5) * step[0],
            top + size * step[1] + 3,
            (0.5, 0),
            SMALL,
            style.MUTED,
            room=max(step[0], 14),
        )
        beside = Text(
            names[k], left - 4, top + (k + 0.5) * step[1], (1, 0.5), SMALL, style.MUTED, room=left - area[0] - 24
        )
        chart.shapes.extend((below, beside))
    return chart


def margins_chart(scores: Scores, selected: Mask, area: Area) -> Chart:
    analysis, task = scores.analysis, scores.analysis.document.task
    if reason := without_margins(scores):
        return notice(area, reason)
    tube = float(np.ptp(analysis.in_target_units(np.array([0.0, analysis.tube])))) if task == "regress" else 0.0
    edges: tuple[float, ...]
    title, name, edges = {
        "classify": (phrase("Margins of {rows}"), tr("y·f(x): below 0 is a mistake, and 1 is the margin"), (1.0,)),
        "regress": (phrase("Errors of {rows}"), tr("Actual − predicted, and the tube"), (-tube, tube)),
        "detect": (phrase("Scores of {rows}"), tr("f(x): below 0 is an outlier"), (0.0,)),
    }[task]
    if not analysis.learner.is_svm:  # It has neither margin nor tube.
        name, edges = tr("y·f(x): below 0 is a mistake") if task == "classify" else tr("Actual − predicted"), ()
    low, high = span(scores.margins, 0.0, *edges)
    step = (high - low) / _BINS
    first = np.floor(low / step)  # A bin ends at 0, so that none mixes mistakes with the rest.
    bins = (np.ceil(scores.margins / step) - 1 - first).astype(np.int64)
    total = np.bincount(bins, minlength=_BINS + 1)
    frame = Frame.within(area, (first * step, (first + len(total)) * step, 0, max(4, int(total.max())) * 1.06))
    viewport = frame.viewport
    wide, tall, lefts = viewport.width / len(total), -1 / viewport.pixel[1], np.arange(len(total))

    def bars(below: Any, counts: Any, colour: style.Colour) -> Path:
        shown, base = counts > 0, viewport.height - below * tall
        tops = base - np.maximum(counts * tall, 1.5)  # A single row stays visible among thousands.
        return Path(
            boxes(lefts[shown] * wide + 0.5, tops[shown], (lefts[shown] + 1) * wide - 0.5, base[shown]), fill=colour
        )

    positive = (
        np.bincount(bins, analysis.signs[scores.contested] > 0, len(total)) if task == "classify" else 0.0 * total
    )
    colours = [style.class_colour(side if task == "classify" else 0) for side in analysis.sides]
    inside: list[Shape] = [
        bars(0.0 * total, total - positive, colours[0]),
        bars(total - positive, positive, colours[1]),
        bars(0.0 * total, np.bincount(bins, selected[scores.contested], len(total)), style.SELECTED),
    ]
    for level, value in ((0, 0.0), *((1, edge) for edge in edges)):
        x = viewport.to_pixels(np.array([value, 0.0]))[0]
        inside.append(marks.contour(np.array([[x, 0], [x, viewport.height]]), level, weight=0.8))

    def pick(low: Floats, high: Floats) -> Indices:
        return scores.contested[(bins >= low[0] // wide) & (bins <= high[0] // wide)]

    return frame.chart(tr(title, rows=scores.title), (name, tr("Rows")), inside, pick)


def curve_charts(scores: Scores, selected: Mask, area: Area) -> Chart:
    if reason := without_curves(scores):
        return notice(area, reason)
    left, top, width, height = area
    first = roc_chart(scores, selected, (left, top, width / 2, height))
    return first + precision_chart(scores, selected, (left + width / 2, top, width / 2, height))


def without_margins(scores: Scores) -> str | None:
    """Say why there is no chart of the margins, if there is none."""
    if scores.analysis.shown is None:
        return noted(_ONE_MACHINE)
    return None if len(scores.contested) else noted("These rows have neither class.")


def without_curves(scores: Scores) -> str | None:
    return without_margins(scores) or (None if scores.curves else noted("The curves need rows of both classes."))


def _recall(scores: Scores) -> str:
    return tr("Recall of {name}", name=scores.analysis.side_name(scores.analysis.sides[1]))


def roc_chart(scores: Scores, selected: Mask, area: Area) -> Chart:
    assert scores.curves
    curve, names = scores.curves[0], (tr("False positives"), _recall(scores))
    return _curve(scores, selected, area, curve, tr("ROC: area {area:.3f}", area=curve.area), names, (0, 1))


def precision_chart(scores: Scores, selected: Mask, area: Area) -> Chart:
    assert scores.curves
    curve, names = scores.curves[1], (_recall(scores), tr("Precision"))
    title = tr("Precision: average {area:.3f}", area=curve.area)
    return _curve(scores, selected, area, curve, title, names, (curve.chance, curve.chance))


def _curve(
    scores: Scores,
    selected: Mask,
    area: Area,
    curve: Curve,
    title: str,
    names: tuple[str, str],
    chance: tuple[float, float],
) -> Chart:
    frame = Frame.within(area, (-0.03, 1.03, -0.03, 1.03), left=44)
    pixels = frame.viewport.to_pixels(curve.points)
    moved = np.append(True, np.abs(np.diff(np.rint(2 * pixels), axis=0)).any(axis=1))
    inside: list[Shape] = [
        Markers(pixels[np.unique(curve.of_row[selected[scores.contested]])], "circle", 4, style.SELECTED),
        Path(frame.viewport.to_pixels(np.column_stack([(0.0, 1.0), chance])), style.RULE, dashed=True),
        Path(pixels[moved], style.ACCENT, 1.8),
    ]
    return frame.chart(
        title,
        names,
        inside,
        lambda low, high: scores.contested[under(pixels[curve.of_row], low, high)],
    )


def prediction_chart(scores: Scores, selected: Mask, area: Area) -> Chart:
    low, high = span(scores.actual, scores.fitted)
    frame = Frame.within(area, (low, high, low, high), left=28 + 7.5 * len(number(max(-low, high), 2)))
    pixels, radius = (
        frame.viewport.to_pixels(np.column_stack([scores.fitted, scores.actual])),
        marks.point_radius(len(scores.rows)) * 0.7,
    )
    inside: list[Shape] = [
        marks.layer_marks("selected", pixels[selected[scores.rows]], radius * 0.6),
        marks.contour(frame.viewport.to_pixels(np.array([[low, low], [high, high]])), 1),
        marks.class_marks(pixels, 0, radius),
    ]
    title = tr("Predicted against actual, on {rows}", rows=scores.title)
    return frame.chart(
        title, (tr("Predicted"), tr("Actual")), inside, lambda low, high: scores.rows[under(pixels, low, high)]
    )
