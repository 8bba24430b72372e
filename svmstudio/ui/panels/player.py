"""The controls that play a solver step by step."""

from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QToolButton, QWidget

from svmstudio.language import tr
from svmstudio.ui.building import configured, row
from svmstudio.ui.controls import Choice, Slider
from svmstudio.ui.theme import icon
from svmstudio.ui.workspace import Workspace

_SPEEDS = (1, 2, 5, 20, 100, 1000)  # Steps a second.
_MOST_TICKS = 20


class PlayerBar(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._length, self._speed = workspace, 0, 2
        self.buttons = {
            name: configured(
                QToolButton(), icon=icon(name), toolTip=meaning, accessibleName=meaning, autoRepeat=name != "play"
            )
            for name, meaning in (("back", tr("Step back")), ("play", tr("Play or pause")), ("forward", tr("Step")))
        }
        self.slider = configured(Slider(1), accessibleName=tr("Step"))
        self.speeds = Choice(tr("Speed"), self._set_speed)
        self.speeds.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToContents)
        self._timer = QTimer(self)
        self._set_speed(self._speed)
        self.setLayout(
            row(*self.buttons.values(), self.slider, self.speeds, grow=self.slider, spacing=3, margins=(6, 5, 10, 5))
        )
        self.buttons["back"].clicked.connect(lambda: self.step(-1))
        self.buttons["forward"].clicked.connect(lambda: self.step(1))
        self.buttons["play"].clicked.connect(lambda: self._run(not self._timer.isActive()))
        self.slider.valueChanged.connect(self._jump)
        self._timer.timeout.connect(self._tick)
        workspace.frame_changed.connect(self._follow)
        workspace.document_changed.connect(self._leave)

    @property
    def _position(self) -> int:
        step = self._workspace.view.step
        return self._length if step is None else min(step, self._length)

    def step(self, way: int) -> None:
        self._jump(self._position + way)

    def hideEvent(self, event: QHideEvent) -> None:
        self._run(False)

    def _set_speed(self, speed: Any) -> None:
        self._speed = speed
        self._timer.setInterval(1000 // min(speed, _MOST_TICKS))
        self.speeds.offer([(each, tr("{count:,} a second", count=each)) for each in _SPEEDS], speed)

    def _run(self, playing: bool) -> None:
        self.buttons["play"].setIcon(icon("pause" if playing else "play"))
        if not playing:
            self._timer.stop()
            return
        if self._position == self._length:
            self._workspace.look(step=0)
        self._timer.start()

    def _tick(self) -> None:
        if self._workspace.is_settled:  # A slow picture slows the play, and skips no step.
            self._workspace.look(step=min(self._length, self._position + max(1, self._speed // _MOST_TICKS)))
            if self._position == self._length:
                self._run(False)

    def _jump(self, step: int) -> None:
        self._run(False)
        self._workspace.look(step=max(0, min(step, self._length)))

    def _leave(self) -> None:
        """An edit makes another problem, and the window goes back to its solution."""
        if self._workspace.view.step is not None:
            self._run(False)
            self._workspace.look(step=None)

    def _follow(self) -> None:
        frame = self._workspace.frame
        if self.isVisible() and frame:
            self._length = getattr(frame.insight, "length", self._length)
            self.setEnabled(hasattr(frame.insight, "length"))
            self.slider.blockSignals(True)
            self.slider.setMaximum(max(1, self._length))
            self.slider.blockSignals(False)
            self.slider.show_position(self._position)
