"""Data in the one layout that compiled code reads, whether it came dense, sparse or precomputed."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from svmstudio.engine.arrays import Floats, Indices, Matrix, is_sparse, plain
from svmstudio.engine.jit import jit
from svmstudio.engine.kernels import Kernel
from svmstudio.engine.lanes import scalar_fma
from svmstudio.errors import InputError

_SAMPLE = 31
# Past this value of γ‖x‖², a distance taken from norms has lost too many digits.
_SAFE_NORM = 1e5


class Rows(NamedTuple):
    """Compressed rows. A precomputed matrix has its entries in `values`, and no `columns`."""

    starts: Indices
    columns: NDArray[np.uint32]
    values: Floats
    squares: Floats  # ‖x‖² of each row
    sums: Floats
    width: int
    longest: int  # The most entries in a row.


def choose_centre(kernel: Kernel, X: Matrix, balanced: bool) -> Floats:
    """Return the point to measure from: a median, where a shift does not change the model, or else 0.

    It keeps a large offset from swallowing the differences between rows. A median rather than a
    mean turns a column's usual value into 0, so that sparse data stays sparse even after scaling.
    `balanced` says that the coefficients will sum to 0, as a linear kernel needs.
    """
    form = kernel.form
    count = X.shape[0]
    if not (form.is_radial or (form.is_linear and balanced)):
        return np.zeros(3 if form.lift else X.shape[1])
    sample = kernel.lift(X[:: max(1, count // _SAMPLE)])
    middle = sample.shape[0] // 2
    if not is_sparse(sample):
        return np.sort(sample, axis=0)[middle]
    centre = np.zeros(X.shape[1])
    filled = np.flatnonzero(np.bincount(sample.indices, minlength=X.shape[1]) == sample.shape[0])
    centre[filled] = np.sort(sample[:, filled].toarray(), axis=0)[middle]
    return centre


def pack(kernel: Kernel, X: Matrix, centre: Floats) -> Rows:
    """Lift, centre and compress the rows."""
    X = kernel.lift(X)
    count, width = X.shape
    if kernel.name == "precomputed":
        starts = np.arange(count + 1) * width
        return Rows(starts, np.empty(0, np.uint32), plain(X).ravel(), np.zeros(count), np.zeros(count), 0, 0)
    if "chi2" in kernel.form.symbols:
        _refuse_negative(X)
    if is_sparse(X):
        return _described(*_sparse_entries(X, centre), width)
    X, centre = plain(X), plain(centre)
    rows = _described(*_dense_entries(X, centre, False), width)
    if kernel.form.is_radial and len(rows.values) < X.size:
        reach = kernel.gamma * rows.squares.max() ** (kernel.form.gamma_power / 2)
        if reach > _SAFE_NORM:
            return _described(*_dense_entries(X, centre, True), width)
    return rows


def self_similarity(kernel: Kernel, rows: Rows, features: int) -> Floats:
    """Return k(x, x) for each training row, having checked that the kernel stays in range."""
    count = len(rows.squares)
    if kernel.name == "precomputed":
        return rows.values[:: count + 1].copy()
    measures = {"dot": rows.squares, "r": 0.0, "chi2": 0.0, "cosine": 1.0}
    with np.errstate(over="ignore", invalid="ignore"):
        diagonal = np.full(count, kernel.form.formula.evaluate(kernel.values(features) | measures))
    if not (np.abs(diagonal).max() < 1e150 and rows.squares.max() < 1e300):
        raise out_of_range()
    return diagonal


def out_of_range() -> InputError:
    return InputError(
        "The kernel's values are out of the range of floating-point numbers. "
        "Scale the data, or lower gamma or the degree."
    )


def _refuse_negative(X: Matrix) -> None:
    negative = X.indices[X.data < 0] if is_sparse(X) else np.flatnonzero((X < 0).any(axis=0))
    if len(negative):
        raise InputError(
            "The kernel chi2 takes no negative feature, and column {column} has one. "
            "Shift the data, or choose another kernel.",
            column=int(negative.min()) + 1,
        )


def _sparse_entries(X: Matrix, centre: Floats) -> tuple[Indices, NDArray[np.uint32], Floats]:
    shifted = np.flatnonzero(centre)
    if len(shifted):
        count = X.shape[0]
        entries = np.tile(centre[shifted], count), np.tile(shifted, count), np.arange(count + 1) * len(shifted)
        X = X - type(X)(entries, shape=X.shape)
    return plain(X.indptr, np.int64), plain(X.indices, np.int32).view(np.uint32), plain(X.data)


def _described(starts: Indices, columns: NDArray[np.uint32], values: Floats, width: int) -> Rows:
    squares, sums, longest = _totals(starts, values)
    return Rows(starts, columns, values, squares, sums, width, longest)


@jit
def _dense_entries(X: Floats, centre: Floats, keep_zeros: bool) -> tuple[Indices, NDArray[np.uint32], Floats]:
    count, width = X.shape
    starts = np.empty(count + 1, np.int64)
    starts[0] = 0
    for i in range(count):
        filled = 0
        for k in range(width):
            filled += X[i, k] != centre[k]
        # A whole row gives exact distances, which is worth a few zeros.
        whole = keep_zeros or width <= 4 or 4 * filled > 3 * width
        starts[i + 1] = starts[i] + (width if whole else filled)
    columns = np.empty(starts[count] + 1, np.uint32)
    values = np.empty(starts[count] + 1)
    for i in range(count):
        at = starts[i]
        whole = starts[i + 1] - at == width
        for k in range(width):
            value = X[i, k] - centre[k]
            columns[np.uint64(at)] = k
            values[np.uint64(at)] = value
            at += whole | (value != 0)
    return starts, columns[:-1], values[:-1]


@jit
def _totals(starts: Indices, values: Floats) -> tuple[Floats, Floats, int]:
    count = len(starts) - 1
    squares, sums, longest = np.empty(count), np.empty(count), 0
    for i in range(count):
        square = summed = 0.0
        for at in range(np.uint64(starts[i]), np.uint64(starts[i + 1])):
            # Rounded as the dot product is, so that a row's distance to its twin is exactly 0.
            square = scalar_fma(values[at], values[at], square)
            summed += values[at]
        squares[i], sums[i] = square, summed
        longest = max(longest, starts[i + 1] - starts[i])
    return squares, sums, longest
