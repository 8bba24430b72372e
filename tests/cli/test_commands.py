"""train, predict, evaluate and tune, from files to what they print."""

import csv
import io
import json
import os
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
import sklearn.svm
from click.testing import CliRunner
from numpy.testing import assert_allclose
from sklearn.model_selection import StratifiedKFold, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from svmstudio import SVC, load_model, save_model
from svmstudio.cli import main
from svmstudio.study.learning.evaluation import split_holdout
from tests.reference import public_data
from tests.tables import blobs, customers, wave


def run(*arguments, status=0):
    result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def answer(*arguments, status=0):
    result = run(*arguments, "--json", status=status)
    assert bool(result.stderr) == bool(status)  # No progress, off a terminal.
    return json.loads(result.stdout)


def refusal(*arguments):
    result = run(*arguments, status=2)
    assert not result.stdout and result.stderr.count("\n") == 1
    return result.stderr


def predictions(*arguments):
    return [row["prediction"] for row in csv.DictReader(io.StringIO(run("predict", *arguments).stdout))]


def write(name, data):
    pd.DataFrame(data.X, columns=list("abc")[: data.X.shape[1]]).assign(target=data.y).to_csv(name, index=False)
    return name


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("blobs.csv", blobs())
    return tmp_path


@pytest.fixture
def people():
    data, frame = customers()
    frame = frame.assign(label=np.array(data.classes)[data.y])
    frame.to_csv("people.csv", index=False)
    run("train", "people.csv", "-o", "m.svm.json")
    return frame


def test_train_and_predict_equal_a_scikit_learn_pipeline():
    data, svc = blobs(), sklearn.svm.SVC(C=3, gamma=1 / 3, class_weight={1: 2})
    peer = make_pipeline(StandardScaler(), svc).fit(data.X, data.y)
    found = answer("train", "blobs.csv", "-o", "m.svm.json", "-C", 3, "--class-weight", "1=2", "--degree", 2.5)
    assert found["converged"] and abs(found["support_vectors"] - len(svc.support_)) <= 1
    assert found["training"]["accuracy"] == peer.score(data.X, data.y) and "accuracy" not in found
    run("predict", "m.svm.json", write("new.csv", blobs(seed=1)), "--scores", "-o", "out.csv")
    table = pd.read_csv("out.csv")
    assert table.prediction.tolist() == peer.predict(blobs(seed=1).X).tolist()
    assert_allclose(table.score, peer.decision_function(blobs(seed=1).X), atol=1e-2)


@pytest.mark.parametrize(
    ("options", "formulation", "parameters"),
    [
        (["--nu", 0.7, "--kernel", "linear"], "nu_svc", {"nu": 0.7}),
        (["--kernel", "poly", "--gamma", 2], "c_svc", {"C": 1, "gamma": 2, "degree": 3, "coef0": 1}),
        (["--task", "regress", "--nu", 0.4, "--kernel", "linear"], "nu_svr", {"C": 1, "nu": 0.4}),
        (["--task", "detect", "--pca", 2, "--gamma", 1], "one_class", {"nu": 0.05, "gamma": 1}),
    ],
)
def test_options_pick_the_form_and_its_defaults(options, formulation, parameters):
    assert answer("train", "blobs.csv", "-o", "m.svm.json", *options)["parameters"] == parameters
    assert load_model("m.svm.json").settings.formulation == formulation
    assert len(predictions("m.svm.json", "blobs.csv")) == 120


def test_predict_matches_columns_by_name_and_keeps_rows_with_gaps(people):
    people[["joined", "town", "age"]].to_csv("new.csv", index=False, sep=";")
    assert predictions("m.svm.json", "new.csv") == load_model("m.svm.json").predict(people).tolist()


def test_a_missing_column_an_unseen_category_and_an_unseen_label_are_named(people):
    people.drop(columns="age").to_csv("new.csv", index=False)
    assert '"age"' in refusal("predict", "m.svm.json", "new.csv")
    people.replace("Nice", "Oslo").to_csv("new.csv", index=False)
    assert '"Oslo"' in refusal("predict", "m.svm.json", "new.csv")
    assert '"Oslo"' in refusal("tune", "people.csv", "--test", "new.csv")
    people.replace("left", "gone").to_csv("new.csv", index=False)
    assert '"gone"' in refusal("evaluate", "people.csv", "--test", "new.csv")


