"""The small real tables that come with scikit-learn."""

import numpy as np

from svmstudio.errors import InputError
from svmstudio.language import phrase
from svmstudio.study.dataset import Dataset, Feature
from svmstudio.study.learning.images import with_image_shape

BUNDLED = {
    "iris": phrase("Iris flowers"),
    "wine": phrase("Wine cultivars"),
    "breast_cancer": phrase("Breast cancer"),
    "digits": phrase("Handwritten digits"),
    "diabetes": phrase("Diabetes progression"),
}
_TARGETS = {
    "iris": "species",
    "wine": "cultivar",
    "breast_cancer": "diagnosis",
    "digits": "digit",
    "diabetes": "progression",
}


def load_bundled(key: str) -> Dataset:
    if key not in BUNDLED:
        raise InputError('There is no sample "{key}". Choose one of {keys}.', key=key, keys=", ".join(BUNDLED))
    from sklearn import datasets

    # Diabetes comes scaled by default, which would hide its units.
    bunch = datasets.load_diabetes(scaled=False) if key == "diabetes" else getattr(datasets, f"load_{key}")()
    X = np.ascontiguousarray(bunch.data, np.float64)
    features = tuple(Feature(str(name)) for name in bunch.feature_names)
    if key == "diabetes":
        return Dataset(X, features, "regress", bunch.target.astype(np.float64), (), _TARGETS[key], BUNDLED[key])
    # In alphabetical order, as from a file, which makes "malignant" the positive class.
    classes, y = np.unique(bunch.target_names[bunch.target], return_inverse=True)
    data = Dataset(X, features, "classify", y.astype(np.int64), tuple(classes.tolist()), _TARGETS[key], BUNDLED[key])
    return with_image_shape(data)
