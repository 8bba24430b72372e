"""Every figure that the views show, against a calculation in NumPy from the textbook's formulas."""

from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.optimize import minimize_scalar

from svmstudio.engine.kernels import Kernel
from svmstudio.engine.problems import FORMULATIONS
from svmstudio.study.document import Document, Recipe
from svmstudio.study.geometry.feature_space import project
from svmstudio.study.geometry.lifts import lift
from svmstudio.study.inside.duality import Duality, Objectives
from svmstudio.study.inside.laboratory import Laboratory, feature_map
from svmstudio.study.inside.player import Player, Run
from svmstudio.study.inside.player_charts import box_points
from svmstudio.study.inside.probing import Probe
from svmstudio.study.inside.rival import Rival
from svmstudio.study.live.analysis import Analysis, train
from svmstudio.study.samples import first_sample, open_sample, remake
from svmstudio.study.view import View, framing
from tests.reference import gram_of


def analyse(document):
    return Analysis(document, train(document).run())


def sample_for(formulation):
    return (
        open_sample(first_sample(FORMULATIONS[formulation].task)).with_formulation(formulation).with_parameters(nu=0.3)
    )


def textbook(analysis):
    """Return the primal and the dual, from the model alone."""
    document, model, settings = analysis.document, analysis.model, analysis.fit.settings
    beta, K, n = np.zeros(len(document)), gram_of(model.kernel, document.X, document.X), len(document)
    beta[model.support] = model.weights.values
    half, f = beta @ K @ beta / 2, K @ beta + model.offsets[0]
    if document.task == "detect":
        return half + np.maximum(-f, 0).sum() + settings.nu * n * model.offsets[0], -half
    if document.task == "regress":
        tube = np.abs(document.y - f)[analysis.free].mean()
        primal = half + settings.C * np.maximum(np.abs(document.y - f) - tube, 0).sum()
        if settings.formulation == "nu_svr":
            return primal + settings.C * settings.nu * n * tube, beta @ document.y - half
        return primal, beta @ document.y - settings.epsilon * np.abs(beta).sum() - half
    slack = np.maximum(1 - (2 * document.labels - 1) * f, 0).sum()
    if settings.formulation == "nu_svc":
        return half + np.abs(beta).max() * (slack - settings.nu * n), -half
    return half + settings.C * slack, np.abs(beta).sum() - half


def test_the_four_point_dual_is_the_one_worked_by_hand():
    duality = Duality(analyse(open_sample("xor").with_kernel("lift_xy")))
    figures = dict(duality.figures())
    assert figures["Dual"] == "24 − 12 = 12" and figures["Primal"].endswith("= 12")
    assert (figures["w"], figures["b"], figures["Σαy"]) == ("(2, 2, −4),  ‖w‖ = 4.89898", "−1", "0")
    assert_allclose([duality.alpha, duality.value, duality.slack], [[8, 4, 6, 6], [1] * 4, [0] * 4], atol=1e-9)
    assert {duality.case_names[case] for case in duality.case} == {"free: on the margin"}


@pytest.mark.parametrize("formulation", FORMULATIONS)
def test_the_objectives_are_the_textbooks_and_meet(formulation):
    analysis = analyse(sample_for(formulation))
    found, (primal, dual) = Duality(analysis).objectives, textbook(analysis)
    assert (found.primal, found.dual) == (pytest.approx(primal, rel=1e-5), pytest.approx(dual, rel=1e-9))
    assert found.primal == pytest.approx(found.dual, rel=1e-4)


def test_each_points_case_follows_from_its_multiplier_and_margin():
    document = open_sample("overlapping")
    duality = Duality(analyse(document))
    for alpha, value, slack, case in zip(duality.alpha, duality.value, duality.slack, duality.case, strict=True):
        assert case == (0 if alpha == 0 else 1 if alpha < 1 else 3) and slack == pytest.approx(
            max(0, 1 - value), abs=1e-4
        )


@pytest.mark.parametrize("kernel", ["rbf", "linear", "poly", "lift_radius"])
def test_the_shares_and_b_add_up_to_f(kernel):
    document, point = open_sample("moons").with_kernel(kernel), np.array([0.3, 0.4])
    analysis = analyse(document)
    probe, model = Probe(analysis, point, framing(document, None, 400, 300)), analysis.model
    signs = 2 * document.labels[model.support] - 1
    assert_allclose(
        probe.shares, analysis.alpha[model.support] * signs * gram_of(model.kernel, model.vectors, point[None])[:, 0]
    )
    assert probe.shares.sum() + probe.offset == pytest.approx(probe.f)


