"""A new point under the lens: the kernel's shape round it, and each support vector's share of its f(x)."""

import numpy as np

from svmstudio.engine.arrays import Floats, Indices, Mask
from svmstudio.engine.matrices import kernel_matrix
from svmstudio.language import noted, tr
from svmstudio.study.inside.insight import LINE, ONE_MACHINE, Absent, Insight, sentences
from svmstudio.study.live.analysis import Analysis
from svmstudio.study.live.request import Request
from svmstudio.study.notation import number
from svmstudio.study.pictures import marks, style
from svmstudio.study.pictures.charts import SMALL, Area, Chart, Frame, boxes, span
from svmstudio.study.pictures.shapes import Markers, Path, Raster, Shape, Text, segments
from svmstudio.study.view import Viewport

_COLUMNS, _ROWS = 120, 72
_SPOKES = 40


class Probe(Insight):
    def __init__(self, analysis: Analysis, point: Floats, viewport: Viewport) -> None:
        self._analysis, self.point, self._bounds = analysis, point, viewport.bounds
        model, at = analysis.expansion, analysis.inputs(point[None])
        self.similarities = kernel_matrix(model.kernel, model.vectors, at)[:, 0]
        self.shares, self.offset = model.weights.values * self.similarities, float(model.offsets[0])
        self.f = float(model.values(at)[0, 0])
        self._order = np.argsort(-np.abs(self.shares), kind="stable")
        grid = Viewport(viewport.bounds, _COLUMNS, _ROWS if analysis.document.dimensions == 2 else 1)
        cells = np.indices((int(grid.height), _COLUMNS), np.float64)[::-1].reshape(2, -1).T + 0.5
        self.shape = kernel_matrix(model.kernel, analysis.inputs(grid.to_data(cells)), at).reshape(-1, _COLUMNS)

    def _colour(self, sign: float) -> style.Colour:
        sides = self._analysis.sides if self._analysis.document.task == "classify" else (1, 0)
        return style.class_colour(sides[int(sign > 0)])

    def overlay(self, viewport: Viewport) -> list[Shape]:
        """Join the probe to the vectors that weigh most, with lines as thick as their shares."""
        analysis, at, shapes = self._analysis, viewport.to_pixels(self.point), []
        largest = np.abs(self.shares).max(initial=1e-300)
        for k in self._order[:_SPOKES]:
            if (strength := abs(self.shares[k]) / largest) > 0.01:
                end = viewport.to_pixels(analysis.document.points[analysis.expansion.support[k]])
                colour = style.faded(self._colour(self.shares[k]), 0.75)
                shapes.append(Path(segments(at[None], end[None]), colour, 0.6 + 4 * strength))
        return [*shapes, marks.handles(at[None])]

    def chart(self, selected: Mask, width: float, height: float) -> Chart:
        upper = min(0.42 * height, 0.62 * width)
        offset = f"{'+−'[self.offset < 0]} {number(abs(self.offset), 4)}"
        document = self._analysis.document
        total = tr(
            "f(x) = Σ shares + b = {shares} {offset} = {f}",
            shares=number(self.shares.sum(), 4),
            offset=offset,
            f=number(self.f, 4),
        )
        scaled = document.task == "regress" and not document.target_scaling.is_identity
        words = [tr("{equation} (standardised)", equation=total) if scaled else total]
        shares = self._shares_chart(selected, (0, upper + LINE + 10, width, height - upper - LINE - 12))
        return self._shape_chart((0, 0, width, upper)) + Chart(sentences(words, upper + 6, width)) + shares

    def _shape_chart(self, area: Area) -> Chart:
        document, low, high = self._analysis.document, float(self.shape.min()), float(self.shape.max())
        left, right = self._bounds[:2]
        if document.dimensions == 1:
            frame = Frame.within(area, (left, right, *span(self.shape, 0.0)))
            x = left + (np.arange(_COLUMNS) + 0.5) * (right - left) / _COLUMNS
            curve = Path(frame.viewport.to_pixels(np.column_stack([x, self.shape[0]])), style.ACCENT, 2.0)
            return frame.chart(
                tr("The kernel round the probe"), (document.columns[0], tr("k(probe, x)")), [curve], lambda *_: None
            )
        # The picture keeps the plot's proportions, so that a round bump is round.
        tall = min(area[3] - 64, (area[2] - 62) * self._plot_ratio)
        frame = Frame.within((area[0], area[1], tall / self._plot_ratio + 62, tall + 64), self._bounds)
        size = frame.viewport.width, frame.viewport.height
        steps = np.rint(12 * self.shape / max(-low, high, 1e-300)) / 12  # In bands, which show the level lines.
        image = Raster(style.signed_pixels(steps), np.array([[0, 0], [size[0], 0], [0, size[1]]]))
        probe = Markers(frame.viewport.to_pixels(self.point[None]), "plus", 4, style.INK, style.PAPER)
        chart = frame.chart("", document.columns, [image, probe], lambda *_: None)
        title = tr("k(probe, x), from {low} to {high}", low=number(low, 2), high=number(high, 2))
        return chart + Chart(sentences([title], area[1] + 4, area[2]))

    @property
    def _plot_ratio(self) -> float:
        left, right, bottom, top = self._bounds
        across, up = self._analysis.document.scaling.scale
        return float(np.clip((top - bottom) / up / ((right - left) / across), 0.4, 2.0))

    def _shares_chart(self, selected: Mask, area: Area) -> Chart:
        support, fit = self._analysis.expansion.support, max(2, int((area[3] - 64) / 16))
        shown = self._order[: fit - (len(support) > fit)]
        values, names = list(self.shares[shown]), [tr("point {number}", number=row + 1) for row in support[shown]]
        if len(support) > fit:
            values, names = (
                [*values, self.shares[self._order[len(shown) :]].sum()],
                [*names, tr("{count:,} more", count=len(support) - len(shown))],
            )
        reach = 1.45 * max(map(abs, values), default=1.0) or 1.0
        frame = Frame.within(area, (-reach, reach, 0, 1), left=84)
        step, zero = min(24.0, frame.viewport.height / max(1, len(values))), frame.viewport.width / 2
        inside: list[Shape] = []
        for k, value in enumerate(values):
            end = zero * (1 + value / reach)
            if k < len(shown) and selected[support[shown[k]]]:
                inside.append(Path(boxes(0, k * step, 2 * zero, (k + 1) * step), fill=style.faded(style.SELECTED, 0.4)))
            inside.append(Path(boxes(zero, k * step + 2, end, (k + 1) * step - 2), fill=self._colour(value)))
            inside.append(
                Text(number(value), end + (4 if value >= 0 else -4), (k + 0.5) * step, (value < 0, 0.5), SMALL)
            )

        def pick(low: Floats, high: Floats) -> Indices:
            return support[shown[max(0, int(low[1] // step)) : int(high[1] // step) + 1]]

        chart = frame.chart(
            tr("Each support vector's share"), (tr("α y k(point, probe)"), ""), inside, pick, graded=False
        )
        left, top = frame.corner
        chart.shapes.extend(
            Text(name, left - 5, top + (k + 0.5) * step, (1, 0.5), SMALL, style.MUTED) for k, name in enumerate(names)
        )
        return chart


def look(analysis: Analysis, request: Request) -> Insight:
    if not analysis.document.is_editable or request.view.probe is None:
        return Absent(noted("The probe is a point of the plane, which a table does not have."))
    return (
        Absent(noted(ONE_MACHINE))
        if analysis.shown is None
        else Probe(analysis, np.array(request.view.probe), request.viewport)
    )
