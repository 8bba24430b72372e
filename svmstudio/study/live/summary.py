"""A fit in words and numbers: the status line, and the reading under the pointer."""

from typing import NamedTuple

import numpy as np

from svmstudio.engine.arrays import Floats, Mask
from svmstudio.engine.model import Model
from svmstudio.engine.training import FLAT, NOT_POSITIVE
from svmstudio.language import fill, listed, punctuated, retold, tr
from svmstudio.study.document import for_scoring
from svmstudio.study.learners.machines import Network, Tree
from svmstudio.study.learners.softmax import probabilities
from svmstudio.study.learners.table import learner_of
from svmstudio.study.learners.training import AnyFit, start
from svmstudio.study.learning.evaluation import is_imbalanced, metrics
from svmstudio.study.live.analysis import Analysis
from svmstudio.study.notation import describe, duration, number

_MOST_RIVALLED = 20_000


class Reading(NamedTuple):
    name: str
    value: str
    meaning: str


class Score(Reading):
    """A reading of how well the model does."""


def summarise(analysis: Analysis) -> list[Reading]:
    fit = analysis.fit
    readings = [size_reading(analysis)]
    if fit.finished:
        readings += {"classify": _classifier, "regress": _regressor, "detect": _detector}[analysis.document.task](
            analysis
        )
    return readings


def solver_reading(fit: AnyFit, seconds: float) -> Reading:
    time = duration(seconds)
    state = tr("converged") if fit.converged else tr("not converged") if fit.finished else tr("still solving")
    meaning = (
        retold(fit.trouble)
        if fit.trouble
        else tr("The optimality conditions hold. The time is that of the last retraining.")
    )
    if fit.converged and not learner_of(fit.settings).is_svm:
        return Reading(tr("Trained in"), time, tr("The time is that of the last retraining."))
    return Reading(tr("Solver"), f"{time}, {state}", meaning)


def size_reading(analysis: Analysis) -> Reading:
    """Say what the model is made of."""
    learner, model = analysis.learner, analysis.model
    if learner.keeps_points:
        return _vectors(analysis) if learner.is_svm else _points_needed(analysis)
    if isinstance(model, Tree):
        return Reading(
            tr("Leaves"), punctuated(f"{model.leaves:,}"), tr("The boxes into which the tree cuts the space.")
        )
    count = (analysis.document.X.shape[1] + 1) * (len(analysis.fit.classes) if analysis.shown is None else 1)
    if isinstance(model, Network):
        count = sum(part.size for part in (model.inner, model.inner_bias, model.outer, model.outer_bias))
    return Reading(
        tr("Coefficients"), punctuated(f"{count:,}"), tr("The numbers that were learnt. The model keeps no point.")
    )


def _points_needed(analysis: Analysis) -> Reading:
    document, count = analysis.document, len(analysis.support)
    value, meaning = punctuated(f"{count:,}"), tr("The model is a sum over every training point.")
    if analysis.fit.finished and count <= _MOST_RIVALLED:
        settings = for_scoring(document.settings).as_svm()
        rival = start(settings, document.X, document.y, document.row_weights()).run(0.02 if analysis.moving else 1.0)
        if rival.converged and isinstance(rival.model, Model):
            value = tr("{count:,} (an SVM: {fewer:,})", count=count, fewer=len(rival.model.support))
            meaning += " " + tr("The SVM beside it: {model}.", model=describe(settings))
    return Reading(tr("Points needed"), value, meaning)


def _vectors(analysis: Analysis) -> Reading:
    document, support = analysis.document, analysis.support
    free, bounded = int(analysis.free.sum()), int(analysis.bounded.sum())
    value = punctuated(f"{len(support):,}")
    meaning = tr(
        "The points that the model rests on: {free:,} free and {bounded:,} bounded.", free=free, bounded=bounded
    )
    if document.task == "classify":
        counts = np.bincount(document.labels[support], minlength=len(document.classes))
        shares = listed(
            tr("{name}: {count:,}", name=str(document.classes[k]), count=counts[k]) for k in np.flatnonzero(counts)
        )
        value = f"{value} ({shares})" if shares else value
        meaning += "\n" + tr("By class: {shares}.", shares=shares)
    return Reading(tr("Support vectors"), value, meaning)


def _share(part: int, whole: int) -> str:
    """Write a percentage that never rounds to all or nothing."""
    percent = 100 * part / whole
    return punctuated(f"{percent:.0f}%" if part in (0, whole) else f"{min(max(percent, 0.1), 99.9):.1f}%")


def _scored_sets(analysis: Analysis) -> list[tuple[bool, Mask, str]]:
    """Return for each set of rows whether it is the test set, the rows, and what to bear in mind."""
    held_out = analysis.document.held_out
    learnt = tr("The model learnt from these rows, so new ones would usually do worse.")
    unseen = tr("These rows took no part in training, and Tune leaves them out.")
    return [(False, ~analysis.document.untaught, learnt)] + [(True, held_out, unseen)] * bool(held_out.any())