def test_a_line_of_ones_own_by_hand():
    document = Document.of([(0, 0), (0, 1), (4, 0), (4, 1)], [0, 0, 1, 1]).with_kernel("linear").with_parameters(C=100)
    figures = {name: values for name, *values in Rival(analyse(document), np.array([[1.0, 5], [1, 0]])).figures()}
    assert figures["Nearest point"] == ["1", "2"] and figures["Margin, 2/‖w‖"] == ["2", "4"]
    assert figures["Cost"] == ["0.5", "0.125"] and figures["Mistakes"] == ["0", "0"]


@pytest.mark.parametrize("seed", range(8))
def test_no_line_beats_the_optimum_and_each_gets_its_best_band(seed):
    document = open_sample("overlapping").with_kernel("linear")
    analysis, ends = analyse(document), np.random.default_rng(seed).normal(size=(2, 2))
    rival, (dx, dy) = Rival(analysis, ends), ends[1] - ends[0]
    distances = (2 * document.labels - 1) * ((document.points - ends[0]) @ (-dy, dx)) / np.hypot(dx, dy)
    best = minimize_scalar(lambda s: s**2 / 2 + np.maximum(1 - s * distances, 0).sum(), tol=1e-12)
    assert rival.yours.cost == pytest.approx(best.fun, rel=1e-7)
    assert rival.yours.cost >= rival.best.cost == pytest.approx(textbook(analysis)[0])


@pytest.mark.parametrize("formulation", FORMULATIONS)
def test_the_replay_never_worsens_the_dual_and_ends_at_the_live_model(formulation):
    analysis = analyse(sample_for(formulation))
    run, live = Run(analysis), analysis.fit.solutions[0]
    solutions = run.replay.solutions(list(range(run.replay.length + 1)))
    K = gram_of(analysis.model.kernel, analysis.document.X, analysis.document.X)
    betas = [solution.point.beta for solution in solutions]
    duals = np.array([np.sum(live.problem.linear * beta) - beta.sum(0) @ K @ beta.sum(0) / 2 for beta in betas])
    assert np.all(np.diff(duals) >= -1e-11)
    assert_allclose(run.dual, duals[run.steps], atol=1e-9)
    assert np.all(run.primal >= run.dual - 1e-9) and run.gaps[-1] < 1e-5
    end = solutions[-1]
    assert_allclose(K @ end.coefficients + end.intercept, analysis.f, atol=1e-3)


def test_each_pair_step_is_the_textbooks():
    document = open_sample("moons")
    analysis = analyse(document)
    K, y, C = gram_of(analysis.model.kernel, document.X, document.X), 2.0 * document.labels - 1, 10
    exact = 0
    for number in range(1, Run(analysis).replay.length + 1):
        player = Player(analysis, number)
        step, story = player.step, " ".join(player.story())
        assert number > 1 or not step.before.any()
        if step.pair is None:
            exact += "exact step" in story
            continue
        (i, j), beta = step.pair, step.before
        gradient, rises, falls = y - K @ beta, beta < np.maximum(y * C, 0), beta > np.minimum(y * C, 0)
        curvature = np.maximum(K[i, i] + K.diagonal() - 2 * K[i], 1e-300)
        gains = np.where(falls & (gradient < gradient[i]), (gradient[i] - gradient) ** 2 / curvature, 0)
        assert gradient[i] == pytest.approx(gradient[rises].max(), abs=1e-9) and gains[j] == pytest.approx(
            gains.max(), rel=1e-4
        )
        free = (gradient[i] - gradient[j]) / curvature[j]
        moved = min(free, max(y[i] * C, 0) - beta[i], beta[j] - min(y[j] * C, 0))
        _, after, optimum, _ = box_points(step)
        assert_allclose(after, y[[i, j]] * (beta[[i, j]] + (moved, -moved)), atol=1e-8)
        assert_allclose(optimum, y[[i, j]] * (beta[[i, j]] + (free, -free)), atol=1e-8)
        assert ("clips" in story) == (moved < free * (1 - 1e-6))
    assert exact


