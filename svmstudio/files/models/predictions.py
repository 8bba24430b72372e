"""Predictions as CSV."""

import re
from collections.abc import Iterable, Sequence

import numpy as np

from svmstudio.engine.arrays import Matrix
from svmstudio.study.dataset import Dataset
from svmstudio.study.learners.softmax import probabilities
from svmstudio.study.learners.table import learner_of
from svmstudio.study.learning.predictor import Predictor
from svmstudio.study.progress import Report, unreported

_NUMBER = re.compile(r"[-+]?([0-9]+[.,]?[0-9]*|[.,][0-9]+)([eE][-+]?[0-9]+)?")
_NEEDS_QUOTES = re.compile(r'[,;"\t\r\n]')
_VALUES = 1 << 22  # Of the machines, that are held at once.


def as_text(label: object) -> str:
    """Return a label as typed, but behind an apostrophe if a spreadsheet would run it as a formula."""
    text = str(label)
    bare = text.strip()
    runs = bare.startswith(("=", "+", "-", "@")) and len(bare) > 1 and not _NUMBER.fullmatch(bare)
    return "'" + text if runs else text


def as_cell(label: object) -> str:
    """Return text as a CSV cell."""
    text = as_text(label)
    return '"' + text.replace('"', '""') + '"' if _NEEDS_QUOTES.search(text) or not text else text


def as_lines(columns: Iterable[Sequence[object]]) -> str:
    """Join columns of numbers, or of text from `as_cell`. Numbers keep every digit, and a point."""
    return "".join(",".join(map(str, row)) + "\n" for row in zip(*columns, strict=True))


def prediction_names(predictor: Predictor, with_scores: bool) -> list[str]:
    if not with_scores or predictor.task == "regress":
        return ["prediction"]
    scores = [f"score {name}" for name in predictor.classes] if predictor.classes[2:] else ["score"]
    chances = [f"probability {name}" for name in predictor.classes] * learner_of(predictor.settings).gives_probabilities
    return ["prediction", *scores, *chances]


def prediction_columns(predictor: Predictor, X: Matrix, with_scores: bool) -> list[list[object]]:
    values, labels = predictor.values(X), [as_cell(label) for label in predictor.classes]
    decided = predictor.model.decide(values).tolist()
    columns = [[labels[k] for k in decided] if labels else decided]
    if with_scores and predictor.task != "regress":
        columns += np.atleast_2d(predictor.scores(values).T).tolist()
        columns += probabilities(values).T.tolist() if learner_of(predictor.settings).gives_probabilities else []
    return columns


def rows_at_once(predictor: Predictor) -> int:
    return max(1, min(5000, _VALUES // max(1, len(predictor.classes) ** 2)))


def to_csv(predictor: Predictor, dataset: Dataset, with_scores: bool = False, report: Report = unreported) -> str:
    X, names, step = predictor.coded(dataset), prediction_names(predictor, with_scores), rows_at_once(predictor)
    names[1:1] = ["file"] * (dataset.files is not None)
    parts = [as_lines([as_cell(name)] for name in (*dataset.kept, *names))]
    for start in range(0, len(dataset), step):
        report(start, len(dataset))
        columns = prediction_columns(predictor, X[start : start + step], with_scores)
        if dataset.files is not None:
            columns.insert(1, [as_cell(name) for name in dataset.files[start : start + step]])
        kept = ([as_cell(cell) for cell in cells[start : start + step]] for cells in dataset.kept.values())
        parts.append(as_lines([*kept, *columns]))
    return "".join(parts)
