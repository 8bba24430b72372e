"""The fitted models that are not sums of kernels, as plain arrays. They answer as the engine's `Model` does."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from svmstudio.engine.arrays import Floats, Indices, Matrix, is_sparse, plain
from svmstudio.engine.jit import jit
from svmstudio.engine.model import Model
from svmstudio.engine.multiclass import winners
from svmstudio.engine.problems import Task
from svmstudio.errors import InputError

LEAF = -1
_PIECE = 1 << 22  # Numbers that are held at a time for a piece of the rows.


@dataclass(frozen=True, eq=False)
class Structure:
    """It has one output, or with more than two classes one for each, of which the first highest wins."""

    task: Task
    classes: int
    width: int  # The number of features.

    scheme = "ovr"

    @property
    def outputs(self) -> int:
        return self.classes if self.classes > 2 else 1

    def values(self, X: Matrix) -> Floats:
        """Return rows × outputs. Any thread may call this."""
        if X.shape[1] != self.width:
            raise InputError("X has {given} features, and the model takes {count}.", given=X.shape[1], count=self.width)
        step = _PIECE // self._room + 1
        with np.errstate(over="ignore", invalid="ignore"):
            values = np.concatenate([self._values(X[k : k + step]) for k in range(0, max(1, X.shape[0]), step)])
        if not np.isfinite(values).all():
            raise InputError("These rows are too far from the training rows to compute with.")
        return values

    def decide(self, values: Floats) -> Any:
        return winners(values, self.classes, self.scheme) if self.task == "classify" else values[:, 0]

    def on_plane(self, origin: Floats, basis: Floats) -> Callable[[Floats], Floats]:
        """Return `values` as a function of places in the plane origin + place · basis."""
        return lambda places: self.values(origin + places @ basis)

    @property
    def _room(self) -> int:
        """The numbers that one row takes on its way through."""
        return 8

    def _values(self, X: Matrix) -> Floats:
        raise NotImplementedError


@dataclass(frozen=True, eq=False)
class Network(Structure):
    """f(x) = tanh((x − centre) · inner + inner_bias) · outer + outer_bias"""

    centre: Floats
    inner: Floats  # features × neurons
    inner_bias: Floats
    outer: Floats  # neurons × outputs
    outer_bias: Floats

    def on_plane(self, origin: Floats, basis: Floats) -> Callable[[Floats], Floats]:
        bias, count = self.inner_bias + (origin - self.centre) @ self.inner, len(basis)
        return replace(self, width=count, centre=np.zeros(count), inner=basis @ self.inner, inner_bias=bias).values

    @property
    def _room(self) -> int:
        return 16 * len(self.inner_bias)  # Small pieces stay in the processor's cache.

    def _values(self, X: Matrix) -> Floats:
        sums = X @ self.inner - self.centre @ self.inner if is_sparse(X) else (X - self.centre) @ self.inner
        return np.tanh(sums + self.inner_bias) @ self.outer + self.outer_bias


@dataclass(frozen=True, eq=False)
class Tree(Structure):
    """From node 0, a row goes left if its feature is at most the threshold. Children come after their parent."""

    features: Indices  # LEAF at a leaf.
    thresholds: Floats
    left: Indices
    right: Indices
    answers: Floats  # nodes × outputs: the mean target; each class's share; of two classes, their difference.

    @property
    def leaves(self) -> int:
        return int(np.count_nonzero(self.features == LEAF))

    def on_plane(self, origin: Floats, basis: Floats) -> Callable[[Floats], Floats]:
        asked, small = self._narrowed
        return Structure.on_plane(small, origin[asked], basis[:, asked])

    @cached_property
    def _narrowed(self) -> tuple[Indices, Tree]:
        """The features that are asked about, and the tree of those alone."""
        asked, places = np.unique(np.maximum(self.features, 0), return_inverse=True)
        return asked, replace(self, width=len(asked), features=np.where(self.features == LEAF, LEAF, places))

    @property
    def _room(self) -> int:
        return min(self.width, len(self.features))

    def _values(self, X: Matrix) -> Floats:
        if is_sparse(X):
            asked, small = self._narrowed
            return small.values(X[:, asked].toarray())
        left, right = plain(self.left, np.int64), plain(self.right, np.int64)
        nodes = plain(self.features, np.int64), plain(self.thresholds), left, right
        return self.answers[_leaves(plain(X), *nodes)]


@jit
def _leaves(X: Floats, features: Indices, thresholds: Floats, left: Indices, right: Indices) -> Indices:
    found = np.empty(len(X), np.int64)
    for row in range(len(X)):
        node = 0
        while features[node] != LEAF:
            node = left[node] if X[row, features[node]] <= thresholds[node] else right[node]
        found[row] = node
    return found


@dataclass(frozen=True, eq=False)
class Spline(Structure):
    """From knot i on, f(x) = Σₚ pieces[i, p] (x − knot i)ᵖ. Before the first knot it is that knot's tangent."""

    knots: Floats  # Rising.
    pieces: Floats  # knots × 4

    def _values(self, X: Matrix) -> Floats:
        x = (X.toarray() if is_sparse(X) else X)[:, 0]
        piece = np.maximum(np.searchsorted(self.knots, x, side="right") - 1, 0)
        (a, b, c, d), step = self.pieces[piece].T, x - self.knots[piece]
        return (a + step * (b + np.maximum(step, 0) * (c + step * d)))[:, None]


Machine = Model | Structure
