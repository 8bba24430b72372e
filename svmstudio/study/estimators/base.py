"""What the scikit-learn estimators share: checking input, calling the engine, and the fitted attributes."""

import warnings
from numbers import Real
from typing import Any, ClassVar, Self

import numpy as np
from scipy import sparse
from sklearn.base import BaseEstimator
from sklearn.exceptions import ConvergenceWarning
from sklearn.utils import check_array, check_consistent_length
from sklearn.utils.validation import check_is_fitted, validate_data

from svmstudio.engine.arrays import Floats, Indices, Matrix, is_sparse
from svmstudio.engine.kernels import Kernel, column_variances, default_gamma, kernel_form
from svmstudio.engine.model import Model
from svmstudio.engine.problems import FORMULATIONS, Settings
from svmstudio.engine.training import NOT_POSITIVE, Fit, Training
from svmstudio.errors import InputError

# Weights are summed, and multiplied by one another, by C and by kernel values.
HEAVIEST = 1e50


class BaseSVM(BaseEstimator):
    """Subclasses name their formulation, store their parameters and turn y into the engine's targets."""

    formulation: ClassVar[str]
    kernel: Any
    gamma: float | str
    shrinking: bool
    verbose: bool
    warm_start: bool

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.pairwise = self.kernel == "precomputed"
        tags.input_tags.sparse = self.kernel != "precomputed"
        tags.input_tags.positive_only = self.kernel == "chi2"
        return tags

    def __sklearn_is_fitted__(self) -> bool:
        return "model_" in self.__dict__

    def fit(self, X: Any, y: Any = None, sample_weight: Any = None) -> Self:
        """Fit on rows X, dense or sparse. A row's weight multiplies its C, and a weight of 0 leaves it out."""
        before = self.__dict__.copy()
        try:
            fit = self._train(X, y, sample_weight)
            self.adopt(fit)
        except BaseException as error:  # An error or Ctrl-C must not leave new labels or columns on the old model.
            self.__dict__, cause = before, error
            while isinstance(cause, SystemError) and cause.__cause__:  # numba wraps what interrupts its return.
                cause = cause.__cause__
            if cause is not error and isinstance(cause, KeyboardInterrupt):
                raise cause from None
            raise
        if self.verbose:
            print(f"{np.sum(self.n_iter_)} pair steps, {len(fit.model.support)} support vectors")
        if fit.trouble:
            warnings.warn(f"The fit has not converged. {fit.trouble}", ConvergenceWarning, stacklevel=2)
        if fit.indefinite:
            warnings.warn(NOT_POSITIVE, UserWarning, stacklevel=2)
        return self

    def _train(self, X: Any, y: Any, sample_weight: Any) -> Fit:
        if y is None and FORMULATIONS[self.formulation].task != "detect":
            raise InputError("{name} requires y to be passed, but the target y is None.", name=type(self).__name__)
        if callable(self.kernel):
            self._fitted_rows = X
        X = self._rows(X, reset=True)
        weights = _checked_weights(sample_weight, X.shape[0])
        settings = self.settings(X, weights)
        targets, weights = self._targets(X.shape[0], y, weights)
        if settings.kernel.name == "precomputed" and X.shape[0] != X.shape[1]:
            raise InputError("A precomputed kernel matrix must be square, not {shape}.", shape=X.shape)
        previous = self.__dict__.get("_last_fit") if self.warm_start else None
        # The next fit compares its rows with these, which the caller may have changed in place by then.
        return Training(settings, X.copy() if self.warm_start else X, targets, weights, previous, rough=True).run()

    def adopt(self, fit: Fit) -> None:
        """Take on the result of a fit by the engine."""
        self.model_ = fit.model
        self._last_fit = fit if self.warm_start else None
        self.settings_ = fit.settings
        self.converged_ = fit.converged
        self.fit_status_ = int(not fit.converged)
        self.shape_fit_ = fit.X.shape
        self.n_features_in_ = fit.X.shape[1]
        self.gamma_ = fit.settings.kernel.gamma
        pairs = [solution.pairs for solution in fit.solutions]
        self.n_iter_ = np.array(pairs, np.int32) if fit.model.task == "classify" else pairs[0]

    def settings(self, X: Matrix, weights: Floats | None = None) -> Settings:
        """Return the engine's settings, with γ worked out on X."""
        name = "precomputed" if callable(self.kernel) else self.kernel
        if not isinstance(name, str):
            raise InputError("kernel must be a name or a callable, not {value!r}.", value=name)
        numbers: dict[str, Any] = {
            key: self._gamma(X, weights) if key == "gamma" else self._number(key)
            for key in kernel_form(name).parameters
        }
        chosen: dict[str, Any] = {key: self._number(key) for key in FORMULATIONS[self.formulation].parameters}
        if (steps := self._number("max_iter")) < -1:
            raise InputError("max_iter must be 0 or more, or -1 for the default, not {value:g}.", value=steps)
        return Settings(
            self.formulation,
            Kernel(name, **numbers),
            multiclass=getattr(self, "multiclass", "ovo"),
            tolerance=self._number("tol"),
            cache_megabytes=self._number("cache_size"),
            max_pairs=int(min(steps, 2**62)),
            shrinking=bool(self.shrinking),
            **chosen,
        )

    def _number(self, name: str) -> float:
        value = getattr(self, name)
        if not isinstance(value, float | int | Real) or value != value:
            raise InputError("{name} must be a number, not {value!r}.", name=name, value=value)
        try:
            return float(value)
        except OverflowError:
            raise InputError("{name} is too large for a floating-point number.", name=name) from None

    def _gamma(self, X: Matrix, weights: Floats | None) -> float:
        if not isinstance(self.gamma, str):
            return self._number("gamma")
        if self.gamma == "variance":
            return default_gamma(self.kernel, X, weights)
        if self.gamma == "auto":
            return 1 / X.shape[1]
        if self.gamma == "scale":
            variance = column_variances(X).mean() + np.asarray(X.mean(axis=0)).var()
            return 1 / (X.shape[1] * variance) if variance else 1.0
        raise InputError('gamma must be a number, "variance", "scale" or "auto", not "{value}".', value=self.gamma)

    def _targets(self, count: int, y: Any, weights: Floats | None) -> tuple[Floats | Indices | None, Floats | None]:
        return None, weights

    def _rows(self, X: Any, reset: bool) -> Matrix:
        """Return X as the engine takes it."""
        if callable(self.kernel):
            gram = self.kernel(X, self._fitted_rows)
            gram = check_array(gram.toarray() if sparse.issparse(gram) else gram, dtype=np.float64)
            shape = tuple(rows.shape[0] if hasattr(rows, "shape") else len(rows) for rows in (X, self._fitted_rows))
            if gram.shape != shape:
                raise InputError("The kernel returned shape {given}, not {shape}.", given=gram.shape, shape=shape)
            return gram
        # scikit-learn's checks take longer than a small fit, and have nothing to say of such an array.
        ordinary = type(X) is np.ndarray and X.ndim == 2 and X.dtype == np.float64 and X.size
        if ordinary and "feature_names_in_" not in self.__dict__ and np.isfinite(X).all():  # noqa: SIM102
            if reset or X.shape[1] == self.n_features_in_:
                return X
        formats = False if self.kernel == "precomputed" else "csr"
        X = validate_data(self, X, reset=reset, accept_sparse=formats, dtype=np.float64)
        if sparse.issparse(X):
            X.check_format()  # Compiled code trusts the indices.
            if not X.has_canonical_format:
                X = X.copy()
                X.sum_duplicates()
        return X

    def _values(self, X: Any) -> Floats:
        return self._model.values(self._rows(X, reset=False))

    @property
    def _model(self) -> Model:
        if not self.__sklearn_is_fitted__():
            check_is_fitted(self)
        return self.model_

    def _vector_order(self) -> Indices:
        return np.arange(len(self._model.support))

    def _signs(self) -> float:
        """Return what turns the engine's machines into scikit-learn's."""
        return 1.0

    def _as_stored(self, table: Floats) -> Matrix:
        vectors = self._model.vectors
        return type(vectors)(table) if is_sparse(vectors) else table

    @property
    def support_(self) -> Any:
        """The support vectors' rows, counted as they were passed."""
        return self._model.support[self._vector_order()].astype(np.int32)

    @property
    def support_vectors_(self) -> Matrix:
        vectors = self._model.vectors
        return vectors[self._vector_order()] if vectors.shape[1] else vectors

    @property
    def n_support_(self) -> Any:
        return np.array([len(self._model.support)], np.int32)

    @property
    def dual_coef_(self) -> Matrix:
        return self._as_stored(self._model.coefficients()[self._vector_order()].T)

    @property
    def intercept_(self) -> Floats:
        return self._signs() * self._model.offsets

    @property
    def coef_(self) -> Matrix:
        """w, for the linear kernel; for a lift, w in the lifted space."""
        if not self._model.kernel.form.is_linear:
            raise AttributeError("coef_ is only available when using a linear kernel")
        return self._as_stored(self._signs() * self._model.normals)


def check_length(count: int, values: Any) -> None:
    if len(values) != count:
        check_consistent_length(range(count), values)


def _checked_weights(weights: Any, count: int) -> Floats | None:
    if weights is None:
        return None
    if isinstance(weights, Real):
        weights = np.full(count, weights)
    weights = check_array(weights, ensure_2d=False, dtype=np.float64, input_name="sample_weight")
    if weights.shape != (count,):
        raise InputError("sample_weight has shape {shape}, and X has {count} rows.", shape=weights.shape, count=count)
    if weights.min() < 0:
        raise InputError("Negative values in sample_weight: row {row} has one.", row=int(weights.argmin()))
    if weights.max() > HEAVIEST:
        raise InputError("sample_weight is too large to compute with, in row {row}.", row=int(weights.argmax()))
    if not weights.any():
        raise InputError("Every sample weight is zero.")
    return weights
