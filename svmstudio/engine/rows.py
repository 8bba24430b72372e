"""Data in the one layout that compiled code reads, whether it came dense, sparse or precomputed."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from svmstudio.engine.arrays import Floats, Indices, Matrix, is_sparse, plain
from svmstudio.engine.jit import inline, jit
from svmstudio.engine.kernels import Kernel
from svmstudio.engine.lanes import LANES, fma, load, splat, store, total
from svmstudio.errors import InputError

_SAMPLE = 31
# Past this ‖x‖, in widths of the kernel, a distance taken from norms has lost too many digits.
_SAFE_REACH = 450
# To mend that, the zeros are written out, unless it would multiply the entries by more than this.
_MOST_FILLED = 50
_NARROW = 12
_STRIDE = np.uint64(LANES)


class Rows(NamedTuple):
    """Rows laid end to end in `values`: their non-zero entries, or all of them."""

    starts: Indices
    columns: NDArray[np.uint32]  # Of each entry; whole rows share one row's.
    values: Floats
    squares: Floats  # ‖x‖² of each row
    sums: Floats
    width: int
    longest: int  # The most entries in a row.
    whole: bool
    # Whether distances come from differences, which never cancel, rather than from the faster dot product.
    exact: bool
    rough: NDArray[np.float32] = np.empty(0, np.float32)  # `values` again, if dot products are to be taken in float32.


@inline
def entries(rows: Rows, row: int | np.uint64) -> tuple[np.uint64, np.uint64, np.uint64]:
    """Return where a row starts in `columns` and in `values`, and its length."""
    start = np.uint64(rows.starts[np.uint64(row)])
    return np.uint64(0) if rows.whole else start, start, np.uint64(rows.starts[np.uint64(row + 1)]) - start


@inline
def row_dot(rows: Rows, row: int, w: Floats) -> float:
    """Return w·x for one row."""
    column, at, count = entries(rows, row)
    one, last = np.uint64(1), at + count
    even = odd = 0.0  # Two sums hide the latency of an addition.
    if rows.whole and count >= LANES:
        summed = splat(0.0)
        while at + _STRIDE <= last:
            summed = fma(load(rows.values, at), load(w, column), summed)
            at, column = at + _STRIDE, column + _STRIDE
        even = total(summed)
    while at + one < last:
        even += rows.values[at] * w[rows.columns[column]]
        odd += rows.values[at + one] * w[rows.columns[column + one]]
        at, column = at + one + one, column + one + one
    if at < last:
        even += rows.values[at] * w[rows.columns[column]]
    return even + odd


@inline
def add_row(rows: Rows, row: int, factor: float, w: Floats) -> None:
    """Add factor·x to w."""
    first_column, first, count = entries(rows, row)
    done = count // _STRIDE * _STRIDE if rows.whole else np.uint64(0)
    for k in range(0, np.int64(done), LANES):
        store(w, k, fma(factor, load(rows.values, np.int64(first) + k), load(w, k)))
    for k in range(done, count):
        w[rows.columns[first_column + k]] += factor * rows.values[first + k]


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
        starts, zeros = np.arange(count + 1) * width, np.zeros(count)
        return Rows(starts, np.empty(0, np.uint32), plain(X).ravel(), zeros, zeros, 0, 0, False, False)
    if width != 2 and not kernel.form.symbols.isdisjoint(("saddle", "bowl")):
        raise InputError("A lift needs exactly two features, and the data has {count}.", count=width)
    if "chi2" in kernel.form.symbols:
        _refuse_negative(X)
    if is_sparse(X):
        starts, columns, values = _sparse_entries(X, centre)
    else:
        starts, columns, values = _dense_entries(plain(X), plain(centre), False)
    squares, sums = np.empty(count), np.empty(count)
    longest = _totals(starts, values, squares, sums)
    whole = len(values) == count * width
    exact = whole and width <= _NARROW
    if "r" in kernel.form.symbols and count and not exact:
        # A root magnifies the error of a short distance, and those are common among few features.
        pointed = not kernel.form.smooth and width <= _NARROW
        exact = pointed or squares.max() ** 0.5 > _SAFE_REACH * kernel.width
        if exact and not whole and count * width <= _MOST_FILLED * len(values):
            dense = X.toarray() if is_sparse(X) else X
            starts, columns, values = _dense_entries(plain(dense), plain(centre), True)
            whole, longest = True, width
    return Rows(starts, columns, values, squares, sums, width, longest, whole, bool(exact and whole))


def self_similarity(kernel: Kernel, rows: Rows, features: int) -> Floats:
    """Return k(x, x) for each training row, having checked that the kernel stays in range."""
    count = len(rows.squares)
    if kernel.name == "precomputed":
        return rows.values[:: count + 1].copy()
    measures = {"dot": rows.squares, "r": 0.0, "chi2": 0.0, "cosine": 1.0}
    if rows.width == 2 and not kernel.is_named:
        measures |= {"bowl": rows.squares**2, "saddle": (rows.sums**2 - rows.squares) ** 2 / 4}
    with np.errstate(all="ignore"):
        diagonal = np.full(count, kernel.form.formula.evaluate(kernel.values(features) | measures))
    if not (np.abs(diagonal).max() < 1e150 and rows.squares.max() < 1e300):
        raise out_of_range()
    return diagonal


def out_of_range() -> InputError:
    return InputError(
        "The kernel's values are undefined, or out of the range of floating-point numbers. "
        "Scale the data, or lower C, gamma or the degree."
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


def _dense_entries(X: Floats, centre: Floats, whole: bool) -> tuple[Indices, NDArray[np.uint32], Floats]:
    count, width = X.shape
    if not (whole or width <= 4):
        starts = _sparse_starts(X, centre)
        if 2 * starts[-1] <= X.size:  # An entry of a whole row costs about half as much.
            columns, values = np.empty(starts[-1] + 1, np.uint32), np.empty(starts[-1] + 1)
            _compress(X, centre, columns, values)
            return starts, columns[:-1], values[:-1]
    return np.arange(count + 1) * width, np.arange(width, dtype=np.uint32), _centred(X, centre)


@jit
def _sparse_starts(X: Floats, centre: Floats) -> Indices:
    starts = np.zeros(len(X) + 1, np.int64)
    for i in range(len(X)):
        filled = 0
        for k in range(len(centre)):
            filled += X[i, k] != centre[k]
        starts[i + 1] = starts[i] + filled
    return starts


@jit
def _compress(X: Floats, centre: Floats, columns: NDArray[np.uint32], values: Floats) -> None:
    at = np.uint64(0)
    for i in range(len(X)):
        for k in range(len(centre)):
            columns[at], values[at] = k, X[i, k] - centre[k]
            at += np.uint64(X[i, k] != centre[k])


@jit
def _centred(X: Floats, centre: Floats) -> Floats:
    """NumPy is slow along a short last axis."""
    values, width = np.empty(X.size), len(centre)
    for i in range(len(X)):
        for k in range(width):
            values[np.uint64(i * width + k)] = X[i, k] - centre[k]
    return values


@jit
def _totals(starts: Indices, values: Floats, squares: Floats, sums: Floats) -> int:
    """Fill in each row's totals, and return the most entries in a row."""
    longest = 0
    for i in range(len(sums)):
        square = summed = 0.0
        for at in range(np.uint64(starts[i]), np.uint64(starts[i + 1])):
            square += values[at] * values[at]
            summed += values[at]
        squares[i], sums[i] = square, summed
        longest = max(longest, starts[i + 1] - starts[i])
    return longest
