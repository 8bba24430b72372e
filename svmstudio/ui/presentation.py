"""The window on a projector: the whole screen, large type, and keys for next and previous."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QMenu

from svmstudio.language import tr
from svmstudio.study.pictures.looks import Look, Scheme
from svmstudio.study.samples import SAMPLES
from svmstudio.ui.choices import choose_sample
from svmstudio.ui.panels.inside import InsidePanel
from svmstudio.ui.theme import icon

if TYPE_CHECKING:
    from svmstudio.ui.commands import Commands
    from svmstudio.ui.window import Window

_ROOM = (1000, 560)  # What the window needs, at the usual size of type.
_LEAST, _MOST = 1.25, 4.0
_BOLDER = 1.2  # Markers and lines grow more than type.
_ANY_HEIGHT = 2**24 - 1
_STEPS = {1: ("next", "PgDown"), -1: ("previous", "PgUp")}


class Presentation(QObject):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window = window
        self.is_on = False
        self._state = Qt.WindowState.WindowNoState
        self._sample = ""  # The last one seen, which an edit makes the document forget.
        self._lent: dict[QAction, list[QKeySequence]] = {}
        window.workspace.document_changed.connect(self._note_sample)
        self._note_sample()

    def look(self, scheme: Scheme) -> Look:
        if not self.is_on:
            return Look(scheme)
        share = min(self._window.width() / _ROOM[0], self._window.height() / _ROOM[1])
        scale = min(_MOST, max(_LEAST, int(share * 8) / 8))
        return Look(scheme, scale, _BOLDER * scale, _BOLDER * scale)

    def fill(self, commands: Commands, menu: QMenu) -> None:
        commands.add(menu, "present", tr("Present on the f&ull screen"), self.toggle, "F5", "F11", checkable=True)
        self.buttons, self._lent = [], {}
        for name, text, meaning, run in (
            ("previous", tr("Previous"), tr("The previous step or sample (Page Up)"), partial(self.step, -1)),
            ("next", tr("Next"), tr("The next step or sample (Page Down)"), partial(self.step, 1)),
            ("leave", tr("Leave the presentation"), tr("Leave the presentation (Esc)"), self.toggle),
        ):
            picture = icon("close" if name == "leave" else name)
            self.buttons.append(commands.add(menu, name, text, run, icon=picture, toolTip=meaning, visible=False))

    def toggle(self) -> None:
        window, self.is_on = self._window, not self.is_on
        if self.is_on:
            self._state = window.windowState() & ~Qt.WindowState.WindowFullScreen
        self.follow()
        window.stepper.run(self._change())

    def _change(self) -> Iterator[None]:
        window = self._window
        # Were its contents to push the window past the screen, Qt would forget that it is full, and never leave.
        window.setMinimumSize(1, 1)
        yield from window.restyle()  # First, or the large type would not let the window shrink.
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        window.setWindowState(self._state | Qt.WindowState.WindowFullScreen if self.is_on else self._state)
        if not self.is_on:
            window.setMinimumSize(0, 0)  # Its contents decide again.

    def follow(self) -> None:
        actions = self._window.commands.actions
        actions["present"].setChecked(self.is_on)
        # A hidden menu bar would take its shortcuts with it.
        self._window.menuBar().setMaximumHeight(0 if self.is_on else _ANY_HEIGHT)
        for button in self.buttons:
            button.setVisible(self.is_on)
        # As shortcuts, the keys of a lecturer's remote never reach the slider that was last touched.
        for name, key in _STEPS.values():
            actions[name].setShortcuts([QKeySequence(key)] * self.is_on)
            if (lesson := actions.get(f"lesson_{name}")) and self.is_on:
                self._lent.setdefault(lesson, lesson.shortcuts())
                lesson.setShortcuts([])
            elif lesson in self._lent:
                lesson.setShortcuts(self._lent.pop(lesson))

    def press_key(self, event: QKeyEvent) -> None:
        """Take a key that the widget in focus had no use for."""
        if self.is_on and event.key() == Qt.Key.Key_Escape:
            self.toggle()
        elif self.is_on and event.key() == Qt.Key.Key_Space:
            self.step(-1 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1)
        else:
            event.ignore()

    def step(self, way: int) -> None:
        window = self._window
        lesson = {each: window.commands.actions.get(f"lesson_{name}") for each, (name, _) in _STEPS.items()}
        if any(action and action.isEnabled() for action in lesson.values()):
            if action := lesson[way]:
                action.trigger()
        elif (inside := window.drawer.made(InsidePanel)) and (player := inside.open_player):
            player.step(way)
        else:
            names = [name for name, sample in SAMPLES.items() if sample.task == window.workspace.document.task]
            place = names.index(self._sample) + way if self._sample in names else min(way, 0)
            choose_sample(window.workspace, window, names[place % len(names)])

    def _note_sample(self) -> None:
        if recipe := self._window.workspace.document.recipe:
            self._sample = recipe.name
