"""The primal and the dual problem of the machine in view, in the units of the picture."""

from typing import NamedTuple

import numpy as np

from svmstudio.engine.arrays import Floats, Mask
from svmstudio.engine.solver import Solution
from svmstudio.language import listed, noted, phrase, tr
from svmstudio.study.inside.insight import NO_FEATURE_SPACE, ONE_MACHINE, Absent, Insight, figures
from svmstudio.study.live.analysis import Analysis
from svmstudio.study.live.request import Request
from svmstudio.study.notation import number
from svmstudio.study.pictures.charts import Chart


class Objectives(NamedTuple):
    quadratic: float  # ½‖w‖²
    penalty: float  # The rest of the primal.
    reward: float  # The rest of the dual.
    slack: Floats  # Of each row.

    @classmethod
    def of(cls, solution: Solution, scale: float = 1.0) -> Objectives:
        """Each group's level is the multiplier of its constraint on Σβ: b, b ± ε or b ∓ ρ."""
        problem, (beta, _, f, _), levels = solution.problem, solution.point, solution.levels
        own = np.where(problem.bound > 0, levels[0], levels[-1])
        slack = np.maximum(np.sign(problem.bound) * (problem.linear - f - own), 0.0)
        penalty = np.sum(np.abs(problem.bound) * slack) + np.sum(problem.totals * levels)
        parts = np.sum(beta * f) / 2, penalty, np.sum(problem.linear * beta)
        quadratic, penalty, reward = (float(part) * scale**2 for part in parts)
        return cls(quadratic, penalty, reward, slack.sum(axis=0) * scale)

    @property
    def primal(self) -> float:
        return self.quadratic + self.penalty

    @property
    def dual(self) -> float:
        return self.reward - self.quadratic


_CASES = {
    "classify": (
        phrase("α = 0: clear of the margin"),
        phrase("free: on the margin"),
        phrase("α = C: on the margin"),
        phrase("α = C: past the margin"),
    ),
    "regress": (
        phrase("α = 0: inside the tube"),
        phrase("free: on the tube's edge"),
        phrase("α = C: on the edge"),
        phrase("α = C: outside the tube"),
    ),
    "detect": (
        phrase("α = 0: inside"),
        phrase("free: on the envelope"),
        phrase("α = 1: on the envelope"),
        phrase("α = 1: an outlier"),
    ),
}
_VALUES = {"classify": "y·f(x)", "regress": "y − f(x)", "detect": "f(x)"}


def _spaced(first: str, *others: str) -> str:
    return listed([first, *(" " + text for text in others)])


def _clean(value: float, beside: float) -> float:
    """Return 0 for what is only the rounding of numbers as large as `beside`."""
    return 0.0 if abs(value) <= 1e-10 * abs(beside) else value


class Duality(Insight):
    """The arrays have an entry for each of `rows`, the points of the problem."""

    def __init__(self, analysis: Analysis) -> None:
        assert analysis.shown is not None
        self.analysis, task = analysis, analysis.document.task
        self.solution = solution = analysis.svm.solutions[analysis.shown]
        self.objectives = Objectives.of(solution, solution.scale)
        order = np.argsort(solution.members)
        self.rows = rows = solution.members[order]
        self.alpha, f = analysis.alpha[rows], analysis.f[rows]
        self.value = analysis.document.y[rows] - f if task == "regress" else analysis.signs[rows] * f
        self.slack = analysis.slack[rows]
        self.case = analysis.free[rows] + 2 * analysis.bounded[rows] + (self.slack > 0)
        self.case_names, self.value_name = _CASES[task], _VALUES[task]
        self.norm = analysis.norm

    def figures(self) -> list[tuple[str, str]]:
        found, analysis, solution = self.objectives, self.analysis, self.solution
        settings, model, penalty = analysis.fit.settings, analysis.expansion, _clean(found.penalty, found.quadratic)
        sign = "+−"[penalty < 0]
        quadratic, withheld = number(found.quadratic, 6), self.norm is None
        coefficients = solution.coefficients
        balance = _clean(float(coefficients.sum()), np.abs(coefficients).sum())
        rows = [
            (tr("Primal"), f"{quadratic} {sign} {number(abs(penalty), 6)} = {number(found.primal, 6)}"),
            (tr("Dual"), f"{number(found.reward, 6)} − {quadratic} = {number(found.dual, 6)}"),
            (tr("Duality gap"), number(_clean(found.primal - found.dual, found.dual), 2)),
            ("‖w‖", number(self.norm or 0.0, 6)),
        ]
        rows = [(name, tr(NO_FEATURE_SPACE) if withheld and k != 1 else value) for k, (name, value) in enumerate(rows)]
        if model.kernel.form.is_linear and model.normals.shape[1] <= 3:
            w = listed(number(_clean(each, self.norm or 0.0), 5) for each in model.normals[0])
            rows[3] = ("w", _spaced(f"({w})", f"‖w‖ = {rows[3][1]}"))
        offset = _clean(float(model.offsets[0]), np.abs(analysis.f[self.rows]).max())
        last = {
            "nu_svc": ("b, C, ρ", _spaced(number(offset, 6), number(solution.scale, 6), "1")),
            "nu_svr": ("b, ε", _spaced(number(offset, 6), number(analysis.tube, 6))),
            "one_class": ("ρ", number(-offset, 6)),
        }.get(settings.formulation, ("b", number(offset, 6)))
        total = {"classify": "Σαy", "regress": "Σ(α − α*)", "detect": "Σα"}[analysis.document.task]
        return [*rows, last, (total, number(balance, 6))]

    def conventions(self) -> str:
        """Say what someone who works the problem by hand must assume."""
        analysis, said = self.analysis, []
        if analysis.document.task == "classify":
            negative, positive = map(analysis.side_name, analysis.sides)
            said.append(tr("y is −1 for {negative} and +1 for {positive}.", negative=negative, positive=positive))
        if np.any(analysis.document.row_weights()[self.rows] != 1):
            said.append(tr("With weights, each point's C is multiplied by its own."))
        return " ".join(said)

    def chart(self, selected: Mask, width: float, height: float) -> Chart:
        return Chart(figures(self.figures(), 4, width, 0.3))


def look(analysis: Analysis, request: Request) -> Insight:
    return Absent(noted(ONE_MACHINE)) if analysis.shown is None else Duality(analysis)
