"""Themes, the presentation and the change of language."""

import threading

import numpy as np
import pytest
from PySide6.QtCore import SIGNAL, QEvent, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QLabel, QMessageBox, QScrollArea, QToolButton

from svmstudio.ui import theme
from tests.studio import CTRL, LEFT, PATIENCE, SHIFT

PAIR = np.array([[-1.0, 0.0], [1.0, 0.0]]), np.array(["a", "b"])


def seen(studio, part):
    x, y = part.mapTo(studio.window, QPoint()).toTuple()
    return studio.screenshot(studio.window)[y : y + part.height(), x : x + part.width()]


def test_the_dark_theme_reaches_every_part_is_remembered_and_spares_the_host(open_studio, qtbot):
    qtbot.addWidget(host := QLabel("Another program"))
    host.show()
    studio, before = open_studio(), host.grab().toImage()
    studio.menu("lift", "scores", "theme_dark")
    window = studio.window
    for part in (window, window.canvas, window.stage.lift, window.stage.legend, studio.panel("scores"), window.status):
        assert np.median(seen(studio, part)) < 60
    for lettered in (window.sidebar.kernel.formula, window.status, window.commands.toolbar):
        qtbot.waitUntil(lambda part=lettered: bool(seen(studio, part).max() > 180), timeout=PATIENCE)
    studio.menu("edit_class")
    assert np.median(studio.screenshot(studio.dialog(QDialog))) < 60
    studio.dialog(QDialog).reject()
    assert host.grab().toImage() == before
    assert np.median(open_studio().screenshot()) < 90
    studio.menu("theme_light")
    assert np.median(seen(studio, studio.panel("scores"))) > 230


@pytest.mark.parametrize("panel", ["table", "scores", "tune"])
def test_a_window_that_was_restyled_looks_like_one_that_opened_so(open_studio, qtbot, panel):
    def picture(studio):
        qtbot.waitUntil(lambda: studio.window.sidebar.kernel.formula.is_set, timeout=PATIENCE)
        studio.canvas.setFocus()
        studio.settle()
        window = studio.window
        return [seen(studio, part) for part in (window.menuBar(), window.sidebar, window.stage.legend, window.drawer)]

    changed = open_studio(*PAIR)
    changed.menu(panel, "theme_dark")
    pictures, fresh = picture(changed), open_studio(*PAIR)
    fresh.menu(panel)
    for one, other in zip(pictures, picture(fresh), strict=True):
        np.testing.assert_array_equal(one, other)


def test_a_dialog_that_was_closed_during_a_change_of_theme_comes_back_in_the_new_one(studio):
    studio.menu("export_figure")
    studio.dialog(QDialog).reject()
    studio.menu("theme_dark", "export_figure")
    assert np.median(studio.screenshot(studio.dialog(QDialog))[:, :300]) < 70


def test_a_button_that_cannot_be_used_is_dim_in_the_dark(studio):
    studio.click((2.0, 1.3))
    studio.menu("theme_dark")
    commands = studio.window.commands
    undo, redo = (seen(studio, commands.toolbar.widgetForAction(commands.actions[name])) for name in ("undo", "redo"))
    assert undo.max() > 180 and redo.max() < 120


def test_a_question_has_plain_buttons(studio):
    studio.click((2.0, 1.3))
    studio.menu("new")
    assert [button.icon().isNull() for button in studio.dialog(QMessageBox).buttons()] == [True] * 3


def test_the_theme_follows_the_system_until_one_is_chosen(studio, monkeypatch):
    monkeypatch.setattr(theme, "system_is_dark", lambda: True)
    QApplication.styleHints().colorSchemeChanged.emit(Qt.ColorScheme.Dark)
    assert np.median(studio.screenshot()) < 90
    studio.menu("theme_light")
    assert np.median(studio.screenshot()) > 200


def test_a_presentation_enlarges_keeps_the_shortcuts_and_ends_with_escape(open_studio):
    studio = open_studio(*PAIR)
    window, usual = studio.window, studio.window.status.fontMetrics().height()
    studio.press("F5")
    assert window.isFullScreen()
    assert window.status.fontMetrics().height() > 1.15 * usual
    assert window.sidebar.machine.rows["C"].isVisible()
    # Outside an ordinary marker and its allowance, 7.5 + 4 pixels, and so a new point at the usual size.
    QTest.mouseClick(studio.canvas.viewport(), LEFT, pos=studio.pixel((1, 0)) + QPoint(13, 0))
    assert len(window.points()[0]) == 2
    studio.press("L")
    assert window.stage.lift.isVisible()
    studio.press("Escape")
    assert window.isFullScreen()
    assert not len(studio.workspace.selection)
    studio.press("Escape")
    assert not window.isFullScreen()
    assert window.status.fontMetrics().height() == usual
    assert window.size().toTuple() == (1280, 720)


