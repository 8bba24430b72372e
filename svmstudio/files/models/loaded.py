"""A model that was opened from a file, and that reads its rows from one, or from cells given in Python."""

import os
from dataclasses import fields
from pathlib import Path
from typing import Any

from svmstudio.engine.arrays import Matrix
from svmstudio.files.datasets import read_like
from svmstudio.files.models.cells import from_python
from svmstudio.files.readers.options import AUTOMATIC, ReadOptions
from svmstudio.study.dataset import Dataset, is_one_text
from svmstudio.study.learning.predictor import Predictor
from svmstudio.study.learning.sizes import sizes_known_to


class LoadedPredictor(Predictor):
    @staticmethod
    def of(predictor: Predictor) -> LoadedPredictor:
        if isinstance(predictor, LoadedPredictor):
            return predictor
        return LoadedPredictor(*(getattr(predictor, field.name) for field in fields(Predictor)))

    def for_file(self, path: Path, options: ReadOptions = AUTOMATIC) -> LoadedPredictor:
        """Return the model that takes this file's rows."""
        return self

    def coded(self, X: Any) -> Matrix:
        """Also take raw rows, or the path of a table, image or folder. To a model of text, a string is a text."""
        if isinstance(X, os.PathLike) or (isinstance(X, str) and not is_one_text(self.features or ())):
            X = rows_for(self, Path(X))
        return super().coded(X) if isinstance(X, Dataset) else from_python(X, self)


def rows_for(predictor: Predictor, path: Path, options: ReadOptions = AUTOMATIC, need_target: bool = False) -> Dataset:
    return read_like(
        path,
        predictor.named_features,
        target=predictor.target,
        task=predictor.task,
        index_base=predictor.index_base,
        need_target=need_target,
        options=options,
        sizes=sizes_known_to(predictor),
    )
