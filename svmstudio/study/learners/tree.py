"""A decision tree, grown by scikit-learn."""

import numpy as np
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

from svmstudio.engine.arrays import is_sparse
from svmstudio.study.learners.learnt import Examples, Learnt, Steps
from svmstudio.study.learners.machines import LEAF, Tree


def grow(examples: Examples) -> Steps:
    task, classes, X = examples.settings.form.task, len(examples.classes), examples.centred
    # It works in float32, and takes gaps under 1e-7 for ties: so it is given columns of ordinary size.
    scale = np.exp2(np.rint(np.log2(examples.deviations)))
    kind = DecisionTreeClassifier if task == "classify" else DecisionTreeRegressor
    level = 0 if task == "classify" else examples.y[0]
    machine = kind(max_depth=examples.settings.depth, random_state=0)
    grown = machine.fit(
        X.multiply(1 / scale) if is_sparse(X) else X / scale, examples.y - level, examples.weights
    ).tree_
    asks = grown.children_left >= 0
    features, answers = np.where(asks, grown.feature, LEAF), grown.value[:, 0] + level
    thresholds = np.where(asks, grown.threshold * scale[features] + examples.centre[features], 0.0)
    children = (np.where(asks, side, 0).astype(np.int64) for side in (grown.children_left, grown.children_right))
    answers = np.diff(answers) if classes == 2 else answers
    yield Learnt(examples, Tree(task, classes, X.shape[1], features, thresholds, *children, answers))  # type: ignore[call-arg, arg-type]
