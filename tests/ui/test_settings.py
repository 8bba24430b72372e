import numpy as np
import pandas as pd
import pytest
import sklearn.svm
from numpy.testing import assert_allclose, assert_array_equal
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QAbstractButton, QLabel
from sklearn.base import clone

import svmstudio
from svmstudio.engine.kernels import KERNELS
from svmstudio.study.samples import SAMPLES
from svmstudio.ui.classes import ClassDialog
from tests.reference import overlapping, stripes
from tests.studio import CTRL, PATIENCE

GRID = np.random.default_rng(0).uniform(-1, 1, (100, 2))
USED = {"poly": ["gamma", "degree", "coef0"], "rbf": ["gamma", "sigma"], "sigmoid": ["gamma", "coef0"]}
USED |= {name: ["gamma"] for name in ("laplacian", "rational", "local_gaussian", "chi2")} | {"correlation": ["coef0"]}


def test_each_kernel_shows_its_own_formula_and_only_its_own_parameters(open_studio):
    X, y = overlapping()
    studio = open_studio(X + 2, y)
    panel, formulas = studio.window.sidebar.kernel, set()
    for name, form in KERNELS.items():
        studio.choose(panel.kernels, form.title)
        assert studio.window.estimator().kernel == name
        assert [key for key, row in panel.rows.items() if row.isVisible()] == USED.get(name, [])
        studio.qtbot.waitUntil(lambda: panel.formula.is_set, timeout=PATIENCE)
        formulas.add(studio.screenshot(panel.formula).tobytes())
    assert len(formulas) == len(KERNELS)


def test_the_c_slider_runs_from_a_thousandth_to_a_million_in_one_step_each(studio):
    slider = studio.window.sidebar.machine.rows["C"].slider
    middle = slider.rect().center()
    for end, expected in ((slider.width() + 20, 1e6), (-20, 1e-3)):
        studio.drag_on(slider, middle, QPoint(end, middle.y()))
        assert expected == studio.window.estimator().C
        assert studio.window.estimator().converged_
    studio.press("Z", CTRL)
    assert studio.window.estimator().C == 1e6


def test_sigma_and_gamma_are_one_number(studio):
    rows = studio.window.sidebar.kernel.rows
    studio.type(rows["sigma"].entry, "0,5")
    assert (studio.window.estimator().gamma, rows["gamma"].entry.text()) == (2, "2")
    studio.type(rows["gamma"].entry, "0.125")
    assert rows["sigma"].entry.text() == "2"


@pytest.mark.parametrize(("text", "message"), [("-1", "above 0"), ("ten", "not a number"), ("10,000", "thousands")])
def test_a_bad_number_is_explained_and_changes_nothing(studio, text, message):
    row = studio.window.sidebar.machine.rows["C"]
    studio.type(row.entry, text)
    assert message in row.fault.text()
    assert (studio.window.estimator().C, row.entry.text()) == (10, "10")


def test_every_sample_trains_well_under_its_own_settings(studio):
    for name, sample in SAMPLES.items():
        studio.menu(f"sample_{name}")
        estimator, (X, y) = studio.window.estimator(), studio.window.points()
        assert len(X) == sample.size and estimator.converged_
        assert (np.mean(estimator.predict(X) > 0) if y is None else estimator.score(X, y)) > 0.84, name


def test_size_noise_and_seed_remake_the_sample(studio):
    rows = studio.window.sidebar.data.rows
    studio.type(rows["size"].entry, "500")
    first = studio.window.points()[0]
    studio.type(rows["seed"].entry, "7")
    assert len(first) == 500 and not np.allclose(studio.window.points()[0], first)
    studio.type(rows["seed"].entry, "0")
    assert_array_equal(studio.window.points()[0], first)
    studio.type(rows["noise"].entry, "0")
    X, y = studio.window.points()
    assert_allclose(np.hypot(*X[y == "A"].T), 1)


def test_neither_a_sample_nor_a_task_costs_the_user_their_points(studio):
    studio.click((2.2, 1.4))
    own = studio.window.points()[0]
    studio.push(studio.window.sidebar.data.tasks["detect"])
    assert_array_equal(studio.window.points()[0], own)
    assert studio.window.estimator().nu == 0.05
    studio.choose(studio.window.sidebar.data.samples, "Ring and strays")
    studio.press("Z", CTRL)
    assert_array_equal(studio.window.points()[0], own)


@pytest.mark.parametrize(
    "estimator",
    [
        sklearn.svm.SVC(C=3, gamma="scale", class_weight={1: 4}),
        sklearn.svm.SVC(kernel="poly", degree=2, class_weight="balanced"),
        sklearn.svm.NuSVC(nu=0.6),
        sklearn.svm.OneClassSVM(nu=0.3),
        sklearn.svm.SVR(C=5, epsilon=0.2),
        sklearn.svm.NuSVR(nu=0.4),
    ],
    ids=repr,
)
def test_show_draws_the_estimators_model_and_hands_it_back(open_studio, estimator):
    X, y = overlapping()
    regresses = "SVR" in type(estimator).__name__
    X, y, grid = (X[:, :1], X[:, 1] + X[:, 0], GRID[:, :1]) if regresses else (X, y, GRID)
    method = "predict" if regresses else "decision_function"
    expected = getattr(clone(estimator).set_params(tol=1e-7).fit(X, y), method)(grid)
    studio = open_studio(X, y, estimator)
    drawn = studio.window.estimator()
    assert_allclose(getattr(drawn, method)(grid), expected, atol=2e-3)
    assert_allclose(getattr(clone(drawn).fit(*studio.window.points()), method)(grid), expected, atol=2e-3)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((GRID, np.arange(100) % 2, svmstudio.SVC(kernel="precomputed")), "formula"),
        ((GRID, np.arange(100) % 2, svmstudio.SVC(kernel=np.dot)), "formula"),
        ((GRID, np.arange(99) % 2), "100 rows"),
        ((GRID * np.inf, np.arange(100) % 2), "finite"),
        ((GRID, np.arange(100) % 2, "SVC"), "show takes"),
    ],
)
def test_show_says_why_it_refuses(open_studio, arguments, message):
    with pytest.raises(ValueError, match=message):
        open_studio(*arguments)