def test_labels_come_back_as_typed_but_a_formula_stays_text(folder):
    labels = ["01", "1", "+1.50", "-2", "été", "a,b", "=1+1", "@cell", "-A1"]
    with (folder / "labels.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("size", "label"), *((k + 0.5, label) for k, label in enumerate(labels))])
    run("train", "labels.csv", "-o", "m.svm.json", "-C", 1000, "--gamma", 9, "--task", "classify")
    assert predictions("m.svm.json", "labels.csv") == [*labels[:6], "'=1+1", "'@cell", "'-A1"]


def test_a_libsvm_model_keeps_its_index_base_and_width(folder):
    (folder / "train").write_text("1 0:5 2:7\n-1 1:6 3:1\n")
    (folder / "test").write_text("1 1:6 2:7\n")
    run("train", "train", "-o", "m.svm.json", "--kernel", "linear", "--scale", "none")
    score = float(run("predict", "m.svm.json", "test", "--scores").stdout.split(",")[-1])
    # For (0, 6, 7, 0), with w = 2 (5, −6, 7, −1) / 111 and b = −37 / 111.
    assert score == pytest.approx((2 * (-36 + 49) - 37) / 111)


def test_a_model_saved_from_python_without_names_takes_columns_by_position(folder):
    data = blobs()
    estimator = SVC(kernel="linear").fit(data.X / (1, 1000, 1), data.y)
    save_model(estimator, "m.svm.json")
    np.savetxt("rows.csv", data.X / (1, 1000, 1), delimiter=",")
    assert predictions("m.svm.json", "rows.csv") == list(map(str, estimator.predict(data.X / (1, 1000, 1))))


def test_an_unconverged_model_is_saved_and_marked():
    options = "--kernel", "poly", "--degree", 5, "--scale", "none", "--gamma", 1, "--max-seconds", 0
    assert not answer("train", "blobs.csv", "-o", "m.svm.json", *options, status=3)["converged"]
    assert "had not converged" in run("predict", "m.svm.json", "blobs.csv").stderr
    assert not answer("evaluate", "blobs.csv", *options, status=3)["converged"]
    assert "--max-seconds" in run("tune", "blobs.csv", "--max-seconds", 0, status=3).stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("train blobs.csv -o ./blobs.csv", "is an input"),
        ("predict m.svm.json blobs.csv -o blobs.csv", "is an input"),
        ("train blobs.csv -o absent/m.svm.json", "folder that exists"),
        ("train absent.csv -o m.svm.json", "absent.csv"),
        ("predict blobs.csv blobs.csv", "not an svmstudio model"),
        ("evaluate blobs.csv -C 0", "C must be"),
        ("evaluate blobs.csv --gamma nan", "gamma must be"),
        ("evaluate blobs.csv --kernel round", 'no kernel or name "round"'),
        ("evaluate blobs.csv --kernel precomputed", "named kernel"),
        ("evaluate blobs.csv --class-weight cat=2", '"cat=2"'),
        ("evaluate blobs.csv --pca 9", "1 to 3 components"),
        ("evaluate blobs.csv --folds 61", '"0" (60)'),
        ("evaluate blobs.csv --folds 3 --test blobs.csv", "Choose one"),
        ("tune blobs.csv --test blobs.csv", "is the training file"),
        ("tune blobs.csv --task detect", "no score to tune"),
        ("tune blobs.csv --choose -C 2", "--choose picks"),
    ],
)
def test_bad_input_gets_one_message_and_changes_no_file(folder, arguments, cause):
    before = (folder / "blobs.csv").read_bytes()
    assert cause in refusal(*arguments.split())
    assert [path.read_bytes() for path in folder.iterdir()] == [before]


