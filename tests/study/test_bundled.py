import numpy as np
import pytest

from svmstudio.study.bundled import BUNDLED, load_bundled
from svmstudio.study.intake import from_dataset
from svmstudio.study.learning.evaluation import score
from svmstudio.study.live.analysis import train

SIZES = {
    "iris": (150, 4, 3),
    "wine": (178, 13, 3),
    "breast_cancer": (569, 30, 2),
    "digits": (1797, 64, 10),
    "diabetes": (442, 10, 0),
}


@pytest.mark.parametrize("key", BUNDLED)
def test_a_bundled_table_has_its_published_size(key):
    data = load_bundled(key)
    assert (len(data), len(data.features), len(data.classes)) == SIZES[key]


def test_the_212_malignant_tumours_are_the_positive_class():
    data = load_bundled("breast_cancer")
    assert (data.classes[1], data.y.sum()) == ("malignant", 212)


def test_a_network_with_its_defaults_does_not_learn_a_noisy_table_by_heart():
    document = from_dataset(load_bundled("diabetes")).with_formulation("network_regression")
    tested = document.as_dataset().take(np.flatnonzero(document.held_out))
    assert score(document.predictor(train(document).run()), tested)["r2"] > 0.3
