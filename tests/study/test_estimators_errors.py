"""Bad input is refused by name, and a fit that fails or is stopped leaves nothing behind."""

import signal
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_array_equal
from scipy import sparse
from sklearn.exceptions import ConvergenceWarning, NotFittedError

from svmstudio import SVC, SVR, InputError, NuSVC, NuSVR, OneClassSVM
from tests.reference import overlapping

pytestmark = pytest.mark.filterwarnings("error")
ALL = [SVC, NuSVC, SVR, NuSVR, OneClassSVM]
every_estimator = pytest.mark.parametrize("kind", ALL)
IMPOSSIBLE = {
    "C": [0, -1, np.inf, np.nan, "1", None, 10**400],
    "nu": [0, 1.01, np.nan],
    "epsilon": [-0.1, np.inf, 1e200],
    "gamma": [-1, np.inf, np.nan, "wide", None],
    "degree": [-1, 2.5, np.inf],
    "coef0": [np.nan, np.inf],
    "tol": [0, np.nan],
    "cache_size": [0, np.inf],
    "max_iter": [-2, -np.inf, np.nan],
    "kernel": ["gauss", None, 3],
    "multiclass": ["all"],
    "decision_function_shape": ["all"],
    "class_weight": [{0: -1}, {0: np.nan}, "even"],
}


@pytest.mark.parametrize(
    ("kind", "name"), [(kind, name) for kind in ALL for name in IMPOSSIBLE if name in kind().get_params()]
)
def test_an_impossible_parameter_is_named(kind, name):
    for value in IMPOSSIBLE[name]:
        with pytest.raises(ValueError, match=rf"\b{name}\b"):
            kind(**{"kernel": "poly", name: value}).fit(*overlapping())


@every_estimator
@pytest.mark.parametrize(("value", "word"), [(np.nan, "NaN"), (np.inf, "infinity")])
def test_a_value_that_is_not_finite_is_named(kind, value, word):
    X, y = overlapping()
    spoilt = X.copy()
    spoilt[7, 1] = value
    model = kind().fit(X, y)
    for rows in (spoilt, sparse.csr_array(spoilt)):
        with pytest.raises(ValueError, match=f"X contains {word}"):
            kind().fit(rows, y)
        with pytest.raises(ValueError, match=f"X contains {word}"):
            model.predict(rows)
    with pytest.raises(ValueError, match=f"sample_weight contains {word}"):
        kind().fit(X, y, np.abs(spoilt[:, 1]))
    with pytest.raises(ValueError, match=word):
        kind(kernel=lambda S, T: S @ T.T + value).fit(X, y)
    if kind is not OneClassSVM:
        with pytest.raises(ValueError, match=f"y contains {word}"):
            kind().fit(X, spoilt[:, 1].round())


@every_estimator
@pytest.mark.parametrize(
    ("weights", "cause"),
    [(np.zeros(40), "zero"), (-np.ones(40), "Negative"), (np.ones(39), "shape"), (np.full(40, 1e308), "too large")],
)
def test_impossible_weights_are_refused(kind, weights, cause):
    with pytest.raises(InputError, match=cause):
        kind().fit(*overlapping(), weights)


@every_estimator
def test_rows_of_the_wrong_shape_are_refused(kind):
    X, y = overlapping()
    for rows, cause in [(X[:0], "0 sample"), (X[:, :0], "0 feature"), (X[:, 0], "2D array")]:
        with pytest.raises(ValueError, match=cause):
            kind().fit(rows, y)
    with pytest.raises(InputError, match="square"):
        kind(kernel="precomputed").fit(X, y)
    with pytest.raises(InputError, match="exactly two features"):
        kind(kernel="lift_xy").fit(X[:, :1], y)
    with pytest.raises(InputError, match="column 2"):
        kind(kernel="chi2").fit(np.abs(X) * [1, -1], y)


def test_a_callable_that_returns_the_wrong_shape_is_refused():
    X, y = overlapping()
    model = SVC(kernel=lambda S, _: S @ S.T).fit(X, y)
    with pytest.raises(InputError, match=r"\(5, 5\).*\(5, 40\)"):
        model.predict(X[:5])


def test_a_missing_label_is_named():
    X, _ = overlapping()
    for missing in (None, np.nan, pd.NA):
        with pytest.raises(ValueError, match=r"missing|NaN"):
            SVC().fit(X, np.array(["a", "b"] * 19 + ["a", missing], dtype=object))


