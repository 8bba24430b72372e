"""Honest scores: splitting the rows, and measuring a method on those that it has not seen."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np

from svmstudio.engine.arrays import Floats, Indices, Mask
from svmstudio.engine.problems import Settings, Task
from svmstudio.errors import InputError
from svmstudio.study.dataset import Dataset
from svmstudio.study.excerpts import quoted
from svmstudio.study.learning import matching
from svmstudio.study.learning.method import Method, never
from svmstudio.study.learning.preparation import Plan, Preparation

if TYPE_CHECKING:
    from svmstudio.study.learning.predictor import Predictor

_IMBALANCE = 4


def class_sizes(dataset: Dataset) -> Indices:
    return np.bincount(dataset.y, minlength=len(dataset.classes))


def is_imbalanced(dataset: Dataset) -> bool:
    """Whether the largest class has at least four times the rows of the smallest."""
    if dataset.task != "classify" or not len(dataset):
        return False
    sizes = class_sizes(dataset)
    return bool(sizes.max() >= _IMBALANCE * sizes[sizes > 0].min())


def main_metric(dataset: Dataset) -> str:
    return "r2" if dataset.task == "regress" else "balanced_accuracy" if is_imbalanced(dataset) else "accuracy"


def baseline(dataset: Dataset, metric: str) -> float:
    """Return the score of always answering the largest class, or the mean."""
    if metric == "r2":
        return 0.0
    sizes = class_sizes(dataset)
    return float(sizes.max() / sizes.sum() if metric == "accuracy" else 1 / np.count_nonzero(sizes))


def strata(dataset: Dataset, seed: int) -> list[Indices]:
    """Return the rows of each class, or all rows, shuffled."""
    order = np.random.default_rng(seed).permutation(len(dataset))
    if dataset.task != "classify":
        return [order]
    return [order[dataset.y[order] == label] for label in np.unique(dataset.y)]


def split_holdout(dataset: Dataset, share: float, seed: int = 0) -> tuple[Indices, Indices]:
    """Return (training rows, test rows)."""
    held = held_out_rows(dataset, share, seed)
    return np.flatnonzero(~held), np.flatnonzero(held)


def held_out_rows(dataset: Dataset, share: float, seed: int = 0) -> Mask:
    """Choose the test rows. Each class gives that share of its rows, and keeps at least one."""
    if not 0 <= share < 1:
        raise InputError("The share to hold out must be at least 0 and below 1, not {value}.", value=share)
    held = np.zeros(len(dataset), bool)
    owed = 0.0  # Rounding is carried from class to class, so that many small ones still give the share.
    for rows in strata(dataset, seed):
        owed += share * len(rows)
        count = max(0, min(round(owed), len(rows) - 1))
        held[rows[:count]] = True
        owed -= count
    return held


def folds(dataset: Dataset, k: int = 5, seed: int = 0) -> list[tuple[Indices, Indices]]:
    """Return each fold's (training rows, test rows): shuffled, and stratified by class."""
    from sklearn.model_selection import KFold, StratifiedKFold

    if k < 2:
        raise InputError("Cross-validation needs at least 2 folds, not {count}.", count=k)
    if dataset.task == "classify":
        sizes = class_sizes(dataset)
        if len(rare := np.flatnonzero((sizes > 0) & (sizes < k))):
            _refuse_lookalikes(dataset, rare)
            raise InputError(
                "{count} folds need {count} training rows of every class, and these have fewer: {classes}. "
                "Use fewer folds, add rows, or leave those classes out.",
                count=k,
                classes=", ".join(f'"{dataset.classes[c]}" ({sizes[c]})' for c in rare[:8]) + "…" * (len(rare) > 8),
            )
    # R² means nothing on a single row.
    needed = 2 * k if dataset.task == "regress" else k
    if len(dataset) < needed:
        raise InputError(
            "{count} folds need at least {needed} rows, and there are {rows}. Use fewer folds.",
            count=k,
            needed=needed,
            rows=len(dataset),
        )
    kind = StratifiedKFold if dataset.task == "classify" else KFold
    return list(kind(k, shuffle=True, random_state=seed).split(np.zeros(len(dataset)), dataset.y))


