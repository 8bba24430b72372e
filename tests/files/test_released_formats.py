"""Files as each format version wrote them. They are never written again."""

from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_allclose

from svmstudio import load_model
from svmstudio.files.projects import load_project
from svmstudio.study.live.analysis import train

FIXTURES = Path(__file__).parent / "fixtures"


def test_a_table_of_version_1_opens_whole():
    document, view = load_project(FIXTURES / "table-version-1.svmstudio")
    X, y = document.table()
    assert_allclose(X[1], [2, 1, np.nan])
    assert [feature.kind for feature in document.dataset.features] == ["number", "category", "date"]
    assert (document.settings.C, view.axes, "residuals" in view.layers) == (7, "principal", True)
    assert document.predictor(train(document).run()).predict_dataset(document.dataset).tolist() == [0, 0, 0, 1, 1, 1]
    assert y.tolist() == ["small"] * 3 + ["large"] * 3


def test_a_grid_of_version_2_opens_with_its_hidden_labels():
    document, view = load_project(FIXTURES / "grid-version-2.svmstudio")
    assert [each.formulation for each in document.plots] == ["c_svc", "tree"]
    assert (document.settings.depth, document.chosen, view.comparing) == (2, 1, True)
    assert document.rows_of(np.array(document.labelled)).tolist() == [3, 0, 1]


def test_texts_of_version_2_open_as_a_project_and_as_a_model():
    document, _ = load_project(FIXTURES / "text-version-2.svmstudio")
    assert document.table()[0][3, 0] == "lunch at noon"
    assert load_model(FIXTURES / "text-version-2.svm.json").predict(["WIN", "see you"]).tolist() == ["spam", "ham"]


@pytest.mark.parametrize("name", ["tree", "spline", "network"])
def test_a_structure_of_version_2_still_passes_through_its_points(name):
    model = load_model(FIXTURES / f"{name}-version-2.svm.json")
    assert_allclose(model.predict([[0], [1], [2], [3]]), [0, 0, 1, 1], atol=0.02)
