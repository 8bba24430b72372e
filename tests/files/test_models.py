import json
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal
from scipy import sparse

from svmstudio import SVC, SVR, InputError, NuSVC, NuSVR, OneClassSVM, load_model, save_model
from tests.reference import overlapping
from tests.tables import customers, method, wave


def reopened(model, folder):
    save_model(model, folder / "model.svm.json")
    return load_model(folder / "model.svm.json")


@pytest.mark.parametrize("kind", [SVC, NuSVC, SVR, NuSVR, OneClassSVM])
@pytest.mark.parametrize("form", [np.asarray, sparse.csr_array])
@pytest.mark.parametrize("kernel", ["rbf", "linear", "lift_xy"])
def test_every_estimator_comes_back_to_the_last_bit(kind, form, kernel, tmp_path):
    X, y = overlapping()
    X = form(np.where(X > -0.5, X, 0))
    estimator = kind(kernel=kernel, **({"nu": 0.8} if kind is NuSVC else {})).fit(X, y)
    model = reopened(estimator, tmp_path)
    assert_array_equal(model.predict(X), estimator.predict(X))
    assert_array_equal(model.decision_function(X), getattr(estimator, "decision_function", estimator.predict)(X))


@pytest.mark.parametrize("labels", [("été", "Ελλάς", "=1+1"), (0.2, 0.7, 1.5), ("01", "1", "1.0"), (True, False)])
@pytest.mark.parametrize("multiclass", ["ovo", "ovr"])
def test_labels_and_column_names_come_back_as_typed(labels, multiclass, tmp_path):
    X = pd.DataFrame({"größe": np.arange(len(labels)), "b": 0.0})
    model = reopened(SVC(C=100, multiclass=multiclass).fit(X, list(labels)), tmp_path)
    assert list(map(repr, model.predict(X[["b", "größe"]]).tolist())) == list(map(repr, labels))


@settings(max_examples=25, derandomize=True, deadline=None, database=None)
@given(
    seed=st.integers(0, 99),
    kernel=st.sampled_from(["rbf", "linear", "poly", "laplacian", "cosine"]),
    scale=st.sampled_from(["auto", "log", "range"]),
    pca=st.sampled_from([None, 1, 3]),
    formulation=st.sampled_from(["c_svc", "epsilon_svr", "one_class"]),
)
def test_any_preparation_comes_back_to_the_last_bit(tmp_path_factory, seed, **options):
    data, folder = customers(40, seed)[0], tmp_path_factory.mktemp("model")
    if options["formulation"] == "epsilon_svr":
        data = replace(data, task="regress", y=wave(40, seed).y, classes=())
    before, new = method(**options).fit(data), customers(20, seed + 1)[0].X
    after = reopened(before, folder)
    assert_array_equal(after.values(new), before.values(new))
    save_model(after, folder / "again.svm.json")
    assert (folder / "again.svm.json").read_bytes() == (folder / "model.svm.json").read_bytes()


def test_a_file_of_version_1_still_opens():
    model = load_model(Path(__file__).parent / "fixtures" / "version-1.svm.json")
    rows = pd.DataFrame({"town": ["Lyon", "Nice", None], "age": [50, 30, None]})
    # f = (age − 40) / 10 + [Lyon] − [Nice] + 0.25, and a gap is 45 or Lyon.
    assert_allclose(model.decision_function(rows), [2.25, -1.75, 1.75])
    assert model.predict(rows).tolist() == ["stayed", "left", "stayed"]


def test_what_a_file_cannot_hold_is_refused(tmp_path):
    X, y = overlapping()
    for estimator in (SVC(kernel="precomputed").fit(X @ X.T, y), SVC(kernel=lambda S, T: S @ T.T).fit(X, y)):
        with pytest.raises(InputError, match="holds no code"):
            save_model(estimator, tmp_path / "model.svm.json")
    with pytest.raises(InputError, match="fitted"):
        save_model(SVC(), tmp_path / "model.svm.json")
    assert not list(tmp_path.iterdir())


def test_an_unconverged_model_says_so_when_opened(tmp_path):
    with pytest.warns(UserWarning, match="had not converged"):
        model = reopened(method(max_pairs=1).fit(customers()[0]), tmp_path)
    assert not model.converged and "limit of steps" in model.trouble


@pytest.fixture
def saved(tmp_path):
    save_model(method(scale="log", pca=2).fit(customers(20)[0]), tmp_path / "model.svm.json")
    return tmp_path / "model.svm.json"


def edit(path, field, change):
    record = inner = json.loads(path.read_bytes())
    *parents, name = field.split(".")
    for parent in parents:
        inner = inner[parent]
    inner[name] = change(inner[name])
    path.write_text(json.dumps(record))


LISTS = [
    *("classes", "features", "centre", "intercepts", "support", "vectors"),
    *(f"coefficients.{name}" for name in ("starts", "columns", "values")),
    *(f"preparation.{name}" for name in ("fill", "sources", "levels", "knees", "offset", "scale")),
    *(f"preparation.projection.{name}" for name in ("mean", "axes")),
]


@pytest.mark.parametrize("field", LISTS)
@pytest.mark.parametrize("change", [lambda old: old[:-1], lambda old: old + old[-1:], lambda _: []])
def test_a_list_of_the_wrong_length_is_damage(saved, field, change):
    edit(saved, field, change)
    with pytest.raises(InputError, match=r"model\.svm\.json is damaged"):
        load_model(saved)


@pytest.mark.parametrize("field", ["coefficients.starts", "coefficients.columns", *LISTS[10:12]])
@pytest.mark.parametrize("index", [-2, 99, 2**70])
@pytest.mark.parametrize("place", [0, -1])
def test_an_index_out_of_range_is_damage(saved, field, index, place):
    edit(saved, field, lambda old: [index, *old[1:]] if place == 0 else [*old[:-1], index])
    with pytest.raises(InputError, match="damaged"):
        load_model(saved)


def test_newer_cut_short_and_absent_files_each_get_their_own_message(saved):
    edit(saved, "version", lambda _: 99)
    with pytest.raises(InputError, match="newer svmstudio"):
        load_model(saved)
    saved.write_bytes(saved.read_bytes()[:200])
    with pytest.raises(InputError, match="damaged"):
        load_model(saved)
    with pytest.raises(InputError, match="could not be read"):
        load_model(saved.with_name("absent.svm.json"))