def _refuse_lookalikes(dataset: Dataset, rare: Indices) -> None:
    """A class is often rare because it is another one, spelt otherwise."""
    labels = [str(name) for name in dataset.classes]
    meanings = [matching.meaning(label.casefold().rstrip(".")) for label in labels]
    groups: dict[object, list[str]] = {}
    for meaning, label in zip(meanings, labels, strict=True):
        groups.setdefault(meaning, []).append(label)
    if any(len(groups[meanings[c]]) > 1 for c in rare):
        alike = [group for group in groups.values() if len(group) > 1]
        raise InputError(
            "Labels that look alike were kept as separate classes, which leaves too few rows for the folds: {labels}. "
            "Spell them alike if they are one class, or else add rows.",
            labels="; ".join(map(quoted, alike[:4])),
        )


def metrics(task: Task, truth: Any, predicted: Any) -> dict[str, float]:
    """Score predictions. Anomaly detection has no truth, and gives only the share that it flags."""
    if task == "detect":
        return {"outlier_share": float(np.mean(predicted < 0))}
    if task == "regress":
        error, spread = float(np.mean((truth - predicted) ** 2)), float(np.var(truth - truth[0]))
        return {"r2": 1 - error / spread if spread else float(error == 0), "rmse": math.sqrt(error)}
    right, labels = truth == predicted, np.unique(truth, return_inverse=True)[1]
    recalls = np.bincount(labels, right) / np.bincount(labels)
    return {"accuracy": float(right.mean()), "balanced_accuracy": float(recalls.mean())}


def check_test(training: Dataset, test: Dataset) -> None:
    """Name the labels and categories that only the test rows have, before any time is spent on training."""
    if training.task == "classify":
        matching.class_positions(test, tuple(training.classes[k] for k in np.unique(training.y)))
    if any(feature.kind == "category" for feature in training.features):
        matching.from_dataset(test, training.features, Preparation.fit(Plan("none"), training, Settings()))


def score(predictor: Predictor, dataset: Dataset) -> dict[str, float]:
    """Score a model on a dataset, which may come from another file."""
    if not len(dataset):
        raise InputError("{name} has no rows to score.", name=dataset.name)
    truth = None if predictor.task == "detect" else predictor.truth(dataset)
    return metrics(predictor.task, truth, predictor.predict_dataset(dataset))


@dataclass(frozen=True, eq=False)
class Validation:
    folds: tuple[dict[str, float], ...]
    predicted: Any  # For each row, by the model that did not see it; a class is its position in the dataset's.
    trouble: str | None  # Why some fold has not converged.

    @property
    def converged(self) -> bool:
        return self.trouble is None

    @property
    def mean(self) -> dict[str, float]:
        return {name: float(np.mean([fold[name] for fold in self.folds])) for name in self.folds[0]}

    @property
    def spread(self) -> dict[str, float]:
        """The standard deviation between folds."""
        return {name: float(np.std([fold[name] for fold in self.folds])) for name in self.folds[0]}


def cross_validate(
    method: Method,
    dataset: Dataset,
    k: int = 5,
    seed: int = 0,
    weights: Floats | None = None,
    cancelled: Callable[[], bool] = never,
    seconds: float = math.inf,
    on_fold: Callable[[dict[str, float]], None] = lambda _: None,
) -> Validation:
    """Prepare, train and score inside each fold. Weights act on training only. Raises `Cancelled`."""
    method.check_task(dataset)
    task, deadline = method.settings.form.task, time.perf_counter() + seconds
    predicted = np.zeros(len(dataset), np.float64 if task == "regress" else np.int64)
    scores: list[dict[str, float]] = []
    trouble = None
    for train, test in folds(dataset, k, seed):
        share = max(0.0, deadline - time.perf_counter()) / (k - len(scores))
        fitted = method.fit(dataset.take(train), None if weights is None else weights[train], share, cancelled)
        held = dataset.take(test)
        found = fitted.predict_dataset(held)
        if task == "classify":  # A class with no weight is missing from the model's.
            found = np.array([dataset.classes.index(name) for name in fitted.classes])[found]
        predicted[test] = found
        scores.append(metrics(task, held.y, found))
        trouble = trouble or fitted.trouble
        on_fold(scores[-1])
    return Validation(tuple(scores), predicted, trouble)
