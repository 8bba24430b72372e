"""After any edit, a fit that continues from the last one ends where a fresh fit does."""

import itertools
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import sparse

from svmstudio.engine.kernels import KERNELS, Kernel
from svmstudio.engine.problems import FORMULATIONS, Settings, nu_limit
from svmstudio.engine.training import Training
from tests.reference import coefficient_table, gram_of, worst_violation

LIVE = {"tolerance": 1e-5, "leeway": 100}
KINDS = [(name, "ovo", 2) for name in FORMULATIONS] + list(itertools.product(["c_svc", "nu_svc"], ["ovo", "ovr"], [4]))


class Sketch:
    """Points and settings that are edited at random."""

    def __init__(self, seed, settings, classes, count):
        self.rng, self.settings, self.classes = np.random.default_rng(seed), settings, classes
        self.X = self.points(count)
        self.y = self.targets(self.X)

    def points(self, count):
        return self.rng.uniform(0, 3, (count, 2))

    def targets(self, X):
        trend = X[:, 0] / 3 + 0.1 * np.sin(3 * X[:, 1]) + 0.03 * self.rng.normal(size=len(X))
        if self.settings.form.task != "classify":
            return 3 * trend
        return np.clip(trend * self.classes, 0, self.classes - 1).astype(int)

    def edit(self):
        """Make one edit; return the earlier row that each row continues."""
        rng, settings, X, y = self.rng, self.settings, self.X.copy(), self.y.copy()
        origin, some = np.arange(len(X)), rng.choice(len(X), rng.choice([1, 1, 5]), replace=False)
        labels = np.unique(y) if settings.form.task == "classify" else []
        match rng.choice(["move", "add", "erase", "relabel", "class", "shuffle", "C", "gamma", "nu"]):
            case "move":
                X[some] = np.abs(X[some] + rng.normal(size=2) * rng.choice([0.01, 0.5]))
            case "add":
                new = self.points(len(some))
                X, y, origin = np.vstack([X, new]), np.append(y, self.targets(new)), np.append(origin, some * 0 - 1)
            case "erase":
                origin = np.delete(origin, some)
                X, y = X[origin], y[origin]
            case "relabel":
                y[some] = self.targets(self.points(len(some)))
            case "class" if len(labels) > 2 and rng.random() < 0.5:
                y[y == labels[1]] = labels[rng.choice([0, 2])]
            case "class" if len(labels):
                y[np.argsort(X @ rng.normal(size=2))[: len(X) // 6]] = rng.integers(6)
            case "shuffle":
                origin = rng.permutation(origin)
                X, y = X[origin], y[origin]
            case "C":
                settings = replace(settings, C=10 ** rng.uniform(-2, 3))
            case "gamma":
                settings = replace(settings, kernel=replace(settings.kernel, gamma=10 ** rng.uniform(-0.7, 0.7)))
            case _:
                settings = replace(settings, nu=rng.uniform(0.1, 0.9), epsilon=rng.choice([0, 0.05, 0.3]))
        if settings.formulation == "nu_svc":
            sizes = np.unique(y, return_counts=True)[1]
            settings = replace(settings, nu=min(settings.nu, 0.9 * nu_limit(sizes, settings.multiclass)))
        self.settings, self.X, self.y = settings, X, y
        return origin


def assert_same_as_fresh(warm):
    settings, X, y = warm.settings, warm.X, warm.y
    cold = Training(settings, X, y).run()
    if not cold.converged:
        assert settings.formulation == "nu_svc"  # At a small ν there may be no margin to find.
        return
    assert warm.converged, warm.trouble
    K = gram_of(settings.kernel, X, X)
    assert worst_violation(settings, warm.model, K, y) <= settings.tolerance * settings.leeway
    assert_allclose(warm.model.values(X), cold.model.values(X), atol=2e-3)


@pytest.mark.parametrize(("formulation", "scheme", "classes"), KINDS)
@pytest.mark.parametrize("name", ["rbf", "linear", "poly", "laplacian", "chi2", "lift_radius"])
def test_a_refit_after_any_edit_ends_at_the_fresh_fit(formulation, scheme, classes, name):
    settings = Settings(formulation, Kernel(name, 1.0, 2, 1.0), nu=0.25, multiclass=scheme, **LIVE)
    sketch = Sketch(len(name) + len(formulation), settings, classes, 120)
    fit = Training(settings, sketch.X, sketch.y).run()
    for _ in range(25):
        origin = sketch.edit()
        fit = Training(sketch.settings, sketch.X, sketch.y, previous=fit, origin=origin).run()
        assert_same_as_fresh(fit)


@pytest.mark.parametrize(("formulation", "scheme", "classes"), KINDS)
def test_edits_may_come_faster_than_the_fits_finish(formulation, scheme, classes):
    settings = Settings(formulation, Kernel("rbf", 3.0), C=100, nu=0.25, multiclass=scheme, **LIVE)
    sketch = Sketch(0, settings, classes, 1500)
    fit, unfinished = None, 0
    for step in range(24):
        origin = sketch.edit()
        training = Training(sketch.settings, sketch.X, sketch.y, previous=fit, origin=origin)
        for _ in range(step % 3):
            training.advance(0)
            training.result()
        fit = training.result()
        unfinished += not fit.finished
        assert np.isfinite(fit.model.values(sketch.X[:9])).all()
        if step % 8 == 7:
            assert_same_as_fresh(training.run())
    assert unfinished >= 8


def test_a_fit_may_pass_from_thread_to_thread_between_slices():
    sketch = Sketch(1, Settings(kernel=Kernel("rbf", 20.0), C=100, **LIVE), 2, 2500)
    y = np.where(sketch.rng.random(2500) < 0.2, 1 - sketch.y, sketch.y)
    training = Training(sketch.settings, sketch.X, y)
    with ThreadPoolExecutor(1) as other:
        while not (training.advance(0) or other.submit(training.advance, 0).result()):
            pass
    assert_same_as_fresh(training.result())


def test_rows_match_by_position_unless_told_otherwise_dense_or_sparse():
    sketch = Sketch(2, Settings(**LIVE), 3, 90)
    fit = None
    for store, count in [(np.array, 60), (np.array, 90), (sparse.csr_array, 80), (np.array, 70), (np.array, 40)]:
        fit = Training(sketch.settings, store(sketch.X[:count]), sketch.y[:count], previous=fit).run()
        assert_same_as_fresh(fit)


def test_moving_a_point_outside_the_margin_takes_no_step():
    X, y = np.array([[0.0, 0], [0, 1], [2, 0], [2, 1], [5, 0]]), np.array([0, 0, 1, 1, 1])
    settings = Settings(kernel=Kernel("poly", 1.0, 2, 1.0), C=100, **LIVE)
    first = Training(settings, X, y).run()
    second = Training(settings, X + np.outer(np.arange(5) == 4, [1, 1]), y, previous=first).run()
    assert second.solutions[0].pairs == 0
    assert_allclose(second.model.values(X), first.model.values(X), atol=1e-9)


def test_a_point_thrown_far_and_brought_back_leaves_no_trace():
    sketch = Sketch(3, Settings(kernel=Kernel("poly", 1.0, 4, 1.0), C=10, **LIVE), 2, 60)
    fit = Training(sketch.settings, sketch.X, sketch.y).run()
    for distance in (10, 30, 100, 1000):
        thrown = sketch.X.copy()
        thrown[fit.model.support[0]] = distance
        fit = Training(sketch.settings, thrown, sketch.y, previous=fit).run()
        fit = Training(sketch.settings, sketch.X, sketch.y, previous=fit).run()
        assert_same_as_fresh(fit)


@pytest.mark.parametrize("formulation", FORMULATIONS)
def test_a_fit_at_the_ends_of_the_sliders_is_called_converged_only_when_it_is(formulation):
    sketch = Sketch(4, Settings(formulation), 2, 40)
    rng, X, y = sketch.rng, sketch.X, sketch.y
    for name in [*KERNELS, "poly", "poly", "rbf"]:
        fit = None
        for _ in range(6):
            kernel = Kernel(name, 10 ** rng.uniform(-4, 4), int(rng.integers(1, 11)), 1.0)
            settings = Settings(formulation, kernel, 10 ** rng.uniform(-3, 6), rng.uniform(0.05, 0.7), **LIVE)
            fit = Training(settings, X, y, previous=fit).run()
            K = gram_of(kernel, X, X)
            if fit.converged:
                # The reference has a rounding error of its own.
                blur = 1e-15 * (np.abs(K) @ np.abs(coefficient_table(fit.model, 40))).max()
                assert worst_violation(settings, fit.model, K, y) <= 1e-3 + blur
            else:
                assert formulation == "nu_svc" or settings.C * np.abs(K).max() > 1e9, fit.trouble


def test_exclusive_or_on_the_saddle_has_its_textbook_solution():
    X, y = np.array([[0.0, 0], [1, 1], [0, 1], [1, 0]]), np.array([0, 0, 1, 1])
    model = Training(Settings(kernel=Kernel("lift_xy"), C=1e4, **LIVE), X, y).run().model
    assert_allclose(model.normals, [[2, 2, -4]], atol=1e-9)
    assert_allclose(model.offsets, [-1], atol=1e-9)
    assert_allclose(coefficient_table(model, 4)[:, 0], [-8, -4, 6, 6], atol=1e-9)
