"""svmstudio's own model file, as one of the export formats."""

from pathlib import Path

import numpy as np

from svmstudio.files.exports.checking import Replay, Rows, piece_of
from svmstudio.files.libsvm.predictor import LibsvmModel
from svmstudio.files.models.opening import open_model
from svmstudio.files.models.svm_json import encode_model
from svmstudio.study.learning.predictor import Predictor
from svmstudio.study.progress import Report


def obstacle(_: Predictor) -> str | None:
    return None


def write(predictor: Predictor, _: Rows) -> dict[str, bytes]:
    return {"": encode_model(predictor)}


def replay(path: Path, predictor: Predictor, rows: Rows, report: Report) -> Replay:
    again, step = open_model(path), piece_of(predictor, rows)
    decided, scores = [], []
    for start in range(0, len(rows), step):
        report(start, len(rows))
        values = again.values(rows.X[start : start + step])
        decided.append(again.model.decide(values))
        scores.append(predictor.scores(values))
    found = np.concatenate(decided)
    labels = again.classes_[found] if again.classes else found
    return Replay("load_model", labels, np.concatenate(scores), 0.0, isinstance(predictor.model, LibsvmModel))
