"""The Gram matrix, its eigenvalues, and the map behind one of its entries."""

import itertools
import math
from collections import Counter
from dataclasses import replace

import numpy as np

from svmstudio.engine.arrays import Floats, Indices, Mask, Matrix, is_sparse
from svmstudio.engine.kernels import Kernel
from svmstudio.engine.matrices import kernel_matrix
from svmstudio.language import listed, phrase, tr
from svmstudio.study.inside.insight import LINE, Insight, figures, sentences
from svmstudio.study.live.analysis import Analysis
from svmstudio.study.live.mercer import Spectrum, gram_rows
from svmstudio.study.live.request import Request
from svmstudio.study.notation import number
from svmstudio.study.pictures import style
from svmstudio.study.pictures.charts import SMALL, Area, Chart, Frame, boxes
from svmstudio.study.pictures.shapes import Markers, Path, Raster, Shape, Text

_MOST_TERMS = 2000
_SHOWN_TERMS = 6
_MOST_WRITTEN = 6  # The points of a matrix whose entries are written in it.


def feature_map(kernel: Kernel, X: Matrix) -> Floats | None:
    """Return Φ(X) for a kernel whose map is finite, and short enough to write down."""
    X = X.toarray() if is_sparse(X) else X
    if kernel.form.is_linear:
        return kernel.lift(X)
    if kernel.name == "cosine":
        return X / np.maximum(np.linalg.norm(X, axis=1, keepdims=True), 1e-300)
    degree = int(kernel.degree)
    if kernel.name != "poly" or kernel.coef0 < 0 or degree > 60 or math.comb(X.shape[1] + degree, degree) > _MOST_TERMS:
        return None
    # By the multinomial theorem, with √coef0 as one more coordinate.
    parts = np.column_stack([kernel.gamma**0.5 * X, np.full(len(X), kernel.coef0**0.5)])[
        :, : X.shape[1] + (kernel.coef0 > 0)
    ]
    terms = []
    for chosen in itertools.combinations_with_replacement(range(parts.shape[1]), degree):
        ways = math.factorial(degree) / math.prod(map(math.factorial, Counter(chosen).values()))
        terms.append(ways**0.5 * parts[:, list(chosen)].prod(axis=1))
    return np.column_stack(terms)