@pytest.mark.parametrize(("size", "exact"), [(3000, True), (8000, False)])
def test_a_large_run_uses_a_sample_and_says_so(size, exact):
    analysis = analyse(remake(open_sample("moons"), Recipe("moons", size, 0.3)))
    run = Run(analysis)
    assert "sample of 1,024" in run.caveat and run.is_exact == exact and len(run.steps) <= 161
    assert (run.dual[-1] == pytest.approx(Objectives.of(analysis.fit.solutions[0]).dual, rel=1e-6)) == exact


@pytest.mark.parametrize(("kernel", "passes"), [("rbf", True), ("linear", True), ("sigmoid", False), ("-r^2", False)])
def test_the_gram_matrix_its_eigenvalues_and_the_verdict(kernel, passes):
    document = open_sample("moons").with_kernel(kernel)
    analysis = analyse(document)
    laboratory = Laboratory(analysis, moving=False)
    K = gram_of(analysis.model.kernel, *[document.X[laboratory.rows]] * 2) if kernel != "-r^2" else laboratory.gram
    assert np.all(np.diff(document.labels[laboratory.rows]) >= 0)
    assert_allclose(laboratory.gram, K, atol=1e-12)
    assert_allclose(laboratory.spectrum.values, np.linalg.eigvalsh(K), atol=1e-10)
    assert ("no violation found" in laboratory.spectrum.verdict) == passes
    assert ("withheld" not in dict(Duality(analysis).figures())["Primal"]) == passes
    assert isinstance(lift(analysis, View(projected=True)), str) != passes


@pytest.mark.parametrize(
    "kernel", [Kernel("poly", 0.5, 3, 2), Kernel("poly", 2, 2, 0), Kernel("cosine"), Kernel("lift_quadratic")]
)
def test_a_finite_map_reproduces_its_kernel(kernel):
    X = np.random.default_rng(0).normal(size=(5, 2))
    assert_allclose(feature_map(kernel, X) @ feature_map(kernel, X).T, gram_of(kernel, X, X))


def test_the_map_of_a_pair_in_numbers():
    document = Document.of([(1, 2), (3, 4)], [0, 1]).with_kernel("lift_xy")
    figures = dict(Laboratory(analyse(document), False).pair_figures(np.array([0, 1])))
    assert figures == {
        "k(s, t)": "35, for points 1 and 2",
        "Φ(s)": "(1, 2, 2)",
        "Φ(t)": "(3, 4, 12)",
        "Φ(s)·Φ(t)": "35",
    }


def test_the_projection_is_the_one_of_the_explicit_feature_space():
    document = open_sample("moons").with_kernel("poly")
    analysis = analyse(document)
    shadow, Phi = project(analysis), feature_map(analysis.model.kernel, document.X)
    w = analysis.model.weights.values @ Phi[analysis.model.support]
    unit, centred = w / np.linalg.norm(w), Phi - Phi.mean(axis=0)
    U, sizes, _ = np.linalg.svd(centred - np.outer(centred @ unit, unit), full_matrices=False)
    assert_allclose(shadow.places[:, 2], Phi @ unit + analysis.model.offsets[0] / np.linalg.norm(w), atol=1e-8)
    assert_allclose(np.abs(shadow.places[:, :2]), np.abs(U[:, :2] * sizes[:2]), atol=1e-8)
    assert shadow.share == pytest.approx(shadow.places.var(axis=0).sum() / Phi.var(axis=0).sum())


def test_on_a_sample_the_projection_still_shortens_every_distance():
    document = remake(open_sample("moons"), Recipe("moons", 400, 0.3))
    analysis = analyse(document)
    places, K = project(analysis).places, gram_of(analysis.model.kernel, document.X, document.X)
    assert np.all(np.sum((places[:, None] - places) ** 2, axis=2) <= 2 - 2 * K + 1e-9)
    assert "sample of 120" in lift(analysis, View(projected=True)).caption[1]


def test_a_line_leaves_one_component_and_no_w_leaves_no_projection():
    shadow = project(analyse(open_sample("overlapping").with_kernel("linear")))
    assert (shadow.components, shadow.share) == (1, pytest.approx(1))
    assert "w = 0" in lift(analyse(open_sample("xor").with_kernel("linear")), replace(View(), projected=True))