def test_one_feature_with_a_large_offset_is_learnt_and_edited(open_studio):
    X, y = stripes()
    studio = open_studio(X + 1.7e9, y, svmstudio.SVC(gamma=0.1, C=10))
    studio.click((1.7e9 + 5.5, 3))
    assert studio.window.points()[0].shape == (41, 1)
    assert studio.window.estimator().score(*studio.window.points()) == 1


def test_an_infeasible_nu_is_refused_with_its_bound(open_studio):
    studio = open_studio(overlapping()[0], np.arange(40) < 4)
    studio.choose(studio.window.sidebar.machine.kinds, "ν-SVC")
    assert "at most 0.2" in studio.window.stage.remark.text()
    studio.type(studio.window.sidebar.machine.rows["nu"].entry, "0.2")
    assert studio.workspace.analysis is not None


def test_an_indefinite_kernel_is_called_so_and_its_margin_withheld(open_studio):
    studio = open_studio([[1.0], [2.0]], [0, 1], svmstudio.SVC(kernel="sigmoid", gamma=1))
    assert "not positive" in studio.window.stage.remark.text()
    assert "Margin" not in studio.window.status.text()


def test_a_third_class_brings_machines_to_pick(studio):
    studio.press("N")
    studio.click((2.3, 1.3))
    studio.click((2.1, 1.5))
    assert studio.window.estimator().predict([[2.2, 1.4]]).tolist() == ["C"]
    studio.choose(studio.window.sidebar.machine.machines, "C against A")
    X, y = studio.window.points()
    drawn = studio.window.estimator()
    pair = sklearn.svm.SVC(C=drawn.C, gamma=drawn.gamma, tol=1e-7).fit(X[y != "B"], y[y != "B"])
    assert_allclose(studio.workspace.analysis.f, pair.decision_function(X), atol=1e-3)
    assert sorted(studio.workspace.frame.plane.lines) == [-1, 0, 1]


def test_a_class_is_renamed_and_weighed(studio):
    studio.menu("edit_class")
    dialog = studio.dialog(ClassDialog)
    dialog.name.setText("<b>&é")
    studio.type(dialog.weight, "3")
    assert studio.window.estimator().class_weight == {"<b>&é": 3, "B": 1}


@pytest.mark.parametrize(
    "layer", ["field", "boundary", "margins", "band", "free", "bounded", "mistakes", "slack", "normal"]
)
def test_each_legend_entry_switches_its_layer(open_studio, layer):
    studio = open_studio(*overlapping(), svmstudio.SVC(kernel="linear"))
    button, before = studio.window.stage.legend.buttons[layer], studio.screenshot()
    studio.push(button)
    assert np.count_nonzero(studio.screenshot() != before) > 100
    studio.push(button)
    assert_array_equal(studio.screenshot(), before)


def test_the_painted_colours_and_boundary_are_those_of_the_model(studio):
    for layer in ("margins", "free", "bounded"):
        studio.push(studio.window.stage.legend.buttons[layer])
    image, (X, _) = studio.screenshot(), studio.window.points()
    low, high = np.transpose(studio.canvas.viewRange())
    places = np.random.default_rng(0).uniform(low + 0.02, high - 0.02, (4000, 2))  # Clear of the frame.
    places = places[np.linalg.norm(places[:, None] - X, axis=2).min(axis=1) > 0.07]
    colours, f = np.array([image[(at := studio.pixel(place)).y(), at.x()] for place in places]), studio.f(places)
    clear = np.abs(f) > 0.2
    assert_array_equal((colours[:, 0] > colours[:, 2])[clear], f[clear] > 0)  # Orange is redder than blue.
    dark = colours.sum(axis=1) < 300
    assert dark.any() and np.abs(f[dark]).max() < 0.08


def test_nothing_is_clipped_at_1280_by_720(open_studio):
    table = pd.DataFrame(np.random.default_rng(0).normal(size=(60, 2)), columns=["a long column name", "another"])
    studio = open_studio(table, np.arange(60) % 12, svmstudio.SVC(kernel="poly"))
    studio.menu("table", "lift")
    assert (studio.window.width(), studio.window.height()) == (1280, 720)
    for widget in (*studio.window.findChildren(QLabel), *studio.window.findChildren(QAbstractButton)):
        if widget.isVisible() and widget.text() and widget is not studio.window.stage.hint:
            assert widget.visibleRegion().boundingRect() == widget.rect(), widget.text()


def test_a_linear_envelope_of_points_round_the_origin_is_said_not_to_exist(open_studio):
    X, _ = overlapping()
    assert "no envelope" in open_studio(X, None, svmstudio.OneClassSVM(kernel="linear")).workspace.frame.remark
    assert open_studio(X + 3, None, svmstudio.OneClassSVM(kernel="linear")).workspace.frame.remark is None
    assert open_studio(X, None, svmstudio.OneClassSVM(gamma=1e4)).workspace.frame.remark is None


def test_a_whole_value_is_shown_in_full(studio):
    studio.type(studio.window.sidebar.machine.rows["C"].entry, "32768")
    assert studio.window.sidebar.machine.rows["C"].entry.text() == "32768"
