"""The map of a search: one cell for each setting, filled in as its folds come in."""

import math
from dataclasses import dataclass, field

import numpy as np

from svmstudio.engine.arrays import Floats
from svmstudio.engine.problems import Settings
from svmstudio.language import listed, phrase, punctuated, tr
from svmstudio.study.learners.table import learner_of
from svmstudio.study.learning.search import Axis, Cell, Search, best
from svmstudio.study.notation import SYMBOLS, number
from svmstudio.study.pictures import style
from svmstudio.study.pictures.charts import SMALL, Area, Chart, Frame
from svmstudio.study.pictures.shapes import Path, Shape, Text, rectangle

_TITLES = {
    "accuracy": phrase("{folds}-fold cross-validated accuracy, %"),
    "balanced_accuracy": phrase("{folds}-fold cross-validated balanced accuracy, %"),
    "r2": phrase("{folds}-fold cross-validated R²"),
}
_RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


@dataclass(eq=False)
class TuningMap:
    search: Search
    cells: list[Cell] = field(default_factory=list)

    @property
    def finding(self) -> str:
        found = describe_cell(best(self.cells), self.search.metric) if self.cells else tr("no cell was finished")
        return tr("{kernel}: {finding}", kernel=subject_of(self.search.method.settings), finding=found)

    @property
    def baseline(self) -> str:
        score = write_score(self.search.baseline, self.search.metric)
        if self.search.metric == "r2":
            return tr("Always answering the mean: {score}", score=score)
        return tr("Always answering the largest class: {score}", score=score)


def subject_of(settings: Settings) -> str:
    """Name what a search varies the parameters of."""
    learner = learner_of(settings)
    return tr(settings.kernel.form.title if learner.has_kernel else learner.title)


def write_score(score: float, metric: str) -> str:
    return punctuated(f"{score:.3f}".replace("-", "−") if metric == "r2" else f"{score:.1%}")


def describe_cell(cell: Cell, metric: str) -> str:
    settings = listed(
        f"{tr(SYMBOLS[name])} = {number(value, 5 if value > 1 else 3)}" for name, value in cell.parameters.items()
    )
    spread = f"{cell.spread:.3f}" if metric == "r2" else f"{100 * cell.spread:.1f}"
    values = {"score": write_score(cell.score, metric), "spread": punctuated(spread), "settings": settings}
    if cell.converged:
        return tr("{score} ± {spread} at {settings}", **values)
    return tr("{score} ± {spread} at {settings} (not converged)", **values)


def _tick(axis: Axis, value: float) -> str:
    power = math.log2(value)
    return (
        "2" + str(int(power)).translate(_RAISED)
        if axis.name in ("C", "gamma", "penalty") and power == int(power)
        else number(value)
    )


def tuning_chart(tuning: TuningMap, current: Settings | None, area: Area) -> Chart:
    """C runs up and the kernel's parameter across. The best cell has a dark frame, and the one in use a yellow one."""
    search, cells = tuning.search, tuning.cells
    up, across = search.axes[0], search.axes[1] if len(search.axes) > 1 else None
    rows, columns = len(up.values), len(across.values) if across else 1
    frame = Frame.within(area, (0, columns, 0, rows), left=52)
    wide, tall = frame.viewport.width / columns, frame.viewport.height / rows

    def place(cell: Cell) -> tuple[int, int]:
        column = across.values.index(cell.parameters[across.name]) if across else 0
        return column, rows - 1 - up.values.index(cell.parameters[up.name])

    def box(cell: Cell, inset: float) -> Floats:
        j, i = place(cell)
        return rectangle(j * wide + inset, i * tall + inset, (j + 1) * wide - inset, (i + 1) * tall - inset)

    inside: list[Shape] = [Path(rectangle(0, 0, columns * wide, rows * tall), fill=style.BAND)]
    top = best(cells) if cells else None
    for cell in cells:
        assert top is not None
        gain = max(0.0, cell.score - search.baseline) / max(top.score - search.baseline, 1e-9)
        depth = 0.08 * min(gain, 1.0) + 0.92 * min(gain, 1.0) ** 12  # What matters is the last few points.
        inside.append(Path(box(cell, 0.5), fill=style.mixed(style.PAPER, style.DEEP, depth)))
        value = (
            f"{max(cell.score, -9.0):.2f}"
            if search.metric == "r2"
            else f"{100 * cell.score:.1f}".replace("100.0", "100")
        )
        (j, i), ink = place(cell), style.PAPER if depth > 0.62 else style.INK
        size = min(12.0, wide / 3.1, tall * 0.7)
        inside.append(
            Text(
                punctuated(value) + "?" * (not cell.converged),
                (j + 0.5) * wide,
                (i + 0.5) * tall,
                size=size,
                colour=ink,
            )
        )
        if current and current == search.method_of(cell).settings:
            inside.append(Path(box(cell, 4), style.SELECTED, 2.0))
    if top:
        inside.append(Path(box(top, 1), style.INK, 2.0))

    def pick(low: Floats, high: Floats) -> Cell | None:
        wanted = tuple(np.floor((low + high) / 2 / (wide, tall)))
        return next((cell for cell in cells if place(cell) == wanted), None)

    title = tr(_TITLES[search.metric], folds=len(search.folds))
    names = (
        (tr("Degree") if across.name == "degree" else tr(SYMBOLS[across.name])) if across else "",
        tr(SYMBOLS[up.name]),
    )
    chart, (left, upper) = frame.chart(title, names, inside, pick, graded=False), frame.corner
    for k, level in enumerate(up.values):
        chart.shapes.append(
            Text(_tick(up, level), left - 4, upper + (rows - k - 0.5) * tall, (1, 0.5), SMALL, style.MUTED)
        )
    for k, level in enumerate(across.values if across else ()):
        assert across is not None
        at = left + (k + 0.5) * wide, upper + rows * tall + 3
        chart.shapes.append(Text(_tick(across, level), *at, (0.5, 0), SMALL, style.MUTED))
    return chart
