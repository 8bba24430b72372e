"""Tuning: the search of one kernel, and the one action that picks kernel, parameters and class weights."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from svmstudio.engine.arrays import Floats, Indices
from svmstudio.language import tr
from svmstudio.study.dataset import Dataset
from svmstudio.study.learners.table import learner_of
from svmstudio.study.learning import evaluation
from svmstudio.study.learning.method import Method, never
from svmstudio.study.learning.search import Axis, Cell, Search, best
from svmstudio.study.progress import Cancelled

__all__ = ["Axis", "Cancelled", "Cell", "Choice", "Search", "best", "choose"]

# From the simplest to the least simple, which is the order that settles ties.
KERNELS = ("linear", "rbf", "poly")
SAMPLE_ROWS = 4000
_FINALISTS = 3
# Beyond this C the linear and polynomial models have all but stopped changing, and take the longest to find.
_LARGEST_C = 2.0**7


@dataclass(frozen=True, eq=False)
class Choice:
    method: Method
    cell: Cell  # Cross-validated on all rows.
    comparison: dict[str, Cell]  # Each kernel's best cell, all on the same folds: of the sample, if there was one.
    note: str | None
    metric: str
    baseline: float


def choose(
    method: Method,
    dataset: Dataset,
    folds: int = 5,
    seed: int = 0,
    on_search: Callable[[Search, str | None], None] = lambda search, note: None,
    on_cell: Callable[[Cell], None] = lambda _: None,
    cancelled: Callable[[], bool] = never,
    weights: Floats | None = None,
    *,
    seconds: float = math.inf,
    scheduler: str | None = None,
    balance: bool = True,
    metric: str | None = None,
    sample_rows: int = SAMPLE_ROWS,
) -> Choice:
    """Search each kernel, announced by `on_search` before its cells. Raises `Cancelled`, also when out of time.

    On large data the searches run on a sample. The best few cells are then scored on all rows, each as a search
    of one cell.
    """
    deadline = time.perf_counter() + seconds
    whole = Search(method, dataset, folds, seed, weights, metric=metric)
    notes = []
    if balance and evaluation.is_imbalanced(dataset) and not method.class_weights:
        method = replace(method, balanced=True)
        notes.append(
            tr("The classes differ much in size, so each weighs the same in all and the accuracy is balanced.")
        )

    def run(candidate: Method, rows: Indices | None, axes: list[Axis] | None, note: str | None) -> list[Cell]:
        data = dataset if rows is None else dataset.take(rows)
        own = weights if rows is None or weights is None else weights[rows]
        axes = axes or _axes(Search(candidate, data, folds, seed, own))
        search = Search(candidate, data, folds, seed, own, axes=axes, metric=whole.metric)
        on_search(search, note)
        cells = search.run(on_cell, cancelled, deadline - time.perf_counter(), scheduler)
        if len(cells) < len(search):
            raise Cancelled
        return cells

    sample = _sample(dataset, sample_rows, folds, seed) if len(dataset) > 1.5 * sample_rows else None
    stage = None
    if sample is not None:
        sizes, stratified = {"sample": len(sample), "rows": len(dataset)}, dataset.task == "classify"
        stage = tr(
            "Searching a stratified sample of {sample:,} of the {rows:,} rows first."
            if stratified
            else "Searching a random sample of {sample:,} of the {rows:,} rows first.",
            **sizes,
        )
    has_kernel = learner_of(method.settings).has_kernel
    methods = {name: method.with_kernel(name) for name in KERNELS} if has_kernel else {KERNELS[0]: method}
    # The likeliest winner is searched first.
    found = {name: run(methods[name], sample, None, stage) for name in sorted(methods, key=lambda name: name != "rbf")}
    comparison = {name: best(found[name]) for name in methods if has_kernel}
    ranked = _ranked([(name, cell) for name in methods for cell in found[name]])
    if sample is not None:
        finalists = []
        for name, cell in ranked[:_FINALISTS]:
            axes = [Axis(parameter, (value,)) for parameter, value in cell.parameters.items()]
            finalists.append((name, run(methods[name], None, axes, tr("Confirming the best few on all rows."))[0]))
        ranked = _ranked(finalists)
        notes.append(
            tr(
                "The search ran on a stratified sample of {sample:,} of the {rows:,} rows, "
                "and its best {count} cells were then scored on all rows."
                if stratified
                else "The search ran on a random sample of {sample:,} of the {rows:,} rows, "
                "and its best {count} cells were then scored on all rows.",
                count=len(finalists),
                **sizes,
            )
        )
    name, cell = ranked[0]
    if not cell.converged:
        notes.append(tr("No candidate converged, so the score may be off. Scale the data."))
    chosen = methods[name].with_parameters(cell.parameters)
    return Choice(chosen, cell, comparison, " ".join(notes) or None, whole.metric, whole.baseline)


def _axes(search: Search) -> list[Axis]:
    first, *others = search.axes
    if first.name == "C" and search.method.settings.kernel.name != "rbf":
        first = Axis("C", tuple(value for value in first.values if value <= _LARGEST_C))
    return [first, *others]


def _ranked(candidates: list[tuple[str, Cell]]) -> list[tuple[str, Cell]]:
    return sorted(candidates, key=lambda each: (*each[1].merit[:2], -KERNELS.index(each[0]), each[1].merit))[::-1]


def _sample(dataset: Dataset, size: int, folds: int, seed: int) -> Indices:
    """Take the same share of every class, but enough of a rare one for each fold to score it."""
    share = size / len(dataset)
    parts = [rows[: max(round(share * len(rows)), 4 * folds)] for rows in evaluation.strata(dataset, seed)]
    return np.sort(np.concatenate(parts))
