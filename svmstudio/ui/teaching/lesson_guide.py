"""Takes a window through the lessons, and never at the cost of the user's work."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import shiboken6
from PySide6.QtCore import QAbstractAnimation, QEasingCurve, QObject, QVariantAnimation, Signal

from svmstudio.files.opening import Opened
from svmstudio.language import tr
from svmstudio.study.lessons import Place
from svmstudio.study.lessons.scenes import Scene, is_carried_out, is_play, is_slow, scene_at
from svmstudio.study.lessons.schema import Change
from svmstudio.ui.building import configured
from svmstudio.ui.jobs import run_job
from svmstudio.ui.panels.inside import InsidePanel

if TYPE_CHECKING:
    from svmstudio.ui.window import Window

_REPLAY_MILLISECONDS = 4000


class LessonGuide(QObject):
    """All that it knows is in `window.lesson`, so a new one can take over from it."""

    changed = Signal()

    def __init__(self, window: Window, parent: QObject) -> None:
        super().__init__(parent)
        self._window, self._workspace = window, window.workspace
        self._is_staging = False
        self._wanted: Place | None = None  # The step whose scene is being prepared.
        # A solver does most in its first steps, so those go slowest.
        self._replay = configured(
            QVariantAnimation(self), startValue=0.0, endValue=1.0, easingCurve=QEasingCurve.Type.InCubic
        )
        self._replay.valueChanged.connect(self._advance)
        self._workspace.document_changed.connect(self._replay.stop)
        self._workspace.history.indexChanged.connect(self._follow_edit)
        self._workspace.view_changed.connect(self._notice)
        self._workspace.loaded.connect(self._follow_load)

    @property
    def place(self) -> Place | None:
        return self._window.lesson

    @property
    def is_busy(self) -> bool:
        """Whether a scene is being prepared, or a solver replayed."""
        return self._wanted is not None or self._replay.state() == QAbstractAnimation.State.Running

    def open(self, place: Place) -> None:
        """Open a lesson here if this window holds nothing of the user's, and else in a window of its own."""
        from svmstudio.ui.app import open_lesson

        workspace = self._workspace
        is_untouched = workspace.history.isClean() and (self.place or all(map(is_play, workspace.documents())))
        if is_untouched and not workspace.in_gesture and self._is_only_play:
            self.go(place)
        else:
            self._prepare(place, partial(open_lesson, place))

    def go(self, place: Place | None) -> None:
        if place:
            self._prepare(place, lambda scene: self._window.filing.after_asking(partial(self.stage, place, scene)))

    def turn(self, way: Callable[[Place], Place | None]) -> None:
        if self.place:
            self.go(way(self.place))

    def attempt(self) -> None:
        """Carry out the step's action, from its own scene, so that what it says is so; or go back to that scene."""
        if self.place:
            self.go(self.place._replace(done=not self.place.done))

    def close(self) -> None:
        """Leave the scene to the user. From here on, edits are work like any other."""
        self._wanted = None
        self._set(None)

    def stage(self, place: Place, scene: Scene) -> None:
        window, workspace = self._window, self._workspace
        view = scene.view
        # What an action changes is seen best in a frame that keeps still, unless the lift takes half of it.
        if place.done and not (view.bounds or place.step.action.lifted):
            still = self.place == place._replace(done=False) and workspace.document.is_editable
            view = replace(view, bounds=window.stage.plot.geometry_now().bounds if still else None)
        self._is_staging = True
        try:
            window.tuner.cancel()
            window.drawer.open(None)
            workspace.load(scene.document, view)
            window.filing.describe(Opened(scene.document, view, None), None)
            workspace.choose_tool("draw")
            workspace.choose_label(0)
            if view.inside:
                window.drawer.panel(InsidePanel).open(view.inside)
            window.drawer.open(scene.panel)
            workspace.look(step=view.step, probe=view.probe, line=view.line)  # A tab starts from its own.
            self._set(place)
        finally:
            self._is_staging = False
        if place.done:
            self._perform(place.step.action)

    def _perform(self, action: Change) -> None:
        """Do the part of an action that takes time."""
        if action.step == "last":
            self._workspace.look(step=0)
            self._replay.setDuration(_REPLAY_MILLISECONDS)
            self._replay.start()
        if action.run:
            self._window.commands.actions[action.run].trigger()

    def _advance(self, share: float) -> None:
        frame = self._workspace.frame
        length = getattr(frame and frame.insight, "length", 0)
        self._workspace.look(step=None if share == 1 else round(share * length))

    @property
    def _is_only_play(self) -> bool:
        return self._window.filing.source is None and is_play(self._workspace.document)

    def _prepare(self, place: Place, then: Callable[[Scene], object]) -> None:
        def done(scene: Scene) -> None:
            if self._wanted is place:  # Otherwise the user has gone on meanwhile.
                self._wanted = None
                then(scene)

        self._wanted = place
        if is_slow(place):
            run_job(self._window, tr("Preparing the lesson"), partial(scene_at, place), done)
        else:
            done(scene_at(place))

    def _set(self, place: Place | None) -> None:
        self._window.lesson = place
        self.changed.emit()

    def _follow_edit(self) -> None:
        history = self._workspace.history
        if self.place and not self._is_staging and shiboken6.isValid(history):  # It has a last word as it is destroyed.
            if self._is_only_play and history.count():
                history.setClean()
            self._notice()

    def _notice(self) -> None:
        place, workspace = self.place, self._workspace
        if not place or place.done or self._is_staging:
            return
        if is_carried_out(place.step.action, workspace.document, workspace.view):
            self._set(place._replace(done=True))

    def _follow_load(self) -> None:
        if self.place and not self._is_staging:
            self.close()
