"""A student checks an exercise, and looks into the other learners."""

import numpy as np
import pytest
from numpy.testing import assert_array_equal
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMessageBox
from sklearn.tree import DecisionTreeClassifier

from svmstudio import SVC
from svmstudio.study.pictures.shapes import Text
from svmstudio.ui.painting import set_text
from svmstudio.ui.panels.multipliers import CASE


def enter(studio, text=""):
    for key in (*text, Qt.Key.Key_Return):
        QTest.keyClick(QApplication.focusWidget(), key)
    studio.settle()


@pytest.mark.parametrize("between", [[""], []], ids=["Enter adds the next", "a digit does"])
def test_four_points_typed_with_enter_alone_give_the_dual_worked_by_hand(studio, between):
    studio.menu("new", "kernel_linear", "table")
    studio.panel("table").add.setFocus()
    for row in ("1 1 a", "2 0 a", "3 4 b", "5 3 b"):
        for text in (*between, *row.split()):
            enter(studio, text)
    X, y = studio.window.points()
    assert X.tolist() == [[1, 1], [2, 0], [3, 4], [5, 3]] and y.tolist() == ["A", "A", "B", "B"]
    assert all(studio.canvas.viewport().rect().contains(studio.pixel(point)) for point in X)
    studio.menu("inside_dual")
    # The nearest pair is (1, 1) and (3, 4), so w = 2 (2, 3) / 13 and b = −23/13.
    figures = dict(studio.workspace.frame.insight.figures())
    assert figures["w"].startswith("(0.30769, 0.46154)") and figures["b"] == "−1.76923"
    multipliers = studio.panel("inside").multipliers
    assert [multipliers.model.index(k, 0).data() for k in range(4)] == ["1", "2", "3", "4"]
    assert multipliers.model.index(3, CASE).data() == "α = 0: clear of the margin"
    assert multipliers.conventions.text() == "y is −1 for A and +1 for B."


def test_a_point_that_is_begun_by_a_minus_keeps_it(studio):
    studio.menu("new", "table")
    studio.panel("table").add.setFocus()
    for text in ("-1", "-2", "a"):
        enter(studio, text)
    assert studio.window.points()[0].tolist() == [[-1, -2]]


@pytest.mark.parametrize("seed", range(4))
def test_the_dual_shows_no_rounding_noise(open_studio, seed):
    half = np.array([[0.3, 0.7], [0.3, -0.7]]) * (1 + seed / 7)
    studio = open_studio(np.vstack([half, -half]), [1, 1, 0, 0], SVC(kernel="linear", C=1e4))
    studio.menu("inside_dual")
    figures = dict(studio.workspace.frame.insight.figures())
    assert " + 0 = " in figures["Primal"] and ", 0)," in figures["w"]
    assert (figures["b"], figures["Duality gap"]) == ("0", "0")


def test_a_trees_rules_are_scikit_learns_in_the_datas_own_units(open_studio):
    X = np.random.default_rng(0).normal((50, -3, 1000), (10, 1, 200), (45, 3))
    y = np.where((X[:, 2] > 1000) & (X[:, 0] > 45), "yes", "no")
    studio = open_studio(X, y)
    document = studio.workspace.document
    studio.workspace.edit(document.with_plan(type(document.plan)("standard")), "Scale")
    studio.menu("learner_tree", "inside")
    rules, theirs = studio.workspace.frame.insight, DecisionTreeClassifier(random_state=0).fit(X, y).tree_
    lines = [text for _, text, _ in rules.lines(40)]
    shown = [float(line.partition("≤ ")[2].split()[0]) for line in lines if "≤" in line]
    assert shown == pytest.approx(theirs.threshold[theirs.feature >= 0], rel=1e-4)
    assert lines[0].endswith("→ no") and lines[-1].endswith("→ yes")
    assert rules.lines(3)[-1][1].endswith("… 2 leaves")


def test_the_other_learners_say_what_they_are_made_of(studio):
    studio.menu("learner_network", "inside")
    assert dict(studio.workspace.frame.insight.figures(20))["Weights to learn"] == str(2 * 16 + 16 + 16 + 1)
    studio.menu("learner_perceptron")
    w1, w2, b = (float(value.replace("−", "-")) for _, value in studio.workspace.frame.insight.figures(20))
    X, _ = studio.window.points()
    assert X @ (w1, w2) + b == pytest.approx(studio.workspace.analysis.f, abs=1e-3)
    studio.menu("regress", "learner_spline")
    knots = len(np.unique(studio.window.points()[0]))
    assert dict(studio.workspace.frame.insight.figures(20))["Knots"] == str(knots)


def test_an_estimators_limit_on_steps_can_be_removed(open_studio):
    X = np.random.default_rng(0).normal(size=(40, 2))
    y = X[:, 0] * X[:, 1] > 0
    studio = open_studio(X, y, SVC(max_iter=2))
    button = studio.window.sidebar.machine.unlimit
    assert button.isVisible() and not studio.workspace.analysis.fit.converged
    studio.push(button)
    assert button.isHidden()
    assert_array_equal(studio.window.estimator().predict(X), SVC().fit(X, y).predict(X))


def test_a_lesson_names_its_points_and_makes_no_other_invitation(studio):
    samples, invitation = studio.window.sidebar.data.samples, studio.window.stage.invitation
    studio.menu("lesson:xor")
    assert samples.placeholderText() == "4 points from a lesson" and invitation.isHidden()
    studio.menu("lesson_close")
    assert invitation.isVisible()


def test_help_has_the_essentials(studio):
    studio.menu("guide")
    assert "Tune for me" in studio.dialog(QMessageBox).text()


def test_the_window_leaves_room_on_the_screen_for_its_title_bar(qtbot):
    from svmstudio import show

    window = show(block=False)
    qtbot.addWidget(window)
    assert window.height() <= window.screen().availableSize().height() - 30


def test_no_words_inside_are_cut_short_on_a_projector_in_french(studio):
    studio.menu("language_fr")
    try:
        studio.menu("kernel_linear", "present")
        for name in ("dual", "probe", "line", "smo", "gram"):
            studio.menu(f"inside_{name}")
            shapes = studio.workspace.frame.insight.chart(np.zeros(60, bool), 360, 500).shapes
            assert [each.text for each in shapes if isinstance(each, Text) and set_text(each)[0] != each.text] == []
        studio.menu("inside_dual")
        table = studio.panel("inside").multipliers.table
        assert table.horizontalScrollBar().maximum() == 0
        assert table.sizeHintForColumn(CASE) <= table.columnWidth(CASE)
    finally:
        studio.menu("language_system")
