import os

import numpy as np
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog

from svmstudio.language import tr
from svmstudio.ui.controls import Choice, Slider
from tests.studio import LEFT, PLAIN, RIGHT, SHIFT

ACTIONS = int(os.environ.get("SVMSTUDIO_STRESS_ACTIONS", 400))
SEED = int(os.environ.get("SVMSTUDIO_STRESS_SEED", 0))
# These end the test, wait for a file's name, open another window, or take long.
SPARED = (
    "quit",
    "new",
    "open",
    "save",
    "export",
    "paste",
    "tune_for_me",
    "map",
    "sample_digits",
    "sample_diabetes",
    "lesson:",
)


def test_random_actions_raise_nothing_and_leave_no_stale_picture(studio, capfd):
    rng, window, viewport = np.random.default_rng(SEED), studio.window, studio.canvas.viewport()

    def actions():
        """A change of language makes them all anew."""
        named = [action for name, action in window.commands.actions.items() if not name.startswith(SPARED)]
        return [*named, *window.stage.legend.switches.values(), *[window.commands.actions["undo"]] * 8]

    def one_of(items):
        return items[rng.integers(len(items))]

    def somewhere(widget):
        return QPoint(int(rng.integers(widget.width())), int(rng.integers(widget.height())))

    def visible(kind):
        return [widget for widget in window.findChildren(kind) if widget.isVisible()]

    for step in range(ACTIONS):
        match rng.integers(8):
            case 0 | 1 | 2:
                if (action := one_of(actions())).isVisible():
                    action.trigger()
            case 3 | 4:
                button, modifier = one_of([LEFT, LEFT, RIGHT]), one_of([PLAIN, PLAIN, SHIFT])
                QTest.mousePress(viewport, button, modifier, at := somewhere(viewport))
                for _ in range(rng.integers(3)):
                    QTest.mouseMove(viewport, at := somewhere(viewport))
                QTest.mouseRelease(viewport, button, modifier, at)
            case 5:
                assert window.machine_panel.isVisible()
                # A learner may have no parameter.
                if visible(Slider) and (slider := one_of(visible(Slider))).accessibleName() != tr("Size"):
                    QTest.mouseClick(slider, LEFT, PLAIN, somewhere(slider))
            case 6:
                if (box := one_of(visible(Choice))).count() and box.accessibleName() != tr("Sample"):
                    box.activated.emit(int(rng.integers(box.count())))
            case 7:
                studio.canvas.hand.zoom(10 ** rng.uniform(-1, 1))
        QApplication.processEvents()
        for dialog in visible(QDialog):
            dialog.reject()
        if step % 5 == 0:
            studio.settle()
            assert (
                not studio.workspace.is_settled or studio.workspace.frame.request.document is studio.workspace.document
            )
            assert not studio.workspace.frame or "could not" not in (studio.workspace.frame.remark or "")
    assert "Traceback" not in capfd.readouterr().err
