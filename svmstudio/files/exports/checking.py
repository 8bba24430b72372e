"""Holding an exported file to the model: the rows that are replayed, and the verdict."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from svmstudio.engine.arrays import Floats, Matrix, is_sparse
from svmstudio.engine.matrices import kernel_matrix
from svmstudio.engine.model import Model
from svmstudio.files.exports.known import category_codes, preparation_of, target_units, untranslatable
from svmstudio.files.exports.structures import rows_to_try
from svmstudio.files.models.loaded import LoadedPredictor
from svmstudio.language import counted, phrase, punctuated, tr
from svmstudio.study.dataset import Dataset, table_of
from svmstudio.study.learners.machines import Structure
from svmstudio.study.learning.predictor import Predictor
from svmstudio.study.learning.words import Passage
from svmstudio.study.progress import Report

_CELLS = 1 << 22  # Values of machines, or cells of rows, that are held at once.


@dataclass(frozen=True, eq=False)
class Rows:
    """Raw rows, coded as in the training dataset."""

    X: Matrix
    own: bool = True  # Whether they are the user's, rather than the support vectors.
    dataset: Dataset | None = None  # The same rows with their targets, if they have any.
    weights: Floats | None = None  # Of each row in training, if known.

    def __len__(self) -> int:
        return self.X.shape[0]


@dataclass(frozen=True)
class Replay:
    """What the exported file made of the rows. `tolerance` is a share of the size of f."""

    runtime: str
    predictions: Any
    scores: Floats
    tolerance: float = 1e-6
    has_own_tie_rule: bool = False
    notes: tuple[str, ...] = ()


class ReplayFailed(Exception):
    """The exported file did not give what the model gives."""


@dataclass(frozen=True)
class Check:
    runtime: str | None = None  # None if the file was not run; the notes say why.
    rows: int = 0
    on: str = "rows"  # Or "support vectors", or "made-up rows".
    largest_difference: float | None = None  # In `decision_function`.
    ties: int = 0  # Rows that are predicted otherwise only because tied votes are settled otherwise,
    borderline: int = 0  # and rows that are because they lie on a boundary, to within the difference.
    notes: tuple[str, ...] = ()

    def sentences(self) -> list[str]:
        if self.runtime is None:
            return list(self.notes)
        said = {"runtime": self.runtime, "difference": punctuated(f"{self.largest_difference:.2g}")}
        if self.on == "rows":
            one, many = (
                phrase("Checked on {count} row with {runtime}."),
                phrase("Checked on {count:,} rows with {runtime}."),
            )
            lines = [counted(self.rows, one, many, **said)]
        elif self.on == "made-up rows":
            lines = [tr("Checked on made-up rows ({count:,}) with {runtime}.", count=self.rows, **said)]
        else:
            lines = [tr("Checked on the support vectors ({count:,}) with {runtime}.", count=self.rows, **said)]
        lines.append(tr("The largest difference is {difference}.", **said))
        if self.ties:
            lines.append(
                counted(
                    self.ties,
                    "On {count} row the votes are tied, and this format's tie rule picks another class.",
                    "On {count:,} rows the votes are tied, and this format's tie rule picks another class.",
                )
            )
        if self.borderline:
            lines.append(
                counted(
                    self.borderline,
                    "{count} row lies on a boundary, and falls on its other side.",
                    "{count:,} rows lie on a boundary, and fall on its other side.",
                )
            )
        return [*lines, *self.notes]


def own_rows(predictor: Predictor, data: Any, weights: Floats | None = None) -> Rows:
    """Return a dataset, an array or a DataFrame as rows to replay."""
    X = LoadedPredictor.of(predictor).coded(data)
    if predictor.preparation and not is_sparse(X):
        for k, codes in category_codes(predictor.preparation).items():
            # A level that only held-out rows have is refused by every model file, and so is replayed as a gap.
            column = X[:, k].astype(np.float64)
            if (unseen := ~np.isin(column, list(codes.values())) & ~np.isnan(column)).any():
                X = X.copy()
                X[unseen, k] = np.nan
    return Rows(X, True, data if isinstance(data, Dataset) else None, weights)


def support_rows(predictor: Predictor) -> Rows:
    """Return the support vectors, or rows made up for a model that has none, as raw rows,
    as nearly as the preparation can be undone.
    """
    if untranslatable(predictor, reads_text=True, any_model=True):
        return Rows(np.empty((0, predictor.width)), own=False)
    steps, model = preparation_of(predictor), predictor.model
    X: Matrix = rows_to_try(model) if isinstance(model, Structure) else model.vectors
    if not X.shape[0]:
        X = np.zeros((1, X.shape[1]))
    if steps.projection:
        X = X @ np.linalg.pinv(steps.projection.axes).T + steps.projection.mean
    texts, start = {}, len(steps.sources)
    for each in steps.vocabularies:
        texts[each.feature] = _texts(X[:, start : start + len(each.words)], each.words)
        start += len(each.words)
    X = X[:, : len(steps.sources)]
    knees = np.zeros(len(steps.scale)) if steps.knees is None else steps.knees

    def undone(values: Floats, columns: Any) -> Floats:
        plain, knee = values * steps.scale[columns] + steps.offset[columns], knees[columns]
        return np.where(knee > 0, np.copysign(np.expm1(np.minimum(np.abs(plain), 300)) * knee, plain), plain)

    codes = category_codes(steps)
    if is_sparse(X) and not (steps.offset.any() or codes or texts):
        return Rows(type(X)((undone(X.data, X.indices), X.indices, X.indptr), shape=X.shape), own=False)
    coded = undone(X.toarray() if is_sparse(X) else X, slice(None))
    raw = np.full((len(coded), predictor.width), np.nan)
    raw[:, steps.sources] = coded
    for k in (k for k in codes if codes[k]):
        raw[:, k] = steps.levels[steps.sources == k][coded[:, steps.sources == k].argmax(axis=1)]
    return Rows(table_of([texts.get(k, column) for k, column in enumerate(raw.T)]) if texts else raw, own=False)


def _texts(bags: Matrix, words: tuple[str, ...]) -> list[Passage]:
    """Return a text of each row's words, or of its weightiest if a projection has blurred them."""
    held = np.split(bags.indices, bags.indptr[1:-1]) if is_sparse(bags) else np.argsort(-bags, axis=1)[:, :20]
    return [Passage(" ".join(words[k] for k in row)) for row in held]


