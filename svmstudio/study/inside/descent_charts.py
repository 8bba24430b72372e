"""The cost's bowl from above, with the descent's path on it, and the cost by step."""

import numpy as np

from svmstudio.engine.arrays import Floats
from svmstudio.language import tr
from svmstudio.study.learners.cost import Descent
from svmstudio.study.notation import number
from svmstudio.study.pictures import style
from svmstudio.study.pictures.charts import SMALL, Area, Chart, Frame, span
from svmstudio.study.pictures.shapes import Markers, Path, Shape, Text

_RINGS = 9
_MOST_DRAWN = 400  # Steps; later ones are thinned out.
_TURN = np.linspace(0, 2 * np.pi, 721)


def _thinned(count: int) -> Floats:
    return np.unique(np.append(np.arange(min(count, _MOST_DRAWN)), np.geomspace(1, count, _MOST_DRAWN).round() - 1))


def surface_chart(descent: Descent, step: int, area: Area) -> Chart:
    """The cost is quadratic, so its level lines are ellipses, and are drawn as such."""
    cost, path = descent.cost, descent.path
    assert cost.hessian is not None and path is not None
    best: Floats = np.linalg.lstsq(cost.hessian, cost.pull)[0].astype(np.float64)
    # The start and the lowest point are both in view, with room for the first overshoots of a descent that diverges.
    reach = 0.5 * (np.abs(best).max() or 1.0) * (1.7 if descent.costs[-1] <= descent.costs[0] else 4.0)
    size = Frame.within(area, (0, 1, 0, 1)).viewport
    half = reach * np.array([size.width, size.height]) / min(size.width, size.height)  # Equal scales keep right angles.
    (left, bottom), (right, top) = 0.6 * best - half, 0.6 * best + half
    frame = Frame.within(area, (left, right, bottom, top))

    def place(points: Floats) -> Floats:
        return np.clip(frame.viewport.to_pixels(points), -1e5, 1e5)

    curvatures, axes = np.linalg.eigh(cost.hessian)
    corners = np.array([[left, bottom], [left, top], [right, bottom], [right, top]]) - best
    farthest = np.sqrt(np.einsum("ij,jk,ik->i", corners, cost.hessian, corners).max())
    circle, lowest = np.column_stack([np.cos(_TURN), np.sin(_TURN)]), cost.at(best)
    inside: list[Shape] = []
    names: list[Shape] = []
    for ring in range(_RINGS, 0, -1):
        radius = farthest * ring / _RINGS
        lengths = np.minimum(radius / np.sqrt(np.maximum(curvatures, 1e-300)), 40 * reach)
        fill = style.mixed(style.PAPER, style.DEEP, 0.04 + 0.4 * (1 - ring / _RINGS) ** 1.5)
        inside.append(Path(place(best + circle * lengths @ axes.T), style.faded(style.DEEP, 0.35), 0.8, fill=fill))
        x, y = place(best - np.copysign(lengths[1], axes[:, 1] @ best) * axes[:, 1])
        if ring % 2 == 0 and 20 < x < size.width - 20 and 10 < y < size.height - 10:
            names.append(
                Text(
                    number(lowest + radius**2 / 2, 2), x, y + 14 * (y < size.height - 30), size=SMALL, colour=style.DEEP
                )
            )
    taken = place(path[_thinned(step + 1).astype(np.int64)])
    inside += [
        *names,
        Markers(place(best[None]), "star", 5.5, style.class_colour(1)),
        Path(taken, style.YOURS, 1.5),
        Markers(taken, "circle", 2, style.YOURS),
        Markers(taken[-1:], "circle", 8, stroke=style.YOURS, width=2),
    ]
    title = tr("The cost J, seen from above; ★ is its lowest point")
    return frame.chart(title, (tr("Slope w"), tr("Intercept b")), inside, lambda *_: None)


def falling_chart(descent: Descent, step: int, area: Area) -> Chart:
    steps, long = _thinned(len(descent.costs)), len(descent.costs) > 300
    costs = descent.costs[steps.astype(np.int64)]
    steep = costs.max() > 1000 * costs[0]
    x, y = np.log10(steps + 1.0) if long else steps, np.log10(np.maximum(costs, 1e-300)) if steep else costs
    frame = Frame.within(area, (0, max(x[-1], 1.0), *span(y, y if steep else 0.0)), left=54)
    at = (np.log10(step + 1.0) if long else step) / frame.viewport.pixel[0]
    inside: list[Shape] = [
        Path(
            frame.viewport.to_pixels(np.column_stack([x, y])),
            style.ALERT if costs[-1] > costs[0] else style.ACCENT,
            1.6,
        ),
        Path(np.array([[at, 0], [at, frame.viewport.height]]), style.YOURS, 1.2),
    ]
    names = tr("log₁₀ of the step") if long else tr("Step"), "log₁₀ J" if steep else "J"
    return frame.chart(tr("The cost at each step"), names, inside, lambda *_: None)
