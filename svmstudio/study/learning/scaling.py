"""The preparation of numeric columns, held as plain numbers."""

from dataclasses import dataclass

import numpy as np

from svmstudio.engine.arrays import Floats
from svmstudio.engine.kernels import column_variances
from svmstudio.engine.problems import Settings


@dataclass(frozen=True)
class Scaling:
    """The model sees (x − offset) / scale in each column."""

    offset: tuple[float, ...]
    scale: tuple[float, ...]

    @classmethod
    def none(cls, columns: int) -> Scaling:
        return cls((0.0,) * columns, (1.0,) * columns)

    @classmethod
    def standard(cls, X: Floats, centred: bool = True) -> Scaling:
        """Give each column a standard deviation of 1 and, if `centred`, a mean of 0. A constant keeps its scale."""
        if not len(X):
            return cls.none(X.shape[1])
        deviation = np.sqrt(column_variances(X))
        mean = X[0] + (X - X[0]).mean(axis=0) if centred else np.zeros(X.shape[1])
        return cls(tuple(mean.tolist()), tuple(np.where(deviation > 1e-150, deviation, 1.0).tolist()))

    @property
    def is_identity(self) -> bool:
        return not any(self.offset) and all(scale == 1 for scale in self.scale)

    def columns(self, first: int, last: int) -> Scaling:
        return Scaling(self.offset[first:last], self.scale[first:last])

    def apply(self, X: Floats) -> Floats:
        return X if self.is_identity else (X - self.offset) / self.scale

    def undo(self, X: Floats) -> Floats:
        return X if self.is_identity else X * self.scale + self.offset


def may_shift(settings: Settings) -> bool:
    """A shift would make chi2's features negative, or put among them the origin, from which a linear envelope parts."""
    form = settings.kernel.form
    return "chi2" not in form.symbols and not (settings.form.task == "detect" and form.is_linear)
