import pytest

from svmstudio.study.bundled import BUNDLED, load_bundled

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