def test_evaluate_cross_validates_like_scikit_learn():
    data, peer = blobs(), make_pipeline(StandardScaler(), sklearn.svm.SVC(gamma=1 / 3))
    expected = cross_val_score(peer, data.X, data.y, cv=StratifiedKFold(4, shuffle=True, random_state=5))
    found = answer("evaluate", "blobs.csv", "--folds", 4, "--seed", 5)
    assert (found["accuracy"], found["spread"]["accuracy"]) == pytest.approx((expected.mean(), expected.std()))
    assert "Cross-validated  accuracy" in run("evaluate", "blobs.csv").stdout


def test_a_regression_is_scored_in_the_targets_units():
    found = answer("evaluate", write("wave.csv", wave()), "--test", write("new.csv", wave(seed=1)), "-C", 10)
    assert found["r2"] > 0.8 and 5000 < found["rmse"] < 9000  # The noise is 6,000.


def test_held_out_rows_take_no_part_in_tuning_and_the_saved_model_has_all_rows():
    data, first = blobs(), answer("tune", "blobs.csv", "-o", "m.svm.json")
    assert len(first["cells"]) == 110 and first["score"] == pytest.approx(max(c["score"] for c in first["cells"]))
    assert_allclose(load_model("m.svm.json").preparation.offset, data.X.mean(axis=0))
    train, test = split_holdout(data, 0.2, 0)
    peer = make_pipeline(StandardScaler(), sklearn.svm.SVC(**first["best"])).fit(data.X[train], data.y[train])
    assert first["test_score"] == peer.score(data.X[test], data.y[test])
    data.X[test] = data.X[test[::-1]] * 1.5
    second = answer("tune", write("spoilt.csv", data))
    assert second["cells"] == first["cells"] and second["test_score"] < first["test_score"]


def test_tune_holds_a_given_parameter_and_weighs_imbalanced_classes():
    write("rare.csv", blobs(300).take(np.r_[0:300:2, 1:40:2]))
    found = answer("tune", "rare.csv", "-C", 3, "--holdout", 0)
    assert {cell["parameters"]["C"] for cell in found["cells"]} == {3} and found["test_score"] is None
    same = answer("evaluate", "rare.csv", "-C", 3, "--gamma", found["best"]["gamma"], "--class-weight", "balanced")
    assert found["score"] == pytest.approx(same["balanced_accuracy"])


def test_tune_can_choose_the_kernel():
    found = answer("tune", "blobs.csv", "--choose")
    assert found["score"] == pytest.approx(max(cell["score"] for cell in found["comparison"].values()))
    assert found["best"] == found["comparison"][found["kernel"]]["parameters"]


def test_a_dask_cluster_gives_the_same_result():
    from distributed import LocalCluster

    local = {"host": "127.0.0.1", "dashboard_address": None, "scheduler_kwargs": {"dashboard_address": "127.0.0.1:0"}}
    with LocalCluster(n_workers=0, threads_per_worker=1, scheduler_port=0, **local) as cluster:
        assert "no workers" in refusal("tune", "blobs.csv", "--scheduler", cluster.scheduler_address)
        cluster.scale(2)
        cluster.wait_for_workers(2)
        found = answer("tune", "blobs.csv", "--scheduler", cluster.scheduler_address)
        assert cluster.scheduler.n_tasks > 0
    assert found == answer("tune", "blobs.csv")


def test_a_scheduler_without_dask_names_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert "svmstudio[cluster]" in refusal("tune", "blobs.csv", "--scheduler", "unused")


@pytest.mark.skipif(os.name != "posix", reason="It needs a pseudo-terminal.")
def test_progress_goes_to_a_terminal_and_never_into_the_json():
    reader, terminal = os.openpty()
    command = [sys.executable, "-m", "svmstudio", "evaluate", "blobs.csv", "--json"]
    output = subprocess.run(command, stdout=subprocess.PIPE, stderr=terminal, check=True).stdout
    os.close(terminal)
    with os.fdopen(reader, "rb", buffering=0) as screen:
        assert b"Folds: 5/5" in screen.read(4096) and "accuracy" in json.loads(output)


