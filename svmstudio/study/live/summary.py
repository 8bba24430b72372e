"""A fit in words and numbers: the status line, and the reading under the pointer."""

from typing import NamedTuple

import numpy as np

from svmstudio.engine.arrays import Floats, Mask
from svmstudio.engine.training import FLAT, NOT_POSITIVE, Fit
from svmstudio.study.learning.evaluation import is_imbalanced, metrics
from svmstudio.study.live.analysis import Analysis
from svmstudio.study.notation import number


class Reading(NamedTuple):
    name: str
    value: str
    meaning: str


def summarise(analysis: Analysis) -> list[Reading]:
    fit = analysis.fit
    readings = [_vectors(analysis)]
    if fit.finished:
        readings += {"classify": _classifier, "regress": _regressor, "detect": _detector}[analysis.document.task](
            analysis
        )
    return readings


def solver_reading(fit: Fit, seconds: float) -> Reading:
    time = f"{number(seconds * 1e3, 2)} ms" if seconds < 1 else f"{seconds:.1f} s"
    state = "converged" if fit.converged else "not converged" if fit.finished else "still solving"
    meaning = fit.trouble or "The optimality conditions hold. The time is that of the last retraining."
    return Reading("Solver", f"{time}, {state}", meaning)


def _vectors(analysis: Analysis) -> Reading:
    document, support = analysis.document, analysis.model.support
    free, bounded = int(analysis.free.sum()), int(analysis.bounded.sum())
    value = f"{len(support):,}"
    meaning = f"The points that the model rests on: {free:,} free and {bounded:,} bounded."
    if document.task == "classify":
        counts = np.bincount(document.labels[support], minlength=len(document.classes))
        shares = ", ".join(f"{document.classes[k]}: {counts[k]:,}" for k in np.flatnonzero(counts))
        value, meaning = f"{value} ({shares})" if shares else value, f"{meaning}\nBy class: {shares}."
    return Reading("Support vectors", value, meaning)


def _share(part: int, whole: int) -> str:
    """Write a percentage that never rounds to all or nothing."""
    percent = 100 * part / whole
    return f"{percent:.0f}%" if part in (0, whole) else f"{min(max(percent, 0.1), 99.9):.1f}%"


def _scored_sets(analysis: Analysis) -> list[tuple[str, Mask, str]]:
    held_out = analysis.document.held_out
    sets = [("Training", ~held_out, "The model learnt from these rows, so new ones would usually do worse.")]
    return sets + [("Test", held_out, "These rows took no part in training, and Tune leaves them out.")] * bool(
        held_out.any()
    )


def _classifier(analysis: Analysis) -> list[Reading]:
    labels, readings = analysis.document.labels, []
    imbalanced = not analysis.document.is_editable and is_imbalanced(analysis.document.as_dataset())
    for name, rows, caveat in _scored_sets(analysis):
        count, hits = int(rows.sum()), (analysis.predicted == labels) & rows
        right = int(hits.sum())
        value, meaning = _share(right, count), f"{right:,} of {count:,} get their own class. {caveat}"
        if imbalanced:
            balanced = metrics("classify", labels[rows], analysis.predicted[rows])["balanced_accuracy"]
            value += f" (balanced {balanced:.1%})"
            meaning += " The balanced accuracy is the mean of each class's own, so that a rare one counts as much."
        readings.append(Reading(f"{name} accuracy", value, meaning))
    if analysis.is_constant:
        readings.append(Reading("Margin", "none", "w is 0, so there is no boundary."))
    elif analysis.norm:
        meaning = "The band's full width, 2 / ‖w‖, measured in the kernel's feature space."
        readings.append(Reading("Margin", number(2 / analysis.norm), meaning))
    return readings


def _regressor(analysis: Analysis) -> list[Reading]:
    y, unit, readings = analysis.document.y, analysis.document.target_scaling.scale[0], []
    for name, rows, caveat in _scored_sets(analysis):
        found = metrics("regress", y[rows], analysis.f[rows])
        meaning = f"The root of the mean squared error, and the share of the target's variance explained. {caveat}"
        readings.append(Reading(f"{name} RMSE", f"{number(found['rmse'] * unit)} (R² {found['r2']:.3f})", meaning))
    return [*readings, Reading("Tube", "± " + number(analysis.tube * unit), "Errors up to this size cost nothing.")]


def _detector(analysis: Analysis) -> list[Reading]:
    readings = []
    for name, rows, _ in _scored_sets(analysis):
        outside, meaning = (
            int(analysis.wrong[rows].sum()),
            "Points outside the envelope. ν caps their share in training.",
        )
        title = "Outliers" if name == "Training" else "Test outliers"
        readings.append(Reading(title, f"{outside:,} ({_share(outside, int(rows.sum()))})", meaning))
    return readings


def remarks(analysis: Analysis) -> str | None:
    """Return what the user must know about a finished fit, if anything."""
    if analysis.fit.trouble:
        return f"Not converged. {analysis.fit.trouble}"
    if not analysis.has_feature_space:
        return NOT_POSITIVE
    return FLAT.get(analysis.document.task) if analysis.is_constant else None


def probe(analysis: Analysis, point: Floats) -> str:
    """Say what the model makes of a new point."""
    document, at = analysis.drawn, point[None]
    if not analysis.has_field:
        return ""
    if analysis.is_quadrant and document.inputs(at).min() < 0:
        return "the kernel is undefined here"
    if analysis.shown is None:
        return f"class {analysis.side_name(analysis.predict_at(at)[0])}"
    f = analysis.values_at(at)
    if document.task == "regress":
        return f"f(x) = {number(analysis.in_target_units(f)[0, 0], 4)}"
    if document.task == "detect":
        return f"f(x) = {number(f[0, 0])}, {'usual' if f[0, 0] > 0 else 'outlier'}"
    return f"f(x) = {number(f[0, 0])}, class {analysis.side_name(analysis.predict_at(at)[0])}"