def test_next_goes_through_the_samples_or_the_solvers_steps_and_never_moves_a_slider(studio):
    workspace, first = studio.workspace, studio.workspace.document
    studio.press("PageDown")
    assert workspace.document is first
    studio.press("F11")
    (slider := studio.window.sidebar.machine.rows["C"].slider).setFocus()
    QTest.keyClick(slider, Qt.Key.Key_PageDown)
    assert workspace.document.recipe.name != first.recipe.name
    assert workspace.history.count() == 1
    studio.press("Space", SHIFT)
    assert workspace.document.recipe.name == first.recipe.name
    studio.menu("inside_smo")
    last = workspace.frame.insight.length
    for key, step in (("PageUp", last - 1), ("PageUp", last - 2), ("Space", last - 1)):
        studio.press(key)
        assert workspace.view.step == step


def test_in_a_lesson_next_is_its_next_step_in_either_language(studio):
    studio.menu("lesson:margin")
    studio.press("F5")
    studio.press("PageDown")
    assert studio.window.lesson.number == 2
    studio.menu("language_fr")
    studio.press("PageUp")
    assert studio.window.lesson.number == 1
    studio.press("F5")
    studio.press("PageDown")
    assert studio.window.lesson.number == 2


def listeners(window):
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    names = ("document_changed", "view_changed", "selection_changed", "label_changed", "tool_changed")
    names += ("frame_changed", "loaded", "appearance_changed")
    counts = {name: window.workspace.receivers(SIGNAL(f"{name}()")) for name in names}
    parts = sorted(type(child).__name__ for child in window.children() if not child.objectName().startswith("qt_"))
    return counts, parts, len(window.canvas.children()), len(window.workspace.children())


def test_a_change_of_language_keeps_the_work_and_leaves_nothing_behind(studio, tmp_path):
    window, workspace = studio.window, studio.workspace
    window.filing.save_to(tmp_path / "talk.svmstudio")
    studio.click((0.0, -0.8))
    studio.menu("zoom_in", "select", "inside_smo")
    studio.press("F5")
    studio.press("PageUp")
    studio.press("F5")
    document, view, bounds = workspace.document, workspace.view, studio.canvas.geometry_now().bounds
    before, threads = listeners(window), set(threading.enumerate())
    for code in ("fr", "en", "fr"):
        studio.menu(f"language_{code}")
        studio.settle()
    assert window.menuBar().actions()[0].text().replace("&", "") == "Fichier"
    assert "Support vectors" not in window.status.text()
    assert (workspace.document, workspace.view, workspace.tool) == (document, view, "select")
    assert (window.drawer.current, studio.panel("inside").name) == ("inside", "smo")
    assert window.canvas is studio.canvas
    assert window.canvas.isVisible()
    np.testing.assert_allclose(studio.canvas.geometry_now().bounds, bounds, atol=0.15)
    assert "talk" in window.windowTitle()
    assert listeners(window) == before
    assert not {thread for thread in set(threading.enumerate()) - threads if "recovery" not in thread.name}
    studio.press("Z", CTRL)
    assert len(workspace.document) == len(document) - 1
    assert workspace.history.isClean()


def test_numbers_take_decimal_commas(studio):
    studio.menu("language_fr")
    window = studio.window
    studio.type(window.sidebar.machine.rows["C"].entry, "2,5")
    assert window.estimator().C == 2.5
    studio.menu("own_formula")
    studio.type(window.sidebar.kernel.entry, "0,5*poly(gamma=1,5,degree=2)")
    assert studio.workspace.document.settings.kernel.name == "0.5*poly(gamma=1.5,degree=2)"


@pytest.mark.parametrize("code", ["en", "fr"])
def test_nothing_overflows_at_1280_by_720(studio, code):
    studio.menu(f"language_{code}")
    window = studio.window
    for name in ("regress", "classify", "table", "scores", "inside", "tune", "active", "lift", "compare"):
        studio.menu(name)
        QApplication.processEvents()
        assert window.size().toTuple() == (1280, 720), name
        assert not window.commands.toolbar.findChild(QToolButton, "qt_toolbar_ext_button").isVisible(), name
        sidebar = window.findChild(QScrollArea, "sidebar")
        assert sidebar.widget().width() <= sidebar.viewport().width(), name


def test_a_crowded_presentation_stays_within_the_screen_and_can_be_left(studio):
    window = studio.window
    studio.menu("present", "lift", "inside")
    studio.qtbot.waitUntil(window.drawer.isVisible)
    studio.settle()
    assert window.isFullScreen() and window.size() == window.screen().size()
    studio.menu("present")
    assert window.windowHandle().windowStates() == Qt.WindowState.WindowNoState


def test_on_a_projector_the_sidebar_gives_way_to_the_lift_with_a_panel(studio):
    studio.menu("present", "lift")
    assert studio.window.sidebar.data.isVisible()
    studio.menu("inside")
    assert not studio.window.sidebar.data.isVisible()
    studio.menu("present")
    assert studio.window.sidebar.data.isVisible()


def test_the_desktop_can_end_a_presentation_while_the_window_is_being_restyled(studio):
    studio.press("F5")
    studio.window.commands.actions["theme_dark"].trigger()
    studio.window.showNormal()
    studio.settle()
    assert not studio.window.presentation.is_on and studio.workspace.appearance.type_scale == 1
