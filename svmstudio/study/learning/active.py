"""Active learning: ask for the label of the point nearest the boundary, and see what that saves."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

import numpy as np

from svmstudio.engine.arrays import Floats, Indices, Matrix
from svmstudio.errors import InputError
from svmstudio.study.document import Document, for_scoring
from svmstudio.study.learning.method import solve
from svmstudio.study.progress import Report, unreported

if TYPE_CHECKING:
    from svmstudio.study.learners.machines import Machine

SEEDS = 20
FIRST = 2  # Labels of each class to start from.
MORE = 30  # Labels that each trial spends after those.
MOST_POINTS = 2000  # Of more, the trials take a sample.


def _first_rows(labels: Indices, pool: Indices, rng: np.random.Generator) -> Indices:
    shuffled = rng.permutation(pool)
    return np.concatenate([shuffled[labels[shuffled] == label][:FIRST] for label in np.unique(labels[pool])])


def _pool(document: Document) -> Indices:
    pool = np.flatnonzero(~document.held_out & (document.weights > 0))
    if document.task != "classify" or len(np.unique(document.labels[pool])) < 2:
        raise InputError("Active learning needs points of at least two classes.")
    return pool


def begin(document: Document, seed: int = 0) -> Document:
    """Hide all labels but a few of each class."""
    rows = _first_rows(document.labels, _pool(document), np.random.default_rng(seed))
    return replace(document, labelled=tuple(document.ids[rows].tolist()))


def doubt(model: Machine, values: Floats) -> Floats:
    """Return how far each row is from the boundary between its two likeliest classes, in units of f."""
    from svmstudio.engine.multiclass import class_scores

    if model.classes == 2:
        return np.abs(values[:, 0])
    low, high = np.sort(np.argsort(class_scores(values, model.classes, model.scheme), axis=1)[:, -2:], axis=1).T
    rows = np.arange(len(values))
    if model.scheme == "ovr":
        return np.abs(values[rows, low] - values[rows, high])
    return np.abs(values[rows, low * (2 * model.classes - low - 1) // 2 + high - low - 1])


@dataclass(frozen=True, eq=False)
class Curves:
    """Accuracy against labels spent. The trials are seeds × counts, and both strategies share each seed's start."""

    counts: Indices
    nearest: Floats
    random: Floats
    on_test: bool  # Whether the accuracy is on the test rows, or else on all points.
    sampled: bool


class Trials:
    """A document's points, on which labels can be spent in any order."""

    def __init__(self, document: Document) -> None:
        self._document, self._settings = document, for_scoring(document.settings)
        self._pool, self._on_test = _pool(document), bool(document.held_out.any())
        scored = np.flatnonzero(document.held_out) if self._on_test else self._pool
        self._sampled = max(len(scored), len(self._pool)) > MOST_POINTS
        self._scored = np.random.default_rng(0).permutation(scored)[:MOST_POINTS]
        self._scored_X: Matrix = document.X[self._scored]

    def _learn(self, rows: Indices) -> tuple[Machine, float]:
        from svmstudio.study.learners.training import start

        document, labels = self._document, self._document.labels[rows]
        weights = document.weights[rows] * np.array(document.class_weights)[labels]
        if document.balanced:
            weights *= len(rows) / len(np.unique(labels)) / np.bincount(labels)[labels]
        fit = solve(start(self._settings, document.X[rows], labels, weights, crowded=True))
        predicted = fit.classes[fit.model.decide(fit.model.values(self._scored_X))]
        return fit.model, float(np.mean(predicted == document.labels[self._scored]))

    def _trial(self, first: Indices, others: Indices, nearest: bool) -> Iterator[float]:
        """`others` are in random order."""
        rows, waiting, X = first, np.ones(len(others), bool), self._document.X[others]
        for spent in range(min(MORE, len(others)) + 1):
            model, accuracy = self._learn(rows)
            yield accuracy
            if spent < len(others):
                pick = np.where(waiting, doubt(model, model.values(X)), np.inf).argmin() if nearest else spent
                rows, waiting[pick] = np.append(rows, others[pick]), False

    def curves(self, seeds: int = SEEDS, report: Report = unreported) -> Curves:
        found: dict[bool, list[list[float]]] = {True: [], False: []}
        for seed in range(seeds):
            rng = np.random.default_rng(seed)
            first = _first_rows(self._document.labels, self._pool, rng)
            others = rng.permutation(np.setdiff1d(self._pool, first))[:MOST_POINTS]
            for nearest, trials in found.items():
                trials.append([])
                for accuracy in self._trial(first, others, nearest):
                    trials[-1].append(accuracy)
                    report(seed, seeds)
        counts = len(first) + np.arange(len(found[True][0]))
        return Curves(counts, np.array(found[True]), np.array(found[False]), self._on_test, self._sampled)

    def own(self, report: Report = unreported) -> Floats:
        """Return rows of (labels spent, accuracy) for the labels that the user has paid for, in that order."""
        document = self._document
        rows = document.rows_of(np.array(document.labelled or (), np.int64))
        rows = rows[np.isin(rows, self._pool)]
        least = min(len(rows), FIRST * len(np.unique(document.labels[rows])))
        found = []
        for count in np.unique(np.linspace(least, len(rows), 60).round()).astype(np.int64).tolist():
            report(count, len(rows))
            if len(np.unique(document.labels[rows[:count]])) > 1:
                found.append((count, self._learn(rows[:count])[1]))
        return np.array(found).reshape(-1, 2)
