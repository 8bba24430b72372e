import pickle
import warnings

import numpy as np
import pytest
import sklearn.svm
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal
from scipy import sparse

from svmstudio import SVC, InputError, load_model, save_model
from svmstudio.engine.formulas import FormulaError
from svmstudio.engine.kernels import KERNELS, Kernel
from svmstudio.engine.matrices import kernel_matrix
from svmstudio.study.notation import latex_lines, lift_axes
from tests.reference import gram, overlapping

X, Y = overlapping()
POSITIVE = X + 1.5
R, DOT = np.linalg.norm(X[:, None] - X, axis=2), X @ X.T
QUICK = settings(derandomize=True, max_examples=250, deadline=None, database=None)


def heights(z):
    return DOT + np.outer(z, z)


CASES = {
    "0.5*rbf(gamma=2) + linear": 0.5 * np.exp(-2 * R**2) + DOT,
    "exp(-r^2) * (1 + dot)^2": np.exp(-(R**2)) * (1 + DOT) ** 2,
    "RBF(σ = 2) × Poly(degree=2, coef0=1, gamma=1)": np.exp(-(R**2) / 8) * (DOT + 1) ** 2,
    "rbf + laplacian": np.exp(-0.7 * R**2) + np.exp(-0.7 * R),
    "(1 + r²)^-0.5": (1 + R**2) ** -0.5,
    "2^-r^2": 2 ** -(R**2),
    "1/(1+r) + dot/(2+r)^0*3": 1 / (1 + R) + 3 * DOT,
    "z = x*y": heights(X[:, 0] * X[:, 1]),
    "Z=sin(2*x) - abs(y)/3": heights(np.sin(2 * X[:, 0]) - np.abs(X[:, 1]) / 3),
}


@pytest.mark.parametrize("text", CASES)
def test_a_formula_fits_like_its_matrix_and_survives_a_file(text, tmp_path):
    assert_allclose(kernel_matrix(Kernel(text, 0.7), X), CASES[text], atol=1e-12)
    model = SVC(kernel=text, gamma=0.7, tol=1e-7).fit(X, Y)
    expected = sklearn.svm.SVC(kernel="precomputed", tol=1e-7).fit(CASES[text], Y).decision_function(CASES[text])
    assert_allclose(model.decision_function(X), expected, atol=1e-4)
    save_model(model, tmp_path / "a.svm.json")
    for copy in (load_model(tmp_path / "a.svm.json"), pickle.loads(pickle.dumps(model))):
        assert_array_equal(copy.decision_function(X), model.decision_function(X))


@pytest.mark.parametrize("layout", [np.asarray, sparse.csr_array])
@pytest.mark.parametrize("name", KERNELS)
def test_every_named_kernel_can_be_a_term(name, layout):
    found = kernel_matrix(Kernel(f"2*{name} + exp(-r)", 0.3, 2, 0.5), layout(POSITIVE))
    assert_allclose(found, 2 * gram(name, POSITIVE, POSITIVE, 0.3, 2, 0.5) + np.exp(-R), atol=1e-10)


@pytest.mark.parametrize(
    ("text", "marked", "cause"),
    [
        ("rbf + lineer", "lineer", "no kernel or name"),
        ("r^2 + rbf(gama=2)", "gama=2", "takes gamma"),
        ("rbf(gamma=-1)", "gamma=-1", "0 or more"),
        ("rbf(2)", "rbf(2)", "name each"),
        ("exp(-2r)", "2r", "with *"),
        ("exp(-r^2", "(", "brackets"),
        ("1,000*rbf", "1,000*rbf", "decimals with a point"),
        ("dot/(1-1)", "1-1", "divides by 0"),
        ("r + 9^9^9", "9^9^9", "not a finite number"),
        ("3", "3", "depend on the points"),
        ("z = r", "r", "no kernel or name"),
        ("r.real", "r.real", "only numbers"),
        ("__import__('os')", "'", "no meaning"),
        ("-" * 40 + "r", "-" * 9 + "r", "levels"),
        ("r" + " " * 500, " " * 101, "longer than"),
    ],
)
def test_a_mistake_is_marked_where_it_is(text, marked, cause):
    with pytest.raises(FormulaError) as caught:
        Kernel(text)
    assert cause in str(caught.value) and text[slice(*caught.value.place)] == marked


def test_a_formula_that_is_undefined_on_the_data_is_refused():
    for text in ("sqrt(dot)", "1/r", "z = log(x)"):
        with pytest.raises(InputError, match="undefined"):
            SVC(kernel=text).fit(X, Y)
        with pytest.raises(InputError, match="undefined"):
            Kernel(text).check_on(X)


def test_a_formula_that_is_not_positive_is_called_so():
    with pytest.warns(UserWarning, match="not positive"):
        SVC(kernel="r^2").fit(X, Y)


def test_a_map_is_written_with_the_brackets_that_it_needs():
    written = [lift_axes(Kernel(text).form)[2] for text in ("z=x-(y-1)", "z=(x+y)^2/(2*x)", "z=x*-y", "z=2*3*x")]
    assert written == ["x₁ − (x₂ − 1)", "(x₁ + x₂)²/(2x₁)", "x₁·(−x₂)", "2·3x₁"]


def _grow(parts):
    """Each formula comes with its values, worked out beside it by NumPy."""
    unary = {"exp(-abs({}))": lambda a: np.exp(-abs(a)), "tanh({})": np.tanh, "cos({})": np.cos, "-({})": np.negative}
    unary |= {
        "({})^2": np.square,
        "log(1+({})^2)": lambda a: np.log(1 + a**2),
        "(1+abs({}))^-1.5": lambda a: (1 + abs(a)) ** -1.5,
    }
    binary = {
        "({})+({})": np.add,
        "({})-({})": np.subtract,
        "({})*({})": np.multiply,
        "({})/(2+sin({}))": lambda a, b: a / (2 + np.sin(b)),
    }

    def apply(table, *arguments):
        return st.builds(
            lambda form, *given: (form.format(*(text for text, _ in given)), table[form](*(v for _, v in given))),
            st.sampled_from(list(table)),
            *arguments,
        )

    return apply(unary, parts) | apply(binary, parts, parts)


LEAVES = st.sampled_from([("r", R), ("dot", DOT), ("0.5", 0.5), ("3", 3.0), ("rbf(gamma=2)", np.exp(-2 * R**2))])


@QUICK
@given(st.recursive(LEAVES, _grow, max_leaves=8))
def test_any_formula_has_the_values_of_numpy_and_is_positive_if_it_says_so(formula):
    kernel, expected = Kernel(f"0*r + {formula[0]}"), formula[1] + 0 * R
    assert_allclose(kernel_matrix(kernel, X), expected, atol=1e-9 * (1 + np.abs(expected).max()))
    assert latex_lines(kernel.form)[0].startswith("k(s, t) = ")
    if np.ndim(formula[1]) and Kernel(formula[0]).surely_positive:
        assert np.linalg.eigvalsh(expected)[0] > -1e-9 * np.abs(expected).max()


@QUICK
@given(
    st.lists(
        st.sampled_from([*"rxyz()^*+-/.,=_' é\n\0{}", "dot", "rbf", "exp", "1", "1e9", "if", "lambda", "gamma"]),
        max_size=12,
    )
)
def test_any_text_is_a_kernel_or_a_marked_mistake(pieces):
    text = "".join(pieces)
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        try:
            assert Kernel(text).form.formula.symbols()
        except FormulaError as error:
            assert 0 <= error.place[0] <= error.place[1] <= len(text) and error.cause
