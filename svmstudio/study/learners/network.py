"""A network with one hidden layer, trained by scikit-learn's L-BFGS."""

import copy
import threading
import warnings

from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPClassifier, MLPRegressor

from svmstudio.engine.arrays import is_sparse
from svmstudio.engine.matrices import one_core
from svmstudio.errors import InputError
from svmstudio.language import noted
from svmstudio.study.learners.learnt import Examples, Learnt, Steps
from svmstudio.study.learners.machines import Network

_MOST_WEIGHTS = 5_000_000
_ROUNDS = 200
_GAIN_PER_STEP = 1e-4  # Training ends with a round whose steps saved less than this share of the loss.
_filters = threading.Lock()  # Of warnings, which all threads share.


def train(examples: Examples) -> Steps:
    """Train in rounds, whose length depends on the data's size alone, so that the result does not on the clock."""
    settings, X = examples.settings, examples.centred
    if X.shape[1] * settings.neurons > _MOST_WEIGHTS:
        raise InputError("A network may have up to {most:,} weights. Use fewer neurons, or PCA.", most=_MOST_WEIGHTS)
    task, classes = settings.form.task, len(examples.classes)
    level = 0 if task == "classify" else float(examples.y.mean())
    work = ((X.nnz if is_sparse(X) else X.size) + 40 * X.shape[0] + 100 * X.shape[1]) * settings.neurons
    steps = max(10, min(50, 10**9 // work))
    kind = MLPClassifier if task == "classify" else MLPRegressor
    machine = kind(hidden_layer_sizes=(settings.neurons,))
    if examples.earlier and examples.earlier[0].settings.neurons == settings.neurons:
        machine = copy.deepcopy(examples.earlier[0].trace)
    machine.set_params(activation="tanh", solver="lbfgs", alpha=settings.penalty, max_iter=steps)
    machine.set_params(warm_start=True, random_state=0)
    loss = float("inf")
    for left in reversed(range(_ROUNDS)):
        with _filters, one_core(), warnings.catch_warnings():
            warnings.simplefilter("ignore", ConvergenceWarning)
            warnings.simplefilter("ignore", RuntimeWarning)
            try:
                machine.fit(X, examples.y - level, examples.weights)
            except ValueError as error:
                raise InputError("These numbers are too large for a network. Scale the data.") from error
        settled = machine.n_iter_ < steps or loss - machine.loss_ < _GAIN_PER_STEP * steps * machine.loss_
        loss, (inner, outer), (inner_bias, outer_bias) = machine.loss_, machine.coefs_, machine.intercepts_
        layers = inner.copy(), inner_bias.copy(), outer.copy(), outer_bias + level
        failure = None if settled else noted("The network's loss was still falling at its limit of steps. Raise λ.")
        model = Network(task, classes, X.shape[1], examples.centre, *layers)
        yield Learnt(examples, model, settled or not left, failure, trace=machine)
        if settled:
            return