def piece_of(predictor: Predictor, rows: Rows) -> int:
    """Return how many rows to work on at a time."""
    return max(1, _CELLS // max(len(predictor.classes) ** 2 // 2, 1 if is_sparse(rows.X) else rows.X.shape[1], 64))


def judge(predictor: Predictor, rows: Rows, replay: Replay, report: Report) -> Check:
    """Compare a replay with the model. A difference that neither rounding nor a tie explains raises ReplayFailed."""
    step, largest, ties, borderline = piece_of(predictor, rows), 0.0, 0, 0
    votes = len(predictor.classes) > 2 and getattr(predictor.model, "scheme", "") == "ovo"
    (offset, unit), noise = target_units(predictor), _noise(predictor)
    for start in range(0, len(rows), step):
        report(start, len(rows))
        piece = slice(start, start + step)
        values = predictor.values(rows.X[piece])
        scores, decided = predictor.scores(values), predictor.model.decide(values)
        size = np.maximum(np.abs(values - offset).max(axis=1), unit)
        allowed = replay.tolerance * size + noise * unit + 1e-14 * abs(offset)
        on_edge = np.abs(values).min(axis=1) <= allowed
        gaps, tied = np.abs(replay.scores[piece] - scores).reshape(len(values), -1), np.zeros(len(values), bool)
        if votes:
            whole = np.sort(np.rint(scores), axis=1)
            tied = replay.has_own_tie_rule & (whole[:, -1] == whole[:, -2])
            gaps[on_edge & (gaps.max(axis=1) > 0.5)] = 0.0  # A whole vote has changed sides.
        if not np.all(gaps.max(axis=1) <= allowed):
            raise ReplayFailed(tr("its values differ from the model's by up to {gap:.2g}.", gap=gaps.max()))
        largest = max(largest, float(gaps.max()))
        if predictor.task == "regress":
            continue
        if scores.ndim == 2:
            on_edge = (on_edge & votes) | (np.diff(np.sort(scores, axis=1)[:, -2:])[:, 0] <= 2 * allowed)
        other = replay.predictions[piece] != (predictor.classes_[decided] if predictor.classes else decided)
        if (other & ~tied & ~on_edge).any():
            raise ReplayFailed(tr("its predictions differ from the model's"))
        ties, borderline = ties + int(np.sum(other & tied)), borderline + int(np.sum(other & ~tied))
    on = "rows" if rows.own else "support vectors" if predictor.support_vectors else "made-up rows"
    return Check(replay.runtime, len(rows), on, largest, ties, borderline, replay.notes)


def _noise(predictor: Predictor) -> float:
    """Return how far rounding alone can move f, whose terms may be far larger than their sum."""
    model = predictor.model
    if not isinstance(model, Model) or not len(model.support) or model.kernel.form.is_linear:
        return 0.0
    sample = model.vectors[:: len(model.support) // 32 + 1]
    sums = np.bincount(model.weights.outputs, np.abs(model.weights.values), 1)
    return 1e-14 * float(sums.max() * np.abs(kernel_matrix(model.kernel, sample)).max())
