"""The solver, step by step: the run of the machine in view, and what to show of one of its steps."""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from svmstudio.engine.arrays import Floats, Mask
from svmstudio.engine.replay import MOST_STEPS, MOST_VARIABLES, Replay
from svmstudio.language import noted, tr
from svmstudio.study.inside.duality import Objectives
from svmstudio.study.inside.insight import LINE, ONE_MACHINE, Absent, Insight, sentences
from svmstudio.study.inside.player_charts import box_chart, progress_charts
from svmstudio.study.live.analysis import Analysis
from svmstudio.study.live.request import Request
from svmstudio.study.notation import number
from svmstudio.study.pictures import style
from svmstudio.study.pictures.charts import Chart
from svmstudio.study.pictures.shapes import Markers, Path, Shape, Text
from svmstudio.study.view import Viewport

_MARKS = 160  # Steps at which the curves are sampled.


class Run:
    """A replay, and its curves in the units of the dual as it is solved."""

    def __init__(self, analysis: Analysis) -> None:
        assert analysis.shown is not None
        fit, live = analysis.svm, analysis.svm.solutions[analysis.shown]
        problem, count = live.problem, len(live.members)
        most, used = MOST_VARIABLES // len(problem.bound), (live.point.beta != 0).any(axis=0)
        shuffled = np.random.default_rng(0).permutation(count)
        # Rows with α = 0 can be left out without changing the optimum.
        self.is_exact = used.sum() <= most
        kept = np.sort((shuffled[np.argsort(~used[shuffled], kind="stable")] if self.is_exact else shuffled)[:most])
        bound = np.ascontiguousarray(problem.bound[:, kept])
        shares = [
            1.0 if self.is_exact else bound[side(bound)].sum() / problem.bound[side(problem.bound)].sum()
            for side in _SIDES
        ]
        totals = tuple(total * min(shares[: len(problem.totals)]) for total in problem.totals)
        problem = problem._replace(linear=np.ascontiguousarray(problem.linear[:, kept]), bound=bound, totals=totals)
        self.members = live.members[kept]
        self.replay = Replay(fit.settings, fit.data, self.members, problem)
        length = self.replay.length
        spaced = np.geomspace(1, length, _MARKS) if length > _MARKS else np.arange(length + 1)
        self.steps = np.unique(np.rint(np.append(spaced, 0)).astype(np.int64))
        solutions = self.replay.solutions(self.steps.tolist())
        found = [Objectives.of(solution) for solution in solutions]
        self.dual, self.gaps = np.array([each.dual for each in found]), np.array([each.gap for each in solutions])
        self.primal = np.array([each.primal for each in found]) if analysis.norm is not None else None
        self.caveat = ""
        if len(kept) < count:
            self.caveat = tr(
                "On a sample of {kept:,} of {count:,} points, with every support vector."
                if self.is_exact
                else "On a sample of {kept:,} of {count:,} points, which ends at a model of its own.",
                kept=len(kept),
                count=count,
            )
        if length == MOST_STEPS:
            cut = tr("Only the first {count:,} steps.", count=MOST_STEPS)
            self.is_exact, self.caveat = False, f"{self.caveat} {cut}".strip()


_SIDES = (lambda bound: bound > 0, lambda bound: bound < 0)
run_of = lru_cache(maxsize=1)(Run)


class Player(Insight):
    def __init__(self, analysis: Analysis, wanted: int | None) -> None:
        self._analysis, self.run = analysis, run_of(analysis)
        self.length = self.run.replay.length
        self.number = self.length if wanted is None else min(wanted, self.length)
        self.step = self.run.replay.step(self.number)
        if self.number < self.length or (wanted is not None and not self.run.is_exact):
            solutions = [
                self.step.solution if k == analysis.shown else each for k, each in enumerate(analysis.svm.solutions)
            ]
            earlier = replace(analysis, fit=replace(analysis.svm, solutions=tuple(solutions)))
            self.stand_in = (
                earlier,
                tr(
                    "The solver at step {step:,} of {length:,}: this is not the final model.",
                    step=self.number,
                    length=self.length,
                ),
            )

    def _row(self, variable: int) -> int:
        return int(self.run.members[variable % len(self.run.members)])

    def overlay(self, viewport: Viewport) -> list[Shape]:
        if not (self.step.pair and self.stand_in):
            return []
        ends: Floats = viewport.to_pixels(self.stand_in[0].drawn.points[[self._row(each) for each in self.step.pair]])
        ground = style.faded(style.PAPER, 0.85)
        names = [
            Text(name, x + 16, y - 16, size=14, colour=style.YOURS, ground=ground)
            for name, (x, y) in zip("ij", ends, strict=True)
        ]
        return [Path(ends, style.YOURS, 1.5), Markers(ends, "circle", 14, stroke=style.YOURS, width=2.5), *names]

    def story(self) -> list[str]:
        step, place = self.step, {"step": self.number, "length": self.length}
        if step.pair:
            i, j = step.pair
            slope, moved = step.gradient[i] - step.gradient[j], step.solution.point.beta.ravel()[i] - step.before[i]
            clipped = step.curvature <= 0 or moved < slope / step.curvature * (1 - 1e-9)
            return [
                tr(
                    "Step {step:,} of {length:,}: the pair i = point {i}, j = point {j}.",
                    i=self._row(i) + 1,
                    j=self._row(j) + 1,
                    **place,
                ),
                tr("i has the largest gradient of all that can rise: {gradient}.", gradient=number(step.gradient[i])),
                tr(
                    "j gains most with it: slope {slope}, curvature {curvature}.",
                    slope=number(slope),
                    curvature=number(step.curvature),
                ),
                tr(
                    "They move by {moved}, where the box clips the step."
                    if clipped
                    else "They move by {moved}, slope / curvature, to the optimum.",
                    moved=number(moved),
                ),
            ]
        if self.number:
            free = np.count_nonzero((step.before != 0) & (step.before != step.solution.problem.bound.ravel()))
            return [
                tr("Step {step:,} of {length:,}: an exact step.", **place),
                tr("With the bounded α held, {count} free ones are solved for together.", count=free),
                tr("Pair steps alone would crawl there."),
            ]
        return tr(
            "Step {step:,} of {length:,}: the start, with\nsome α at their bound, so that Σα has its set value."
            if step.before.any()
            else "Step {step:,} of {length:,}: the start, with\nevery α = 0.",
            **place,
        ).splitlines()

    def chart(self, selected: Mask, width: float, height: float) -> Chart:
        words = sentences(self.story(), 4, width) + sentences([self.run.caveat], height - LINE, width, style.MUTED)
        top = 4 * LINE + 8
        rest = height - top - LINE * bool(self.run.caveat)
        lower = progress_charts(self.run, self.number, (0, top + 0.5 * rest, width, 0.5 * rest - 2))
        if not self.step.pair:
            return Chart(words) + lower
        rows = np.unique([self._row(each) for each in self.step.pair])
        return Chart(words) + box_chart(self.step, rows, (0, top, width, 0.5 * rest)) + lower


def look(analysis: Analysis, request: Request) -> Insight:
    if analysis.shown is None:
        return Absent(noted(ONE_MACHINE))
    return (
        Absent(noted("The replay follows when you let go."))
        if request.in_gesture
        else Player(analysis, request.view.step)
    )
