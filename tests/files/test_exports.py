import json
import os
import runpy
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner
from numpy.testing import assert_allclose, assert_array_equal
from scipy import sparse

from svmstudio import SVC, InputError, export_model, load_model, save_model
from svmstudio.cli import main
from svmstudio.engine.kernels import KERNELS
from svmstudio.files.datasets import ReadOptions, read_dataset
from svmstudio.files.exports.checking import own_rows, support_rows
from svmstudio.files.exports.exporting import obstacles
from svmstudio.files.exports.formats import FORMATS
from svmstudio.files.exports.python import script
from svmstudio.files.exports.tables import points_csv, points_libsvm
from svmstudio.files.models.loaded import LoadedPredictor
from svmstudio.study.dataset import Feature, table_of
from svmstudio.study.intake import from_dataset
from svmstudio.study.learners.table import LEARNERS, Setup
from svmstudio.study.learning.words import Passage
from svmstudio.study.progress import Cancelled
from tests.tables import blobs, customers, method, numeric, wave

needs_libsvm = pytest.mark.skipif(not shutil.which("svm-predict"), reason="LIBSVM's tools are not installed")
FORMULAS = [
    "0.5*rbf(gamma=2) + linear",
    "exp(-r^2) * (1 + dot)^2",
    "lift_xy + 0.1*lift_radius",
    "cos(r/9) * exp(-r^1.5) + log(2 + abs(sin(dot)))/50 + (1 + r^2)^-2",
    "z = sin(x) * y",
]
RUNNABLE = ["python", "onnx"]


