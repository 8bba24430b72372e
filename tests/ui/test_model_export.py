import csv
import runpy
import threading

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QProgressDialog, QPushButton
from sklearn.datasets import load_svmlight_file

from svmstudio import SVC
from svmstudio.files.exports.python import script
from svmstudio.ui.models.export_dialog import ModelExportDialog
from tests.studio import LEFT, PATIENCE

NAMES = np.array(["=1+1", 'a,"é"\r=2', "plain"])
X = np.random.default_rng(0).normal(size=(45, 2)) + np.arange(45)[:, None] % 3


@pytest.fixture
def named(open_studio):
    return open_studio(X, NAMES[np.arange(45) % 3], SVC(kernel="laplacian"))


def export(studio, kind, path):
    studio.menu("export_model")
    dialog = studio.dialog(ModelExportDialog)
    QTest.keyClick(dialog.choices[kind], Qt.Key.Key_Space)
    QTest.mouseClick(dialog.export_button, LEFT)
    studio.name_file(path)
    return dialog


def table(studio, action, path):
    studio.menu(action)
    studio.name_file(path)
    studio.qtbot.waitUntil(path.exists, timeout=PATIENCE)
    with path.open(newline="", encoding="utf-8-sig") as file:
        return list(csv.DictReader(file))


def test_the_dialog_says_what_is_unavailable_and_how_the_check_went(named, tmp_path, qtbot):
    named.click((0.5, 2.5))
    dialog = export(named, "python", tmp_path / "m")
    assert not dialog.choices["libsvm"].isEnabled() and "only the linear" in dialog.remarks["libsvm"].text()
    qtbot.waitUntil(dialog.outcome.isVisible, timeout=PATIENCE)
    assert "Checked on 46 rows" in dialog.outcome.text()
    assert_allclose(runpy.run_path(str(tmp_path / "m.py"))["decision_function"](X), named.f(X), atol=1e-10)


def test_a_cancelled_export_writes_nothing(named, tmp_path, qtbot, monkeypatch):
    monkeypatch.setattr(script, "_DRIVER", "import time; time.sleep(600)")
    dialog = export(named, "python", tmp_path / "m")
    QTest.mouseClick(named.dialog(QProgressDialog).findChild(QPushButton), LEFT)
    qtbot.waitUntil(lambda: "svmstudio-job" not in [thread.name for thread in threading.enumerate()], timeout=PATIENCE)
    assert not list(tmp_path.glob("m*")) and not dialog.outcome.isVisible()


def test_tables_keep_every_digit_and_run_no_formula(named, tmp_path):
    safe = {name: "'" + name if name[0] == "=" else name for name in NAMES}
    points = table(named, "export_points", tmp_path / "points.csv")
    assert [list(row.values()) for row in points] == [
        [*map(repr, x), safe[NAMES[k % 3]]] for k, x in enumerate(X.tolist())
    ]
    estimator = named.window.estimator()
    predictions = table(named, "export_predictions", tmp_path / "predictions.csv")
    assert [row["prediction"] for row in predictions] == [safe[name] for name in estimator.predict(X)]
    multipliers = table(named, "export_multipliers", tmp_path / "alpha.csv")
    assert len(multipliers) == 90 and not any(cell[0] == "=" for row in multipliers for cell in row.values())
    assert {int(row["row"]) - 1 for row in multipliers if float(row["alpha"])} == set(estimator.support_)
    table(named, "export_points_libsvm", tmp_path / "points.libsvm")
    rows, labels = load_svmlight_file(str(tmp_path / "points.libsvm"))
    assert_array_equal(rows.toarray(), X)
    assert_array_equal(labels, np.arange(45) % 3 + 1)


def test_another_file_is_predicted(studio, tmp_path, qtbot):
    (tmp_path / "new.csv").write_text("0.0,1.0\n1.0,-0.5\n0.25,0.5\n")
    studio.menu("predict_file")
    studio.name_file(tmp_path / "new.csv")
    studio.name_file(tmp_path / "out")
    qtbot.waitUntil((tmp_path / "out.csv").exists, timeout=PATIENCE)
    scores = np.loadtxt(tmp_path / "out.csv", delimiter=",", skiprows=1, usecols=1)
    assert_allclose(scores, studio.f([[0, 1], [1, -0.5], [0.25, 0.5]]), atol=1e-12)
