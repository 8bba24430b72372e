"""Whether a kernel is positive semi-definite on a document's points, as it must be to have a feature space."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from svmstudio.engine.arrays import Indices
from svmstudio.engine.matrices import kernel_matrix, one_core
from svmstudio.language import tr
from svmstudio.study.document import Document
from svmstudio.study.notation import number


def gram_rows(document: Document, most: int) -> Indices:
    """Return the points, or an even sample of them, by class; in a regression, from left to right."""
    key = document.points[:, 0] if document.task == "regress" and document.is_editable else document.labels
    order = np.argsort(key, kind="stable")
    return order if len(order) <= most else order[np.arange(most) * len(order) // most]


@dataclass(frozen=True, eq=False)
class Spectrum:
    values: NDArray[np.floating]  # The Gram matrix's eigenvalues, rising.
    sampled: bool

    @classmethod
    def of(cls, document: Document, moving: bool) -> Spectrum:
        rows = gram_rows(document, 80 if moving else 500)
        gram = kernel_matrix(document.settings.kernel, document.X[rows])
        with one_core():
            return cls(np.linalg.eigvalsh(gram), len(rows) < len(document))

    @property
    def rounding(self) -> float:
        """The size below which an eigenvalue cannot be told from 0."""
        return max(1e-14 * len(self.values) * float(np.abs(self.values).max()), 1e-300)

    @property
    def passes(self) -> bool:
        return bool(self.values[0] >= -self.rounding)

    @property
    def verdict(self) -> str:
        if self.passes:
            return tr(
                "Mercer: no violation found on this sample."
                if self.sampled
                else "Mercer: no violation found on these points."
            )
        return tr("Mercer fails: λ = {value}, so there is no feature space.", value=number(self.values[0]))