class Laboratory(Insight):
    def __init__(self, analysis: Analysis, moving: bool) -> None:
        self._analysis, document = analysis, analysis.document
        self.rows = gram_rows(document, 160 if moving else 500)
        self.gram = kernel_matrix(document.settings.kernel, document.X[self.rows])
        self.spectrum = analysis.spectrum or Spectrum.of(document, moving)
        share = self.gram / max(self.gram.max(), -self.gram.min(), 1e-300)
        # The root keeps a few large values from washing out the rest.
        self._image = style.signed_pixels(np.copysign(np.sqrt(np.abs(share)), share))

    def chart(self, selected: Mask, width: float, height: float) -> Chart:
        lower = height - 4 * LINE - 6
        upper = min(0.6 * lower, width)
        pair = figures(self.pair_figures(np.flatnonzero(selected)), lower + 4, width, 0.21)
        return (
            self.matrix_chart(selected, (0, 0, width, upper))
            + self.spectrum_chart((0, upper, width, lower - upper))
            + Chart(pair)
        )

    def matrix_chart(self, selected: Mask, area: Area) -> Chart:
        document, count = self._analysis.document, len(self.rows)
        side = min(area[2] - 46, area[3] - 46)
        frame = Frame.within((area[0] + (area[2] - side - 46) / 2, area[1], side + 46, side + 46), (0, 1, 0, 1), 34, 20)
        step, (left, top) = side / count, frame.corner
        # Few cells are blown up first, so that they keep their edges.
        times = max(1, int(side // count) * 2) if count < side / 2 else 1
        image = self._image.repeat(times, axis=0).repeat(times, axis=1) if times > 1 else self._image
        inside: list[Shape] = [Raster(image, np.array([[0, 0], [side, 0], [0, side]]))]
        if count <= _MOST_WRITTEN:
            inside += self._entries(step)
        (marked,) = selected[self.rows].nonzero()
        if len(marked) <= 2:
            i, j = (axis.ravel() * step for axis in np.meshgrid(marked, marked))
            inside.append(Path(boxes(j - 1, i - 1, j + step + 1, i + step + 1), style.SELECTED, 2.0))

        def pick(low: Floats, high: Floats) -> Indices:
            return np.unique(self.rows[np.clip((high // step).astype(np.int64), 0, count - 1)])

        chart = frame.chart("", ("", ""), inside, pick, graded=False)
        labels = document.labels[self.rows] * (document.task == "classify")
        strips = [
            (np.flatnonzero(labels == label), style.class_colour(label), 3.0) for label in np.unique(labels).tolist()
        ]
        for places, colour, away in (*strips, (marked, style.SELECTED, 9.0)):
            a, b = (places * step, (places + 1) * step) if away > 3 else (places[:1] * step, (places[-1:] + 1) * step)
            beside, below = (
                boxes(left - away - 5, top + a, left - away, top + b),
                boxes(left + a, top + side + away, left + b, top + side + away + 5),
            )
            chart.shapes.append(Path(np.vstack([beside, below]), fill=colour))
        for k, row in enumerate(self.rows.tolist() if count <= _MOST_WRITTEN else ()):
            middle = (k + 0.5) * step
            for x, y in ((left - 22, top + middle), (left + middle, top + side + 21)):
                chart.shapes.append(Text(str(row + 1), x, y, size=SMALL, colour=style.MUTED))
        ends = {"low": number(self.gram.min(), 2), "high": number(self.gram.max(), 2)}
        title = phrase("Gram matrix of all {count} points: {low} to {high}")
        if count < len(document):
            title = phrase("Gram matrix of a sample of {count} of {total:,} points: {low} to {high}")
        return chart + Chart(sentences([tr(title, count=count, total=len(document), **ends)], area[1] + 4, area[2]))

    def _entries(self, step: float) -> list[Shape]:
        digits, ground = 3 if step > 50 else 2, style.faded(style.PAPER, 0.85)
        cleaned = np.where(np.abs(self.gram) < 1e-12 * np.abs(self.gram).max(), 0.0, self.gram)
        return [
            Text(number(value, digits), (j + 0.5) * step, (i + 0.5) * step, size=SMALL, ground=ground, room=step - 2)
            for (i, j), value in np.ndenumerate(cleaned)
        ]

    def spectrum_chart(self, area: Area) -> Chart:
        spectrum = self.spectrum
        values = spectrum.values[::-1]
        sizes = np.log10(np.maximum(np.abs(values), spectrum.rounding))
        floor = math.log10(spectrum.rounding)
        frame = Frame.within(
            (area[0], area[1], area[2], area[3] - LINE), (0, len(values) + 1, floor - 0.8, sizes.max() + 1)
        )
        pixels = frame.viewport.to_pixels(np.column_stack([np.arange(1, len(values) + 1), sizes]))
        radius, zero = 3.0 if len(values) < 60 else 1.8, np.abs(values) <= spectrum.rounding
        zeros = Markers(pixels[zero], "circle", radius, style.RULE)
        negatives = Markers(pixels[~zero & (values < 0)], "wedge", radius, style.ALERT)
        inside: list[Shape] = [zeros, Markers(pixels[~zero & (values > 0)], "circle", radius, style.ACCENT), negatives]
        key: list[Shape] = []
        y = area[1] + area[3] - LINE - 9
        for kind, name, x in ((zeros, tr("0, to rounding"), 14), (negatives, tr("negative"), area[2] - 74)):
            if len(kind.centres):
                at = np.array([[area[0] + x, y]])
                key += [
                    replace(kind, centres=at, radius=3.0),
                    Text(name, at[0, 0] + 8, y, (0, 0.5), SMALL, style.MUTED),
                ]
        title = tr("Eigenvalues on {count} points", count=len(values))
        verdict = sentences(
            [spectrum.verdict], area[1] + area[3] - LINE, area[2], style.INK if spectrum.passes else style.ALERT
        )
        return frame.chart(title, (tr("Rank"), "log₁₀ |λ|"), inside, lambda *_: None) + Chart(verdict + key)

    def pair_figures(self, rows: Indices) -> list[tuple[str, str]]:
        if len(rows) not in (1, 2):
            return [("k(s, t)", tr("Click a cell, or select two points."))]
        document = self._analysis.document
        kernel, X = document.settings.kernel, document.X[rows[[0, -1]]]
        entry = number(kernel_matrix(kernel, X)[0, 1], 6)
        value = ("k(s, t)", tr("{value}, for points {i} and {j}", value=entry, i=rows[0] + 1, j=rows[-1] + 1))
        if (mapped := feature_map(kernel, X)) is None:
            return [
                value,
                ("Φ", tr("No finite map to write down.") if self.spectrum.passes else tr("There is no feature space.")),
            ]
        more = [tr("… {count} in all", count=mapped.shape[1])] * (mapped.shape[1] > _SHOWN_TERMS)
        s, t = (f"({listed([*map(number, row[: _SHOWN_TERMS - 3 * len(more)]), *more])})" for row in mapped)
        return [value, ("Φ(s)", s), ("Φ(t)", t), ("Φ(s)·Φ(t)", number(float(mapped[0] @ mapped[1]), 6))]


def look(analysis: Analysis, request: Request) -> Insight:
    return Laboratory(analysis, request.in_gesture)
