"""The window without a mouse."""

from collections import Counter

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from svmstudio.ui.keyboard import FocusRing
from tests.studio import CTRL, PATIENCE, PLAIN, SHIFT

ROW = np.array([[1.0, 0.0], [-1.0, 0.0], [3.0, 1.0]]), np.array(["b", "a", "b"])


def keys(studio, *names, modifier=PLAIN):
    for name in names:
        QTest.keyClick(QApplication.focusWidget(), getattr(Qt.Key, f"Key_{name}"), modifier)
        studio.settle()


def tab_to(studio, widget):
    for _ in range(80):
        if not widget.hasFocus():
            keys(studio, "Tab")
    assert widget.hasFocus()


def test_tab_goes_round_in_reading_order_with_a_ring(studio):
    studio.menu("lift", "table")
    window, seen = studio.window, []
    toolbar = window.commands.toolbar
    tab_to(studio, draw := toolbar.widgetForAction(window.commands.actions["draw"]))
    while (widget := QApplication.focusWidget()) not in seen:
        seen.append(widget)
        assert any(ring.isVisible() for ring in widget.findChildren(FocusRing))
        keys(studio, "Tab")
    assert widget is draw
    expected = [window.sidebar.data.samples, window.sidebar.machine.rows["C"].entry, window.sidebar.kernel.kernels]
    expected += [window.canvas, window.stage.lift.canvas, window.stage.legend.buttons["field"]]
    expected += [studio.panel("table").table, studio.panel("table").add]
    assert [each for each in seen if each in expected] == expected


def test_the_cursor_adds_and_drags_points(open_studio):
    studio = open_studio(*ROW)
    left, right, bottom, top = studio.canvas.geometry_now().bounds
    keys(studio, "Return", "Up", "Up", "Left", "Return")
    place = np.array([(left + right) / 2, (bottom + top) / 2]) + studio.pixel_size * np.array([-10, 20])
    np.testing.assert_allclose(studio.window.points()[0][-1], place)
    keys(studio, "M", "Right", "Right", "Right", "M")
    np.testing.assert_allclose(studio.window.points()[0][-1], place + np.array([30 * studio.pixel_size, 0]))
    keys(studio, "Up", "Return", modifier=SHIFT)
    assert list(studio.window.points()[1][-2:]) == ["a", "b"]
    assert studio.workspace.history.count() == 3


def test_points_are_stepped_through_from_left_to_right(open_studio):
    studio = open_studio(*ROW)
    for key, row in (("Right", 1), ("Right", 0), ("Right", 2), ("Right", 1), ("Left", 2)):
        keys(studio, key, modifier=CTRL)
        assert list(studio.workspace.selected_rows()) == [row]
    keys(studio, "Delete")
    assert len(studio.window.points()[0]) == 2


def test_the_lift_turns_zooms_and_resets(studio):
    keys(studio, "L")
    tab_to(studio, studio.window.stage.lift.canvas)
    start = studio.workspace.view.camera
    keys(studio, "Left", "Plus")
    assert studio.workspace.view.camera.azimuth != start.azimuth % 360
    assert studio.workspace.view.camera.zoom > start.zoom
    keys(studio, "Home")
    assert studio.workspace.view.camera == start


def test_arrows_go_through_the_tuning_map_a_cell_at_a_time(studio):
    studio.menu("map")
    panel = studio.panel("tune")
    studio.qtbot.waitUntil(lambda: not panel.tuner.is_busy, timeout=PATIENCE)
    panel.view.repaint()
    tab_to(studio, panel.view)
    keys(studio, "Return")
    first = studio.window.estimator()
    keys(studio, "Up", "Right", "Return")
    second = studio.window.estimator()
    assert (second.C / first.C, second.gamma / first.gamma) == pytest.approx((4, 4))


@pytest.mark.parametrize("code", ["en", "fr"])
def test_no_shortcut_or_mnemonic_is_used_twice(studio, code):
    studio.menu(f"language_{code}")
    window = studio.window
    for _ in ("at the desk", "in a presentation"):
        used = Counter(key.toString() for action in window.findChildren(QAction) for key in action.shortcuts())
        assert [key for key, count in used.items() if count > 1] == []
        studio.press("F5")
    for menu in (window.menuBar(), *window.menuBar().findChildren(QMenu)):
        letters = Counter(QKeySequence.mnemonic(action.text()).toString() for action in menu.actions())
        assert [letter for letter, count in letters.items() if letter and count > 1] == []
