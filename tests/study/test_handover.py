"""Whatever the window hands over can be saved and exported, and takes the same raw rows."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn.base import clone
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from svmstudio import SVC, InputError, export_model, load_model, save_model
from svmstudio.study.estimators.handover import to_estimator
from svmstudio.study.intake import from_dataset, from_python
from svmstudio.study.live.analysis import train
from tests.tables import blobs, numeric, wave

TEXTS = ["win a prize", "see you soon", "win free cash", "lunch at noon"]
DOCUMENTS = {
    "texts": lambda: from_python(TEXTS, ["spam", "ham"] * 2, SVC(kernel="linear")),
    "table": lambda: from_dataset(blobs()),
    "regression": lambda: from_dataset(wave()),
    "plane": lambda: from_dataset(numeric(blobs().X[:, :2], blobs().y)),
    "curve": lambda: from_dataset(numeric(wave().X[:, :1], wave().y, "regress")),
    "tree": lambda: from_dataset(blobs()).with_formulation("tree"),
    "unscaled network": lambda: from_python(wave().X, wave().X[:, 0] > 0, None).with_formulation("network"),
}


def values(model, X):
    return getattr(model, "decision_function", model.predict)(X)


@pytest.mark.parametrize("case", DOCUMENTS)
def test_the_windows_estimator_is_saved_and_exported(case, tmp_path):
    document = DOCUMENTS[case]()
    estimator, X = to_estimator(document, train(document).run()), TEXTS if case == "texts" else document.table()[0]
    save_model(estimator, tmp_path / "m.svm.json")
    assert_allclose(values(load_model(tmp_path / "m.svm.json"), X), values(estimator, X), atol=1e-9)
    assert export_model(estimator, tmp_path / "m.py", "python", X).check.rows == len(X)


def test_a_refitted_pipeline_is_saved_as_it_now_is_and_a_foreign_one_is_refused(tmp_path):
    document, data = DOCUMENTS["table"](), blobs(seed=1)
    again = clone(to_estimator(document, train(document).run())).fit(data.X, 1 - data.y)
    save_model(again, tmp_path / "m.svm.json")
    assert np.array_equal(load_model(tmp_path / "m.svm.json").predict(data.X), again.predict(data.X))
    with pytest.raises(InputError, match="not this Pipeline"):
        save_model(make_pipeline(StandardScaler(), SVC()).fit(data.X, data.y), tmp_path / "m.svm.json")
