"""How well a fit does on one set of rows, ready to be charted."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from svmstudio.engine.arrays import Floats, Indices
from svmstudio.language import tr
from svmstudio.study.live.analysis import Analysis


@dataclass(frozen=True, eq=False)
class Curve:
    """One point for each distinct threshold on f, from the highest down."""

    points: Floats
    of_row: Indices  # The point at which each scored row becomes positive.
    area: float
    chance: float  # The area that a coin would get.


@dataclass(frozen=True, eq=False)
class Scores:
    analysis: Analysis
    on_test: bool

    @classmethod
    def of(cls, analysis: Analysis, on_test: bool) -> Scores:
        """Score the test rows if they are asked for and exist, and else the training rows."""
        scores = cls(analysis, on_test and bool(analysis.document.held_out.any()))
        if analysis.document.task == "classify":  # Worked out now, rather than on the window's thread.
            _ = scores.confusion, analysis.shown is not None and scores.curves
        return scores

    @property
    def title(self) -> str:
        return tr("{count:,} test rows" if self.on_test else "{count:,} training rows", count=len(self.rows))

    @cached_property
    def rows(self) -> Indices:
        document = self.analysis.document
        return np.flatnonzero(document.held_out if self.on_test else ~document.untaught)

    @cached_property
    def confusion(self) -> Indices:
        """Counts, with a row for each actual class and a column for each predicted one."""
        count = len(self.analysis.document.classes)
        return np.bincount(self.cells, minlength=count**2).reshape(count, count)

    @cached_property
    def cells(self) -> Indices:
        document = self.analysis.document
        return (document.labels * len(document.classes) + self.analysis.predicted)[self.rows]

    @cached_property
    def contested(self) -> Indices:
        """The rows of the two sides of the machine in view."""
        return self.rows[self.analysis.concerned[self.rows]]

    @cached_property
    def margins(self) -> Floats:
        """y·f(x) of the contested rows; in a regression, the errors in the target's units."""
        analysis, rows = self.analysis, self.contested
        if analysis.document.task == "regress":
            return self.actual - self.fitted
        return analysis.signs[rows] * analysis.f[rows]

    @cached_property
    def actual(self) -> Floats:
        return self.analysis.in_target_units(self.analysis.document.y[self.rows])

    @cached_property
    def fitted(self) -> Floats:
        return self.analysis.in_target_units(self.analysis.f[self.rows])

    @cached_property
    def curves(self) -> tuple[Curve, Curve] | None:
        """The ROC and the precision-recall curve, if both sides have rows."""
        f, positive = self.analysis.f[self.contested], self.analysis.signs[self.contested] > 0
        if positive.all() or not positive.any():
            return None
        _, threshold = np.unique(-f, return_inverse=True)
        hits, alarms = (np.cumsum(np.bincount(threshold, side)) for side in (positive, ~positive))
        recall, precision = np.append(0, hits / hits[-1]), np.append(1, hits / (hits + alarms))
        fallout = np.append(0, alarms / alarms[-1])
        roc = Curve(np.column_stack([fallout, recall]), threshold + 1, float(np.trapezoid(recall, fallout)), 0.5)
        average = float(np.sum(np.diff(recall) * precision[1:]))
        return roc, Curve(np.column_stack([recall, precision]), threshold + 1, average, float(positive.mean()))