@every_estimator
def test_a_limit_on_steps_is_reported(kind):
    with pytest.warns(ConvergenceWarning, match="limit of steps"):
        model = kind(max_iter=2).fit(*overlapping())
    assert not model.converged_
    assert np.max(model.n_iter_) == 2


def test_a_failed_fit_leaves_the_estimator_as_it_was():
    X, y = overlapping()
    model, bad = NuSVC(), (pd.DataFrame(np.eye(9), columns=list("abcdefghi")), list("abbbbbbbb"))
    with pytest.raises(InputError, match="infeasible"):
        model.fit(*bad)
    assert vars(model) == vars(NuSVC())
    with pytest.raises(NotFittedError):
        model.predict(X)
    expected = model.fit(X, y).predict(X)
    with pytest.raises(InputError, match="infeasible"):
        model.fit(*bad)
    assert_array_equal(model.predict(X), expected)


def python(script):
    root = Path(__file__).resolve().parents[2]
    return subprocess.Popen([sys.executable, "-c", script], cwd=root, stdout=subprocess.PIPE, text=True)


LONG_FITS = """
import signal, time
import numpy as np
from svmstudio import SVC

signal.signal(signal.SIGINT, signal.default_int_handler)
rng = np.random.default_rng(0)
X = rng.normal(size=(200_000, 20))
for classes in (2, 6):
    y = rng.integers(classes, size=len(X))
    SVC().fit(X[:2000], y[:2000])
    model = SVC(C=1000)
    try:
        print("fitting", flush=True)
        model.fit(X, y)
    except KeyboardInterrupt:
        time.sleep(0.5)
        before = time.process_time()
        time.sleep(0.3)
        print("idle" if time.process_time() - before < 0.05 else "busy", hasattr(model, "classes_"), flush=True)
"""


@pytest.mark.skipif(sys.platform == "win32", reason="Windows sends Ctrl-C to a whole console")
def test_ctrl_c_stops_a_long_fit_and_leaves_no_thread_running():
    with python(LONG_FITS) as child:
        try:
            for _ in ("two classes", "many classes"):
                assert child.stdout.readline() == "fitting\n"
                time.sleep(0.5)
                child.send_signal(signal.SIGINT)
                assert child.stdout.readline() == "idle False\n"
            assert child.wait() == 0
        finally:
            child.kill()


INTERRUPTED_ANYWHERE = """
import signal, time
import numpy as np
from svmstudio import SVC

rng = np.random.default_rng(0)
X, y = rng.normal(size=(60_000, 8)), rng.integers(2, size=60_000)
SVC().fit(X[:3000], y[:3000])
start = time.perf_counter()
SVC(max_iter=1).fit(X, y)
setting_up = time.perf_counter() - start
signal.signal(signal.SIGALRM, signal.default_int_handler)
for delay in np.linspace(0.02, 1, 100) * setting_up:
    try:
        signal.setitimer(signal.ITIMER_REAL, delay)
        SVC(C=1000).fit(X, y)
    except KeyboardInterrupt:
        pass
"""


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no timer that sends a signal")
def test_ctrl_c_while_a_fit_is_set_up_never_crashes():
    with python(INTERRUPTED_ANYWHERE) as child:
        try:
            assert child.wait(120) == 0
        finally:
            child.kill()


@pytest.mark.parametrize(("cause", "raised"), [(KeyboardInterrupt, KeyboardInterrupt), (MemoryError, SystemError)])
def test_a_ctrl_c_that_numba_wraps_is_still_a_ctrl_c(monkeypatch, cause, raised):
    def totals(*_):
        inner = SystemError()
        inner.__cause__ = cause()
        raise SystemError from inner

    monkeypatch.setattr("svmstudio.engine.rows._totals", totals)
    with pytest.raises(raised):
        SVC().fit([[0.0], [1.0]], [0, 1])


OUTLIVING = """
import threading
import numpy as np
from svmstudio import SVC

def fit():
    threading.main_thread().join()
    print(SVC(C=10).fit(X, X[:, 0] > 0).score(X, X[:, 0] > 0) > 0.99)

X = np.random.default_rng(0).normal(size=(3000, 2))
SVC().fit(X, X[:, 0] > 0).predict(X)
threading.Thread(target=fit).start()
"""


def test_a_fit_in_a_thread_may_outlive_the_main_thread():
    with python(OUTLIVING) as child:
        assert child.stdout.read() == "True\n"