def test_help_imports_nothing_slow():
    code = (
        "import sys; from svmstudio.cli import main; main(['--help'], standalone_mode=False);"
        "[main([name, '--help'], standalone_mode=False) for name in main.commands];"
        "assert not {'numba', 'sklearn', 'PySide6'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True, capture_output=True)


def test_svmguide1_reaches_the_published_accuracy():
    files = public_data("svmguide1"), "--test", public_data("svmguide1.t")
    assert abs(round(answer("evaluate", *files, "--scale", "range", "--gamma", 0.25)["accuracy"] * 4000) - 3846) <= 2
    assert answer("evaluate", *files)["accuracy"] >= 0.965


def test_wisconsin_reaches_96_percent_with_defaults():
    assert answer("evaluate", public_data("breast-cancer-wisconsin.data"))["accuracy"] >= 0.96


def test_a_project_is_neither_written_over_nor_read_as_a_table(folder):
    (folder / "work.svmstudio").write_text("precious")
    assert "project" in refusal("train", "blobs.csv", "-o", "work.svmstudio")
    assert (folder / "work.svmstudio").read_text() == "precious"
    assert "not a table" in refusal("evaluate", "work.svmstudio")


def test_a_misspelt_command_is_named():
    assert "Did you mean train?" in refusal("trian", "blobs.csv")


def test_a_model_with_no_direction_says_so(folder):
    (folder / "twins.csv").write_text("a,b,target\n0,0,x\n0,0,y\n1,1,x\n1,1,y\n")
    assert any("w = 0" in note for note in answer("train", "twins.csv", "-o", "m.svm.json")["notes"])
    assert not any("w = 0" in note for note in answer("train", "blobs.csv", "-o", "m.svm.json")["notes"])


def test_rounding_makes_no_outliers_where_there_is_no_envelope():
    pd.DataFrame(np.random.default_rng(1).normal(size=(300, 3)), columns=list("abc")).to_csv("round.csv", index=False)
    notes = answer("train", "round.csv", "--task", "detect", "--kernel", "linear", "-o", "m.svm.json")["notes"]
    assert any("no envelope" in note for note in notes)
    assert len(set(predictions("m.svm.json", "round.csv"))) == 1


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("train blobs.csv -o table.csv", "End the name in .svm.json"),
        ("tune blobs.csv -o table", "not an earlier output"),
        ("train blobs.csv -o mine.json", "not an earlier output"),
        ("predict m.svm.json blobs.csv -o other.svm.json", "End the name in .csv"),
        ("predict m.svm.json blobs.csv -o new.XLSX", "End the name in .csv"),
        ("predict m.svm.json blobs.csv -o table.csv", "not an earlier output"),
        ("export m.svm.json --format python -o mine.py", "not an earlier output"),
        ("export m.svm.json --format libsvm -o other", "not an earlier output"),
        ("export m.svm.json --format onnx -o new.py", "End the name in .onnx"),
    ],
)
def test_an_output_neither_destroys_other_work_nor_takes_a_false_name(folder, arguments, cause):
    for name in ("m.svm.json", "other.svm.json", "other"):
        run("train", "blobs.csv", "-o", name)
    for name in ("table.csv", "table", "mine.json", "mine.py"):
        (folder / name).write_text("prediction,truth\n1,1\n")
    before = {path: path.read_bytes() for path in folder.iterdir()}
    assert cause in refusal(*arguments.split())
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


@pytest.mark.parametrize(
    "command",
    [
        "train blobs.csv",
        "predict m.svm.json blobs.csv",
        "predict m.svm.json blobs.csv --scores",
        *(f"export m.svm.json --format {kind}" for kind in ("json", "python", "sklearn", "onnx", "libsvm")),
    ],
)
def test_a_command_writes_over_an_empty_file_and_over_its_own_output(folder, command):
    run("train", "blobs.csv", "-o", "m.svm.json")
    (folder / "out").touch()
    for _ in range(2):
        run(*command.split(), "-o", "out")
    assert (folder / "out").stat().st_size


@pytest.mark.parametrize("command", ["evaluate", "tune"])
def test_a_class_that_is_rare_by_its_spelling_is_named_as_the_cause(folder, command):
    labels = ["yes", "no"] * 12 + ["No"] * 2
    (folder / "rows.csv").write_text("x,label\n" + "".join(f"{k}.5,{label}\n" for k, label in enumerate(labels)))
    said = refusal(command, "rows.csv")
    assert '"No", "no". Spell them alike' in said and "fewer folds" not in said