def plane(classes=2, count=90):
    rng = np.random.default_rng(1)
    y = np.arange(count) % classes
    return numeric(np.abs(rng.normal(size=(count, 2)) + np.column_stack([y % 3, y // 3]) + 2), y)


def bags():
    X = sparse.random(120, 900, 0.01, "csr", random_state=0)
    return numeric(X, np.arange(120) % 3)


def wide():
    rng = np.random.default_rng(2)
    return numeric(rng.uniform(0, 1, (60, 20)), np.arange(60) % 2)


def stamped():
    k = np.arange(40.0)
    return numeric(k[:, None] + 1.7e9, k >= 20)


CASES = {
    **{name: (method(kernel=name, scale="none", gamma=0.3), plane) for name in [*KERNELS, *FORMULAS]},
    "votes": (method(), lambda: blobs(classes=4)),
    "many classes": (method(), lambda: plane(9)),
    "more classes": (method(kernel="linear"), lambda: plane(45, 135)),
    "one against the rest": (method(multiclass="ovr", balanced=True), lambda: blobs(100, classes=3)),
    "nu": (method("nu_svc", "poly"), blobs),
    "regression": (method("epsilon_svr"), wave),
    "no vectors": (method("epsilon_svr", epsilon=50), wave),
    "nu regression": (method("nu_svr", "linear", scale="range"), wave),
    "detection": (method("one_class", nu=0.2), lambda: numeric(blobs().X)),
    "mixed": (method(), lambda: customers()[0]),
    "log and PCA": (method(scale="log", pca=3), lambda: customers()[0]),
    "sparse": (method(), bags),
    "sparse log": (method(kernel="linear", scale="log"), bags),
    "sparse cosine": (method(kernel="cosine"), bags),
    "wide chi2": (method(kernel="chi2"), wide),
    "wide laplacian": (method(kernel="laplacian"), wide),
    "offset": (method(gamma=0.1, scale="none", C=10), stamped),
    "offset plane": (method(kernel="linear", scale="none"), stamped),
    "tree": (replace(method(), settings=Setup("tree", depth=9)), lambda: customers()[0]),
    "tree of classes": (replace(method(), settings=Setup("tree")), bags),
    "network": (replace(method(), settings=Setup("network")), lambda: blobs(classes=4)),
    "spline": (replace(method(), settings=Setup("spline")), lambda: numeric(wave().X[:, :1], wave().y, "regress")),
}
FOR_LIBSVM = [
    *("linear", "poly", "rbf", "sigmoid", "votes", "many classes", "nu", "regression", "no vectors"),
    *("nu regression", "detection", "sparse", "offset", "offset plane"),
]


def fitted(case):
    how, make = CASES[case]
    data = make()
    return how.fit(data), data


def written(predictor, data, kind, folder):
    """Write a format's main file without the check, so that these tests judge it by themselves."""
    path = folder / ("model" + FORMATS[kind].suffix)
    path.write_bytes(FORMATS[kind].module.write(predictor, own_rows(predictor, data))[""])
    return path


def cells(data):
    if not any(feature.levels for feature in data.features):
        return data.X
    rows = data.X.astype(object)
    for k, feature in enumerate(data.features):
        if feature.levels:
            rows[:, k] = ["" if code != code else feature.levels[int(code)] for code in data.X[:, k]]
    return rows


def run(path, rows):
    if path.suffix == ".py":
        names = runpy.run_path(str(path))
        return names["predict"](rows), names["decision_function"](rows)
    session = pytest.importorskip("onnxruntime").InferenceSession(str(path))
    rows, inputs = rows.toarray() if sparse.issparse(rows) else rows, session.get_inputs()
    assert session.get_outputs()[0].name == "prediction"
    if len(inputs) == 1:
        return session.run(None, {inputs[0].name: rows.astype(float)})
    kinds = [object if "string" in each.type else float for each in inputs]
    return session.run(None, {each.name: rows[:, k].astype(kinds[k]) for k, each in enumerate(inputs)})


@pytest.mark.parametrize("kind", RUNNABLE)
@pytest.mark.parametrize("case", CASES)
def test_an_exported_predictor_gives_what_the_model_gives(case, kind, tmp_path):
    predictor, data = fitted(case)
    predictions, scores = run(written(predictor, data, kind, tmp_path), cells(data))
    assert_allclose(scores, predictor.decision_function(data), rtol=1e-9, atol=1e-9)
    if predictor.task != "regress":
        assert_array_equal(predictions, predictor.predict(data))


@pytest.mark.parametrize("kind", RUNNABLE)
@pytest.mark.parametrize("count", [0, 1, 2, 4099])
def test_any_number_of_rows_comes_back_in_order(kind, count, tmp_path):
    predictor, data = fitted("many classes")
    rows = np.random.default_rng(count).uniform(0, 5, (count, 2))
    predictions, scores = run(written(predictor, data, kind, tmp_path), rows)
    assert_allclose(scores, predictor.decision_function(rows), atol=1e-9)
    assert_array_equal(predictions, predictor.predict(rows))


@pytest.mark.parametrize("kind", RUNNABLE)
def test_rows_that_the_model_refuses_are_refused(kind, tmp_path):
    predictor, data = fitted("mixed")
    path = written(predictor, data, kind, tmp_path)
    with pytest.raises(Exception, match="category that training never saw"):
        run(path, np.array([[30.0, "Oslo", 5.0]], object))
    with pytest.raises(Exception, match="infinity"):
        run(path, np.array([[np.inf, "Lyon", 5.0]], object))


def test_the_python_file_takes_columns_by_name_and_dates_as_they_are(tmp_path):
    data, frame = customers()
    predictor = LoadedPredictor.of(method().fit(data))
    path = written(predictor, data, "python", tmp_path)
    for rows in (frame.iloc[:, ::-1], frame.to_dict("records"), frame.to_dict("list")):
        assert_allclose(run(path, rows)[1], predictor.decision_function(frame), atol=1e-9)
    frame.to_csv(tmp_path / "rows.csv", index=False)
    printed = subprocess.run([sys.executable, path, tmp_path / "rows.csv"], capture_output=True, text=True, check=True)
    assert printed.stdout.split() == predictor.predict(frame).tolist()
    with pytest.raises(ValueError, match="missing"):
        run(path, frame.drop(columns="age"))


@pytest.mark.parametrize("kind", RUNNABLE + ["sklearn"])
def test_names_from_the_data_are_inert(kind, tmp_path):
    nasty = "\"\"\"'''\nraise SystemExit(1) #\\\r{0}\u2028é"
    data = customers()[0]
    features = Feature(nasty), Feature("prediction", "category", (nasty, "01", "1")), Feature("", "date")
    data = replace(data, features=features, classes=(nasty, "=1+1"), target=nasty)
    predictor = method().fit(data)
    path = written(predictor, data, kind, tmp_path)
    found = runpy.run_path(str(path))["fit"]().predict(cells(data)) if kind == "sklearn" else run(path, cells(data))[0]
    assert_array_equal(found, predictor.predict(data))


@pytest.mark.parametrize(
    "case",
    ["votes", "one against the rest", "nu", "regression", "detection", "log and PCA", "sparse", "lift_xy", FORMULAS[0]],
)
def test_the_scikit_learn_script_refits_the_same_model(case, tmp_path):
    predictor, data = fitted(case)
    pipeline = runpy.run_path(str(written(predictor, data, "sklearn", tmp_path)))["fit"]()
    scores, expected = (
        getattr(pipeline, "decision_function", pipeline.predict)(cells(data)),
        predictor.decision_function(data),
    )
    assert np.quantile(np.abs(scores - expected), 0.95) < 0.01 * max(1, expected.std())


@needs_libsvm
@pytest.mark.parametrize("case", FOR_LIBSVM)
def test_libsvm_predicts_the_same_and_the_files_open_again(case, tmp_path):
    predictor, data = fitted(case)
    check = export_model(predictor, tmp_path / "m", "libsvm", data).check
    assert "svm-predict" in check.runtime and check.rows == len(data)
    again = load_model(tmp_path / "m")
    assert again.classes == predictor.classes
    assert_allclose(again.values(data.X), predictor.values(data.X), rtol=1e-9, atol=1e-5 if "offset" in case else 1e-9)


@needs_libsvm
def test_rows_on_which_only_the_tie_rule_differs_are_counted(tmp_path):
    X = np.array([[0, 0], [4, 0], [5, 1], [3, 5], [1, 4], [-1, 1]], float)
    model = SVC(kernel="linear", C=100).fit(X, [1, 1, 2, 2, 3, 3])
    rows = np.array([2.45, 3.09]) + np.random.default_rng(0).uniform(-0.8, 0.8, (400, 2))
    check = export_model(model, tmp_path / "m", "libsvm", rows).check
    (tmp_path / "rows").write_text("".join(f"0 1:{a!r} 2:{b!r}\n" for a, b in rows.tolist()))
    subprocess.run(["svm-predict", "-q", "rows", "m", "out"], cwd=tmp_path, check=True)
    theirs = np.loadtxt(tmp_path / "out")
    assert check.ties == np.sum(theirs != model.predict(rows)) > 0
    assert sorted(path.name for path in tmp_path.iterdir()) == ["m", "out", "rows"]
    opened = load_model(tmp_path / "m")
    assert export_model(opened, tmp_path / "m.svm.json", "json", rows).check.ties == check.ties
    for kind in RUNNABLE:
        assert_array_equal(run(written(opened, rows, kind, tmp_path), rows)[0], theirs)


@pytest.mark.parametrize("case", ["laplacian", "lift_xy", FORMULAS[0], "one against the rest", "mixed", "sparse log"])
def test_what_libsvm_cannot_hold_is_refused_naming_what_can(case, tmp_path):
    with pytest.raises(InputError, match=r"libsvm cannot hold.*python"):
        export_model(fitted(case)[0], tmp_path / "m", "libsvm")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("kind", FORMATS)
def test_an_unconverged_or_cancelled_export_writes_nothing(kind, tmp_path):
    with pytest.raises(InputError, match="not converged"):
        export_model(method(max_pairs=2).fit(blobs()), tmp_path / "m", kind)
    calls = []

    def report(*step):
        calls.append(step)
        if len(calls) == 2:
            raise Cancelled

    with pytest.raises(Cancelled):
        export_model(fitted("rbf")[0], tmp_path / "m", kind, report=report)
    assert not list(tmp_path.iterdir())


def test_a_file_that_fails_its_check_is_not_written(tmp_path, monkeypatch):
    monkeypatch.setattr(script, "target_units", lambda _: (0.0, 1.0001))
    with pytest.raises(InputError, match="differ from the model's"):
        export_model(fitted("rbf")[0], tmp_path / "m.py", "python")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("columns", [1, 3])
@pytest.mark.parametrize(("kernel", "pca"), [("linear", None), ("rbf", None), ("rbf", 4)])
def test_texts_are_read_as_the_model_reads_them(kernel, pca, columns, tmp_path):
    rng, table = np.random.default_rng(0), customers()[0]
    texts = [Passage(" ".join(f"Mót{k}" for k in rng.integers(0, 500, 6)) + " Œuf £" * y) for y in table.y]
    features = (Feature("note", "text"), *table.features)[:columns]
    data = replace(table, X=table_of([texts, *table.X.T][:columns]), features=features)
    predictor, rows = LoadedPredictor.of(method(kernel=kernel, pca=pca).fit(data)), cells(data)[:9].copy()
    rows[:3, 0] = ["OEUF oeuf mot7 unheard", None, ""]
    assert export_model(predictor, tmp_path / "m.py", "python").check.largest_difference < 1e-9
    assert_allclose(run(tmp_path / "m.py", rows)[1], predictor.decision_function(rows), atol=1e-9)
    pipeline = runpy.run_path(str(written(predictor, data, "sklearn", tmp_path)))["fit"]()
    assert_allclose(pipeline.decision_function(rows), predictor.decision_function(rows), atol=0.01)
    with pytest.raises(InputError, match=r"cannot turn text.*python"):
        export_model(predictor, tmp_path / "m", "onnx")


@pytest.mark.parametrize("kernel", ["linear", "rbf"])
def test_the_python_file_never_writes_out_the_zeros_of_its_words(kernel, tmp_path):
    rng = np.random.default_rng(0)
    texts = [Passage(" ".join(f"w{k}" for k in rng.integers(0, 2000, 6))) for _ in range(150)]
    data = numeric(np.zeros((150, 1)), np.arange(150) % 3)
    data = replace(data, X=table_of([texts, rng.normal(size=150)]), features=(Feature("note", "text"), Feature("x")))
    predictor = LoadedPredictor.of(method(kernel=kernel).fit(data))
    names = runpy.run_path(str(written(predictor, data, "python", tmp_path)))
    del names["Worded"].toarray
    for rows in (data.X, [["unheard", 0.0]], data.X[:0]):
        assert_allclose(names["decision_function"](rows), predictor.decision_function(rows), atol=1e-9)


def test_the_scikit_learn_script_fits_a_file_with_the_weights_of_the_classes(tmp_path, monkeypatch):
    data, frame = customers()
    predictor = LoadedPredictor.of(method(balanced=True).fit(data))
    (tmp_path / "s.py").write_bytes(FORMATS["sklearn"].module.write(predictor, support_rows(predictor))[""])
    frame.assign(status=np.array(data.classes)[data.y]).to_csv(tmp_path / "rows.csv", index=False)
    monkeypatch.setattr(sys, "argv", ["s.py", str(tmp_path / "rows.csv")])
    pipeline = runpy.run_path(str(tmp_path / "s.py"), run_name="__main__")["fit"](frame, np.array(data.classes)[data.y])
    assert_allclose(pipeline.decision_function(frame), predictor.decision_function(frame), atol=0.01)


def test_points_with_categories_dates_and_gaps_are_read_back_as_they_were(tmp_path):
    data = customers()[0]
    (tmp_path / "points.csv").write_bytes(points_csv(from_dataset(data)))
    again = read_dataset(tmp_path / "points.csv", ReadOptions(ignore=("held_out",)))
    assert (again.target, [each.kind for each in again.features]) == ("status", ["number", "category", "date"])
    assert_array_equal(again.X[:, ::2], data.X[:, ::2])
    assert_array_equal(cells(again)[:, 1], cells(data)[:, 1])
    with pytest.raises(InputError, match='column "town"'):
        points_libsvm(from_dataset(data))


@pytest.mark.parametrize("name", [name for name, learner in LEARNERS.items() if not learner.is_svm])
def test_every_other_learner_is_exported_faithfully_or_refused(name, tmp_path):
    X = np.linspace(-2, 2, 60)[:, None] + np.array([0.0, 1.0]) * np.sin(np.arange(60))[:, None]
    regresses = LEARNERS[name].task == "regress"
    data = numeric(X[:, :1], np.sin(X[:, 0]), "regress") if regresses else numeric(X, X[:, 0] > 0.3)
    predictor = replace(method(), settings=Setup(name)).fit(data)
    able = [kind for kind, obstacle in obstacles(predictor).items() if not obstacle]
    assert "sklearn" not in able and {"json", "python", "onnx"} <= set(able)
    for kind in able:
        assert export_model(predictor, tmp_path / kind, kind).check.rows
        assert export_model(predictor, tmp_path / kind, kind, data).check.largest_difference < 1e-4


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_a_set_of_files_is_replaced_whole_and_neighbours_are_left_alone(tmp_path, monkeypatch):
    scaled, bare, path = fitted("votes")[0], SVC().fit(plane().X, plane().y), tmp_path / "m"
    (tmp_path / "m.range").write_text("mine")
    with pytest.raises(InputError, match=r"m\.range is in the way"):
        export_model(scaled, path, "libsvm")
    assert contents(tmp_path) == {"m.range": b"mine"}
    (tmp_path / "m.range").unlink()
    export_model(scaled, path, "libsvm")
    before, rename = contents(tmp_path), Path.replace
    assert set(before) == {"m", "m.range", "m.labels.json"}

    def failing(self, target):
        if Path(target).name == "m":
            raise OSError(5, os.strerror(5))
        return rename(self, target)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", failing)
        for model in (bare, fitted("regression")[0]):
            with pytest.raises(InputError, match="Nothing was changed"):
                export_model(model, path, "libsvm")
            assert contents(tmp_path) == before
    export_model(bare, path, "libsvm")
    assert set(contents(tmp_path)) == {"m"}


@pytest.mark.parametrize("with_data", [False, True])
@pytest.mark.parametrize("kind", FORMATS)
def test_the_command_checks_itself(kind, with_data, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    data = blobs(100, classes=3)
    lines = (",".join([*map(repr, row), ["é", "01", "1"][k]]) for row, k in zip(data.X.tolist(), data.y, strict=True))
    Path("rows.csv").write_text("\n".join(["a,b,c,kind", *lines]), "utf-8")
    assert (
        CliRunner().invoke(main, ["train", "rows.csv", "-o", "m.svm.json", "--class-weight", "balanced"]).exit_code == 0
    )
    words = ["export", "m.svm.json", "--format", kind, "-o", "out", "--json", *["--data", "rows.csv"] * with_data]
    result = CliRunner().invoke(main, words)
    assert result.exit_code == 0, result.output
    said = json.loads(result.stdout)
    assert said["rows"] == (100 if with_data else len(load_model("m.svm.json").model.support))
    bound = {"json": 0, "libsvm": 1e-4, "sklearn": 0.01 if with_data else 1e-10}.get(kind, 1e-10)
    assert said["largest_difference"] <= bound and all(Path(name).exists() for name in said["files"])


def test_the_command_never_writes_over_its_model(tmp_path):
    save_model(fitted("rbf")[0], path := tmp_path / "m.svm.json")
    result = CliRunner().invoke(main, ["export", str(path), "--format", "python", "-o", str(path)])
    assert result.exit_code == 2 and "is an input" in result.stderr


def test_a_model_file_keeps_the_class_weights_that_the_scikit_learn_script_needs(tmp_path):
    data = blobs()
    save_model(replace(method("nu_svc"), class_weights=(1.0, 2.5)).fit(data), tmp_path / "m.svm.json")
    for rows in (data, None):
        export_model(load_model(tmp_path / "m.svm.json"), tmp_path / "s.py", "sklearn", rows)
        assert list(runpy.run_path(str(tmp_path / "s.py"))["CLASS_WEIGHTS"].values()) == [1.0, 2.5]


def test_a_kernel_with_several_optima_is_exported_to_scikit_learn_and_the_gap_is_told(tmp_path):
    data = plane()
    predictor = method(kernel="sigmoid", gamma=5, C=100).fit(data)
    check = export_model(predictor, tmp_path / "s.py", "sklearn", data).check
    refitted = runpy.run_path(str(tmp_path / "s.py"))["fit"]().decision_function(data.X)
    gap = np.abs(refitted - predictor.decision_function(data.X)).max()
    assert gap > 1 and f"differ by up to {gap:.2g}" in check.notes[0] and check.largest_difference < 1e-9


@pytest.mark.parametrize("kind", ["python", "sklearn"])
def test_the_scripts_read_the_french_file_that_the_model_was_trained_on(kind, tmp_path, monkeypatch, capsys):
    lines = [f"1 {k:03},5; {'ab'[k % 2]};{k + 1}/02/2024;{k * k},25" for k in range(20)]
    (path := tmp_path / "fr.csv").write_text("\n".join(["âge, en mois;ville;jour;cible", *lines]), "utf-8")
    data = read_dataset(path)
    predictor = method("epsilon_svr").fit(data)
    export_model(predictor, tmp_path / "s.py", kind)
    monkeypatch.setattr(sys, "argv", ["s.py", str(path)])
    names = runpy.run_path(str(tmp_path / "s.py"), run_name="__main__")
    assert_allclose(names["table"](names["read_csv"](path)), [[1000.5 + k, k % 2, 19754 + k] for k in range(20)])
    if kind == "python":
        assert_allclose(np.array(capsys.readouterr().out.split(), float), predictor.predict(data))
    path.write_text("\n".join(["âge, en mois;ville;jour;cible", *lines[:12]]), "utf-8")
    with pytest.raises(ValueError, match="whether day or month is first"):
        names["read_csv"](path)


@pytest.mark.parametrize("case", ["mixed", "many classes"])
def test_onnx_is_checked_where_there_is_no_onnxruntime(case, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    predictor, _ = fitted(case)
    check = export_model(predictor, tmp_path / "m.onnx", "onnx").check
    assert check.runtime.startswith("onnx.reference") and check.rows and check.largest_difference < 1e-9
