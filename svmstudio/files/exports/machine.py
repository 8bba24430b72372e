"""A kernel machine as plain arrays and one tree, which each format then spells in its own way."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from svmstudio.engine.arrays import Floats, Indices, Matrix, is_sparse
from svmstudio.engine.expression import Expression, R, call
from svmstudio.engine.kernels import KERNELS
from svmstudio.engine.model import Model
from svmstudio.engine.multiclass import contests
from svmstudio.files.libsvm.predictor import LibsvmModel

R2 = Expression("r2")
# What a formula's lifts multiply: the height of each of the two points.
HEIGHTS = {"saddle": KERNELS["lift_xy"].lift[2], "bowl": KERNELS["lift_radius"].lift[2]}
NARROW = 12  # Up to this many features, going through them one by one is cheap.
_SAFE_REACH = 450  # Past this ‖x‖, in widths of the kernel, a distance taken from norms has lost too many digits.
_FEW_CLASSES = 5


def lowered(tree: Expression, constants: dict[str, float]) -> Expression:
    """Return the tree with its constant parts as numbers, and with distances in terms of `R2`."""
    if (value := tree.constant(constants)) is not None:
        return Expression("number", value=value)
    if tree == R**2:
        return R2
    if tree == R:
        return call("sqrt", R2)
    return Expression(tree.head, tuple(lowered(arg, constants) for arg in tree.args))


def whole_exponent(tree: Expression) -> int | None:
    """Return n for a power xⁿ with a whole n from 1, which is far quicker by squaring."""
    if tree.head != "pow" or tree.args[1].head != "number":
        return None
    exponent = tree.args[1].value
    return int(exponent) if 1 <= exponent < 1e9 and exponent % 1 == 0 else None


def shifted(X: Matrix, centre: Floats) -> Matrix:
    """Return X − centre. Sparse rows fill only the columns in which the centre is not 0."""
    if not is_sparse(X):
        return X - centre
    from scipy.sparse import csr_array

    return csr_array(X) - csr_array(np.ones((X.shape[0], 1))) @ csr_array(centre[None])


@dataclass(frozen=True, eq=False)
class KernelSum:
    model: Model

    @property
    def is_linear(self) -> bool:
        return self.model.kernel.form.is_linear

    @property
    def outputs(self) -> int:
        return len(self.model.intercepts)

    @property
    def votes(self) -> bool:
        return self.model.classes > 2 and self.model.scheme == "ovo"

    @property
    def precedence(self) -> Floats | None:
        """What settles tied votes, where the summed values do not."""
        return self.model.precedence if isinstance(self.model, LibsvmModel) else None

    @property
    def zero_is_inside(self) -> bool:
        return bool(self.model.decide(np.zeros((1, 1)))[0] > 0)

    @cached_property
    def lift(self) -> tuple[Expression, ...]:
        return tuple(lowered(axis, {}) for axis in self.model.kernel.form.lift)

    @cached_property
    def formula(self) -> Expression:
        kernel = self.model.kernel
        return lowered(kernel.form.formula, kernel.values(self.model.vectors.shape[1]))

    @cached_property
    def vectors(self) -> Matrix:
        """The support vectors, lifted and centred, in the order of `groups`."""
        return shifted(self.model.kernel.lift(self.model.vectors), self.model.centre)[self._order]

    @property
    def dense_vectors(self) -> Floats:
        return self.vectors.toarray() if is_sparse(self.vectors) else self.vectors

    @cached_property
    def squares(self) -> Floats:
        vectors = self.vectors
        return np.asarray((vectors.multiply(vectors) if is_sparse(vectors) else vectors**2).sum(axis=1)).ravel()

    @cached_property
    def is_pointed(self) -> bool:
        return "r2" in self.formula.symbols() and not self.model.kernel.form.smooth

    @cached_property
    def needs_differences(self) -> bool:
        """Whether ‖s‖² + ‖t‖² − 2 s·t would be too coarse a distance."""
        if "r2" not in self.formula.symbols():
            return False
        is_far = self.squares.max(initial=0.0) ** 0.5 > _SAFE_REACH * self.model.kernel.width
        return bool(is_far or (self.is_pointed and self.vectors.shape[1] <= NARROW))

    @property
    def shortening(self) -> float:
        """A total short by its rounding error leaves exactly 0 between equal rows, where a root would magnify it."""
        return 1 - 2.0**-48 if self.is_pointed else 1.0

    @cached_property
    def uncentred(self) -> KernelSum:
        """The same machine measured from the origin, so that its vectors keep their zeros."""
        return KernelSum(replace(self.model, centre=np.zeros(len(self.model.centre)), intercepts=self.model.offsets))

    @cached_property
    def is_sparse(self) -> bool:
        """Whether the vectors are wide and nearly empty, and the kernel needs only their dot products."""
        vectors = self.model.vectors
        if not is_sparse(vectors) or vectors.shape[1] < 300 or not 0 < vectors.nnz <= 0.03 * np.prod(vectors.shape):
            return False
        return self.formula.symbols() <= {"dot", "r2", "cosine"} and not self.uncentred.needs_differences

    # Many classes.

    @cached_property
    def rivals(self) -> tuple[Indices, Floats]:
        """Return each class's machines, one for every other class, and the sign of f that favours it in each."""
        classes = self.model.classes
        low, high = np.array(contests(classes, "ovo")).T
        machines, signs = np.zeros((classes, classes - 1), np.int64), np.ones((classes, classes - 1))
        machines[low, high - 1] = machines[high, low] = np.arange(len(low))
        signs[low, high - 1] = -1.0
        return machines, signs

    @cached_property
    def by_class(self) -> tuple[Indices, Floats] | None:
        """Return each vector's class and its coefficient against every other, unless the machines do not pair so."""
        model = self.model
        if model.classes < 2 or (model.classes > 2 and not self.votes):
            return None
        starts, outputs, values = model.weights
        rows, sides = np.repeat(np.arange(len(starts) - 1), np.diff(starts)), np.array(contests(model.classes, "ovo"))
        low, high = sides[outputs].T
        owners = np.zeros(len(starts) - 1, np.int64)
        owners[rows] = np.where(values > 0, high, low)
        # Without signed multipliers, a vector's class is the one that two of its machines share.
        (pairs,) = np.nonzero(rows[1:] == rows[:-1])
        shares_low = (low[pairs] == low[pairs + 1]) | (low[pairs] == high[pairs + 1])
        owners[rows[pairs]] = np.where(shares_low, low[pairs], high[pairs])
        own = owners[rows]
        if not np.all((own == low) | (own == high)):
            return None
        table = np.zeros((len(owners), model.classes - 1))
        np.add.at(table, (rows, np.where(own == low, high - 1, low)), values)
        return owners, table

    @cached_property
    def _grouping(self) -> tuple[Indices, Floats] | None:
        return self.by_class if self.model.classes > _FEW_CLASSES else None

    @cached_property
    def _order(self) -> Indices:
        return np.argsort(self._grouping[0], kind="stable") if self._grouping else np.arange(len(self.model.support))

    @cached_property
    def coefficients(self) -> Floats:
        """Vectors × machines; with `groups`, vectors × the `rivals` of each one's class."""
        return self._grouping[1][self._order] if self._grouping else self.model.coefficients()

    @cached_property
    def groups(self) -> list[int] | None:
        """Where each class's vectors start, when a full table of coefficients would be mostly zeros."""
        if not self._grouping:
            return None
        return [0, *np.cumsum(np.bincount(self._grouping[0], minlength=self.model.classes)).tolist()]
