"""Names for the kinds of array that the engine passes round."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

type Floats = NDArray[np.float64]
type Indices = NDArray[np.int64]
type Mask = NDArray[np.bool_]
# Rows by features: a float64 array or a SciPy CSR matrix. SciPy is too slow to import for a name.
type Matrix = Any


def plain(array: Any, dtype: type = np.float64) -> Any:
    """Return the array contiguous and writable, since every other layout would be compiled anew."""
    array = np.ascontiguousarray(array, dtype=dtype)
    return array if array.flags.writeable else array.copy()


def is_sparse(matrix: Matrix) -> bool:
    return not isinstance(matrix, np.ndarray)
