"""Names for the kinds of array that the engine passes round."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float64]
Indices: TypeAlias = NDArray[np.int64]
Mask: TypeAlias = NDArray[np.bool_]
# Rows by features: a float64 array or a SciPy CSR matrix. SciPy is too slow to import for a name.
Matrix: TypeAlias = Any


def plain(array: Any, dtype: type = np.float64) -> Any:
    """Return the array contiguous and writable, since every other layout would be compiled anew."""
    array = np.ascontiguousarray(array, dtype=dtype)
    return array if array.flags.writeable else array.copy()


def is_sparse(matrix: Matrix) -> bool:
    return not isinstance(matrix, np.ndarray)
