"""A fit in words and numbers: the status line, and the reading under the pointer."""

from typing import NamedTuple

import numpy as np

from svmstudio.engine.arrays import Floats
from svmstudio.engine.training import NOT_POSITIVE, Fit
from svmstudio.study.analysis import Analysis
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


def _classifier(analysis: Analysis) -> list[Reading]:
    count, right = len(analysis.document), int(np.sum(analysis.predicted == analysis.document.labels))
    meaning = f"{right:,} of the {count:,} points get their own class. New points would usually do worse."
    readings = [Reading("Training accuracy", _share(right, count), meaning)]
    if analysis.is_constant:
        readings.append(Reading("Margin", "none", "w is 0, so there is no boundary."))
    elif analysis.norm:
        meaning = "The band's full width, 2 / ‖w‖, measured in the kernel's feature space."
        readings.append(Reading("Margin", number(2 / analysis.norm), meaning))
    return readings


def _regressor(analysis: Analysis) -> list[Reading]:
    y, unit = np.asarray(analysis.document.y), analysis.document.scaling.scale[1]
    squared = float(np.mean((y - analysis.f) ** 2))
    readings = [Reading("Training RMSE", number(squared**0.5 * unit), "The root of the mean squared error.")]
    if y.var():
        readings.append(Reading("R²", f"{1 - squared / y.var():.3f}", "The share of the target's variance explained."))
    return [*readings, Reading("Tube", "± " + number(analysis.tube * unit), "Errors up to this size cost nothing.")]


def _detector(analysis: Analysis) -> list[Reading]:
    outside = int(analysis.wrong.sum())
    meaning = "Points outside the envelope, not counting those that lie on it. ν caps their share."
    return [Reading("Outliers", f"{outside:,} ({_share(outside, len(analysis.document))})", meaning)]


def remarks(analysis: Analysis) -> str | None:
    """Return what the user must know about a finished fit, if anything."""
    if analysis.fit.trouble:
        return f"Not converged. {analysis.fit.trouble}"
    if analysis.fit.indefinite:
        return NOT_POSITIVE
    if analysis.is_constant and analysis.document.task == "classify":
        return "No boundary of this kernel does better than none: w = 0, and f is the same everywhere."
    return None


def probe(analysis: Analysis, point: Floats) -> str:
    """Say what the model makes of a new point."""
    document, at = analysis.document, point[None]
    if analysis.is_quadrant and document.inputs(at).min() < 0:
        return "the kernel is undefined here"
    if analysis.shown is None:
        return f"class {document.classes[analysis.predict_at(at)[0]]}"
    f = analysis.values_at(at)
    if document.task == "regress":
        return f"f(x) = {number(document.scaling.columns(1, 2).undo(f)[0, 0], 4)}"
    if document.task == "detect":
        return f"f(x) = {number(f[0, 0])}, {'usual' if f[0, 0] > 0 else 'outlier'}"
    return f"f(x) = {number(f[0, 0])}, class {document.classes[analysis.predict_at(at)[0]]}"
