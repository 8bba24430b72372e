"""A model that was opened from a file, and that can read its rows from one."""

import os
from pathlib import Path
from typing import Any

from svmstudio.engine.arrays import Matrix
from svmstudio.files.datasets import read_like
from svmstudio.study.dataset import is_one_text
from svmstudio.study.learning.predictor import Predictor


class LoadedPredictor(Predictor):
    def coded(self, X: Any) -> Matrix:
        """Also take the path of a table, an image or a folder. To a model of text, a string is a text."""
        features = self.features
        if features and (isinstance(X, os.PathLike) or (isinstance(X, str) and not is_one_text(features))):
            known: dict[str, Any] = {"target": self.target, "task": self.task, "index_base": self.index_base}
            X = read_like(Path(X), features, need_target=False, **known)
        return super().coded(X)
