"""What a lesson's claims can be about. Each measure is taken on a frame, and shares are in per cent."""

from functools import cache, partial

import numpy as np

from svmstudio.study.inside.laboratory import feature_map
from svmstudio.study.learning.active import Trials
from svmstudio.study.live.analysis import train
from svmstudio.ui.tuner import FOLDS


def _right(analysis, rows):
    return (analysis.predicted == analysis.document.labels)[rows]


def _tested(analysis):
    return analysis.document.held_out


def _rmse(analysis, rows):
    return np.sqrt(np.mean((analysis.f - analysis.document.y)[rows] ** 2))


def _pull(analysis):
    """How far the last point moves the curve, at its own x."""
    document = analysis.document
    without = train(document.remove(np.array([len(document) - 1]))).run()
    return analysis.f[-1] - without.model.values(document.X[-1:])[0, 0]


def _swing(analysis):
    x = analysis.document.X[:, 0]
    return np.abs(analysis.model.values(np.linspace(x.min(), x.max(), 500)[:, None])).max()


@cache
def _curves(document):
    return Trials(document).curves()


OF_THE_MODEL = {
    "f": lambda a: a.f,
    "f_at_origin": lambda a: a.model.values(np.zeros((1, 2)))[0, 0],
    "clearance": lambda a: np.abs(a.f).min() / np.linalg.norm(a.model.normals),
    "margin_times_norm": lambda a: 2 * np.abs(a.f).min(),
    "slack": lambda a: a.slack.sum(),
    "support_by_class": lambda a: np.bincount(a.document.labels[a.support]),
    "lifted_features": lambda a: feature_map(a.kernel, a.document.X).shape[1],
    "nu_times_n": lambda a: a.document.value("nu") * len(a.document),
    "pull": _pull,
    "swing": _swing,
    "folds": lambda _: FOLDS,
    "trials": lambda a: len(_curves(a.document).nearest),
    "trial_labels": lambda a: _curves(a.document).counts[-1],
    "trial_accuracies": lambda a: [
        100 * way[:, -1].mean() for way in (_curves(a.document).nearest, _curves(a.document).random)
    ],
    "points": lambda a: len(a.document),
    "class_sizes": lambda a: np.bincount(a.document.labels),
    "features": lambda a: a.document.X.shape[1],
    "training_rows": lambda a: np.sum(~a.document.untaught),
    "test_rows": lambda a: np.sum(_tested(a)),
    "mistakes": lambda a: np.sum(~_right(a, ~a.document.untaught)),
    "test_mistakes": lambda a: np.sum(~_right(a, _tested(a))),
    "accuracy": lambda a: 100 * _right(a, ~a.document.untaught).mean(),
    "test_accuracy": lambda a: 100 * _right(a, _tested(a)).mean(),
    "unlabelled_accuracy": lambda a: 100 * _right(a, a.document.unlabelled).mean(),
    "rmse": lambda a: _rmse(a, ~_tested(a)),
    "test_rmse": lambda a: _rmse(a, _tested(a)),
    "support": lambda a: len(a.support),
    "free": lambda a: a.free.sum(),
    "bounded": lambda a: a.bounded.sum(),
    "alphas": lambda a: np.sort(a.alpha[a.alpha > 0])[::-1],
    "largest_alpha": lambda a: a.alpha.max(),
    "margin": lambda a: 2 / a.norm,
    "is_constant": lambda a: a.is_constant,
    "w": lambda a: a.model.normals[0],
    "b": lambda a: a.model.offsets[0],
    "machines": lambda a: len(a.machines),
    "outliers": lambda a: a.wrong.sum(),
    "leaves": lambda a: a.model.leaves,
    "converged": lambda a: a.fit.converged,
    "cost": lambda a: np.mean((a.f - a.document.y) ** 2) / 2,
    "safe_rate": lambda a: a.fit.trace.cost.safe_rate,
}
OF_THE_TAB = {
    "probe": lambda tab: tab.f,
    "your_mistakes": lambda tab: tab.yours.mistakes,
    "your_clearance": lambda tab: tab.yours.clearance,
    "best_clearance": lambda tab: tab.best.clearance,
    "primal": lambda tab: tab.objectives.primal,
    "dual": lambda tab: tab.objectives.dual,
    "gap": lambda tab: tab.objectives.primal - tab.objectives.dual,
    "mean_off_diagonal": lambda tab: tab.gram[~np.eye(len(tab.gram), dtype=bool)].mean(),
    "steps": lambda tab: tab.length,
    "dual_so_far": lambda tab: tab.run.dual[tab.number],
    "gap_so_far": lambda tab: tab.run.primal[tab.number] - tab.run.dual[tab.number],
    "dual_falls": lambda tab: np.sum(np.diff(tab.run.dual) < -1e-12),
    "least_eigenvalue": lambda tab: tab.spectrum.values[0],
    "negative_eigenvalues": lambda tab: np.sum(tab.spectrum.values < -tab.spectrum.rounding),
    "rank": lambda tab: np.sum(tab.spectrum.values > tab.spectrum.rounding),
}


def measure(name, frame):
    """`each_` before a name takes it on every plot of the grid."""
    if name.startswith("each_"):
        return [measure(name.removeprefix("each_"), plot) for plot in frame.grid]
    return OF_THE_TAB[name](frame.insight) if name in OF_THE_TAB else OF_THE_MODEL[name](frame.analysis)


def holds(figure, value, rounded):
    """Whether a value is within a bound, or rounds to a figure. A whole number is exact, unless it is `rounded`."""
    if figure[0] in "<>":
        return value < float(figure[1:]) if figure[0] == "<" else value > float(figure[1:])
    decimals = len(figure.partition(".")[2])
    return abs(value - float(figure)) <= (0.5 * 10.0**-decimals if decimals or rounded else 1e-3)


def false_claims(claims, frame):
    """Return the value of each measure that is not as claimed."""
    false = {}
    for name, claimed in claims.items():
        figures, values = np.atleast_1d(claimed).tolist(), np.atleast_1d(measure(name, frame)).astype(float).tolist()
        if len(figures) != len(values) or not all(
            map(partial(holds, rounded="accurac" in name), figures, values, strict=True)
        ):
            false[name] = values
    return false
