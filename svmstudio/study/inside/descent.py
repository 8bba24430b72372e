"""A line's cost over its slope and intercept, and gradient descent's way down it, step by step."""

from dataclasses import replace

import numpy as np

from svmstudio.engine.arrays import Floats, Mask
from svmstudio.language import tr
from svmstudio.study.inside.descent_charts import falling_chart, surface_chart
from svmstudio.study.inside.insight import LINE, Insight, sentences
from svmstudio.study.learners.cost import Cost, Descent
from svmstudio.study.learners.learnt import Learnt
from svmstudio.study.live.analysis import Analysis
from svmstudio.study.live.request import Request
from svmstudio.study.notation import number
from svmstudio.study.pictures.charts import Chart, notice


class Downhill(Insight):
    def __init__(self, analysis: Analysis, wanted: int | None) -> None:
        fit, model = analysis.fit, analysis.expansion
        assert isinstance(fit, Learnt)
        self.theta: Floats = np.append(model.normals[0], model.intercepts)
        cost = fit.trace.cost if fit.trace else Cost(fit.examples)
        # The normal equation gets there in no steps.
        self.descent: Descent = fit.trace or Descent(cost, np.array([cost.at(self.theta)]), self.theta[None])
        self._rate, self._scaled = fit.settings.rate, analysis.document.preparation() is not None
        self.number = last = len(self.descent.costs) - 1
        if fit.trace and self.descent.path is not None:
            self.length, self.number = last, last if wanted is None else min(wanted, last)
            self.theta = self.descent.path[self.number]
        if self.number < last:
            line = fit.examples.planes(self.theta[None, :-1], self.theta[-1:])
            caveat = tr(
                "The descent at step {step:,} of {last:,}: this is not the final line.", step=self.number, last=last
            )
            self.stand_in = replace(analysis, fit=replace(fit, model=line)), caveat

    def story(self) -> list[str]:
        cost, costs = self.descent.cost, self.descent.costs
        lines = [tr("Cost J = {cost}", cost=number(costs[self.number], 4))]
        if len(self.theta) == 2:
            slope, intercept = (number(value, 4) for value in self.theta)
            lines.insert(0, tr("Slope w = {slope}, intercept b = {intercept}", slope=slope, intercept=intercept))
        if len(costs) == 1:
            lines.append(tr("The gradient is 0 here: this is the lowest point."))
        else:
            rate, limit = number(self._rate), number(cost.safe_rate)
            lines[-1] = tr("Step {step:,} of {last:,}.", step=self.number, last=len(costs) - 1) + " " + lines[-1]
            lines.append(
                tr("η = {rate} is below the limit of {limit}: each step lowers J.", rate=rate, limit=limit)
                if self._rate < cost.safe_rate
                else tr("η = {rate} is above the limit of {limit}: the steps overshoot.", rate=rate, limit=limit)
            )
        return lines + [tr("These numbers are of the standardised columns.")] * self._scaled

    def chart(self, selected: Mask, width: float, height: float) -> Chart:
        story = self.story()
        top = LINE * len(story) + 8
        lower = 0.36 * (height - top) if len(self.descent.costs) > 1 else 0.0
        area = (0, top, width, height - top - lower - 4)
        if len(self.theta) == 2 and self.descent.cost.hessian is not None:
            chart = surface_chart(self.descent, self.number, area)
        else:
            chart = notice(area, tr("The cost can be drawn over slope and intercept for one feature only."))
        if lower:
            chart += falling_chart(self.descent, self.number, (0, height - lower - 2, width, lower))
        return Chart(sentences(story, 4, width)) + chart


def look(analysis: Analysis, request: Request) -> Insight:
    return Downhill(analysis, request.view.step)
