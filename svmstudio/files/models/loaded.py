"""A model that was opened from a file, and that can read its rows from one."""

import os
from pathlib import Path
from typing import Any

from svmstudio.engine.arrays import Matrix
from svmstudio.files.datasets import read_like
from svmstudio.files.readers.options import AUTOMATIC, ReadOptions
from svmstudio.study.dataset import Dataset, is_one_text
from svmstudio.study.learning.predictor import Predictor


class LoadedPredictor(Predictor):
    def for_file(self, path: Path, options: ReadOptions = AUTOMATIC) -> "LoadedPredictor":
        """Return the model that takes this file's rows."""
        return self

    def coded(self, X: Any) -> Matrix:
        """Also take the path of a table, an image or a folder. To a model of text, a string is a text."""
        if isinstance(X, os.PathLike) or (isinstance(X, str) and not is_one_text(self.features or ())):
            X = rows_for(self, Path(X))
        return super().coded(X)


def rows_for(predictor: Predictor, path: Path, options: ReadOptions = AUTOMATIC, need_target: bool = False) -> Dataset:
    return read_like(
        path,
        predictor.named_features,
        target=predictor.target,
        task=predictor.task,
        index_base=predictor.index_base,
        need_target=need_target,
        options=options,
    )