def _classifier(analysis: Analysis) -> list[Reading]:
    labels, readings = analysis.document.labels, list[Reading]()
    imbalanced = not analysis.document.is_editable and is_imbalanced(analysis.document.as_dataset())
    for is_test, rows, caveat in _scored_sets(analysis):
        count, hits = int(rows.sum()), (analysis.predicted == labels) & rows
        right = int(hits.sum())
        value = _share(right, count)
        meaning = tr("{right:,} of {count:,} get their own class.", right=right, count=count) + " " + caveat
        if imbalanced:
            balanced = metrics("classify", labels[rows], analysis.predicted[rows])["balanced_accuracy"]
            value = tr("{accuracy} (balanced {balanced:.1%})", accuracy=value, balanced=balanced)
            meaning += " " + tr(
                "The balanced accuracy is the mean of each class's own, so that a rare one counts as much."
            )
        readings.append(Score(tr("Test accuracy" if is_test else "Training accuracy"), value, meaning))
    if (hidden := analysis.document.unlabelled).any():
        share = _share(int(np.sum(analysis.predicted[hidden] == labels[hidden])), int(hidden.sum()))
        meaning = tr("Accuracy on the points whose labels are hidden. In real use it could not be known.")
        readings.append(Reading(tr("On the unlabelled"), share, meaning))
    if analysis.is_constant:
        readings.append(Reading(tr("Margin"), tr("none"), tr("w is 0, so there is no boundary.")))
    elif analysis.norm:
        meaning = tr("The band's full width, 2 / ‖w‖, measured in the kernel's feature space.")
        readings.append(Reading(tr("Margin"), number(2 / analysis.norm), meaning))
    return readings


def _regressor(analysis: Analysis) -> list[Reading]:
    y, unit, readings = analysis.document.y, analysis.document.target_scaling.scale[0], list[Reading]()
    for is_test, rows, caveat in _scored_sets(analysis):
        found = metrics("regress", y[rows], analysis.f[rows])
        meaning = tr("The root of the mean squared error, and the share of the target's variance explained.")
        value = fill("{rmse} (R² {r2:.3f})", rmse=number(found["rmse"] * unit), r2=found["r2"]).replace("R² -", "R² −")
        readings.append(Score(tr("Test RMSE" if is_test else "Training RMSE"), value, f"{meaning} {caveat}"))
    if not analysis.learner.is_svm:
        return readings
    return [
        *readings,
        Reading(tr("Tube"), "± " + number(analysis.tube * unit), tr("Errors up to this size cost nothing.")),
    ]


def _detector(analysis: Analysis) -> list[Reading]:
    readings: list[Reading] = []
    for is_test, rows, _ in _scored_sets(analysis):
        outside, meaning = (
            int(analysis.wrong[rows].sum()),
            tr("Points outside the envelope. ν caps their share in training."),
        )
        title = tr("Test outliers" if is_test else "Outliers")
        readings.append(
            Score(title, fill("{count:,} ({share})", count=outside, share=_share(outside, int(rows.sum()))), meaning)
        )
    return readings


def remarks(analysis: Analysis) -> str | None:
    """Return what the user must know about a finished fit, if anything."""
    if analysis.fit.trouble:
        return tr("Not converged. {trouble}", trouble=retold(analysis.fit.trouble))
    if not analysis.learner.is_svm:
        return analysis.fit.warning and retold(analysis.fit.warning)
    if not analysis.has_feature_space:
        return tr(NOT_POSITIVE)
    task = analysis.document.task
    return tr(FLAT[task]) if analysis.is_constant and task in FLAT else None


def probe(analysis: Analysis, point: Floats) -> str:
    """Say what the model makes of a new point."""
    document, at = analysis.drawn, point[None]
    if not analysis.has_field:
        return ""
    if analysis.is_quadrant and document.inputs(at).min() < 0:
        return tr("the kernel is undefined here")
    if analysis.learner.gives_probabilities:
        chance, label = probabilities(analysis.values_at(at)).max(), analysis.predict_at(at)[0]
        return tr("class {name}, with probability {chance:.1%}", name=analysis.side_name(label), chance=chance)
    if analysis.shown is None:
        return tr("class {name}", name=analysis.side_name(analysis.predict_at(at)[0]))
    f = analysis.values_at(at)
    if document.task == "regress":
        return f"f(x) = {number(analysis.in_target_units(f)[0, 0], 4)}"
    if document.task == "detect":
        return tr("f(x) = {f}, usual" if f[0, 0] > 0 else "f(x) = {f}, outlier", f=number(f[0, 0]))
    return tr("f(x) = {f}, class {name}", f=number(f[0, 0]), name=analysis.side_name(analysis.predict_at(at)[0]))
