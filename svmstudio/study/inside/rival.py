"""A line of the user's own, set against the optimum: why maximise the margin?"""

from typing import NamedTuple

import numpy as np

from svmstudio.engine.arrays import Floats, Mask
from svmstudio.language import noted, tr
from svmstudio.study.inside.insight import LINE, ONE_MACHINE, Absent, Insight, figures, sentences
from svmstudio.study.live.analysis import Analysis
from svmstudio.study.live.request import Request
from svmstudio.study.notation import number
from svmstudio.study.pictures import marks, style
from svmstudio.study.pictures.charts import Chart, wrapped
from svmstudio.study.pictures.plane import has_normal
from svmstudio.study.pictures.shapes import Path, Shape, segments
from svmstudio.study.view import Viewport


class Verdict(NamedTuple):
    cost: float  # ½‖w‖² + Σ C ξ
    norm: float
    slack: float  # Σ C ξ
    mistakes: int
    clearance: float  # From the line to the nearest point; negative if that one is on the wrong side.


def judge(distances: Floats, prices: Floats, norm: float) -> Verdict:
    """Judge a line by each point's distance from it, positive on the point's own side."""
    slack = float(np.sum(prices * np.maximum(1 - norm * distances, 0)))
    return Verdict(norm**2 / 2 + slack, norm, slack, int(np.sum(distances <= 0)), float(distances.min()))


def best_norm(distances: Floats, prices: Floats) -> float:
    """Return the ‖w‖, and so the band, at which a given line costs least."""
    order = np.argsort(-distances)
    d, pull = distances[order], (prices * distances)[order]
    # Once the k furthest points are clear of the band, the cost's slope is ‖w‖ less the pull of the others.
    with np.errstate(divide="ignore"):
        clear_at = np.append(np.where(d > 0, 1 / d, np.inf), np.inf)
    return max(0.0, float(np.minimum(np.append(np.cumsum(pull[::-1])[::-1], 0.0), clear_at).max()))


class Rival(Insight):
    def __init__(self, analysis: Analysis, ends: Floats) -> None:
        assert analysis.shown is not None
        document, solution = analysis.document, analysis.svm.solutions[analysis.shown]
        self._ends, self._scale = ends, np.array(document.scaling.scale)
        start, end = document.inputs(ends)
        self._normal = np.array([start[1] - end[1], end[0] - start[0]]) / np.hypot(*(end - start))
        rows, prices = solution.members, np.abs(solution.problem.bound[0]) * solution.scale
        distances = analysis.signs[rows] * np.einsum("ij,j->i", document.X[rows] - start, self._normal)
        # The line is given whichever way round suits it best.
        self.yours = min(
            (judge(d, prices, best_norm(d, prices)) for d in (distances, -distances)),
            key=lambda v: (v.cost, v.mistakes),
        )
        norm = 0.0 if analysis.is_constant else analysis.norm or 0.0
        self.best = judge(analysis.signs[rows] * analysis.f[rows] / (norm or 1.0), prices, norm or 1.0)
        self.best = self.best if norm else self.best._replace(cost=self.best.slack, norm=0.0)

    def overlay(self, viewport: Viewport) -> list[Shape]:
        start, end = viewport.to_pixels(self._ends)
        far = (end - start) / np.hypot(*(end - start)) * (np.abs(start).sum() + 2 * (viewport.width + viewport.height))
        shapes: list[Shape] = [Path(segments((start - far)[None], (start + far)[None]), style.YOURS, 2.2)]
        if self.yours.norm:
            shifted = start + np.outer((1, -1), self._normal * self._scale / self.yours.norm / viewport.pixel)
            shapes.append(Path(segments(shifted - far, shifted + far), style.YOURS, 1.2, dashed=True))
        return [*shapes, marks.handles(np.array([start, end]))]

    def figures(self) -> list[tuple[str, ...]]:
        both = self.yours, self.best
        return [
            ("", tr("Your line"), tr("The optimum")),
            (tr("Mistakes"), *(str(each.mistakes) for each in both)),
            (tr("Nearest point"), *("–" if each.mistakes else number(each.clearance, 4) for each in both)),
            (tr("Margin, 2/‖w‖"), *(number(2 / each.norm, 4) if each.norm else tr("none") for each in both)),
            ("½‖w‖²", *(number(each.norm**2 / 2, 5) for each in both)),
            ("C Σξ", *(number(each.slack if each.slack > 1e-9 * each.cost else 0, 5) for each in both)),
            (tr("Cost"), *(number(each.cost, 5) for each in both)),
        ]

    def chart(self, selected: Mask, width: float, height: float) -> Chart:
        excess = self.yours.cost / self.best.cost - 1
        verdict = (
            tr("That is the optimum.")
            if excess < 1e-3
            else tr("Your line costs {excess}% more than the optimum.", excess=number(100 * excess))
        )
        how = tr("Drag the two handles. Your line gets the band that suits it best.")
        why = tr(
            "Many lines may make no mistake. The one furthest from the points leaves the most room for new ones to "
            "stray, and is unique."
        )
        words = [*wrapped(how, width), *wrapped(why, width)]
        table = self.figures()
        below = 12 + LINE * (len(table) + 0.5)
        lines = sentences([verdict], below, width, style.YOURS) + sentences(
            words, below + 1.5 * LINE, width, style.MUTED
        )
        return Chart([*figures(table, 12, width, 0.4), *lines])


def look(analysis: Analysis, request: Request) -> Insight:
    ends = np.array(request.view.line or np.zeros((2, 2)))
    if not has_normal(analysis.document):
        return Absent(noted("Choose the linear kernel, on points to classify."))
    if analysis.shown is None:
        return Absent(noted(ONE_MACHINE))
    return Absent(noted("Move the two handles apart.")) if np.array_equal(*ends) else Rival(analysis, ends)
