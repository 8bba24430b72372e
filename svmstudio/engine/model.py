"""A fitted model: one machine, or several that share their support vectors."""

from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any

import numpy as np

from svmstudio.engine.arrays import Floats, Indices, Matrix, is_sparse, plain
from svmstudio.engine.expansion import expand
from svmstudio.engine.gram import Weights
from svmstudio.engine.jit import jit
from svmstudio.engine.kernels import Kernel
from svmstudio.engine.multiclass import winners
from svmstudio.engine.problems import Task
from svmstudio.engine.program import assemble
from svmstudio.engine.rows import Rows, add_row, out_of_range, pack
from svmstudio.errors import InputError

_PIECE = 1 << 22  # Entries of X that are compressed at a time.
# Up to this many features a plain loop matches the BLAS, and wakes none of its threads, which go on to spin.
_NARROW = 8


@dataclass(frozen=True, eq=False)
class Model:
    """Machine m computes f(x) = Σₛ weight[s, m] k(vector s − centre, x − centre) + intercept m.

    The centre is taken off after any lift. It is 0 wherever it would change the kernel.
    """

    task: Task
    kernel: Kernel
    vectors: Matrix
    support: Indices  # The training row that each vector was.
    weights: Weights
    intercepts: Floats
    centre: Floats
    classes: int = 0
    scheme: str = "ovo"

    def __getstate__(self) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in fields(self)}

    @cached_property
    def _packed(self) -> tuple[Rows, Weights]:
        starts, outputs, values = self.weights
        weights = Weights(plain(starts, np.int64), plain(outputs, np.int64), plain(values))
        return pack(self.kernel, self.vectors, self.centre), weights

    @cached_property
    def normals(self) -> Floats:
        """w of each machine, as machines × features (after any lift), for a linear kernel."""
        return _normals(*self._packed, len(self.intercepts))

    @property
    def offsets(self) -> Floats:
        """b of each machine, measured from the origin rather than from the centre."""
        return self.intercepts - self.normals @ self.centre if self.kernel.form.is_linear else self.intercepts

    def coefficients(self) -> Floats:
        """Return the weights as a dense vectors × machines table."""
        starts, outputs, values = self.weights
        table = np.zeros((len(self.support), len(self.intercepts)))
        table[np.repeat(np.arange(len(table)), np.diff(starts)), outputs] = values
        return table

    def machine(self, index: int) -> Model:
        """Return one of the machines as a two-class model of its own."""
        if len(self.intercepts) == 1:
            return self
        starts, outputs, values = self.weights
        entries = np.flatnonzero(outputs == index)
        used = np.searchsorted(starts, entries, side="right") - 1
        weights = Weights.single(values[entries])
        intercept = self.intercepts[index : index + 1]
        vectors = self.vectors if self.kernel.name == "precomputed" else self.vectors[used]
        return Model(self.task, self.kernel, vectors, self.support[used], weights, intercept, self.centre, 2)

    def values(self, X: Matrix) -> Floats:
        """Return f(x) of every machine, as rows × machines. Any thread may call this."""
        features = 2 if self.kernel.form.lift else len(self.centre)
        if X.shape[1] != features:  # Compiled code checks no bounds.
            raise InputError("X has {given} features, and the model takes {count}.", given=X.shape[1], count=features)
        if self.kernel.form.is_linear:
            values = self._planes(self.kernel.lift(X))
        else:
            step = X.shape[0] if is_sparse(X) else max(1024, _PIECE // X.shape[1])
            pieces = [X] if X.shape[0] <= step else [X[k : k + step] for k in range(0, X.shape[0], step)]
            sums = [self._expand(piece) for piece in pieces]
            values = sums[0] if len(sums) == 1 else np.concatenate(sums)
            values += self.intercepts
        if not np.isfinite(values).all():
            raise out_of_range()
        return values

    def _planes(self, X: Matrix) -> Floats:
        if not is_sparse(X) and X.shape[1] <= _NARROW:
            return _affine(plain(X), plain(self.centre), plain(self.normals.T), plain(self.intercepts))
        with np.errstate(over="ignore", invalid="ignore"):
            return X @ self.normals.T + self.offsets

    def _expand(self, X: Matrix) -> Floats:
        rows, weights = self._packed
        given = self.kernel.name == "precomputed"
        sources = plain(self.support, np.int64) if given else np.arange(len(self.support))
        code, others = assemble(self.kernel, X.shape[1]), pack(self.kernel, X, self.centre)
        return expand(code, rows, sources, weights, len(self.intercepts), others, np.arange(X.shape[0]))

    def decide(self, values: Floats) -> Any:
        """Turn `values` into predictions: class numbers, targets, or 1 for usual rows and −1 for outliers."""
        if self.task == "classify":
            return winners(values, self.classes, self.scheme)
        return values[:, 0] if self.task == "regress" else np.where(values[:, 0] >= 0, 1, -1)


@jit
def _affine(X: Floats, centre: Floats, normals: Floats, intercepts: Floats) -> Floats:
    values = np.empty((len(X), len(intercepts)))
    for row in range(len(X)):
        for m in range(len(intercepts)):
            values[row, m] = intercepts[m]
        for k in range(X.shape[1]):
            for m in range(len(intercepts)):
                values[row, m] += (X[row, k] - centre[k]) * normals[k, m]
    return values


@jit
def _normals(rows: Rows, weights: Weights, machines: int) -> Floats:
    normals = np.zeros((machines, rows.width))
    for row in range(len(rows.squares)):
        for at in range(weights.starts[row], weights.starts[row + 1]):
            add_row(rows, row, weights.values[at], normals[weights.outputs[at]])
    return normals
