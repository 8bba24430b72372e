"""Predictions as CSV."""

import csv
import io
import re

from svmstudio.study.dataset import Dataset
from svmstudio.study.learning.predictor import Predictor

_NUMBER = re.compile(r"[-+]?([0-9]+[.,]?[0-9]*|[.,][0-9]+)([eE][-+]?[0-9]+)?")


def as_text(label: object) -> str:
    """Return a label as typed, but behind an apostrophe if a spreadsheet would run it as a formula."""
    text = str(label)
    bare = text.strip()
    runs = bare.startswith(("=", "+", "-", "@")) and len(bare) > 1 and not _NUMBER.fullmatch(bare)
    return "'" + text if runs else text


def to_csv(predictor: Predictor, dataset: Dataset, with_scores: bool = False) -> str:
    values = predictor.values(predictor.coded(dataset))
    decided = predictor.model.decide(values).tolist()
    labels = [as_text(label) for label in predictor.classes]
    columns = {"prediction": [labels[k] for k in decided] if labels else decided}
    if dataset.files is not None:
        columns["file"] = [as_text(name) for name in dataset.files]
    if with_scores and len(labels) > 2:
        names = (f"score {label}" for label in predictor.classes)
        columns |= zip(names, predictor.scores(values).T.tolist(), strict=True)
    elif with_scores and predictor.task != "regress":
        columns["score"] = predictor.scores(values).tolist()
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([list(columns), *zip(*columns.values(), strict=True)])
    return text.getvalue()
