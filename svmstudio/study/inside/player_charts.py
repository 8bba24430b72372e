"""The player's diagrams: one pair's box, and the progress of the whole run."""

from typing import TYPE_CHECKING

import numpy as np

from svmstudio.engine.arrays import Floats, Indices
from svmstudio.engine.replay import Step
from svmstudio.language import tr
from svmstudio.study.pictures import style
from svmstudio.study.pictures.charts import SMALL, Area, Chart, Frame, span
from svmstudio.study.pictures.shapes import Markers, Path, Shape, Text, arrow, rectangle

if TYPE_CHECKING:
    from svmstudio.study.inside.player import Run


def box_points(step: Step) -> tuple[Floats, Floats, Floats | None, Floats]:
    """Return (αᵢ, αⱼ) before, after, and at the unconstrained optimum if there is one; and their bounds."""
    assert step.pair
    pair, bounds = list(step.pair), step.solution.problem.bound.ravel()[list(step.pair)]
    before, after = np.abs(step.before[pair]), np.abs(step.solution.point.beta.ravel()[pair])
    slope = step.gradient[pair[0]] - step.gradient[pair[1]]
    free = before + np.sign(bounds) * (1, -1) * slope / step.curvature if step.curvature > 0 else None
    return before, after, free, np.abs(bounds)


def box_chart(step: Step, rows: Indices, area: Area) -> Chart:
    before, after, free, bounds = box_points(step)
    way = np.sign(step.solution.problem.bound.ravel()[list(step.pair or ())]) * (1, -1)
    # A box of 10,000 round a step of 1 would hide the step, and a far optimum would hide the box.
    reach = min(bounds.max(), 4 * max(before.max(), after.max()))
    shown = (
        after
        if free is None
        else before + way * min(np.abs(free - before).max(), np.abs(after - before).max() + 0.8 * reach)
    )
    low, high = min(0.0, shown.min()) - 0.12 * reach, max(reach, shown.max()) + 0.12 * reach
    side = min(area[3] - 64, area[2] - 220)
    frame = Frame.within((area[0], area[1], side + 62, side + 64), (low, high, low, high))
    place = frame.viewport.to_pixels
    (left, bottom), (right, top) = place(np.array([(0.0, 0.0), np.minimum(bounds, 2 * high)]))
    inside: list[Shape] = [
        Path(rectangle(left, top, right, bottom), style.MUTED, 1.2, fill=style.BAND),
        Path(place(before + np.outer((-2, 2), way) * (high - low)), style.MUTED, dashed=True),
    ]
    if np.hypot(*(place(after) - place(before))) > 6:
        inside += arrow(place(before), place(after), style.YOURS)
    marks = [("circle", style.MUTED, before, tr("before")), ("circle", style.YOURS, after, tr("after"))]
    marks.insert(0, ("star", style.class_colour(1), shown if free is None else free, tr("unconstrained optimum")))
    key: list[Shape] = []
    x, y = area[0] + side + 76, area[1] + 36
    for k, (shape, colour, at, name) in enumerate(marks[free is None :]):
        inside.append(Markers(place(at[None]), shape, 5.5 if shape == "star" else 3.5, colour))
        key += [
            Markers(np.array([[x + 6, y + 20 * k]]), shape, 4, colour),
            Text(name, x + 18, y + 20 * k, (0, 0.5), SMALL),
        ]
    notes = [tr("Dashed: the constraint line."), tr("Grey: the box 0 ≤ α ≤ C.")]
    notes += [tr("The box goes on further.")] * bool(bounds.max() > high)
    notes += [tr("The optimum is off the chart.")] * (free is not None and not np.allclose(shown, free))
    key += [Text(note, x, y + 66 + 17 * k, (0, 0.5), SMALL, style.MUTED) for k, note in enumerate(notes)]
    return frame.chart(tr("The pair's box"), ("αᵢ", "αⱼ"), inside, lambda *_: rows) + Chart(key)


def progress_charts(run: Run, number: int | None, area: Area) -> Chart:
    """The objectives meeting, beside the violation falling. A line marks the step in view."""
    left, top, width, height = area
    steps, long = run.steps, run.steps[-1] > 300
    x, name = (np.log10(steps + 1.0), tr("log₁₀ of the step")) if long else (steps * 1.0, tr("Step"))
    gain = float(np.ptp(run.dual)) or 1.0
    # The primal starts far above: show it as it comes in.
    ceiling = run.dual.max() if run.primal is None else min(run.primal.max(), run.dual.max() + 1.5 * gain)
    violation = np.log10(np.maximum(run.gaps, 1e-8))
    curves = [(run.dual, style.ACCENT)] + ([] if run.primal is None else [(run.primal, style.class_colour(1))])
    title = tr("Dual") if run.primal is None else tr("Dual meets primal")

    def chart(place: Area, heading: str, up: str, heights: tuple[float, float], lines: list) -> Chart:
        frame = Frame.within(place, (0, max(x[-1], 1.0), *heights), left=54)
        inside: list[Shape] = [
            Path(frame.viewport.to_pixels(np.column_stack([x, y])), colour, 1.6) for y, colour in lines
        ]
        if len(lines) > 1:  # Each curve is named in its own colour: the primal falls from above, and the dual rises.
            right, bottom = frame.viewport.width - 4, frame.viewport.height - 2
            inside.append(Text(tr("Primal"), right, 2, (1, 0), SMALL, lines[1][1]))
            inside.append(Text(tr("Dual"), right, bottom, (1, 1), SMALL, lines[0][1]))
        if number is not None:
            at = (np.log10(number + 1.0) if long else number) / frame.viewport.pixel[0]
            inside.append(Path(np.array([[at, 0], [at, frame.viewport.height]]), style.YOURS, 1.2))
        return frame.chart(heading, (name, up), inside, lambda *_: None)

    objectives = chart((left, top, width / 2, height), title, tr("Objective"), span(run.dual, ceiling), curves)
    half = (left + width / 2, top, width / 2, height)
    return objectives + chart(half, tr("Worst violation"), "log₁₀", span(violation), [(violation, style.ALERT)])
