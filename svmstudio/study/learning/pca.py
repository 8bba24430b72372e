"""Principal components, held as plain numbers."""

from dataclasses import dataclass

import numpy as np

from svmstudio.engine.arrays import Floats, Matrix, is_sparse
from svmstudio.errors import InputError

# Up to this many columns, if the rows are no fewer, the covariance matrix is the quickest way to the components.
_NARROW = 1500


@dataclass(frozen=True, eq=False)
class Projection:
    """The model sees (x − mean) · axis for each axis. Whitening is folded into the axes' lengths."""

    mean: Floats
    axes: Floats  # components × columns

    @classmethod
    def fit(cls, X: Matrix, count: int, whiten: bool, centred: bool = True) -> Projection:
        from sklearn.decomposition import PCA

        rows, width = X.shape
        is_narrow = width <= _NARROW and (width <= rows or is_sparse(X))
        solver = "covariance_eigh" if is_narrow else "arpack" if is_sparse(X) else "full"
        most = min(rows - 1, width - (solver == "arpack"))
        if not 1 <= count <= most:
            raise InputError(
                "PCA can keep from 1 to {most} components of {rows} training rows and {width} columns, not {count}.",
                most=most,
                rows=rows,
                width=width,
                count=count,
            )
        # A covariance taken from raw sums loses its digits to a large offset.
        anchor = np.zeros(width) if is_sparse(X) else X[0]
        with np.errstate(invalid="ignore", divide="ignore"):
            found = PCA(count, svd_solver=solver, random_state=0).fit(X if is_sparse(X) else X - anchor)
        axes, variances = found.components_, found.explained_variance_
        if whiten:  # A component that holds only rounding must not be magnified.
            real = variances > 1e-13 * variances[0]
            axes = axes * (real / np.sqrt(np.where(real, variances, 1.0)))[:, None]
        return cls(anchor + np.ravel(found.mean_) if centred else np.zeros(width), np.ascontiguousarray(axes))

    def apply(self, X: Matrix) -> Floats:
        return X @ self.axes.T - self.axes @ self.mean if is_sparse(X) else (X - self.mean) @ self.axes.T
