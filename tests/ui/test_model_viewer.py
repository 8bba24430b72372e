import runpy

import numpy as np
import pytest
from PySide6.QtTest import QTest

from svmstudio import SVC, SVR, OneClassSVM, save_model
from svmstudio.ui.models.export_dialog import ModelExportDialog
from svmstudio.ui.models.viewer import ModelViewer
from tests.reference import public_data
from tests.studio import LEFT, PATIENCE
from tests.tables import blobs


def view(studio, path):
    studio.menu("open")
    studio.name_file(path)
    return studio.dialog(ModelViewer)


def test_a_foreign_libsvm_model_opens_beside_the_work_and_gives_its_recorded_predictions(studio, tmp_path):
    studio.click((1.0, 1.0))
    work, saved = studio.workspace.document, tmp_path / "p.csv"
    viewer = view(studio, public_data("svmguide1.libsvm317-java.model"))
    facts = dict(viewer.portrait.facts)
    assert facts["Support vectors"] == "3,053"
    assert "γ = 0.25" in facts["Model"]
    assert "C =" not in facts["Model"]
    QTest.mouseClick(viewer.predict, LEFT)
    studio.name_file(public_data("svmguide1.t"))
    studio.name_file(saved)
    studio.qtbot.waitUntil(saved.exists, timeout=PATIENCE)
    recorded = np.loadtxt(public_data("svmguide1.libsvm317-java.predict"))
    assert np.array_equal(np.loadtxt(saved, delimiter=",", skiprows=1)[:, 0], recorded)
    assert studio.workspace.document is work


@pytest.mark.parametrize(
    "estimator", [SVC(), SVC(multiclass="ovr"), SVC(kernel="linear"), SVR(), OneClassSVM()], ids=repr
)
@pytest.mark.parametrize("width", [2, 3])
def test_a_model_is_drawn_among_its_own_vectors_and_exported(studio, estimator, width, tmp_path):
    data = blobs(classes=3)
    X = np.column_stack([data.X[:, :2], data.X[:, 0] ** 2])[:, :width]
    save_model(estimator.fit(X, data.y), tmp_path / "m.svm.json")
    viewer = view(studio, tmp_path / "m.svm.json")
    studio.screenshot(viewer)
    if getattr(estimator, "multiclass", None) == "ovo":  # There, the signs give every vector's class away.
        rows, labels = viewer.portrait.analysis.document.table()
        used = np.sort(estimator.support_)
        assert np.array_equal(rows, X[used])
        assert np.array_equal(labels, data.y[used])
    QTest.mouseClick(viewer.export, LEFT)
    dialog = studio.dialog(ModelExportDialog)
    dialog.choices["python"].click()
    QTest.mouseClick(dialog.export_button, LEFT)
    studio.name_file(tmp_path / "m.py")
    studio.qtbot.waitUntil(dialog.outcome.isVisible, timeout=PATIENCE)
    np.testing.assert_allclose(runpy.run_path(str(tmp_path / "m.py"))["predict"](X), estimator.predict(X), atol=1e-9)


def test_a_damaged_model_is_refused_with_the_cause(studio, tmp_path):
    save_model(SVC().fit(np.eye(2), [0, 1]), path := tmp_path / "m.svm.json")
    path.write_text(path.read_text().replace('"classes": [0,1]', '"classes": [1,0]'))
    studio.menu("open")
    studio.name_file(path)
    assert "altered since it was saved" in studio.answer()
